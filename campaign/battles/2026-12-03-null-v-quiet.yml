date: 2026-12-03
scenario: The Marauders
winner: null-set
story: |
  This time Null Set brought a bio-scanner. It is remarkable how much less mysterious a Delaque
  is when he is a labelled dot.
gangs:
  null-set:
    crew: all
    extra_xp: {Ansa Korr: 2, Ohm: 2, Tesla: 1}
    rewards: {credits: 70, reputation: 3}
    territory:
      - {gain: random, roll: [5, 5]}   # Materiel: a Workshop
    actions:
      - {fighter: Lumen, action: Work the Turf, roll: 6}
    hire:
      - {name: Old Volta, type: Archeotek, skills: [Weaponsmith], gear: [Rad beamer, Spider-rig]}
    buy:
      - {item: Plasma gun, for: Lumen, via: Workshop, roll: 3}
    move:
      - {item: Las carbine, from: Lumen, to: Gauss}
    advances:
      - {fighter: Ansa Korr, random: Shooting, roll: 4}
      - {fighter: Lumen, take: I}
  quiet-part:
    crew: [Mister Hush, Sibilant, Lull, Tacit, Murmur, Two-Coats]
    extra_xp: {Lull: 2}
    injuries:
      - {fighter: Murmur, roll: 44, by: Ohm}
    rewards: {credits: 20}
    use:
      - {territory: Gambling Den, roll: [2, 2]}
    actions:
      - {fighter: Mister Hush, action: Work the Turf, roll: 5}
    # Two-Coats was not paid, and has gone.
    hire:
      - {name: Undertone, type: Piscean Spektor}
      - {name: Redacted, type: Ghost, gear: [Shotgun, Mesh armour]}
