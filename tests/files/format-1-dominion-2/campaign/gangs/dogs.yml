name: Iron Dogs
player: south
type: Orlock
fighters:
  - {name: Brakk, type: Road Captain}
  - {name: Tor, type: Gunner}
