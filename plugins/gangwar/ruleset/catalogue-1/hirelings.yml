hirelings:
  Ammo-jack:
    category: hanger-on
    price: 50
    stats: [5, 4, 3, 3, 3, 1, 5, 1, 6, 7, 6, 7]
    slots: 3
    gear: [Boltgun, Power hammer, Mesh armour]
    skills: [Munitioneer]
    rules: [Gun-smith]
  Rogue Doc:
    category: hanger-on
    price: 50
    stats: [5, 5, 5, 2, 3, 1, 4, 1, 9, 8, 7, 5]
    slots: 2
    gear: [Laspistol, Medicae kit]
    skills: [Medicae]
    rules: [Patch Up]
  Slopper:
    category: hanger-on
    price: 20
    stats: [4, 4, 4, 2, 3, 1, 3, 1, 9, 9, 5, 7]
    slots: 1
    gear: [Fighting knife]
    rules: [Grub's Up]
  Dome Runner:
    category: hanger-on
    price: 20
    stats: [5, 5, 5, 3, 3, 1, 3, 1, 10, 9, 7, 8]
    slots: 1
    gear: [Laspistol, Fighting knife]
    skills: [Lie Low]
    rules: [Scout Ahead]
  Gang Lookout:
    category: hanger-on
    price: 20
    stats: [5, 5, 4, 2, 3, 1, 3, 1, 9, 7, 5, 7]
    slots: 1
    gear: [Laspistol, Fighting knife]
    skills: [Evade]
    rules: [Heads Up]
  Brute Handler:
    category: hanger-on
    price: 110
    stats: [4, 4, 5, 3, 4, 1, 4, 1, 7, 6, 8, 8]
    slots: 1
    gear: [Shock whip]
    skills: [Iron Jaw]
    rules: [Training, Part of the Crew]
  Bullet Merchant:
    category: hanger-on
    price: 75
    stats: [5, 5, 4, 3, 3, 1, 4, 1, 8, 8, 8, 6]
    slots: 1
    gear: [Autopistol]
    skills: [Fast Shot]
    rules: [High Calibre Hook-up]
  Chem Dealer:
    category: hanger-on
    price: 50
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 8, 7]
    slots: 1
    gear: [Stub gun]
    skills: [Fixer]
    rules: [Steady Supply]
  Data-Scrivener:
    category: hanger-on
    price: 20
    stats: [5, 5, 5, 3, 3, 1, 4, 1, 8, 7, 7, 5]
    slots: 1
    gear: [Laspistol]
    skills: [Gadgeteer]
    rules: [Data-hacked]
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
    aliases: ["'Narker"]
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
    rules: [Techno-baubles, Friends in the Trade]
  Underhive Trader:
    category: hanger-on
    price: 50
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 7, 7, 7]
    slots: 3
    skills: [Lie Low]
    rules: [The Finest Merchandise, Specialist Product]
  Whisper Merchant:
    category: hanger-on
    price: 60
    stats: [5, 5, 4, 3, 3, 1, 4, 1, 9, 7, 8, 5]
    slots: 1
    gear: [Stub gun]
    skills: [Lie Low]
    rules: [Useful Lies]
  Agitator:
    category: hanger-on
    price: 30
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 7, 7, 8]
    slots: 1
    gear: [Laspistol]
    skills: [Inspirational]
    rules: [Agitator]
    outlaw: true
  Cadaver Merchant:
    category: hanger-on
    price: 20
    stats: [4, 4, 4, 3, 3, 1, 4, 1, 8, 6, 7, 8]
    slots: 1
    gear: [Chainaxe]
    skills: [Fearsome]
    rules: [Cadaver Merchant]
    outlaw: true
  Heretek:
    category: hanger-on
    price: 40
    stats: [5, 5, 4, 3, 3, 1, 4, 1, 9, 7, 7, 5]
    slots: 1
    gear: [Grav gun, Mesh armour]
    skills: [Munitioneer]
    rules: [Heretek]
    outlaw: true
  Proxy:
    category: hanger-on
    price: 25
    stats: [5, 5, 5, 3, 3, 1, 4, 1, 7, 8, 7, 6]
    slots: 1
    gear: [Laspistol]
    skills: [Evade]
    rules: [Proxy]
    outlaw: true
  Scabber:
    category: hanger-on
    price: 40
    stats: [4, 5, 4, 3, 3, 1, 4, 1, 7, 8, 8, 6]
    slots: 1
    gear: [Shotgun]
    skills: [Savvy Trader]
    rules: [Scabber]
    outlaw: true
  Bigby Crumb:
    category: hanger-on
    price: 50
    stats: [4, 5, 4, 2, 2, 1, 2, 1, 7, 7, 8, 5]
    slots: 1
    gear: [Maul, Stub gun]
    skills: [Lie Low]
    rules: [Slop Pot, Grub's Up, Part of the Crew]
  Doctor Arachnos:
    category: hanger-on
    price: 100
    stats: [5, 4, 4, 3, 3, 1, 4, 2, 8, 7, 7, 6]
    slots: 1
    gear: [Laspistol, Medical mechadendrites, Mesh armour, Bio-scanner, Respirator]
    skills: [Medicae]
    rules: [Patch Up, Part of the Crew]
  Ragnir Gunnstein:
    category: hanger-on
    price: 100
    stats: [3, 4, 3, 3, 4, 1, 5, 1, 9, 7, 6, 7]
    slots: 1
    gear: [Shotgun, Maul, Frag grenade, Krak grenade, Respirator, Light carapace armour]
    skills: [Munitioneer]
    rules: [Gun-smith, Surplus Ammo, Part of the Crew]
  Ambot:
    category: special
    price: 215
    stats: [4, 3, 5, 5, 5, 3, 5, 2, 8, 6, 8, 9]
    slots: 2
    gear: [Tunnelling claw, Tunnelling claw, Light carapace armour]
    skills: [Infiltrate]
    primary: [Ferocity]
    secondary: [Brawn, Combat]
    rules: [Cranial Governors, Excavation Automata, Valuable]
    aliases: [Luther Pattern Excavation Automata]
  "'Jotunn' Servitor Ogryn":
    category: special
    price: 210
    stats: [5, 4, 5, 5, 5, 3, 4, 2, 7, 6, 8, 9]
    slots: 2
    gear: [Augmetic fist, Augmetic fist]
    skills: [Headbutt]
    primary: [Brawn]
    secondary: [Combat, Ferocity]
    rules: [Loyal, Slow-witted]
    aliases: [Jotunn, "'Jotunn' H-Grade Servitor Ogryn"]
  Iron Automata:
    category: special
    price: 220
    stats: [5, 4, 4, 5, 5, 3, 5, 2, 8, 4, 8, 9]
    slots: 1
    gear: [Assault cannon, Power claw]
    skills: [Fearsome, Nerves Of Steel]
    rules: [Man of Iron, Really Glitchy, Automated Repairs]
    save: 3
  Scrapcode-corrupted Ambot:
    category: special
    price: 220
    stats: [4, 3, 5, 5, 5, 3, 5, 3, 8, 6, 9, 10]
    slots: 1
    gear: [Tunnelling claw, Tunnelling claw, Light carapace armour]
    skills: [Berserker, Nerves Of Steel]
    primary: [Ferocity]
    secondary: [Brawn, Combat]
    rules: [Machine Madness, Valuable]
    outlaw: true
  Mutated Ogryn:
    category: special
    price: 210
    stats: [5, 3, 5, 5, 5, 3, 4, 3, 7, 6, 8, 9]
    slots: 1
    gear: [Open fist, Open fist]
    skills: [True Grit]
    primary: [Brawn]
    secondary: [Combat, Ferocity]
    rules: [Murderous Brute, Slow-witted]
    outlaw: true
  Sump Beast (profile 1):
    category: special
    price: 200
    stats: [5, 3, 5, 5, 5, 3, 4, 3, 7, 6, 8, 9]
    slots: {start: 1, shared: Sump Beast}
    gear: [Ferocious jaws]
    skills: [Unstoppable, Fearsome, True Grit]
    primary: [Cunning]
    secondary: [Ferocity]
    rules: [Underhive Monster]
    outlaw: true
  Sump Beast (profile 2):
    category: special
    price: 200
    stats: [5, 4, 5, 4, 5, 4, 4, 2, 8, 5, 6, 10]
    slots: {start: 1, shared: Sump Beast}
    gear: [Ferocious jaws]
    skills: [Unstoppable, Fearsome, True Grit]
    primary: [Cunning]
    secondary: [Ferocity]
    rules: [Underhive Monster]
    outlaw: true
  Sump Beast (profile 3):
    category: special
    price: 200
    stats: [4, 3, 4, 5, 4, 4, 4, 2, 9, 4, 5, 9]
    slots: {start: 1, shared: Sump Beast}
    gear: [Ferocious jaws]
    skills: [Unstoppable, Fearsome, True Grit]
    primary: [Cunning]
    secondary: [Ferocity]
    rules: [Underhive Monster]
    outlaw: true
  Warp Horror:
    category: special
    price: 210
    stats: [6, 3, 6, 6, 4, 3, 4, 3, 9, 6, 7, 9]
    slots: 1
    gear: [Horrific appendage, Horrific appendage]
    skills: [Nerves Of Steel]
    primary: [Ferocity]
    secondary: [Brawn, Combat]
    rules: [Terrifying, Warp Denizen]
    outlaw: true
  Awakened Ogryn:
    category: special
    price: 220
    stats: [5, 4, 5, 5, 5, 3, 4, 2, 7, 6, 8, 9]
    slots: 1
    gear: [Augmetic fist, Augmetic fist]
    skills: [Headbutt]
    primary: [Brawn]
    secondary: [Ferocity]
    rules: [Loyal, Slow-witted, Non-sanctioned Psyker]
    outlaw: true
    psyker: {disciplines: Awakened powers, price: 30}
  Outland Beastmaster:
    category: special
    price: 100
    stats: [6, 4, 4, 3, 3, 2, 3, 1, 7, 6, 7, 8]
    slots: 2
    gear: [Sawn-off shotgun, Shock stave, Mesh armour]
    rules: [One With the Beast, Beast Trainer]
  Wasteland Giant Rat:
    category: special
    price: 30
    stats: [5, 4, 5, 3, 3, 1, 3, 1, 8, 7, 8, 7]
    slots: 3
    gear: [Giant rat fangs]
    skills: [Dodge]
    rules: [Expendable, Never More Than a Metre From a Rat]
    owners: [Outland Beastmaster]
    pet: true
  Millisaur:
    category: special
    price: 60
    stats: [6, 4, 5, 3, 3, 2, 4, 2, 8, 7, 7, 8]
    slots: 3
    gear: [Fanged maw, Mesh armour]
    skills: [Infiltrate]
    rules: [Burrowing]
    owners: [Outland Beastmaster]
    pet: true
  Ripperjack:
    category: special
    price: 70
    stats: [7, 4, 6, 3, 3, 2, 3, 2, 8, 7, 8, 8]
    slots: 3
    gear: [Ripperjack teeth, Mesh armour]
    skills: [Infiltrate]
    rules: [Flight, Solitary Hunter, Enveloping Attack]
    owners: [Outland Beastmaster]
    pet: true
  Caryatid:
    category: special
    price: 0
    stats: [6, 5, none, 2, 2, 1, 2, 1, 7, 7, 8, 8]
    slots: 1
    rules: [Omen of Fortune, Precognition, Symbol of Renown, Abandonment, Flight]
    rarity: 15
    owners: [leader]
    pet: true
  Grapplehawk:
    category: special
    price: 90
    stats: [8, 4, none, 2, 3, 1, 3, 2, 9, 7, 9, 9]
    slots: 2
    gear: [Grapplehawk talons]
    rules: [Flight, Grapple, Swoop]
    rarity: 11
    owners: [leader, champion]
    pet: true
  Gyrinx Cat:
    category: special
    price: 120
    stats: [7, 4, 4, 2, 2, 1, 2, 1, 9, 6, 6, 7]
    slots: 1
    gear: [Gyrinx claws]
    rules: [Small Target, Charmed, Psyker]
    rarity: 14
    owners: [leader, champion]
    pet: true
  Hacked Cyber-mastiff:
    category: special
    price: 100
    stats: [5, 3, none, 3, 3, 1, 4, 1, 8, 6, 6, 8]
    slots: 1
    gear: [Canine jaws]
    rules: [Glitchy, Tenacious]
    rarity: 10
    owners: [leader, champion]
    pet: true
  Necromundan Giant Rat:
    category: special
    price: 50
    stats: [6, 4, none, 3, 3, 1, 3, 1, 10, 8, 10, 9]
    slots: 3
    gear: [Giant rat jaws]
    rules: [Small Target, Nimble, Rat Cunning]
    owners: [leader, champion]
    aliases: [Giant Rat]
    pet: true
  Sump Beast:
    like: Sump Beast (profile 1)
    profiles:
      - [5, 4, 5, 4, 5, 4, 4, 2, 8, 5, 6, 10]
      - [4, 3, 4, 5, 4, 4, 4, 2, 9, 4, 5, 9]
  Hive Scum:
    category: hired-gun
    price: 30
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 8, 8, 8]
    slots: 5
    rules: [You Get What You Pay For]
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
  Bounty Hunter:
    like: Bounty Hunter (profile 1)
    profiles:
      - [3, 3, 4, 3, 4, 2, 5, 1, 5, 7, 5, 5]
      - [4, 3, 4, 3, 4, 1, 4, 2, 7, 6, 7, 8]
