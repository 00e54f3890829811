hirelings:
  Hive Scum: {for_hire: false}
  Bounty Hunter (profile 1): &bounty {price: 0, contract: {rating: 400, reputation: 5}}
  Bounty Hunter (profile 2): *bounty
  Bounty Hunter (profile 3): *bounty
  Merc:
    category: hired-gun
    price: 0
    # The author's own statline is not to be had, so a Bounty Hunter's first stands in.
    stats: [5, 3, 3, 3, 3, 2, 3, 1, 7, 5, 6, 6]
    aliases: Mercenary
    counts_as_hero: true
    gains_xp: true
    primary: [Agility, Brawn, Combat, Cunning, Ferocity, Shooting]
    starting_skills: 1

gang_types:
  Ratskin Renegades: {hires: hanger-on}
  Spyrers: {hires: []}
  Venators: {hires: [hanger-on, special, Merc]}
