# Turns a copy of gangwar's repository, made with "Use this template", into a club's own campaign.
# It refuses a repository that has one already.
name: Start a campaign

on:
  workflow_dispatch:
    inputs:
      name:
        description: The campaign's title
        required: true
      ruleset:
        description: The kind of campaign
        type: choice
        default: gang-war-3
        options: [gang-war-3, dominion-2, n26-1]
      gangs:
        description: "Unless it is a Gang War, each player's gang type, for drawing territories: Escher, Orlock, …"
      last_season:
        description: "To carry on from a last season, with its rules and gangs, its repository: owner/name"
      as_they_stand:
        description: Carry those gangs over whole, and not as successors
        type: boolean
        default: false

permissions: {}

concurrency:
  group: start

jobs:
  start:
    if: github.ref_name == github.event.repository.default_branch && !github.event.repository.is_template
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      # To start Publish, and to turn off this workflow and Test.
      actions: write
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # To push the new campaign. This job uploads nothing.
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
      - run: >-
          gangwar start --name="$NAME" --ruleset="$RULESET" --gangs="$GANGS"
          --last-season="$LAST_SEASON" --as-they-stand="$AS_THEY_STAND"
        env:
          NAME: ${{ inputs.name }}
          RULESET: ${{ inputs.ruleset }}
          GANGS: ${{ inputs.gangs }}
          LAST_SEASON: ${{ inputs.last_season }}
          AS_THEY_STAND: ${{ inputs.as_they_stand }}
          GITHUB_TOKEN: ${{ github.token }}
