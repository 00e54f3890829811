rematch_scenarios: [Rescue Mission, The Rescue]

experience:
  taking_part: {leader: 1, champion: 1, prospect: 1, specialist: 1, ganger: 1, juve: 1, spyrer: 1}
  others: 1
  taking_out: 2
  taking_out_hero: 1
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
  seek_bonus: {leader: 2, champion: 1}
  seek_reputation: 10
  haggle: 10
  least_sale: 5
