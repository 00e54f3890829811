name: Ash Queens
player: north
type: Escher
fighters:
  - name: Vex
    type: Gang Queen
    gear: [Lasgun, Chainsword, Laspistol]
    sets: [{name: Far, items: [Lasgun]}, {name: Close, items: [Chainsword, Laspistol]}]
  - {name: Kit, type: Sister, veteran: true, xp: 2}
