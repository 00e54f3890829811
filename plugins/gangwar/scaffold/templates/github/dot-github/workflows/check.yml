# Referees each pull request. It may come from a fork, so this can only read.
name: Check

on:
  pull_request:
    # The last is no default. Merge follows this workflow, and had left the draft alone.
    types: [opened, synchronize, reopened, ready_for_review]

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
<% include "parts/install.yml" %>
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
