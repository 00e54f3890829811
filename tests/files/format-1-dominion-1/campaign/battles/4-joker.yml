date: 2027-01-16
winner: dogs
stake: Needle Ways
gangs:
  queens:
    crew: [Vex, Kit, Bo]
    injuries: [{fighter: Kit, roll: 62, reroll: 21}]
    use:
      - {territory: Settlement, roll: [1], recruit_roll: [1, 2]}
      - {territory: Old Ruins, roll: [1]}
      - {territory: Tech Bazaar, roll: [1]}
      - {territory: Gambling Den, suit: Hearts, card: Joker, to: dogs}
  dogs:
    crew: all
    took_out: {Gus: Kit}
    use: [{territory: Settlement, roll: [2], recruit_roll: [3, 4]}]
