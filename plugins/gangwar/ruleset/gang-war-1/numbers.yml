starting_credits: 1000
starting_reputation: 1
starting_territories: [Turf]
territory_table: territories
offshoot_credits: 1500
offshoot_percent: 50
rating_per_territory: 50
gangs_per_player: 2
rematch_scenarios: [Rescue Mission, The Rescue]
only_warn: [duel-incomplete, not-in-duel, not-on-table, mixed-goods, no-slot-for-veteran, misspelt,
  no-effect, misfit, overloaded, off-list, wrong-owner, too-many-dice]
known_breaches: [misspelt, no-effect, far-date, filed-twice, rulings-clash, earlier-unfinished,
  wrong-phase, wrong-stake, gang-withdrawn, type-not-allowed, too-many-gangs, no-past,
  offshoot-share, no-leader, not-heir, too-many-heroes, wrong-alignment, no-slot,
  no-slot-for-veteran, not-for-hire, over-allowance, not-available, not-in-crew, not-eligible,
  already-busy, captor-absent, not-enough-xp, bad-advance, bad-upgrade, wrong-owner, challenge-due,
  no-challenge, duel-incomplete, not-in-duel, overspend, not-on-sale, cannot-carry, misfit,
  overloaded, off-list, needs-territory, already-used, not-victor, territory-limit, home-territory,
  not-on-table, mixed-goods, too-many-dice, bad-deck, expect-differs]
score: {win: 2, draw: 1, loss: -1}

experience:
  taking_part: {leader: 1, champion: 1, prospect: 1, specialist: 1, ganger: 1, juve: 2, spyrer: 1}
  others: 1
  taking_out: 2
  taking_out_hero: 1
  rolling: [ganger, juve]
  fast_learners: [prospect]
  rolled_advance: 6
  repeat: 2
  promotion: 3
  characteristics:
    M: {xp: 5, value: 10, best: 8, worst: 1, rise: 2}
    WS: {xp: 6, value: 20, best: 2, worst: 6}
    BS: {xp: 6, value: 20, best: 2, worst: 6}
    S: {xp: 8, value: 30, best: 6, worst: 1, rise: 2}
    T: {xp: 8, value: 30, best: 6, worst: 1, rise: 2}
    W: {xp: 12, value: 45, best: 6, worst: 1, rise: 1}
    I: {xp: 5, value: 10, best: 2, worst: 6}
    A: {xp: 12, value: 45, best: 10, worst: 1, rise: 1}
    Ld: {xp: 4, value: 10, best: 3, worst: 10}
    Cl: {xp: 4, value: 10, best: 3, worst: 10}
    Wil: {xp: 3, value: 5, best: 3, worst: 10}
    Int: {xp: 3, value: 5, best: 3, worst: 10}
  skills:
    random_primary: {xp: 6, value: 20}
    chosen_primary: {xp: 9, value: 20}
    random_secondary: {xp: 9, value: 35}
    chosen_secondary: {xp: 12, value: 35}
    random_other: {xp: 15, value: 50}

composition:
  hero_ratio: true
  slots:
    champion: {start: 2, per: reputation, every: 10}
    hanger-on: {start: 1, per: reputation, every: 5, most: 5}
  exclusive_slots: {start: 1}
  founding_specialists: 1
  take_actions: [leader, champion]
  barred:
    specialist: [heavy]
    ganger: [special, heavy]
    juve: [basic, special, heavy]

capture: {escape: 4, draw: -1, loss: -2, webbed: -2, sale_percent: 50}

trade:
  rounding: 5
  doc_fee: 10
  upkeep: 10
  upkeep_step: 5
  seek_bonus: {leader: 2, champion: 1}
  seek_reputation: 10
  haggle: 10
  least_sale: 5

challenges: {win: 1, loss: -1, no_casualty: 1, casualty: -1, defended: 1, hire_percent: 25}

tactics: {deck_size: 20, swaps: 1}
