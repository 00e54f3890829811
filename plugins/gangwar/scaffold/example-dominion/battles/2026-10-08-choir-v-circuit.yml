date: 2026-10-08
scenario: Smash & Grab
stake: Bone Shrine
winner: tallow-choir
gangs:
  tallow-choir:
    crew: all
    took_out: {Verger: [Ohm]}
    rewards: {credits: 50, reputation: 2}
    use:
      - {territory: Settlement, roll: [2]}
      - {territory: Bone Shrine, roll: [1, 4, 4, 6]}
  open-circuit:
    crew: all
    took_out: {Farad: [Bass, Treble]}
    injuries:
      - {fighter: Ohm, roll: 21}
    rewards: {credits: 20, reputation: 1}
    use:
      - {territory: Settlement, roll: [6]}
