game_edition: "2026"
least_reputation: 1
starting_territories: [Settlement]
territory_table: territories
captives_count: true

season:
  reputation_per_loss: 1
  landless_need_no_stake: true
  losers_copy_is_staked: true
  wealth_breaks_ties: true

winnings:
  occupation: {die: D3, winner: 2, others: 1, credits: 10, reputation: 1}
  takeover: {die: D6, winner: 2, others: 1, credits: 10, reputation: 2}

experience:
  taking_part: {leader: 1, champion: 1, ganger: 1, prospect: 1, special: 1, hanger-on: 1}
  taking_out: 2
  taking_out_hero: 1
  prized: [Brute, Vehicle]
  ranks: [4, 7, 10, 13, 19, 25, 31, 37, 49, 61, 73, 85, 97, 109, 121, 133, 157, 181, 205, 229]
  characteristics:
    M: {best: 12, worst: 1}
    WS: {best: 2, worst: 6}
    BS: {best: 2, worst: 6}
    S: {best: 10, worst: 1}
    T: {best: 10, worst: 1}
    W: {best: 10, worst: 0}
    I: {best: 10, worst: 1}
    A: {best: 10, worst: 1}
    Sv: {best: 3, worst: 6}
    Ld: {best: 10, worst: 4}
    Cl: {best: 10, worst: 4}
    Wil: {best: 10, worst: 4}
    Int: {best: 10, worst: 4}

composition:
  heir_takes_leaders_place: true
  buy_own_kit: [special, hanger-on]

carrying:
  fittings_join: true
  not_mounted: [Heavy, Paired]
  even_mounted: [Lance, Lance-bomb]
  armour_is_buried: false
  equipment_sets: [leader, champion, ganger, prospect]
  sets_required: true
  gear_changes_stats: true

pets: {with_owner: true, are_wargear: true, not_for: [special]}

challenges: {by_default: false, doc_at_once: false}
capture: {sale_percent: 50}  # For the loser of a Leadership Challenge.

injury_tables: {Always Out Cold: out cold, Vehicle: damage, Spyrer: glitches}

subtype_rules:
  leader: [Inspiring]
  champion: [Inspiring]
  Brute: [Juggernaut]
  Ogryn: [Juggernaut]
  Ratling: [Sniping, Sneaking]
  Beastman: [Feral Warriors]
  Mounted: [Nerves of Steel, Hit & Run]
  Spyrer: [Juggernaut, Reflex Enhancers]

post_cycle:
  reputation_income: 10
  ransom: 10
  sale_percent: 50
  least_sale: 5
  ganger_xp: 13
  ganger_value: 15
  champion_xp: 37
  may_stay_prospects: [Reluctant Initiate]
  tactics: {leader: 2, champion: 1}
  idle: [Xenos Abomination]
  actions:
    Work Territory:
      {does: work, who: [leader, champion, ganger, prospect], not_for: Spyrer, most: 5, credits: 15}
    Train: {does: train, amount: 2}
    Visit Trading Post:
      {does: trade, who: &heroes [leader, champion], not_for: Spyrer, amount: 1, bonus: {leader: 1}}
    Develop Tactics: {does: tactic, who: *heroes, not_for: Spyrer}
    Medical Escort:
      does: escort
      who: [leader, champion, Tend Patient]
      not_for: Spyrer
      credits: 30
      amount: 50
      bonus: {Tend Patient: 20}
    Fit Bionics:
      does: bionics
      who: [leader, champion, Back to the Forge]
      not_for: Spyrer
      credits: 50
      bonus: {Back to the Forge: 20}
    Visit Chop Shop: {does: repair, who: Vehicle, credits: 50}
    Connected: {does: trade, who: Connected, free: true, amount: 1}
    Ritual Focus: {does: focus, needs: Blessed by the Chaos Gods, not_for: Vehicle, most: 1}
    Lead Ritual: {does: ritual, needs: Blessed by the Chaos Gods, who: leader}
    Terrorise Territory: {does: work, who: Spyrer, most: 5, credits: 10}
    Suit Evolution: {does: evolve, who: Spyrer, amount: 4}
    Suit Maintenance: {does: maintain, who: Spyrer, credits: 100}

ritual:
  gods: [The Blood God, The Plague Lord, The Dark Prince, The Architect of Fate]
  heeded: 9
  spurned: 2
  favour: 2
  focus_xp: 3
  spawn: Chaos Spawn

benefits:
  Dominator: {territory: true}
  Slaughterer: {xp: 9, most_xp: 3}
  Creditor: {credits: 100}
  Warmonger: {reputation: 2}
  Powerbroker: {hangers_on: [Ammo-Jack, Dome Runner, Hive Watcher, Rogue Doc, Slopper]}

special_rules:
  A Band of Equals: {any_mix: true}
  Scions of the Imperial House: {any_mix: true, flat_income: 15}
  A House Divided: {factions: [Pious, Fanatic]}
  Drudging Classes: {extra_workers: 1}
  Lead the Masses: {followers: {of: Outcast Champion, who: Outcast Hive Scum, count: 3}}
  Claiming Bounties: {bounty: {kills: 3, credits: 20}}
  Clanless: {trade_points: 1}
  Clan House:
    admits:
      [Sheen Bird, Cephalopod Spektor, Psychoteric Wyrm, Phyrr Cat, Phelynx, Sumpkroc,
      Cyber-Mastiff, Cyberachnid]
  Gang Legacy:
    lists_at_hire: true
    admits: [Sheen Bird, Cephalopod Spektor, Psychoteric Wyrm, Phyrr Cat, Phelynx, Sumpkroc,
      Cyber-Mastiff, Cyberachnid, Techmite Exovator, Techmite Oculi]
  Chaos Corrupted:
    corrupts: true
    admits: [Cult Witch, Chaos Spawn, Chaos Familiar]
    most: {Chaos Spawn: 1}
  Genestealer Cult Corrupted:
    corrupts: true
    admits: [Aberrant, Abominant, Psychic Familiar]
    most: {Aberrant: 2, Abominant: 2}
  Malstrain Corrupted:
    corrupts: true
    admits: [Genestealer, Coalescence, Brood Scum, Tyramite]
    most: {Genestealer: 3, Coalescence: 1}
