gang_types:
  # A House's second kind of Champion has one slot of its own.
  Delaque: {fighter_types: {Nacht-Ghul: {slots: 1}}}
  Escher: {fighter_types: {Death-Maiden: {slots: 1}}}
  Goliath: {fighter_types: {Stimmer: {slots: 1}}}
  Orlock: {fighter_types: {Arms Master: {slots: 1}}}
  Van Saar: {fighter_types: {Archeotek: {slots: 1}}}

  # These have homes of their own in place of a Turf.
  Chaos Helots:
    starting_territories: [Unhallowed Ground]
    min_territories: 1
  Corpse Grinder Cult:
    starting_territories: [Unhallowed Ground]
    min_territories: 1
  Genestealer Cult:
    starting_territories: [Brethren Creche]
    min_territories: 1
  Palanite Enforcers:
    starting_territories: [Squad HQ]
    min_territories: 1
  Adeptus Arbites:
    starting_territories: [Precinct-Fortress]
    min_territories: 1
    max_territories: 1
  Ratskin Renegades:
    starting_territories: [Ratskin Settlement]
    territory_table: Ratskin territories
  Spyrers:
    starting_territories: []
    max_territories: 0
