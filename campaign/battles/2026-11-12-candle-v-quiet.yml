date: 2026-11-12
scenario: Escort Mission
winner: last-candle
story: |
  The flame crossed the Drowned Exchange in a bucket, and Ellipsis did not live to finish his…

  Later, someone shot at Mister Hush from inside his own hideout. Sibilant has been docked a
  week's pay, for missing.
gangs:
  last-candle:
    crew: [Father Tallow, Sister Ember, Taper, Snuff, Gutter, Soot, Lantern, Dip]
    extra_xp: {Taper: 3, Father Tallow: 2}
    rewards: {credits: 70, reputation: 2}
    use:
      - {territory: Settlement, roll: 2}
    actions:
      - {fighter: Father Tallow, action: Work the Turf, roll: 5}
    hire:
      - {name: Old Ladle, type: Slopper}
    buy:
      - {item: Flak armour, count: 3}
    move:
      - {item: Flak armour, to: Snuff}
      - {item: Flak armour, to: Gutter}
    advances:
      - {fighter: Taper, take: S}
  quiet-part:
    crew: [Mister Hush, Sibilant, Sotto, Aside, Tacit, Ellipsis]
    injuries:
      - {fighter: Ellipsis, roll: 66, by: Taper}
    rewards: {credits: 20}
    use:
      - {territory: Gambling Den, roll: [4, 2, 5]}
    actions:
      - {fighter: Mister Hush, action: Work the Turf, roll: 4}
    challenge:
      roll: 4
      challenger: Sibilant
      sides: {Lull: 6, Sotto: 3, Murmur: 2, Aside: 4, Tacit: 5, Psst: 1}
      winner: Mister Hush
      injuries:
        - {fighter: Sibilant, roll: 21}
      fate: keep
