name: Iron Dogs
player: rivet-counter
type: Orlock
colour: "#1c7ed6"
story: |
  Ore hauliers, laid off when the road flooded and back now that it has not. They have a
  pension scheme, a grievance procedure and a heavy stubber.
fighters:
  - {name: Brakk, type: Road Captain, skills: [Iron Will], gear: [Combat shotgun, Power maul, Mesh armour]}
  - {name: Dolly, type: Road Sergeant, skills: [Nerves Of Steel], gear: [Heavy stubber, Flak armour]}
  - {name: Hob, type: Road Sergeant, skills: [True Grit], gear: [Bolt pistol, Chainsword, Mesh armour]}
  - {name: Axle, type: Gunner, gear: [Autogun, Flak armour]}
  - {name: Tackle, type: Gunner, gear: [Autogun, Flak armour]}
  - {name: Mags, type: Gunner, gear: [Shotgun]}
  - {name: Skid, type: Wrecker, gear: [Autopistol, Fighting knife]}
  - {name: Washer, type: Greenhorn, gear: [Sawn-off shotgun]}
