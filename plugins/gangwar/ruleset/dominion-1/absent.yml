# This edition has none of these, but its house rules have always been able to remove them.
composition: {slots: {champion: null}}
scenarios: {Turf Struggle: null}
tables:
  territories: null
  labor: null
  materiel: null
  personnel: null
  vice: null
  Precinct-Fortress: null
  Ratskin territories: null
  Squad HQ: null
