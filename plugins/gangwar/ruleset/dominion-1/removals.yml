# What the layers beneath have for Gang War alone.
territories:
  Turf: null
  Stronghold: null
  Fight Club: null
  Drug Lab: null
  Guilder Post: null
  Logistics Hub: null
  Chem Pit: null
  Spore Cave: null
  Refinery: null
  Supplier: null
  Bullet Farm: null
  Marketplace: null
  Clinic: null
  Chop Shop: null
  Secret Passageways: null
  Transit Hub: null
  Unhallowed Ground: null
  Brethren Creche: null
  Squad HQ: null
  Precinct-Fortress: null
  Reclaimed Habitat: null
  Ratskin Settlement: null
  Beast Farm: null
  Sacred Cache: null

tables:
  territories: null
  vice: null
  labor: null
  materiel: null
  personnel: null
  Ratskin territories: null
  Squad HQ: null
  Precinct-Fortress: null
