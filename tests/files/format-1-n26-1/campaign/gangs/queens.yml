name: Ash Queens
player: north
type: Escher
starting_territory: Tunnels
enduring: {triumph: Slaughterer, xp: {Vex: 3}}
fighters:
  - {name: Vex, type: Gang Matriarch, veteran: true, category: leader, xp: 40}
  - {name: Kit, type: Gang Sister, specialisation: Scout}
  - {name: Bo, type: Gang Sister, specialisation: Medic}
  - {name: Mite, type: Little Sister, veteran: true, xp: 11}
