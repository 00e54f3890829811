ruleset: dominion-1
name: The Frozen Dominion
leadership_challenges: false
territories: [Old Ruins, Needle Ways]
