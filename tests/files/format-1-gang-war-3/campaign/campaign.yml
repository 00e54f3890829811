ruleset: gang-war-3
name: The Arbitrator's Word
past_seasons:
  - name: The First War
    site: https://example.org/first-war/
    winners: [{gang: Old Queens, player: north, title: Overlord}]
