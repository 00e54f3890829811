ruleset: dominion-2
name: Two Cards
house_rules:
  effects:
    Lucky Charm: [{kind: income, die: D3, amount: 5, one_a_gang: true}]
    Slippery: [{kind: immune, results: [captured]}]
    Hardy: [{kind: cheap stats, stats: [T], amount: 6}]
leadership_challenges: false
territories: [Old Ruins, Tunnels]
