items:
  Autogun:
    kind: ranged
    price: 20
    profiles:
      - {short: 8, long: 24, strength: 3, lethality: 1, traits: [Rapid Fire (1)]}
  Autopistol:
    kind: ranged
    price: 10
    profiles:
      - {short: 4, long: 12, strength: 3, lethality: 1, traits: [Light, Rapid Fire (1)]}
  Heavy stubber:
    kind: ranged
    price: 70
    trade_points: 2
    weapon_slots: 2
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, lethality: 1, traits: [Heavy, Rapid Fire (2)]}
  Long rifle:
    kind: ranged
    price: 55
    trade_points: 1
    profiles:
      - {short: 24, long: 48, strength: 4, ap: -1, lethality: 1, traits: [Knockback (6+)]}
  Stub gun:
    kind: ranged
    price: 5
    profiles:
      - {short: 6, long: 12, strength: 3, lethality: 1, traits: [Light]}
  Boltgun:
    kind: ranged
    price: 55
    trade_points: 2
    aliases: [Bolter]
    profiles:
      - {short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Rapid Fire (1)]}
  Bolt pistol:
    kind: ranged
    price: 45
    trade_points: 1
    profiles:
      - {short: 6, long: 12, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Light, Rapid Fire (1)]}
  Heavy bolter:
    kind: ranged
    price: 100
    trade_points: 3
    weapon_slots: 2
    profiles:
      - {short: 18, long: 36, strength: 5, ap: -2, lethality: 2, traits: [Ammo (3+), Heavy, Rapid Fire (2)]}
  Warpstorm bolter:
    kind: ranged
    price: 65
    trade_points: 4
    profiles:
      - {short: 12, long: 24, strength: 4, ap: -1, lethality: 2, traits: [Ammo (3+), Cursed, Rapid Fire (1), Scarce (4+)]}
  Flamer:
    kind: ranged
    price: 70
    trade_points: 1
    profiles:
      - {short: T, strength: 4, ap: -1, lethality: 1, traits: [Ammo (6+), Blaze (5+), Template]}
  Hand flamer:
    kind: ranged
    price: 45
    trade_points: 1
    profiles:
      - {short: T, strength: 3, lethality: 1, traits: [Ammo (6+), Blaze (5+), Light, Template]}
  Heavy flamer:
    kind: ranged
    price: 95
    trade_points: 2
    weapon_slots: 2
    profiles:
      - {short: T, strength: 5, ap: -2, lethality: 1, traits: [Ammo (6+), Blaze (5+), Template]}
  Grav gun:
    kind: ranged
    price: 50
    trade_points: 4
    profiles:
      - {short: 9, long: 18, lethality: 2, traits: [Ammo (5+), Blast (3"), Graviton Pulse]}
  Grav pistol:
    kind: ranged
    price: 40
    trade_points: 3
    profiles:
      - {short: 4, long: 9, lethality: 2, traits: [Ammo (5+), Blast (3"), Graviton Pulse]}
  Grenade launcher:
    kind: ranged
    price: 80
    trade_points: 1
    aliases: [Grenade launcher with frag & krak grenades]
    profiles:
      - {name: frag, short: 6, long: 24, strength: 3, lethality: 1, traits: [Ammo (4+), Blast (3"), Knockback (5+)]}
      - {name: krak, short: 6, long: 24, strength: 6, ap: -2, lethality: 1, traits: [Ammo (4+)]}
  Lasgun:
    kind: ranged
    price: 15
    profiles:
      - {short: 16, long: 24, strength: 3, lethality: 1}
  Laspistol:
    kind: ranged
    price: 5
    profiles:
      - {short: 8, long: 12, strength: 3, lethality: 1, traits: [Light]}
  Long las:
    kind: ranged
    price: 40
    trade_points: 1
    profiles:
      - {short: 18, long: 36, strength: 4, lethality: 1}
  Meltagun:
    kind: ranged
    price: 140
    trade_points: 4
    profiles:
      - {short: 6, long: 12, strength: 8, ap: -4, lethality: 3, traits: [Ammo (6+), Damage (3)]}
  Multi-melta:
    kind: ranged
    price: 150
    trade_points: 4
    weapon_slots: 2
    profiles:
      - {short: 12, long: 24, strength: 8, ap: -4, lethality: 3, traits: [Ammo (6+), Damage (3), Heavy]}
  Plasma cannon:
    kind: ranged
    price: 115
    trade_points: 4
    weapon_slots: 2
    profiles:
      - {short: 18, long: 36, strength: 6, ap: -2, lethality: 2, traits: [Ammo (6+), Blast (3"), Damage (2), Heavy, Unstable]}
  Plasma gun:
    kind: ranged
    price: 85
    trade_points: 3
    profiles:
      - {short: 12, long: 24, strength: 5, ap: -2, lethality: 2, traits: [Ammo (6+), Damage (2), Rapid Fire (1), Unstable]}
  Plasma pistol:
    kind: ranged
    price: 70
    trade_points: 3
    profiles:
      - {short: 6, long: 12, strength: 5, ap: -2, lethality: 2, traits: [Ammo (6+), Damage (2), Light, Unstable]}
  Throwing knives:
    kind: ranged
    price: 10
    profiles:
      - {short: 6, long: 12, lethality: 1, traits: [Ammo (3+), Toxin (4+)]}
  Rad cannon:
    kind: ranged
    price: 55
    trade_points: 4
    weapon_slots: 2
    profiles:
      - {short: 16, long: 32, strength: 3, ap: -1, lethality: 1, traits: [Ammo (4+), Blast (3"), Heavy, Rad-phage]}
  Rad gun:
    kind: ranged
    price: 60
    trade_points: 3
    profiles:
      - {short: T, strength: 3, ap: -1, lethality: 1, traits: [Ammo (5+), Rad-phage, Template]}
  Harpoon launcher:
    kind: ranged
    price: 80
    trade_points: 3
    weapon_slots: 2
    profiles:
      - {short: 6, long: 18, strength: 5, ap: -3, lethality: 1, traits: [Ammo (5+), Drag]}
  Las cutter:
    kind: ranged
    price: 80
    trade_points: 3
    profiles:
      - {short: 2, long: 4, strength: 9, ap: -2, lethality: 2, traits: [Damage (2), Light, Single Shot]}
  Mining laser:
    kind: ranged
    price: 125
    trade_points: 3
    weapon_slots: 2
    profiles:
      - {short: 10, long: 14, strength: 9, ap: -3, lethality: 3, traits: [Ammo (5+), Damage (2), Heavy]}
  Combat shotgun:
    kind: ranged
    price: 35
    trade_points: 1
    aliases: [Combat shotgun with salvo & shredder ammo]
    profiles:
      - {name: salvo, short: 4, long: 12, strength: 4, lethality: 1, traits: [Knockback (6+)]}
      - {name: shredder, short: T, strength: 3, lethality: 1, traits: [Ammo (6+), Rapid Fire (1), Shred (6+), Template]}
  Sawn-off shotgun:
    kind: ranged
    price: 30
    trade_points: 1
    aliases: [Sawn-off shotgun with solid & scatter shot]
    profiles:
      - {name: scatter, short: 4, long: 8, strength: 3, lethality: 1, traits: [Rapid Fire (2)]}
      - {name: solid, short: 4, long: 8, strength: 4, lethality: 1, traits: [Knockback (6+), Light]}
  Shotgun:
    kind: ranged
    price: 35
    aliases: [Shotgun with solid & scatter ammo]
    profiles:
      - {name: scatter, short: 4, long: 8, strength: 3, lethality: 1, traits: [Rapid Fire (2)]}
      - {name: solid, short: 8, long: 16, strength: 4, lethality: 1, traits: [Knockback (5+)]}
  Needle pistol:
    kind: ranged
    price: 25
    trade_points: 1
    profiles:
      - {short: 4, long: 9, lethality: 1, traits: [Light, Toxin (3+)]}
  Needle rifle:
    kind: ranged
    price: 45
    trade_points: 2
    profiles:
      - {short: 9, long: 18, ap: -1, lethality: 1, traits: [Toxin (3+)]}
  Web gun:
    kind: ranged
    price: 65
    trade_points: 4
    profiles:
      - {short: T, strength: 5, traits: [Ammo (6+), Template, Web]}
  Web pistol:
    kind: ranged
    price: 50
    trade_points: 3
    profiles:
      - {short: T, strength: 4, traits: [Ammo (6+), Light, Template, Web]}
  Warp rounds (autogun):
    kind: ammo
    price: 10
    trade_points: 4
    fits: [Autogun]
    profiles:
      - {short: 8, long: 24, strength: 3, lethality: 1, traits: [Cursed, Single Shot]}
  Warp rounds (autopistol):
    kind: ammo
    price: 10
    trade_points: 4
    fits: [Autopistol]
    profiles:
      - {short: 4, long: 12, strength: 3, lethality: 1, traits: [Cursed, Light, Single Shot]}
  Warp rounds (stub gun):
    kind: ammo
    price: 10
    trade_points: 4
    fits: [Stub gun]
    profiles:
      - {short: 6, long: 12, strength: 3, lethality: 1, traits: [Cursed, Light, Single Shot]}
  Photon flash grenades (grenade launcher):
    kind: ammo
    price: 15
    trade_points: 1
    fits: [Grenade launcher]
    profiles:
      - {short: 6, long: 24, traits: [Ammo (5+), Blast (3"), Flash]}
  Smoke grenades (grenade launcher):
    kind: ammo
    price: 15
    trade_points: 1
    fits: [Grenade launcher]
    profiles:
      - {short: 6, long: 24, traits: [Ammo (4+), Blast (3"), Smoke]}
  Blasting charges:
    kind: grenade
    price: 60
    trade_points: 2
    profiles:
      - {long: 6, strength: 5, ap: -1, lethality: 2, traits: [Ammo (5+), Blast (5"), Knockback (5+), Limited]}
  Choke gas grenades:
    kind: grenade
    price: 45
    trade_points: 1
    profiles:
      - {long: 9, lethality: 1, traits: [Ammo (5+), Blast (3"), Gas, Limited, Toxin (3+)]}
  Demo charges:
    kind: grenade
    price: 85
    trade_points: 3
    profiles:
      - {long: 6, strength: 6, ap: -3, lethality: 3, traits: [Ammo (6+), Blast (5"), Damage (2), Limited]}
  Frag grenades:
    kind: grenade
    price: 30
    profiles:
      - {long: 9, strength: 3, lethality: 1, traits: [Ammo (4+), Blast (3"), Knockback (6+), Limited]}
  Incendiary charges:
    kind: grenade
    price: 40
    trade_points: 2
    aliases: [Incendiary grenades]
    profiles:
      - {long: 9, strength: 3, lethality: 1, traits: [Ammo (5+), Blast (5"), Blaze (5+), Limited]}
  Krak grenades:
    kind: grenade
    price: 45
    trade_points: 1
    profiles:
      - {long: 9, strength: 6, ap: -2, lethality: 1, traits: [Ammo (4+), Limited]}
  Phosphor canisters:
    kind: grenade
    price: 65
    trade_points: 3
    profiles:
      - {long: 9, strength: 4, ap: -2, lethality: 2, traits: [Ammo (5+), Blast (3"), Blaze (5+), Limited, Unstable]}
  Photon flash grenades:
    kind: grenade
    price: 15
    trade_points: 1
    profiles:
      - {long: 9, traits: [Ammo (4+), Blast (5"), Flash, Limited]}
  Plasma grenades:
    kind: grenade
    price: 70
    trade_points: 3
    profiles:
      - {long: 9, strength: 5, ap: -1, lethality: 2, traits: [Ammo (4+), Blast (3"), Damage (2), Limited, Unstable]}
  Rad grenades:
    kind: grenade
    price: 25
    trade_points: 1
    profiles:
      - {long: 9, strength: 2, ap: -1, lethality: 1, traits: [Ammo (4+), Blast (3"), Limited, Rad-phage]}
  Smoke grenades:
    kind: grenade
    price: 15
    profiles:
      - {long: 9, traits: [Ammo (4+), Blast (3"), Limited, Smoke]}
  Chainaxe:
    kind: close combat
    price: 20
    trade_points: 1
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee, Shred (5+)]}
  Chainsword:
    kind: close combat
    price: 20
    trade_points: 1
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Melee, Parry, Shred (5+)]}
  Power axe:
    kind: close combat
    price: 40
    trade_points: 1
    profiles:
      - {short: E, strength: S, ap: -3, lethality: 1, traits: [Breaching (5+), Melee]}
  Power fist:
    kind: close combat
    price: 105
    trade_points: 3
    profiles:
      - {short: E, strength: S+3, ap: -3, lethality: 2, traits: [Breaching (6+), Concussive (5+), Damage (2), Melee, Unwieldy]}
  Power hammer:
    kind: close combat
    price: 40
    trade_points: 2
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 2, traits: [Breaching (6+), Concussive (6+), Melee]}
  Power knife:
    kind: close combat
    price: 30
    trade_points: 1
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 1, traits: [Backstab, Breaching (6+), Melee]}
  Power maul:
    kind: close combat
    price: 45
    trade_points: 1
    profiles:
      - {short: E, strength: S+1, ap: -2, lethality: 1, traits: [Breaching (6+), Concussive (6+), Melee]}
  Power sword:
    kind: close combat
    price: 40
    trade_points: 2
    profiles:
      - {short: E, strength: S, ap: -2, lethality: 1, traits: [Breaching (6+), Melee, Parry]}
  Axe:
    kind: close combat
    price: 15
    profiles:
      - {short: E, strength: S, ap: -1, lethality: 1, traits: [Melee]}
  Fighting knife:
    kind: close combat
    price: 5
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Backstab, Melee]}
  Flail:
    kind: close combat
    price: 10
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Knockback (6+), Melee]}
  Maul:
    kind: close combat
    price: 20
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Concussive (6+), Melee]}
  Two-handed axe:
    kind: close combat
    price: 40
    trade_points: 1
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, ap: -1, lethality: 2, traits: [Heavy, Melee, Unwieldy]}
  Two-handed hammer:
    kind: close combat
    price: 40
    trade_points: 1
    weapon_slots: 2
    profiles:
      - {short: E, strength: S+1, lethality: 3, traits: [Concussive (6+), Heavy, Melee, Unwieldy]}
  Servo-claw:
    kind: close combat
    price: 40
    trade_points: 1
    profiles:
      - {short: E, strength: S+2, lethality: 2, traits: [Melee, Unwieldy]}
  Shock baton:
    kind: close combat
    price: 20
    trade_points: 1
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Melee, Parry, Shock (6+)]}
  Shock stave:
    kind: close combat
    price: 25
    trade_points: 1
    profiles:
      - {short: E, strength: S+1, lethality: 1, traits: [Melee, Shock (5+)]}
  Shock whip:
    kind: close combat
    price: 10
    trade_points: 1
    profiles:
      - {short: E, strength: S, lethality: 1, traits: [Knockback (6+), Melee, Shock (6+)]}
  Stiletto knife:
    kind: close combat
    price: 25
    trade_points: 2
    profiles:
      - {short: E, lethality: 1, traits: [Melee, Toxin (3+)]}
  Stiletto sword:
    kind: close combat
    price: 45
    trade_points: 2
    profiles:
      - {short: E, ap: -1, lethality: 1, traits: [Melee, Parry, Toxin (3+)]}
  Light carapace armour:
    kind: armour
    price: 100
    trade_points: 1
    worn: suit
    stats: {Sv: 1, I: -1}
    aliases: [Carapace armour (light), Light carapace]
  Heavy carapace armour:
    kind: armour
    price: 140
    trade_points: 3
    worn: suit
    stats: {Sv: 2, I: -2}
    aliases: [Carapace armour (heavy), Heavy carapace]
  Hazard suit: {kind: armour, price: 10, worn: suit}
  Mesh armour: {kind: armour, price: 40, worn: suit}
  Reflec shroud: {kind: armour, price: 25, trade_points: 1, worn: suit}
  Refractor field: {kind: armour, price: 50, trade_points: 2, worn: field, save: 5}
  Bio-booster: {kind: wargear, price: 25}
  Drop rig: {kind: wargear, price: 10}
  Grapnel launcher: {kind: wargear, price: 25}
  Grav chute: {kind: wargear, price: 30}
  Medicae kit: {kind: wargear, price: 20}
  Photo-goggles: {kind: wargear, price: 35}
  Photo-lumens: {kind: wargear, price: 15}
  Respirator: {kind: wargear, price: 15}
  Partial servo-harness:
    kind: wargear
    price: 100
    trade_points: 2
    stats: {S: 2, T: 1, M: -1, I: -1}
    past_best: true
    not_with: &servos [Partial servo-harness, Full servo-harness, Servo-claw]
    aliases: [Servo-harness - partial, Servo-harness (partial)]
  Full servo-harness:
    kind: wargear
    price: 130
    trade_points: 3
    stats: {S: 2, T: 1}
    past_best: true
    not_with: *servos
    aliases: [Servo-harness - full, Servo-harness (full)]
  Stimm-slug stash: {kind: wargear, price: 25}
  Dirt bike: {kind: wargear, price: 35, mount: true, movement: 8, subtypes: [Mounted]}
  Trazior sentry gun with grenade launcher:
    kind: wargear
    price: 75
    trade_points: 2
    stash_only: true
    profiles:
      - {short: 6, long: 24, strength: 3, lethality: 1, traits: [Arc (Front), Blast (3"), Knockback (5+)]}
  Trazior sentry gun with heavy stubber:
    kind: wargear
    price: 110
    trade_points: 2
    stash_only: true
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, lethality: 1, traits: [Arc (Front), Rapid Fire (3)]}
  Focusing crystal:
    kind: accessory
    price: 25
    trade_points: 1
    daggered: true
    fits: &las [Lasgun, Laspistol, Long las, Las carbine, Las sub-carbine, Suppression laser]
    refit: {extra_ap: 1, gains: [Unstable]}
  Hotshot las pack:
    kind: accessory
    price: 25
    trade_points: 1
    daggered: true
    fits: *las
    refit: {extra_strength: 1}
  Infra-sight: {kind: accessory, price: 10, daggered: true, fits: [ranged]}
  Las-projector: {kind: accessory, price: 20, trade_points: 1, daggered: true, fits: [ranged]}
  Mono-sight: {kind: accessory, price: 20, daggered: true, fits: [ranged]}
  Suspensors: {kind: accessory, price: 40, daggered: true, fits: {slots: 2}, weapon_slots: -1}
  Telescopic sight: {kind: accessory, price: 20, trade_points: 1, daggered: true, fits: [ranged]}
