hirelings:
  Ammo-jack:
    category: hanger-on
    price: 50
    stats: [5, 4, 3, 3, 3, 1, 5, 1, 6, 7, 6, 7]
    slots: 3
    gear: [Boltgun, Power hammer, Mesh armour]
    skills: [Munitioneer]
  Rogue Doc:
    category: hanger-on
    price: 50
    stats: [5, 5, 5, 2, 3, 1, 4, 1, 9, 8, 7, 5]
    slots: 2
    gear: [Laspistol, Medicae kit]
    skills: [Medicae]
  Slopper:
    category: hanger-on
    price: 20
    stats: [4, 4, 4, 2, 3, 1, 3, 1, 9, 9, 5, 7]
    slots: 1
    gear: [Fighting knife]
  Dome Runner:
    category: hanger-on
    price: 20
    stats: [5, 5, 5, 3, 3, 1, 3, 1, 10, 9, 7, 8]
    slots: 1
    gear: [Laspistol, Fighting knife]
    skills: [Lie Low]
  Gang Lookout:
    category: hanger-on
    price: 20
    stats: [5, 5, 4, 2, 3, 1, 3, 1, 9, 7, 5, 7]
    slots: 1
    gear: [Laspistol, Fighting knife]
    skills: [Evade]
  Brute Handler:
    category: hanger-on
    price: 110
    stats: [4, 4, 5, 3, 4, 1, 4, 1, 7, 6, 8, 8]
    slots: 1
    gear: [Shock whip]
    skills: [Iron Jaw]
  Bullet Merchant:
    category: hanger-on
    price: 75
    stats: [5, 5, 4, 3, 3, 1, 4, 1, 8, 8, 8, 6]
    slots: 1
    gear: [Autopistol]
    skills: [Fast Shot]
  Chem Dealer:
    category: hanger-on
    price: 50
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 8, 7]
    slots: 1
    gear: [Stub gun]
    skills: [Fixer]
  Data-Scrivener:
    category: hanger-on
    price: 20
    stats: [5, 5, 5, 3, 3, 1, 4, 1, 8, 7, 7, 5]
    slots: 1
    gear: [Laspistol]
    skills: [Gadgeteer]
  Fixer:
    category: hanger-on
    price: 50
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 5, 8, 7]
    slots: 1
    gear: [Bolt pistol, Mesh armour]
    skills: [Fixer]
  Narker:
    category: hanger-on
    price: 30
    stats: [5, 4, 5, 3, 3, 1, 4, 1, 7, 6, 9, 9]
    slots: 2
    gear: [Fighting knife]
    skills: [Lie Low]
  Propagandist:
    category: hanger-on
    price: 30
    stats: [4, 5, 4, 3, 3, 1, 5, 1, 7, 8, 8, 8]
    slots: 1
    gear: [Laspistol]
    skills: [Inspirational]
  Tech Merchant:
    category: hanger-on
    price: 80
    stats: [5, 5, 4, 3, 3, 1, 4, 1, 8, 8, 8, 6]
    slots: 1
    gear: [Laspistol]
    skills: [Munitioneer]
  Underhive Trader:
    category: hanger-on
    price: 50
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 7, 7, 7]
    slots: 3
    skills: [Lie Low]
  Whisper Merchant:
    category: hanger-on
    price: 60
    stats: [5, 5, 4, 3, 3, 1, 4, 1, 9, 7, 8, 5]
    slots: 1
    gear: [Stub gun]
    skills: [Lie Low]
  Agitator:
    category: hanger-on
    price: 30
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 7, 7, 8]
    slots: 1
    gear: [Laspistol]
    skills: [Inspirational]
  Cadaver Merchant:
    category: hanger-on
    price: 20
    stats: [4, 4, 4, 3, 3, 1, 4, 1, 8, 6, 7, 8]
    slots: 1
    gear: [Chainaxe]
    skills: [Fearsome]
  Heretek:
    category: hanger-on
    price: 40
    stats: [5, 5, 4, 3, 3, 1, 4, 1, 9, 7, 7, 5]
    slots: 1
    gear: [Grav gun, Mesh armour]
    skills: [Munitioneer]
  Proxy:
    category: hanger-on
    price: 25
    stats: [5, 5, 5, 3, 3, 1, 4, 1, 7, 8, 7, 6]
    slots: 1
    gear: [Laspistol]
    skills: [Evade]
  Scabber:
    category: hanger-on
    price: 40
    stats: [4, 5, 4, 3, 3, 1, 4, 1, 7, 8, 8, 6]
    slots: 1
    gear: [Shotgun]
    skills: [Savvy Trader]
  Ambot:
    category: special
    price: 215
    stats: [4, 3, 5, 5, 5, 3, 5, 2, 8, 6, 8, 9]
    slots: 2
    gear: [Tunnelling claw, Tunnelling claw, Light carapace armour]
    skills: [Infiltrate]
    primary: [Ferocity]
    secondary: [Brawn, Combat]
  "'Jotunn' Servitor Ogryn":
    category: special
    price: 210
    stats: [5, 4, 5, 5, 5, 3, 4, 2, 7, 6, 8, 9]
    slots: 2
    gear: [Augmetic fist, Augmetic fist]
    skills: [Headbutt]
    primary: [Brawn]
    secondary: [Combat, Ferocity]
  Iron Automata:
    category: special
    price: 220
    stats: [5, 4, 4, 5, 5, 3, 5, 2, 8, 4, 8, 9]
    slots: 1
    gear: [Assault cannon, Power claw]
    skills: [Fearsome, Nerves Of Steel]
  Scrapcode-corrupted Ambot:
    category: special
    price: 220
    stats: [4, 3, 5, 5, 5, 3, 5, 3, 8, 6, 9, 10]
    slots: 1
    gear: [Tunnelling claw, Tunnelling claw, Light carapace armour]
    skills: [Berserker, Nerves Of Steel]
    primary: [Ferocity]
    secondary: [Brawn, Combat]
  Mutated Ogryn:
    category: special
    price: 210
    stats: [5, 3, 5, 5, 5, 3, 4, 3, 7, 6, 8, 9]
    slots: 1
    gear: [Open fist, Open fist]
    skills: [True Grit]
    primary: [Brawn]
    secondary: [Combat, Ferocity]
  Sump Beast (profile 1):
    category: special
    price: 200
    stats: [5, 3, 5, 5, 5, 3, 4, 3, 7, 6, 8, 9]
    slots: {start: 1, shared: Sump Beast}
    gear: [Ferocious jaws]
    skills: [Unstoppable, Fearsome, True Grit]
    primary: [Cunning]
    secondary: [Ferocity]
  Sump Beast (profile 2):
    category: special
    price: 200
    stats: [5, 4, 5, 4, 5, 4, 4, 2, 8, 5, 6, 10]
    slots: {start: 1, shared: Sump Beast}
    gear: [Ferocious jaws]
    skills: [Unstoppable, Fearsome, True Grit]
    primary: [Cunning]
    secondary: [Ferocity]
  Sump Beast (profile 3):
    category: special
    price: 200
    stats: [4, 3, 4, 5, 4, 4, 4, 2, 9, 4, 5, 9]
    slots: {start: 1, shared: Sump Beast}
    gear: [Ferocious jaws]
    skills: [Unstoppable, Fearsome, True Grit]
    primary: [Cunning]
    secondary: [Ferocity]
  Warp Horror:
    category: special
    price: 210
    stats: [6, 3, 6, 6, 4, 3, 4, 3, 9, 6, 7, 9]
    slots: 1
    gear: [Horrific appendage, Horrific appendage]
    skills: [Nerves Of Steel]
    primary: [Ferocity]
    secondary: [Brawn, Combat]
  Awakened Ogryn:
    category: special
    price: 220
    stats: [5, 4, 5, 5, 5, 3, 4, 2, 7, 6, 8, 9]
    slots: 1
    gear: [Augmetic fist, Augmetic fist]
    skills: [Headbutt]
    primary: [Brawn]
    secondary: [Ferocity]
  Hive Scum:
    category: hired-gun
    price: 30
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 8, 8, 8]
    slots: 5
  Bounty Hunter (profile 1):
    category: hired-gun
    price: 80
    stats: [5, 3, 3, 3, 3, 2, 3, 1, 7, 5, 6, 6]
    slots: {start: 1, shared: Bounty Hunter}
    primary: [Agility, Brawn, Combat, Cunning, Ferocity, Shooting]
    starting_skills: 1
  Bounty Hunter (profile 2):
    category: hired-gun
    price: 80
    stats: [3, 3, 4, 3, 4, 2, 5, 1, 5, 7, 5, 5]
    slots: {start: 1, shared: Bounty Hunter}
    primary: [Agility, Brawn, Combat, Cunning, Ferocity, Shooting]
    starting_skills: 1
  Bounty Hunter (profile 3):
    category: hired-gun
    price: 80
    stats: [4, 3, 4, 3, 4, 1, 4, 2, 7, 6, 7, 8]
    slots: {start: 1, shared: Bounty Hunter}
    primary: [Agility, Brawn, Combat, Cunning, Ferocity, Shooting]
    starting_skills: 1
