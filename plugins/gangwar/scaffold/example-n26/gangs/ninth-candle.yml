name: The Ninth Candle
player: wick-trimmer
type: Chaos Helots
starting_territory: Gambling Den
fighters:
  - {name: Vesper, type: Cult Demagogue, skills: [Iron Will], gear: [Chain glaive, Autopistol, Cult icon]}
  - {name: Tallow, type: Cult Witch, powers: [Scouring], gear: [Stub gun]}
  - {name: Gutter, type: Cult Disciple, skills: [Overwatch], gear: [Heavy stubber]}
  - {name: Snuff, type: Cultist, specialisation: Brawler, gear: [Axe, Autopistol]}
  - {name: Ember, type: Cultist, specialisation: Gunner, gear: [Flamer]}
  - {name: Char, type: Cultist, specialisation: Scout, gear: [Autogun]}
  - {name: Stub, type: Initiate, gear: [Stub gun, Flail]}
  - {name: Drip, type: Initiate, gear: [Autopistol]}
tactics: [Last Gasp, Reckless Attack, Burst of Courage, Desperate Effort]
