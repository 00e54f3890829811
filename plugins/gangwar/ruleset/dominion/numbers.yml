least_reputation: 1
captives_count: true

experience:
  taking_part: {special: 1}
  rolling: [ganger, pet]
  fast_learners: [prospect, juve]

composition:
  brutes_hang_on: true
  alignment_counts: true

carrying:
  weapons_stay: true
  equipment_sets: [leader, champion, prospect, specialist]

trade: {pooled: true, illegal: 4}

scenario_choice: >-
  A rescue is always a Rescue Mission. Otherwise the challenger attacks, and 2D6 picks the
  scenario. 2-3: the gang with more territories chooses. 4-5: Border Dispute or Fuel Hunt. 6-7:
  Smash & Grab or Settlement Raid. 8-9: The Trap or Cargo Run. 10-12: the gang with fewer chooses.
