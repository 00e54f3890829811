date: 2026-11-12
game: 2
scenario: Shoot-out
winner: ash-queens
story: |
  A quick one while the hall was being swept. Four a side, hands over holsters. Washer sneezed.
gangs:
  ash-queens:
    crew: [Vex, Saffron, Kit, Tansy]
    extra_xp: {Kit: 2, Vex: 1}
    rewards: {credits: 50, reputation: 3}
    territory:
      - {gain: Drug Lab}
    use:
      - {territory: Drug Lab, roll: 3, take: [Stimm-slug stash, Meds stash]}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 3}
    hire:
      - {name: Wren, type: Wyld Runner, gear: [Wyld bow]}
    advances:
      - {fighter: Vex, take: Step Aside}
      - {fighter: Kit, take: BS}
  iron-dogs:
    crew: [Brakk, Hob, Gasket, Washer]
    injuries:
      - {fighter: Washer, roll: 43, by: Kit}
    rewards: {credits: 20}
    use:
      - {territory: Mine Workings, workers: [Axle, Tackle, Mags], roll: [2, 5, 5]}
    actions:
      - {fighter: Brakk, action: Work the Turf, roll: 3}
    hire:
      - {name: Big Ethel, type: Arms Master, skills: [Unstoppable], gear: [Arc hammer, Stub gun, Mesh armour]}
