date: 2026-12-10
scenario: Smash and Grab
winner: ash-queens
story: |
  Duchess met Biscuit, and neither owner could do a thing with them. In the confusion Nyx
  grabbed the nearest valuable, which was Bellows. The Queens say that he is very good with
  high shelves and that they are in no hurry.
gangs:
  ash-queens:
    crew: all
    extra_xp: {Nyx: 3, Vex: 2, Juno: 1}
    injuries:
      - {fighter: Tansy, roll: 46, by: Biscuit}
    rewards: {credits: 70, reputation: 3}
    use:
      - {territory: Toll Bridge, d6: 6, d3: 2}
      - {territory: Drug Lab, roll: 2, take: Meds stash}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 5}
    hire:
      - {name: Her Ladyship, type: Khimerix}
    buy:
      - {item: Mesh armour, for: Saffron}
      - {item: Frag grenade, for: Juno}
    move:
      - {item: Flak armour, from: Saffron, to: Pip}
    advances:
      - {fighter: Nyx, random: Combat, roll: 4}
      - {fighter: Wren, take: M}
      - {fighter: Juno, roll: 4, take: BS}
      - {fighter: Tansy, roll: 4, take: BS}
  slag-kings:
    crew: all
    extra_xp: {Crucible: 2}
    injuries:
      - {fighter: Bellows, roll: 56, escape: 1, by: Nyx}
    rewards: {credits: 30}
    actions:
      - {fighter: Gorga, action: Work the Turf, roll: 3}
      - {fighter: Tongs, action: Collect Winnings, roll: [4]}
    challenge: {roll: 5}   # Tongs remembers what happened to the last one
