name: Tallow Choir
player: snuff-box
type: Cawdor
fighters:
  - {name: Precentor, type: Word-Keeper, gear: [Chainsword, Stub gun, Mesh armour]}
  - {name: Verger, type: Firebrand, gear: [Heavy crossbow, Flak armour]}
  - {name: Alto, type: Cawdor Brethren, gear: [Autogun]}
  - {name: Tenor, type: Cawdor Brethren, gear: [Autogun]}
  - {name: Bass, type: Cawdor Brethren, gear: [Stub gun, Flail]}
  - {name: Treble, type: Bonepicker, gear: [Stub gun]}
  - {name: Descant, type: Bonepicker, gear: [Stub gun]}
