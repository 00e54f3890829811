date: 2026-10-15
scenario: The Trap
stake: Mine Workings
winner: deep-shift
story: Tenor went down the shaft to see how deep it was, and has been given a shovel.
gangs:
  deep-shift:
    crew: all
    took_out: {Foreman: [Tenor], Winch: [Descant]}
    rewards: {credits: 70, reputation: 2}
    use:
      - {territory: Settlement, roll: [4]}
      - {territory: Mine Workings, workers: Tenor, roll: [3, 5]}
  tallow-choir:
    crew: all
    injuries:
      - {fighter: Tenor, roll: 55, escape: 2}
      - {fighter: Descant, roll: 33}
    use:
      - {territory: Settlement, roll: [3]}
      - {territory: Bone Shrine, roll: [2, 2, 3, 6]}
    challenge: {roll: 5}
