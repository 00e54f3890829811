name: The Last Candle
player: wick-trimmer
type: Cawdor
colour: "#b08900"
story: |
  They carry one flame, lit at the top of the hive ninety years ago, and have never let it go
  out. Brother Snuff's name is not discussed.
fighters:
  - {name: Father Tallow, type: Word-Keeper, skills: [Overseer], gear: [Chain glaive, Reclaimed autopistol, Mesh armour]}
  - {name: Sister Ember, type: Firebrand, skills: [Bulging Biceps], gear: [Heavy crossbow, Flak armour]}
  - {name: Taper, type: Firebrand, skills: [Rain Of Blows], gear: [Greatsword, Stub gun, Flak armour]}
  - {name: Snuff, type: Cawdor Brethren, gear: [Polearm/blunderbuss]}
  - {name: Gutter, type: Cawdor Brethren, gear: [Polearm/autogun]}
  - {name: Soot, type: Cawdor Brethren, gear: [Polearm/autogun]}
  - {name: Vesper, type: Cawdor Brethren, gear: [Reclaimed autogun]}
  - {name: Stub, type: Bonepicker, gear: [Stub gun, Flail]}
  - {name: Moth, type: Bonepicker, gear: [Reclaimed autopistol, Axe]}
