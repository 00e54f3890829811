tables:
  injuries:
    die: D66
    rows:
      11: &lesson {name: Lesson Learnt, xp: D3}
      12: &eternal {name: Eternal Enmity, effect: enmity, lasting: true, text: Hates that kind of gang.}
      13: &bitter {name: Bitter Enmity, effect: enmity, lasting: true, text: Hates that gang.}
      14: &personal {name: Personal Enmity, effect: enmity, lasting: true, text: Hates who did it.}
      15: &horrid {name: Horrid Scars, skill: Fearsome, lasting: true}
      16: &impressive {name: Impressive Scars, stats: {Ld: 1}}
      21-26: &out_cold {name: Out Cold, effect: out cold}
      31-46: &grievous {name: Grievous Wound, recovery: true}
      51: &eye {name: Eye Injury, recovery: true, stats: {BS: -1}}
      52: &hand {name: Hand Injury, recovery: true, stats: {WS: -1}}
      53: &hobbled {name: Hobbled, recovery: true, stats: {M: -1}}
      54: &spinal {name: Spinal Injury, recovery: true, stats: {S: -1}}
      55: &enfeebled {name: Enfeebled, recovery: true, stats: {T: -1}}
      56: &head {name: Head Injury, recovery: true, stats: {Ld: -1}}
      61-62: &captured {name: Captured, effect: captured, text: Roll to escape.}
      63-65: {name: Critical Injury, effect: critical, text: Dies unless taken to the Doc.}
      66: {name: Memorable Death, effect: death, attacker_xp: 1}
  damage:
    die: D66
    rows:
      11: *lesson
      12: *eternal
      13: *bitter
      14: *personal
      15-16: {name: Percussive Repair, effect: repair, text: Loses one Lasting Damage.}
      21-26: {name: Superficial Damage}
      31-46: {name: Major Damage, recovery: true}
      51-52: {name: Busted Sights, recovery: true, stats: {BS: -1}}
      53: {name: Drive System Fault, recovery: true, stats: {M: -1}}
      54: {name: Buckled Frame, recovery: true, stats: {T: -1}}
      55-56: {name: Engine Fracture, recovery: true, stats: {W: -1}}
      61-62: *captured
      63-65: {name: Critical Damage, effect: critical, text: Idle until it visits the Chop Shop.}
      66: {name: Catastrophic Explosion, effect: death, attacker_xp: 1}
  glitches:
    die: D66
    rows:
      11: *lesson
      12: *eternal
      13: *bitter
      14: *personal
      15: *horrid
      16: *impressive
      21-26: {name: Superficial Damage}
      31-46: *grievous
      51: {name: Anxiety Suppression Damaged, recovery: true, stats: {Cl: -1}}
      52: {name: Neural Feedback, recovery: true, stats: {Int: -1}}
      53: {name: Humbled, recovery: true, stats: {Ld: -1}}
      54: {name: Vox Ghosts, recovery: true, stats: {Wil: -1}}
      55: {name: Gyroscopic Destabilisation, recovery: true, stats: {I: -1}}
      56: {name: Seized Locomotors, recovery: true, stats: {M: -1}}
      61: {name: Targeting Uplink Disruption, recovery: true, stats: {BS: -1}}
      62: {name: Stuttering Servos, recovery: true, stats: {WS: -1}}
      63: {name: Damaged Musculature, recovery: true, stats: {S: -1}}
      64: {name: Reduced Plate Density, recovery: true, stats: {T: -1}}
      65: {name: Multiple Glitches, effect: multiple}
      66: {name: Critical Overload, effect: death, attacker_xp: 1}
  out cold:
    die: D66
    rows: {11-66: *out_cold}
  escape:
    die: D6
    rows:
      1: {name: Executed, effect: death}
      2-4: {name: Ransomed, effect: captured, text: Dies unless D6 × 10 credits are paid.}
      5-6: {name: Daring Escape, recovery: true}
  doc:
    die: D6
    rows:
      1: {name: Complications, effect: death}
      2-3: {name: Stabilised, effect: injury}
      4-6: {name: Full Recovery, recovery: true}
  stabilised:
    die: D6
    rows: {1: *eye, 2: *hand, 3: *hobbled, 4: *spinal, 5: *enfeebled, 6: *head}

  advancements:
    die: 2D6
    rows:
      2: {name: "Ld, Int or a random Primary skill", take: [Ld, Int], learn: random primary, value: 5}
      3-4: {name: Cl or Wil, take: [Cl, Wil], value: 5}
      5:
        name: A Primary skill, or a random Secondary one
        learn: [chosen primary, random secondary]
        value: 10
      6: {name: I or M, take: [I, M], value: 10}
      7-8: {name: A Secondary skill, learn: chosen secondary, value: 15}
      9: {name: WS or BS, take: [WS, BS], value: 15}
      10: {name: S or T, take: [S, T], value: 20}
      11: {name: "W, A or Sv", take: [W, A, Sv], value: 20}
      12: {name: Any skill, learn: chosen other, value: 30}

  territories:
    die: D66
    rows:
      11-12: Bullet Den
      13-14: Rogue Doc Shop
      15-16: Mess Shack
      21-22: Drinking Hole
      23-24: Fence Hangout
      25-26: Bounty Den
      31-32: Generatorium
      33-34: Corpse Farm
      35-36: Tunnels
      41-42: Tech Bazaar
      43-44: Promethium Cache
      45-46: Collapsed Dome
      51-52: Bone Shrine
      53-54: Mine Workings
      55-56: Gambling Den
      61-62: Synth Still
      63-64: Old Ruins
      65-66: Fighting Pit

  tactics:
    die: D66
    rows:
      11-12: Point-blank Shot
      13-14: Hidden Stash
      15-16: Suppressing Fire
      21-22: Burst of Courage
      23-24: Adrenaline Surge
      25-26: Desperate Effort
      31-32: Grenade Bouquet
      33-34: Quick Finish
      35-36: Remorseless Killer
      41-42: Last Gasp
      43-44: Thundering Charge
      45-46: Chain Attack
      51-52: Opening Volley
      53-54: You!
      55-56: Rapid Healing
      61-62: Reckless Attack
      63-64: Rapid Fire
      65-66: Crossfire

  deployment:
    die: D6
    rows:
      1: {name: Sniping Range, text: 'Opposite edges, each up to 12" short of the centre line.'}
      2: {name: Face Off, text: 'Opposite edges, each up to 9" short of the centre line.'}
      3: {name: Stand Off, text: 'Opposite edges, each up to 6" short of the centre line.'}
      4:
        name: Ambush
        text: The defender starts within 6" of the centre, and the attacker 12" or more from it.
      5: {name: Free For All, text: 'Opposite quarters, 9" or more from the centre.'}
      6:
        name: Chance Encounter
        text: Each gang splits evenly between two opposite corners, within 9" of them.
  objective:
    die: D6
    rows:
      1:
        name: King of the Hive
        text: One objective in the centre gives 1 VP in each End phase. 3 VP wins.
      2:
        name: Turf War
        text: >-
          From round three, a gang wins in an End phase if it alone has anyone standing within 9"
          of the centre.
      3:
        name: Tunnel Clash
        text: >-
          One objective in the centre, and one placed by each player. Holding two in an End phase
          gives 1 VP. 3 VP wins.
      4:
        name: Object Lesson
        text: >-
          Each enemy taken out gives 1 VP, 1 more for a Leader, Champion or Brute, and 1 more if it
          was done hand to hand. 10 VP wins.
      5:
        name: Flank 'em
        text: >-
          Two objectives, 6" in from the middle of opposite edges. Holding both in an End phase
          gives 1 VP. 3 VP wins.
      6:
        name: Burn Them Out
        text: >-
          Each player puts three objectives in the enemy's deployment zone. Holding one of those in
          an End phase removes it, for 1 VP. 2 VP wins.
  side job:
    die: D6
    rows:
      1:
        name: Stitch 'em Up
        text: Plant evidence on a Seriously Injured enemy, in place of a Coup de Grâce.
      2:
        name: The Package
        text: >-
          Pick a carrier, and have them at an edge of the enemy's deployment zone in an End phase,
          from round three.
      3:
        name: Settle a Score
        text: One random enemy, who is not the Leader, must go out of action or leave the field.
      4:
        name: Crippling Strike
        text: In an End phase, half of the enemies on the field are Seriously Injured or Engaged.
      5:
        name: Spread Unrest
        text: Someone who is no Beast spends a Double action on graffiti in the enemy's zone.
      6:
        name: Protect the Future
        text: One random Prospect of the crew, or else a Ganger, is still on the field at the end.
  crew:
    die: D6
    rows:
      1: Escalating Engagement
      2: Hold Nothing Back!
      3: Patrol
      4: Surprise Attack
      5: Strike Force
      6: Scouting Force
