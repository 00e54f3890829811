# Referees each pull request. It may come from a fork, so this can only read.
name: Check

on: pull_request

permissions:
  contents: read

concurrency:
  group: check-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  referee:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          # HEAD is the pull request as it would be merged, and HEAD^1 is what it is merged into.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: python -m pip install --constraint constraints.txt .
      - run: gangwar check --format github --base HEAD^1 --summary-file "$RUNNER_TEMP/summary.json"
        env:
          GANGWAR_AUTHOR: ${{ github.event.pull_request.user.login }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: summary
          path: ${{ runner.temp }}/summary.json
          overwrite: true
          retention-days: 1
