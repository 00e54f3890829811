date: 2026-11-05
scenario: The Trap
winner: last-candle
story: |
  Sister Ember's crossbow hit something for the first time since the campaign began, and the
  something was a promethium line. Two families who saw it have asked to join.
gangs:
  last-candle:
    crew: all
    extra_xp: {Sister Ember: 3, Taper: 1}
    injuries:
      - {fighter: Stub, roll: 66, by: Nyx}
    rewards: {credits: 60, reputation: 3}
    territory:
      - {gain: random, roll: [6, 2]}   # Personnel: a Settlement
    use:
      - {territory: Settlement, roll: 5, recruits: [{name: Lantern, type: Cawdor Brethren}]}
    actions:
      - {fighter: Father Tallow, action: Work the Turf, roll: 3}
    buy:
      - {item: Polearm/autogun, for: Lantern}
    move:
      - {item: Flail, to: Dip}
    advances:
      - {fighter: Sister Ember, take: BS}
      - {fighter: Moth, roll: 5, take: T}
  ash-queens:
    crew: all
    extra_xp: {Nyx: 1}
    injuries:
      - {fighter: Tansy, roll: 31, by: Sister Ember}
      - {fighter: Marl, roll: 16}
    rewards: {credits: 30}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 6}
    hire:
      - {name: Belladonna, type: Death-Maiden, skills: [Spring Up], gear: [Venom claw, Needle pistol, Mesh armour]}
    advances:
      - {fighter: Nyx, take: WS}
    tactics:
      swap: {out: Bad Batch, in: Duck and Cover}
