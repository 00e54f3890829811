# Replays the whole campaign again and publishes it. If that fails, the last good site stays up.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}
      # A job's `if` cannot look at secrets.
      has-chat: ${{ secrets.DISCORD_WEBHOOK != '' }}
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
      - uses: actions/cache@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
        with:
          # The report form's runtime, which each build checks against its checksums.
          path: ~/.cache/gangwar/runtime-*
          key: gangwar-${{ hashFiles('.gangwar/*') }}
      - uses: actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0
        id: pages
      # It fails if the campaign has errors, or if it cannot fetch the form's runtime.
      - run: mkdocs build --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          DEFAULT_BRANCH: ${{ github.ref_name }}
          NO_MKDOCS_2_WARNING: "1"
      - name: Pin each problem to its line
        if: failure()
        run: gangwar check --format github
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        id: deployment

  # Tells the club's chat what is new, if the repository has a secret named DISCORD_WEBHOOK.
  announce:
    needs: [build, deploy]
    if: needs.build.outputs.has-chat == 'true'
    continue-on-error: true
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      # To mark the last commit that the chat has heard of.
      statuses: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          # To fetch from a private repository. This job uploads nothing.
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
      - run: gangwar announce
        env:
          DISCORD_WEBHOOK: ${{ secrets.DISCORD_WEBHOOK }}
          GITHUB_TOKEN: ${{ github.token }}
          SITE_URL: ${{ needs.build.outputs.site }}
