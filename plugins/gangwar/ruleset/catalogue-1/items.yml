carrying: {weapon_slots: 3, mounted_slots: 2, master_crafted_rarity: 10, master_crafted_percent: 25}

items:
  Arc rifle:
    kind: basic
    price: 100
    rarity: 13
    profiles:
      - {short: 9, long: 24, aim_short: +2, aim_long: -1, strength: 5, damage: 1, ammo: 6, traits: [Blaze, Rapid Fire (1), Shock]}
  Autogun:
    kind: basic
    price: 15
    profiles:
      - {short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Rapid Fire (1)]}
  Blast carbine:
    kind: basic
    profiles:
      - {short: 10, long: 24, aim_short: +2, strength: 3, damage: 1, ammo: 5, traits: [Rapid Fire (1), Shock]}
  Blast rifle:
    kind: basic
    profiles:
      - {short: 10, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Shock]}
  Boltgun:
    kind: basic
    price: 55
    rarity: 8
    aliases: [Bolter]
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Rapid Fire (1)]}
  Cawdor charger/autogun:
    kind: basic
    weapon_slots: 2
    profiles:
      - {name: charger, short: E, long: 2, strength: S+1, damage: 1, traits: [Lance, Melee, Unwieldy, Versatile]}
      - {name: autogun, short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 5, traits: [Rapid Fire (1)]}
  Cawdor charger/blunderbuss:
    kind: basic
    aliases: [Cawdor charger/blunderbuss with grape & purgation shot]
    weapon_slots: 2
    profiles:
      - {name: charger, short: E, long: 2, strength: S+1, damage: 1, traits: [Lance, Melee, Unwieldy, Versatile]}
      - {name: grape, long: T, strength: 2, damage: 1, ammo: 6, traits: [Plentiful, Scattershot, Template]}
      - {name: purgation, long: T, strength: 3, damage: 1, ammo: 6, traits: [Blaze, Scarce, Template]}
  Cawdor charger/flamer:
    kind: basic
    weapon_slots: 2
    profiles:
      - {name: charger, short: E, long: 2, strength: S+1, damage: 1, traits: [Lance, Melee, Unwieldy, Versatile]}
      - {name: flamer, long: T, strength: 4, ap: -1, damage: 1, ammo: 5, traits: [Blaze, Template]}
  Combat shotgun:
    kind: basic
    price: 70
    rarity: 7
    aliases: [Combat shotgun (salvo & shredder), Combat Shotgun-w/Salvo+Shredder,
      Combat shotgun with salvo & shredder ammo, Enforcer Shotgun]
    profiles:
      - {name: salvo, short: 4, long: 12, aim_short: +1, strength: 4, damage: 2, ammo: 4, traits: [Knockback, Rapid Fire (1)]}
      - {name: shredder, long: T, strength: 2, damage: 1, ammo: 4, traits: [Scattershot, Template]}
  Enforcer boltgun:
    kind: basic
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 4, traits: [Rapid Fire (1)]}
  Ironhead autogun:
    kind: basic
    aliases: [Autogun (Ironhead)]
    profiles:
      - {short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Rapid Fire (2)]}
  Ironhead boltgun:
    kind: basic
    aliases: [Boltgun (Ironhead)]
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Rapid Fire (2)]}
  Kroot long rifle:
    kind: basic
    price: 30
    rarity: 10
    aliases: [Kroot long rife]
    profiles:
      - {name: ranged, short: 12, long: 24, aim_short: +1, strength: 4, damage: 1, ammo: 4, traits: [Esoteric, Knockback, Plentiful]}
      - {name: melee, short: E, long: 2, strength: S+1, damage: 1, traits: [Disarm, Esoteric, Melee, Versatile]}
  Las carbine:
    kind: basic
    profiles:
      - {short: 10, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Plentiful, Rapid Fire (1)]}
  Lasgun:
    kind: basic
    price: 15
    profiles:
      - {short: 18, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 2, traits: [Plentiful]}
  Polearm/autogun:
    kind: basic
    aliases: [Reclaimed Autogun with Polearm]
    profiles:
      - {name: polearm, short: E, long: 2, aim_short: -1, strength: S+1, damage: 1, traits: [Melee, Unwieldy, Versatile]}
      - {name: autogun, short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 5, traits: [Rapid Fire (1)]}
  Polearm/blunderbuss:
    kind: basic
    aliases: [Blunderbuss (grape & purgation) with Polearm]
    weapon_slots: 2
    profiles:
      - {name: polearm, short: E, long: 2, aim_short: -1, strength: S+1, damage: 1, traits: [Melee, Unwieldy, Versatile]}
      - {name: grape, long: T, strength: 2, damage: 1, ammo: 6, traits: [Plentiful, Scattershot, Template]}
      - {name: purgation, long: T, strength: 3, damage: 1, ammo: 6, traits: [Blaze, Scarce, Template]}
  Rak'Gol razor gun:
    kind: basic
    price: 60
    rarity: 11
    illegal: true
    profiles:
      - {short: 6, long: 20, aim_long: -1, ap: -2, damage: 1, ammo: 6, traits: [Esoteric, Rapid Fire (2), Toxin]}
  Reclaimed autogun:
    kind: basic
    price: 10
    aliases: [Autogun (reclaimed)]
    profiles:
      - {short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 5, traits: [Rapid Fire (1)]}
  Sawn-off shotgun:
    kind: basic
    price: 15
    aliases: [Sawn-off shotgun (scatter)]
    profiles:
      - {name: scatter, short: 4, long: 8, aim_short: +2, strength: 3, damage: 1, ammo: 6, traits: [Plentiful, Scattershot]}
  Shotgun:
    kind: basic
    price: 30
    aliases: [Shotgun (solid & scatter), Shotgun - Solid/Scatter,
      Shotgun with solid & scatter ammo]
    profiles:
      - {name: solid, short: 8, long: 16, aim_short: +1, strength: 4, damage: 2, ammo: 4, traits: [Knockback]}
      - {name: scatter, short: 4, long: 8, aim_short: +2, strength: 2, damage: 1, ammo: 4, traits: [Scattershot]}
  Sling gun:
    kind: basic
    price: 55
    rarity: 11
    profiles:
      - {short: 6, long: 12, aim_short: +2, strength: 4, ap: -2, damage: 1, ammo: 5, traits: [Esoteric, Rapid Fire (1), Scarce]}
  Stake-crossbow:
    kind: basic
    price: 60
    rarity: 9
    profiles:
      - {short: 5, long: 15, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Hexagrammatic, Silent]}
  Stub cannon:
    kind: basic
    profiles:
      - {short: 9, long: 18, strength: 5, damage: 1, ammo: 3, traits: [Knockback]}
  Suppression laser:
    kind: basic
    profiles:
      - {name: broad burst, short: 4, long: 8, aim_short: +2, strength: 2, damage: 1, ammo: 4, traits: [Plentiful, Scattershot]}
      - {name: short burst, short: 8, long: 16, aim_short: +1, strength: 4, damage: 2, ammo: 4, traits: [Knockback, Plentiful]}
  Throwing knives:
    kind: basic
    price: 10
    profiles:
      - {short: Sx2, long: Sx4, aim_long: -1, ap: -1, ammo: 5, traits: [Scarce, Silent, Toxin]}
  Warpstorm bolter:
    kind: basic
    price: 60
    rarity: 10
    illegal: true
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Cursed, Esoteric, Rapid Fire (1), Scarce]}
  Wyld bow:
    kind: basic
    profiles:
      - {short: 9, long: 18, aim_long: -1, strength: 3, damage: 1, ammo: 4, traits: [Silent]}
  Autopistol:
    kind: pistol
    price: 10
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Rapid Fire (1), Sidearm]}
  Blast pistol:
    kind: pistol
    profiles:
      - {short: 8, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Shock]}
  Bolt pistol:
    kind: pistol
    price: 45
    rarity: 8
    profiles:
      - {short: 6, long: 12, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Sidearm]}
  Combi-pistol (autopistol/hand flamer):
    kind: pistol
    price: 65
    rarity: 10
    profiles:
      - {name: autopistol, short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Combi, Rapid Fire (1), Sidearm]}
      - {name: hand flamer, long: T, strength: 3, damage: 1, ammo: 5, traits: [Blaze, Combi, Template, Unstable]}
  Combi-pistol (autopistol/plasma pistol):
    kind: pistol
    price: 50
    rarity: 10
    profiles:
      - {name: autopistol, short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Combi, Rapid Fire (1), Sidearm]}
      - {name: plasma pistol, short: 6, long: 12, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Combi, Scarce, Sidearm]}
  Combi-pistol (bolt pistol/hand flamer):
    kind: pistol
    price: 110
    rarity: 11
    aliases: [Bolt pistol / hand flamer (combi)]
    profiles:
      - {name: bolt pistol, short: 6, long: 12, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Sidearm]}
      - {name: hand flamer, long: T, strength: 3, damage: 1, ammo: 5, traits: [Blaze, Combi, Template, Unstable]}
  Combi-pistol (bolt pistol/needle pistol):
    kind: pistol
    aliases: [Bolt pistol / needle pistol (combi)]
    profiles:
      - {name: bolt pistol, short: 6, long: 12, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Sidearm]}
      - {name: needle pistol, short: 4, long: 9, aim_short: +2, ap: -1, ammo: 6, traits: [Combi, Scarce, Sidearm, Silent, Toxin]}
  Combi-pistol (bolt pistol/plasma pistol):
    kind: pistol
    price: 80
    rarity: 11
    aliases: [Bolt pistol / plasma pistol (combi)]
    profiles:
      - {name: bolt pistol, short: 6, long: 12, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Sidearm]}
      - {name: plasma pistol, short: 6, long: 12, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Combi, Scarce, Sidearm]}
  Combi-pistol (stub gun/plasma pistol):
    kind: pistol
    price: 40
    rarity: 8
    aliases: [Stub gun / plasma pistol (combi)]
    profiles:
      - {name: stub gun, short: 6, long: 12, aim_short: +2, strength: 3, damage: 1, ammo: 4, traits: [Combi, Plentiful, Sidearm]}
      - {name: plasma pistol, short: 6, long: 12, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Combi, Scarce, Sidearm]}
  Flechette pistol:
    kind: pistol
    aliases: [Flechette pistol (solid & fleshbane)]
    profiles:
      - {name: solid, short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Rapid Fire (1), Silent]}
      - {name: fleshbane, short: 4, long: 12, ammo: 6, traits: [Rapid Fire (1), Scarce, Silent, Toxin]}
  Grav pistol:
    kind: pistol
    price: 70
    rarity: 11
    profiles:
      - {short: 6, long: 12, aim_short: +1, strength: "*", ap: -1, damage: 2, ammo: 5, traits: ["Blast (3\")", Concussion, Graviton Pulse]}
  Hand crossbow:
    kind: pistol
    profiles:
      - {short: 8, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 6, traits: [Plentiful, Sidearm, Silent]}
  Hand flamer:
    kind: pistol
    price: 75
    rarity: 8
    profiles:
      - {long: T, strength: 3, damage: 1, ammo: 5, traits: [Blaze, Template]}
  Inferno pistol:
    kind: pistol
    price: 145
    rarity: 12
    profiles:
      - {short: 6, long: 9, strength: 8, ap: -3, damage: 2, ammo: 6, traits: [Melta, Scarce, Sidearm]}
  Ironhead autopistol:
    kind: pistol
    aliases: [Autopistol (Ironhead)]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Rapid Fire (2), Sidearm]}
  Ironhead bolt pistol:
    kind: pistol
    aliases: [Bolt pistol (Ironhead)]
    profiles:
      - {short: 6, long: 12, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Rapid Fire (1), Sidearm]}
  Ironhead hand flamer:
    kind: pistol
    aliases: [Hand flamer (Ironhead)]
    profiles:
      - {long: T, strength: 3, damage: 1, ammo: 5, traits: [Blaze, Rapid Fire (1), Template]}
  Ironhead stub gun:
    kind: pistol
    aliases: [Stub gun (Ironhead)]
    profiles:
      - {short: 6, long: 12, aim_short: +2, strength: 3, damage: 1, ammo: 4, traits: [Plentiful, Rapid Fire (1), Sidearm]}
  Laspistol:
    kind: pistol
    price: 10
    profiles:
      - {short: 8, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 2, traits: [Plentiful, Sidearm]}
  Las sub-carbine:
    kind: pistol
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Plentiful, Rapid Fire (1)]}
  Needle pistol:
    kind: pistol
    price: 30
    rarity: 9
    profiles:
      - {short: 4, long: 9, aim_short: +2, ap: -1, ammo: 6, traits: [Scarce, Sidearm, Silent, Toxin]}
  Plasma pistol:
    kind: pistol
    price: 50
    rarity: 9
    profiles:
      - {name: low, short: 6, long: 12, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Scarce, Sidearm]}
      - {name: maximal, short: 6, long: 12, aim_short: +1, strength: 7, ap: -2, damage: 3, ammo: 5, traits: [Scarce, Sidearm, Unstable]}
  Reclaimed autopistol:
    kind: pistol
    price: 5
    aliases: [Autopistol (reclaimed)]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 5, traits: [Rapid Fire (1), Sidearm]}
  Reclaimed stub gun:
    kind: pistol
    aliases: [Stub gun (reclaimed), Scavenged stub gun]
    profiles:
      - {short: 6, long: 12, aim_short: +2, strength: 3, damage: 1, ammo: 4, traits: [Sidearm]}
  Stone burner:
    kind: pistol
    weapon_slots: 0
    profiles:
      - {short: 2, long: 4, strength: 5, ap: -2, damage: 2, ammo: 5, traits: [Melta, Power Pack, Scarce]}
  Stub gun:
    kind: pistol
    price: 5
    aliases: [Companion Stub Gun]
    profiles:
      - {short: 6, long: 12, aim_short: +2, strength: 3, damage: 1, ammo: 4, traits: [Plentiful, Sidearm]}
  Web pistol:
    kind: pistol
    price: 90
    rarity: 9
    profiles:
      - {long: T, strength: 4, ammo: 6, traits: [Silent, Template, Web]}
  Withertouch pistol:
    kind: pistol
    price: 55
    rarity: 13
    illegal: true
    profiles:
      - {short: 6, long: 9, strength: 3, damage: 1, ammo: 6, traits: [Esoteric, Melta, Sidearm, Silent]}
  Balefire thrower:
    kind: special
    price: 120
    rarity: 9
    illegal: true
    profiles:
      - {long: T, strength: 4, ap: -1, damage: 2, ammo: 5, traits: [Blaze, Cursed, Esoteric, Template]}
  Chemical cloud breath:
    kind: special
    profiles:
      - {short: 6, long: 12, aim_short: +1, strength: 3, ap: -1, damage: 1, traits: ["Blast (3\")"]}
  Combi-weapon (autogun/flamer):
    kind: special
    price: 110
    rarity: 10
    profiles:
      - {name: autogun, short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Combi, Rapid Fire (1)]}
      - {name: flamer, long: T, strength: 4, ap: -1, damage: 1, ammo: 5, traits: [Blaze, Combi, Template, Unstable]}
  Combi-weapon (autogun/grenade launcher):
    kind: special
    price: 30
    rarity: 7
    profiles:
      - {name: autogun, short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Combi, Rapid Fire (1)]}
      - {name: frag, short: 6, long: 24, aim_short: -1, strength: 3, damage: 1, ammo: 6, traits: ["Blast (3\")", Combi, Knockback]}
  Combi-weapon (bolter/flamer):
    kind: special
    price: 180
    rarity: 8
    aliases: [Bolter / flamer (combi)]
    profiles:
      - {name: bolter, short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Rapid Fire (1)]}
      - {name: flamer, long: T, strength: 4, ap: -1, damage: 1, ammo: 5, traits: [Blaze, Combi, Template, Unstable]}
  Combi-weapon (bolter/grenade launcher):
    kind: special
    price: 60
    rarity: 8
    aliases: [Bolter / grenade launcher (frag) (combi)]
    profiles:
      - {name: bolter, short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Rapid Fire (1)]}
      - {name: frag, short: 6, long: 24, aim_short: -1, strength: 3, damage: 1, ammo: 6, traits: ["Blast (3\")", Combi, Knockback]}
  Combi-weapon (bolter/melta):
    kind: special
    price: 170
    rarity: 12
    aliases: [Bolter / melta (combi)]
    profiles:
      - {name: bolter, short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Rapid Fire (1)]}
      - {name: melta, short: 6, long: 12, aim_short: +1, strength: 8, ap: -4, damage: 3, ammo: 4, traits: [Combi, Melta, Scarce]}
  Combi-weapon (bolter/needler):
    kind: special
    price: 90
    rarity: 10
    aliases: [Bolter / needler (combi)]
    profiles:
      - {name: bolter, short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Rapid Fire (1)]}
      - {name: needler, short: 9, long: 18, aim_short: +1, ap: -1, ammo: 6, traits: [Combi, Scarce, Silent, Toxin]}
  Combi-weapon (bolter/plasma):
    kind: special
    price: 115
    rarity: 10
    aliases: [Bolter / plasma (combi), Combi-weapon (bolter/plasma gun)]
    profiles:
      - {name: bolter, short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Combi, Rapid Fire (1)]}
      - {name: plasma, short: 12, long: 24, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Combi, Rapid Fire (1), Scarce]}
  Combi-weapon (laspistol/melta):
    kind: special
    profiles:
      - {name: laspistol, short: 8, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 2, traits: [Combi, Plentiful, Sidearm]}
      - {name: melta, short: 6, long: 12, aim_short: +1, strength: 8, ap: -4, damage: 3, ammo: 4, traits: [Combi, Melta, Scarce]}
  Combi-weapon (laspistol/plasma):
    kind: special
    profiles:
      - {name: laspistol, short: 8, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 2, traits: [Combi, Plentiful, Sidearm]}
      - {name: plasma, short: 12, long: 24, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Combi, Rapid Fire (1), Scarce]}
  Concussion carbine:
    kind: special
    profiles:
      - {short: 9, long: 18, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 4, traits: ["Blast (3\")", Concussion, Knockback, Seismic]}
  Disintegration gun:
    kind: special
    profiles:
      - {short: 8, long: 24, aim_long: -1, strength: 5, ap: -3, damage: 2, ammo: 6, traits: [Rapid Fire (1), Scarce, Sever, Unstable]}
  Fire pike:
    kind: special
    aliases: [Fire pike flamer]
    profiles:
      - {long: T, strength: 4, ap: -2, damage: 1, ammo: 5, traits: [Blaze, Rending, Template]}
  Flamer:
    kind: special
    price: 140
    rarity: 7
    profiles:
      - {long: T, strength: 4, ap: -1, damage: 1, ammo: 5, traits: [Blaze, Template]}
  Gaseous eruption breath:
    kind: special
    profiles:
      - {long: T, traits: [Gas, Template]}
  Grav gun:
    kind: special
    price: 120
    rarity: 11
    profiles:
      - {short: 9, long: 18, aim_short: +1, strength: "*", ap: -1, damage: 2, ammo: 5, traits: ["Blast (3\")", Concussion, Graviton Pulse]}
  Grenade launcher:
    kind: special
    price: 65
    rarity: 8
    aliases: [Grenade launcher (frag & krak), Grenade Launcher w/Frag+Krak,
      Grenade launcher with frag & krak grenades]
    profiles:
      - {name: frag, short: 6, long: 24, aim_short: -1, strength: 3, damage: 1, ammo: 6, traits: ["Blast (3\")", Knockback]}
      - {name: krak, short: 6, long: 24, aim_short: -1, strength: 6, ap: -2, damage: 2, ammo: 6}
  Grenade launcher array:
    kind: special
    aliases: [Grenade Launcher Array - Photon Flash]
    profiles:
      - {name: photon flash, short: 6, long: 18, ammo: 5, traits: ["Blast (5\")", Flash]}
  Hrud fusil:
    kind: special
    price: 120
    rarity: 9
    illegal: true
    profiles:
      - {name: low, short: 9, long: 18, strength: 6, ap: -1, damage: 2, ammo: 5, traits: [Esoteric, Rapid Fire (1), Scarce]}
      - {name: maximal, short: 12, long: 24, aim_short: +1, strength: 8, ap: -2, damage: 3, ammo: 5, traits: [Esoteric, Scarce, Unstable]}
  Ironhead flamer:
    kind: special
    aliases: [Flamer (Ironhead)]
    profiles:
      - {long: T, strength: 4, ap: -1, damage: 1, ammo: 5, traits: [Blaze, Rapid Fire (1), Template]}
  Ironhead meltagun:
    kind: special
    aliases: [Meltagun (Ironhead)]
    profiles:
      - {short: 6, long: 12, aim_short: +1, strength: 8, ap: -4, damage: 3, ammo: 4, traits: [Melta, Rapid Fire (1), Scarce]}
  Jardlan 'Longshot' hunting rifle:
    kind: special
    aliases: ["Jardlan \"Longshot\" hunting rifle"]
    profiles:
      - {short: 18, long: 48, aim_long: +1, strength: 5, ap: -2, damage: 2, ammo: 4, traits: [Rapid Fire (1), Rending]}
  Kai hellspear:
    kind: special
    price: 90
    rarity: 12
    illegal: true
    profiles:
      - {short: 6, long: 18, strength: 3, ap: -3, damage: 1, ammo: 3, traits: [Esoteric, Impale, Pulverise, Rending]}
  Long las:
    kind: special
    price: 20
    profiles:
      - {short: 18, long: 36, aim_long: +1, strength: 4, damage: 1, ammo: 2, traits: [Plentiful]}
  Long rifle:
    kind: special
    price: 30
    rarity: 7
    profiles:
      - {short: 24, long: 48, aim_long: +1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Knockback]}
  Meltagun:
    kind: special
    price: 135
    rarity: 11
    aliases: [Melta gun]
    profiles:
      - {short: 6, long: 12, aim_short: +1, strength: 8, ap: -4, damage: 3, ammo: 4, traits: [Melta, Scarce]}
  Necrotic beamer:
    kind: special
    price: 110
    rarity: 12
    illegal: true
    profiles:
      - {name: ranged, short: 6, long: 12, aim_long: -1, strength: 6, ap: -1, damage: 3, ammo: 6, traits: [Esoteric, Melta, Scarce, Scattershot]}
      - {name: melee, short: E, long: 3, aim_short: +1, strength: 3, damage: 3, traits: [Esoteric, Melee, Melta, Versatile]}
  Needle rifle:
    kind: special
    price: 40
    rarity: 9
    profiles:
      - {short: 9, long: 18, aim_short: +2, ap: -2, ammo: 6, traits: [Scarce, Silent, Toxin]}
  Neural flayer:
    kind: special
    price: 90
    rarity: 13
    illegal: true
    profiles:
      - {name: short blast, long: T, ammo: 4, traits: [Concussion, Esoteric, Flash, Template]}
      - {name: full blast, long: T, ammo: 6, traits: [Concussion, Esoteric, Fear, Flash, Gas, Pulverise, Template]}
  "'Nightshade' chem-thrower":
    kind: special
    aliases: [Chem-thrower 'Nightshade', Nightshade chem-thrower, Chem-thrower]
    profiles:
      - {long: T, ammo: 5, traits: [Gas, Silent, Template]}
  Plasma gun:
    kind: special
    price: 100
    rarity: 9
    profiles:
      - {name: low, short: 12, long: 24, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Rapid Fire (1), Scarce]}
      - {name: maximal, short: 12, long: 24, aim_short: +1, strength: 7, ap: -2, damage: 3, ammo: 5, traits: [Scarce, Unstable]}
  Rad beamer:
    kind: special
    weapon_slots: 2
    profiles:
      - {name: focused, short: 12, long: 24, aim_short: +2, strength: 3, ap: -2, damage: 1, ammo: 5, traits: [Rad-phage]}
      - {name: dispersed, short: 12, long: 24, strength: 2, ap: -2, damage: 1, ammo: 5, traits: [Rad-phage, Rapid Fire (1)]}
  Rad gun:
    kind: special
    profiles:
      - {long: T, strength: 2, ap: -2, damage: 1, ammo: 4, traits: [Rad-phage, Template]}
  Sniper rifle:
    kind: special
    profiles:
      - {short: 24, long: 48, aim_long: +1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Knockback, Rending]}
  Storm bolter:
    kind: special
    price: 95
    rarity: 12
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Rapid Fire (2), Scarce]}
  Storm-welder:
    kind: special
    weapon_slots: 2
    profiles:
      - {short: 8, long: 16, aim_short: +1, strength: 5, damage: 1, ammo: 3, traits: [Rapid Fire (3), Reckless, Shock, Unstable]}
  Subjugation grenade launcher:
    kind: special
    aliases: [Grenade launcher (frag & stun), Grenade Launcher (Subjugator)]
    profiles:
      - {name: frag, short: 6, long: 24, aim_short: -1, strength: 3, damage: 1, ammo: 6, traits: ["Blast (3\")", Knockback]}
      - {name: stun, short: 6, long: 24, strength: 2, ap: -1, damage: 1, ammo: 4, traits: [Concussion]}
  Venom caster:
    kind: special
    profiles:
      - {long: T, ap: -1, ammo: 6, traits: [Scarce, Silent, Template, Toxin]}
  Warpfire breath:
    kind: special
    profiles:
      - {long: T, strength: 3, ap: -1, damage: 1, ammo: 4, traits: [Blaze, Template]}
  Web gun:
    kind: special
    price: 125
    rarity: 9
    aliases: [Webber]
    profiles:
      - {long: T, strength: 5, ammo: 5, traits: [Silent, Template, Web]}
  Web projector:
    kind: special
    profiles:
      - {long: T, strength: 2, ammo: 6, traits: [Scarce, Silent, Template, Web]}
  Yu'vath puzzle box:
    kind: special
    price: 150
    rarity: 15
    illegal: true
    profiles:
      - {short: 3, long: 6, aim_short: +2, strength: 2, ap: -1, damage: 1, ammo: 3, traits: [Esoteric, Rapid Fire (3), Scattershot, Unwieldy]}
  Assault cannon:
    kind: heavy
    weapon_slots: 1
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 5, ap: -1, damage: 1, ammo: 6, traits: [Rapid Fire (2), Scarce]}
  Autocannon:
    kind: heavy
    price: 160
    rarity: 10
    profiles:
      - {short: 24, long: 48, strength: 7, ap: -2, damage: 2, ammo: 4, traits: [Knockback, Rapid Fire (1), Unwieldy]}
  Charge caster:
    kind: heavy
    aliases: [Charge caster (shock blast & krak rockets)]
    profiles:
      - {name: shock blast, short: 20, long: 40, aim_short: +1, strength: 4, damage: 1, ammo: 6, traits: ["Blast (5\")", Shock, Unwieldy]}
      - {name: krak, short: 20, long: 40, aim_short: +1, strength: 6, ap: -2, damage: 3, ammo: 6, traits: [Unwieldy]}
  Concussion cannon:
    kind: heavy
    aliases: [Concussion Cannon (Sanctioner)]
    weapon_slots: 1
    profiles:
      - {short: 9, long: 18, aim_short: +1, strength: 4, ap: -1, damage: 2, ammo: 4, traits: ["Blast (3\")", Concussion, Knockback, Seismic]}
  Demiurg energy drill:
    kind: heavy
    price: 100
    rarity: 9
    illegal: true
    profiles:
      - {short: 3, long: 9, aim_short: +2, strength: 7, ap: -4, damage: 2, ammo: 6, traits: [Esoteric, Impale, Scarce, Unwieldy]}
  Grav cannon:
    kind: heavy
    price: 140
    rarity: 10
    profiles:
      - {short: 20, long: 80, aim_short: -1, aim_long: +1, strength: "*", ap: -1, damage: 2, ammo: 5, traits: ["Blast (5\")", Concussion, Graviton Pulse, Unwieldy]}
  Harpoon launcher:
    kind: heavy
    price: 110
    rarity: 9
    profiles:
      - {short: 6, long: 18, aim_short: +2, strength: 5, ap: -3, damage: 1, ammo: 5, traits: [Drag, Impale, Scarce]}
  Heavy blaster:
    kind: heavy
    profiles:
      - {short: 12, long: 36, aim_short: +1, strength: 4, ap: -1, damage: 1, ammo: 5, traits: [Rapid Fire (2), Shock, Unwieldy]}
  Heavy bolter:
    kind: heavy
    price: 160
    rarity: 10
    profiles:
      - {short: 18, long: 36, aim_short: +1, strength: 5, ap: -2, damage: 2, ammo: 6, traits: [Rapid Fire (2), Unwieldy]}
  Heavy concussion ram:
    kind: heavy
    aliases: [Heavy Concussion Ram*]
    profiles:
      - {short: 15, long: 30, aim_short: +1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: ["Blast (3\")", Concussion, Knockback, Seismic]}
  Heavy crossbow:
    kind: heavy
    aliases: [Heavy crossbow (frag & krak), Cawdor heavy crossbow with frag & krak shells]
    profiles:
      - {name: frag, short: 15, long: 30, aim_long: -1, strength: 4, ap: -4, damage: 1, ammo: 4, traits: ["Blast (5\")", Knockback, Unwieldy]}
      - {name: krak, short: 15, long: 30, aim_long: -1, strength: 6, ap: -2, damage: 2, ammo: 6, traits: [Unwieldy]}
  Heavy flamer:
    kind: heavy
    price: 195
    rarity: 10
    profiles:
      - {long: T, strength: 5, ap: -2, damage: 1, ammo: 5, traits: [Blaze, Template, Unwieldy]}
  Heavy stubber:
    kind: heavy
    price: 130
    rarity: 7
    aliases: [Heavy Stubber*]
    profiles:
      - {short: 20, long: 40, aim_long: -1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Rapid Fire (2), Unwieldy]}
  Ironhead heavy stubber:
    kind: heavy
    aliases: [Heavy stubber (Ironhead)]
    profiles:
      - {short: 20, long: 40, aim_long: -1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Rapid Fire (3), Unwieldy]}
  "'Krumper' rivet cannon":
    kind: heavy
    aliases: ["'Krumpa' rivet cannon", Krumper rivet cannon, Rivet cannon]
    profiles:
      - {name: rapid fire, short: 3, long: 9, aim_short: +2, strength: 4, ap: -1, damage: 2, ammo: 3, traits: [Rapid Fire (1), Rending]}
      - {name: super-heated, short: 3, long: 9, aim_short: +2, strength: 6, ap: -2, damage: 2, ammo: 3, traits: [Blaze, Rending]}
  Lascannon:
    kind: heavy
    price: 155
    rarity: 10
    aliases: [Lascannon*]
    profiles:
      - {short: 24, long: 48, aim_long: +1, strength: 10, ap: -3, damage: 3, ammo: 4, traits: [Knockback, Unwieldy]}
  Mining laser:
    kind: heavy
    price: 125
    rarity: 9
    aliases: [Mining Laser*]
    profiles:
      - {short: 18, long: 24, aim_long: -1, strength: 9, ap: -3, damage: 3, ammo: 3, traits: [Unwieldy]}
  Missile launcher:
    kind: heavy
    price: 165
    rarity: 10
    aliases: [Missile launcher (frag & krak)]
    profiles:
      - {name: frag, short: 24, long: 48, aim_short: +1, strength: 4, ap: -1, damage: 1, ammo: 6, traits: ["Blast (5\")", Knockback, Unwieldy]}
      - {name: krak, short: 24, long: 48, aim_short: +1, strength: 6, ap: -2, damage: 3, ammo: 6, traits: [Unwieldy]}
  Mole launcher:
    kind: heavy
    price: 100
    rarity: 11
    profiles:
      - {short: 20, long: 60, aim_short: -1, strength: 6, ap: -2, damage: 1, ammo: 5, traits: ["Blast (3\")", Burrowing, Concussion, Unwieldy]}
  Multi-melta:
    kind: heavy
    price: 180
    rarity: 11
    aliases: [Multi-Melta*]
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 8, ap: -4, damage: 3, ammo: 4, traits: ["Blast (3\")", Melta, Scarce, Unwieldy]}
  Plasma cannon:
    kind: heavy
    price: 130
    rarity: 11
    aliases: [Plasma Cannon*]
    profiles:
      - {name: low, short: 18, long: 36, aim_short: +1, strength: 6, ap: -1, damage: 2, ammo: 5, traits: [Rapid Fire (1), Scarce, Unwieldy]}
      - {name: maximal, short: 18, long: 36, aim_short: +1, strength: 8, ap: -2, damage: 3, ammo: 5, traits: ["Blast (3\")", Scarce, Unstable, Unwieldy]}
  Rad cannon:
    kind: heavy
    profiles:
      - {short: 16, long: 32, aim_long: -1, strength: 2, ap: -2, damage: 1, ammo: 4, traits: ["Blast (5\")", Rad-phage, Unwieldy]}
  Seismic cannon:
    kind: heavy
    price: 140
    rarity: 10
    profiles:
      - {name: short wave, short: 12, long: 24, aim_long: -1, strength: 6, ap: -1, damage: 2, ammo: 5, traits: [Knockback, Rapid Fire (1), Seismic, Unwieldy]}
      - {name: long wave, short: 12, long: 24, aim_short: -1, strength: 3, damage: 1, ammo: 5, traits: [Knockback, Rapid Fire (2), Seismic, Unwieldy]}
  Seismic crusher:
    kind: heavy
    weapon_slots: 1
    profiles:
      - {long: T, strength: 2, damage: 1, ammo: 6, traits: [Concussion, Seismic, Template]}
  SLHG assault ram:
    kind: heavy
    aliases: [Assault ram (SLHG 'sledge hammer'), SLHG Pattern Assault Ram,
      SLHG Assault Ram (Sanctioner)]
    profiles:
      - {name: ram, short: E, long: 2, strength: S+2, ap: -1, damage: 2, traits: [Knockback, Melee, Pulverise, Versatile]}
      - {name: choke gas, short: 6, long: 24, aim_short: -1, ammo: 5, traits: ["Blast (3\")", Gas, Limited]}
      - {name: frag, short: 6, long: 24, aim_short: -1, strength: 3, ammo: 6, traits: ["Blast (3\")", Knockback]}
  Twin-linked assault grenade launcher:
    kind: heavy
    aliases: [Twin-linked assault grenade launcher (frag & stun)]
    profiles:
      - {name: frag, short: 6, long: 24, aim_short: -1, strength: 3, damage: 1, ammo: 6, traits: ["Blast (3\")", Knockback, Rapid Fire (1), Unstable]}
      - {name: stun rounds, short: 6, long: 18, strength: 2, ap: -1, damage: 1, ammo: 4, traits: [Concussion, Rapid Fire (1)]}
  Twin-linked heavy las carbine:
    kind: heavy
    weapon_slots: 1
    profiles:
      - {short: 15, long: 30, aim_short: +1, strength: 4, damage: 1, ammo: 4, traits: [Plentiful, Rapid Fire (3), Twin-linked]}
  Twin-linked heavy stubber:
    kind: heavy
    aliases: [Twin-linked heavy stubber (custom)]
    profiles:
      - {short: 20, long: 40, aim_long: -1, strength: 4, ap: -1, damage: 2, ammo: 4, traits: [Rapid Fire (3), Twin-linked, Unwieldy]}
  Vartijan heavy bolter:
    kind: heavy
    aliases: [Heavy bolter (Vartijan)]
    profiles:
      - {short: 18, long: 36, aim_short: +1, strength: 5, ap: -2, damage: 2, ammo: 5, traits: [Rapid Fire (3)]}
  Vartijan heavy flamer:
    kind: heavy
    aliases: [Heavy flamer (Vartijan)]
    profiles:
      - {long: T, strength: 5, ap: -2, damage: 2, ammo: 5, traits: [Blaze, Rapid Fire (1), Template]}
  Arc hammer:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, long: 1, strength: S+3, ap: -1, damage: 3, traits: [Melee, Pulverise]}
  Arc welder:
    kind: close combat
    profiles:
      - {long: E, strength: S+2, ap: -3, damage: 3, traits: [Blaze, Melee]}
  Augmetic fist:
    kind: close combat
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 2, traits: [Knockback, Melee]}
  Axe:
    kind: close combat
    price: 10
    profiles:
      - {long: E, strength: S+1, damage: 1, traits: [Disarm, Melee]}
  Boning sword:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -2, damage: 2, traits: [Melee, Parry, Rending]}
  Brute cleaver:
    kind: close combat
    profiles:
      - {long: E, aim_short: +1, strength: S+1, ap: -1, damage: 1, traits: [Disarm, Melee]}
  Butcher's chain cleaver:
    kind: close combat
    profiles:
      - {long: E, strength: S+1, ap: -2, damage: 2, traits: [Melee, Shred]}
  Canine jaws:
    kind: close combat
    profiles:
      - {long: E, strength: 3, ap: -1, damage: 1, traits: [Melee, Rending]}
  Chainaxe:
    kind: close combat
    price: 30
    rarity: 9
    profiles:
      - {long: E, aim_long: +1, strength: S+1, ap: -1, damage: 1, traits: [Disarm, Melee, Parry, Rending]}
  Chain glaive:
    kind: close combat
    price: 60
    rarity: 7
    aliases: [Chain Glaive*]
    weapon_slots: 2
    profiles:
      - {short: E, long: 2, aim_short: -1, strength: S+2, ap: -2, damage: 2, traits: [Melee, Unwieldy, Versatile]}
  Chain lance:
    kind: close combat
    profiles:
      - {short: E, long: 2, aim_short: -1, strength: S+2, ap: -2, damage: 2, traits: [Lance, Melee, Unwieldy, Versatile]}
  Chainsword:
    kind: close combat
    price: 25
    rarity: 8
    profiles:
      - {long: E, aim_short: +1, strength: S, ap: -1, damage: 1, traits: [Melee, Parry, Rending]}
  Circular stone saw:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 1, traits: [Melee, Power Pack, Rending]}
  Cleaver:
    kind: close combat
    price: 20
    aliases: ["Cleaver (same as: butcher's cleaver)", Butcher's cleaver]
    profiles:
      - {long: E, aim_short: +1, strength: S+1, ap: -1, damage: 1, traits: [Disarm, Melee]}
  Crushing claws:
    kind: close combat
    profiles:
      - {long: E, strength: S+3, ap: -1, damage: 2, traits: [Knockback, Melee]}
  Desire's needle:
    kind: close combat
    price: 50
    rarity: 9
    illegal: true
    profiles:
      - {long: E, aim_long: +1, strength: S+2, ap: -1, traits: [Chem Delivery, Esoteric, Melee, Power, Toxin]}
  Digi laser:
    kind: close combat
    price: 25
    rarity: 10
    aliases: [Digi laser (0-3)]
    weapon_slots: 0
    profiles:
      - {short: E, long: 3, strength: 1, damage: 1, ammo: 6, traits: [Digi, Melee, Versatile]}
  Eviscerator:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {name: melee, short: E, long: 1, strength: S+1, ap: -1, damage: 1, traits: [Melee, Sever, Shred, Unwieldy]}
      - {name: ranged, long: T, strength: 3, ap: -1, damage: 1, ammo: 5, traits: [Blaze, Scarce, Template]}
  Fanged maw:
    kind: close combat
    profiles:
      - {long: E, traits: [Melee, Toxin]}
  Ferocious jaws:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 1, traits: [Melee, Rending]}
  Fighting knife:
    kind: close combat
    price: 15
    profiles:
      - {long: E, strength: S, ap: -1, damage: 1, traits: [Backstab, Melee]}
  Flail:
    kind: close combat
    price: 20
    profiles:
      - {long: E, aim_long: +1, strength: S+1, damage: 1, traits: [Entangle, Melee]}
  Flensing knife:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 1, traits: [Melee, Rending]}
  Frag lance:
    kind: close combat
    profiles:
      - {name: primed, short: E, long: 2, aim_short: +1, strength: 4, ap: -1, damage: 1, traits: ["Blast (3\")", Knockback, Lance-bomb, Melee, Versatile]}
      - {name: spent, short: E, long: 2, aim_short: +1, strength: S, damage: 1, traits: [Lance, Melee, Versatile]}
  Gem extractor:
    kind: close combat
    weapon_slots: 0
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 2, traits: [Melee, Power Pack]}
  Giant rat fangs:
    kind: close combat
    profiles:
      - {long: E, strength: S, damage: 1, traits: [Melee]}
  Giant rat jaws:
    kind: close combat
    aliases: [Jaws (Giant Rat)]
    profiles:
      - {long: E, strength: 3, damage: 1, traits: [Backstab, Melee]}
  Goredrinker axe:
    kind: close combat
    price: 40
    rarity: 9
    illegal: true
    profiles:
      - {long: E, strength: S+3, ap: -1, damage: 2, traits: [Esoteric, Melee, Reckless, Rending]}
  Grapplehawk talons:
    kind: close combat
    aliases: [Talons (Grapplehawk)]
    profiles:
      - {long: E, strength: 3, ap: -1, damage: 1, traits: [Disarm, Entangle, Melee]}
  Grav fist:
    kind: close combat
    aliases: [Grav fist (Ambot), Grav-Fist]
    profiles:
      - {name: melee, long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Pulverise]}
      - {name: ranged, short: 6, long: 12, aim_short: +1, strength: "*", ap: -1, damage: 2, ammo: 5, traits: ["Blast (3\")", Concussion, Graviton Pulse]}
  Greatsword:
    kind: close combat
    price: 40
    rarity: 10
    weapon_slots: 2
    profiles:
      - {short: E, long: 1, aim_long: +1, strength: S+1, ap: -1, damage: 1, traits: [Melee, Sever, Unwieldy, Versatile]}
  Gyrinx claws:
    kind: close combat
    aliases: [Claw (Gyrinx cat)]
    profiles:
      - {long: E, strength: 3, damage: 1, traits: [Backstab, Melee]}
  Heavy chain cleaver:
    kind: close combat
    profiles:
      - {long: E, aim_short: +1, strength: S+2, ap: -2, damage: 2, traits: [Melee, Sever]}
  Heavy club:
    kind: close combat
    price: 15
    profiles:
      - {long: E, strength: S, damage: 2, traits: [Concussion, Melee]}
  Heavy rock cutter:
    kind: close combat
    price: 135
    rarity: 9
    weapon_slots: 2
    profiles:
      - {long: E, strength: S+4, ap: -4, damage: 3, traits: [Melee, Unwieldy]}
  Heavy rock drill:
    kind: close combat
    price: 90
    rarity: 9
    weapon_slots: 2
    profiles:
      - {long: E, strength: S+2, ap: -3, damage: 2, traits: [Melee, Pulverise, Unwieldy]}
  Heavy rock saw:
    kind: close combat
    price: 120
    rarity: 9
    weapon_slots: 2
    profiles:
      - {long: E, aim_long: +1, strength: S+3, ap: -3, damage: 2, traits: [Melee, Rending, Unwieldy]}
  Heavy shock baton:
    kind: close combat
    aliases: [Heavy Shock Baton (Sanctioner)]
    profiles:
      - {long: E, strength: S+1, damage: 2, traits: [Concussion, Melee, Parry, Shock]}
  Hex'iron blade:
    kind: close combat
    price: 25
    rarity: 9
    illegal: true
    profiles:
      - {long: E, strength: S+1, ap: -3, damage: 1, traits: [Cursed, Esoteric, Melee, Parry]}
  Horrific appendage:
    kind: close combat
    aliases: [Horrific Appendages]
    profiles:
      - {long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Pulverise, Rending]}
  Hunter's polearm:
    kind: close combat
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 1, traits: [Melee]}
  Hystrar energy shield:
    kind: close combat
    aliases: [Energy Shield, Shield (Hystrar pattern energy)]
    profiles:
      - {long: E, strength: S, damage: 1, traits: [Knockback, Melee, Shield]}
  Ironhead arc welder:
    kind: close combat
    weapon_slots: 0
    aliases: [Arc welder (Ironhead)]
    profiles:
      - {long: E, strength: S+2, ap: -2, damage: 3, traits: [Blaze, Melee, Power Pack]}
  Ironhead power fist:
    kind: close combat
    aliases: [Power fist (Ironhead)]
    profiles:
      - {long: E, strength: S+2, ap: -2, damage: 2, traits: [Melee, Power, Pulverise]}
  Krak lance:
    kind: close combat
    profiles:
      - {name: primed, short: E, long: 2, aim_short: +1, strength: 6, ap: -2, damage: 3, traits: [Lance-bomb, Melee, Versatile]}
      - {name: spent, short: E, long: 2, aim_short: +1, strength: S, damage: 1, traits: [Lance, Melee, Versatile]}
  Las cutter:
    kind: close combat
    price: 85
    rarity: 10
    profiles:
      - {short: E, long: 2, aim_short: +1, strength: 9, ap: -3, damage: 2, ammo: 6, traits: [Melee, Scarce, Versatile]}
  Lashing tail:
    kind: close combat
    profiles:
      - {short: E, long: 6, strength: S, ap: -1, damage: 1, traits: [Impale, Melee, Versatile]}
  Lightning claw:
    kind: close combat
    price: 70
    rarity: 11
    profiles:
      - {long: E, aim_long: +1, strength: S+1, ap: -2, damage: 1, traits: [Melee, Parry, Power, Rending]}
  Long blade:
    kind: close combat
    profiles:
      - {long: E, aim_short: +1, strength: S, ap: -2, damage: 1, traits: [Melee, Parry]}
  Mandibles:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Rending]}
  Massive tentacles:
    kind: close combat
    profiles:
      - {short: E, long: 4, strength: S+1, damage: 1, traits: [Drag, Entangle, Melee, Versatile]}
  Maul:
    kind: close combat
    price: 10
    aliases: ["Maul (club, hammer)", Maul (club), Club, "Club, maul or bludgeon"]
    profiles:
      - {long: E, strength: S, ap: +1, damage: 2, traits: [Melee]}
  Medical mechadendrites:
    kind: close combat
    profiles:
      - {short: E, long: 3, aim_short: +1, ap: -1, traits: [Melee, Toxin, Versatile]}
  Mono-hook:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Pulverise]}
  Mutated fists and bone spurs:
    kind: close combat
    aliases: [Mutated Fist & Bone Spur, Mutated fists & bone spurs]
    profiles:
      - {short: E, long: 2, strength: S+1, ap: -2, damage: 2, traits: [Knockback, Melee, Pulverise, Versatile]}
  Open fist:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 1, traits: [Knockback, Melee]}
  Pacifier assault claw:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Pulverise]}
  Paired augmetic fists:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 2, traits: [Knockback, Melee, Paired]}
  Paired butcher's chain cleavers:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {long: E, strength: S+1, ap: -2, damage: 2, traits: [Melee, Paired, Shred]}
  Paired heavy chain cleavers:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {long: E, aim_long: +1, strength: S+2, ap: -2, damage: 2, traits: [Melee, Paired, Sever]}
  Paired 'Pulveriser' serrated axes:
    kind: close combat
    weapon_slots: 2
    aliases: [Paired 'Pulverizers', Paired Pulverisers]
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 1, traits: [Melee, Paired, Pulverise]}
  Paired spud-jackers:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {long: E, strength: S+1, damage: 1, traits: [Knockback, Melee, Paired]}
  Pincer:
    kind: close combat
    profiles:
      - {long: E, strength: 2, damage: 1, traits: [Melee]}
  Polearm:
    kind: close combat
    price: 30
    rarity: 9
    weapon_slots: 2
    profiles:
      - {short: E, long: 2, aim_short: -1, strength: S+1, damage: 1, traits: [Melee, Unwieldy, Versatile]}
  Power axe:
    kind: close combat
    price: 35
    rarity: 8
    profiles:
      - {long: E, strength: S+2, ap: -2, damage: 1, traits: [Disarm, Melee, Power]}
  Power claw:
    kind: close combat
    price: 55
    rarity: 11
    aliases: [Vartijan fist]
    profiles:
      - {long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Power, Pulverise]}
  Power fist:
    kind: close combat
    price: 100
    rarity: 11
    profiles:
      - {long: E, strength: S+3, ap: -3, damage: 3, traits: [Melee, Power, Pulverise, Unwieldy]}
  Power hammer:
    kind: close combat
    price: 45
    rarity: 8
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 2, traits: [Melee, Power]}
  Power knife:
    kind: close combat
    price: 25
    rarity: 9
    profiles:
      - {long: E, strength: S+1, ap: -2, damage: 1, traits: [Backstab, Melee, Power]}
  Power maul:
    kind: close combat
    price: 30
    rarity: 8
    profiles:
      - {long: E, strength: S+2, ap: -1, damage: 1, traits: [Melee, Power]}
  Power pick:
    kind: close combat
    price: 40
    rarity: 8
    profiles:
      - {long: E, strength: S+1, ap: -3, damage: 1, traits: [Melee, Power, Pulverise]}
  Power sword:
    kind: close combat
    price: 50
    rarity: 9
    aliases: [Power sword (bone sword)]
    profiles:
      - {long: E, strength: S+1, ap: -2, damage: 1, traits: [Melee, Parry, Power]}
  Prehensile tongue:
    kind: close combat
    profiles:
      - {short: E, long: 2, strength: S, damage: 1, traits: [Drag, Melee, Versatile]}
  Psychomantic claws: {kind: close combat, aliases: [Paired Psychomantic claws]}
  "'Pulveriser' serrated axe":
    kind: close combat
    aliases: [Pulveriser, Pulverizer, "'Pulverizer' serrated axe"]
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 1, traits: [Melee, Pulverise]}
  Razor-sharp talons:
    kind: close combat
    profiles:
      - {long: E, strength: S+1, ap: -2, damage: 3, traits: [Melee, Rending]}
  "'Renderizer' serrated axe":
    kind: close combat
    weapon_slots: 2
    aliases: [Renderizer, Renderizer serrated axe]
    profiles:
      - {long: E, strength: S+2, ap: -1, damage: 2, traits: [Melee, Pulverise, Unwieldy]}
  Ripperjack teeth:
    kind: close combat
    profiles:
      - {long: E, strength: S, damage: 2, traits: [Concussion, Melee]}
  Rotary flensing saw:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, long: 4, aim_long: -1, strength: S+1, ap: -2, damage: 2, traits: [Knockback, Melee, Shred, Versatile]}
  Sanction pattern mancatcher:
    kind: close combat
    aliases: [Sanction Pattern Mancatcher (melee), Sanction Pattern Mancatcher (ranged)]
    profiles:
      - {name: melee, long: E, strength: S, ap: -1, damage: 1, traits: [Entangle, Melee]}
      - {name: ranged, long: T, strength: 5, ammo: 5, traits: [Silent, Template, Web]}
  Savage bite:
    kind: close combat
    aliases: [Savage Bite (Cyber-mastiff)]
    profiles:
      - {long: E, strength: S, ap: -2, damage: 1, traits: [Disarm, Melee]}
  Serpent's fangs:
    kind: close combat
    aliases: [Serpent's Fangs (Paired), Serpent's Fangs*]
    weapon_slots: 2
    profiles:
      - {long: E, strength: S+2, ap: "*", damage: 1, traits: [Melee, Phase, Rending]}
  Servitor combat weapon:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 1, traits: [Knockback, Melee]}
  Servo-arm:
    kind: close combat
    aliases: [Servo-arm (Servo-suit)]
    profiles:
      - {short: E, long: 3, aim_long: +1, strength: S, damage: 1, traits: [Melee, Versatile]}
  Servo-claw:
    kind: close combat
    price: 35
    rarity: 10
    aliases: [Servo claw]
    profiles:
      - {long: E, strength: S+2, damage: 2, traits: [Melee]}
  Sharp talons:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Pulverise]}
  Shivver sword:
    kind: close combat
    profiles:
      - {long: E, aim_short: +1, strength: S+1, ap: -1, damage: 1, traits: [Melee, Parry, Power, Sever]}
  Shock baton:
    kind: close combat
    price: 30
    rarity: 8
    profiles:
      - {long: E, strength: S, damage: 1, traits: [Melee, Parry, Shock]}
  Shock bite:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 1, traits: [Melee, Rending, Shock]}
  Shock stave:
    kind: close combat
    price: 25
    rarity: 9
    aliases: [Shock stave (Staff of Office)]
    profiles:
      - {short: E, long: 2, strength: S+1, damage: 1, traits: [Melee, Shock, Versatile]}
  Shock tendrils:
    kind: close combat
    profiles:
      - {short: E, long: 2, strength: S+1, damage: 1, traits: [Melee, Shock, Versatile]}
  Shock whip:
    kind: close combat
    aliases: [Shock whip (lash whip)]
    profiles:
      - {short: E, long: 3, aim_short: -1, strength: S+1, damage: 1, traits: [Melee, Shock, Versatile]}
  Spider-rig:
    kind: close combat
    weapon_slots: 2
    profiles:
      - {short: E, long: 3, aim_short: +1, aim_long: +1, strength: S+1, ap: -1, damage: 1, traits: [Entangle, Melee, Paired, Parry, Shock, Versatile]}
  Spud-jacker:
    kind: close combat
    profiles:
      - {long: E, strength: S+1, damage: 1, traits: [Knockback, Melee]}
  Stalking knife:
    kind: close combat
    profiles:
      - {long: E, aim_short: +1, strength: S, ap: -1, damage: 1, traits: [Backstab, Melee]}
  Stiletto knife:
    kind: close combat
    price: 20
    rarity: 9
    profiles:
      - {long: E, traits: [Melee, Toxin]}
  Stiletto sword:
    kind: close combat
    price: 35
    rarity: 9
    profiles:
      - {long: E, ap: -1, traits: [Melee, Parry, Toxin]}
  Stormcaller staff:
    kind: close combat
    profiles:
      - {short: E, long: 2, strength: S+1, ap: -2, damage: 1, traits: [Lance, Melee, Unwieldy, Versatile]}
  Stun lance:
    kind: close combat
    profiles:
      - {name: primed, short: E, long: 2, aim_short: +1, strength: 2, ap: -1, damage: 1, traits: ["Blast (3\")", Concussion, Lance-bomb, Melee, Versatile]}
      - {name: spent, short: E, long: 2, aim_short: +1, strength: S, damage: 1, traits: [Lance, Melee, Versatile]}
  Sword:
    kind: close combat
    price: 20
    rarity: 6
    profiles:
      - {long: E, ap: -1, traits: [Melee, Parry]}
  Talons and beak:
    kind: close combat
    aliases: [Talons & beak]
    profiles:
      - {long: E, strength: S, ap: -1, damage: 2, traits: [Melee, Rending]}
  Techmite drill:
    kind: close combat
    profiles:
      - {long: E, strength: S, ap: -1, damage: 1, traits: [Melee]}
  Tenebrous scourge:
    kind: close combat
    price: 60
    rarity: 10
    illegal: true
    profiles:
      - {short: E, long: 3, strength: S+3, damage: 1, traits: [Entangle, Esoteric, Melee, Power, Versatile]}
  Thunder hammer:
    kind: close combat
    price: 70
    rarity: 11
    profiles:
      - {long: E, strength: S+1, ap: -1, damage: 3, traits: [Melee, Power, Shock]}
  Tunnelling claw:
    kind: close combat
    aliases: [Tunnelling claw (Ambot), Tunneling Claw]
    profiles:
      - {name: melee, long: E, strength: S, ap: -1, damage: 2, traits: [Melee]}
      - {name: ranged, short: 4, long: 8, strength: 6, ap: -2, damage: 2, ammo: 5, traits: [Melta, Scarce, Sidearm]}
  Two-handed axe:
    kind: close combat
    price: 25
    weapon_slots: 2
    profiles:
      - {long: E, aim_long: -1, strength: S+2, damage: 2, traits: [Melee, Unwieldy]}
  Two-handed hammer:
    kind: close combat
    price: 35
    weapon_slots: 2
    profiles:
      - {long: E, aim_long: -1, strength: S+1, damage: 3, traits: [Knockback, Melee, Unwieldy]}
  Venom claw:
    kind: close combat
    profiles:
      - {long: E, ap: -2, traits: [Entangle, Melee, Toxin]}
  Venomous bite:
    kind: close combat
    profiles:
      - {long: E, ap: -1, traits: [Melee, Toxin]}
  Venomous jaws:
    kind: close combat
    profiles:
      - {long: E, ap: -1, damage: 1, traits: [Melee, Rending, Toxin]}
  Vigilance assault shield:
    kind: close combat
    aliases: [Assault Shield, Shield (Vigilance assault)]
    profiles:
      - {long: E, strength: S, damage: 1, traits: [Knockback, Melee, Shield]}
  Web gauntlet:
    kind: close combat
    profiles:
      - {long: E, aim_short: +1, strength: 3, traits: [Backstab, Melee, Web]}
  Whip:
    kind: close combat
    price: 15
    profiles:
      - {short: E, long: 3, aim_short: -1, strength: S, damage: 1, traits: [Entangle, Melee, Versatile]}
  Whisperbane knife:
    kind: close combat
    price: 30
    rarity: 11
    illegal: true
    profiles:
      - {long: E, aim_long: +1, strength: S, damage: 1, traits: [Backstab, Esoteric, Melee, Scattershot]}
  Xenarch death-arc:
    kind: close combat
    price: 75
    rarity: 9
    illegal: true
    profiles:
      - {short: E, long: 5, aim_short: +1, strength: 3, damage: 1, ammo: 2, traits: [Esoteric, Melee, Plentiful, Rapid Fire (2), Shock, Versatile]}
  Anti-plant grenade:
    kind: grenade
    price: 30
    rarity: 7
    profiles:
      - {long: Sx3, ammo: 4, traits: ["Blast (3\")", Defoliate, Grenade]}
  Blasting charge:
    kind: grenade
    price: 35
    rarity: 8
    aliases: [Blasting charges]
    profiles:
      - {long: Sx2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: ["Blast (5\")", Grenade, Knockback]}
  Choke gas grenade:
    kind: grenade
    price: 50
    rarity: 9
    aliases: [Choke Grenade, Choke gas grenades]
    profiles:
      - {long: Sx3, ammo: 5, traits: ["Blast (3\")", Gas, Grenade]}
  Demo charge:
    kind: grenade
    price: 50
    rarity: 12
    aliases: [Demo charges, Demolition charge, Demolition charges]
    profiles:
      - {long: Sx2, strength: 6, ap: -3, damage: 3, traits: ["Blast (5\")", Grenade, Single Shot]}
  Flares:
    kind: grenade
    price: 20
    profiles:
      - {long: Sx3, ammo: 4, traits: ["Blast (5\")", Flare, Grenade]}
  Frag grenade:
    kind: grenade
    price: 30
    aliases: [Frag grenades]
    profiles:
      - {long: Sx3, strength: 3, damage: 1, ammo: 4, traits: ["Blast (3\")", Grenade, Knockback]}
  Gunk bomb:
    kind: grenade
    price: 40
    profiles:
      - {long: Sx2, strength: 2, ammo: 5, traits: ["Blast (3\")", Grenade, Gunk]}
  Incendiary charge:
    kind: grenade
    price: 40
    rarity: 7
    aliases: [Incendiary charges]
    profiles:
      - {long: Sx3, strength: 3, damage: 1, ammo: 5, traits: ["Blast (5\")", Blaze, Grenade]}
  Krak grenade:
    kind: grenade
    price: 45
    rarity: 8
    aliases: [Krak grenades]
    profiles:
      - {long: Sx3, aim_long: -1, strength: 6, ap: -2, damage: 2, ammo: 4, traits: [Demolitions, Grenade]}
  Melta bomb:
    kind: grenade
    price: 60
    rarity: 11
    aliases: [Melta bombs]
    profiles:
      - {long: Sx3, aim_long: -1, strength: 8, ap: -4, damage: 3, ammo: 6, traits: [Demolitions, Grenade, Melta]}
  Mindflect shard:
    kind: grenade
    price: 50
    rarity: 10
    illegal: true
    profiles:
      - {long: Sx3, strength: 3, ap: -1, damage: 1, ammo: 4, traits: ["Blast (5\")", Cursed, Esoteric, Grenade]}
  Phosphor canister:
    kind: grenade
    price: 40
    rarity: 10
    profiles:
      - {long: Sx3, aim_long: -1, strength: 4, ap: -3, damage: 2, ammo: 5, traits: ["Blast (3\")", Blaze, Grenade, Scarce]}
  Photon flash grenade:
    kind: grenade
    price: 15
    rarity: 9
    aliases: [Photon flash flares, Photon flash grenades]
    profiles:
      - {long: Sx3, ammo: 5, traits: ["Blast (5\")", Flash, Grenade]}
  Plasma grenade:
    kind: grenade
    price: 90
    rarity: 10
    aliases: [Plasma grenades]
    profiles:
      - {long: Sx3, strength: 5, ap: -1, damage: 2, ammo: 4, traits: ["Blast (3\")", Grenade, Unstable]}
  Rad grenade:
    kind: grenade
    aliases: [Rad grenades]
    profiles:
      - {long: Sx3, strength: 2, ap: -2, damage: 1, ammo: 4, traits: ["Blast (3\")", Grenade, Rad-phage]}
  Scare gas grenade:
    kind: grenade
    price: 45
    rarity: 10
    aliases: [Scare gas grenades]
    profiles:
      - {long: Sx3, ammo: 6, traits: ["Blast (3\")", Fear, Gas, Grenade]}
  Shard grenade:
    kind: grenade
    price: 30
    rarity: 9
    illegal: true
    aliases: [Shard grenades]
    profiles:
      - {long: Sx3, strength: 2, ap: -2, damage: 1, ammo: 4, traits: ["Blast (5\")", Cursed, Esoteric, Grenade, Rending]}
  Smoke grenade:
    kind: grenade
    price: 15
    aliases: [Smoke grenades]
    profiles:
      - {long: Sx3, ammo: 4, traits: ["Blast (5\")", Grenade, Smoke]}
  Stun grenade:
    kind: grenade
    price: 15
    rarity: 8
    aliases: [Stun Grenades]
    profiles:
      - {long: Sx3, strength: 2, ap: -1, damage: 1, ammo: 4, traits: ["Blast (3\")", Concussion, Grenade]}
  Acid arrows (wyld bow):
    kind: ammo
    fits: Wyld bow
    aliases: [Acid arrows]
    profiles:
      - {short: 9, long: 18, aim_long: -1, strength: 3, damage: 1, ammo: 6, traits: [Blaze, Scarce]}
  Acid rounds (shotgun):
    kind: ammo
    fits: Shotgun
    aliases: [Acid rounds]
    profiles:
      - {short: 4, long: 8, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 5, traits: [Blaze, Scattershot]}
  Chem darts (needle pistol):
    kind: ammo
    price: 10
    fits: Needle pistol
    profiles:
      - {short: 4, long: 9, aim_short: +2, ammo: 6, traits: [Chem Delivery, Sidearm, Silent]}
  Chem darts (needle rifle):
    kind: ammo
    price: 10
    fits: Needle rifle
    profiles:
      - {short: 9, long: 18, aim_short: +2, ammo: 6, traits: [Chem Delivery, Silent]}
  Choke gas grenades (assault ram): {kind: ammo, price: 0, aliases: [SLHG Choke Grenades (Sanctioner)], fits: SLHG assault ram}
  Choke gas grenades (grenade launcher):
    kind: ammo
    price: 35
    rarity: 9
    fits: [Grenade launcher, Subjugation grenade launcher]
    profiles:
      - {short: 6, long: 24, aim_short: -1, ammo: 5, traits: ["Blast (3\")", Gas, Limited]}
  Choke gas grenades (grenade launcher array):
    kind: ammo
    fits: Grenade launcher array
    profiles:
      - {short: 6, long: 18, aim_short: -1, ammo: 5, traits: ["Blast (3\")", Gas, Limited]}
  Dumdum rounds (stub gun):
    kind: ammo
    price: 5
    rarity: 7
    aliases: [Dumdum rounds, Dumdum, Dum-Dum Ammo]
    fits: [Stub gun, Ironhead stub gun]
    profiles:
      - {short: 5, long: 10, aim_short: +1, strength: 4, damage: 1, ammo: 4, traits: [Limited, Sidearm]}
  Emperor's Wrath rounds (blunderbuss):
    kind: ammo
    fits: [Polearm/blunderbuss, Cawdor charger/blunderbuss]
    aliases: [Emperor's Wrath rounds]
    profiles:
      - {short: 8, long: 12, aim_long: -1, strength: 4, ap: -1, damage: 2, ammo: 4, traits: [Knockback, Pulverise]}
  Executioner ammo (shotgun):
    kind: ammo
    aliases: [Shotgun - Executioner, Executioner ammo, Executioner shells, Executioner rounds]
    fits: Shotgun
    profiles:
      - {short: 4, long: 16, aim_short: -1, aim_long: +1, strength: 4, ap: -2, damage: 2, ammo: 6, traits: [Knockback, Limited]}
  Explosive arrows (wyld bow):
    kind: ammo
    fits: Wyld bow
    aliases: [Explosive arrows]
    profiles:
      - {short: 9, long: 18, aim_long: -1, strength: 2, damage: 1, ammo: 6, traits: ["Blast (3\")", Scarce, Unstable]}
  Firestorm ammo (combat shotgun):
    kind: ammo
    price: 30
    rarity: 8
    fits: Combat shotgun
    aliases: [Firestorm ammo]
    profiles:
      - {long: T, strength: 5, ap: -1, damage: 1, ammo: 6, traits: [Blaze, Limited, Template]}
  Flares (grenade launcher):
    kind: ammo
    price: 30
    fits: [Grenade launcher, Subjugation grenade launcher]
    profiles:
      - {short: 6, long: 24, aim_short: -1, ammo: 4, traits: ["Blast (3\")", Flare, Grenade]}
  Frag grenades (assault ram): {kind: ammo, price: 0, aliases: [SLHG Frag Grenades (Sanctioner)], fits: SLHG assault ram}
  Fragmentation rounds (autopistol):
    kind: ammo
    fits: [Autopistol, Reclaimed autopistol]
    aliases: [Fragmentation rounds]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 4, traits: [Limited, Rapid Fire (1)]}
  Gas shells (boltgun):
    kind: ammo
    price: 25
    rarity: 11
    fits: Boltgun
    profiles:
      - {short: 12, long: 24, aim_short: +1, damage: 1, ammo: 6, traits: ["Blast (3\")", Gas, Limited, Single Shot]}
  Gas shells (bolt pistol):
    kind: ammo
    price: 25
    rarity: 11
    fits: Bolt pistol
    profiles:
      - {short: 6, long: 12, aim_short: +1, damage: 1, ammo: 6, traits: ["Blast (3\")", Gas, Limited, Single Shot]}
  Gas shells (combat shotgun):
    kind: ammo
    price: 25
    rarity: 11
    fits: Combat shotgun
    profiles:
      - {short: 4, long: 18, aim_short: +1, damage: 1, ammo: 6, traits: ["Blast (3\")", Gas, Limited, Single Shot]}
  Gas shells (sawn-off shotgun):
    kind: ammo
    price: 25
    rarity: 11
    fits: Sawn-off shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +1, damage: 1, ammo: 6, traits: ["Blast (3\")", Gas, Limited, Single Shot]}
  Gas shells (shotgun):
    kind: ammo
    price: 25
    rarity: 11
    fits: Shotgun
    profiles:
      - {short: 4, long: 18, aim_short: +1, damage: 1, ammo: 6, traits: ["Blast (3\")", Gas, Limited, Single Shot]}
  Gunk bolts (boltgun):
    kind: ammo
    price: 15
    fits: Boltgun
    profiles:
      - {short: 12, long: 24, aim_long: -1, strength: 4, damage: 1, ammo: 5, traits: [Gunk, Limited]}
  Gunk bolts (bolt pistol):
    kind: ammo
    price: 15
    fits: Bolt pistol
    profiles:
      - {short: 6, long: 12, strength: 4, ap: -1, damage: 2, ammo: 6, traits: [Gunk]}
  Gunk bolts (heavy bolter):
    kind: ammo
    price: 15
    fits: Heavy bolter
    profiles:
      - {short: 18, long: 36, aim_long: -1, strength: 5, ap: -2, damage: 2, ammo: 6, traits: [Gunk, Rapid Fire (2), Unwieldy]}
  Inferno ammo (shotgun):
    kind: ammo
    fits: Shotgun
    aliases: [Inferno ammo, Inferno shells]
    profiles:
      - {short: 4, long: 16, aim_short: +1, strength: 4, damage: 2, ammo: 5, traits: [Blaze, Limited]}
  Krak grenades (assault grenade launcher):
    kind: ammo
    fits: Twin-linked assault grenade launcher
    profiles:
      - {short: 6, long: 24, aim_short: -1, strength: 6, damage: 2, ammo: 6}
  Krak grenades (assault ram):
    kind: ammo
    aliases: [SLHG Krak Grenades (Sanctioner)]
    fits: SLHG assault ram
    profiles:
      - {short: 6, long: 24, aim_short: -1, strength: 6, ap: -2, damage: 2, ammo: 6}
  Krak grenades (combi-weapon):
    kind: ammo
    price: 25
    rarity: 8
    fits: [Combi-weapon (autogun/grenade launcher), Combi-weapon (bolter/grenade launcher)]
    profiles:
      - {short: 6, long: 24, aim_short: -1, strength: 6, ap: -2, damage: 2, ammo: 6, traits: [Combi]}
  Krak grenades (grenade launcher):
    kind: ammo
    aliases: [Grenade Launcher Krak]
    fits: Subjugation grenade launcher
    profiles:
      - {short: 6, long: 24, aim_short: -1, strength: 6, ap: -2, damage: 2, ammo: 6}
  Manstopper rounds (autopistol):
    kind: ammo
    fits: [Autopistol, Reclaimed autopistol]
    aliases: [Manstopper rounds]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 4, damage: 1, ammo: 4, traits: [Limited, Rapid Fire (1)]}
  Penetrator rounds (Enforcer boltgun):
    kind: ammo
    aliases: [Penetrator Rounds-Boltgun, Penetrator rounds]
    fits: Enforcer boltgun
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 4, ap: -2, damage: 2, ammo: 4, traits: [Rapid Fire (1), Rending, Unstable]}
  Phosphor rounds (autogun):
    kind: ammo
    price: 10
    rarity: 8
    fits: [Autogun, Reclaimed autogun]
    profiles:
      - {short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Flare, Rapid Fire (1), Scarce]}
  Phosphor rounds (autopistol):
    kind: ammo
    price: 10
    rarity: 8
    fits: [Autopistol, Reclaimed autopistol]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Scarce]}
  Phosphor rounds (combat shotgun):
    kind: ammo
    price: 10
    rarity: 8
    fits: Combat shotgun
    profiles:
      - {long: T, strength: 2, damage: 1, ammo: 4, traits: [Flare, Scarce, Scattershot, Template]}
  Phosphor rounds (heavy stubber):
    kind: ammo
    price: 10
    rarity: 8
    fits: Heavy stubber
    profiles:
      - {short: 20, long: 40, aim_long: -1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Flare, Limited, Rapid Fire (2), Unwieldy]}
  Phosphor rounds (sawn-off shotgun):
    kind: ammo
    price: 10
    rarity: 8
    fits: Sawn-off shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +2, strength: 3, damage: 1, ammo: 2, traits: [Flare, Scarce, Scattershot]}
  Phosphor rounds (shotgun):
    kind: ammo
    price: 10
    rarity: 8
    fits: Shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +2, strength: 2, damage: 1, ammo: 4, traits: [Flare, Scarce, Scattershot]}
  Photon flash grenades (assault ram):
    kind: ammo
    fits: SLHG assault ram
    profiles:
      - {short: 6, long: 24, ammo: 5, traits: ["Blast (5\")", Flash]}
  Photon flash grenades (grenade launcher):
    kind: ammo
    price: 15
    rarity: 9
    aliases: [Grenade Launcher-Photon Ammo, Grenade Launcher-Photon Flash]
    fits: [Grenade launcher, Subjugation grenade launcher]
    profiles:
      - {short: 6, long: 24, ammo: 5, traits: ["Blast (5\")", Flash]}
  Plantbuster rounds (autogun):
    kind: ammo
    price: 15
    rarity: 9
    fits: [Autogun, Reclaimed autogun]
    profiles:
      - {short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Defoliate, Rapid Fire (1), Scarce]}
  Plantbuster rounds (autopistol):
    kind: ammo
    price: 15
    rarity: 9
    fits: [Autopistol, Reclaimed autopistol]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Scarce]}
  Plantbuster rounds (combat shotgun):
    kind: ammo
    price: 15
    rarity: 9
    fits: Combat shotgun
    profiles:
      - {long: T, strength: 2, damage: 1, ammo: 4, traits: [Defoliate, Scarce, Scattershot, Template]}
  Plantbuster rounds (heavy stubber):
    kind: ammo
    price: 15
    rarity: 9
    fits: Heavy stubber
    profiles:
      - {short: 20, long: 40, aim_long: -1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Defoliate, Limited, Rapid Fire (2), Unwieldy]}
  Plantbuster rounds (sawn-off shotgun):
    kind: ammo
    price: 15
    rarity: 9
    fits: Sawn-off shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +2, strength: 3, damage: 1, ammo: 2, traits: [Defoliate, Scarce, Scattershot]}
  Plantbuster rounds (shotgun):
    kind: ammo
    price: 15
    rarity: 9
    fits: Shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +2, strength: 2, damage: 1, ammo: 4, traits: [Defoliate, Scarce, Scattershot]}
  Plasma grenades (grenade launcher):
    kind: ammo
    price: 100
    rarity: 12
    fits: [Grenade launcher, Subjugation grenade launcher]
    profiles:
      - {short: 6, long: 24, aim_short: -1, strength: 5, ap: -1, damage: 2, ammo: 6, traits: ["Blast (3\")", Unstable]}
  Poison arrows (wyld bow):
    kind: ammo
    fits: Wyld bow
    aliases: [Poison arrows]
    profiles:
      - {short: 9, long: 18, aim_long: -1, ammo: 6, traits: [Scarce, Silent, Toxin]}
  Rad rounds (autogun):
    kind: ammo
    price: 20
    rarity: 9
    fits: [Autogun, Reclaimed autogun]
    profiles:
      - {short: 8, long: 24, strength: 3, damage: 1, ammo: 4, traits: [Rad-phage, Rapid Fire (1), Scarce]}
  Rad rounds (autopistol):
    kind: ammo
    price: 20
    rarity: 9
    fits: [Autopistol, Reclaimed autopistol]
    profiles:
      - {short: 4, long: 12, strength: 3, damage: 1, ammo: 4, traits: [Scarce]}
  Rad rounds (combat shotgun):
    kind: ammo
    price: 25
    rarity: 9
    fits: Combat shotgun
    profiles:
      - {long: T, strength: 2, damage: 1, ammo: 4, traits: [Rad-phage, Scarce, Scattershot, Template]}
  Rad rounds (heavy stubber):
    kind: ammo
    price: 20
    rarity: 9
    fits: Heavy stubber
    profiles:
      - {short: 20, long: 40, aim_long: -1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Limited, Rad-phage, Rapid Fire (2), Unwieldy]}
  Rad rounds (sawn-off shotgun):
    kind: ammo
    price: 25
    rarity: 9
    fits: Sawn-off shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +1, strength: 3, damage: 1, ammo: 2, traits: [Rad-phage, Scarce, Scattershot]}
  Rad rounds (shotgun):
    kind: ammo
    price: 25
    rarity: 9
    fits: Shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +1, strength: 2, damage: 1, ammo: 4, traits: [Rad-phage, Scarce, Scattershot]}
  Retributor ammo (shotgun):
    kind: ammo
    fits: Shotgun
    aliases: [Retributor ammo]
    profiles:
      - {short: 4, long: 8, aim_short: +1, strength: 4, damage: 1, ammo: 5, traits: [Blaze, Scattershot]}
  Salvo shells: {kind: ammo, price: 0, fits: Combat shotgun, aliases: [Salvo ammo, Salvo rounds]}
  Scare gas grenades (assault ram):
    kind: ammo
    fits: SLHG assault ram
    profiles:
      - {short: 6, long: 24, aim_short: -1, ammo: 6, traits: ["Blast (3\")", Fear, Gas, Limited]}
  Scare gas grenades (grenade launcher):
    kind: ammo
    price: 45
    rarity: 10
    fits: [Grenade launcher, Subjugation grenade launcher]
    profiles:
      - {short: 6, long: 24, aim_short: -1, ammo: 6, traits: ["Blast (3\")", Fear, Gas, Limited]}
  Scare gas grenades (grenade launcher array):
    kind: ammo
    fits: Grenade launcher array
    profiles:
      - {short: 6, long: 18, aim_short: -1, ammo: 6, traits: ["Blast (3\")", Fear, Gas, Limited]}
  Shatter shells (boltgun):
    kind: ammo
    price: 15
    rarity: 9
    fits: Boltgun
    profiles:
      - {short: 12, long: 24, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 6, traits: ["Blast (3\")", Limited]}
  Shatter shells (bolt pistol):
    kind: ammo
    price: 15
    rarity: 9
    fits: Bolt pistol
    profiles:
      - {short: 6, long: 12, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 6, traits: ["Blast (3\")", Limited]}
  Shatter shells (combat shotgun):
    kind: ammo
    price: 15
    rarity: 9
    fits: Combat shotgun
    profiles:
      - {short: 4, long: 18, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 5, traits: ["Blast (3\")", Limited]}
  Shatter shells (sawn-off shotgun):
    kind: ammo
    price: 15
    rarity: 9
    fits: Sawn-off shotgun
    profiles:
      - {short: 4, long: 8, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 5, traits: ["Blast (3\")", Limited]}
  Shatter shells (shotgun):
    kind: ammo
    price: 15
    rarity: 9
    fits: Shotgun
    profiles:
      - {short: 4, long: 18, aim_short: +1, strength: 3, ap: -1, damage: 1, ammo: 5, traits: ["Blast (3\")", Limited]}
  Shredder shells: {kind: ammo, price: 0, fits: Combat shotgun, aliases: [Shredder ammo, Shredder rounds]}
  Smoke grenades (assault grenade launcher):
    kind: ammo
    fits: Twin-linked assault grenade launcher
    profiles:
      - {short: 6, long: 24, aim_short: -1, ammo: 4, traits: ["Blast (5\")", Smoke]}
  Smoke grenades (assault ram):
    kind: ammo
    fits: SLHG assault ram
    profiles:
      - {short: 6, long: 24, aim_short: -1, ammo: 4, traits: ["Blast (5\")", Smoke]}
  Smoke grenades (grenade launcher):
    kind: ammo
    price: 15
    aliases: [Grenade Launcher-Smoke]
    fits: [Grenade launcher, Subjugation grenade launcher]
    profiles:
      - {short: 6, long: 24, aim_short: -1, ammo: 4, traits: ["Blast (5\")", Smoke]}
  Smoke grenades (grenade launcher array):
    kind: ammo
    fits: Grenade launcher array
    profiles:
      - {short: 6, long: 18, aim_short: -1, ammo: 4, traits: [Blast, Smoke]}
  Solid ammo (sawn-off shotgun):
    kind: ammo
    price: 5
    fits: Sawn-off shotgun
    aliases: [Solid ammo]
    profiles:
      - {short: 4, long: 8, aim_long: -2, strength: 4, damage: 2, ammo: 6, traits: [Knockback, Plentiful]}
  Static rounds (autogun):
    kind: ammo
    price: 10
    rarity: 9
    illegal: true
    fits: [Autogun, Reclaimed autogun]
    profiles:
      - {short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Limited, Rapid Fire (1), Shield Breaker, Shock]}
  Static rounds (autopistol):
    kind: ammo
    price: 10
    rarity: 9
    illegal: true
    fits: [Autopistol, Reclaimed autopistol]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Shield Breaker, Shock]}
  Static rounds (heavy stubber):
    kind: ammo
    price: 15
    rarity: 10
    illegal: true
    fits: Heavy stubber
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Limited, Rapid Fire (2), Shield Breaker, Shock, Unwieldy]}
  Static rounds (long rifle):
    kind: ammo
    price: 15
    rarity: 10
    illegal: true
    fits: Long rifle
    profiles:
      - {short: 24, long: 48, aim_long: +1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Knockback, Limited, Shield Breaker, Shock]}
  Static rounds (stub cannon):
    kind: ammo
    price: 10
    rarity: 9
    illegal: true
    fits: Stub cannon
    profiles:
      - {short: 9, long: 18, strength: 5, damage: 1, ammo: 3, traits: [Knockback, Limited, Shield Breaker, Shock]}
  Static rounds (stub gun):
    kind: ammo
    price: 10
    rarity: 9
    illegal: true
    fits: Stub gun
    profiles:
      - {short: 6, long: 12, aim_short: +2, strength: 3, damage: 1, ammo: 4, traits: [Knockback, Limited, Shield Breaker, Shock]}
  Stun grenades (grenade launcher array):
    kind: ammo
    fits: Grenade launcher array
    profiles:
      - {short: 6, long: 18, strength: 2, ap: -1, damage: 1, ammo: 4, traits: [Concussion]}
  Stun rounds (combi-weapon):
    kind: ammo
    price: 20
    rarity: 8
    fits: [Combi-weapon (autogun/grenade launcher), Combi-weapon (bolter/grenade launcher)]
    profiles:
      - {short: 6, long: 24, strength: 2, ap: -1, damage: 1, ammo: 6, traits: [Combi, Concussion, Rapid Fire (1)]}
  Stun rounds (grenade launcher):
    kind: ammo
    price: 25
    rarity: 8
    fits: [Grenade launcher, Subjugation grenade launcher]
    profiles:
      - {short: 6, long: 24, strength: 2, ap: -1, damage: 1, ammo: 4, traits: [Concussion]}
  Warp rounds (autogun):
    kind: ammo
    price: 15
    rarity: 10
    illegal: true
    fits: [Autogun, Reclaimed autogun]
    profiles:
      - {short: 8, long: 24, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Cursed, Limited, Single Shot]}
  Warp rounds (autopistol):
    kind: ammo
    price: 15
    rarity: 10
    illegal: true
    fits: [Autopistol, Reclaimed autopistol]
    profiles:
      - {short: 4, long: 12, aim_short: +1, strength: 3, damage: 1, ammo: 4, traits: [Single Shot]}
  Warp rounds (heavy stubber):
    kind: ammo
    price: 20
    rarity: 11
    illegal: true
    fits: Heavy stubber
    profiles:
      - {short: 20, long: 40, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Cursed, Limited, Single Shot, Unwieldy]}
  Warp rounds (long rifle):
    kind: ammo
    price: 20
    rarity: 11
    illegal: true
    fits: Long rifle
    profiles:
      - {short: 24, long: 48, aim_long: +1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Cursed, Knockback, Limited, Single Shot]}
  Warp rounds (stub cannon):
    kind: ammo
    price: 15
    rarity: 10
    illegal: true
    fits: Stub cannon
    profiles:
      - {short: 9, long: 18, strength: 5, damage: 1, ammo: 3, traits: [Cursed, Knockback, Limited, Single Shot]}
  Warp rounds (stub gun):
    kind: ammo
    price: 15
    rarity: 10
    illegal: true
    fits: Stub gun
    profiles:
      - {short: 6, long: 12, aim_short: +2, strength: 3, damage: 1, ammo: 4, traits: [Cursed, Limited, Sidearm, Single Shot]}
  Ablative overlay: {kind: armour, price: 20}
  Archaeo-carapace: {kind: armour, price: 120, rarity: 12, worn: suit, save: 4}
  Armoured bodyglove: {kind: armour, worn: undersuit, save_bonus: 1}
  Armoured undersuit: {kind: armour, price: 25, rarity: 7, aliases: [Companion Armored Undersuit, Armored undersuit], worn: undersuit, save_bonus: 1}
  Armourweave: {kind: armour, price: 20, rarity: 9, illegal: true, worn: suit, save: 5}
  Ceramite shield: {kind: armour, price: 40, rarity: 8, weapon_slots: 1}
  Conversion field: {kind: armour, price: 60, rarity: 11, worn: field, save: 5}
  Displacer field: {kind: armour, price: 70, rarity: 12, worn: field, save: 4}
  Flak armour: {kind: armour, price: 10, aliases: [Flak, Flak Armor], worn: suit, save: 6, rules: [5+ against Blasts and Templates]}
  Furnace plates: {kind: armour, aliases: [Furance Plates], worn: suit, save: 6, rules: [5+ from the front]}
  Gutterforged cloak: {kind: armour, price: 15, worn: suit, save: 6}
  Hardened flak armour: {kind: armour, aliases: [Hardened flak], worn: suit, save: 6, rules: [5+ against Blasts and Templates, Hardened]}
  Hardened layered flak armour: {kind: armour, aliases: [Hardened layered flak], worn: suit, save: 5, rules: [4+ against Blasts and Templates, Hardened]}
  Hazard suit: {kind: armour, price: 10, rarity: 10, worn: suit, save: 6}
  Heavy carapace armour:
    kind: armour
    price: 100
    rarity: 11
    aliases: [Carapace Armor - Heavy, Heavy Carapace (Sanctioner), Heavy carapace]
    worn: suit
    save: 4
    rules: [3+ from the front]
  Incombustible hauberk: {kind: armour, worn: suit}
  Layered flak armour: {kind: armour, aliases: [Layered flak, Companion Layered Flak], worn: suit, save: 5, rules: [4+ against Blasts and Templates]}
  Light carapace armour:
    kind: armour
    price: 80
    rarity: 10
    aliases: [Carapace (light), Carapace - light, Light carapace, Carapace Armor - Light]
    worn: suit
    save: 4
  Mantle malifica: {kind: armour, price: 75, rarity: 13, illegal: true, worn: suit, save: 5}
  Mesh armour: {kind: armour, price: 15, aliases: [Mesh Armor], worn: suit, save: 5}
  Plate mail armour: {kind: armour, aliases: [Plate mail], worn: suit, save: 6, rules: [5+ from the front and against Blasts]}
  Reflec shroud: {kind: armour, price: 30, rarity: 8, worn: suit, save: 5}
  Refractor field: {kind: armour, price: 50, rarity: 10, worn: field, save: 5}
  Scaly hide: {kind: armour, worn: suit, save: 5}
  Scrap shield: {kind: armour, price: 15}
  Ammo cache: {kind: wargear, price: 60, rarity: 8}
  Arachni-rig jump boosters: {kind: wargear}
  Archaeotech device: {kind: wargear, price: 120, rarity: 13}
  Ash cloak: {kind: wargear}
  Ash waste grav-cutter: {kind: wargear, mount: true, stats: {M: 2}}
  Bio-booster: {kind: wargear, price: 35, rarity: 8}
  Bio-scanner: {kind: wargear, price: 30, rarity: 8}
  Blind snake pouch: {kind: wargear, price: 60, rarity: 12}
  Bomb delivery rats: {kind: wargear}
  Book of the Redemption: {kind: wargear}
  Butcher's mask: {kind: wargear, aliases: [Mask (Butcher)], rules: [Terrifying, 6+ whatever the AP]}
  Cameleoline cloak: {kind: wargear, price: 35, rarity: 9}
  Chem-synth: {kind: wargear, price: 15, rarity: 12}
  Chrono-crystal: {kind: wargear, price: 500, rarity: 14, illegal: true}
  Corpse Grinder cult icon: {kind: wargear, aliases: [Cult Icon (Corpse Grinder)]}
  Cred sniffer: {kind: wargear, price: 35, rarity: 8}
  Cult icon: {kind: wargear, aliases: [Cult icon (max 1 per gang)]}
  Cutter's mask: {kind: wargear, aliases: [Mask (Cutter)], save_bonus: 1, rules: [Terrifying]}
  Data-thief: {kind: wargear, price: 35, rarity: 10, illegal: true}
  Dome runner map: {kind: wargear, price: 100, rarity: 9}
  Drop rig: {kind: wargear, price: 10, aliases: [Drop-rig]}
  Dustback Helamite: {kind: wargear, mount: true, movement: 8, rules: [Mighty Leap]}
  Escher Cutter: {kind: wargear, aliases: [Cutter (Mount)], mount: true, movement: 9, rules: [High Flight, Gas Trap Launcher]}
  Exotic furs: {kind: wargear, price: 50, rarity: 12}
  Falsehood: {kind: wargear, price: 40, rarity: 9}
  Filter plugs: {kind: wargear, price: 10, aliases: [Fitler plugs, Filter-plugs], one_use: true}
  Forged guilder seal: {kind: wargear, price: 55, rarity: 11, illegal: true}
  Frag trap:
    kind: wargear
    price: 20
    aliases: ["Booby trap: frag"]
    profiles:
      - {strength: 3, damage: 1, traits: ["Blast (5\")", Knockback]}
  Frenzon collar: {kind: wargear, price: 30, rarity: 9}
  Full servo harness: {kind: wargear, price: 160, rarity: 12, aliases: [Servo harness - Full], stats: {S: 2, T: 1}}
  Gas trap:
    kind: wargear
    price: 40
    rarity: 8
    aliases: ["Booby trap: gas"]
    profiles:
      - {traits: ["Blast (5\")", Gas]}
  Gold-plated gun: {kind: wargear, price: 40, rarity: 10, stats: {Ld: 1}}
  Grapnel launcher: {kind: wargear, price: 25}
  Grav-chute: {kind: wargear, price: 50, rarity: 10}
  Grav-cutter: {kind: wargear, stats: {M: 2}}
  Gun skull: {kind: wargear, price: 65, rarity: 12}
  Halo device: {kind: wargear, price: 250, rarity: 14, illegal: true}
  Harrier-skulls: {kind: wargear, price: 40, rarity: 8}
  Hexagrammic fetish: {kind: wargear, price: 35, rarity: 10}
  Holochromatic field: {kind: wargear, price: 100, rarity: 9, illegal: true}
  Industrial respirator: {kind: wargear, price: 30, rarity: 7}
  Initiate's mask: {kind: wargear, aliases: [Mask (Initiate)], save_bonus: 1}
  Isotropic fuel rod: {kind: wargear, price: 60, rarity: 10}
  Jump booster: {kind: wargear}
  Lho sticks: {kind: wargear, price: 5}
  Lock-punch: {kind: wargear, price: 10}
  Magnacles: {kind: wargear, price: 20, aliases: [Companion Magnacles]}
  Malefic artefact: {kind: wargear, price: 90, rarity: 13, illegal: true}
  Medicae kit: {kind: wargear, price: 30, rarity: 9}
  Medi skull: {kind: wargear, price: 80, rarity: 12}
  Melta trap:
    kind: wargear
    price: 50
    rarity: 10
    aliases: ["Booby trap: melta"]
    profiles:
      - {strength: 8, ap: -4, damage: 3, traits: ["Blast (5\")", Melta]}
  Mnemonic inload spike: {kind: wargear, price: 100, rarity: 12, illegal: true, one_use: true}
  Opulent jewellery: {kind: wargear, price: 80, rarity: 11}
  Partial servo harness:
    kind: wargear
    price: 130
    rarity: 12
    aliases: [Servo harness (partial), Servo harness - partial]
    stats: {M: -1, S: 2, T: 1, I: -1}
  Photo-goggles: {kind: wargear, price: 35, rarity: 9}
  Photo-lumen: {kind: wargear, price: 20, aliases: [Photo-lumens]}
  Proximity auspex: {kind: wargear}
  Psi-grub: {kind: wargear, price: 50, rarity: 12, illegal: true}
  Psychomancer's harness: {kind: wargear, weapon_slots: 1, stats: {M: 2}}
  Pyromantic mantle: {kind: wargear}
  Respirator: {kind: wargear, price: 15}
  Ridge walker: {kind: wargear, mount: true, movement: 9}
  Rocket pack: {kind: wargear}
  Sanctioning writ: {kind: wargear, price: 25, rarity: 10, illegal: true, one_use: true}
  Second best: {kind: wargear, price: 15, one_use: true}
  Sensor skull: {kind: wargear, price: 60, rarity: 12}
  Skinblade: {kind: wargear, price: 10, one_use: true}
  Skinner's mask: {kind: wargear, aliases: [Mask (Skinner)], save_bonus: 1, rules: [Fearsome]}
  Sky mantle: {kind: wargear}
  Stimm-slug stash: {kind: wargear, price: 30, rarity: 7, aliases: [Stimm-slug]}
  Strip kit: {kind: wargear, price: 15}
  Suspensor harness: {kind: wargear, price: 40, rarity: 9, weapon_slots: -1}
  Threadneedle worms: {kind: wargear, price: 45, rarity: 13, illegal: true, one_use: true}
  Uphive raiments: {kind: wargear, price: 50, rarity: 10}
  Waster's dirtbike: {kind: wargear, price: 50, aliases: [Dirtbike], mount: true, movement: 8}
  Web solvent: {kind: wargear, price: 25, rarity: 8}
  Wild snake: {kind: wargear, price: 30, one_use: true}
  Xenoculum: {kind: wargear, price: 80, rarity: 12, illegal: true}
  Aortic supercharger: {kind: bionic, price: 65, rarity: 13, aliases: [Aortic supercharger (mundane)], repairs: T}
  Bionic arm: {kind: bionic, price: 45, rarity: 13, aliases: [Bionic arm (mundane)], repairs: WS}
  Bionic eye: {kind: bionic, price: 45, rarity: 13, aliases: [Bionic eye (mundane)], repairs: BS}
  Bionic leg: {kind: bionic, price: 25, rarity: 12, aliases: [Bionic leg (mundane)], repairs: M}
  Cortex-cogitator (improved): {kind: bionic, price: 30, rarity: 12, repairs: {stats: [Wil, Int], most: 2}}
  Cortex-cogitator (mundane): {kind: bionic, price: 15, rarity: 11, repairs: [Wil, Int], aliases: [Cortex-cogitator]}
  Lobo chip (improved): {kind: bionic, price: 45, rarity: 12, repairs: {stats: [Ld, Cl], most: 2}}
  Lobo chip (mundane): {kind: bionic, price: 20, rarity: 11, repairs: [Ld, Cl], aliases: [Lobo chip]}
  Skeletal enhancers: {kind: bionic, price: 70, rarity: 13, aliases: [Skeletal enhancers (mundane)], repairs: S}
  Exterminator:
    kind: accessory
    fits: [Autogun, Shotgun, Chainaxe, Two-handed axe, Two-handed hammer]
    profiles:
      - {long: T, strength: 3, ap: -1, damage: 1, traits: [Blaze, Single Shot, Template]}
  Focusing crystal:
    kind: accessory
    price: 30
    rarity: 10
    fits: [Lasgun, Laspistol, Long las, Las carbine, Las sub-carbine, Suppression laser]
    refit: {ap: -2, ammo: 3, gains: Unstable, loses: Plentiful}
  Gunshroud: {kind: accessory, price: 20, rarity: 8, fits: [basic, pistol], refit: {gains: Silent}}
  Hotshot las pack:
    kind: accessory
    price: 20
    aliases: [Hotshot Lasgun Pack]
    fits: [Lasgun, Laspistol]
    refit: {strength: 4, ap: -1, ammo: 4, loses: Plentiful}
  Infra-sight:
    kind: accessory
    price: 40
    rarity: 8
    fits: {weapons: [pistol, basic, special, heavy], lacking: [Rapid Fire, Blast]}
    daggered: true
  Las-projector: {kind: accessory, price: 35, rarity: 9, aliases: [Las projector], fits: [pistol, basic, special], refit: {aim_short: 1}}
  Mono-sight: {kind: accessory, price: 35, rarity: 9, fits: [basic, special, heavy], daggered: true}
  Psi-amplifier: {kind: accessory, price: 75, rarity: 15, fits: {having: Melee}, daggered: true, refit: {gains: Force}}
  Suspensor: {kind: accessory, price: 60, rarity: 10, aliases: [Suspensors], fits: {having: Unwieldy}}
  Telescopic sight: {kind: accessory, price: 25, fits: [pistol, basic, special], daggered: true}
  Twin-linked grenade launcher:
    kind: accessory
    fits: Escher Cutter
    daggered: true
    profiles:
      - {name: frag, short: 6, long: 24, aim_short: -1, strength: 3, damage: 1, ammo: 6, traits: ["Blast (3\")", Knockback, Twin-linked]}
      - {name: krak, short: 6, long: 24, aim_short: -1, strength: 6, ap: -2, damage: 2, ammo: 6, traits: [Twin-linked]}
  Twin-linked heavy stubber (Cutter):
    kind: accessory
    fits: Escher Cutter
    daggered: true
    profiles:
      - {short: 20, long: 40, aim_long: -1, strength: 4, ap: -1, damage: 1, ammo: 4, traits: [Rapid Fire (2), Twin-linked, Unwieldy]}
  Twin-linked plasma gun:
    kind: accessory
    fits: Escher Cutter
    daggered: true
    profiles:
      - {name: low, short: 12, long: 24, aim_short: +2, strength: 5, ap: -1, damage: 2, ammo: 5, traits: [Rapid Fire (1), Scarce, Twin-linked]}
      - {name: maximal, short: 12, long: 24, aim_short: +1, strength: 7, ap: -2, damage: 3, ammo: 5, traits: [Scarce, Twin-linked, Unstable]}
  Frenzon: {kind: chem, price: 20, rarity: 9, aliases: [Frenzon stash]}
  Ghast: {kind: chem, price: 30, rarity: 9, illegal: true}
  Icrotic slime: {kind: chem, price: 35, rarity: 10}
  Kalma: {kind: chem, price: 15}
  Obscura: {kind: chem, price: 30, rarity: 8, illegal: true}
  "'Slaught": {kind: chem, price: 30, rarity: 10, aliases: [Slaught]}
  Spur: {kind: chem, price: 35, rarity: 11}
  Stinger mould: {kind: chem, price: 75, rarity: 13}
  AE stash: {kind: chem, aliases: [AE]}
  Meds stash: {kind: chem, aliases: [Meds]}
  Extra Ammo: {kind: wargear}
  Blade Venom Stash: {kind: wargear, aliases: [Blade Venom Stashes]}
  Ratskin Hides: {kind: wargear}
  Hive Spirit Infusion: {kind: wargear, aliases: [Hive Spirit Infusions]}
  Hive Spirit Ward: {kind: wargear, aliases: [Hive Spirit Wards]}
  Sidearm: {kind: pistol}
