tables:
  injuries:
    die: D66
    rows:
      11: {name: Lesson Learned, convalescence: true, xp: D3}
      12: {name: Impressive Scars, stats: {Cl: 1}, repeat: Out Cold}
      13: {name: Horrid Scars, skill: Fearsome, lasting: true, repeat: Out Cold}
      14: {name: Bitter Enmity, effect: enmity, lasting: true, repeat: Out Cold}
      15-26: {name: Out Cold, effect: out cold}
      31-36: {name: Convalescence, convalescence: true}
      41: {name: Old Battle Wound, lasting: true}
      42:
        name: Partially Deafened
        lasting: true
        repeat: {name: Partially Deafened, stats: {Ld: -1}}
      43: {name: Humiliated, convalescence: true, stats: {Ld: -1, Cl: -1}}
      44: {name: Eye Injury, recovery: true, stats: {BS: -1}}
      45: {name: Hand Injury, recovery: true, stats: {WS: -1}}
      46: {name: Hobbled, recovery: true, stats: {M: -1}}
      51: {name: Spinal Injury, recovery: true, stats: {S: -1}}
      52: {name: Enfeebled, recovery: true, stats: {T: -1}}
      53: {name: Head Injury, recovery: true, stats: {Int: -1, Wil: -1}}
      54: {name: Multiple Injuries, effect: multiple}
      55-56: {name: Captured, effect: captured}
      61-65: {name: Critical Injury, effect: critical}
      66: {name: Memorable Death, effect: death}
  doc:
    die: D6
    rows:
      1: {name: Dies, effect: death}
      2-5: {name: Stabilised, effect: injury, recovery: true}
      6: {name: Full Recovery, recovery: true}
  advancements:
    die: 2D6
    rows:
      2: {name: Specialist, effect: specialist, value: 20}
      3-4: {name: WS or BS, take: [WS, BS], value: 20}
      5-6: {name: S or T, take: [S, T], value: 30}
      7: {name: M or I, take: [M, I], value: 10}
      8-9: {name: Wil or Int, take: [Wil, Int], value: 5}
      10-11: {name: Ld or Cl, take: [Ld, Cl], value: 10}
      12: {name: Specialist, effect: specialist, value: 20}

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

  challenge:
    die: D6
    rows:
      1-2: &brawl
        name: Brawl
        effect: duel
        text: >-
          Bare hands, with no armour, weapons or wargear, starting toe to toe. Initiative gives
          priority. Another player runs the challenger, and nobody may choose to bottle out; one
          who is made to takes a Lasting Injury. The first out of action loses, and the Leader
          wins if both fall together.
      3-4: &shootout
        name: Shootout
        effect: duel
        text: >-
          Each has the kit from the last battle, and starts within 3" of an opposite table edge.
          Initiative gives priority. Another player runs the challenger, and nobody may choose to
          bottle out; one who is made to takes a Lasting Injury. The first out of action loses,
          and the Leader wins if both fall together.
      5-6: &wuss {name: Wuss out, text: The rival thinks better of it.}
  brawlers' challenge:
    die: D6
    rows: {1-4: *brawl, 5-6: *wuss}
  Cawdor challenge:
    die: D6
    rows: {1: *brawl, 2: *shootout, 3-6: *wuss}
  Delaque challenge:
    die: D6
    rows:
      1: *brawl
      2-3: *shootout
      4-5:
        name: Assassination
        effect: plot
        text: >-
          A gunfight from opposite table edges, with the kit from the last battle, in which the
          rest of the gang may take sides. Roll a D6 for each: 1-2 joins the challenger, 6 the
          Leader. Initiative gives priority. Another player runs the challenger, and nobody may
          choose to bottle out; one who is made to takes a Lasting Injury. The first of the two
          rivals out of action loses, and the Leader wins if both fall together.
      6: *wuss
  Escher challenge:
    die: D6
    rows:
      1-2:
        name: Brawl
        effect: duel
        text: >-
          Toe to toe, with no armour, weapons or wargear, except that the challenger may use any
          weapon of hers that is both Melee and Toxin. Initiative gives priority. Another player
          runs the challenger, and nobody may choose to bottle out; one who is made to takes a
          Lasting Injury. The first out of action loses, and the Leader wins if both fall together.
      3-4: *shootout
      5-6: *wuss
  Van Saar challenge:
    die: D6
    rows: {1-4: *shootout, 5-6: *wuss}
  plot:
    die: D6
    rows:
      1-2: {name: joins the challenger, effect: duel}
      3-5: stays out of it
      6: {name: defends the Leader, effect: duel}
  reaction:
    die: D6
    rows:
      1-2: {name: Slinks away, effect: leaves}
      3-4: {name: Embittered, effect: hired gun}
      5-6: {name: Accepts defeat, effect: demoted}
