counts_follow_report: true

effects:
  Skinblade: {kind: escape, amount: 2}
  Stinger mould: {kind: healing, amount: 5}
  Cred sniffer: {kind: income, die: 4D6, amount: 1, when: stood, one_a_gang: true}
  Non-sanctioned Psyker: {kind: price on head, amount: 100}
  Horrific: {kind: immune, results: captured}
  Spyre Hunter: {kind: immune, results: captured}
  Warp Denizen: {kind: immune}
  Limited Learning Capacity: {kind: no specialist}
  Lobotomised: {kind: no specialist}
  Hyper Healing: {kind: healing, amount: 6}
  Unique Organ Transplant: {kind: costly care}
  Physical Perfection: {kind: cheap stats, stats: [S, T], amount: 6}
  Adaptive Mind: {kind: quick study}

pets:
  with_owner: true
  are_wargear: true
  specialise: true
  skills:
    Agility: [Catfall, Dodge, Sprint]
    Brawn: [Bull Charge, Crushing Blow, Iron Jaw]
    Combat: [Combat Master, Disarm, Step Aside]
    Cunning: [Backstab, Evade, Lie Low]
    Ferocity: [Berserker, Fearsome, Nerves Of Steel]
