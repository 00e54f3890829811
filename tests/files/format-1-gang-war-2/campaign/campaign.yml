ruleset: gang-war-2
name: The Second Frozen War
leadership_challenges: false
house_rules:
  upgrades:
    Sump gifts:
      after_hire: true
      options:
        Knack: {price: 15, choose: {steps: [1], among: [M, I]}}
  scenarios:
    Sump Race:
      attacker: {choose: 2, draw: D3, reinforcements: true, choose_tactics: 1, draw_tactics: 1}
      defender: {choose: 3}
      objectives: {Reached the pump: 1}
      rewards:
        Salvage: {who: attacker, credits: D3x5, per: barrel}
        Fame: {who: winner, reputation: 2, unless: Bottled out}
        Dash: {leader_xp: 1, when: First away}
