gang_types:
  Ash Waste Nomads:
    aliases: [Nomads, Ash Wastes Nomads]
    rules: [Ghosts of the Wastes, Natives of the Wastes]
    fighter_types:
      Chieftain:
        category: leader
        price: 120
        xp: 61
        stats: [6, 3, 3, 3, 3, 3, 4, 2, 5, 8, 8, 7, 7]
        primary: [Cunning, Savant]
        secondary: [Agility, Shooting]
        starting_skills: 1
        aliases: [Ash Waste Nomad Chieftain]
      Watcher:
        category: champion
        price: 100
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 4, 2, 5, 7, 7, 7, 7]
        primary: [Cunning, Shooting]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Ash Waste Nomad Watcher]
      Stormcaller:
        category: champion
        price: 140
        xp: 49
        stats: [5, 3, 4, 3, 3, 2, 4, 2, 5, 6, 8, 8, 7]
        primary: [Agility, Cunning]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Ash Waste Nomad Stormcaller]
        gear: [Dustback Helamite]
        rules: [Call the Storm]
      Warrior:
        category: ganger
        subtypes: [Specialist]
        price: 45
        xp: 13
        stats: [6, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 6, 6]
        primary: [Cunning]
        secondary: [Agility, Shooting]
        aliases: [Ash Waste Nomad Warrior]
      Hunter:
        category: prospect
        price: 45
        xp: 4
        stats: [6, 5, 5, 3, 3, 1, 4, 2, 6, 5, 6, 6, 5]
        primary: [Combat]
        secondary: [Brawn]
        aliases: [Ash Waste Nomad Hunter]
        skills: [Infiltrate]
      Dust Runner:
        category: prospect
        price: 25
        xp: 1
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 6, 6, 5]
        primary: [Agility]
        secondary: [Cunning]
        aliases: [Ash Waste Nomad Dust Runner]
      Arthromite Duneskuttler:
        category: special
        subtypes: [Beast, Brute]
        price: 225
        xp: 25
        stats: [6, 3, 5, 5, 5, 3, 4, 4, 4, 7, 8, 6, 4]
        primary: [Brawn]
        secondary: [Agility]
        equipment: []
        trading_post: false
        gear: [Mandibles]
        skills: [Clamber]
        rules: [Hard to Kill]
      Arthromite Spinewyrm:
        category: special
        subtypes: [Beast, Pet]
        price: 60
        xp: 13
        stats: [6, 4, 6, 2, 3, 1, 4, 1, 6, 6, 7, 6, 4]
        primary: [Agility]
        secondary: [Cunning]
        pet: true
        equipment: []
        trading_post: false
        gear: [Barbed fangs]
        rules: [Leash (6"), Small Target, Burrowing]
      Unbound Helamite:
        category: special
        subtypes: [Beast, Pet]
        price: 70
        xp: 13
        stats: [8, 5, 6, 3, 3, 1, 4, 1, 6, 6, 7, 7, 4]
        primary: [Agility]
        secondary: [Brawn]
        pet: true
        equipment: []
        trading_post: false
        gear: [Helamite claws]
        rules: [Leash (3"), Spare Mount]
      Ashwing Helamite:
        category: special
        subtypes: [Beast, Flying, Pet]
        price: 70
        xp: 13
        stats: [8, 4, 6, 2, 3, 1, 5, 1, 6, 6, 5, 6, 4]
        primary: [Agility]
        secondary: [Cunning]
        pet: true
        equipment: []
        trading_post: false
        gear: [Toxic mandibles]
        rules: [Leash (9"), Ashwing Lure]
    prices: {Autogun: 20, Long rifle: 55, Stub gun: 5, Blast carbine: 25, Blast pistol: 10,
      Blast rifle: 20, Heavy blaster: 75, Charge caster: 110, Venom caster: 75, Web gun: 65,
      Web pistol: 50, Chain lance: 30, Bone talons: 20, Chitin dagger: 10, Chitin gauntlet: 40,
      Insective knife: 20, Trident: 65, Venom stave: 45, Venom whip: 25, Long blade: 25,
      Mono-hook: 25, Stalking knife: 15, Mesh armour: 40, Refractor field: 50, Bio-booster: 25,
      Drop rig: 10, Grav chute: 30, Medicae kit: 20, Photo-goggles: 35, Photo-lumens: 15,
      Respirator: 15, Infra-sight: 10, Mono-sight: 20, Telescopic sight: 20, Dustback Helamite: 55,
      Stormcaller staff: 40}
    reserved:
      - types: [Stormcaller]
        items: [Stormcaller staff]

  Chaos Helots:
    aliases: [Chaos Helot Cult, Helot Chaos Cult, Chaos Cult, Helots]
    rules: [Blessed by the Chaos Gods]
    challenge_reroll: true
    fighter_types:
      Cult Demagogue:
        category: leader
        price: 130
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 4, 2, 5, 8, 9, 8, 7]
        primary: [Brawn, Savant]
        secondary: [Combat, Cunning]
        starting_skills: 1
        aliases: [Chaos Helot Cult Demagogue]
      Cult Disciple:
        category: champion
        price: 95
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 7, 8, 6, 6]
        primary: [Cunning, Shooting]
        secondary: [Brawn, Savant]
        starting_skills: 1
        aliases: [Chaos Helot Cult Disciple]
      Cult Witch: &cult_witch
        category: champion
        subtypes: [Wyrd]
        price: 80
        xp: 49
        stats: [5, 4, 4, 3, 3, 2, 3, 1, 5, 6, 7, 8, 7]
        primary: [Cunning, Savant]
        secondary: [Agility]
        starting_skills: 1
        aliases: [Chaos Helot Cult Witch]
        psyker: {disciplines: Chaos Helot Wyrd Powers, free: 0}
      Cultist:
        category: ganger
        subtypes: [Specialist]
        price: 45
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 7, 5, 6]
        primary: [Combat]
        secondary: [Cunning, Shooting]
        aliases: [Chaos Helot Cultist]
      Initiate:
        category: prospect
        price: 20
        xp: 1
        stats: [5, 5, 5, 3, 3, 1, 4, 1, 6, 5, 5, 5, 5]
        primary: [Cunning]
        secondary: [Agility]
        aliases: [Chaos Helot Initiate]
      Chaos Familiar: &chaos_familiar
        category: special
        subtypes: [Beast, Pet]
        price: 135
        xp: 13
        stats: [5, 4, 6, 2, 2, 1, 5, 1, 6, 5, 7, 7, 7]
        primary: [Agility]
        secondary: [Cunning]
        pet: true
        equipment: []
        trading_post: false
        gear: [Bite]
        skills: [Clamber]
        rules: [Leash (3"), Omen of Fortune, Precognition, Psychic Manifestation]
      Chaos Spawn: &chaos_spawn
        category: special
        subtypes: [Beast, Brute]
        price: 130
        xp: 25
        stats: [none, 4, 6, 4, 5, 2, 3, 2, 5, 4, 8, 7, 5]
        primary: [Brawn]
        secondary: [Agility, Cunning]
        equipment: []
        trading_post: false
        gear: [Tentacles]
        rules: &spawn_rules [Warped Monstrosity, Random Movement, Always Out Cold, Out of Control]
        rolled: &warped {WS: [5, 4, 4, 4, 4, 3], S: [3, 4, 4, 4, 4, 5], T: [4, 5, 5, 5, 5, 6],
          W: [1, 2, 2, 2, 2, 3], I: [2, 3, 3, 3, 3, 4], A: [1, 2, 2, 2, 2, 3], Sv: [6, 5, 5, 5, 5,
          4]}
    prices: {Autogun: 20, Warp rounds (autogun): 10, Autopistol: 10, Warp rounds (autopistol): 10,
      Heavy stubber: 70, Long rifle: 55, Stub gun: 5, Warp rounds (stub gun): 10,
      Warpstorm bolter: 65, Flamer: 70, Hand flamer: 45, Heavy flamer: 95, Grenade launcher: 80,
      Lasgun: 15, Laspistol: 5, Chain glaive: 50, Chainsword: 20, Axe: 15, Fighting knife: 5,
      Flail: 10, Maul: 20, Two-handed axe: 40, Two-handed hammer: 40, Blasting charges: 60,
      Demo charges: 85, Frag grenades: 30, Incendiary charges: 40, Krak grenades: 45,
      Hazard suit: 10, Mesh armour: 40, Refractor field: 50, Drop rig: 10, Medicae kit: 20,
      Photo-goggles: 35, Respirator: 15, Infra-sight: 10, Mono-sight: 20, Dirt bike: 35,
      Cult icon: 20}

  Corpse Grinder Cult:
    aliases: [Corpse Grinders, Corpse Grinder Cults]
    rules: [Rage-Filled Minds]
    barred: {leader: ranged, champion: ranged, ganger: ranged}
    challenge_table: brawlers' challenge
    fighter_types:
      Butcher:
        category: leader
        price: 135
        xp: 61
        stats: [5, 3, 4, 4, 3, 3, 3, 3, 5, 8, 8, 8, 7]
        primary: [Brawn, Savant]
        secondary: [Combat, Cunning]
        starting_skills: 1
        aliases: [Corpse Grinder Cult Butcher]
      Cutter:
        category: champion
        price: 80
        xp: 37
        stats: [5, 3, 5, 3, 3, 2, 3, 2, 5, 7, 7, 8, 6]
        primary: [Brawn, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Corpse Grinder Cult Cutter]
      Skinner:
        category: ganger
        subtypes: [Specialist]
        price: 35
        xp: 13
        stats: [5, 4, 5, 3, 3, 1, 4, 1, 6, 6, 6, 7, 6]
        primary: [Combat]
        secondary: [Agility, Brawn]
        aliases: [Corpse Grinder Cult Skinner]
      Initiate:
        category: prospect
        price: 20
        xp: 1
        stats: [5, 5, 5, 3, 3, 1, 3, 1, 6, 5, 5, 6, 7]
        primary: [Shooting]
        secondary: [Brawn]
        aliases: [Corpse Grinder Cult Initiate]
        rules: [Reluctant Initiate]
      Chaos Spawn:
        category: special
        subtypes: [Beast, Brute]
        price: 130
        xp: 25
        stats: [none, 4, 6, 4, 5, 2, 3, 2, 5, 4, 8, 7, 5]
        primary: [Brawn]
        secondary: [Agility, Cunning]
        equipment: []
        trading_post: false
        gear: [Warped appendages]
        rules: *spawn_rules
        rolled: *warped
    prices: {Autopistol: 10, Stub gun: 5, Flamer: 70, Hand flamer: 45, Heavy flamer: 95,
      Harpoon launcher: 80, Butcher's chain cleaver: 35, Paired Butcher's chain cleavers: 55,
      Chain glaive: 50, Heavy chain cleaver: 40, Paired heavy chain cleavers: 60,
      Fighting knife: 5, Two-handed axe: 40, Boning sword: 35, Butcher's cleaver: 25,
      Flensing knife: 15, Heavy rock saw: 100, Rotary flensing saw: 70, Frag grenades: 30,
      Incendiary charges: 40, Krak grenades: 45, Smoke grenades: 15, Mesh armour: 40,
      Refractor field: 50, Drop rig: 10, Medicae kit: 20, Photo-goggles: 35, Respirator: 15,
      Dirt bike: 35, Corpse Grinder cult icon: 40}

  Free Ogryns:
    aliases: [Free Ogryn, Ogryns]
    rules: [Immovable Brutes]
    challenge_table: brawlers' challenge
    fighter_types:
      Ogryn Overboss:
        category: leader
        price: 180
        xp: 61
        stats: [5, 3, 5, 5, 5, 3, 4, 3, 5, 8, 9, 7, 6]
        primary: [Brawn, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Overboss]
        skills: [Juggernaut]
        bonded: &augmetics [Las cutter, Storm welder, Arc welder, Augmetic fist,
          Paired augmetic fists, Heavy rock cutter, Heavy rock saw]
      Ogryn Underboss:
        category: champion
        price: 155
        xp: 37
        stats: [5, 3, 5, 5, 5, 3, 3, 2, 5, 7, 8, 6, 5]
        primary: [Brawn]
        secondary: [Combat, Savant]
        starting_skills: 1
        aliases: [Underboss]
        skills: [Juggernaut]
        bonded: *augmetics
      Stevedore Ogryn:
        category: ganger
        subtypes: [Specialist]
        price: 120
        xp: 13
        stats: [5, 4, 5, 5, 5, 2, 3, 2, 6, 6, 7, 5, 5]
        primary: [Brawn]
        secondary: [Combat]
        aliases: [Stevedore]
        bonded: *augmetics
      Lobo Ogryn:
        category: prospect
        price: 100
        xp: 1
        stats: [4, 5, 6, 5, 5, 2, 2, 2, 6, 4, 8, 4, 4]
        primary: [Brawn]
        aliases: [Lobo]
        bonded: *augmetics
    prices: {Las cutter: 80, Storm welder: 60, Arc welder: 80, Augmetic fist: 15,
      Paired augmetic fists: 25, Heavy rock cutter: 120, Heavy rock saw: 100, Axe: 15, Cleaver: 25,
      Maul: 20, Two-handed axe: 40, Two-handed hammer: 40, Spud-jacker: 25, Blasting charges: 60,
      Demo charges: 85, Frag grenades: 30, Incendiary charges: 40, Krak grenades: 45,
      Hazard suit: 10, Mesh armour: 40, Refractor field: 50, Bio-booster: 25, Drop rig: 10,
      Medicae kit: 20, Partial servo-harness: 100, Stimm-slug stash: 25, Infra-sight: 10,
      Mono-sight: 20, Telescopic sight: 20}

  Genestealer Cult:
    aliases: [Genestealer Cults, GSC]
    rules: [Cult Uprising]
    challenges: false
    fighter_types:
      Adept:
        category: leader
        subtypes: [Wyrd]
        price: 120
        xp: 61
        stats: [4, 3, 3, 3, 3, 3, 4, 3, 5, 8, 8, 9, 7]
        primary: [Savant]
        secondary: [Agility, Cunning]
        starting_skills: 1
        aliases: [Genestealer Cult Adept]
        psyker: {disciplines: Genestealer Cult Wyrd Powers, free: 0}
      Alpha:
        category: leader
        price: 150
        xp: 61
        stats: [5, 3, 3, 4, 3, 3, 4, 2, 5, 9, 8, 8, 7]
        primary: [Cunning, Savant]
        secondary: [Brawn, Combat]
        starting_skills: 1
        aliases: [Genestealer Cult Alpha]
        gear: [Clawed arm]
        bonded: [Clawed arm]
        weapon_slots: -1
        rules: [Extra Arm]
      Hybrid Acolyte:
        category: champion
        price: 85
        xp: 39
        stats: [4, 3, 3, 3, 3, 2, 4, 1, 5, 7, 7, 6, 7]
        primary: [Cunning, Shooting]
        secondary: [Combat]
        starting_skills: 1
        aliases: [Genestealer Cult Hybrid Acolyte]
      Neophyte Hybrid:
        category: ganger
        subtypes: [Specialist]
        price: 40
        xp: 13
        stats: [4, 4, 4, 3, 3, 1, 3, 1, 6, 6, 7, 6, 5]
        primary: [Cunning]
        secondary: [Combat, Shooting]
        aliases: [Genestealer Cult Neophyte Hybrid]
      Aberrant: &aberrant
        category: ganger
        price: 85
        xp: 13
        stats: [5, 3, 6, 4, 4, 2, 2, 2, 6, 5, 8, 7, 4]
        primary: [Brawn]
        secondary: [Combat, Cunning]
        aliases: [Genestealer Cult Aberrant]
        skills: [Unstoppable]
        barred: [ranged]
      Hybrid Initiate:
        category: prospect
        price: 20
        xp: 1
        stats: [5, 5, 5, 3, 3, 1, 4, 1, 6, 5, 6, 5, 5]
        primary: [Cunning]
        secondary: [Agility]
        aliases: [Genestealer Cult Hybrid Initiate]
      Abominant: &abominant
        category: special
        subtypes: [Brute]
        price: 240
        xp: 25
        stats: [5, 3, 6, 5, 5, 4, 2, 3, 5, 5, 7, 6, 4]
        primary: [Brawn]
        secondary: [Combat]
        equipment: []
        trading_post: false
        aliases: [Genestealer Cult Abominant]
        gear: [Power sledgehammer]
        skills: [Unstoppable]
      Psychic Familiar: &psychic_familiar
        category: special
        subtypes: [Beast, Pet]
        price: 110
        xp: 13
        stats: [5, 4, 6, 2, 2, 1, 5, 1, 6, 5, 6, 6, 6]
        primary: [Agility]
        secondary: [Cunning]
        pet: true
        equipment: []
        trading_post: false
        skills: [Catfall, Clamber]
        rules: [Leash (3"), Omen of Fortune, Precognition]
    prices: {Autogun: 20, Autopistol: 10, Heavy stubber: 70, Seismic cannon: 65, Flamer: 70,
      Hand flamer: 45, Grenade launcher: 80, Lasgun: 15, Laspistol: 5, Long las: 40,
      Mining laser: 125, Shotgun: 35, Needle pistol: 25, Web gun: 65, Chainsword: 20,
      Power hammer: 40, Power maul: 45, Power pick: 40, Power sword: 40, Fighting knife: 5,
      Two-handed hammer: 40, Heavy rock cutter: 120, Heavy rock drill: 60, Heavy rock saw: 100,
      Shock stave: 25, Shock whip: 10, Blasting charges: 60, Demo charges: 85, Frag grenades: 30,
      Incendiary charges: 40, Hazard suit: 10, Mesh armour: 40, Refractor field: 50,
      Medicae kit: 20, Photo-goggles: 35, Respirator: 15, Dirt bike: 35, Cult icon: 20}

  Cawdor:
    house: true
    aliases: [House Cawdor, Redemptionists, Cawdor Redemptionists]
    rules: [A House Divided]
    challenge_table: Cawdor challenge
    fighter_types:
      Word-Keeper:
        category: leader
        subtypes: [Pious]
        price: 115
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 3, 2, 5, 8, 8, 8, 7]
        primary: [Brawn, Savant]
        secondary: [Combat, Shooting]
        starting_skills: 1
        aliases: [Cawdor Word-Keeper]
      Firebrand:
        category: champion
        subtypes: [Pious]
        price: 95
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 7, 7, 6, 7]
        primary: [Brawn, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Cawdor Firebrand]
      Brethren:
        category: ganger
        subtypes: [Pious, Specialist]
        price: 40
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 6, 6, 6, 6, 6]
        primary: [Combat]
        secondary: [Agility, Brawn]
        aliases: [Cawdor Brethren]
      Way-Brethren:
        category: prospect
        subtypes: [Pious]
        price: 65
        xp: 4
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 6, 6, 5]
        primary: [Agility]
        secondary: [Combat]
        aliases: [Cawdor Way-Brethren]
        gear: [Ridge Walker]
        skills: [Dodge]
      Bonepicker:
        category: prospect
        subtypes: [Pious]
        price: 20
        xp: 1
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 5, 5, 5]
        primary: [Combat]
        secondary: [Agility]
        aliases: [Cawdor Bonepicker]
      Stig-Shambler:
        category: special
        subtypes: [Brute, Loner, Pious]
        price: 240
        xp: 25
        stats: [4, 4, 4, 5, 4, 4, 3, 2, 6, 6, 6, 6, 5]
        primary: [Brawn]
        secondary: [Shooting]
        equipment: []
        trading_post: false
        aliases: [Cawdor Stig-Shambler]
        gear: [Heavy club, Heavy flamer]
        skills: [Bulging Biceps]
      Redemptionist Priest:
        category: leader
        subtypes: [Fanatic]
        price: 130
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 3, 3, 5, 8, 7, 9, 7]
        primary: [Combat, Savant]
        secondary: [Brawn, Cunning]
        starting_skills: 1
      Redemptionist Deacon:
        category: champion
        subtypes: [Fanatic]
        price: 130
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 7, 7, 8, 6]
        primary: [Combat, Shooting]
        secondary: [Savant]
        starting_skills: 1
      Redemptionist Brethren:
        category: ganger
        subtypes: [Fanatic, Specialist]
        price: 40
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 6, 6, 7, 7, 5]
        primary: [Combat]
        secondary: [Cunning, Shooting]
      Redemptionist Zealot:
        category: prospect
        subtypes: [Fanatic]
        price: 35
        xp: 1
        stats: [6, 5, 5, 3, 3, 1, 4, 2, 6, 5, 6, 5, 5]
        primary: [Agility]
        secondary: [Combat]
      Sheen Bird: &sheen_bird
        category: special
        subtypes: [Beast, Flying, Pet]
        price: 75
        xp: 13
        stats: [7, 3, 6, 2, 3, 1, 5, 2, 6, 6, 6, 6, 4]
        primary: [Agility]
        secondary: [Combat]
        pet: true
        equipment: []
        trading_post: false
        owners: [Pious]
        gear: [Beak & talons]
        rules: [Leash (6"), Frenzy]
    prices: {Autogun: 20, Autopistol: 10, Stub gun: 5, Hand flamer: 45, Heavy flamer: 95,
      Fighting knife: 5, Blasting charges: 60, Frag grenades: 30, Incendiary charges: 40,
      Krak grenades: 45, Mesh armour: 40, Refractor field: 50, Drop rig: 10, Medicae kit: 20,
      Photo-goggles: 35, Respirator: 15, Mono-sight: 20, Dirt bike: 35,
      Ridge Walker: {Word-Keeper: 40, Firebrand: 40, Brethren: 40, Way-Brethren: 40,
      Bonepicker: 40, Redemptionist Priest: 45, Redemptionist Deacon: 45,
      Redemptionist Brethren: 45, Redemptionist Zealot: 45}, Heavy stubber: 70, Long rifle: 55,
      Combi-weapon (autogun/flamer): 75, Flamer: 70, Cawdor heavy crossbow: 110,
      Sawn-off shotgun: 30, Cawdor polearm/autogun: 30, Cawdor polearm/blunderbuss: 80,
      Cawdor polearm/flamer: 85, Chain glaive: 50, Frag lance: 35, Krak lance: 50, Stun lance: 30,
      Axe: 15, Cleaver: 25, Flail: 10, Maul: 20, Two-handed axe: 40, Two-handed hammer: 40,
      Bomb delivery rats: 30, Cult icon: 40, Exterminator: 35, Fire pike: 80, Grenade launcher: 80,
      Smoke grenades (grenade launcher): 15, Shotgun: 35, Executioner ammo: 45,
      Retributor ammo: 25, Chainaxe: 20, Chainsword: 20, Eviscerator: 65, Smoke grenades: 15,
      Book of the Redemption: 50, Pyromantic mantle: 30, Infra-sight: 10}
    reserved:
      - types: [Pious]
        items: [Heavy stubber, Long rifle, Combi-weapon (autogun/flamer), Flamer,
          Cawdor heavy crossbow, Sawn-off shotgun, Cawdor polearm/autogun,
          Cawdor polearm/blunderbuss, Cawdor polearm/flamer, Chain glaive, Frag lance, Krak lance,
          Stun lance, Axe, Cleaver, Flail, Maul, Two-handed axe, Two-handed hammer,
          Bomb delivery rats, Cult icon]
      - types: [Fanatic]
        items: [Exterminator, Fire pike, Grenade launcher, Smoke grenades (grenade launcher),
          Shotgun, Executioner ammo, Retributor ammo, Chainaxe, Chainsword, Eviscerator,
          Smoke grenades, Book of the Redemption, Pyromantic mantle, Infra-sight]

  Delaque:
    house: true
    aliases: [House Delaque]
    rules: [Psychoteric Choir]
    challenge_table: Delaque challenge
    fighter_types:
      Master of Shadow:
        category: leader
        price: 140
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 4, 3, 5, 8, 8, 9, 8]
        primary: [Cunning, Savant]
        secondary: [Agility, Shooting]
        starting_skills: 1
        aliases: [Delaque Master of Shadow]
      Phantom:
        category: champion
        price: 100
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 4, 2, 5, 7, 7, 8, 7]
        primary: [Cunning, Savant]
        secondary: [Agility]
        starting_skills: 1
        aliases: [Delaque Phantom]
      Nacht-Ghul:
        category: champion
        subtypes: [Loner]
        price: 120
        xp: 49
        stats: [6, 3, 4, 4, 3, 2, 5, 3, 5, 6, 8, 8, 7]
        primary: [Agility, Combat]
        secondary: [Cunning]
        starting_skills: 1
        aliases: [Delaque Nacht-Ghul]
        rules: [From the Shadows]
      Ghost:
        category: ganger
        subtypes: [Specialist]
        price: 45
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 7, 6]
        primary: [Cunning]
        secondary: [Agility, Savant]
        aliases: [Delaque Ghost]
      Psy-Gheist:
        category: prospect
        subtypes: [Wyrd]
        price: 30
        xp: 4
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 6, 7, 5]
        primary: [Cunning]
        secondary: [Agility]
        aliases: [Delaque Psy-Gheist]
        psyker: [Psychoteric Whispers]
      Shadow:
        category: prospect
        price: 25
        xp: 1
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 5, 6, 5]
        primary: [Cunning]
        secondary: [Agility]
        aliases: [Delaque Shadow]
      Piscean Spektor:
        category: special
        subtypes: [Beast, Brute, Flying, Wyrd]
        price: 250
        xp: 25
        stats: [5, 3, 5, 4, 4, 4, 4, 2, 5, 6, 7, 7, 5]
        primary: [Brawn]
        secondary: [Combat]
        equipment: []
        trading_post: false
        gear: [Psychomantic claws]
        psyker: [Psychoteric Whispers]
      Cephalopod Spektor: &cephalopod_spektor
        category: special
        subtypes: [Beast, Flying, Pet]
        price: 75
        xp: 13
        stats: [5, 4, 5, 2, 3, 1, 4, 1, 6, 6, 7, 7, 7]
        primary: [Cunning]
        secondary: [Agility]
        pet: true
        equipment: []
        trading_post: false
        gear: [Shock tendrils]
        rules: [Leash (3"), Sensor Array]
      Psychoteric Wyrm: &psychoteric_wyrm
        category: special
        subtypes: [Beast, Pet]
        price: 50
        xp: 13
        stats: [6, 4, 6, 2, 3, 1, 3, 1, 6, 5, 6, 7, 5]
        primary: [Agility]
        secondary: [Cunning]
        pet: true
        equipment: []
        trading_post: false
        gear: [Ferocious jaws (Wyrm)]
        rules: [Leash (12"), Psychoteric Node, Burrowing]
    prices: {Autogun: 20, Autopistol: 10, Long rifle: 55, Stub gun: 5, Flechette pistol: 35,
      Flamer: 70, Hand flamer: 45, Heavy flamer: 95, Grav gun: 50, Grav pistol: 40, Lasgun: 15,
      Laspistol: 5, Meltagun: 140, Plasma gun: 85, Plasma pistol: 70, Throwing knives: 10,
      Shotgun: 35, Web gun: 65, Web pistol: 50, Shock stave: 25, Stiletto knife: 25,
      Web gauntlet: 10, Smoke grenades: 15, Mesh armour: 40, Refractor field: 50,
      Grapnel launcher: 25, Medicae kit: 20, Photo-goggles: 35, Respirator: 15,
      Telescopic sight: 20, Dirt bike: 35, Psychomantic claws: 65, Psychomancer's harness: 35,
      Serpent's fangs: 70, Shivver sword: 50}
    reserved:
      - types: [Psy-Gheist]
        items: [Psychomantic claws, Psychomancer's harness]
      - types: [Nacht-Ghul]
        items: [Serpent's fangs, Shivver sword]

  Escher:
    house: true
    aliases: [House Escher]
    rules: [Nimble]
    challenge_table: Escher challenge
    fighter_types:
      Gang Queen:
        category: leader
        price: 135
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 5, 3, 5, 8, 8, 7, 7]
        primary: [Agility, Savant]
        secondary: [Combat, Shooting]
        starting_skills: 1
        aliases: [Escher Gang Queen]
      Gang Matriarch:
        category: champion
        price: 100
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 5, 2, 5, 7, 7, 6, 7]
        primary: [Agility, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Escher Gang Matriarch]
      Death-Maiden:
        category: champion
        subtypes: [Loner]
        price: 130
        xp: 49
        stats: [6, 3, 3, 3, 4, 2, 5, 3, 5, 6, 8, 7, 7]
        primary: [Agility, Combat]
        secondary: [Brawn]
        starting_skills: 1
        aliases: [Escher Death-Maiden]
        rules: [Poison Blood]
      Gang Sister:
        category: ganger
        subtypes: [Specialist]
        price: 40
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 6, 6]
        primary: [Agility]
        secondary: [Combat, Shooting]
        aliases: [Escher Gang Sister]
      Wyld Runner:
        category: prospect
        price: 30
        xp: 4
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 6, 5, 5]
        primary: [Agility]
        secondary: [Cunning]
        aliases: [Escher Wyld Runner]
        skills: [Clamber]
      Little Sister:
        category: prospect
        price: 25
        xp: 1
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 6, 5, 5]
        primary: [Agility]
        secondary: [Combat]
        aliases: [Escher Little Sister]
      Khimerix:
        category: special
        subtypes: [Beast, Brute]
        price: 220
        xp: 25
        stats: [6, 4, 4, 4, 5, 4, 4, 3, 6, 5, 6, 7, 4]
        primary: [Brawn]
        secondary: [Agility]
        equipment: []
        trading_post: false
        gear: [Chemical cloud breath, Talons]
        rules: [Regeneration]
      Phyrr Cat: &phyrr_cat
        category: special
        subtypes: [Beast, Pet]
        price: 80
        xp: 13
        stats: [7, 3, 6, 3, 3, 1, 5, 2, 6, 5, 6, 6, 5]
        primary: [Agility]
        secondary: [Combat]
        pet: true
        equipment: []
        trading_post: false
        gear: [Talons]
        rules: [Leash (9"), Lands on Their Feet]
      Phelynx: &phelynx
        category: special
        subtypes: [Beast, Pet]
        price: 60
        xp: 13
        stats: [6, 4, 6, 2, 3, 1, 4, 2, 6, 4, 6, 6, 4]
        primary: [Agility]
        secondary: [Combat]
        pet: true
        equipment: []
        trading_post: false
        gear: [Claws]
        rules: [Leash (3")]
    prices: {Autogun: 20, Autopistol: 10, Heavy stubber: 70, Stub gun: 5,
      Combi-weapon (bolter/needler): 70, Flamer: 70, Hand flamer: 45, Lasgun: 15, Laspistol: 5,
      Meltagun: 140, Plasma gun: 85, Plasma pistol: 70, Throwing knives: 10, Shotgun: 35,
      Acid ammo: 15, Needle pistol: 25, Needle rifle: 45, Nightshade chem-thrower: 95,
      Chainsword: 20, Power sword: 40, Fighting knife: 5, Shock whip: 10, Stiletto knife: 25,
      Stiletto sword: 45, Choke gas grenades: 45, Frag grenades: 30, Krak grenades: 45,
      Smoke grenades: 15, Mesh armour: 40, Refractor field: 50, Drop rig: 10, Medicae kit: 20,
      Photo-goggles: 35, Respirator: 15, Las-projector: 20, Dirt bike: 35, Escher Cutter: 150,
      Cutter heavy stubbers: 10, Cutter plasma guns: 15, Wyld bow: 15, Whip: 5, Venom claw: 50}
    reserved:
      - types: [Wyld Runner]
        items: [Wyld bow, Whip]
      - types: [Death-Maiden]
        items: [Venom claw]

  Blades of the Matriarch:
    rules: [Nimble, A Band of Equals]
    leaderless: true
    hires: []
    challenges: false
    fighter_types:
      Blade Maiden:
        category: ganger
        price: 40
        xp: 19
        stats: [5, 4, 4, 3, 3, 1, 4, 2, 6, 6, 6, 6, 6]
        primary: [Combat]
        secondary: [Agility, Brawn]
        aliases: [Escher Blade Maiden]
        skills: [Deadly Blows, Hit & Run]
      Chem Wytch:
        category: ganger
        price: 55
        xp: 19
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 6, 7]
        primary: [Savant]
        secondary: [Agility, Combat]
        aliases: [Escher Chem Wytch]
        skills: [Medicate]
        rules: [Tend Patient]
      Gun Maiden:
        category: ganger
        price: 55
        xp: 19
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 7, 6, 6]
        primary: [Shooting]
        secondary: [Agility, Combat]
        aliases: [Escher Gun Maiden]
        skills: [Hip-shooting, Lightning Reflexes]
      Huntress:
        category: ganger
        price: 55
        xp: 19
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 7, 6]
        primary: [Agility]
        secondary: [Combat, Shooting]
        aliases: [Escher Huntress]
        skills: [Gunfighter, Hip-shooting]
    prices: {Autopistol: 10, Stub gun: 5, Laspistol: 5, Meltagun: 140, Throwing knives: 10,
      Shotgun: 35, Needle pistol: 25, Nightshade chem-thrower: 95, Fighting knife: 5,
      Shock whip: 10, Stiletto knife: 25, Frag grenades: 30, Krak grenades: 45, Mesh armour: 40,
      Refractor field: 50, Repeater needle rifle: 55, Khimerix sting: 45, Auto-chem: 45,
      Servo-medicae: 30, Multi-harness: 20}
    reserved:
      - types: [Gun Maiden]
        items: [Repeater needle rifle]
      - types: [Blade Maiden]
        items: [Khimerix sting]
      - types: [Chem Wytch]
        items: [Auto-chem, Servo-medicae]
      - types: [Huntress]
        items: [Multi-harness]

  Goliath:
    house: true
    aliases: [House Goliath]
    rules: [Furious Charge]
    challenge_table: brawlers' challenge
    challenge_stats: [S, T]
    fighter_types:
      Forge Tyrant:
        category: leader
        price: 140
        xp: 61
        stats: [4, 3, 3, 3, 4, 3, 4, 3, 5, 8, 8, 7, 8]
        primary: [Brawn, Savant]
        secondary: [Combat, Shooting]
        starting_skills: 1
        aliases: [Goliath Forge Tyrant]
      Forge Boss:
        category: champion
        price: 100
        xp: 37
        stats: [4, 3, 3, 3, 4, 2, 3, 2, 5, 7, 8, 6, 6]
        primary: [Brawn, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Goliath Forge Boss]
      Stimmer:
        category: champion
        subtypes: [Loner]
        price: 120
        xp: 49
        stats: [4, 3, 4, 4, 4, 2, 4, 3, 5, 6, 8, 7, 6]
        primary: [Brawn, Combat]
        secondary: [Shooting]
        starting_skills: 1
        aliases: [Goliath Stimmer]
        rules: [Combat Chems Stash]
      Bruiser:
        category: ganger
        subtypes: [Specialist]
        price: 45
        xp: 13
        stats: [4, 4, 4, 3, 4, 1, 3, 1, 6, 6, 7, 5, 6]
        primary: [Brawn]
        secondary: [Combat, Shooting]
        aliases: [Goliath Bruiser]
      Forge-Born:
        category: prospect
        price: 35
        xp: 4
        stats: [5, 5, 5, 3, 4, 1, 3, 1, 6, 5, 6, 5, 5]
        primary: [Brawn]
        secondary: [Agility]
        aliases: [Goliath Forge-Born]
        skills: [Iron Jaw]
      Bully:
        category: prospect
        price: 25
        xp: 1
        stats: [4, 5, 5, 3, 4, 1, 3, 1, 6, 5, 6, 5, 5]
        primary: [Brawn]
        secondary: [Combat]
        aliases: [Goliath Bully]
      Zerker:
        category: special
        subtypes: [Brute, Loner]
        price: 175
        xp: 25
        stats: [4, 3, 6, 6, 5, 4, 2, 3, 6, 6, 7, 6, 4]
        primary: [Brawn]
        secondary: [Combat]
        equipment: []
        trading_post: false
        aliases: [Goliath Zerker, "'Zerker", "Goliath 'Zerker"]
        gear: [Open fists]
        rules: [Combat Chems Stash]
      Sumpkroc: &sumpkroc
        category: special
        subtypes: [Beast, Pet]
        price: 65
        xp: 13
        stats: [4, 3, 6, 3, 3, 1, 2, 2, 5, 6, 7, 6, 4]
        primary: [Brawn]
        secondary: [Combat]
        pet: true
        equipment: []
        trading_post: false
        gear: [Ferocious jaws (Sumpkroc)]
        rules: [Leash (3"), Counter-charge]
    prices: {Stub cannon: 35, Stub gun: 5, Boltgun: 55, Bolt pistol: 45,
      Combi-pistol (stub gun/plasma pistol): 75, Flamer: 70, Hand flamer: 45, Grenade launcher: 80,
      Smoke grenades (grenade launcher): 15, Meltagun: 140, Krumper rivet cannon: 45,
      Combat shotgun: 35, Shotgun: 35, Power hammer: 40, Cleaver: 25, Fighting knife: 5, Maul: 20,
      Pulverizer serrated axe: 35, Paired Pulverizers: 55, Renderizer serrated axe: 65,
      Two-handed axe: 40, Two-handed hammer: 40, Spud-jacker: 25, Paired spud-jackers: 40,
      Frag grenades: 30, Incendiary charges: 40, Krak grenades: 45, Smoke grenades: 15,
      Mesh armour: 40, Refractor field: 50, Drop rig: 10, Medicae kit: 20, Photo-goggles: 35,
      Respirator: 15, Stimm-slug stash: 25, Telescopic sight: 20, Dirt bike: 35,
      Goliath Mauler: 100, Mauler grenade launcher: 25, Assault grenade launchers: 45,
      Krak grenades (assault grenade launchers): 50,
      Smoke grenades (assault grenade launchers): 20, Storm welder: 60, Heavy rock saw: 100}
    reserved:
      - types: [Stimmer]
        items: [Assault grenade launchers, Krak grenades (assault grenade launchers),
          Smoke grenades (assault grenade launchers)]
      - types: [Forge-Born]
        items: [Storm welder, Heavy rock saw]

  Forge Smelters:
    rules: [Furious Charge, A Band of Equals]
    leaderless: true
    hires: []
    challenges: false
    fighter_types:
      Forge Breaker:
        category: ganger
        price: 70
        xp: 19
        stats: [4, 4, 4, 3, 4, 1, 3, 2, 6, 6, 6, 6, 6]
        primary: [Combat]
        secondary: [Brawn, Cunning]
        aliases: [Goliath Forge Breaker]
        skills: [Heavy Blows, Unstoppable Force]
      Forge Gunner:
        category: ganger
        price: 60
        xp: 19
        stats: [4, 4, 4, 3, 4, 1, 3, 1, 6, 6, 7, 6, 6]
        primary: [Shooting]
        secondary: [Brawn, Combat]
        aliases: [Goliath Forge Gunner]
        skills: [Hip-shooting, Mighty Leap]
      Forge Hauler:
        category: ganger
        price: 60
        xp: 19
        stats: [4, 4, 4, 3, 4, 1, 3, 1, 6, 6, 6, 7, 6]
        primary: [Brawn]
        secondary: [Savant, Shooting]
        aliases: [Goliath Forge Hauler]
        skills: [Bulging Biceps, Immovable Object]
      Forge Patcher:
        category: ganger
        price: 60
        xp: 19
        stats: [4, 4, 4, 3, 4, 1, 3, 1, 6, 6, 6, 6, 7]
        primary: [Savant]
        secondary: [Brawn, Combat]
        aliases: [Goliath Forge Patcher]
        skills: [Medicate]
        rules: [Back to the Forge]
    prices: {Heavy stubber: 70, Stub gun: 5, Bolt pistol: 45, Flamer: 70, Krumper rivet cannon: 45,
      Fighting knife: 5, Frag grenades: 30, Krak grenades: 45, Mesh armour: 40,
      Refractor field: 50, Infra-sight: 10, Mono-sight: 20, Telescopic sight: 20,
      Ignition cannon: 110, Crucible hooks: 60, Forge axe: 45, Chem slugger: 45, Servo-medicae: 30}
    reserved:
      - types: [Forge Hauler]
        items: [Ignition cannon]
      - types: [Forge Breaker]
        items: [Crucible hooks, Forge axe]
      - types: [Forge Patcher]
        items: [Chem slugger, Servo-medicae]

  Orlock:
    house: true
    aliases: [House Orlock]
    rules: [Drudging Classes]
    fighter_types:
      Road Captain:
        category: leader
        price: 115
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 3, 2, 5, 8, 8, 8, 7]
        primary: [Savant, Shooting]
        secondary: [Brawn, Combat]
        starting_skills: 1
        aliases: [Orlock Road Captain]
      Road Sergeant:
        category: champion
        price: 100
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 7, 7, 7, 7]
        primary: [Brawn, Shooting]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Orlock Road Sergeant]
      Arms Master:
        category: champion
        price: 110
        xp: 49
        stats: [5, 3, 4, 3, 4, 2, 3, 2, 5, 8, 7, 6, 7]
        primary: [Brawn, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Orlock Arms Master]
        rules: [Re-rolls Bottle checks]
      Gunner:
        category: ganger
        subtypes: [Specialist]
        price: 40
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 6, 6, 6, 6, 6]
        primary: [Brawn]
        secondary: [Combat, Shooting]
        aliases: [Orlock Gunner]
      Wrecker:
        category: prospect
        price: 65
        xp: 4
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 5, 5, 5]
        primary: [Agility]
        secondary: [Brawn]
        aliases: [Orlock Wrecker]
        gear: [Jump booster]
        skills: [Nerves of Steel]
      Greenhorn:
        category: prospect
        price: 20
        xp: 1
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 5, 5, 5]
        primary: [Brawn]
        secondary: [Combat]
        aliases: [Orlock Greenhorn]
      Cyber-Mastiff: &cyber_mastiff
        category: special
        subtypes: [Beast, Pet]
        price: 65
        xp: 13
        stats: [5, 3, 6, 3, 3, 1, 4, 1, 6, 6, 8, 6, 5]
        primary: [Brawn]
        secondary: [Agility]
        pet: true
        equipment: []
        trading_post: false
        gear: [Savage bite]
        rules: [Leash (3"), Loyal Protector]
    prices: {Autogun: 20, Autopistol: 10, Heavy stubber: 70, Stub gun: 5, Boltgun: 55,
      Bolt pistol: 45, Heavy bolter: 100, Flamer: 70, Hand flamer: 45, Heavy flamer: 95,
      Grenade launcher: 80, Meltagun: 140, Plasma gun: 85, Harpoon launcher: 80,
      Combat shotgun: 35, Sawn-off shotgun: 30, Shotgun: 35, Chainsword: 20, Fighting knife: 5,
      Maul: 20, Two-handed hammer: 40, Servo-claw: 40, Blasting charges: 60, Demo charges: 85,
      Frag grenades: 30, Krak grenades: 45, Smoke grenades: 15, Mesh armour: 40,
      Refractor field: 50, Bio-booster: 25, Drop rig: 10, Medicae kit: 20, Photo-goggles: 35,
      Respirator: 15, Partial servo-harness: 100, Full servo-harness: 130, Telescopic sight: 20,
      Dirt bike: 35, Outrider Quad: 100, Outrider heavy bolter: 30, Arc hammer: 70}
    reserved:
      - types: [Arms Master]
        items: [Arc hammer]

  Van Saar:
    house: true
    aliases: [House Van Saar]
    rules: [Las Experts]
    challenge_table: Van Saar challenge
    fighter_types:
      Prime:
        category: leader
        price: 115
        xp: 61
        stats: [4, 3, 3, 3, 3, 3, 3, 2, 5, 8, 8, 7, 9]
        primary: [Savant, Shooting]
        secondary: [Combat, Cunning]
        starting_skills: 1
        aliases: [Van Saar Prime]
      Augmek:
        category: champion
        price: 95
        xp: 37
        stats: [4, 3, 3, 3, 3, 2, 3, 2, 5, 7, 7, 6, 8]
        primary: [Savant, Shooting]
        secondary: [Cunning]
        starting_skills: 1
        aliases: [Van Saar Augmek]
      Archeotek:
        category: champion
        subtypes: [Loner]
        price: 85
        xp: 49
        stats: [4, 4, 3, 3, 3, 2, 2, 1, 4, 7, 8, 6, 8]
        primary: [Combat, Shooting]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Van Saar Archeotek]
      Tek:
        category: ganger
        subtypes: [Specialist]
        price: 30
        xp: 13
        stats: [4, 4, 4, 3, 3, 1, 2, 1, 6, 6, 6, 5, 7]
        primary: [Shooting]
        secondary: [Cunning, Savant]
        aliases: [Van Saar Tek]
      Neotek:
        category: prospect
        price: 65
        xp: 4
        stats: [5, 5, 5, 3, 3, 1, 3, 1, 6, 5, 6, 4, 6]
        primary: [Shooting]
        secondary: [Agility]
        aliases: [Van Saar Neotek]
        gear: [Grav Cutter]
        skills: [Gunfighter]
      Subtek:
        category: prospect
        price: 20
        xp: 1
        stats: [5, 5, 5, 3, 3, 1, 3, 1, 6, 5, 5, 4, 6]
        primary: [Shooting]
        secondary: [Cunning]
        aliases: [Van Saar Subtek]
      Cyberachnid: &cyberachnid
        category: special
        subtypes: [Beast, Pet]
        price: 90
        xp: 13
        stats: [6, 4, 5, 2, 2, 1, 5, 1, 6, 6, 7, 6, 5]
        primary: [Combat]
        secondary: [Agility]
        pet: true
        equipment: []
        trading_post: false
        gear: [Venomous bite (Cyberachnid), Web projector]
        skills: [Clamber]
        rules: [Leash (3"), Fearsome]
      Arachni-Rig:
        category: special
        subtypes: [Vehicle, Flying, Walker]
        price: 275
        xp: 25
        stats: [5, 4, 4, 5, 4, 4, 3, 4, 4, 7, 7, 6, 7]
        primary: [Brawn]
        secondary: [Shooting]
        equipment: []
        trading_post: false
        aliases: [Ash Wastes Arachni-Rig, Van Saar Ash Wastes Arachni-Rig]
        gear: [Twin-linked heavy las carbine, Servo-arm array]
    prices: {Combi-pistol (laspistol/meltagun): 140, Flamer: 70, Hand flamer: 45, Grav gun: 50,
      Lasgun: 15, Laspistol: 5, Las carbine: 20, Las sub-carbine: 10, Suppression laser: 40,
      Meltagun: 140, Multi-melta: 150, Plasma cannon: 115, Plasma gun: 85, Plasma pistol: 70,
      Rad cannon: 55, Rad gun: 60, Power knife: 30, Fighting knife: 5, Servo-claw: 40,
      Hystrar pattern energy shield: 35, Shock baton: 20, Shock stave: 25, Frag grenades: 30,
      Krak grenades: 45, Plasma grenades: 70, Rad grenades: 25, Smoke grenades: 15,
      Mesh armour: 40, Refractor field: 50, Bio-booster: 25, Drop rig: 10, Grav chute: 30,
      Medicae kit: 20, Photo-goggles: 35, Respirator: 15, Infra-sight: 10, Las-projector: 20,
      Mono-sight: 20, Telescopic sight: 20, Dirt bike: 35, Grav Cutter: 45, Rad beamer: 35,
      Spider-rig: 50, Flamer/man-catcher: 85, Light carapace armour: 100, Long las: 40,
      Refraction cloak: 40, Augurspex: 30, Vox array: 15, Servo-medicae: 30}
    reserved:
      - types: [Archeotek]
        items: [Rad beamer, Spider-rig]
      - types: [Gunner]
        items: [Flamer/man-catcher, Light carapace armour]
      - types: [Sniper]
        items: [Long las, Refraction cloak]
      - types: [Tech]
        items: [Augurspex, Vox array]
      - types: [Medic]
        items: [Servo-medicae]

  Ironhead Squats:
    aliases: [Squats, Ironhead Squat, Ironhead Squat Prospectors]
    rules: [Dauntless]
    fighter_types:
      Charter Master:
        category: leader
        price: 130
        xp: 61
        stats: [4, 3, 3, 3, 4, 3, 2, 3, 5, 8, 8, 8, 7]
        primary: [Savant, Shooting]
        secondary: [Brawn, Combat]
        starting_skills: 1
        aliases: [Ironhead Squat Charter Master]
      Drill Master:
        category: champion
        price: 90
        xp: 37
        stats: [4, 4, 3, 3, 4, 2, 2, 2, 5, 7, 7, 7, 6]
        primary: [Brawn, Shooting]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Ironhead Squat Drill Master]
      Exo Master:
        category: champion
        price: 105
        xp: 49
        stats: [4, 3, 4, 3, 4, 2, 2, 2, 4, 8, 7, 7, 7]
        primary: [Brawn, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Ironhead Squat Exo Master]
        gear: [Exo-suit]
      Drill-Kyn:
        category: ganger
        subtypes: [Specialist]
        price: 45
        xp: 13
        stats: [4, 4, 4, 3, 4, 1, 2, 1, 6, 6, 7, 7, 6]
        primary: [Shooting]
        secondary: [Brawn, Combat]
        aliases: [Ironhead Squat Drill-Kyn]
      Exo-Kyn:
        category: prospect
        price: 40
        xp: 4
        stats: [4, 5, 5, 3, 4, 1, 3, 1, 5, 5, 6, 5, 5]
        primary: [Brawn]
        secondary: [Combat]
        aliases: [Ironhead Squat Exo-Kyn]
        gear: [Exo-suit]
        skills: [Nerves of Steel]
      Digger:
        category: prospect
        price: 30
        xp: 1
        stats: [5, 5, 5, 3, 4, 1, 3, 1, 6, 5, 6, 5, 5]
        primary: [Shooting]
        secondary: [Brawn]
        aliases: [Ironhead Squat Digger]
      Vartijan Exo-Driller:
        category: special
        subtypes: [Brute]
        price: 280
        xp: 25
        stats: [4, 4, 3, 4, 5, 3, 3, 2, 4, 7, 7, 6, 6]
        primary: [Brawn, Combat]
        secondary: [Shooting]
        equipment: []
        trading_post: false
        aliases: [Ironhead Squat Vartijan Exo-Driller]
        gear: [Power fist, Heavy flamer, Seismic crusher]
        skills: [Bulging Biceps]
        rules: [Sensor Suite]
      Techmite Exovator: &techmite_exovator
        category: special
        subtypes: [Beast, Pet]
        price: 45
        xp: 13
        stats: [4, 4, 4, 2, 3, 1, 3, 1, 6, 6, 7, 6, 5]
        primary: [Shooting]
        secondary: [Cunning]
        pet: true
        trading_post: false
        equipment: [Bolt spitter, Stone burner, Circular stone saw, Drill, Gem extractor,
          Ironhead arc welder]
        rules: [Leash (3"), Bi-arm]
      Techmite Oculi: &techmite_oculi
        category: special
        subtypes: [Beast, Flying, Pet]
        price: 50
        xp: 13
        stats: [7, 5, 5, 2, 3, 1, 3, 1, 6, 6, 7, 6, 5]
        primary: [Cunning]
        secondary: [Agility]
        pet: true
        equipment: []
        trading_post: false
        gear: [Pincers]
        rules: [Leash (12"), Target Paint]
      Skalvian Explorator:
        category: special
        subtypes: [Vehicle, Tracked]
        price: 560
        xp: 13
        stats: [6, 5, 4, 7, 8, 5, 3, 3, 3, 7, 7, 7, 7]
        primary: [Brawn]
        secondary: [Shooting]
        equipment: []
        trading_post: false
        aliases: [Ironhead Squat Skalvian Explorator]
        gear: [Skalvian flamer, Skalvian heavy stubber, Ironhead claw, Skalvian hull]
    prices: {Bolt spitter: 45, Stone burner: 75, Circular stone saw: 40, Drill: 25,
      Gem extractor: 30, Ironhead arc welder: 80, Power fist: 105, Blasting charges: 60,
      Frag grenades: 30, Krak grenades: 45, Smoke grenades: 15, Light carapace armour: 100,
      Mesh armour: 40, Refractor field: 50, Bio-booster: 25, Drop rig: 10, Grav chute: 30,
      Medicae kit: 20, Photo-goggles: 35, Photo-lumens: 15, Respirator: 15, Infra-sight: 10,
      Mono-sight: 20, Dirt bike: 35, Svenotar Scout Trike: 80, Svenotar boltgun: 35,
      Svenotar meltagun: 70, Ironhead autogun: 30, Ironhead autopistol: 20,
      Ironhead heavy stubber: 80, Ironhead stub gun: 15, Ironhead boltgun: 65,
      Ironhead bolt pistol: 55, Ironhead flamer: 80, Ironhead hand flamer: 55,
      Ironhead heavy flamer: 105, Ironhead grenade launcher: 45, Ironhead inferno pistol: 120,
      Ironhead meltagun: 150, Mining laser: 125, Two-handed chainaxe: 70, Power hammer: 40,
      Two-handed power axe: 65, Two-handed power pick: 60, Axe: 15, Fighting knife: 5,
      Heavy melta: 160, Ironhead combat shotgun: 50, Storm welder: 60, Excavator hammer: 65,
      Heavy drill: 40, Hydraulic drill: 15, Rock saw: 30}
    reserved:
      - types: [Charter Master, Drill Master, Drill-Kyn, Digger]
        items: [Ironhead autogun, Ironhead autopistol, Ironhead heavy stubber, Ironhead stub gun,
          Ironhead boltgun, Ironhead bolt pistol, Ironhead flamer, Ironhead hand flamer,
          Ironhead heavy flamer, Ironhead grenade launcher, Ironhead inferno pistol,
          Ironhead meltagun, Mining laser, Two-handed chainaxe, Power hammer, Two-handed power axe,
          Two-handed power pick, Axe, Fighting knife]
      - types: [Exo Master, Exo-Kyn]
        items: [Heavy melta, Ironhead combat shotgun, Storm welder, Excavator hammer, Heavy drill,
          Hydraulic drill, Rock saw]

  Malstrain:
    rules: [Madness of the Malstrain]
    hires: []
    challenges: false
    fighter_types:
      Alpha:
        category: leader
        price: 285
        xp: 61
        stats: [6, 3, 6, 5, 4, 3, 4, 4, 5, 8, 9, 9, 5]
        primary: [Agility, Combat]
        secondary: [Brawn, Cunning]
        starting_skills: 1
        aliases: [Malstrain Alpha]
        gear: &fangs [Razor-sharp claws, Venomous bite (Malstrain)]
        bonded: *fangs
        equipment: []
        trading_post: false
        skills: [Clamber, Dodge, Infiltrate, Juggernaut, Nerves of Steel, Rain of Blows]
        rules: [Ambush Predator, Xenos Abomination]
      Genestealer: &genestealer
        category: champion
        price: 245
        xp: 49
        stats: [6, 3, 6, 4, 4, 3, 5, 3, 5, 7, 9, 8, 5]
        primary: [Agility, Combat]
        secondary: [Brawn]
        starting_skills: 1
        aliases: [Malstrain Genestealer]
        gear: *fangs
        bonded: *fangs
        equipment: []
        trading_post: false
        skills: [Clamber, Dodge, Juggernaut, Nerves of Steel, Rain of Blows]
        rules: [Xenos Abomination]
      Coalescence: &coalescence
        category: champion
        subtypes: [Flying, Wyrd]
        price: 140
        xp: 49
        stats: [5, 4, 5, 3, 4, 2, 4, 3, 5, 7, 8, 8, 7]
        primary: [Cunning]
        secondary: [Brawn]
        starting_skills: 1
        aliases: [Malstrain Coalescence]
        gear: [Feeder tendrils]
        bonded: [Feeder tendrils]
        equipment: []
        trading_post: false
        psyker: {disciplines: Malstrain Wyrd Powers, free: 0}
        rules: [Xenos Abomination]
      Brood Scum: &brood_scum
        category: ganger
        subtypes: [Specialist]
        price: 45
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 6, 6, 6, 6, 6]
        primary: [Cunning]
        secondary: [Agility]
        aliases: [Malstrain Brood Scum]
      Tyramite: &tyramite
        category: special
        subtypes: [Beast, Flying, Pet]
        price: 70
        xp: 13
        stats: [7, 4, 6, 3, 2, 1, 5, 1, 6, 6, 6, 8, 4]
        primary: [Agility]
        secondary: [Cunning]
        pet: true
        equipment: []
        trading_post: false
        aliases: [Malstrain Tyramite]
        gear: [Stinger]
        skills: [Dodge]
        rules: [Leash (6")]
    prices: {Autogun: 20, Autopistol: 10, Stub gun: 5, Flamer: 70, Hand flamer: 45,
      Grenade launcher: 80, Lasgun: 15, Laspistol: 5, Combat shotgun: 35, Sawn-off shotgun: 30,
      Shotgun: 35, Chainaxe: 20, Chainsword: 20, Axe: 15, Fighting knife: 5, Flail: 10, Maul: 20,
      Two-handed axe: 40, Two-handed hammer: 40, Blasting charges: 60, Frag grenades: 30,
      Krak grenades: 45, Smoke grenades: 15, Hazard suit: 10, Drop rig: 10, Medicae kit: 20,
      Photo-goggles: 35, Respirator: 15, Telescopic sight: 20, Dirt bike: 35}

  Outcasts:
    aliases: [Outcast, Underhive Outcasts]
    rules: [Cult of Personality, Lead the Masses]
    fighter_types:
      Outcast Leader:
        category: leader
        price: 135
        xp: 61
        stats: [7, 4, 3, 3, 3, 3, 4, 2, 5, 9, 9, 8, 9]
        profiles:
          - [6, 3, 3, 3, 3, 3, 4, 3, 5, 8, 7, 7, 7]
          - [5, 3, 4, 4, 3, 3, 3, 3, 5, 8, 8, 9, 9]
          - [4, 3, 4, 3, 4, 3, 2, 2, 4, 8, 9, 8, 8]
        starting_skills: 1
        trade_points: 4
      Outcast Champion:
        category: champion
        price: 95
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 7, 6, 7, 7]
        starting_skills: 1
        trade_points: 3
      Outcast Hive Scum:
        category: ganger
        subtypes: [Specialist]
        price: 30
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 6, 6, 6, 6, 6]
        aliases: [Hive Scum]
    prices: {Autogun: 20, Autopistol: 10, Stub gun: 5, Flamer: 70, Hand flamer: 45,
      Grenade launcher: 80, Lasgun: 15, Laspistol: 5, Throwing knives: 10, Combat shotgun: 35,
      Sawn-off shotgun: 30, Shotgun: 35, Chainaxe: 20, Chainsword: 20, Axe: 15, Fighting knife: 5,
      Flail: 10, Maul: 20, Two-handed axe: 40, Two-handed hammer: 40, Blasting charges: 60,
      Frag grenades: 30, Krak grenades: 45, Smoke grenades: 15, Hazard suit: 10, Mesh armour: 40,
      Drop rig: 10, Medicae kit: 20, Photo-goggles: 35, Respirator: 15, Telescopic sight: 20,
      Aranthian-pattern meltagun: 145, Aranthian-pattern plasma pistol: 85,
      Aranthian-pattern power fist: 115, Power greatsword: 60, Seven-pointed breastplate: 120,
      Conduit of Ozostium: 35, Gloves of Ozostium: 35, Seven-pointed talisman: 20}
    reserved:
      - types: [Aranthian]
        items: [Aranthian-pattern meltagun, Aranthian-pattern plasma pistol,
          Aranthian-pattern power fist, Power greatsword, Seven-pointed breastplate,
          Conduit of Ozostium, Gloves of Ozostium, Seven-pointed talisman]

  Palanite Enforcers:
    aliases: [Enforcers, Palanite Enforcer Patrol]
    rules: [Well Drilled]
    fighter_types:
      Captain:
        category: leader
        price: 130
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 4, 3, 5, 9, 7, 8, 7]
        primary: [Savant, Shooting]
        secondary: [Brawn, Combat]
        starting_skills: 1
        aliases: [Enforcer Captain]
      Sergeant:
        category: champion
        price: 90
        xp: 37
        stats: [5, 4, 3, 3, 3, 2, 4, 2, 5, 8, 7, 7, 6]
        primary: [Savant, Shooting]
        secondary: [Combat]
        starting_skills: 1
        aliases: [Enforcer Sergeant]
      Subjugator Sergeant:
        category: champion
        price: 95
        xp: 37
        stats: [5, 3, 4, 3, 3, 2, 3, 2, 4, 7, 8, 7, 6]
        primary: [Brawn, Combat]
        secondary: [Shooting]
        starting_skills: 1
        aliases: [Enforcer Subjugator Sergeant]
      Patrol Officer:
        category: ganger
        subtypes: [Specialist]
        price: 40
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 6, 6]
        primary: [Shooting]
        secondary: [Brawn, Combat]
        aliases: [Enforcer Patrol Officer]
      Subjugator Patrol Officer:
        category: ganger
        subtypes: [Specialist]
        price: 60
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 4, 2, 5, 6, 6, 6, 6]
        primary: [Brawn]
        secondary: [Combat, Shooting]
        aliases: [Enforcer Subjugator Patrol Officer]
      Rookie:
        category: prospect
        price: 20
        xp: 1
        stats: [6, 5, 5, 3, 3, 1, 4, 1, 6, 5, 5, 5, 5]
        primary: [Shooting]
        secondary: [Combat]
        aliases: [Enforcer Rookie]
      Haunt:
        category: prospect
        price: 50
        xp: 4
        stats: [6, 5, 5, 3, 3, 1, 3, 1, 6, 5, 5, 7, 5]
        primary: [Savant]
        secondary: [Cunning]
        aliases: [Enforcer Haunt]
        rules: [Sanctioned Wyrd]
      Hardcase Cyber-Mastiff:
        category: special
        subtypes: [Beast, Pet]
        price: 75
        xp: 13
        stats: [5, 3, 6, 3, 4, 1, 3, 2, 5, 6, 6, 6, 4]
        primary: [Brawn]
        secondary: [Agility]
        pet: true
        equipment: []
        trading_post: false
        gear: [Shock bite]
        rules: [Leash (3"), Tenacious, Loyal Protector]
      Sanctioner Pattern Automata:
        category: special
        subtypes: [Brute]
        price: 235
        xp: 25
        stats: [5, 4, 4, 4, 5, 3, 3, 2, 4, 7, 7, 7, 7]
        primary: [Brawn]
        secondary: [Combat]
        equipment: []
        trading_post: false
        aliases:
          - Enforcer Sanctioner Pattern Automata
          - Enforcer 'Sanctioner' Pattern Automata
          - "'Sanctioner' Pattern Automata"
        gear: [Pacifier assault claw, Heavy shock baton, Grenade launcher array]
        rules: [Automated Repair Systems, Mobile Bulwark]
      Tauros Venator:
        category: special
        subtypes: [Vehicle, Wheeled]
        price: 250
        xp: 13
        stats: [7, 5, 4, 4, 5, 3, 4, 2, 4, 6, 7, 7, 6]
        primary: [Shooting]
        secondary: [Brawn]
        equipment: []
        trading_post: false
        aliases: [Enforcer Tauros Venator]
        gear: [Tauros concussion cannon, Tauros hull]
    prices: {Autogun: 20, Autopistol: 10, Heavy stubber: 70, Long rifle: 55, Stub gun: 5,
      Boltgun: 55, Bolt pistol: 45, Bolter/grenade launcher: 60, Concussive carbine: 25,
      Flamer: 70, Plasma pistol: 70, Shotgun: 35, Web gun: 65, Power knife: 30, Power maul: 45,
      Power sword: 40, Riot shield: 35, Shock baton: 20, Shock stave: 25, Choke gas grenades: 45,
      Frag grenades: 30, Smoke grenades: 15, Mesh armour: 40, Refractor field: 50, Bio-booster: 25,
      Drop rig: 10, Magnacles: 20, Medicae kit: 20, Photo-goggles: 35, Photo-lumens: 15,
      Respirator: 15, Stimm-slug stash: 25, Infra-sight: 10, Las-projector: 20, Mono-sight: 20,
      Dirt bike: 35, Heavy concussion ram: 45, Subjugator grenade launcher: 45,
      Choke gas grenades (Subjugator grenade launcher): 55,
      Krak grenades (Subjugator grenade launcher): 60,
      Smoke grenades (Subjugator grenade launcher): 20, Repulsion pattern chem-thrower: 80,
      SLHG pattern assault ram: 120, Vigilance pattern assault shield: 45}
    reserved:
      - types: [Captain, Subjugator Sergeant, Subjugator Patrol Officer]
        items: [Heavy concussion ram, Subjugator grenade launcher,
          Choke gas grenades (Subjugator grenade launcher),
          Krak grenades (Subjugator grenade launcher),
          Smoke grenades (Subjugator grenade launcher), Repulsion pattern chem-thrower,
          SLHG pattern assault ram, Vigilance pattern assault shield]

  Spyre Hunting Party:
    aliases: [Spyrers, Spyre Hunters]
    rules: [Scions of the Imperial House]
    starting_territories: [Spyrer Base Camp]
    boons_from: hideout
    hires: []
    challenges: false
    fighter_types:
      Spyre Hunt Master:
        category: leader
        subtypes: [Spyrer]
        price: 190
        xp: 61
        stats: [6, 3, 3, 3, 3, 3, 4, 3, 5, 8, 9, 8, 8]
        primary: [Combat, Savant, Shooting]
        secondary: [Agility]
        starting_skills: 1
        aliases: [Hunt Master]
        weapon_slots: 1  # Two options are all that the rig takes.
        gear: [Sovereign hunting rig]
        bonded: [Sovereign hunting rig]
        trading_post: false
        rules: [Experienced Hunter]
      Jakara Spyre Hunter:
        category: champion
        subtypes: [Spyrer]
        price: 185
        xp: 37
        stats: [6, 3, 4, 3, 3, 2, 4, 3, 5, 7, 8, 7, 7]
        primary: [Agility, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Jakara]
        gear: &jakara [Jakara hunting rig, Mirror shield]
        bonded: *jakara
        trading_post: false
      Malcadon Spyre Hunter:
        category: champion
        subtypes: [Spyrer]
        price: 185
        xp: 37
        stats: [7, 3, 3, 3, 3, 2, 4, 2, 5, 7, 8, 7, 7]
        primary: [Agility, Cunning]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Malcadon]
        gear: &malcadon [Malcadon hunting rig, Drop rig, Grapnel launcher, Paired web incisors]
        bonded: *malcadon
        trading_post: false
      Orrus Spyre Hunter:
        category: champion
        subtypes: [Spyrer]
        price: 180
        xp: 37
        stats: [5, 3, 3, 3, 4, 2, 4, 2, 4, 7, 8, 7, 7]
        primary: [Brawn, Combat]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Orrus]
        gear: [Orrus hunting rig]
        bonded: [Orrus hunting rig]
        trading_post: false
      Yeld Spyre Hunter:
        category: champion
        subtypes: [Flying, Spyrer]
        price: 180
        xp: 37
        stats: [7, 4, 3, 3, 3, 2, 5, 2, 5, 7, 8, 7, 7]
        primary: [Agility, Shooting]
        secondary: [Savant]
        starting_skills: 1
        aliases: [Yeld]
        gear: &yeld [Yeld hunting rig, Yeld wings]
        bonded: *yeld
        trading_post: false
      Caryatid Prime:
        category: special
        subtypes: [Beast, Flying, Pet]
        price: 70
        xp: 13
        stats: [6, 5, 6, 2, 2, 1, 5, 1, 6, 5, 7, 7, 7]
        primary: [Agility]
        secondary: [Cunning]
        pet: true
        equipment: []
        trading_post: false
        gear: [Bite]
        rules: [Leash (3"), Reflex Enhancers, Charmed Companion, Precognition]
    prices: {Bio-booster: 25, Grav chute: 30, Photo-goggles: 35, Photo-lumens: 15, Respirator: 15,
      Malcadon slashing claw: 45, Malcadon toxin whip: 60, Mirror shield: 35,
      Yeld laser gauntlet: 25, Yeld missile gauntlet: 60, Monomolecular sword: 50, Naga blade: 65,
      Paired Malcadon slashing claws: 35, Paired Malcadon toxin whips: 50,
      Paired bolt launchers: 40, Paired disintegration matrix: 75, Paired volkite dischargers: 45,
      Orrus power fists: 65, Orrus power talons: 45, Paired Yeld laser gauntlets: 35,
      Paired Yeld missile gauntlets: 65}
    reserved:
      - types: [Spyre Hunt Master]
        items: [Malcadon slashing claw, Malcadon toxin whip, Mirror shield, Yeld laser gauntlet,
          Yeld missile gauntlet]
      - types: [Spyre Hunt Master, Jakara Spyre Hunter]
        items: [Monomolecular sword, Naga blade]
      - types: [Malcadon Spyre Hunter]
        items: [Paired Malcadon slashing claws, Paired Malcadon toxin whips]
      - types: [Orrus Spyre Hunter]
        items: [Paired bolt launchers, Paired disintegration matrix, Paired volkite dischargers,
          Orrus power fists, Orrus power talons]
      - types: [Yeld Spyre Hunter]
        items: [Paired Yeld laser gauntlets, Paired Yeld missile gauntlets]

  Venators:
    aliases: [Venator, Venator Gang]
    rules: [Claiming Bounties, Gang Legacy]
    fighter_types:
      House Hunt Leader:
        category: leader
        price: 130
        xp: 61
        stats: [5, 3, 3, 3, 3, 3, 4, 2, 5, 9, 9, 8, 8]
        profiles:
          - [4, 3, 3, 3, 4, 3, 4, 2, 5, 8, 8, 8, 8]
          - [4, 3, 3, 4, 3, 3, 5, 2, 5, 8, 7, 8, 8]
          - [5, 3, 3, 3, 3, 3, 4, 3, 5, 7, 8, 8, 7]
        starting_skills: 1
        trade_points: 5
      Ogryn Hunt Leader:
        category: leader
        subtypes: [Ogryn]
        price: 180
        xp: 61
        stats: [5, 3, 5, 5, 5, 3, 4, 3, 5, 6, 9, 5, 6]
        starting_skills: 1
        trade_points: 5
      Squat Hunt Leader:
        category: leader
        price: 125
        xp: 61
        stats: [4, 3, 3, 3, 4, 3, 2, 2, 5, 9, 9, 9, 8]
        starting_skills: 1
        trade_points: 5
      Ratling Hunt Leader:
        category: leader
        subtypes: [Ratling]
        price: 105
        xp: 61
        stats: [6, 4, 3, 2, 2, 3, 5, 2, 5, 8, 8, 8, 9]
        starting_skills: 1
        trade_points: 5
      Beastman Hunt Leader:
        category: leader
        subtypes: [Beastman]
        price: 145
        xp: 61
        stats: [4, 3, 4, 4, 4, 3, 4, 3, 5, 7, 9, 7, 7]
        starting_skills: 1
        trade_points: 5
      House Hunt Champion:
        category: champion
        price: 100
        xp: 37
        stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 7, 7, 7, 7]
        profiles:
          - [5, 4, 3, 3, 4, 2, 2, 2, 5, 7, 7, 7, 7]
          - [4, 4, 3, 3, 3, 2, 3, 2, 5, 8, 7, 7, 8]
          - [5, 3, 4, 3, 3, 2, 3, 3, 5, 6, 7, 6, 7]
        starting_skills: 1
        trade_points: 4
      Ogryn Hunt Champion:
        category: champion
        subtypes: [Ogryn]
        price: 150
        xp: 37
        stats: [5, 3, 5, 5, 5, 3, 3, 2, 5, 6, 7, 5, 5]
        starting_skills: 1
        trade_points: 4
      Squat Hunt Champion:
        category: champion
        price: 110
        xp: 37
        stats: [4, 3, 3, 3, 4, 2, 2, 2, 5, 8, 8, 8, 7]
        starting_skills: 1
        trade_points: 4
      Ratling Hunt Champion:
        category: champion
        subtypes: [Ratling]
        price: 75
        xp: 37
        stats: [6, 5, 3, 2, 2, 2, 4, 1, 5, 7, 8, 7, 9]
        starting_skills: 1
        trade_points: 4
      Beastman Hunt Champion:
        category: champion
        subtypes: [Beastman]
        price: 110
        xp: 37
        stats: [4, 3, 4, 4, 4, 2, 3, 2, 5, 6, 8, 7, 6]
        starting_skills: 1
        trade_points: 4
      House Hunter:
        category: ganger
        subtypes: [Specialist]
        price: 45
        xp: 13
        stats: [5, 4, 4, 3, 3, 1, 3, 1, 6, 6, 7, 7, 6]
        profiles:
          - [4, 4, 4, 3, 4, 1, 2, 1, 6, 6, 6, 6, 7]
          - [6, 4, 4, 3, 3, 1, 4, 1, 6, 6, 6, 6, 6]
          - [4, 4, 5, 3, 3, 1, 3, 2, 6, 6, 6, 6, 6]
        trade_points: 3
      Ogryn Hunter:
        category: ganger
        subtypes: [Ogryn, Specialist]
        price: 120
        xp: 13
        stats: [5, 4, 5, 5, 5, 2, 3, 2, 6, 5, 7, 5, 5]
        trade_points: 3
      Squat Hunter:
        category: ganger
        subtypes: [Specialist]
        price: 50
        xp: 13
        stats: [4, 4, 4, 3, 4, 1, 2, 1, 6, 6, 6, 6, 7]
        trade_points: 3
      Ratling Hunter:
        category: ganger
        subtypes: [Ratling, Specialist]
        price: 25
        xp: 13
        stats: [5, 5, 4, 2, 2, 1, 4, 1, 6, 6, 6, 6, 7]
        trade_points: 3
      Beastman Hunter:
        category: ganger
        subtypes: [Beastman, Specialist]
        price: 65
        xp: 13
        stats: [4, 4, 4, 4, 4, 1, 3, 1, 6, 5, 8, 6, 6]
        trade_points: 3

# Fighters of one list who may join another's gangs, where a special rule `admits` them.
hirelings:
  Cult Witch: *cult_witch
  Chaos Familiar: *chaos_familiar
  Chaos Spawn: *chaos_spawn
  Aberrant: *aberrant
  Abominant: *abominant
  Psychic Familiar: *psychic_familiar
  Sheen Bird: {<<: *sheen_bird, owners: []}  # Nobody is Pious outside House Cawdor.
  Cephalopod Spektor: *cephalopod_spektor
  Psychoteric Wyrm: *psychoteric_wyrm
  Phyrr Cat: *phyrr_cat
  Phelynx: *phelynx
  Sumpkroc: *sumpkroc
  Cyber-Mastiff: *cyber_mastiff
  Cyberachnid: *cyberachnid
  Techmite Exovator: *techmite_exovator
  Techmite Oculi: *techmite_oculi
  Genestealer: *genestealer
  Coalescence: *coalescence
  Brood Scum: *brood_scum
  Tyramite: *tyramite
