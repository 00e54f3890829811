date: 2026-10-22
scenario: Smash and Grab
winner: slag-kings
story: |
  The Quiet Part had a plan with eleven stages. The Slag Kings had a door, which they had
  brought with them.
gangs:
  slag-kings:
    crew: all
    extra_xp: {Gorga: 2, Old Anvil: 1, Clinker: 2}
    injuries:
      - {fighter: Dross, roll: 63, by: Mister Hush}
    rewards: {credits: 80, reputation: 2}
    actions:
      - {fighter: Tongs, action: Medical Escort, patient: Dross, fee: 7, roll: 4, injury: 46}
      - {fighter: Old Anvil, action: Work the Turf, roll: 3}
      - {fighter: Gorga, action: Collect Winnings, roll: [3]}
    advances:
      - {fighter: Gorga, take: WS}
      - {fighter: Little Mo, roll: 10, take: Cl}
  quiet-part:
    crew: [Mister Hush, Sibilant, Lull, Murmur, Aside, Tacit]
    extra_xp: {Mister Hush: 2}
    injuries:
      - {fighter: Tacit, roll: 41, by: Clinker}
    rewards: {credits: 20}
    use:
      - {territory: Gambling Den, roll: [1, 4, 6, 2]}
    actions:
      - {fighter: Mister Hush, action: Work the Turf, roll: 5}
