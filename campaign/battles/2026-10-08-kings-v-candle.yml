date: 2026-10-08
scenario: Tunnel Skirmish
winner: slag-kings
story: |
  Father Tallow preached for two full turns on the virtue of standing firm. Gorga waited for the
  end, said that it was very moving, and moved him.
gangs:
  slag-kings:
    crew: all
    extra_xp: {Gorga: 3, Clinker: 1}
    rewards: {credits: 50, reputation: 2}
    territory:
      - {gain: random, roll: [3, 1]}   # Vice: a Fight Club
    actions:
      - {fighter: Old Anvil, action: Work the Turf, roll: 2}
      - {fighter: Gorga, action: Collect Winnings, roll: [5]}
  last-candle:
    crew: all
    injuries:
      - {fighter: Father Tallow, roll: 13, by: Gorga}
      - {fighter: Soot, roll: 33}
    rewards: {credits: 20, reputation: 1}
    actions:
      - {fighter: Sister Ember, action: Work the Turf, roll: 6}
    hire:
      - {name: Dip, type: Bonepicker, gear: [Stub gun]}
