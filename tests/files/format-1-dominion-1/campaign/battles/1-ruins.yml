date: 2027-01-09
stake: Old Ruins
winner: queens
gangs:
  queens:
    crew: [Vex, Kit, Bo]
    use:
      - {territory: Settlement, roll: [4], recruit_roll: [1, 2]}
      - {territory: Old Ruins, roll: [2]}
      - {territory: Tech Bazaar, roll: [3]}
      - {territory: Gambling Den, suit: Spades, card: 7 of Clubs}
      - {territory: Stinger Mould Sprawl, fighter: Kit, cure: Hobbled}
    actions: [{fighter: Vex, action: Haggle, roll: 5, item: Autogun}]
    sell: [{item: Grav gun, value: 120, roll: 2}]
    promote: [{fighter: Bo, to: Gang Matriarch, skill: Dodge}]
  dogs:
    crew: all
    use: [{territory: Settlement, roll: [5], recruit_roll: [3, 4]}]
