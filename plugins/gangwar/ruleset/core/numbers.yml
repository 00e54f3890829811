starting_credits: 1000
starting_reputation: 1
rating_per_territory: 0
gangs_per_player: 2

# Each of these costs and gives nothing until an edition of the game says otherwise.
experience:
  others: 0
  taking_out: 0
  taking_out_hero: 0
  rolled_advance: 1
  repeat: 0
  promotion: 0
  skills:
    random_primary: &free {xp: 0, value: 0}
    chosen_primary: *free
    random_secondary: *free
    chosen_secondary: *free
    random_other: *free
composition: {exclusive_slots: {start: 0}, founding_specialists: 0}
carrying: {weapon_slots: 3, mounted_slots: 3, master_crafted_rarity: 0, master_crafted_percent: 0}
capture: {escape: 0, draw: 0, loss: 0, webbed: 0, sale_percent: 0}
trade: {rounding: 5, doc_fee: 0, seek_reputation: 10, haggle: 0, least_sale: 0}
