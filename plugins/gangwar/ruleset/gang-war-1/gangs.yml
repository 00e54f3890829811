gang_types:
  Cawdor:
    house: true
    aliases: [House Cawdor]
    challenge_table: Cawdor challenge
    fighter_types:
      Word-Keeper:
        category: leader
        price: 100
        stats: [5, 3, 4, 3, 3, 2, 4, 2, 4, 6, 5, 6]
        primary: [Brawn, Combat, Leadership]
        secondary: [Ferocity, Shooting, Piety]
        starting_skills: 1
      Firebrand:
        category: champion
        price: 90
        stats: [5, 4, 3, 3, 3, 2, 4, 2, 5, 6, 7, 6]
        primary: [Brawn, Combat]
        secondary: [Agility, Ferocity, Leadership, Piety]
        starting_skills: 1
      Cawdor Brethren:
        category: ganger
        price: 45
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]
        primary: [Combat, Ferocity]
        secondary: [Agility, Brawn]
      Cawdor Way-brethren:
        category: prospect
        price: 80
        stats: [6, 4, 5, 3, 3, 1, 3, 1, 8, 7, 8, 9]
        gear: [Ridge walker]
        primary: [Ferocity]
        secondary: [Agility, Combat]
      Bonepicker:
        category: juve
        price: 20
        stats: [6, 5, 5, 3, 3, 1, 3, 1, 8, 8, 8, 9]
        primary: [Combat, Ferocity]
        secondary: [Agility, Brawn]
        equipment: [Reclaimed autopistol, Stub gun, Axe, Cleaver, Fighting knife, Flail,
          Heavy club, Maul, Blasting charge, Frag grenade, Incendiary charge, Krak grenade,
          Dumdum rounds (stub gun), Flak armour, Gutterforged cloak, Bomb delivery rats,
          Filter plugs, Skinblade, Strip kit]
      Sheen Bird:
        category: special
        price: 90
        stats: [6, 4, 6, 3, 2, 1, 3, 2, 8, 7, 8, 9]
        pet: true
        slots: 2
        gear: [Talons and beak]
        primary: [Ferocity]
        secondary: [Agility]
      Redemptor Priest:
        category: leader
        price: 100
        stats: [5, 3, 4, 3, 3, 2, 4, 2, 4, 6, 5, 6]
        primary: [Combat, Leadership, Piety]
        secondary: [Brawn, Ferocity, Shooting]
        starting_skills: 1
      Redemptionist Deacon:
        category: champion
        price: 90
        stats: [5, 4, 3, 3, 3, 2, 4, 2, 6, 6, 5, 7]
        primary: [Brawn, Combat, Piety]
        secondary: [Agility, Ferocity, Leadership]
        starting_skills: 1
      Redemptionist Brethren:
        category: ganger
        price: 45
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 6, 6, 9]
        primary: [Combat, Ferocity]
        secondary: [Brawn, Piety]
      Zealot:
        category: juve
        price: 40
        stats: [6, 4, 5, 3, 3, 1, 3, 1, 8, 7, 8, 9]
        primary: [Combat, Ferocity]
        secondary: [Brawn, Piety]
        equipment: [Autopistol, Stub gun, Eviscerator, Fighting knife, Two-handed axe,
          Two-handed hammer, Blasting charge, Frag grenade, Incendiary charge, Krak grenade,
          Dumdum rounds (stub gun), Flak armour, Incombustible hauberk, Drop rig, Filter plugs,
          Hexagrammic fetish, Pyromantic mantle, Exterminator]
      Cherub-Servitor:
        category: special
        price: 55
        stats: [5, 5, 6, 2, 2, 1, 3, 1, 7, 5, 5, 9]
        pet: true
        slots: 3
        primary: [Cunning]
        secondary: [Agility]
      Stig-Shambler:
        category: special
        price: 280
        stats: [4, 4, 4, 5, 4, 4, 4, 2, 9, 8, 9, 8]
        slots: 1
        gear: [Twin-linked heavy stubber, Heavy club, Flak armour]
        primary: [Brawn, Shooting]
        secondary: [Combat, Cunning]
    prices:
      Autogun: 15
      Cawdor charger/autogun: 25
      Cawdor charger/blunderbuss: 45
      Cawdor charger/flamer: 145
      Polearm/autogun: 20
      Polearm/blunderbuss: 40
      Reclaimed autogun: 10
      Sawn-off shotgun: 15
      Shotgun: 30
      Autopistol: 10
      Hand crossbow: 10
      Hand flamer: 75
      Reclaimed autopistol: 5
      Stub gun: 5
      Combi-weapon (autogun/flamer): 110
      Fire pike: 140
      Flamer: 130
      Grenade launcher: 65
      Long rifle: 30
      Heavy crossbow: 125
      Heavy flamer: 195
      Heavy stubber: 130
      Axe: 10
      Chainaxe: 30
      Chain glaive: 60
      Chainsword: 25
      Cleaver: 20
      Eviscerator: 90
      Fighting knife: 15
      Flail: 20
      Frag lance: 35
      Greatsword: 40
      Heavy club: 15
      Krak lance: 50
      Maul: 10
      Polearm: 30
      Stun lance: 30
      Two-handed axe: 25
      Two-handed hammer: 35
      Blasting charge: 35
      Choke gas grenade: 50
      Frag grenade: 30
      Incendiary charge: 40
      Krak grenade: 45
      Smoke grenade: 15
      Dumdum rounds (stub gun): 5
      Emperor's Wrath rounds (blunderbuss): 35
      Executioner ammo (shotgun): 20
      Inferno ammo (shotgun): 15
      Photon flash grenades (grenade launcher): 15
      Retributor ammo (shotgun): 20
      Smoke grenades (grenade launcher): 15
      Solid ammo (sawn-off shotgun): 10
      Flak armour: 10
      Gutterforged cloak: 15
      Incombustible hauberk: 20
      Light carapace armour: 80
      Mesh armour: 15
      Refractor field: 50
      Scrap shield: 15
      Bomb delivery rats: 30
      Book of the Redemption: 50
      Cult icon: 40
      Drop rig: 10
      Filter plugs: 10
      Gun skull: 65
      Hexagrammic fetish: 35
      Medi skull: 80
      Photo-goggles: 35
      Pyromantic mantle: 45
      Respirator: 15
      Sensor skull: 60
      Skinblade: 10
      Strip kit: 15
      Exterminator: 15
      Infra-sight: 40
      Mono-sight: 35

  Cawdor Redemptionists:
    like: Cawdor
    aliases: [Redemptionists]
    challenges: false

  Delaque:
    house: true
    aliases: [House Delaque]
    challenge_table: Delaque challenge
    fighter_types:
      Master of Shadow:
        category: leader
        price: 100
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 6, 6, 5, 6]
        primary: [Agility, Cunning, Leadership]
        secondary: [Savant, Shooting, Obfuscation]
        starting_skills: 1
      Phantom:
        category: champion
        price: 85
        stats: [5, 3, 3, 3, 3, 2, 4, 2, 7, 6, 6, 6]
        primary: [Cunning, Savant, Obfuscation]
        secondary: [Agility, Leadership, Shooting]
        starting_skills: 1
      Nacht-Ghul:
        category: champion
        price: 110
        stats: [6, 2, 3, 4, 3, 2, 2, 2, 7, 6, 6, 7]
        slots: 1
        primary: [Agility, Cunning]
        secondary: [Leadership, Shooting, Obfuscation]
        starting_skills: 1
      Ghost:
        category: ganger
        price: 40
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 6, 7, 7]
        primary: [Cunning, Savant]
        secondary: [Agility, Combat]
      Psy-Gheist:
        category: prospect
        price: 60
        stats: [6, 4, 5, 3, 3, 1, 3, 1, 9, 7, 8, 8]
        primary: [Cunning]
        secondary: [Agility, Savant]
      Shadow:
        category: juve
        price: 25
        stats: [6, 5, 5, 3, 3, 1, 3, 1, 9, 7, 8, 8]
        primary: [Cunning, Savant]
        secondary: [Agility, Combat]
        equipment: [Throwing knives, Autopistol, Flechette pistol, Hand flamer, Laspistol,
          Stub gun, Web pistol, Shock stave, Stiletto knife, Web gauntlet, Scare gas grenade,
          Smoke grenade, Stun grenade, Flak armour, Mesh armour, Filter plugs, Photo-goggles,
          Respirator, Skinblade, Gunshroud, Infra-sight]
      Piscean Spektor:
        category: special
        price: 205
        stats: [5, 3, 5, 4, 4, 3, 3, 4, 7, 6, 6, 8]
        slots: 2
        gear: [Light carapace armour]
        skills: [Fearsome]
        primary: [Ferocity]
        secondary: [Brawn, Combat]
      Cephalopod Spekter:
        category: special
        price: 100
        stats: [5, 4, 5, 3, 3, 1, 3, 1, 7, 5, 8, 4]
        pet: true
        slots: 3
        gear: [Shock tendrils]
        primary: [Cunning]
        secondary: [Agility]
      Psychoteric Wyrm:
        category: special
        price: 70
        stats: [6, 4, 6, 3, 3, 1, 4, 1, 8, 5, 6, 8]
        pet: true
        slots: 2
        gear: [Ferocious jaws]
        primary: [Cunning]
        secondary: [Agility]
    prices:
      Autogun: 15
      Lasgun: 15
      Shotgun: 30
      Throwing knives: 10
      Autopistol: 5
      Flechette pistol: 30
      Grav pistol: 90
      Hand flamer: 75
      Laspistol: 10
      Plasma pistol: 50
      Stub gun: 5
      Web pistol: 80
      Flamer: 140
      Grav gun: 120
      Long rifle: 30
      Meltagun: 135
      Plasma gun: 100
      Web gun: 115
      Heavy flamer: 195
      Digi laser: 25
      Serpent's fangs: 90
      Shivver sword: 70
      Shock stave: 25
      Stiletto knife: 20
      Web gauntlet: 35
      Choke gas grenade: 50
      Photon flash grenade: 15
      Scare gas grenade: 40
      Smoke grenade: 15
      Stun grenade: 10
      Dumdum rounds (stub gun): 5
      Executioner ammo (shotgun): 20
      Armoured undersuit: 25
      Flak armour: 10
      Light carapace armour: 80
      Mesh armour: 15
      Bio-scanner: 30
      Cameleoline cloak: 35
      Filter plugs: 10
      Grapnel launcher: 25
      Photo-goggles: 20
      Psychomancer's harness: 110
      Respirator: 15
      Skinblade: 10
      Web solvent: 20
      Gunshroud: 10
      Infra-sight: 35
      Mono-sight: 35
      Suspensor: 60

  Escher:
    house: true
    aliases: [House Escher]
    challenge_table: Escher challenge
    fighter_types:
      Gang Queen:
        category: leader
        price: 125
        stats: [5, 3, 3, 3, 3, 2, 2, 3, 5, 5, 6, 7]
        primary: [Agility, Combat, Leadership]
        secondary: [Cunning, Ferocity, Finesse]
        starting_skills: 1
      Gang Matriarch:
        category: champion
        price: 100
        stats: [5, 3, 3, 3, 3, 2, 2, 2, 6, 6, 6, 6]
        primary: [Agility, Combat]
        secondary: [Cunning, Ferocity, Leadership, Finesse]
        starting_skills: 1
      Death-Maiden:
        category: champion
        price: 115
        stats: [6, 2, 3, 3, 4, 2, 2, 3, 8, 4, 7, 7]
        slots: 1
        primary: [Agility, Finesse]
        secondary: [Combat, Ferocity]
        starting_skills: 1
      Sister:
        category: ganger
        price: 50
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 7, 7, 7, 7]
        primary: [Agility, Combat]
        secondary: [Cunning, Ferocity]
      Wyld Runner:
        category: prospect
        price: 45
        stats: [6, 4, 4, 2, 3, 1, 3, 1, 9, 7, 9, 9]
        primary: [Agility]
        secondary: [Combat, Cunning]
      Little Sister:
        category: juve
        price: 20
        stats: [5, 4, 5, 3, 3, 1, 3, 1, 8, 8, 8, 8]
        primary: [Agility, Combat]
        secondary: [Cunning, Ferocity]
        equipment: [Throwing knives, Autopistol, Laspistol, Needle pistol, Stub gun,
          Fighting knife, Stiletto knife, Choke gas grenade, Frag grenade, Krak grenade,
          Photon flash grenade, Scare gas grenade, Smoke grenade, Stun grenade,
          Dumdum rounds (stub gun), Flak armour, Chem-synth, Drop rig, Filter plugs, Photo-goggles,
          Respirator, Skinblade]
      Khimerix:
        category: special
        price: 220
        stats: [6, 4, 4, 4, 5, 3, 3, 3, 8, 7, 7, 8]
        slots: 1
        gear: [Chemical cloud breath, Sharp talons]
        skills: [Crushing Blow]
        primary: [Ferocity]
        secondary: [Agility, Combat]
      Phyrr Cat:
        category: special
        price: 120
        stats: [7, 3, none, 3, 3, 1, 2, 2, 7, 8, 7, 8]
        pet: true
        slots: 2
        gear: [Sharp talons]
        primary: [Agility]
        secondary: [Cunning]
      Phelynx:
        category: special
        price: 50
        stats: [6, 4, none, 3, 3, 1, 3, 2, 10, 7, 9, 11]
        pet: true
        slots: 3
        primary: [Combat]
        secondary: [Ferocity]
    prices:
      Autogun: 15
      Boltgun: 55
      Lasgun: 5
      Sawn-off shotgun: 15
      Shotgun: 30
      Throwing knives: 5
      Wyld bow: 10
      Autopistol: 10
      Combi-pistol (bolt pistol/needle pistol): 60
      Hand flamer: 75
      Laspistol: 10
      Needle pistol: 25
      Plasma pistol: 50
      Stub gun: 5
      Combi-weapon (bolter/flamer): 180
      Combi-weapon (bolter/melta): 170
      Combi-weapon (bolter/needler): 80
      Combi-weapon (bolter/plasma): 115
      Flamer: 140
      Grenade launcher: 55
      Meltagun: 135
      Needle rifle: 35
      "'Nightshade' chem-thrower": 135
      Plasma gun: 100
      Heavy stubber: 130
      Plasma cannon: 130
      Chainaxe: 30
      Chainsword: 25
      Fighting knife: 15
      Power hammer: 45
      Power knife: 25
      Power sword: 45
      Servo-claw: 35
      Shock whip: 25
      Stiletto knife: 20
      Stiletto sword: 30
      Venom claw: 30
      Whip: 15
      Choke gas grenade: 45
      Frag grenade: 30
      Krak grenade: 45
      Photon flash grenade: 15
      Scare gas grenade: 40
      Smoke grenade: 15
      Stun grenade: 25
      Acid arrows (wyld bow): 20
      Acid rounds (shotgun): 15
      Dumdum rounds (stub gun): 5
      Explosive arrows (wyld bow): 20
      Poison arrows (wyld bow): 25
      Smoke grenades (grenade launcher): 15
      Armoured undersuit: 25
      Flak armour: 10
      Light carapace armour: 80
      Mesh armour: 15
      Chem-synth: 15
      Drop rig: 10
      Escher Cutter: 85
      Filter plugs: 10
      Photo-goggles: 35
      Respirator: 15
      Skinblade: 10
      Gunshroud: 20
      Las-projector: 35
      Suspensor: 60

  Goliath:
    house: true
    aliases: [House Goliath]
    challenge_table: brawlers' challenge
    challenge_stats: [S, T]
    fighter_types:
      Forge Tyrant:
        category: leader
        price: 135
        stats: [4, 3, 3, 4, 4, 2, 3, 3, 5, 4, 8, 7]
        primary: [Brawn, Ferocity, Leadership]
        secondary: [Combat, Shooting, Muscle]
        starting_skills: 1
      Forge Boss:
        category: champion
        price: 100
        stats: [4, 3, 4, 4, 4, 2, 4, 2, 6, 5, 8, 8]
        primary: [Brawn, Ferocity]
        secondary: [Combat, Leadership, Shooting, Muscle]
        starting_skills: 1
      Stimmer:
        category: champion
        price: 125
        stats: [4, 2, 4, 4, 4, 2, 4, 3, 8, 4, 7, 8]
        slots: 1
        primary: [Ferocity, Muscle]
        secondary: [Brawn, Combat]
        starting_skills: 1
      Forge-Born:
        category: prospect
        price: 35
        stats: [5, 4, 5, 3, 4, 1, 4, 1, 9, 7, 9, 9]
        primary: [Combat]
        secondary: [Agility, Shooting]
      Bruiser:
        category: ganger
        price: 55
        stats: [4, 4, 4, 4, 4, 1, 4, 1, 8, 5, 9, 8]
        primary: [Brawn, Ferocity]
        secondary: [Combat, Shooting]
      Bully:
        category: juve
        price: 35
        stats: [4, 4, 5, 4, 4, 1, 4, 1, 9, 7, 9, 9]
        primary: [Brawn, Ferocity]
        secondary: [Combat, Shooting]
        equipment: [Stub gun, Axe, Brute cleaver, Fighting knife, Maul, Spud-jacker, Frag grenade,
          Incendiary charge, Krak grenade, Smoke grenade, Dumdum rounds (stub gun),
          Armoured undersuit, Furnace plates, Drop rig, Filter plugs, Stimm-slug stash]
      "'Zerker":
        category: special
        price: 210
        stats: [4, 3, 6, 6, 5, 3, 5, 3, 7, 6, 8, 10]
        slots: 1
        gear: [Open fist, Open fist]
        skills: [Impetuous]
        primary: [Brawn, Muscle]
        secondary: [Combat, Ferocity]
      Sumpkroc:
        category: special
        price: 130
        stats: [4, 3, none, 4, 4, 2, 6, 2, 8, none, 7, 11]
        pet: true
        slots: 1
        gear: [Ferocious jaws, Scaly hide]
        primary: [Brawn]
        secondary: [Ferocity]
    prices:
      Boltgun: 55
      Combat shotgun: 60
      Shotgun: 30
      Stub cannon: 20
      Bolt pistol: 45
      Combi-pistol (bolt pistol/hand flamer): 110
      Combi-pistol (bolt pistol/plasma pistol): 80
      Combi-pistol (stub gun/plasma pistol): 40
      Hand flamer: 75
      Stub gun: 5
      Combi-weapon (bolter/flamer): 175
      Combi-weapon (bolter/grenade launcher): 80
      Combi-weapon (bolter/melta): 165
      Combi-weapon (bolter/plasma): 115
      Flamer: 140
      Grenade launcher: 55
      Meltagun: 135
      Storm-welder: 75
      Heavy bolter: 160
      Heavy flamer: 195
      Heavy stubber: 130
      "'Krumper' rivet cannon": 70
      Missile launcher: 165
      Multi-melta: 180
      Twin-linked assault grenade launcher: 65
      Axe: 10
      Brute cleaver: 20
      Chainaxe: 25
      Chainsword: 25
      Fighting knife: 10
      Heavy rock saw: 120
      Maul: 10
      Paired 'Pulveriser' serrated axes: 50
      Paired spud-jackers: 25
      Power axe: 35
      Power hammer: 45
      "'Pulveriser' serrated axe": 30
      "'Renderizer' serrated axe": 40
      Servo-claw: 35
      Spud-jacker: 15
      Two-handed axe: 25
      Two-handed hammer: 35
      Blasting charge: 35
      Frag grenade: 30
      Incendiary charge: 40
      Krak grenade: 45
      Melta bomb: 60
      Smoke grenade: 15
      Stun grenade: {Forge Boss: 15, Forge Tyrant: 25, Stimmer: 25}
      Dumdum rounds (stub gun): 5
      Executioner ammo (shotgun): 20
      Inferno ammo (shotgun): 15
      Krak grenades (assault grenade launcher): 30
      Smoke grenades (assault grenade launcher): 20
      Smoke grenades (grenade launcher): 15
      Stun rounds (grenade launcher): 15
      Armoured undersuit: 25
      Furnace plates: 5
      Heavy carapace armour: 100
      Light carapace armour: 80
      Bio-booster: 35
      Drop rig: 10
      Filter plugs: 10
      Photo-goggles: 35
      Respirator: 15
      Skinblade: 10
      Stimm-slug stash: 25
      Gunshroud: 20
      Suspensor: 60
      Telescopic sight: 25

  Orlock:
    house: true
    aliases: [House Orlock]
    fighter_types:
      Road Captain:
        category: leader
        price: 105
        stats: [5, 3, 3, 3, 3, 3, 4, 2, 4, 5, 5, 5]
        primary: [Ferocity, Leadership, Savant]
        secondary: [Brawn, Shooting, Bravado]
        starting_skills: 1
      Road Sergeant:
        category: champion
        price: 80
        stats: [5, 4, 3, 3, 3, 2, 4, 2, 5, 6, 6, 6]
        primary: [Ferocity, Bravado]
        secondary: [Brawn, Leadership, Savant]
        starting_skills: 1
      Arms Master:
        category: champion
        price: 95
        stats: [5, 3, 3, 3, 3, 2, 4, 2, 5, 6, 6, 6]
        slots: 1
        primary: [Ferocity, Bravado]
        secondary: [Brawn, Leadership, Savant]
        starting_skills: 1
      Gunner:
        category: ganger
        price: 45
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 7, 7, 7]
        primary: [Brawn, Ferocity]
        secondary: [Combat, Shooting]
      Wrecker:
        category: prospect
        price: 55
        stats: [6, 5, 4, 3, 3, 1, 3, 1, 9, 8, 8, 8]
        gear: [Jump booster]
        primary: [Shooting]
        secondary: [Combat, Savant]
      Greenhorn:
        category: juve
        price: 35
        stats: [6, 5, 5, 3, 3, 1, 3, 1, 7, 8, 8, 8]
        primary: [Brawn, Ferocity]
        secondary: [Combat, Shooting]
        equipment: [Sawn-off shotgun, Autopistol, Stub gun, Chainsword, Flail, Maul,
          Two-handed hammer, Blasting charge, Demo charge, Frag grenade, Krak grenade,
          Dumdum rounds (stub gun), Solid ammo (sawn-off shotgun), Flak armour, Hazard suit,
          Mesh armour, Drop rig, Filter plugs, Photo-goggles, Respirator, Telescopic sight]
      Servitor:
        category: special
        price: 230
        stats: [4, 5, 4, 5, 5, 3, 5, 2, 7, 5, 9, 8]
        slots: 1
        gear: [Harpoon launcher, Servitor combat weapon, Light carapace armour]
        primary: [Shooting]
        secondary: [Brawn, Combat]
      Cyber-Mastiff:
        category: special
        price: 100
        stats: [5, 3, none, 3, 3, 1, 4, 1, 7, 6, 8, 8]
        pet: true
        slots: 3
        gear: [Savage bite]
        primary: [Combat]
        secondary: [Ferocity]
    prices:
      Autogun: 15
      Boltgun: 55
      Combat shotgun: {Road Captain: 55, Road Sergeant: 55, Gunner: 55, Arms Master: 60}
      Sawn-off shotgun: 15
      Shotgun: {Arms Master: 25, Road Captain: 30, Road Sergeant: 30, Gunner: 30}
      Autopistol: 10
      Bolt pistol: 45
      Hand flamer: 75
      Plasma pistol: 50
      Stub gun: 5
      Combi-weapon (bolter/grenade launcher): 80
      Combi-weapon (bolter/melta): 165
      Flamer: 140
      Grenade launcher: 65
      Meltagun: 135
      Plasma gun: 100
      Harpoon launcher: 110
      Heavy bolter: 160
      Heavy flamer: 195
      Heavy stubber: 130
      Mining laser: 125
      Seismic cannon: 140
      Arc hammer: 70
      Chainsword: 25
      Fighting knife: 10
      Flail: 20
      Las cutter: 85
      Maul: 10
      Power knife: 25
      Power maul: 30
      Power pick: 40
      Servo-claw: 30
      Two-handed hammer: 35
      Blasting charge: 30
      Demo charge: 45
      Frag grenade: 30
      Krak grenade: 45
      Melta bomb: 60
      Photon flash grenade: 15
      Scare gas grenade: 45
      Smoke grenade: 15
      Dumdum rounds (stub gun): 5
      Executioner ammo (shotgun): 20
      Inferno ammo (shotgun): 15
      Solid ammo (sawn-off shotgun): 10
      Armoured undersuit: 25
      Conversion field: 60
      Flak armour: 10
      Hazard suit: 10
      Heavy carapace armour: 100
      Light carapace armour: 80
      Mesh armour: 15
      Bio-booster: 35
      Drop rig: 10
      Filter plugs: 10
      Full servo harness: 160
      Partial servo harness: 130
      Photo-goggles: 35
      Respirator: 15
      Suspensor: 60
      Telescopic sight: 25

  Van Saar:
    house: true
    aliases: [House Van Saar]
    challenge_table: Van Saar challenge
    fighter_types:
      Prime:
        category: leader
        price: 130
        stats: [4, 4, 2, 3, 3, 2, 5, 2, 4, 5, 5, 4]
        gear: [Armoured bodyglove]
        primary: [Leadership, Savant, Shooting]
        secondary: [Agility, Cunning, Tech]
        starting_skills: 1
      Augmek:
        category: champion
        price: 110
        stats: [4, 4, 2, 3, 3, 2, 4, 1, 5, 6, 6, 5]
        gear: [Armoured bodyglove]
        primary: [Savant, Shooting]
        secondary: [Combat, Cunning, Leadership, Tech]
        starting_skills: 1
      Archeotek:
        category: champion
        price: 125
        stats: [4, 4, 2, 3, 3, 2, 5, 2, 4, 6, 6, 5]
        slots: 1
        gear: [Armoured bodyglove]
        primary: [Savant, Tech]
        secondary: [Cunning, Shooting]
        starting_skills: 1
      Neotek:
        category: prospect
        price: 70
        stats: [5, 5, 4, 3, 3, 1, 4, 1, 9, 8, 9, 7]
        gear: [Armoured bodyglove, Grav-cutter]
        primary: [Agility]
        secondary: [Savant, Shooting]
      Tek:
        category: ganger
        price: 65
        stats: [4, 4, 3, 3, 3, 1, 5, 1, 6, 7, 7, 6]
        gear: [Armoured bodyglove]
        primary: [Savant, Shooting]
        secondary: [Combat, Cunning]
      Subtek:
        category: juve
        price: 35
        stats: [5, 5, 4, 3, 3, 1, 4, 1, 9, 8, 9, 7]
        gear: [Armoured bodyglove]
        primary: [Savant, Shooting]
        secondary: [Combat, Cunning]
        equipment: [Lasgun, Laspistol, Las sub-carbine, Power knife, Servo-claw, Shock baton,
          Shock stave, Frag grenade, Krak grenade, Rad grenade, Smoke grenade, Flak armour,
          Mesh armour, Bio-booster, Drop rig, Filter plugs, Medicae kit, Photo-goggles, Respirator]
      "'Arachni-Rig' Servo-Suit":
        category: special
        price: 240
        stats: [5, 4, 4, 5, 4, 3, 4, 4, 5, 5, 8, 6]
        slots: 1
        gear: [Twin-linked heavy las carbine, Servo-arm, Servo-arm, Servo-arm, Servo-arm,
          Light carapace armour]
        skills: [Fast Shot]
        primary: [Shooting]
        secondary: [Brawn, Ferocity]
      Cyberachnid:
        category: special
        price: 75
        stats: [6, 4, 5, 2, 2, 1, 2, 1, 7, 8, 8, 8]
        pet: true
        slots: 3
        gear: [Venomous bite, Web projector]
        skills: [Clamber, Fearsome]
        primary: [Cunning]
        secondary: [Agility]
    prices:
      Las carbine: 20
      Lasgun: 10
      Suppression laser: 40
      Hand flamer: 75
      Laspistol: 5
      Las sub-carbine: 15
      Plasma pistol: 50
      Combi-weapon (laspistol/melta): 130
      Combi-weapon (laspistol/plasma): 95
      Flamer: 140
      Grav gun: 120
      Meltagun: 135
      Plasma gun: 100
      Rad beamer: 70
      Rad gun: 100
      Lascannon: 155
      Multi-melta: 180
      Plasma cannon: 130
      Rad cannon: 130
      Digi laser: 25
      Hystrar energy shield: 50
      Power knife: 25
      Servo-claw: 30
      Shock baton: 30
      Shock stave: 25
      Spider-rig: 80
      Frag grenade: 30
      Krak grenade: 45
      Photon flash grenade: 15
      Plasma grenade: 65
      Rad grenade: 25
      Smoke grenade: 15
      Stun grenade: 25
      Conversion field: 60
      Displacer field: 70
      Flak armour: 10
      Light carapace armour: 80
      Mesh armour: 15
      Refractor field: 50
      Ash waste grav-cutter: 65
      Bio-booster: 35
      Drop rig: 10
      Filter plugs: 10
      Grav-chute: 40
      Medicae kit: 30
      Partial servo harness: 130
      Photo-goggles: 35
      Respirator: 15
      Focusing crystal: 20
      Hotshot las pack: 20
      Infra-sight: 25
      Las-projector: 35
      Mono-sight: 35
      Suspensor: 60
      Telescopic sight: 25

  Chaos Helots:
    aliases: [Helot Chaos Cult, Chaos Cult, Chaos Cultists, Helots]
    starting_territories: [Unhallowed Ground]
    min_territories: 1
    challenge_reroll: true
    fighter_types:
      Demagogue:
        category: leader
        price: 100
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 6, 5, 6, 7]
        primary: [Cunning, Ferocity, Leadership]
        secondary: [Combat, Savant]
        starting_skills: 1
      Witch:
        category: champion
        price: 70
        stats: [5, 5, 5, 3, 3, 2, 4, 1, 8, 7, 6, 6]
        can_lead: false
        slots: 1
        primary: [Savant]
        secondary: [Combat, Cunning, Ferocity]
        starting_skills: 1
      Disciple:
        category: champion
        price: 60
        stats: [5, 4, 3, 3, 3, 2, 4, 1, 7, 6, 8, 8]
        primary: [Cunning, Ferocity]
        secondary: [Combat, Leadership, Savant]
        starting_skills: 1
      Cultist:
        category: ganger
        price: 35
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 9, 7, 7, 8]
        primary: [Cunning, Ferocity]
        secondary: [Combat, Savant]
      Chaos Familiar:
        category: special
        price: 25
        stats: [5, 4, none, 2, 2, 1, 2, 1, 7, 7, 6, 7]
        pet: true
        slots: 2
        skills: [Clamber]
        primary: [Cunning]
        secondary: [Combat]
    prices:
      Autogun: 15
      Lasgun: 15
      Reclaimed autogun: 10
      Shotgun: 30
      Autopistol: 10
      Hand flamer: 70
      Laspistol: 10
      Reclaimed autopistol: 5
      Stub gun: 5
      Flamer: 130
      Grenade launcher: 55
      Long rifle: 30
      Heavy flamer: 195
      Heavy stubber: 130
      Axe: 10
      Chain glaive: 60
      Chainsword: 25
      Fighting knife: 15
      Flail: 20
      Maul: 10
      Sword: 20
      Two-handed axe: 25
      Two-handed hammer: 35
      Blasting charge: 35
      Demo charge: 65
      Frag grenade: 30
      Incendiary charge: 40
      Krak grenade: 45
      Dumdum rounds (stub gun): 5
      Flak armour: 10
      Hazard suit: 10
      Mesh armour: 15
      Cult icon: 40
      Filter plugs: 10
      Photo-goggles: 35
      Respirator: 15
      Infra-sight: 40
      Mono-sight: 35

  Corpse Grinder Cult:
    aliases: [Corpse Grinder Cults, Corpse Grinders]
    starting_territories: [Unhallowed Ground]
    min_territories: 1
    challenge_table: brawlers' challenge
    fighter_types:
      Butcher:
        category: leader
        price: 130
        stats: [5, 2, 4, 4, 4, 2, 4, 2, 5, 5, 5, 7]
        gear: [Butcher's mask, Plate mail armour]
        primary: [Brawn, Combat, Leadership]
        secondary: [Ferocity, Savagery, Savant]
        starting_skills: 1
      Cutter:
        category: champion
        price: 90
        stats: [5, 3, 5, 4, 3, 2, 4, 2, 6, 6, 7, 8]
        gear: [Cutter's mask, Plate mail armour]
        primary: [Brawn, Combat, Savagery]
        secondary: [Cunning, Ferocity, Leadership]
        starting_skills: 1
      Skinner:
        category: ganger
        price: 40
        stats: [5, 3, 5, 3, 3, 1, 4, 1, 7, 7, 8, 9]
        gear: [Skinner's mask, Plate mail armour]
        skills: [Berserker]
        primary: [Combat, Savagery]
        secondary: [Brawn, Ferocity]
      Initiate:
        category: juve
        price: 25
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 7, 9, 9]
        slots: 3
        gear: [Initiate's mask, Flak armour]
        skills: [Infiltrate]
        primary: [Combat, Savagery]
        secondary: [Brawn, Ferocity]
        equipment: [Autopistol, Hand flamer, Stub gun, Flamer, Harpoon launcher, Heavy flamer,
          Boning sword, Butcher's chain cleaver, Chain glaive, Cleaver, Fighting knife,
          Flensing knife, Heavy chain cleaver, Heavy rock cutter, Paired butcher's chain cleavers,
          Paired heavy chain cleavers, Rotary flensing saw, Two-handed axe, Frag grenade,
          Incendiary charge, Krak grenade, Smoke grenade, Dumdum rounds (stub gun),
          Fragmentation rounds (autopistol), Manstopper rounds (autopistol), Armoured undersuit,
          Hazard suit, Mesh armour, Plate mail armour, Bio-booster, Corpse Grinder cult icon,
          Cult icon, Frag trap, Gas trap, Melta trap, Photo-goggles, Photo-lumen, Respirator,
          Skinblade, Stimm-slug stash]
    prices:
      Autopistol: 10
      Hand flamer: 75
      Stub gun: 5
      Flamer: 140
      Harpoon launcher: 110
      Heavy flamer: 195
      Boning sword: 20
      Butcher's chain cleaver: 45
      Chain glaive: 60
      Cleaver: 25
      Fighting knife: 15
      Flensing knife: 15
      Heavy chain cleaver: 70
      Heavy rock cutter: 135
      Paired butcher's chain cleavers: 80
      Paired heavy chain cleavers: 130
      Rotary flensing saw: 55
      Two-handed axe: 25
      Frag grenade: 30
      Incendiary charge: 40
      Krak grenade: 45
      Smoke grenade: 15
      Dumdum rounds (stub gun): 5
      Fragmentation rounds (autopistol): 10
      Manstopper rounds (autopistol): 10
      Armoured undersuit: 25
      Hazard suit: 10
      Mesh armour: 15
      Plate mail armour: 15
      Bio-booster: 35
      Corpse Grinder cult icon: 40
      Cult icon: 40
      Frag trap: 20
      Gas trap: 40
      Melta trap: 50
      Photo-goggles: 35
      Photo-lumen: 35
      Respirator: 15
      Skinblade: 10
      Stimm-slug stash: 30

  Genestealer Cult:
    aliases: [Genestealer Cults, Genestealer Cultists]
    starting_territories: [Brethren Creche]
    min_territories: 1
    challenges: false
    fighter_types:
      Cult Adept:
        category: leader
        price: 120
        stats: [4, 4, 4, 3, 3, 2, 3, 2, 3, 5, 5, 4]
        primary: [Cunning, Leadership]
        secondary: [Agility, Savant]
        starting_skills: 1
      Cult Alpha:
        category: leader
        price: 145
        stats: [5, 3, 3, 4, 3, 2, 3, 2, 3, 5, 5, 4]
        gear: [Hazard suit]
        primary: [Combat, Leadership, Shooting]
        secondary: [Cunning, Ferocity]
        starting_skills: 1
      Hybrid Acolyte:
        category: champion
        price: 85
        stats: [4, 3, 3, 3, 3, 1, 3, 1, 4, 5, 7, 6]
        gear: [Hazard suit]
        primary: [Cunning, Ferocity]
        secondary: [Agility, Combat, Leadership]
        starting_skills: 1
      Aberrant:
        category: ganger
        price: 95
        stats: [5, 3, 6, 5, 4, 2, 5, 2, 9, 4, 6, 10]
        skills: [Unstoppable]
        primary: [Brawn, Ferocity]
        secondary: [Combat, Cunning]
      Neophyte Hybrid:
        category: ganger
        price: 45
        stats: [4, 4, 4, 3, 3, 1, 4, 1, 7, 5, 6, 8]
        gear: [Hazard suit]
        primary: [Cunning, Ferocity]
        secondary: [Agility, Combat]
      Psychic Familiar:
        category: special
        price: 25
        stats: [5, 4, none, 2, 2, 1, 2, 1, 7, 7, 6, 7]
        pet: true
        slots: 3
        skills: [Catfall, Clamber]
        primary: [Cunning]
        secondary: [Agility]
    prices:
      Autogun: 15
      Lasgun: 15
      Shotgun: 30
      Autopistol: 10
      Hand flamer: 50
      Laspistol: 10
      Needle pistol: 40
      Flamer: 140
      Grenade launcher: 55
      Long las: 20
      Web gun: 125
      Heavy stubber: 145
      Mining laser: 125
      Seismic cannon: 140
      Chainsword: 25
      Fighting knife: 15
      Heavy rock cutter: 135
      Heavy rock drill: 90
      Heavy rock saw: 120
      Power hammer: 45
      Power maul: 30
      Power pick: 40
      Power sword: 45
      Shock stave: 25
      Shock whip: 25
      Two-handed hammer: 35
      Blasting charge: 35
      Demo charge: 65
      Frag grenade: 30
      Incendiary charge: 40
      Flak armour: 10
      Hazard suit: 10
      Mesh armour: 15
      Bio-booster: 35
      Cult icon: 40
      Filter plugs: 10
      Photo-goggles: 35
      Respirator: 15

  Palanite Enforcers:
    aliases: [Enforcers]
    starting_territories: [Squad HQ]
    min_territories: 1
    fighter_types:
      Captain:
        category: leader
        price: 140
        stats: [5, 3, 4, 3, 3, 2, 4, 2, 4, 6, 5, 6]
        gear: [Stub gun, Flak armour, Magnacles, Armoured undersuit]
        primary: [Brawn, Shooting, Palanite Drill]
        secondary: [Ferocity, Leadership]
        starting_skills: 1
      Sergeant:
        category: champion
        price: 100
        stats: [5, 4, 4, 3, 3, 2, 4, 1, 5, 6, 6, 7]
        gear: [Stub gun, Flak armour, Magnacles, Armoured undersuit]
        primary: [Cunning, Shooting, Palanite Drill]
        secondary: [Brawn, Ferocity, Leadership]
        starting_skills: 1
      Patrolman:
        category: ganger
        price: 70
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]
        aliases: [Palanite Patrolman]
        gear: [Stub gun, Flak armour, Magnacles, Armoured undersuit]
        primary: [Shooting, Palanite Drill]
        secondary: [Brawn, Ferocity]
        equipment: [Combat shotgun, Enforcer boltgun, Autopistol, Stub gun, Concussion carbine,
          Sniper rifle, Subjugation grenade launcher, Heavy concussion ram, SLHG assault ram,
          Shock baton, Shock stave, Vigilance assault shield, Choke gas grenade, Frag grenade,
          Photon flash grenade, Smoke grenade, Stun grenade, Choke gas grenades (grenade launcher),
          Dumdum rounds (stub gun), Fragmentation rounds (autopistol), Krak grenades (assault ram),
          Krak grenades (grenade launcher), Manstopper rounds (autopistol),
          Penetrator rounds (Enforcer boltgun), Photon flash grenades (assault ram),
          Photon flash grenades (grenade launcher), Scare gas grenades (assault ram),
          Scare gas grenades (grenade launcher), Smoke grenades (assault ram),
          Smoke grenades (grenade launcher), Hardened flak armour, Hardened layered flak armour,
          Bio-booster, Bio-scanner, Photo-lumen, Respirator, Stimm-slug stash, Infra-sight]
      Rookie:
        category: juve
        price: 0
        stats: [5, 5, 5, 3, 3, 1, 4, 1, 8, 8, 8, 8]
        aliases: [Recruit, Palanite Recruit]
        for_hire: false
        gear: [Stub gun, Flak armour, Magnacles, Armoured undersuit]
        primary: [Shooting, Palanite Drill]
        secondary: [Brawn, Ferocity]
        equipment: [Combat shotgun, Enforcer boltgun, Autopistol, Stub gun, Shock baton,
          Shock stave, Choke gas grenade, Frag grenade, Photon flash grenade, Smoke grenade,
          Stun grenade, Dumdum rounds (stub gun), Fragmentation rounds (autopistol),
          Manstopper rounds (autopistol), Penetrator rounds (Enforcer boltgun),
          Hardened flak armour, Bio-booster, Bio-scanner, Photo-lumen, Respirator,
          Stimm-slug stash, Infra-sight]
      Hardcase Cyber-Mastiff:
        category: special
        price: 130
        stats: [5, 3, none, 3, 4, 1, 4, 2, 8, 6, 7, 8]
        pet: true
        slots: 2
        gear: [Shock bite, Light carapace armour, Respirator]
        primary: [Combat]
        secondary: [Ferocity]
      Enforcer 'Sanctioner' Pattern Automata:
        category: special
        price: 205
        stats: [5, 4, 4, 4, 5, 3, 5, 2, 8, 7, 6, 9]
        slots: 2
        gear: [Pacifier assault claw, Heavy shock baton, Grenade launcher array,
          Light carapace armour]
        skills: [Got Your Six]
        primary: [Ferocity]
        secondary: [Combat]
    prices:
      Combat shotgun: 60
      Enforcer boltgun: 50
      Autopistol: 10
      Stub gun: 5
      Concussion carbine: 30
      Sniper rifle: 35
      Subjugation grenade launcher: 50
      Heavy concussion ram: 70
      SLHG assault ram: 90
      Shock baton: 30
      Shock stave: 25
      Vigilance assault shield: 40
      Choke gas grenade: 50
      Frag grenade: 30
      Photon flash grenade: 15
      Smoke grenade: 15
      Stun grenade: 15
      Choke gas grenades (grenade launcher): 30
      Dumdum rounds (stub gun): 5
      Fragmentation rounds (autopistol): 10
      Krak grenades (assault ram): 35
      Krak grenades (grenade launcher): 35
      Manstopper rounds (autopistol): 10
      Penetrator rounds (Enforcer boltgun): 20
      Photon flash grenades (assault ram): 15
      Photon flash grenades (grenade launcher): 15
      Scare gas grenades (assault ram): 40
      Scare gas grenades (grenade launcher): 40
      Smoke grenades (assault ram): 15
      Smoke grenades (grenade launcher): 15
      Hardened flak armour: 20
      Hardened layered flak armour: 30
      Bio-booster: 35
      Bio-scanner: 20
      Photo-lumen: 15
      Respirator: 15
      Stimm-slug stash: 30
      Infra-sight: 40

  Adeptus Arbites:
    aliases: [Arbites, Adeptus Arbites Patrol Squad]
    starting_territories: [Precinct-Fortress]
    min_territories: 1
    max_territories: 1

  Slave Ogryns:
    aliases: [Slave Ogryn]
    challenge_table: brawlers' challenge
    fighter_types:
      Overboss:
        category: leader
        price: 145
        stats: [5, 3, 5, 5, 5, 3, 3, 3, 8, 5, 9, 8]
        primary: [Brawn, Leadership, Muscle]
        secondary: [Combat, Ferocity]
        starting_skills: 1
      Underboss:
        category: champion
        price: 110
        stats: [5, 3, 5, 5, 5, 3, 4, 2, 8, 7, 9, 9]
        primary: [Brawn, Muscle]
        secondary: [Combat, Ferocity, Leadership]
        starting_skills: 1
      Ganger:
        category: ganger
        price: 90
        stats: [5, 4, 5, 5, 5, 2, 4, 2, 8, 7, 9, 9]
      Lobo-slave:
        category: ganger
        price: 70
        stats: [4, 4, 6, 5, 5, 2, 5, 2, 5, 5, 10, 10]
        can_lead: false
    prices:
      Storm-welder: 75
      Arc welder: 50
      Augmetic fist: 40
      Axe: 10
      Brute cleaver: 20
      Heavy rock cutter: 120
      Heavy rock saw: 110
      Las cutter: 60
      Maul: 10
      Paired augmetic fists: 70
      Spud-jacker: 15
      Two-handed axe: 25
      Two-handed hammer: 35
      Blasting charge: 35
      Demo charge: 50
      Frag grenade: 30
      Incendiary charge: 40
      Krak grenade: 45
      Armoured undersuit: 25
      Furnace plates: 5
      Light carapace armour: 80
      Bio-booster: 35
      Drop rig: 10
      Partial servo harness: 100
      Stimm-slug stash: 25
      Suspensor: 40

  Ratskin Renegades:
    aliases: [Ratskins, Ratskin]
    starting_territories: [Ratskin Settlement]
    territory_table: Ratskin territories
    challenge_table: brawlers' challenge

  Scavvies:
    challenge_reroll: true

  Spyrers:
    aliases: [Spyrer, Spyrer Hunting Party]
    hunters: true
    starting_territories: []
    max_territories: 0
    challenges: false
