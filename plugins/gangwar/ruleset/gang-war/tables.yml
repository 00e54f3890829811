tables:
  territories:
    die: D6
    rows:
      1: Turf
      2: Stronghold
      3: {name: Vice, table: vice}
      4: {name: Labor, table: labor}
      5: {name: Materiel, table: materiel}
      6: {name: Personnel, table: personnel}
  vice:
    die: D6
    rows: {1-2: Fight Club, 3: Drinking Hole, 4: Drug Lab, 5: Gambling Den, 6: Guilder Post}
  labor:
    die: D6
    rows: {1-2: Logistics Hub, 3: Chem Pit, 4: Spore Cave, 5: Mine Workings, 6: Refinery}
  materiel:
    die: D6
    rows: {1-2: Supplier, 3-4: Bullet Farm, 5: Workshop, 6: Marketplace}
  personnel:
    die: D6
    rows: {1-2: Settlement, 3: Clinic, 4: Chop Shop, 5: Secret Passageways, 6: Transit Hub}
  Ratskin territories:
    die: 2D6
    rows:
      2: Reclaimed Habitat
      3-5: Secret Passageways
      6-9: Ratskin Settlement
      10-11: Beast Farm
      12: Sacred Cache

  # The roster's size comes off these two rolls.
  Squad HQ:
    die: 2D6
    rows:
      0-: Carry On
      1-4: {name: Reinforce, recruits: {type: Rookie, category: juve, allowance: 50}}
      5-7: {name: Augment, recruits: {type: Rookie, category: juve, count: 2, allowance: 125}}
      8+:
        name: Reentrench
        recruits:
          - {type: Rookie, category: juve, allowance: 50}
          - {type: Patrolman, category: ganger, allowance: 125}
        promote: Patrolman
  Precinct-Fortress:
    die: 2D6
    rows:
      0-: Carry On
      1-7:
        name: Reinforce
        recruits: {type: Trooper, category: ganger, kit: [Sidearm, Combat shotgun]}
      8+:
        name: Augment
        recruits: {type: Trooper, category: ganger, count: 2, kit: [Sidearm, Combat shotgun]}
