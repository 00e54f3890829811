name: Glass Vipers
player: sharp-practice
type: Escher
starting_territory: Synth Still
fighters:
  - {name: Sable, type: Gang Queen, skills: [Dodge], gear: [Plasma pistol, Power sword, Mesh armour]}
  - {name: Krait, type: Death-Maiden, skills: [Rain of Blows], gear: [Venom claw, Needle pistol]}
  - {name: Asp, type: Gang Sister, specialisation: Sniper, gear: [Needle rifle]}
  - {name: Mamba, type: Gang Sister, specialisation: Gunner, gear: [{item: Shotgun, with: Acid ammo}]}
  - {name: Boa, type: Gang Sister, specialisation: Medic, gear: [Lasgun, Medicae kit]}
  - {name: Wisp, type: Wyld Runner, gear: [Wyld bow, Whip]}
  - {name: Tick, type: Little Sister, gear: [Autopistol]}
  - {name: Soot, type: Phelynx, owner: Sable}
tactics: [Adrenaline Surge, Chain Attack, Quick Finish]
