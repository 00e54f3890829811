date: 2027-01-16
replaces: 2-slip
game: 1
gangs:
  queens:
    rehome: [{fighter: Eel, to: Seer}]
    upgrade: [{fighter: Kit, name: Knack, take: M}]
    discard: [{item: Stub gun, master_crafted: false, with: []}]
