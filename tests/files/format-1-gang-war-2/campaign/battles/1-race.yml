date: 2027-01-09
scenario: Sump Race
winner: queens
gangs:
  queens:
    crew: [Vex, Kit]
    took_out: {Kit: Brakk}
    rewards: {by_scenario: true, role: attacker, events: First away, counts: {barrel: 2}, dice: {Salvage: [1, 3]}}
    use: [{skill: Fixer, fighter: Vex, roll: 2}]
    actions: [{fighter: Vex, action: Seek Rare Item, roll: 7, modifier: 1}]
  dogs:
    crew: [Brakk, Gus]
    injuries: [{fighter: Brakk, roll: 21}]
