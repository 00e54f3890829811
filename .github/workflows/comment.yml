# Posts the check's summary on its pull request, as one comment that is kept up to date.
# This can write, so it runs only the default branch's code, and takes the summary as data.
name: Comment

on: # zizmor: ignore[dangerous-triggers] It runs nothing of the pull request's.
  workflow_run:
    workflows: [Check]
    types: [completed]

permissions: {}

concurrency:
  group: comment-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      (github.event.workflow_run.conclusion == 'success' || github.event.workflow_run.conclusion == 'failure')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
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
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        # Without a summary, the comment says that the check did not finish.
        continue-on-error: true
        with:
          name: summary
          path: ${{ runner.temp }}/summary
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - run: gangwar comment "$RUNNER_TEMP/summary/summary.json"
        env:
          GITHUB_TOKEN: ${{ github.token }}
