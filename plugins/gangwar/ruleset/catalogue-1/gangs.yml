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
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade, Pious,
          The Path We Follow]
      Firebrand:
        category: champion
        price: 90
        stats: [5, 4, 3, 3, 3, 2, 4, 2, 5, 6, 7, 6]
        primary: [Brawn, Combat]
        secondary: [Agility, Ferocity, Leadership, Piety]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade, Pious,
          Righteous Warrior]
      Cawdor Brethren:
        category: ganger
        price: 45
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]
        primary: [Combat, Ferocity]
        secondary: [Agility, Brawn]
        rules: [Pious, Devout Masses]
        aliases: [Brethren]
      Cawdor Way-brethren:
        category: prospect
        price: 80
        stats: [6, 4, 5, 3, 3, 1, 3, 1, 8, 7, 8, 9]
        gear: [Ridge walker]
        primary: [Ferocity]
        secondary: [Agility, Combat]
        rules: [Fast Learner, Hot-headed, Tools of the Trade, Pious, Born in the Saddle]
        aliases: [Way-brethren]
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
        rules: [Fast Learner, Pious, Devout Masses]
      Sheen Bird:
        category: special
        price: 90
        stats: [6, 4, 6, 3, 2, 1, 3, 2, 8, 7, 8, 9]
        pet: true
        slots: 2
        gear: [Talons and beak]
        primary: [Ferocity]
        secondary: [Agility]
        rules: [Flight, Bate, Rake Away]
        owners: [Word-Keeper, Firebrand]
      Redemptor Priest:
        category: leader
        price: 100
        stats: [5, 3, 4, 3, 3, 2, 4, 2, 4, 6, 5, 6]
        primary: [Combat, Leadership, Piety]
        secondary: [Brawn, Ferocity, Shooting]
        starting_skills: 1
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade, Fanatical,
          The Path We Follow]
      Redemptionist Deacon:
        category: champion
        price: 90
        stats: [5, 4, 3, 3, 3, 2, 4, 2, 6, 6, 5, 7]
        primary: [Brawn, Combat, Piety]
        secondary: [Agility, Ferocity, Leadership]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade, Fanatical,
          Fanatical Fervour]
        aliases: [Deacon]
      Redemptionist Brethren:
        category: ganger
        price: 45
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 6, 6, 9]
        primary: [Combat, Ferocity]
        secondary: [Brawn, Piety]
        rules: [Fanatical]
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
        rules: [Fast Learner, Fanatical, Hot-headed]
      Cherub-Servitor:
        category: special
        price: 55
        stats: [5, 5, 6, 2, 2, 1, 3, 1, 7, 5, 5, 9]
        pet: true
        slots: 3
        primary: [Cunning]
        secondary: [Agility]
        rules: [Flight, Bodyguard, Focus of Faith, Small Target, Nimble]
        owners: [Redemptor Priest, Redemptionist Deacon]
      Stig-Shambler:
        category: special
        price: 280
        stats: [4, 4, 4, 5, 4, 4, 4, 2, 9, 8, 9, 8]
        slots: 1
        gear: [Twin-linked heavy stubber, Heavy club, Flak armour]
        primary: [Brawn, Shooting]
        secondary: [Combat, Cunning]
        rules: [Intelligent Control, Move and Shoot]
        aliases: [Cawdor Stig-Shambler]
      Flagellator:
        category: hanger-on
        price: 30
        stats: [4, 4, 6, 3, 3, 1, 5, 1, 9, 6, 7, 9]
        slots: 1
        gear: [Flail]
        skills: [Fearsome]
        rules: [Purification through Pain]
        outlaw: true
      Hive Preacher:
        category: hanger-on
        price: 70
        stats: [4, 4, 6, 3, 3, 1, 4, 1, 5, 6, 5, 8]
        slots: 1
        gear: [Two-handed hammer]
        skills: [Inspirational]
        rules: [Sermon, Part of the Crew]
        outlaw: true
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
    reserved:
      - {types: [Word-Keeper, Firebrand, Cawdor Brethren, Redemptor Priest, Redemptionist Deacon,
          Redemptionist Brethren], items: [Drop rig]}
      - {types: [Word-Keeper, Firebrand, Cawdor Brethren, Cawdor Way-brethren],
          items: [Sawn-off shotgun, Reclaimed autopistol, Axe, Flail, Maul, Gutterforged cloak]}
      - {types: [Word-Keeper, Firebrand, Cawdor Brethren, Redemptionist Brethren],
          items: [Combi-weapon (autogun/flamer)]}
      - {types: [Word-Keeper, Firebrand, Redemptor Priest, Redemptionist Deacon],
          items: [Heavy flamer, Choke gas grenade, Smoke grenade, Cult icon]}
      - {types: [Cawdor Way-brethren, Redemptor Priest, Redemptionist Deacon,
          Redemptionist Brethren], items: [Autogun]}
      - {types: [Word-Keeper, Firebrand, Cawdor Brethren], items: [Polearm/autogun,
          Polearm/blunderbuss, Reclaimed autogun, Flamer, Long rifle, Cleaver, Greatsword,
          Heavy club, Two-handed axe, Two-handed hammer, Emperor's Wrath rounds (blunderbuss),
          Bomb delivery rats]}
      - {types: [Word-Keeper, Firebrand, Cawdor Way-brethren],
          items: [Solid ammo (sawn-off shotgun)]}
      - {types: [Word-Keeper, Redemptor Priest, Redemptionist Deacon], items: [Mesh armour]}
      - {types: [Redemptor Priest, Redemptionist Deacon, Redemptionist Brethren], items: [Shotgun,
          Autopistol, Fire pike, Grenade launcher, Chainaxe, Eviscerator, Inferno ammo (shotgun),
          Photon flash grenades (grenade launcher), Retributor ammo (shotgun),
          Smoke grenades (grenade launcher), Incombustible hauberk, Hexagrammic fetish,
          Pyromantic mantle, Exterminator]}
      - {types: [Word-Keeper, Firebrand], items: [Heavy crossbow, Heavy stubber, Chain glaive,
          Polearm, Scrap shield]}
      - {types: [Redemptor Priest, Redemptionist Deacon], items: [Chainsword, Gun skull,
          Infra-sight]}
      - {types: [Cawdor Way-brethren], items: [Cawdor charger/autogun, Cawdor charger/blunderbuss,
          Cawdor charger/flamer, Hand crossbow, Frag lance, Krak lance, Stun lance]}
      - {types: [Redemptor Priest], items: [Executioner ammo (shotgun), Light carapace armour,
          Refractor field, Book of the Redemption, Medi skull, Sensor skull]}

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
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade]
        aliases: [Master of Shadows]
      Phantom:
        category: champion
        price: 85
        stats: [5, 3, 3, 3, 3, 2, 4, 2, 7, 6, 6, 6]
        primary: [Cunning, Savant, Obfuscation]
        secondary: [Agility, Leadership, Shooting]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade]
      Nacht-Ghul:
        category: champion
        price: 110
        stats: [6, 2, 3, 4, 3, 2, 2, 2, 7, 6, 6, 7]
        primary: [Agility, Cunning]
        secondary: [Leadership, Shooting, Obfuscation]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade,
          From the Shadows]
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
        rules: [Fast Learner, Hot-headed, Tools of the Trade, Psychoteric Mastery,
          Non-sanctioned Psyker]
        psyker: {disciplines: [Madness, Delusion, Darkness], price: 30}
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
        rules: [Fast Learner]
      Piscean Spektor:
        category: special
        price: 205
        stats: [5, 3, 5, 4, 4, 3, 3, 4, 7, 6, 6, 8]
        slots: 2
        gear: [Light carapace armour]
        skills: [Fearsome]
        primary: [Ferocity]
        secondary: [Brawn, Combat]
        rules: [Psychoteric Mastery, Non-sanctioned Psyker, Flight]
        psyker: {disciplines: [Madness, Delusion, Darkness], price: 30}
      Cephalopod Spekter:
        category: special
        price: 100
        stats: [5, 4, 5, 3, 3, 1, 3, 1, 7, 5, 8, 4]
        pet: true
        slots: 3
        gear: [Shock tendrils]
        primary: [Cunning]
        secondary: [Agility]
        rules: [Flight, Sensor Array, Threat Response, Watchdog]
        owners: [leader, champion, Psy-Gheist]
        aliases: [Cephalopod Spektor, Spekter]
      Psychoteric Wyrm:
        category: special
        price: 70
        stats: [6, 4, 6, 3, 3, 1, 4, 1, 8, 5, 6, 8]
        pet: true
        slots: 2
        gear: [Ferocious jaws]
        primary: [Cunning]
        secondary: [Agility]
        rules: [Long Leash, Psychoteric Node, Burrowing]
        owners: [Psy-Gheist]
        aliases: [Psychoteric Worm]
      Psychoteric Thrall:
        category: hanger-on
        price: 90
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 9, 8, 7, 7]
        slots: 1
        gear: [Autogun, Fighting knife]
        skills: [Evade]
        rules: [Psychoteric Echo, Disturbingly Familiar, Part of the Crew]
      Spyker:
        category: hanger-on
        price: 90
        stats: [6, 6, 6, 3, 3, 2, 3, 1, 5, 5, 4, 6]
        slots: 2
        rules: [Flight, Non-sanctioned Psyker, Psychic Scream, Psychic Assault, Force Blast,
          Part of the Crew]
      Silberlant Sevos:
        category: hanger-on
        price: 80
        stats: [5, 5, 4, 2, 3, 1, 4, 1, 9, 7, 8, 5]
        slots: 1
        gear: [Stub gun]
        skills: [Cold & Calculating, Lie Low]
        rules: [Vox Hack, Useful Lies, Part of the Crew]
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
    reserved:
      - {types: [Master of Shadow, Phantom, Nacht-Ghul, Ghost], items: [Flechette pistol,
          Choke gas grenade, Photon flash grenade, Bio-scanner, Grapnel launcher, Web solvent]}
      - {types: [Master of Shadow, Phantom, Nacht-Ghul, Psy-Gheist], items: [Digi laser]}
      - {types: [Master of Shadow, Phantom, Ghost, Psy-Gheist], items: [Stub gun]}
      - {types: [Master of Shadow, Phantom, Nacht-Ghul], items: [Armoured undersuit,
          Cameleoline cloak]}
      - {types: [Master of Shadow, Phantom, Ghost], items: [Autogun, Lasgun, Shotgun, Grav pistol,
          Hand flamer, Plasma pistol, Web pistol, Flamer, Grav gun, Long rifle, Meltagun,
          Plasma gun, Web gun, Shock stave, Web gauntlet, Mono-sight]}
      - {types: [Master of Shadow, Phantom, Psy-Gheist], items: [Dumdum rounds (stub gun)]}
      - {types: [Master of Shadow, Phantom], items: [Heavy flamer, Executioner ammo (shotgun),
          Suspensor]}
      - {types: [Master of Shadow], items: [Light carapace armour]}
      - {types: [Nacht-Ghul], items: [Serpent's fangs, Shivver sword]}
      - {types: [Psy-Gheist], items: [Psychomancer's harness]}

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
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade]
        aliases: [Queen]
      Gang Matriarch:
        category: champion
        price: 100
        stats: [5, 3, 3, 3, 3, 2, 2, 2, 6, 6, 6, 6]
        primary: [Agility, Combat]
        secondary: [Cunning, Ferocity, Leadership, Finesse]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade]
        aliases: [Matriarch]
      Death-Maiden:
        category: champion
        price: 115
        stats: [6, 2, 3, 3, 4, 2, 2, 3, 8, 4, 7, 7]
        primary: [Agility, Finesse]
        secondary: [Combat, Ferocity]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Tools of the Trade, Poison Blood]
      Sister:
        category: ganger
        price: 50
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 7, 7, 7, 7]
        primary: [Agility, Combat]
        secondary: [Cunning, Ferocity]
        aliases: [Gang Sister]
      Wyld Runner:
        category: prospect
        price: 45
        stats: [6, 4, 4, 2, 3, 1, 3, 1, 9, 7, 9, 9]
        primary: [Agility]
        secondary: [Combat, Cunning]
        rules: [Fast Learner, Hot-headed, Tools of the Trade]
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
        rules: [Fast Learner]
      Khimerix:
        category: special
        price: 220
        stats: [6, 4, 4, 4, 5, 3, 3, 3, 8, 7, 7, 8]
        slots: 1
        gear: [Chemical cloud breath, Sharp talons]
        skills: [Crushing Blow]
        primary: [Ferocity]
        secondary: [Agility, Combat]
        rules: [Regeneration]
      Phyrr Cat:
        category: special
        price: 120
        stats: [7, 3, none, 3, 3, 1, 2, 2, 7, 8, 7, 8]
        pet: true
        slots: 2
        gear: [Sharp talons]
        primary: [Agility]
        secondary: [Cunning]
        rules: [Independent, Lands on the Feet]
        owners: [leader, champion]
      Phelynx:
        category: special
        price: 50
        stats: [6, 4, none, 3, 3, 1, 3, 2, 10, 7, 9, 11]
        pet: true
        slots: 3
        primary: [Combat]
        secondary: [Ferocity]
        rules: [Venomous Bite, Untamed]
        owners: [Wyld Runner]
        aliases: [Phelynx Cat]
      Apprentice Clan Chymist:
        category: hanger-on
        price: 75
        stats: [5, 5, 5, 2, 3, 1, 3, 1, 7, 8, 8, 6]
        slots: 1
        gear: [Needle pistol]
        skills: [Fixer]
        rules: [Experimental Elixirs, Last Rites]
      Shivver:
        category: hanger-on
        price: 100
        stats: [5, 5, 5, 2, 3, 1, 4, 1, 8, 9, 5, 6]
        slots: 1
        skills: [Fearsome]
        rules: [Psyniscience]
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
      Twin-linked grenade launcher: 75
      Twin-linked plasma gun: 110
      Twin-linked heavy stubber (Cutter): 200
    reserved:
      - {types: [Gang Queen, Gang Matriarch, Death-Maiden, Sister], items: [Hand flamer,
          Shock whip, Stiletto sword, Armoured undersuit, Mesh armour]}
      - {types: [Gang Queen, Gang Matriarch, Death-Maiden, Wyld Runner], items: [Power knife,
          Escher Cutter]}
      - {types: [Gang Queen, Gang Matriarch, Sister, Wyld Runner], items: [Stub gun, Frag grenade,
          Krak grenade, Stun grenade, Dumdum rounds (stub gun)]}
      - {types: [Gang Queen, Gang Matriarch, Death-Maiden], items: [Needle pistol, Plasma pistol,
          Power sword]}
      - {types: [Gang Queen, Gang Matriarch, Sister], items: [Autogun, Lasgun, Shotgun, Autopistol,
          Combi-weapon (bolter/flamer), Combi-weapon (bolter/melta), Combi-weapon (bolter/needler),
          Combi-weapon (bolter/plasma), Flamer, Grenade launcher, Meltagun, Needle rifle,
          "'Nightshade' chem-thrower", Plasma gun, Acid rounds (shotgun),
          Smoke grenades (grenade launcher), Gunshroud, Las-projector]}
      - {types: [Gang Queen, Gang Matriarch, Wyld Runner], items: [Twin-linked grenade launcher,
          Twin-linked plasma gun, Twin-linked heavy stubber (Cutter)]}
      - {types: [Gang Queen, Gang Matriarch], items: [Boltgun, Sawn-off shotgun,
          Combi-pistol (bolt pistol/needle pistol), Heavy stubber, Plasma cannon, Power hammer,
          Servo-claw, Suspensor]}
      - {types: [Gang Queen], items: [Chainaxe, Light carapace armour]}
      - {types: [Death-Maiden], items: [Venom claw]}
      - {types: [Wyld Runner], items: [Wyld bow, Whip, Acid arrows (wyld bow),
          Explosive arrows (wyld bow), Poison arrows (wyld bow)]}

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
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade]
        aliases: [Tyrant]
      Forge Boss:
        category: champion
        price: 100
        stats: [4, 3, 4, 4, 4, 2, 4, 2, 6, 5, 8, 8]
        primary: [Brawn, Ferocity]
        secondary: [Combat, Leadership, Shooting, Muscle]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade]
      Stimmer:
        category: champion
        price: 125
        stats: [4, 2, 4, 4, 4, 2, 4, 3, 8, 4, 7, 8]
        primary: [Ferocity, Muscle]
        secondary: [Brawn, Combat]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Tools of the Trade, Combat Chems Stash]
      Forge-Born:
        category: prospect
        price: 35
        stats: [5, 4, 5, 3, 4, 1, 4, 1, 9, 7, 9, 9]
        primary: [Combat]
        secondary: [Agility, Shooting]
        rules: [Fast Learner, Hot-headed, Tools of the Trade]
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
        rules: [Fast Learner]
      "'Zerker":
        category: special
        price: 210
        stats: [4, 3, 6, 6, 5, 3, 5, 3, 7, 6, 8, 10]
        slots: 1
        gear: [Open fist, Open fist]
        skills: [Impetuous]
        primary: [Brawn, Muscle]
        secondary: [Combat, Ferocity]
        aliases: [Zerker]
      Sumpkroc:
        category: special
        price: 130
        stats: [4, 3, none, 4, 4, 2, 6, 2, 8, none, 7, 11]
        pet: true
        slots: 1
        gear: [Ferocious jaws, Scaly hide]
        primary: [Brawn]
        secondary: [Ferocity]
        rules: [Counter-charge]
        owners: [leader, champion]
      Pit Trainer:
        category: hanger-on
        price: 75
        stats: [5, 3, 4, 3, 3, 1, 3, 2, 7, 5, 8, 7]
        slots: 1
        gear: [Chainsword, Fighting knife]
        skills: [Mentor]
        rules: [Combat Ready]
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
    reserved:
      - {types: [Forge Tyrant, Forge Boss, Stimmer, Forge-Born], items: [Bio-booster]}
      - {types: [Forge Tyrant, Forge Boss, Stimmer, Bruiser], items: [Spud-jacker, Drop rig,
          Respirator, Stimm-slug stash]}
      - {types: [Forge Tyrant, Forge Boss, Forge-Born, Bruiser], items: [Filter plugs]}
      - {types: [Forge Tyrant, Forge Boss, Stimmer], items: ["'Renderizer' serrated axe",
          Stun grenade, Skinblade]}
      - {types: [Forge Tyrant, Forge Boss, Bruiser], items: [Boltgun, Combat shotgun, Shotgun,
          Stub cannon, Bolt pistol, Hand flamer, Flamer, Grenade launcher, Meltagun, Axe,
          Brute cleaver, Maul, Two-handed axe, Two-handed hammer,
          Smoke grenades (grenade launcher), Stun rounds (grenade launcher), Photo-goggles,
          Telescopic sight]}
      - {types: [Stimmer, Forge-Born, Bruiser], items: [Incendiary charge]}
      - {types: [Forge Tyrant, Forge Boss], items: [Combi-pistol (bolt pistol/hand flamer),
          Combi-pistol (bolt pistol/plasma pistol), Combi-pistol (stub gun/plasma pistol),
          Combi-weapon (bolter/flamer), Combi-weapon (bolter/grenade launcher),
          Combi-weapon (bolter/melta), Combi-weapon (bolter/plasma), Heavy bolter, Heavy flamer,
          Heavy stubber, "'Krumper' rivet cannon", Missile launcher, Multi-melta, Chainaxe,
          Chainsword, Power axe, Power hammer, Servo-claw, Blasting charge, Light carapace armour,
          Gunshroud, Suspensor]}
      - {types: [Forge Tyrant], items: [Executioner ammo (shotgun), Inferno ammo (shotgun),
          Heavy carapace armour]}
      - {types: [Stimmer], items: [Twin-linked assault grenade launcher,
          Paired 'Pulveriser' serrated axes, Paired spud-jackers, "'Pulveriser' serrated axe",
          Melta bomb, Krak grenades (assault grenade launcher),
          Smoke grenades (assault grenade launcher)]}
      - {types: [Forge-Born], items: [Storm-welder, Heavy rock saw]}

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
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade]
      Road Sergeant:
        category: champion
        price: 80
        stats: [5, 4, 3, 3, 3, 2, 4, 2, 5, 6, 6, 6]
        primary: [Ferocity, Bravado]
        secondary: [Brawn, Leadership, Savant]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade]
      Arms Master:
        category: champion
        price: 95
        stats: [5, 3, 3, 3, 3, 2, 4, 2, 5, 6, 6, 6]
        primary: [Ferocity, Bravado]
        secondary: [Brawn, Leadership, Savant]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade, Rule of Iron]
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
        rules: [Fast Learner, Hot-headed, Tools of the Trade]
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
        rules: [Fast Learner]
      Servitor:
        category: special
        price: 230
        stats: [4, 5, 4, 5, 5, 3, 5, 2, 7, 5, 9, 8]
        slots: 1
        gear: [Harpoon launcher, Servitor combat weapon, Light carapace armour]
        primary: [Shooting]
        secondary: [Brawn, Combat]
        rules: [Ammo Hoppers, Weapons Platform]
      Cyber-Mastiff:
        category: special
        price: 100
        stats: [5, 3, none, 3, 3, 1, 4, 1, 7, 6, 8, 8]
        pet: true
        slots: 3
        gear: [Savage bite]
        primary: [Combat]
        secondary: [Ferocity]
        rules: [Watchdog, Loyal Protector]
        owners: [leader, champion]
      Grease Monkey:
        category: hanger-on
        price: 40
        stats: [5, 5, 5, 3, 3, 1, 4, 1, 8, 7, 7, 5]
        slots: 1
        gear: [Maul, Hand flamer]
        skills: [Munitioneer]
        rules: [Overcharge]
      Prize Fighter:
        category: hanger-on
        price: 40
        stats: [5, 3, 5, 4, 3, 1, 4, 1, 8, 6, 7, 8]
        slots: 1
        skills: [Iron Jaw]
        rules: [Bare Knuckle Fighter]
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
    reserved:
      - {types: [Road Captain, Road Sergeant, Arms Master, Gunner], items: [Combat shotgun,
          Shotgun, Blasting charge, Mesh armour, Bio-booster, Telescopic sight]}
      - {types: [Road Captain, Road Sergeant, Arms Master, Wrecker], items: [Melta bomb]}
      - {types: [Road Captain, Road Sergeant, Gunner, Wrecker], items: [Sawn-off shotgun,
          Autopistol, Bolt pistol, Hand flamer, Plasma pistol, Chainsword, Flail, Maul, Servo-claw,
          Solid ammo (sawn-off shotgun)]}
      - {types: [Road Captain, Road Sergeant, Arms Master], items: [Photon flash grenade,
          Scare gas grenade, Smoke grenade, Executioner ammo (shotgun), Inferno ammo (shotgun),
          Light carapace armour]}
      - {types: [Road Captain, Road Sergeant, Gunner], items: [Autogun, Boltgun, Flamer,
          Grenade launcher, Meltagun, Plasma gun, Harpoon launcher, Heavy bolter, Heavy flamer,
          Heavy stubber, Suspensor]}
      - {types: [Road Captain, Arms Master, Gunner], items: [Power knife]}
      - {types: [Road Captain, Road Sergeant], items: [Combi-weapon (bolter/grenade launcher),
          Combi-weapon (bolter/melta), Mining laser, Seismic cannon, Las cutter, Power maul,
          Power pick]}
      - {types: [Road Captain, Arms Master], items: [Partial servo harness]}
      - {types: [Arms Master, Wrecker], items: [Fighting knife]}
      - {types: [Gunner, Wrecker], items: [Hazard suit]}
      - {types: [Arms Master], items: [Arc hammer, Armoured undersuit, Conversion field,
          Heavy carapace armour, Full servo harness]}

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
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade]
      Augmek:
        category: champion
        price: 110
        stats: [4, 4, 2, 3, 3, 2, 4, 1, 5, 6, 6, 5]
        gear: [Armoured bodyglove]
        primary: [Savant, Shooting]
        secondary: [Combat, Cunning, Leadership, Tech]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade]
      Archeotek:
        category: champion
        price: 125
        stats: [4, 4, 2, 3, 3, 2, 5, 2, 4, 6, 6, 5]
        gear: [Armoured bodyglove]
        primary: [Savant, Tech]
        secondary: [Cunning, Shooting]
        starting_skills: 1
        rules: [Gang Hierarchy (Champion), Tools of the Trade, Master of Cyberteknika]
      Neotek:
        category: prospect
        price: 70
        stats: [5, 5, 4, 3, 3, 1, 4, 1, 9, 8, 9, 7]
        gear: [Armoured bodyglove, Grav-cutter]
        primary: [Agility]
        secondary: [Savant, Shooting]
        rules: [Fast Learner, Hot-headed, Tools of the Trade]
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
        rules: [Fast Learner]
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
        rules: [Van Saar Protective Gear]
        aliases: [Arachni-Rig, Arachni-Rig Servo-Suit]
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
        rules: [Fear Inducing, Horrific]
        owners: [leader, champion]
      Cogitator Core Servitor:
        category: hanger-on
        price: 100
        stats: [3, 6, none, 3, 4, 1, 6, 1, 12, 3, 5, 3]
        slots: 1
        rules: [Mind in the Machine, Hostile Environment, Security Measures]
      Ash Wastes 'Arachni-Rig':
        category: special
        price: 360
        stats: [5, 4, 4, 5, 4, 3, 4, 2, 5, 5, 8, 5]
        slots: 2
        gear: [Twin-linked heavy las carbine, Rad gun, Plasma gun, Servo-arm, Servo-arm,
          Heavy carapace armour, Arachni-rig jump boosters]
        skills: [Hip Shooting]
        primary: [Shooting]
        secondary: [Brawn, Ferocity]
        rules: [Superior Weapons Array, Van Saar Protective Gear]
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
    reserved:
      - {types: [Prime, Augmek, Archeotek, Neotek], items: [Plasma grenade, Focusing crystal]}
      - {types: [Prime, Augmek, Archeotek, Tek], items: [Servo-claw, Frag grenade, Krak grenade,
          Smoke grenade, Drop rig, Grav-chute, Photo-goggles, Infra-sight]}
      - {types: [Prime, Augmek, Neotek, Tek], items: [Lasgun, Hand flamer, Hystrar energy shield,
          Shock stave]}
      - {types: [Augmek, Archeotek, Neotek, Tek], items: [Las sub-carbine]}
      - {types: [Prime, Augmek, Archeotek], items: [Conversion field, Light carapace armour,
          Mono-sight, Telescopic sight]}
      - {types: [Prime, Augmek, Tek], items: [Las carbine, Suppression laser, Flamer, Grav gun,
          Meltagun, Plasma gun, Rad gun, Multi-melta, Plasma cannon, Rad cannon, Shock baton,
          Ash waste grav-cutter, Medicae kit, Suspensor]}
      - {types: [Prime, Augmek], items: [Combi-weapon (laspistol/melta),
          Combi-weapon (laspistol/plasma), Lascannon, Partial servo harness]}
      - {types: [Prime, Archeotek], items: [Displacer field, Refractor field]}
      - {types: [Archeotek, Neotek], items: [Photon flash grenade]}
      - {types: [Archeotek], items: [Rad beamer, Digi laser, Spider-rig, Stun grenade]}

  Chaos Helots:
    aliases: [Helot Chaos Cult, Chaos Cult, Chaos Cultists, Helots]
    challenge_reroll: true
    outlaw: true
    fighter_types:
      Demagogue:
        category: leader
        price: 100
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 6, 5, 6, 7]
        primary: [Cunning, Ferocity, Leadership]
        secondary: [Combat, Savant]
        starting_skills: 1
        rules: [Devotion]
        aliases: [Cult Demagogue]
      Witch:
        category: champion
        price: 70
        stats: [5, 5, 5, 3, 3, 2, 4, 1, 8, 7, 6, 6]
        can_lead: false
        slots: 1
        primary: [Savant]
        secondary: [Combat, Cunning, Ferocity]
        starting_skills: 1
        rules: [Non-sanctioned Psyker]
        psyker: Witch powers
        aliases: [Cult Witch]
      Disciple:
        category: champion
        price: 60
        stats: [5, 4, 3, 3, 3, 2, 4, 1, 7, 6, 8, 8]
        primary: [Cunning, Ferocity]
        secondary: [Combat, Leadership, Savant]
        starting_skills: 1
        aliases: [Cult Disciple]
      Cultist:
        category: ganger
        price: 35
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 9, 7, 7, 8]
        primary: [Cunning, Ferocity]
        secondary: [Combat, Savant]
        aliases: [Helot Cultist]
      Chaos Familiar:
        category: special
        price: 25
        stats: [5, 4, none, 2, 2, 1, 2, 1, 7, 7, 6, 7]
        pet: true
        slots: 2
        skills: [Clamber]
        primary: [Cunning]
        secondary: [Combat]
        rules: [Omen of Fortune, Precognition, Psychic Manifestation]
        owners: [leader, champion]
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
    challenge_table: brawlers' challenge
    outlaw: true
    fighter_types:
      Butcher:
        category: leader
        price: 130
        stats: [5, 2, 4, 4, 4, 2, 4, 2, 5, 5, 5, 7]
        gear: [Butcher's mask, Plate mail armour]
        primary: [Brawn, Combat, Leadership]
        secondary: [Ferocity, Savagery, Savant]
        starting_skills: 1
        rules: [First to the Fray]
      Cutter:
        category: champion
        price: 90
        stats: [5, 3, 5, 4, 3, 2, 4, 2, 6, 6, 7, 8]
        gear: [Cutter's mask, Plate mail armour]
        primary: [Brawn, Combat, Savagery]
        secondary: [Cunning, Ferocity, Leadership]
        starting_skills: 1
        rules: [Dervish]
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
    challenges: false
    fighter_types:
      Cult Adept:
        category: leader
        price: 120
        stats: [4, 4, 4, 3, 3, 2, 3, 2, 3, 5, 5, 4]
        primary: [Cunning, Leadership]
        secondary: [Agility, Savant]
        starting_skills: 1
        rules: [Non-sanctioned Psyker]
        psyker: Cult powers
        aliases: [Adept]
      Cult Alpha:
        category: leader
        price: 145
        stats: [5, 3, 3, 4, 3, 2, 3, 2, 3, 5, 5, 4]
        gear: [Hazard suit]
        primary: [Combat, Leadership, Shooting]
        secondary: [Cunning, Ferocity]
        starting_skills: 1
        rules: [Third Arm]
        weapon_slots: -1
        aliases: [Alpha]
      Hybrid Acolyte:
        category: champion
        price: 85
        stats: [4, 3, 3, 3, 3, 1, 3, 1, 4, 5, 7, 6]
        gear: [Hazard suit]
        primary: [Cunning, Ferocity]
        secondary: [Agility, Combat, Leadership]
        starting_skills: 1
        aliases: [Acolyte, Acolyte Hybrid]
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
        aliases: [Neophyte]
      Psychic Familiar:
        category: special
        price: 25
        stats: [5, 4, none, 2, 2, 1, 2, 1, 7, 7, 6, 7]
        pet: true
        slots: 3
        skills: [Catfall, Clamber]
        primary: [Cunning]
        secondary: [Agility]
        rules: [Omen of Fortune, Precognition]
        owners: [leader, champion]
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
    reserved:
      - {types: [Cult Adept, Cult Alpha, Hybrid Acolyte, Neophyte Hybrid], items: [Autogun, Lasgun,
          Shotgun, Autopistol, Hand flamer, Laspistol, Needle pistol, Flamer, Grenade launcher,
          Long las, Web gun, Blasting charge, Demo charge, Frag grenade, Incendiary charge,
          Bio-booster, Cult icon, Filter plugs, Photo-goggles, Respirator]}
      - {types: [Cult Adept, Cult Alpha, Hybrid Acolyte], items: [Heavy stubber, Mining laser,
          Seismic cannon]}

  Palanite Enforcers:
    aliases: [Enforcers]
    fighter_types:
      Captain:
        category: leader
        price: 140
        stats: [5, 3, 4, 3, 3, 2, 4, 2, 4, 6, 5, 6]
        gear: [Stub gun, Flak armour, Magnacles, Armoured undersuit]
        primary: [Brawn, Shooting, Palanite Drill]
        secondary: [Ferocity, Leadership]
        starting_skills: 1
        aliases: [Palanite Captain, Enforcer Captain]
      Sergeant:
        category: champion
        price: 100
        stats: [5, 4, 4, 3, 3, 2, 4, 1, 5, 6, 6, 7]
        gear: [Stub gun, Flak armour, Magnacles, Armoured undersuit]
        primary: [Cunning, Shooting, Palanite Drill]
        secondary: [Brawn, Ferocity, Leadership]
        starting_skills: 1
        aliases: [Palanite Sergeant, Enforcer Sergeant]
      Patrolman:
        category: ganger
        price: 70
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]
        aliases: [Palanite Patrolman, Enforcer Patrolman]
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
        aliases: [Recruit, Palanite Recruit, Palanite Rookie, Rookie Patrolman]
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
        rules: [Tenacious, Hardcase, Faithful Protector]
        owners: [leader, champion]
        aliases: [Enforcer Hardcase]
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
        rules: [Automated Repair Systems, Mobile Bulwark]
        aliases: [Sanctioner, "'Sanctioner' Automata", Enforcer 'Sanctioner' Automata,
          "Enforcer \"Sanctioner\" Automata"]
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

  Slave Ogryns:
    aliases: [Slave Ogryn]
    challenge_table: brawlers' challenge
    outlaw: true
    fighter_types:
      Overboss:
        category: leader
        price: 145
        stats: [5, 3, 5, 5, 5, 3, 3, 3, 8, 5, 9, 8]
        primary: [Brawn, Leadership, Muscle]
        secondary: [Combat, Ferocity]
        starting_skills: 1
        rules: [Group Activation (1)]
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
        rules: [Loyal, Limited Learning Capacity]
      Lobo-slave:
        category: ganger
        price: 70
        stats: [4, 4, 6, 5, 5, 2, 5, 2, 5, 5, 10, 10]
        can_lead: false
        rules: [Lobotomised, Slow-witted]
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
    reserved:
      - {types: [Overboss, Underboss, Ganger], items: [Blasting charge, Demo charge, Krak grenade]}
      - {types: [Overboss, Underboss], items: [Frag grenade, Incendiary charge]}

  Ratskin Renegades:
    aliases: [Ratskins, Ratskin]
    challenge_table: brawlers' challenge

  Scavvies:
    challenge_reroll: true

  Spyrers:
    aliases: [Spyrer, Spyrer Hunting Party]
    hunters: true
    challenges: false

  Squats:
    aliases: [Ironhead Squat Prospectors, Ironhead Squats, Squat Prospectors]
    fighter_types:
      Charter Master:
        category: leader
        price: 115
        stats: [4, 3, 3, 3, 4, 3, 5, 2, 5, 5, 5, 6]
        primary: [Brawn, Leadership, Shooting]
        secondary: [Combat, Savant, Wisdom of the Ancients]
        starting_skills: 1
      Drill Master:
        category: champion
        price: 85
        stats: [4, 4, 3, 3, 4, 2, 5, 2, 6, 6, 6, 7]
        primary: [Brawn, Wisdom of the Ancients]
        secondary: [Ferocity, Leadership, Shooting]
        starting_skills: 1
      Drill-kyn:
        category: ganger
        price: 50
        stats: [4, 4, 4, 3, 4, 1, 5, 1, 7, 6, 6, 7]
        primary: [Brawn, Shooting]
        secondary: [Combat, Cunning]
      Digger:
        category: juve
        price: 35
        stats: [5, 5, 5, 3, 4, 1, 4, 1, 8, 7, 6, 7]
        primary: [Brawn, Shooting]
        secondary: [Combat, Cunning]
        aliases: [Prospector Digger]
        equipment: [Ironhead autogun, Ironhead boltgun, Ironhead autopistol, Ironhead bolt pistol,
          Ironhead stub gun, Dumdum rounds (stub gun), Circular stone saw, Fighting knife,
          Power axe, Power hammer, Power pick, Blasting charge, Frag grenade, Krak grenade,
          Smoke grenade, Light carapace armour, Flak armour, Mesh armour, Bio-booster, Drop rig,
          Filter plugs, Grav-chute, Medicae kit, Photo-goggles, Photo-lumen, Respirator,
          Infra-sight, Mono-sight, Telescopic sight]
      Vartijan Exo-Driller:
        category: special
        price: 250
        stats: [4, 4, 3, 4, 5, 3, 5, 2, 7, 6, 6, 7]
        slots: 2
        gear: [Vartijan heavy flamer, Power claw, Seismic crusher, Light carapace armour]
        skills: [Nobody Pushes Kin Around]
        primary: [Ferocity]
        secondary: [Brawn, Shooting, Wisdom of the Ancients]
        rules: [Guard Exosuit, Sensor Suite]
      Claim Jumper:
        category: hanger-on
        price: 60
        stats: [4, 3, 4, 3, 4, 1, 4, 2, 7, 6, 6, 5]
        slots: 1
        gear: [Gem extractor, Ironhead autopistol, Ironhead power fist, Power maul, Frag grenade,
          Smoke grenade, Mesh armour]
        skills: [Fearsome, Iron Jaw]
        rules: [Seize the Prize, Part of the Crew]
      Techmite Autoveyor:
        category: special
        price: 0
        stats: [4, 4, 4, 3, 3, 1, 4, 1, 8, 5, 6, 6]
        gear: [Techmite drill, Flak armour]
        skills: [There's Always Another Secret]
        primary: [Cunning]
        secondary: [Agility]
        rules: [Tech Bypass]
        slots: 1
        owners: [Claim Jumper]
        pet: true
    prices:
      Ironhead autogun: 25
      Ironhead boltgun: 95
      Ironhead autopistol: 20
      Ironhead bolt pistol: 45
      Ironhead hand flamer: 85
      Stone burner: 70
      Ironhead stub gun: 10
      Dumdum rounds (stub gun): 5
      Ironhead flamer: 150
      Ironhead meltagun: 155
      Vartijan heavy flamer: 210
      Ironhead heavy stubber: 140
      Mining laser: 125
      Ironhead arc welder: 100
      Circular stone saw: 25
      Gem extractor: 50
      Fighting knife: 15
      Power axe: 35
      Ironhead power fist: 60
      Power hammer: 45
      Power pick: 40
      Blasting charge: 35
      Frag grenade: 30
      Krak grenade: 45
      Smoke grenade: 15
      Light carapace armour: 80
      Heavy carapace armour: 100
      Flak armour: 10
      Mesh armour: 15
      Conversion field: 60
      Displacer field: 70
      Refractor field: 50
      Bio-booster: 35
      Drop rig: 10
      Filter plugs: 10
      Grav-chute: 40
      Medicae kit: 30
      Photo-goggles: 35
      Photo-lumen: 15
      Respirator: 15
      Infra-sight: 40
      Mono-sight: 35
      Suspensor: 60
      Telescopic sight: 25
    reserved:
      - {types: [Charter Master, Drill Master], items: [Ironhead hand flamer, Stone burner,
          Vartijan heavy flamer, Ironhead heavy stubber, Mining laser, Ironhead arc welder,
          Gem extractor, Ironhead power fist, Heavy carapace armour, Conversion field,
          Displacer field, Refractor field, Suspensor]}

  Ash Waste Nomads:
    aliases: [Ash Wastes Nomads, Nomads]
    outlaw: true
    hires: [Ammo-jack, Rogue Doc, Slopper, special]
    fighter_types:
      Kha'tragi Chieftain:
        category: leader
        price: 120
        stats: [6, 3, 4, 3, 3, 2, 3, 2, 5, 5, 6, 6]
        gear: [Ash cloak, Sky mantle]
        primary: [Cunning, Leadership, Savant]
        secondary: [Agility, Combat, Wastelands]
        starting_skills: 1
        aliases: [Chieftain]
      Naku'taari Watcher:
        category: champion
        price: 110
        stats: [5, 4, 3, 3, 3, 2, 3, 2, 6, 6, 7, 7]
        gear: [Ash cloak, Sky mantle]
        primary: [Shooting, Wastelands]
        secondary: [Cunning, Leadership, Savant]
        starting_skills: 1
        aliases: [Watcher]
      Wy'tari Stormcaller:
        category: champion
        price: 120
        stats: [5, 3, 4, 3, 3, 2, 3, 2, 8, 6, 6, 7]
        gear: [Ash cloak, Dustback Helamite]
        primary: [Wastelands]
        secondary: [Combat, Cunning, Leadership]
        rules: [Born in the Saddle, Call the Storm]
        starting_skills: 1
        slots: 1
        aliases: [Stormcaller]
      Tarn'runi Warrior:
        category: ganger
        price: 65
        stats: [6, 4, 4, 3, 3, 1, 3, 1, 7, 6, 7, 8]
        gear: [Ash cloak, Sky mantle]
        primary: [Agility, Cunning]
        secondary: [Ferocity, Shooting]
        aliases: [Warrior]
      Tarh'noki Dust Rider:
        category: prospect
        price: 80
        stats: [5, 4, 4, 3, 3, 1, 3, 2, 9, 7, 8, 9]
        gear: [Ash cloak, Dustback Helamite]
        primary: [Cunning]
        secondary: [Agility, Ferocity]
        rules: [Born in the Saddle]
        aliases: [Dust Rider]
      Run'taani Dust Runner:
        category: juve
        price: 35
        stats: [6, 5, 5, 3, 3, 1, 3, 1, 9, 7, 8, 9]
        gear: [Ash cloak, Sky mantle]
        primary: [Agility, Cunning]
        secondary: [Ferocity, Shooting]
        aliases: [Dust Runner]
        equipment: [Reclaimed autogun, Blast carbine, Blast rifle, Blast pistol,
          Reclaimed stub gun, Long blade, Stalking knife, Flak armour, Mesh armour, Bio-booster,
          Drop rig, Filter plugs, Photo-goggles, Respirator, Rocket pack]
      Arthromite Duneskuttler:
        category: special
        price: 210
        stats: [6, 3, 5, 5, 5, 3, 3, 4, 7, 8, 8, 8]
        slots: 2
        gear: [Mandibles, Heavy carapace armour]
        skills: [Fearsome, Nerves Of Steel]
        primary: [Combat]
        secondary: [Agility, Ferocity]
        rules: [Hard to Kill, Wall Scuttler]
      Arthromite Herder:
        category: hanger-on
        price: 20
        stats: [5, 3, 4, 3, 3, 1, 4, 1, 7, 5, 6, 7]
        slots: 2
        gear: [Hunter's polearm, Mesh armour, Ash cloak]
        skills: [Born of the Wastes]
        rules: [Arthromite Whisperer, Training Program]
    prices:
      Reclaimed autogun: 10
      Blast carbine: 25
      Blast rifle: 15
      Blast pistol: 15
      Reclaimed stub gun: 5
      Web pistol: 90
      Long rifle: 30
      Venom caster: 160
      Web gun: 125
      Charge caster: 155
      Heavy blaster: 140
      Chain lance: 55
      Long blade: 30
      Mono-hook: 35
      Stalking knife: 20
      Stormcaller staff: 35
      Flak armour: 10
      Mesh armour: 15
      Conversion field: 60
      Displacer field: 70
      Refractor field: 50
      Bio-booster: 35
      Bio-scanner: 30
      Drop rig: 10
      Filter plugs: 10
      Grav-chute: 40
      Medicae kit: 30
      Photo-goggles: 35
      Respirator: 15
      Rocket pack: 5
      Partial servo harness: 130
      Infra-sight: 25
      Mono-sight: 35
      Suspensor: 60
      Telescopic sight: 25
    reserved:
      - {types: [Kha'tragi Chieftain, Naku'taari Watcher, Wy'tari Stormcaller, Tarn'runi Warrior],
          items: [Infra-sight, Mono-sight, Telescopic sight]}
      - {types: [Kha'tragi Chieftain, Naku'taari Watcher, Wy'tari Stormcaller,
          Tarh'noki Dust Rider], items: [Web pistol, Chain lance]}
      - {types: [Kha'tragi Chieftain, Naku'taari Watcher, Wy'tari Stormcaller], items: [Mono-hook,
          Conversion field, Displacer field, Refractor field, Medicae kit]}
      - {types: [Kha'tragi Chieftain, Naku'taari Watcher, Tarn'runi Warrior],
          items: [Charge caster, Drop rig, Rocket pack, Suspensor]}
      - {types: [Kha'tragi Chieftain, Naku'taari Watcher], items: [Heavy blaster, Grav-chute,
          Partial servo harness]}
      - {types: [Wy'tari Stormcaller], items: [Stormcaller staff]}
      - {types: [Tarh'noki Dust Rider], items: [Bio-scanner]}

  Venators:
    aliases: [Venator, Venator Bounty Hunters]
    hires: [hanger-on, special, Hive Scum]
    fighter_types:
      Hunt Leader:
        category: leader
        price: 110
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 7, 6, 6, 6]
        profiles:
          - [3, 3, 4, 3, 4, 2, 5, 2, 6, 6, 5, 5]
          - [4, 3, 5, 4, 4, 2, 4, 2, 7, 5, 8, 9]
          - [4, 4, 2, 3, 3, 2, 3, 1, 5, 5, 6, 5]
        primary: [Leadership]
        starting_skills: 1
        hire_rarity: 11
      Hunt Champion:
        category: champion
        price: 85
        stats: [5, 4, 4, 3, 3, 2, 4, 2, 7, 6, 7, 7]
        profiles:
          - [3, 4, 4, 3, 4, 2, 5, 2, 6, 6, 6, 5]
          - [4, 3, 5, 4, 4, 2, 5, 2, 7, 5, 8, 8]
          - [4, 5, 2, 3, 3, 2, 4, 1, 6, 6, 6, 6]
        secondary: [Leadership]
        starting_skills: 1
        hire_rarity: 10
      Hunter:
        category: ganger
        price: 50
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 6, 7, 7]
        profiles:
          - [3, 4, 4, 3, 4, 1, 5, 1, 6, 6, 7, 6]
          - [4, 3, 4, 3, 4, 1, 5, 1, 7, 6, 8, 9]
          - [4, 5, 3, 3, 3, 1, 4, 1, 6, 6, 6, 7]
        hire_rarity: 8

  Outcasts:
    aliases: [Underhive Outcasts, Outcast]
    fighter_types:
      Outcast Leader:
        category: leader
        price: 125
        stats: [7, 4, 2, 3, 3, 2, 3, 2, 5, 4, 7, 5]
        profiles:
          - [6, 3, 3, 3, 3, 2, 3, 3, 6, 7, 6, 4]
          - [5, 2, 4, 4, 3, 2, 4, 3, 6, 6, 4, 7]
          - [4, 3, 4, 3, 4, 3, 5, 2, 6, 4, 6, 5]
        primary: [Leadership]
        rules: [Gang Hierarchy (Leader), Group Activation (2), Tools of the Trade]
        starting_skills: 1
        hire_rarity: 9
        aliases: [Leader, Underhive Outcasts Leader]
      Outcast Champion:
        category: champion
        price: 60
        stats: [5, 3, 4, 3, 3, 2, 4, 1, 6, 7, 8, 8]
        secondary: [Leadership]
        rules: [Gang Hierarchy (Champion), Group Activation (1), Tools of the Trade]
        starting_skills: 1
        hire_rarity: 8
        aliases: [Champion, Underhive Outcasts Champion]
      Outcast Hive Scum:
        category: ganger
        price: 30
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 8, 8, 8]
        primary: [Cunning]
        secondary: [Ferocity]
        aliases: [Hive Scum, Underhive Outcasts Hive Scum]
    prices:
      Autogun: 15
      Reclaimed autogun: 10
      Lasgun: 15
      Sawn-off shotgun: 15
      Shotgun: 30
      Throwing knives: 10
      Autopistol: 10
      Reclaimed autopistol: 5
      Laspistol: 10
      Stub gun: 5
      Dumdum rounds (stub gun): 5
      Axe: 10
      Chainsword: 25
      Flail: 20
      Fighting knife: 10
      Maul: 10
      Two-handed axe: 25
      Two-handed hammer: 35
      Blasting charge: 35
      Frag grenade: 30
      Krak grenade: 45
      Smoke grenade: 15
      Armoured undersuit: 25
      Flak armour: 10
      Hazard suit: 10
      Mesh armour: 15
      Drop rig: 10
      Filter plugs: 10
      Photo-goggles: 35
      Telescopic sight: 25

  Badzone Enforcers:
    fighter_types:
      Badzone Captain:
        category: leader
        price: 125
        stats: [5, 3, 4, 3, 3, 2, 4, 2, 4, 6, 5, 6]
        gear: [Magnacles, Armoured undersuit]
        primary: [Brawn, Shooting, Palanite Drill]
        secondary: [Ferocity, Leadership]
        starting_skills: 1
        aliases: [Captain, Badzone Enforcer Captain]
      Badzone Sergeant:
        category: champion
        price: 85
        stats: [5, 4, 4, 3, 3, 2, 4, 1, 5, 6, 6, 7]
        gear: [Magnacles, Armoured undersuit]
        primary: [Cunning, Shooting, Palanite Drill]
        secondary: [Brawn, Ferocity, Leadership]
        starting_skills: 1
        aliases: [Sergeant, Badzone Enforcer Sergeant]
      Badzone Patrolman:
        category: ganger
        price: 55
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]
        gear: [Magnacles, Armoured undersuit]
        primary: [Shooting, Palanite Drill]
        secondary: [Brawn, Ferocity]
        rules: [Broken Supply Lines]
        aliases: [Patrolman, Badzone Enforcer Patrolman]
      Enlisted Hive Scum:
        category: juve
        price: 30
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 8, 8, 8, 8]
        primary: [Shooting, Palanite Drill]
        secondary: [Brawn, Ferocity]
        rules: [Expendable Conscript]
        equipment: [Autogun, Reclaimed autogun, Lasgun, Sawn-off shotgun, Shotgun, Throwing knives,
          Autopistol, Reclaimed autopistol, Laspistol, Stub gun, Dumdum rounds (stub gun), Axe,
          Chainsword, Flail, Fighting knife, Maul, Two-handed axe, Two-handed hammer,
          Blasting charge, Frag grenade, Krak grenade, Smoke grenade, Armoured undersuit,
          Flak armour, Hazard suit, Mesh armour, Drop rig, Filter plugs, Telescopic sight]
      Hacked Cyber-mastiff:
        category: special
        price: 100
        stats: [5, 3, none, 3, 3, 1, 4, 1, 8, 6, 8, 8]
        slots: 1
        gear: [Canine jaws]
        primary: [Combat]
        secondary: [Ferocity]
        rules: [Glitchy, Tenacious]
        owners: [leader, champion]
        pet: true
    prices:
      Autogun: 15
      Reclaimed autogun: 10
      Enforcer boltgun: 50
      Combat shotgun: 60
      Lasgun: 15
      Sawn-off shotgun: 15
      Shotgun: 30
      Throwing knives: 10
      Autopistol: 10
      Reclaimed autopistol: 5
      Laspistol: 10
      Plasma pistol: 50
      Stub gun: 5
      Dumdum rounds (stub gun): 5
      Concussion carbine: 30
      Flamer: 140
      Subjugation grenade launcher: 50
      Sniper rifle: 35
      Web gun: 125
      SLHG assault ram: 90
      Heavy concussion ram: 70
      Heavy stubber: 130
      Axe: 10
      Chainsword: 25
      Flail: 20
      Fighting knife: 10
      Maul: 10
      Power knife: 25
      Power maul: 30
      Vigilance assault shield: 40
      Shock baton: 30
      Shock stave: 25
      Two-handed axe: 25
      Two-handed hammer: 35
      Blasting charge: 35
      Frag grenade: 30
      Krak grenade: 45
      Photon flash grenade: 15
      Smoke grenade: 15
      Stun grenade: 15
      Armoured undersuit: 25
      Flak armour: 10
      Layered flak armour: 20
      Hardened flak armour: 30
      Hardened layered flak armour: 50
      Hazard suit: 10
      Mesh armour: 15
      Conversion field: 60
      Refractor field: 50
      Bio-booster: 35
      Bio-scanner: 20
      Drop rig: 10
      Filter plugs: 10
      Photo-goggles: 35
      Photo-lumen: 15
      Respirator: 15
      Stimm-slug stash: 30
      Infra-sight: 40
      Telescopic sight: 25
    reserved:
      - {types: [Badzone Captain, Badzone Sergeant], items: [Plasma pistol,
          Subjugation grenade launcher, Web gun, SLHG assault ram, Heavy concussion ram,
          Power knife, Power maul, Vigilance assault shield, Layered flak armour,
          Hardened flak armour, Hardened layered flak armour, Conversion field, Refractor field]}
      - {types: [Badzone Patrolman], items: [Flamer]}
      - {types: [Enlisted Hive Scum], items: [Reclaimed autogun, Lasgun, Sawn-off shotgun, Shotgun,
          Throwing knives, Reclaimed autopistol, Laspistol, Axe, Chainsword, Flail, Fighting knife,
          Maul, Two-handed axe, Two-handed hammer, Blasting charge, Krak grenade,
          Armoured undersuit, Hazard suit, Drop rig, Filter plugs]}
