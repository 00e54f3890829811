name: Iron Dogs
player: south
type: Orlock
starting_territory: Tunnels
enduring: {triumph: Dominator, territory: 31}
fighters:
  - {name: Brakk, type: Road Sergeant, veteran: true, category: leader, xp: 40}
  - {name: Tor, type: Gunner, veteran: true, injuries: [Hobbled]}
