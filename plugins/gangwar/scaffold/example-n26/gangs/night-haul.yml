name: Night Haul
player: long-way-round
type: Orlock
starting_territory: Drinking Hole
fighters:
  - {name: Axle, type: Road Captain, skills: [Connected], gear: [Boltgun, Chainsword, Mesh armour]}
  - {name: Crank, type: Road Sergeant, skills: [Fast Shot], gear: [Plasma gun, Fighting knife]}
  - {name: Winch, type: Gunner, specialisation: Heavy, gear: [Heavy stubber]}
  - {name: Shim, type: Gunner, specialisation: Gunner, gear: [Combat shotgun]}
  - {name: Cleat, type: Gunner, specialisation: Tech, gear: [Autogun, Frag grenades]}
  - {name: Flit, type: Wrecker, gear: [Sawn-off shotgun]}
  - {name: Nib, type: Greenhorn, gear: [Stub gun, Fighting knife]}
  - {name: Diesel, type: Cyber-Mastiff, owner: Axle}
tactics: [Suppressing Fire, Crossfire, Hidden Stash]
