gang_types:
  # A House hires as many of its second kind of Champion as it likes.
  Delaque: {fighter_types: {Nacht-Ghul: {slots: null}}}
  Escher: {fighter_types: {Death-Maiden: {slots: null}}}
  Goliath: {fighter_types: {Stimmer: {slots: null}}}
  Orlock: {fighter_types: {Arms Master: {slots: null}}}
  Van Saar: {fighter_types: {Archeotek: {slots: null}}}

  # Every gang has a Settlement, and no other home.
  Chaos Helots: &settled
    {starting_territories: null, min_territories: null, max_territories: null, territory_table: null}
  Corpse Grinder Cult: *settled
  Genestealer Cult: *settled
  Palanite Enforcers: *settled
  Adeptus Arbites: *settled
  Ratskin Renegades: *settled
  Spyrers: *settled

hirelings:
  Hive Scum: {most_gear: 60}
