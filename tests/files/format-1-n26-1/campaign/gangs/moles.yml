name: Slag Moles
player: south
type: Orlock
starting_territory: Tunnels
enduring: {triumph: Powerbroker, hanger_on: Ladle}
fighters:
  - {name: Gaffer, type: Road Sergeant, veteran: true, category: leader, xp: 40}
  - {name: Dig, type: Gunner}
  - {name: Delve, type: Gunner}
  - name: Ladle
    type: Slopper
    category: hanger-on
    subtypes: [Loner]
    price: 20
    stats: [4, 4, 4, 2, 3, 1, 3, 1, 6, 5, 5, 6, 6]
