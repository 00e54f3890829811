composition:
  heir_takes_leaders_place: true
  take_actions: [leader, champion, spyrer]
  buy_own_kit: [spyrer]

carrying: {fittings_join: true, bionics_mend: true, dead_gear_waits: true}
trade: {skills_count: true}
challenges: {joiners_take_part: true}

gang_types:
  Corpse Grinder Cult:
    fighter_types:
      Initiate: {slots: null}
  Genestealer Cult:
    fighter_types:
      Hybrid Acolyte: {can_lead: false}
  Palanite Enforcers:
    fighter_types:
      Patrolman: {any_weapon: true}
  Badzone Enforcers:
    fighter_types:
      Badzone Patrolman: {any_weapon: true}
