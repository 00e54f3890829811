territories:
  Settlement:
    hideout: true
    boons: {income: D6 x 10, reputation: 1, volunteers: [juve, ganger]}
  Old Ruins:
    boons: {income: {roll: D3 x 10, helper: Dome Runner}}
  Rogue Doc Shop:
    boons: {retainers: Rogue Doc}
    for_outlaws: {income: D6 x 10}
  Promethium Cache:
    boons:
      equipment: {Incendiary charge: 3}
      on_table: Ammo checks for Blaze weapons may be rolled again.
  Wastes:
    boons:
      on_table: >-
        When challenged in Occupation, the gang picks the stake. When challenged in Takeover, it
        may attack in an Ambush if its Leader passes an Intelligence check.
  Sludge Sea:
    boons: {equipment: {Choke gas grenade: 3}}
  Workshop:
    boons: {retainers: Ammo-jack}
    for_outlaws: {income: D6 x 10}
  Collapsed Dome:
    boons: {income: {roll: 2D6 x 10, most_dice: 6, double: injury}}

  Refuse Drift:
    boons: {income: {roll: 2D6 x 5, double: recovery}}
    enhanced:
      Cawdor: {income: 2D6 x 5, reputation: 1}
  Corpse Farm:
    boons: {income: {roll: D6 x 10, per: death}}
    enhanced:
      Cawdor: {income: {roll: 2D6 x 10, per: death}, reputation: 1}
  Bone Shrine:
    boons: {income: 2D6 x 5}
    enhanced:
      Cawdor: {income: 4D6 x 5, reputation: 2}

  Drinking Hole:
    boons:
      reputation: 1
      on_table: A fighter may retake a failed Cool check, and is then at -1 to hit for the battle.
    enhanced:
      Delaque:
        reputation: 2
        on_table: Pick three enemies as the battle starts. They are at -1 to every test and check.
  Gambling Den:
    boons: {wager: {suit: 10, colour: 5}, reputation: 1}
    enhanced:
      Delaque:
        reputation: 2
        on_table: Pick one enemy before the first roll for Priority. They sit the battle out.
  Needle Ways:
    boons: {on_table: Up to three fighters have Infiltrate.}
    enhanced:
      Delaque: {on_table: Up to six fighters have Infiltrate.}

  Synth Still:
    boons:
      supply: {items: &chems [Chem-synth, Medicae kit, Stimm-slug stash], traits: [Gas, Toxin]}
    enhanced:
      Escher: {supply: {items: *chems, traits: [Gas, Toxin], percent: 50}, reputation: 1}
  Stinger Mould Sprawl:
    boons: {remedy: {death: false}}
    enhanced:
      Escher: {remedy: {death: true, cures: true}, reputation: 1}
  Narco Den:
    boons: {income: D6 x 5}
    enhanced:
      Escher: {income: {roll: 2D6 x 5, alongside: {Synth Still: 2D6 x 10}}, reputation: 1}

  Slag Furnace:
    boons: {income: D6 x 5}
    enhanced:
      Goliath: {reputation: 2, volunteers: [juve, ganger]}
  Fighting Pit:
    boons: {retainers: {type: Hive Scum, count: 2, allowance: 60}}
    enhanced:
      Goliath: {reputation: 2}
  Smelting Works:
    boons: {income: D6 x 5}
    enhanced:
      Goliath: {income: {roll: 2D6 x 5, alongside: {Slag Furnace: 2D6 x 10}}}

  Mine Workings:
    boons: {income: {roll: D6 x 10, per: captive, machine: Excavation Automata}}
    enhanced:
      Orlock: {reputation: 2}
  Tunnels:
    boons:
      on_table: >-
        Up to three of the crew may wait below. Mark two 2" entrances at ground level on the
        table's edges. On a 4+ in a Priority phase they come on together by one, as a group.
    enhanced:
      Orlock:
        reputation: 1
        on_table: >-
          Up to six of the crew may wait below, in groups that are named beforehand. Mark two 2"
          entrances at ground level on the table's edges. On a 4+ in a Priority phase a group
          comes on together by one.
  Toll Crossing:
    boons: {income: D6 x 5}
    enhanced:
      Orlock:
        on_table: >-
          The gang has Priority in the first round. Another gang may pay it 20 credits to have the
          same in one battle against someone else.

  Generatorium:
    boons:
      on_table: >-
        Before a roll for Priority, the gang may cut the lights, for Pitch Black. They come back on
        a 5+ at the start of any End phase.
    enhanced:
      Van Saar: {reputation: 1}
  Archaeotech Device:
    aliases: Archeotech Device
    boons:
      on_table: >-
        Pick one of Blaze, Rad-phage, Seismic and Shock. Any of the gang's weapons may have it,
        along with Unstable.
    enhanced:
      Van Saar:
        reputation: 2
        on_table: >-
          Pick two of Blaze, Rad-phage, Seismic and Shock. Any of the gang's weapons may have both,
          along with Unstable.
  Tech Bazaar:
    boons:
      income: D6 x 10
      haggle: {percent: 50, common: 4, rare: 7, helped_by: Exotic furs}
    enhanced:
      Van Saar: {income: {roll: D6 x 10, alongside: {Archaeotech Device: 2D6 x 10}}, reputation: 1}
