# Posts the check's summary on its pull request, as one comment that is kept up to date.
# This can write, so it runs only the default branch's code, and takes the summary as data.
name: Comment

on:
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
<% include "parts/install.yml" %>
      - uses: actions/download-artifact@v8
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
