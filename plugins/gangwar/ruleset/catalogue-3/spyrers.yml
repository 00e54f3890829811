# The official Spyre Hunting Party. Its source names the rigs and weapons, but has no profiles or
# saves for them. Spyrers have no ranks here, so the Hunt Master is no Leader.
items:
  Sovereign hunting rig: &rig {kind: armour, worn: suit}
  Orrus hunting rig: *rig
  Yeld hunting rig: *rig
  Jakara hunting rig: *rig
  Malcadon hunting rig: *rig
  Orrus power talons: {kind: close combat}
  Bolt launcher: {kind: pistol}
  Paired Yeld laser gauntlets: {kind: pistol}
  Yeld wings: {kind: close combat}
  Mirror shield: {kind: close combat}
  Monomolecular sword: {kind: close combat}
  Paired web incisors: {kind: pistol}
  Paired Malcadon slashing claws: {kind: close combat}

gang_types:
  Spyrers:
    aliases: [Spyrer, Spyrer Hunting Party, Spyre Hunting Party]
    fighter_types:
      Spyre Hunt Master:
        aliases: Hunt Master
        category: spyrer
        price: 180
        stats: [6, 2, 3, 3, 3, 3, 3, 3, 7, 5, 6, 6]
        gear: [Sovereign hunting rig]
        starting_skills: 1
        primary: [Combat, Leadership, Shooting]
        secondary: [Agility, Cunning]
        rules: [Spyre Hunter, Experienced Hunter]
      Orrus Spyre Hunter:
        aliases: Orrus
        category: spyrer
        price: 350
        stats: [5, 3, 3, 3, 4, 3, 3, 2, 7, 5, 6, 6]
        gear: [Orrus hunting rig, Orrus power talons, Bolt launcher, Bolt launcher]
        starting_skills: 1
        primary: [Brawn, Combat, Shooting]
        secondary: [Agility, Ferocity]
        rules: [Spyre Hunter]
      Yeld Spyre Hunter:
        aliases: Yeld
        category: spyrer
        price: 220
        stats: [7, 4, 2, 3, 3, 2, 3, 2, 7, 5, 6, 6]
        gear: [Yeld hunting rig, Paired Yeld laser gauntlets, Yeld wings]
        starting_skills: 1
        primary: [Agility, Cunning, Shooting]
        secondary: [Combat, Ferocity]
        rules: [Spyre Hunter]
      Jakara Spyre Hunter:
        aliases: Jakara
        category: spyrer
        price: 250
        stats: [6, 2, 4, 3, 3, 2, 3, 3, 7, 5, 6, 6]
        gear: [Jakara hunting rig, Mirror shield, Monomolecular sword]
        starting_skills: 1
        primary: [Brawn, Combat, Cunning]
        secondary: [Agility, Ferocity]
        rules: [Spyre Hunter]
      Malcadon Spyre Hunter:
        aliases: Malcadon
        category: spyrer
        price: 240
        stats: [7, 3, 3, 3, 3, 2, 3, 2, 7, 5, 6, 6]
        gear: [Malcadon hunting rig, Paired web incisors, Paired Malcadon slashing claws, Drop rig,
          Grapnel launcher]
        starting_skills: 1
        primary: [Combat, Cunning, Shooting]
        secondary: [Agility, Ferocity]
        rules: [Spyre Hunter]
      Caryatid Prime:
        category: special
        price: 90
        stats: [6, 5, none, 2, 2, 1, 2, 1, 7, 6, 7, 8]
        pet: true
        owners: [spyrer]
        starting_skills: 1
        primary: [Agility]
        secondary: [Cunning]
        rules: [Spyrer Companion, Charmed Companion, Precognition, Flight]
