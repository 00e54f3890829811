starting_territories: [Turf]
territory_table: territories
rating_per_territory: 50
offshoot_credits: 1500
offshoot_percent: 50
score: {win: 2, draw: 1, loss: -1}

experience:
  taking_part: {juve: 2}
  rolling: [ganger, juve]
  fast_learners: [prospect]

composition:
  slots:
    champion: {start: 2, per: reputation, every: 10}

trade: {upkeep: 10, upkeep_step: 5}

tactics: {deck_size: 20, swaps: 1}
