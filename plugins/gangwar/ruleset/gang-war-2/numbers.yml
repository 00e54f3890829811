only_warn: []
offshoot_needs_land: true

composition:
  heir_takes_leaders_place: true
  take_actions: [leader, champion, spyrer]
  buy_own_kit: [spyrer]

challenges: {joiners_take_part: true}

gang_types:
  Corpse Grinder Cult:
    fighter_types:
      Initiate: {slots: null}
  Genestealer Cult:
    fighter_types:
      Hybrid Acolyte: {can_lead: false}
