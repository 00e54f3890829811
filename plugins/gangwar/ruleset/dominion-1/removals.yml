# What the layers beneath have for Gang War alone. It is laid before territories.yml, by name.
territories: null
scenarios: {Turf Struggle: null}
tables:
  territories: null
  vice: null
  labor: null
  materiel: null
  personnel: null
  Ratskin territories: null
  Squad HQ: null
  Precinct-Fortress: null
