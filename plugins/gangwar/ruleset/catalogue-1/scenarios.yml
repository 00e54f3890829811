deeds:
  Rallied: 1
  Seriously injured an enemy: 1
  Helped a friend recover: 1
reminders:
  Bitter Enmity: Has the Berserker skill against this enemy.
  Old Battle Wound: Roll a D6 when the battle ends. A 1 means Convalescence.

scenarios:
  # Those that a gang can force come in their order of precedence.
  Rescue Mission:
    aliases: [The Rescue, Rescue]
    needs: captive
    attacker: {choose: 10, choose_tactics: 3}
    defender: {draw: 5, reinforcements: true, choose_tactics: 0, draw_tactics: 2}
    extra_tactics: rating
    rewards:
      Captives freed: {who: attacker, reputation: 2, per: captive freed}
      Captives lost: {who: defender, reputation: -1, per: captive freed}
      Leadership: {who: attacker, leader_xp: D3, when: Every captive got away}
      Bottling: &bottling {reputation: -1, when: Bottled out}
    objectives: {Freed a captive: D3}

  # From the 2023 rulebook.
  Border Dispute:
    crew: {choose: D3, draw: 3, reinforcements: true, choose_tactics: 0}
    extra_tactics: rating
    rewards:
      Relic kept: {credits: D6x10, unless: Own relic defiled}
      Relic lost: {credits: D3x10, when: Own relic defiled}
      Renown: {reputation: D3, when: Enemy relic defiled, unless: Own relic defiled}
      Shame: {reputation: -D3, when: Own relic defiled, unless: Enemy relic defiled}
      Leadership: &leadership {who: winner, leader_xp: D3}
      Bottling: *bottling
    objectives: {Defiled the relic: D3}
  Smash & Grab:
    aliases: Smash and Grab
    attacker: {choose: 8}
    defender: {choose: 3, draw: D6}
    rewards:
      Caskets: {who: defender, credits: D6x10, per: casket left shut}
      Renown: &renown {who: winner, reputation: D3}
      Leadership: *leadership
      Bottling: *bottling
  The Trap:
    aliases: Trap
    crew: {choose: 6}
    rewards:
      Winnings: &winnings {who: winner, credits: D6x10}
      Pickings: {who: loser, credits: D3x10}
      Shares: {who: draw, credits: D6x10}
      Renown: *renown
      Leadership: *leadership
      Bottling: *bottling
  Fuel Hunt:
    crew: {choose: D3+7}
    rewards:
      Fuel: {credits: D3x10, per: fuel point}
      Renown: *renown
      Bottling: *bottling
    objectives: {Gained a first fuel point: 1}
  Settlement Raid:
    attacker: {choose: 6}
    defender: {choose: 2, draw: D3, reinforcements: true}
    rewards:
      Winnings: *winnings
      Pickings: &pickings {who: loser, credits: D3x5}
      Shares: &shares {who: draw, credits: D3x10}
      Renown: &flat-renown {who: winner, reputation: 2}
      Leadership: &flat-leadership {who: winner, leader_xp: 1}
  Cargo Run:
    crew: {choose: 3, draw: 5}
    rewards:
      Winnings: {who: winner, credits: 4D6x10}
      Renown: *renown
      Bottling: *bottling
  Shoot-out:
    crew: {choose: 1, draw: D3, choose_tactics: 0}
    extra_tactics: none
    rewards:
      Pockets: {who: winner, credits: D6x5, per: enemy taken out}
      Showing up: {reputation: 1}
      Nerve: {reputation: 1, per: Cool test to spare when the enemy drew}
    objectives: {Failed no Cool test: 1}
  Ghast Harvest:
    aliases: Spook Harvest
    crew: {choose: D3+4, choose_tactics: 0, draw_tactics: 2}
    extra_tactics: none
    rewards:
      Sales: {credits: D6x10, per: bag sold}
      Showing up: {reputation: 1}
      Renown: {reputation: 3, when: Harvested five bags}
    objectives: {Harvested and lasted the battle: 1, Manifested a first power: 1}

  # From the 2018 rulebook.
  Stand-off:
    crew: {choose: 10}
    rewards:
      Winnings: *winnings
      Pickings: *pickings
      Shares: {who: draw, credits: D6x5}
      Renown: *flat-renown
      Leadership: *flat-leadership
      New enemy: &new-enemy {reputation: 1, when: First battle against this gang}
      Bottling: *bottling
  The Marauders:
    aliases: Marauders
    attacker: {choose: 6}
    defender: {draw: D3+2, reinforcements: true}
    rewards:
      Winnings: *winnings
      Pickings: *pickings
      Shares: *shares
      Renown: *flat-renown
      Leadership: *flat-leadership
      New enemy: *new-enemy
      Bottling: *bottling
  Ambush:
    attacker: {choose_tactics: 2}
    defender: {draw: D3+5, choose_tactics: 0, draw_tactics: 2}
    rewards:
      Trap sprung: {who: [attacker, winner], reputation: 1}
      Trap broken: {who: [defender, winner], reputation: 2}
      Leadership: {who: attacker, leader_xp: 1, when: No defender escaped}
      Bottling: *bottling
    objectives: {Escaped the ambush: 1}
  Sneak Attack:
    attacker: &raiders {choose_tactics: 3}
    defender: &sentries {choose: 5, reinforcements: true, choose_tactics: 0, draw_tactics: 2}
    rewards:
      Plunder: {who: attacker, credits: D6x10, when: Relic defiled}
      Pickings: {who: attacker, credits: D3x10, unless: Relic defiled}
      Relic kept: {who: defender, credits: D6x10, unless: Relic defiled}
      Relic lost: {who: defender, credits: D3x10, when: Relic defiled}
      Renown: {who: attacker, reputation: 2, when: Relic defiled}
      Shame: {who: defender, reputation: -2, when: Relic defiled}
      Leadership: {leader_xp: 1, when: Held the field}
      New enemy: *new-enemy
      Bottling: *bottling
    objectives: {Defiled the relic: D3}
  Sabotage:
    attacker: *raiders
    defender: *sentries
    rewards:
      Plunder: {who: attacker, credits: D6x10, when: Target destroyed}
      Target kept: {who: defender, credits: D6x10, unless: Target destroyed}
      Renown: {who: attacker, reputation: 3, when: Target destroyed}
      Shame: {who: defender, reputation: -1, when: Target destroyed}
      Leadership: {who: attacker, leader_xp: 1, when: Target destroyed}
      New enemy: *new-enemy
      Bottling: *bottling
    objectives: {Wounded the target: 1, Destroyed the target: 1}
