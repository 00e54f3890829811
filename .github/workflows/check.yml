# Referees each pull request. It may come from a fork, so this can only read.
name: Check

on:
  pull_request:
    # With the last, Merge follows as soon as a draft is marked as ready.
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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # HEAD is the pull request as it would be merged, and HEAD^1 is what it is merged into.
          fetch-depth: 2
          persist-credentials: false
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
      - run: gangwar check --format github --base HEAD^1 --summary-file "$RUNNER_TEMP/summary.json"
        env:
          GANGWAR_AUTHOR: ${{ github.event.pull_request.user.login }}
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        if: ${{ !cancelled() }}
        with:
          name: summary
          path: ${{ runner.temp }}/summary.json
          overwrite: true
          retention-days: 1
