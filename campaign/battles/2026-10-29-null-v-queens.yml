date: 2026-10-29
scenario: Border Dispute
winner: null-set
story: |
  Ansa Korr had the firing lanes worked out beforehand, on a chart. The Queens lost the bridge
  and Juno with it.

  Back at the still-house Nyx had some notes on Vex's leadership. Vex took them on board, and
  then took the board to Nyx.
gangs:
  null-set:
    crew: all
    extra_xp: {Ansa Korr: 3, Ohm: 2, Farad: 1}
    rewards: {credits: 60, reputation: 3}
    territory:
      - {steal: Toll Bridge, from: ash-queens}
    use:
      - {territory: Toll Bridge, d6: 6, d3: 1}
    actions:
      - {fighter: Lumen, action: Work the Turf, roll: 2}
    hire:
      - {name: Tesla, type: Tek, gear: [Las carbine]}
    advances:
      - {fighter: Ansa Korr, take: Cl}
  ash-queens:
    crew: all
    extra_xp: {Kit: 1}
    injuries:
      - {fighter: Juno, roll: 56, escape: 2, by: Ohm}
      - {fighter: Saffron, roll: 45, by: Ansa Korr}
    rewards: {credits: 20}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 1}
    advances:
      - {fighter: Pip, roll: 4, take: WS}
    challenge:
      roll: 2
      winner: Vex
      extra_xp: {Vex: 1}
      injuries:
        - {fighter: Nyx, roll: 12}
      fate: keep
