name: Ash Queens
player: north
type: Escher
starting_credits: 1100
fighters:
  - {name: Vex, type: Gang Queen}
  - {name: Kit, type: Sister}
  - {name: Bo, type: Sister}
