date: 2027-01-02
scenario: Border Dispute
winner: ash-queens
story: |
  Apotheosis, and everything on the table. Mister Hush had bought two of the Queens' lookouts.
  Vex had sold them to him, and spent the money on knowing which way he would come.
gangs:
  ash-queens:
    crew: all
    extra_xp: {Vex: 3, Kit: 1, Pip: 1}
    injuries:
      - {fighter: Wren, roll: 24, by: Lull}
    rewards: {credits: 80, reputation: 3}
    territory:
      - {steal: Gambling Den, from: quiet-part}
    use:
      - {territory: Toll Bridge, d6: 4, d3: 3}
      - {territory: Drug Lab, roll: 1}
      - {territory: Gambling Den, roll: [4, 1, 3]}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 2}
      - {fighter: Nyx, action: Seek Rare Item, roll: 8}
    buy:
      - {item: Light carapace armour, for: Vex}
      - {item: Light carapace armour, for: Belladonna}
    move:
      - {item: Mesh armour, from: Vex, to: Kit}
      - {item: Flak armour, from: Kit}
    advances:
      - {fighter: Vex, take: T}
  quiet-part:
    crew: [Mister Hush, Sibilant, Lull, Sotto, Aside, Tacit, Psst]
    extra_xp: {Lull: 1, Sotto: 1}
    injuries:
      - {fighter: Aside, roll: 51, by: Vex}
    rewards: {credits: 30, reputation: 1}
    actions:
      - {fighter: Mister Hush, action: Work the Turf, roll: 4}
    advances:
      - {fighter: Sotto, take: I}
