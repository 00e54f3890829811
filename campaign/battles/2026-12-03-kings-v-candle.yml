date: 2026-12-03
scenario: Border Dispute
winner: slag-kings
story: |
  Queen Gorga's first act was to declare that she is also a king. Her second was to go through
  the Candle's shanty town without using any of the doors.
gangs:
  slag-kings:
    crew: all
    extra_xp: {Gorga: 2, Dross: 1, Tongs: 1}
    rewards: {credits: 50, reputation: 3}
    territory:
      - {pillage: Settlement, from: last-candle, credits: 60}
    actions:
      - {fighter: Gorga, action: Work the Turf, roll: 4}
      - {fighter: Tongs, action: Collect Winnings, roll: [6], reroll: [2]}
    hire:
      - {name: Crucible, type: Stimmer, skills: [Berserker], gear: [Paired spud-jackers, Furnace plates]}
    advances:
      - {fighter: Gorga, take: Ld}
      - {fighter: Tongs, take: BS}
      - {fighter: Dross, roll: 10, take: Cl}
      - {fighter: Little Mo, roll: 4, take: BS}
  last-candle:
    crew: [Father Tallow, Sister Ember, Taper, Gutter, Soot, Lantern, Dip, Moth]
    extra_xp: {Gutter: 1}
    injuries:
      - {fighter: Soot, roll: 45, by: Gorga}
      - {fighter: Dip, roll: 35}
    rewards: {credits: 30}
    actions:
      - {fighter: Father Tallow, action: Work the Turf, roll: 4}
    advances:
      - {fighter: Father Tallow, take: WS}
      - {fighter: Gutter, roll: 9, take: Int}
      - {fighter: Dip, roll: 6, take: T}
