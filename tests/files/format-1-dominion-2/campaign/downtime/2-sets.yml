date: 2027-01-03
gangs:
  queens:
    sets:
      - {fighter: Vex, name: Far, drop: true}
      - {fighter: Vex, name: Close, items: [Chainsword, Laspistol, Lasgun]}
