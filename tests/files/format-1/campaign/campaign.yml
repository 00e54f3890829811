format: 1
ruleset: gang-war-1
name: The Frozen War
story: A made-up campaign that uses *every* key.
minimum_battles: 3
allow: [Palanite Enforcers, Spyrers, Shades]
leadership_challenges: true
campaign_week: battle
house_rules:
  starting_credits: 1100
  tactics: {deck_size: 3}
  gang_types:
    Shades: {like: Delaque, house: false, challenge_reroll: true}
