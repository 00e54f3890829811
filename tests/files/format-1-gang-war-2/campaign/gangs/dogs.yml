name: Iron Dogs
player: south
type: Orlock
opening: {credits: 50}
fighters:
  - {name: Brakk, type: Road Captain}
  - {name: Gus, type: Gunner, upgrades: [{name: Knack, take: I}]}
  - {name: Doc, type: Rogue Doc, lacks: Medicae kit}
