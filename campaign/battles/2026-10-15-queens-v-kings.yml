date: 2026-10-15
scenario: Looters
winner: draw
story: |
  Two crates each, and a fifth that Pip and Little Mo both held on to all the way off the edge
  of the gantry. It turned out to hold spoons.
gangs:
  ash-queens:
    crew: [Vex, Nyx, Kit, Juno, Marl, Pip]
    extra_xp: {Nyx: 2}
    injuries:
      - {fighter: Pip, roll: 34}
    rewards: {credits: 40, reputation: 1}
    use:
      - {territory: Toll Bridge, d6: 2, d3: 3}   # nobody came
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 3}
  slag-kings:
    crew: [Old Anvil, Gorga, Tongs, Dross, Ingot, Little Mo]
    extra_xp: {Tongs: 1}
    injuries:
      - {fighter: Little Mo, roll: 12}
      - {fighter: Ingot, roll: 52, by: Nyx}
    rewards: {credits: 40, reputation: 1}
    actions:
      - {fighter: Old Anvil, action: Work the Turf, roll: 5}
      - {fighter: Gorga, action: Collect Winnings, roll: [6], reroll: [6]}
    hire:
      - {name: Bellows, type: Bruiser, gear: [Shotgun, Furnace plates]}
