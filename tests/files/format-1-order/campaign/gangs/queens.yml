name: Ash Queens
player: north
type: Escher
opening: {credits: 200, territories: []}
fighters:
  - {name: Vex, type: Gang Queen}
  - {name: Kit, type: Sister}
