# Starts Merge now and then. GitHub holds the Check of a player who has had nothing merged yet, and
# Merge follows Check, so on a quiet night nothing else would reach that player's report.
# This stands apart because GitHub turns a scheduled workflow off after 60 days without activity.
name: Clock

on:
  schedule:
    - cron: "17 */6 * * *"

permissions: {}

jobs:
  tick:
    runs-on: ubuntu-latest
    timeout-minutes: 1
    steps:
      - run: echo "Merge runs next."
