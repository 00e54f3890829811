# Merges the plain reports of the players in .github/players.yml, and tells the rest why they wait.
# This can write, so it runs only the default branch's code, and takes pull requests as data.
name: Merge

on:
  workflow_run:
    workflows: [Check]
    types: [completed]
  # Listing a player, or mending the campaign, may free a pull request that was waiting.
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

jobs:
  merge:
    if: github.ref_name == github.event.repository.default_branch
    # One run at a time. Each takes every open pull request, so a run that is dropped loses none.
    concurrency:
      group: merge
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      # To start Publish.
      actions: write
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: python -m pip install --constraint constraints.txt .
      - run: gangwar merge
        env:
          GITHUB_TOKEN: ${{ github.token }}
