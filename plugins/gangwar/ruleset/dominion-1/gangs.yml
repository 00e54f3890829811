gang_types:
  Cawdor:
    starting_territories: [Settlement]
  Cawdor Redemptionists:
    starting_territories: [Settlement]
  Delaque:
    starting_territories: [Settlement]
    fighter_types: {Nacht-Ghul: {slots: null}}
  Escher:
    starting_territories: [Settlement]
    fighter_types: {Death-Maiden: {slots: null}}
  Goliath:
    starting_territories: [Settlement]
    fighter_types: {Stimmer: {slots: null}}
  Orlock:
    starting_territories: [Settlement]
    fighter_types: {Arms Master: {slots: null}}
  Van Saar:
    starting_territories: [Settlement]
    fighter_types: {Archeotek: {slots: null}}
  Chaos Helots:
    starting_territories: [Settlement]
    min_territories: 0
  Corpse Grinder Cult:
    starting_territories: [Settlement]
    min_territories: 0
  Genestealer Cult:
    starting_territories: [Settlement]
    min_territories: 0
  Palanite Enforcers:
    starting_territories: [Settlement]
    min_territories: 0
  Adeptus Arbites:
    starting_territories: [Settlement]
    min_territories: 0
    max_territories: null
  Slave Ogryns:
    starting_territories: [Settlement]
  Ratskin Renegades:
    starting_territories: [Settlement]
  Scavvies:
    starting_territories: [Settlement]
  Spyrers:
    starting_territories: [Settlement]
    max_territories: null
  Squats:
    starting_territories: [Settlement]
  Ash Waste Nomads:
    starting_territories: [Settlement]
  Venators:
    starting_territories: [Settlement]
  Outcasts:
    starting_territories: [Settlement]
  Badzone Enforcers:
    starting_territories: [Settlement]
