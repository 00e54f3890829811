date: 2026-10-22
scenario: Ambush
winner: iron-dogs
story: |
  An ambush is hard to keep secret when you must bring a lit candle to it. Snuff was last seen
  being helped into the back of an ore truck.
gangs:
  iron-dogs:
    crew: all
    extra_xp: {Dolly: 2, Skid: 2}
    rewards: {credits: 60, reputation: 2}
    territory:
      - {gain: random, roll: [4, 5]}   # Labor: Mine Workings
    use:
      - {territory: Mine Workings, workers: [Tackle, Mags, Washer], roll: [4, 6, 3]}
    actions:
      - {fighter: Brakk, action: Work the Turf, roll: 2}
    buy:
      - {item: Mesh armour, for: Skid}
    advances:
      - {fighter: Washer, roll: 5, take: S}
  last-candle:
    crew: [Father Tallow, Sister Ember, Taper, Snuff, Gutter, Vesper, Stub, Moth]
    extra_xp: {Sister Ember: 2}
    injuries:
      - {fighter: Snuff, roll: 55, escape: 3, by: Skid}
      - {fighter: Moth, roll: 25}
    rewards: {credits: 20}
    actions:
      - {fighter: Father Tallow, action: Work the Turf, roll: 4}
    challenge: {roll: 5}   # Sister Ember prays on it, and lets it go
