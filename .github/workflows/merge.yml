# Merges the plain reports of the players in .github/players.yml, and tells the rest why they wait.
# This can write, so it runs only the default branch's code, and takes pull requests as data.
name: Merge

on: # zizmor: ignore[dangerous-triggers] It runs nothing of the pull request's.
  workflow_run:
    workflows: [Check, Clock]
    types: [completed]
  # Listing a player, or mending the campaign, may free a pull request that was waiting.
  push:
    branches: [main, master]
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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          # To fetch the pull requests of a private repository. This job uploads nothing.
          persist-credentials: true
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          # The newest uv whose checksum this commit of the action holds.
          version: latest-known
          activate-environment: true
          no-project: true
          enable-cache: false
      - run: uv pip install -r .gangwar/requirements.txt
      - run: gangwar merge
        env:
          GITHUB_TOKEN: ${{ github.token }}
