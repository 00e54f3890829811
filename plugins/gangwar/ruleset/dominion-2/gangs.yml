# The gang lists' rules that are about Dominion, or on which Gang War's text has its own say.
gang_types:
  Escher: {never_promoted_to: [Death-Maiden]}
  Orlock: &heavy-specialists {allowed: {specialist: [heavy]}}
  Van Saar: *heavy-specialists
  Squats: *heavy-specialists
  Genestealer Cult:
    boons_as: Orlock
    disposes: true
    heirs: [champion, ganger, specialist]
    ratios: [{few: [leader, champion, Aberrant], many: [Neophyte Hybrid]}]
    fighter_types:
      Hybrid Acolyte: {can_lead: true}
  Chaos Helots: {boons_as: Cawdor, heirs: [champion, ganger, specialist]}
  Corpse Grinder Cult:
    ratios: [{few: [Skinner], many: [Initiate]}]
    fighter_types:
      Cutter: {slots: 3}
  Badzone Enforcers:
    ratios: &patrols [{few: [leader, champion], many: [ganger, specialist]}]
  Palanite Enforcers:
    boons_from: hideout
    barred_triumphs: [Dominator]
    replacement: Rookie
    ratios: *patrols
    equipment_sets: [leader, champion, specialist, ganger, juve]
    allowed: {specialist: [heavy]}
  Slave Ogryns: {fixed_alignment: true, equipment_sets: []}
  Ash Waste Nomads: {fixed_alignment: true}
  Venators: {boons_by_legacy: true}
  Outcasts:
    boons_by_legacy: true
    ratios: [{few: [champion], many: [ganger, specialist], each: 3, anyway: 2}]
  Spyrers:
    boons_from: none
    win_xp: 2
    barred_actions: [Sell to the Guilders, Claim Bounties, Dispose of Captives]

territories:
  Settlement:
    enhanced:
      Genestealer Cult: &gangers {volunteers: [ganger, ganger]}
      Chaos Helots: *gangers
      # It stands for their Precinct.
      Palanite Enforcers: {income: D6 x 10, reputation: 0, volunteers: []}
  Corpse Farm:
    enhanced:
      Corpse Grinder Cult: {income: {roll: 2D6 x 10, per: death}, reputation: 1}
  Fighting Pit:
    enhanced:
      Corpse Grinder Cult: {reputation: 2}

reminders:
  Palanite Enforcers: >-
    Winning or holding a stake is worth D3 + 1 Reputation, and an enemy who storms the Precinct
    gains 5. Write those under `rewards`.
  Spyrers: >-
    They keep no credits or gear but Downtime's. Glitches, Kill Count and Terror Level are kept by
    hand, with stated outcomes.
