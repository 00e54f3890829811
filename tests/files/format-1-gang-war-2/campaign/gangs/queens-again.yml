replaces: queens
name: Ash Queens
formerly: Cinder Queens
player: north
type: Escher
opening: {credits: 100, reputation: 3}
fighters:
  - {name: Vex, type: Gang Queen, skills: Fixer, kills: 2}
  - {name: Kit, type: Sister}
  - name: Seer
    type: Sump Seer
    category: champion
    price: 80
    stats: [5, 4, 4, 3, 3, 2, 4, 1, 8, 7, 6, 7]
    equipment: Stub gun
    rules: Unsanctioned Psyker
    save: 6
    weapon_slots: 1
    psyker: {disciplines: Telepathy, price: 30}
    powers: Mind Control
  - {name: Blade, type: Sump Blade, category: hired-gun, price: 40, stats: [5, 3, 4, 3, 3, 1, 4, 1, 8, 8, 8, 8], counts_as_hero: true}
  - {name: Eel, type: Sump Eel, category: special, price: 30, stats: [6, 4, none, 3, 3, 1, 3, 1, 9, 9, 9, 9], pet: true, owner: Vex}
stash:
  - {item: Stub gun, master_crafted: true, with: Dumdum rounds}
  - Stub gun
