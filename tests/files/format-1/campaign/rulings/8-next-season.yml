date: 2027-02-19
reason: Every number, agreed for next season. Only the score and a territory's worth count now.
house_rules:
  starting_reputation: 2
  offshoot_credits: 1400
  offshoot_percent: 40
  rating_per_territory: 10
  gangs_per_player: 3
  rematch_scenarios: [Grudge]
  score: {win: 3, draw: 1, loss: 0}
  experience:
    taking_part: {juve: 1}
    others: 2
    rolled_advance: 7
    repeat: 1
    promotion: 4
    characteristics: {M: {xp: 6, value: 15, best: 9, worst: 2, rise: 3}}
    skills:
      random_primary: {xp: 5}
      chosen_primary: {xp: 8}
      random_secondary: {xp: 8}
      chosen_secondary: {xp: 11}
      random_other: {xp: 14}
  composition:
    hero_ratio: false
    slots: {juve: {start: 1, per: wins, every: 2, most: 4, shared: youths}}
    exclusive_slots: 2
    founding_specialists: 2
    barred: {specialist: null}
  capture: {escape: 3, draw: 0, loss: -1, webbed: -1, sale_percent: 40}
  trade: {rounding: 10, doc_fee: 5, upkeep: 5, upkeep_step: 10, seek_bonus: {leader: 3}, seek_reputation: 5, haggle: 5, least_sale: 10}
  challenges: {win: 2, loss: -2, no_casualty: 0, casualty: 0, defended: 2, hire_percent: 50}
  tactics:
    swaps: 2
    cards: {Pounce: {name: Pounce, tier: 1, neutral: false, gang_type: Spyrers, armour: Hunter}}
  skills: {Fishing: [Cast, Reel, Net, Gut, Smoke, Boast]}
  items:
    Sump hook:
      aliases: [Gaff]
      kind: close combat
      price: 20
      rarity: 8
      illegal: true
      profiles: [{name: thrown, short: 4, long: 8, aim_short: +1, aim_long: -1, strength: S, ap: -1, damage: 1, ammo: 6, traits: [Drag]}]
  hirelings:
    Sump Eel:
      category: special
      price: 30
      stats: [6, 4, none, 3, 3, 1, 3, 1, 9, 9, 9, 9]
      gear: [Sump hook]
      skills: [Reel]
      starting_skills: 1
      primary: [Fishing]
      secondary: [Agility]
      equipment: [Sump hook]
      slots: 2
      pet: true
      counts_as_ganger: true
      gains_xp: true
      exclusive: false
      can_lead: false
      for_hire: true
  gang_types:
    Anglers:
      hunters: false
      starting_territories: [Jetty]
      min_territories: 1
      max_territories: 4
      territory_table: waters
      advancement_table: advancements
      challenges: true
      challenge_table: challenge
      challenge_stats: [S]
      fighter_types: {Skipper: {category: leader, price: 90, stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 5, 5, 5]}}
      prices: {Sump hook: 10}
  territories:
    Jetty: {behaviour: reinforcements, table: tides, home: true, immune: true, text: Boats come in.}
    Eel Pit: {like: Fight Club, credits: 10, bonus: 20, reputation: 2, target: 4, limit: 2}
    Smokehouse: {behaviour: goods, goods: {Sump hook: D3}}
    Hamlet: {like: Settlement, recruits: [{category: juve}]}
  tables:
    waters: {die: D3, rows: {1-2: Eel Pit, 3: {name: Ashore, table: labor}}}
    tides:
      die: 2D6
      rows:
        7-: Slack water
        8+: {name: Flood, promote: Deckhand, recruits: [{category: ganger, type: Deckhand, count: 2, allowance: 20, kit: [Sump hook]}]}
    advancements: {die: D6, rows: {1-5: {name: Tougher, take: [T], value: 25}, 6: {name: Expert, effect: specialist}}}
    injuries:
      die: D6
      rows:
        1-3: {name: Winded, text: Sits this one out., convalescence: true, xp: D3}
        4-6: {name: Bitten, stats: {M: -1}, recovery: true, lasting: true, skill: Boast, repeat: Winded}
