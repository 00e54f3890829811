date: 2027-02-19
reason: Agreed for next season. None of it moves a total.
house_rules:
  added: []
  only_warn: [overloaded]
  offshoot_needs_land: false
  least_reputation: 1
  captives_count: true
  starting_territories: [Turf, Refinery]
  territory_table: labor
  scenario_choice: The Underdog picks.
  extra_tactics_per: 150
  deeds: {Told a tall tale: 1}
  reminders: {Refinery: It smells.}
  scenarios:
    Jailbreak: {needs: captive, crew: {choose: 4}, extra_tactics: rating}
  experience: {taking_out: 1, taking_out_hero: 2, rolling: [ganger], fast_learners: [juve]}
  composition:
    brutes_hang_on: true
    alignment_counts: true
    heir_takes_leaders_place: false
    take_actions: [leader]
    buy_own_kit: [spyrer, hired-gun]
  trade: {pooled: true, illegal: 2, skills_count: false}
  challenges: {joiners_take_part: false}
  carrying:
    weapon_slots: 4
    mounted_slots: 3
    master_crafted_rarity: 11
    master_crafted_percent: 50
    fittings_join: false
    bionics_mend: false
    dead_gear_waits: false
    weapons_stay: true
    equipment_sets: [leader]
  powers: {Tidecraft: [Ebb, Flow, Surge, Eddy, Undertow, Becalm]}
  universal_disciplines: [Tidecraft]
  effects:
    Fishwife: [{kind: discount, die: D3, amount: 5, least: 5, items: pistol, when: fought}]
  territories:
    Smokehouse: {behaviour: goods, goods: {Eel oil: D3}, one_kind: true}
  items:
    Eel oil:
      price: 5
      kind: accessory
      one_use: true
      daggered: true
      fits: {weapons: pistol, having: Sidearm, lacking: Plentiful}
      refit: {aim_short: 1, strength: 4, ap: -1, ammo: 6, gains: Shock, loses: Sidearm}
    Waders: {kind: armour, price: 10, worn: suit, save: 6, save_bonus: 1, stats: {M: -1}, weapon_slots: 1, rules: Dry}
    Punt: {price: 40, mount: true, movement: 7}
    Peg leg: {kind: bionic, price: 10, repairs: {stats: [M, I], most: 2}}
  hirelings:
    Ferryman:
      category: hired-gun
      price: 60
      stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]
      profiles: [[4, 3, 4, 4, 3, 1, 4, 1, 7, 7, 7, 7]]
      rules: Knows the Way
      save: 6
      weapon_slots: -1
      psyker: Tidecraft
      any_weapon: true
      rarity: 8
      hire_rarity: 10
      most_gear: 300
      outlaw: true
      counts_as_hero: true
      contract: {rating: 200, reputation: 3}
    Sump Otter: {category: special, price: 20, stats: [6, 4, none, 2, 2, 1, 3, 1, 9, 9, 9, 9], pet: true, owners: leader}
  gang_types:
    Anglers:
      outlaw: true
      hires: [Ferryman, hanger-on]
      discounts: {Ferryman: 40}
      fighter_types: {Skipper: {category: leader, price: 90, stats: [5, 3, 3, 3, 3, 2, 3, 2, 5, 5, 5, 5]}}
      prices: {Punt: 30, Waders: 5, Eel oil: 5}
      reserved: [{types: Skipper, items: Punt}]
  upgrades:
    Sea legs:
      name: Sea legs
      gangs: Anglers
      types: Skipper
      needs: Knack
      leader_needs: Knack
      most: {each: 1, heroes: 2}
      at_hire: 1
      free: 1
      default: Landlubber
      shared: true
      advance: {xp: 6, rolled_xp: 3, value: 5}
      repairs: M
      price_percent: {Skipper: 50}
      options:
        Landlubber: {bars: Punt, free_for: Skipper}
        Old Salt:
          types: leader
          excludes: Landlubber
          replaces: Waders
          gear: Peg leg
          skills: Fixer
          primary: Savant
          secondary: Brawn
          psyker: Tidecraft
          list_of: Orlock
          reserves: Eel oil
