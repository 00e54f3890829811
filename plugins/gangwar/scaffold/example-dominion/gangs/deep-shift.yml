name: Deep Shift
player: pit-pony
type: Orlock
fighters:
  - {name: Foreman, type: Road Captain, skills: [Iron Will], gear: [Combat shotgun, Mesh armour]}
  - {name: Winch, type: Road Sergeant, gear: [Heavy stubber, Flak armour]}
  - {name: Seam, type: Gunner, gear: [Autogun, Flak armour]}
  - {name: Shale, type: Gunner, gear: [Autogun, Flak armour]}
  - {name: Spoil, type: Gunner, gear: [Shotgun]}
  - {name: Canary, type: Greenhorn, gear: [Sawn-off shotgun]}
