name: Open Circuit
player: dry-joint
type: Van Saar
fighters:
  - {name: Anode, type: Prime, gear: [Plasma pistol, Mesh armour]}
  - {name: Farad, type: Augmek, gear: [Plasma gun]}
  - {name: Ohm, type: Tek, gear: [Lasgun]}
  - {name: Volt, type: Tek, gear: [Lasgun]}
  - {name: Watt, type: Tek, gear: [Las carbine]}
  - {name: Fuse, type: Subtek, gear: [Laspistol]}
