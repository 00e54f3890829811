name: Iron Dogs
player: south
type: Orlock
outlaw: true
fighters:
  - {name: Brakk, type: Road Captain, skills: Iron Will}
  - {name: Gus, type: Gunner}
