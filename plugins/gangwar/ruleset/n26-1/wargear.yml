# What only gangs' lists sell, and what fighters come with.
items:
  # Ash Waste Nomads
  Blast carbine:
    kind: ranged
    profiles:
      - {short: 10, long: 24, strength: 3, lethality: 1, traits: [Rapid Fire (1), Shock (6+)]}
  Blast pistol:
    kind: ranged
    profiles:
      - {short: 8, long: 12, strength: 3, lethality: 1, traits: [Light, Shock (6+)]}
  Blast rifle:
    kind: ranged
    profiles:
      - {short: 10, long: 24, strength: 3, lethality: 1, traits: [Shock (6+)]}
  Heavy blaster:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {short: 12, long: 36, strength: 4, ap: -1, lethality: 1, traits: [Heavy, Rapid Fire (2), Shock (6+)]}
  Charge caster:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {name: shock blast, short: 20, long: 40, strength: 4, lethality: 1, traits: [Ammo (4+), Blast (3"), Heavy, Shock (6+)]}
      - {name: krak, short: 20, long: 40, strength: 6, ap: -2, lethality: 2, traits: [Ammo (4+), Heavy]}
  Venom caster:
    kind: ranged
    profiles:
      - {short: T, ap: -1, lethality: 1, traits: [Ammo (6+), Template, Toxin (3+)]}
  Chain lance:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 1, traits: [Heavy, Lance, Melee, Shred (6+)]}
  Stormcaller staff:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 1, traits: [Heavy, Lance, Melee, Unwieldy]}
  Barbed fangs:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Melee, Rending (6+)]}
  Helamite claws:
    kind: close combat
    profiles:
      - {short: E, strength: 3, ap: -1, lethality: 1, traits: [Melee]}
  Mandibles:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 2, traits: [Melee, Rending (6+)]}
  Toxic mandibles:
    kind: close combat
    profiles:
      - {short: E, ap: -1, lethality: 1, traits: [Melee, Toxin (3+)]}
  Bone talons:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Rending (6+)]}
  Chitin dagger:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Backstab, Melee, Rending (6+)]}
  Chitin gauntlet:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Melee]}
  Insective knife:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Backstab, Melee, Shock (6+)]}
  Trident:
    kind: close combat
    profiles:
      - {short: E, strength: S+2, ap: -1, lethality: 2, traits: [Heavy, Melee, Parry, Shock (6+), Unwieldy]}
  Venom stave:
    kind: close combat
    profiles:
      - {short: E, ap: -2, lethality: 1, traits: [Melee, Toxin (3+)]}
  Venom whip:
    kind: close combat
    profiles:
      - {short: E, lethality: 1, traits: [Knockback (3+), Melee, Toxin (3+)]}
  Long blade:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Parry]}
  Mono-hook:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 2, traits: [Melee]}
  Stalking knife:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Backstab, Melee]}
  Dustback Helamite:
    kind: wargear
    mount: true
    movement: 8
    subtypes: [Mounted, Agile]
    rules: [Mighty Leap]
    profiles:
      - {name: Helamite claws, short: E, strength: 3, ap: -1, lethality: 1, traits: [Additional Attacks (1), Melee]}

  # The cults
  Seismic cannon:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Breaching (5+), Concussive (6+), Heavy, Knockback (6+), Rapid Fire (1)]}
  Chain glaive:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Heavy, Melee, Parry, Shred (6+), Unwieldy]}
  Bite:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Melee]}
  Tentacles:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 2, traits: [Melee, Parry]}
  Butcher's chain cleaver:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 1, traits: [Melee, Shred (5+)]}
  Paired Butcher's chain cleavers:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 1, traits: [Melee, Paired (2), Shred (5+)]}
  Heavy chain cleaver:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Melee, Shred (6+)]}
  Paired heavy chain cleavers:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Melee, Paired (2), Shred (6+)]}
  Warped appendages:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 2, traits: [Melee, Parry]}
  Boning sword:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 1, traits: [Melee, Parry]}
  Butcher's cleaver:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Parry]}
  Flensing knife:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Backstab, Melee]}
  Heavy rock saw:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+3, ap: -3, lethality: 2, traits: [Damage (2), Heavy, Melee, Unwieldy]}
  Rotary flensing saw:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+2, ap: -2, lethality: 2, traits: [Heavy, Melee, Shred (5+), Unwieldy]}
  Clawed arm:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Additional Attacks (1), Melee, Rending (6+)]}
  Power pick:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Breaching (6+), Melee]}
  Power sledgehammer:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Breaching (5+), Damage (2), Heavy, Melee, Unwieldy]}
  Heavy rock cutter:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+4, ap: -4, lethality: 2, traits: [Heavy, Melee, Unwieldy]}
  Heavy rock drill:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+2, ap: -1, lethality: 2, traits: [Breaching (6+), Heavy, Melee, Unwieldy]}
  Cult icon: {kind: wargear, most: 1, carriers: [leader, champion]}
  Corpse Grinder cult icon: {kind: wargear, most: 1, carriers: [leader, champion]}

  # Free Ogryns
  Storm welder:
    kind: ranged
    profiles:
      - {short: 8, long: 16, strength: 5, lethality: 1, traits: [Rapid Fire (3), Shock (6+), Unstable]}
  Arc welder:
    kind: close combat
    profiles:
      - {short: E, strength: S+2, ap: -3, lethality: 2, traits: [Blaze (5+), Melee]}
  Augmetic fist:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Knockback (6+), Melee]}
  Paired augmetic fists:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Knockback (6+), Melee, Paired (2)]}
  Cleaver:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 2, traits: [Melee]}
  Spud-jacker:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Concussive (6+), Knockback (6+), Melee]}

  # Cawdor
  Twin-linked heavy stubber:
    kind: ranged
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, lethality: 1, traits: [Heavy, Rapid Fire (2), Twin-linked]}
  Combi-weapon (autogun/flamer):
    kind: ranged
    aliases: [Autogun/flamer, Combi-autogun]
    profiles:
      - {name: autogun, short: 8, long: 24, strength: 3, lethality: 1, traits: [Combi, Rapid Fire (1)]}
      - {name: flamer, short: T, strength: 4, ap: -1, lethality: 1, traits: [Ammo (6+), Blaze (5+), Combi, Template]}
  Fire pike:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {short: T, strength: 4, ap: -2, lethality: 1, traits: [Ammo (6+), Blaze (5+), Breaching (5+), Template]}
  Cawdor heavy crossbow:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {name: frag, short: 15, long: 30, strength: 4, lethality: 1, traits: [Ammo (3+), Blast (5"), Heavy, Knockback (6+)]}
      - {name: krak, short: 15, long: 30, strength: 6, ap: -2, lethality: 1, traits: [Ammo (4+), Heavy]}
  Executioner ammo:
    kind: ammo
    fits: [Shotgun]
    profiles:
      - {short: 4, long: 16, strength: 4, ap: -2, lethality: 2, traits: [Ammo (5+), Knockback (5+)]}
  Retributor ammo:
    kind: ammo
    fits: [Shotgun]
    profiles:
      - {short: 4, long: 8, strength: 4, lethality: 1, traits: [Blaze (5+), Rapid Fire (2)]}
  Exterminator:
    kind: accessory
    fits: [Autogun, Shotgun, Chainaxe, Eviscerator]
    profiles:
      - {short: T, strength: 4, ap: -1, lethality: 1, traits: [Auxiliary, Blaze (5+), Single Shot, Template]}
  Cawdor polearm/autogun:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {name: polearm, short: E, strength: S+1, lethality: 2, traits: [Heavy, Lance, Melee, Unwieldy]}
      - {name: autogun, short: 8, long: 24, strength: 3, lethality: 1, traits: [Rapid Fire (1)]}
  Cawdor polearm/blunderbuss:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {name: polearm, short: E, strength: S+1, lethality: 2, traits: [Heavy, Lance, Melee, Unwieldy]}
      - {name: grape, short: T, strength: 2, lethality: 1, traits: [Rapid Fire (1), Template]}
      - {name: purgation, short: T, strength: 3, lethality: 1, traits: [Ammo (6+), Blaze (5+), Template]}
  Cawdor polearm/flamer:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {name: polearm, short: E, strength: S+1, lethality: 2, traits: [Heavy, Lance, Melee, Unwieldy]}
      - {name: flamer, short: T, strength: 4, ap: -1, lethality: 1, traits: [Ammo (6+), Blaze (5+), Template]}
  Eviscerator:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+2, ap: -2, lethality: 2, traits: [Heavy, Melee, Shred (5+), Unwieldy]}
  Frag lance:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {name: primed, short: E, strength: 4, ap: -1, lethality: 1, traits: [Heavy, Knockback (5+), Lance-bomb, Melee]}
      - {name: spent, short: E, strength: S, lethality: 1, traits: [Heavy, Lance, Melee]}
  Krak lance:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {name: primed, short: E, strength: 6, ap: -2, lethality: 2, traits: [Heavy, Lance-bomb, Melee]}
      - {name: spent, short: E, strength: S, lethality: 1, traits: [Heavy, Lance, Melee]}
  Stun lance:
    kind: close combat
    weapon_slots: 2
    aliases: [Shock lance]
    profiles:
      - {name: primed, short: E, strength: 2, ap: -1, lethality: 1, traits: [Heavy, Lance-bomb, Melee, Shock (3+)]}
      - {name: spent, short: E, strength: S, lethality: 1, traits: [Heavy, Lance, Melee]}
  Beak & talons:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Melee, Rending (6+)]}
  Heavy club:
    kind: close combat
    profiles:
      - {short: E, strength: S+2, lethality: 2, traits: [Concussive (5+), Heavy, Melee, Unwieldy]}
  Bomb delivery rats: {kind: wargear}
  Book of the Redemption: {kind: wargear}
  Pyromantic mantle: {kind: wargear}
  Ridge Walker: {kind: wargear, mount: true, movement: 8, subtypes: [Mounted, Agile]}

  # Delaque
  Flechette pistol:
    kind: ranged
    profiles:
      - {short: 4, long: 12, lethality: 1, traits: [Light, Rapid Fire (1), Toxin (3+)]}
  Psychomantic claws:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -3, lethality: 1, traits: [Melee, Paired (2)]}
  Serpent's fangs:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, ap: -3, lethality: 1, traits: [Melee, Paired (2), Toxin (3+)]}
  Shivver sword:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Melee, Parry]}
  Ferocious jaws (Wyrm):
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 1, traits: [Melee, Rending (6+)]}
  Shock tendrils:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Melee, Shock (6+)]}
  Web gauntlet:
    kind: close combat
    profiles:
      - {short: E, strength: 3, traits: [Backstab, Melee, Web]}
  Psychomancer's harness:
    kind: wargear
    stats: {M: 2}
    past_best: true
    not_with: [Partial servo-harness, Full servo-harness]

  # Escher, and the Blades of the Matriarch
  Combi-weapon (bolter/needler):
    kind: ranged
    aliases: [Bolter/needler]
    profiles:
      - {name: bolter, short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Combi, Rapid Fire (1), Scarce (4+)]}
      - {name: needler, short: 9, long: 18, ap: -1, lethality: 1, traits: [Combi, Toxin (3+)]}
  Chemical cloud breath:
    kind: ranged
    profiles:
      - {short: 6, long: 12, strength: 3, ap: -1, lethality: 1, traits: [Ammo (4+), Blast (3")]}
  Gaseous eruption breath:
    kind: ranged
    profiles:
      - {short: T, lethality: 1, traits: [Ammo (6+), Gas, Template, Toxin (3+)]}
  Wyld bow:
    kind: ranged
    profiles:
      - {short: 9, long: 18, strength: 3, lethality: 1, traits: [Assault]}
  Nightshade chem-thrower:
    kind: ranged
    aliases: ["'Nightshade' chem-thrower"]
    profiles:
      - {short: T, lethality: 1, traits: [Ammo (6+), Gas, Template, Toxin (3+)]}
  Repeater needle rifle:
    kind: ranged
    profiles:
      - {short: 9, long: 18, ap: -1, lethality: 1, traits: [Rapid Fire (1), Toxin (3+)]}
  Acid ammo:
    kind: ammo
    fits: [Shotgun]
    profiles:
      - {short: 4, long: 8, strength: 3, ap: -1, lethality: 1, traits: [Blaze (5+), Rapid Fire (1)]}
  Claws:
    kind: close combat
    profiles:
      - {short: E, lethality: 1, traits: [Melee, Toxin (3+)]}
  Razor-sharp talons:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 3, traits: [Melee, Rending (6+)]}
  Talons:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 2, traits: [Melee]}
  Whip:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Knockback (6+), Melee]}
  Venom claw:
    kind: close combat
    profiles:
      - {short: E, ap: -2, lethality: 1, traits: [Melee, Shred (5+), Toxin (3+)]}
  Khimerix sting:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, ap: -1, lethality: 1, traits: [Melee, Paired (2), Toxin (3+)]}
  Auto-chem: {kind: wargear}
  Multi-harness: {kind: wargear}
  Servo-medicae: {kind: wargear}
  Escher Cutter:
    kind: wargear
    mount: true
    movement: 9
    subtypes: [Mounted, Flying]
    profiles:
      - {name: frag, short: 6, long: 24, strength: 3, lethality: 1, traits: [Ammo (4+), Arc (Centreline), Blast (3"), Knockback (5+), Rapid Fire (1)]}
      - {name: krak, short: 6, long: 24, strength: 6, ap: -2, lethality: 1, traits: [Ammo (4+), Arc (Centreline), Rapid Fire (1)]}
  Cutter heavy stubbers:
    kind: accessory
    daggered: true
    fits: [Escher Cutter]
    replaces_weapon: true
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, lethality: 1, traits: [Arc (Centreline), Heavy, Rapid Fire (2), Twin-linked]}
  Cutter plasma guns:
    kind: accessory
    daggered: true
    fits: [Escher Cutter]
    replaces_weapon: true
    profiles:
      - {short: 12, long: 24, strength: 5, ap: -2, lethality: 2, traits: [Ammo (6+), Arc (Centreline), Damage (2), Rapid Fire (1), Twin-linked, Unstable]}

  # Goliath, and the Forge Smelters
  Stub cannon:
    kind: ranged
    profiles:
      - {short: 9, long: 18, strength: 5, lethality: 1, traits: [Knockback (5+)]}
  Combi-pistol (stub gun/plasma pistol):
    kind: ranged
    aliases: [Stub gun/plasma pistol, Combi-stub gun]
    profiles:
      - {name: stub gun, short: 6, long: 12, strength: 3, lethality: 1, traits: [Combi, Light]}
      - {name: plasma pistol, short: 6, long: 12, strength: 5, ap: -2, lethality: 2, traits: [Ammo (6+), Combi, Damage (2), Light, Unstable]}
  Assault grenade launchers:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {name: frag, short: 6, long: 24, strength: 3, lethality: 1, traits: [Ammo (4+), Blast (3"), Knockback (6+), Rapid Fire (1)]}
  Krumper rivet cannon:
    kind: ranged
    aliases: ["'Krumper' rivet cannon"]
    profiles:
      - {short: 3, long: 9, strength: 4, ap: -1, lethality: 1, traits: [Assault, Blaze (5+), Rapid Fire (1)]}
  Ignition cannon:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {short: 5, long: 10, strength: 6, ap: -2, lethality: 2, traits: [Ammo (6+), Blaze (5+), Damage (2)]}
  Krak grenades (assault grenade launchers):
    kind: ammo
    fits: [Assault grenade launchers]
    profiles:
      - {short: 6, long: 24, strength: 6, ap: -2, lethality: 1, traits: [Ammo (4+), Rapid Fire (1)]}
  Smoke grenades (assault grenade launchers):
    kind: ammo
    fits: [Assault grenade launchers]
    profiles:
      - {short: 6, long: 24, traits: [Ammo (3+), Blast (3"), Smoke]}
  Ferocious jaws (Sumpkroc):
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Rending (6+)]}
  Mutated fists & bone spurs:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 2, traits: [Knockback (6+), Melee]}
  Open fists:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Knockback (6+), Melee]}
  Pulverizer serrated axe:
    kind: close combat
    aliases: [Pulverizer, "'Pulverizer' serrated axe"]
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Melee]}
  Paired Pulverizers:
    kind: close combat
    aliases: ["Paired 'Pulverizers'"]
    weapon_slots: 2
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Melee, Paired (2)]}
  Renderizer serrated axe:
    kind: close combat
    weapon_slots: 2
    aliases: [Renderizer, "'Renderizer' serrated axe"]
    profiles:
      - {short: E, strength: S+2, ap: -1, lethality: 2, traits: [Damage (2), Heavy, Melee, Unwieldy]}
  Paired spud-jackers:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Concussive (6+), Knockback (6+), Melee, Paired (2)]}
  Crucible hooks:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 2, traits: [Melee, Paired (2)]}
  Forge axe:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Heavy, Melee, Parry, Unwieldy]}
  Chem slugger: {kind: wargear}
  Goliath Mauler:
    kind: wargear
    mount: true
    movement: 7
    subtypes: [Mounted]
    profiles:
      - {name: boltguns, short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Arc (Centreline), Rapid Fire (1), Twin-linked]}
  Mauler grenade launcher:
    kind: accessory
    daggered: true
    fits: [Goliath Mauler]
    replaces_weapon: true
    profiles:
      - {name: frag, short: 6, long: 24, strength: 3, lethality: 1, traits: [Ammo (4+), Arc (Centreline), Blast (3"), Knockback (5+), Rapid Fire (1)]}
      - {name: krak, short: 6, long: 24, strength: 6, ap: -2, lethality: 1, traits: [Ammo (4+), Arc (Centreline), Rapid Fire (1)]}

  # Orlock
  Savage bite:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 1, traits: [Melee]}
  Arc hammer:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+3, ap: -1, lethality: 3, traits: [Concussive (5+), Heavy, Knockback (5+), Melee, Unwieldy]}
  Jump booster: {kind: wargear}
  Outrider Quad:
    kind: wargear
    mount: true
    movement: 7
    subtypes: [Mounted]
    profiles:
      - {name: harpoon launcher, short: 6, long: 18, strength: 5, ap: -3, lethality: 1, traits: [Ammo (5+), Drag, Independent]}
  Outrider heavy bolter:
    kind: accessory
    daggered: true
    fits: [Outrider Quad]
    replaces_weapon: true
    profiles:
      - {short: 18, long: 36, strength: 5, ap: -2, lethality: 2, traits: [Ammo (3+), Heavy, Independent, Rapid Fire (2)]}

  # Van Saar
  Combi-pistol (laspistol/meltagun):
    kind: ranged
    aliases: [Laspistol/meltagun, Combi-laspistol]
    profiles:
      - {name: laspistol, short: 8, long: 12, strength: 3, lethality: 1, traits: [Combi, Light]}
      - {name: meltagun, short: 6, long: 12, strength: 8, ap: -4, lethality: 3, traits: [Ammo (6+), Combi, Damage (3)]}
  Flamer/man-catcher:
    kind: ranged
    aliases: [Combi-flamer]
    profiles:
      - {name: flamer, short: T, strength: 4, ap: -1, lethality: 1, traits: [Additional Attacks (1), Ammo (6+), Blaze (5+), Light, Template]}
      - {name: man-catcher, short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Shock (6+)]}
  Las carbine:
    kind: ranged
    profiles:
      - {short: 10, long: 24, strength: 3, lethality: 1, traits: [Rapid Fire (1)]}
  Las sub-carbine:
    kind: ranged
    profiles:
      - {short: 5, long: 12, strength: 3, lethality: 1, traits: [Light, Rapid Fire (1)]}
  Suppression laser:
    kind: ranged
    profiles:
      - {short: 8, long: 16, strength: 4, lethality: 1, traits: [Knockback (6+), Rapid Fire (1)]}
  Twin-linked heavy las carbine:
    kind: ranged
    profiles:
      - {short: 15, long: 30, strength: 4, lethality: 1, traits: [Rapid Fire (3), Twin-linked]}
  Web projector:
    kind: ranged
    profiles:
      - {short: T, strength: 2, traits: [Ammo (5+), Template, Web]}
  Rad beamer:
    kind: ranged
    profiles:
      - {short: 12, long: 24, strength: 3, ap: -1, lethality: 1, traits: [Ammo (4+), Rad-phage, Rapid Fire (1)]}
  Spider-rig:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Additional Attacks (1), Melee, Shock (6+)]}
  Venomous bite (Cyberachnid):
    kind: close combat
    profiles:
      - {short: E, lethality: 1, traits: [Melee, Toxin (3+)]}
  Servo-arm array:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Melee, Paired (2)]}
  Hystrar pattern energy shield:
    kind: close combat
    aliases: [Energy shield]
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Knockback (5+), Melee, Parry, Shield]}
  Augurspex: {kind: wargear}
  Refraction cloak: {kind: wargear}
  Vox array: {kind: wargear}
  Grav Cutter: {kind: wargear, mount: true, movement: 7, subtypes: [Mounted, Agile, Flying]}

  # Ironhead Squats
  Ironhead autogun:
    kind: ranged
    profiles:
      - {short: 8, long: 24, strength: 3, lethality: 1, traits: [Rapid Fire (1), Reliable]}
  Ironhead autopistol:
    kind: ranged
    profiles:
      - {short: 4, long: 12, strength: 3, lethality: 1, traits: [Light, Rapid Fire (1), Reliable]}
  Ironhead heavy stubber:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, lethality: 1, traits: [Heavy, Rapid Fire (2), Reliable]}
  Ironhead stub gun:
    kind: ranged
    profiles:
      - {short: 6, long: 12, strength: 3, lethality: 1, traits: [Light, Rapid Fire (1)]}
  Skalvian heavy stubber:
    kind: ranged
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, lethality: 1, traits: [Rapid Fire (2), Reliable]}
  Ironhead boltgun:
    kind: ranged
    profiles:
      - {short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Rapid Fire (1), Reliable]}
  Ironhead bolt pistol:
    kind: ranged
    profiles:
      - {short: 6, long: 12, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Light, Rapid Fire (1), Reliable]}
  Seismic crusher:
    kind: ranged
    profiles:
      - {short: T, strength: 2, lethality: 1, traits: [Ammo (6+), Breaching (5+), Template]}
  Heavy melta:
    kind: ranged
    profiles:
      - {short: 9, long: 18, strength: 8, ap: -4, lethality: 3, traits: [Ammo (6+), Damage (3), Heavy, Rapid Fire (1)]}
  Ironhead combat shotgun:
    kind: ranged
    profiles:
      - {short: 8, long: 16, strength: 4, lethality: 2, traits: [Knockback (6+), Rapid Fire (1)]}
  Ironhead flamer:
    kind: ranged
    profiles:
      - {short: T, strength: 4, ap: -1, lethality: 1, traits: [Ammo (6+), Blaze (5+), Rapid Fire (1), Template]}
  Ironhead hand flamer:
    kind: ranged
    profiles:
      - {short: T, strength: 3, lethality: 1, traits: [Ammo (6+), Blaze (5+), Light, Rapid Fire (1), Template]}
  Ironhead heavy flamer:
    kind: ranged
    weapon_slots: 2
    profiles:
      - {short: T, strength: 5, ap: -2, lethality: 1, traits: [Ammo (6+), Blaze (5+), Rapid Fire (1), Template]}
  Skalvian flamer:
    kind: ranged
    profiles:
      - {short: T, strength: 4, ap: -1, lethality: 1, traits: [Ammo (6+), Arc (Front), Blaze (5+), Template]}
  Ironhead grenade launcher:
    kind: ranged
    profiles:
      - {name: seismic, short: 6, long: 12, strength: 3, ap: -1, lethality: 1, traits: [Ammo (4+), Blast (3"), Breaching (6+), Concussive (5+), Knockback (5+)]}
  Ironhead inferno pistol:
    kind: ranged
    profiles:
      - {short: 4, long: 7, strength: 8, ap: -3, lethality: 2, traits: [Ammo (6+), Damage (2), Light]}
  Ironhead meltagun:
    kind: ranged
    profiles:
      - {short: 6, long: 12, strength: 8, ap: -4, lethality: 3, traits: [Ammo (5+), Damage (3)]}
  Bolt spitter:
    kind: ranged
    weapon_slots: 0
    profiles:
      - {short: 4, long: 10, strength: 4, ap: -1, lethality: 1, traits: [Additional Attacks (1), Light, Power Pack, Rapid Fire (1)]}
  Stone burner:
    kind: ranged
    weapon_slots: 0
    profiles:
      - {short: 2, long: 4, strength: 5, ap: -2, lethality: 2, traits: [Additional Attacks (1), Ammo (6+), Damage (2), Light, Power Pack]}
  Two-handed chainaxe:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+2, ap: -2, lethality: 2, traits: [Heavy, Melee, Shred (5+), Unwieldy]}
  Excavator hammer:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+2, ap: -1, lethality: 3, traits: [Concussive (6+), Heavy, Melee, Unwieldy]}
  Heavy drill:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Melee, Shred (6+)]}
  Hydraulic drill:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Shred (6+)]}
  Rock saw:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 1, traits: [Breaching (6+), Melee]}
  Circular stone saw:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 1, traits: [Additional Attacks (1), Melee, Power Pack, Shred (6+)]}
  Drill:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {short: E, strength: 3, ap: -1, lethality: 1, traits: [Additional Attacks (1), Melee, Power Pack]}
  Gem extractor:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Additional Attacks (1), Melee, Power Pack]}
  Ironhead arc welder:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {short: E, strength: S+2, ap: -2, lethality: 2, traits: [Additional Attacks (1), Blaze (5+), Melee, Power Pack]}
  Two-handed power axe:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -3, lethality: 2, traits: [Breaching (6+), Heavy, Melee, Unwieldy]}
  Two-handed power pick:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 2, traits: [Breaching (4+), Heavy, Melee, Unwieldy]}
  Pincers:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Melee, Paired (2)]}
  Ironhead claw:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 2, traits: [Additional Attacks (2), Melee, Unwieldy]}
  Skalvian hull:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Damage (2), Melee, Ram]}
  Exo-suit:
    kind: armour
    worn: suit
    not_with: &suits [Light carapace armour, Heavy carapace armour, Hazard suit, Mesh armour,
      Reflec shroud, Seven-pointed breastplate]
  Svenotar Scout Trike:
    kind: wargear
    mount: true
    movement: 8
    subtypes: [Mounted]
    profiles:
      - {name: autogun, short: 8, long: 24, strength: 3, lethality: 1, traits: [Arc (Centreline), Rapid Fire (1), Reliable, Twin-linked]}
  Svenotar boltgun:
    kind: accessory
    daggered: true
    fits: [Svenotar Scout Trike]
    replaces_weapon: true
    profiles:
      - {short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Arc (Centreline), Rapid Fire (1), Reliable, Twin-linked]}
  Svenotar meltagun:
    kind: accessory
    daggered: true
    fits: [Svenotar Scout Trike]
    replaces_weapon: true
    profiles:
      - {short: 6, long: 12, strength: 8, ap: -4, lethality: 3, traits: [Ammo (6+), Arc (Centreline), Damage (3), Rapid Fire (1)]}

  # Malstrain
  Feeder tendrils:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Melee]}
  Razor-sharp claws:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Breaching (5+), Melee, Paired (2)]}
  Stinger:
    kind: close combat
    profiles:
      - {short: E, ap: -2, lethality: 1, traits: [Melee, Rad-phage, Toxin (3+)]}
  Venomous bite (Malstrain):
    kind: close combat
    profiles:
      - {short: E, ap: -2, lethality: 1, traits: [Additional Attacks (1), Melee, Toxin (3+)]}

  # Outcasts
  Aranthian-pattern meltagun:
    kind: ranged
    profiles:
      - {short: 6, long: 12, strength: 8, ap: -4, lethality: 3, traits: [Ammo (5+), Damage (3)]}
  Aranthian-pattern plasma pistol:
    kind: ranged
    profiles:
      - {short: 6, long: 12, strength: 6, ap: -2, lethality: 2, traits: [Ammo (5+), Damage (2), Light, Unstable]}
  Aranthian-pattern power fist:
    kind: close combat
    profiles:
      - {short: E, strength: S+3, ap: -3, lethality: 3, traits: [Breaching (5+), Concussive (5+), Damage (2), Melee, Unwieldy]}
  Power greatsword:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 2, traits: [Breaching (6+), Heavy, Melee, Parry]}
  Massive claws:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 1, traits: [Breaching (6+), Melee]}
  Needle spines: {kind: wargear, not_with: *suits}
  Seven-pointed breastplate: {kind: armour, worn: suit, stats: {Sv: 1}}
  Conduit of Ozostium: {kind: wargear, subtypes: [Wyrd], rules: [Force Blast]}
  Gloves of Ozostium: {kind: wargear, subtypes: [Wyrd], rules: [Flaming Weapon]}
  Seven-pointed talisman: {kind: wargear}

  # Palanite Enforcers
  Tauros heavy stubber:
    kind: ranged
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, lethality: 1, traits: [Rapid Fire (2), Twin-linked]}
  Bolter/grenade launcher:
    kind: ranged
    profiles:
      - {name: bolter, short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Combi, Rapid Fire (1)]}
      - {name: frag, short: 6, long: 24, strength: 3, lethality: 1, traits: [Ammo (4+), Blast (3"), Combi, Knockback (5+)]}
  Concussion cannon:
    kind: ranged
    profiles:
      - {short: 9, long: 18, strength: 4, ap: -1, lethality: 1, traits: [Blast (3"), Concussive (5+), Knockback (5+)]}
  Concussive carbine:
    kind: ranged
    aliases: [Concussion carbine]
    profiles:
      - {short: 9, long: 18, strength: 3, lethality: 1, traits: [Concussive (5+), Knockback (6+), Rapid Fire (1)]}
  Tauros concussion cannon:
    kind: ranged
    profiles:
      - {short: 9, long: 18, strength: 4, ap: -1, lethality: 1, traits: [Blast (3"), Concussive (5+), Knockback (5+), Rapid Fire (1)]}
  Grenade launcher array:
    kind: ranged
    profiles:
      - {name: smoke, short: 6, long: 18, traits: [Ammo (4+), Blast (3"), Smoke]}
  Heavy concussion ram:
    kind: ranged
    profiles:
      - {short: 15, long: 30, strength: 4, ap: -1, lethality: 1, traits: [Concussive (5+), Knockback (5+)]}
  Subjugator grenade launcher:
    kind: ranged
    profiles:
      - {name: frag, short: 6, long: 24, strength: 3, lethality: 1, traits: [Ammo (4+), Blast (3"), Knockback (5+)]}
      - {name: stun, short: 6, long: 24, strength: 2, ap: -1, lethality: 1, traits: [Ammo (3+), Concussive (5+), Knockback (5+)]}
  Repulsion pattern chem-thrower:
    kind: ranged
    profiles:
      - {short: T, strength: 3, lethality: 2, traits: [Ammo (6+), Gas, Template]}
  Choke gas grenades (grenade launcher array):
    kind: ammo
    fits: [Grenade launcher array]
    profiles:
      - {short: 6, long: 18, lethality: 1, traits: [Ammo (5+), Blast (3"), Gas, Toxin (3+)]}
  Stun grenades (grenade launcher array):
    kind: ammo
    fits: [Grenade launcher array]
    profiles:
      - {short: 6, long: 18, strength: 2, ap: -1, lethality: 1, traits: [Ammo (3+), Concussive (5+), Knockback (5+)]}
  Choke gas grenades (Subjugator grenade launcher):
    kind: ammo
    fits: [Subjugator grenade launcher]
    profiles:
      - {short: 6, long: 24, lethality: 1, traits: [Ammo (5+), Blast (3"), Gas, Toxin (3+)]}
  Krak grenades (Subjugator grenade launcher):
    kind: ammo
    fits: [Subjugator grenade launcher]
    profiles:
      - {short: 6, long: 24, strength: 6, ap: -2, lethality: 1, traits: [Ammo (4+)]}
  Smoke grenades (Subjugator grenade launcher):
    kind: ammo
    fits: [Subjugator grenade launcher]
    profiles:
      - {short: 6, long: 24, traits: [Ammo (3+), Blast (3"), Smoke]}
  Sanction pattern man-catcher:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Shock (5+)]}
  Shock bite:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Shock (6+)]}
  Pacifier assault claw:
    kind: close combat
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Breaching (5+), Melee]}
  Riot shield:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Melee, Parry, Shield]}
  Heavy shock baton:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Melee, Parry, Shock (6+)]}
  SLHG pattern assault ram:
    kind: close combat
    aliases: [Sledge Hammer]
    profiles:
      - {name: ram, short: E, strength: S+2, ap: -1, lethality: 2, traits: [Concussive (6+), Knockback (5+), Melee]}
      - {name: choke gas, short: 6, long: 24, lethality: 1, traits: [Ammo (5+), Blast (3"), Gas, Toxin (3+)]}
      - {name: frag, short: 6, long: 24, strength: 3, lethality: 1, traits: [Ammo (4+), Blast (3"), Knockback (5+)]}
  Vigilance pattern assault shield:
    kind: close combat
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Concussive (6+), Knockback (5+), Melee, Parry, Shield]}
  Tauros hull:
    kind: close combat
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Melee, Ram]}
  Magnacles: {kind: wargear}

  # The Spyre Hunting Party
  Mirror shield:
    kind: ranged
    tiers: [{save: 6}, {refit: {long: 12}}, {save: 5}]
    profiles:
      - {short: 4, long: 8, traits: [Flash, Shield]}
  Web incisor:
    kind: ranged
    weapon_slots: 0  # It is part of the option that it comes with.
    tiers: &incisor [{refit: {long: 10}}, {refit: {strength: 4}}, {refit: {long: 12}}]
    profiles:
      - {short: 4, long: 8, strength: 3, traits: [Web]}
  Paired web incisors:
    kind: ranged
    tiers: *incisor
    profiles:
      - {short: 4, long: 8, strength: 3, traits: [Rapid Fire (1), Web]}
  Yeld laser gauntlet:
    kind: ranged
    tiers: &laser [{refit: {ap: -2}}, {refit: {long: 24}}, {refit: {strength: 4}}]
    profiles:
      - {short: 10, long: 20, strength: 3, ap: -1, lethality: 1}
  Paired Yeld laser gauntlets:
    kind: ranged
    tiers: *laser
    profiles:
      - {short: 10, long: 20, strength: 3, ap: -1, lethality: 1, traits: [Rapid Fire (1)]}
  Yeld missile gauntlet:
    kind: ranged
    tiers: &missile [{refit: {ap: -1}}, {refit: {strength: 6}}, {refit: {gains: Blast (3")}}]
    profiles:
      - {short: 15, long: 30, strength: 5, lethality: 1, traits: [Knockback (5+)]}
  Paired Yeld missile gauntlets:
    kind: ranged
    tiers: *missile
    profiles:
      - {short: 15, long: 30, strength: 5, lethality: 1, traits: [Knockback (5+), Rapid Fire (1)]}
  Paired bolt launchers:
    kind: ranged
    tiers: [{refit: {lethality: 2}}, {refit: {ap: -2}}, {refit: {loses: Rapid Fire (2),
      gains: Rapid Fire (3)}}]
    profiles:
      - {short: 8, long: 20, strength: 4, ap: -1, lethality: 1, traits: [Rapid Fire (2)]}
  Paired disintegration matrix:
    kind: ranged
    tiers: [{refit: {ap: -3}}, {refit: {loses: Ammo (5+), gains: Ammo (4+)}},
      {refit: {lethality: 3}}]
    profiles:
      - {short: 3, long: 12, strength: 5, ap: -2, lethality: 2, traits: [Ammo (5+), Damage (2), Rapid Fire (1), Unstable]}
  Paired volkite dischargers:
    kind: ranged
    tiers: [{refit: {lethality: 2}}, {refit: {ap: -1}}, {refit: {long: 12}}]
    profiles:
      - {short: 5, long: 10, strength: 5, lethality: 1, traits: [Blaze (4+), Rapid Fire (1)]}
  Malcadon slashing claw:
    kind: close combat
    comes_with: &climbing [Web incisor, Grapnel launcher, Drop rig]
    tiers: &claw [{refit: {ap: -3}}, {refit: {lethality: 2}}, {refit: {strength: S+1}}]
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 1, traits: [Melee]}
  Paired Malcadon slashing claws:
    kind: close combat
    tiers: *claw
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 1, traits: [Melee, Paired (2)]}
  Malcadon toxin whip:
    kind: close combat
    comes_with: *climbing
    tiers: &whip [{refit: {lethality: 2}}, {refit: {loses: Paired (2), gains: Paired (3)}},
      {refit: {loses: Toxin (3+), gains: Toxin (2+)}}]
    profiles:
      - {short: E, ap: -2, lethality: 1, traits: [Melee, Toxin (3+)]}
  Paired Malcadon toxin whips:
    kind: close combat
    tiers: *whip
    profiles:
      - {short: E, ap: -2, lethality: 1, traits: [Melee, Paired (2), Toxin (3+)]}
  Monomolecular sword:
    kind: close combat
    tiers: [{refit: {lethality: 2}}, {refit: {ap: -3}}, {refit: {strength: S+2}}]
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 1, traits: [Breaching (5+), Melee, Parry]}
  Naga blade:
    kind: close combat
    tiers: [{refit: {gains: Shock (6+)}}, {refit: {ap: -2}}, {refit: {lethality: 3}}]
    profiles:
      - {short: E, strength: S+2, ap: -1, lethality: 2, traits: [Melee, Parry]}
  Orrus power fists:
    kind: close combat
    tiers: [{refit: {gains: Damage (2)}}, {refit: {ap: -2}}, {refit: {lethality: 3}}]
    profiles:
      - {short: E, strength: S+2, ap: -1, lethality: 2, traits: [Breaching (5+), Melee, Paired (2)]}
  Orrus power talons:
    kind: close combat
    tiers: [{refit: {lethality: 2}}, {refit: {strength: S+2}}, {refit: {loses: Paired (2),
      gains: Paired (3)}}]
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 1, traits: [Breaching (6+), Melee, Paired (2)]}
  Yeld wings:
    kind: close combat
    tiers: [{refit: {gains: Parry}}, {refit: {lethality: 2}}, {refit: {gains: Knockback (6+)}}]
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 1, traits: [Melee]}
  Sovereign hunting rig: {kind: wargear, worn: field, save: 6, tiers: [{save: 5}, {stats: {S: 1}}]}
  Jakara hunting rig: {kind: wargear, tiers: [{stats: {S: 1}}, {stats: {A: 1}}]}
  Malcadon hunting rig: {kind: wargear, tiers: [{rules: WS or BS 1 better}, {stats: {Sv: 1}}]}
  Orrus hunting rig: {kind: wargear, worn: field, save: 6, tiers: [{save: 5}, {save: 4}]}
  Yeld hunting rig: {kind: wargear, tiers: [{stats: {M: 1}}, {rules: Saves 1 better in cover}]}
