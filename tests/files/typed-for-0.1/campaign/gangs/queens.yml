name: Ash Queens
player: north
type: Escher
fighters:
  - name: Vex: the Red
    type: Gang Queen
  - {name: No, type: Sister}
  - {name: 007, type: Sister}
