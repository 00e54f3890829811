# Each gang list's own campaign rules, in both formats.
gang_types:
  Genestealer Cult:
    sold_for: 100
    doc_die: 3D6
    barred_actions: [Sell to the Guilders]
    hangers_on: {start: 0, per: reputation, every: 5, least: 1}
  Slave Ogryns: {sold_bonus: 10, buys_weapons: false}
  Venators: {sells_for: 100, death_bounty: 50}
