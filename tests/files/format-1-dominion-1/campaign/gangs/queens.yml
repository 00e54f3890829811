name: Ash Queens
player: north
type: Escher
opening: {credits: 100, reputation: 5, territories: [Stinger Mould Sprawl, Tech Bazaar, Gambling Den]}
fighters:
  - {name: Vex, type: Gang Queen}
  - {name: Kit, type: Sister, injuries: Hobbled}
  - {name: Bo, type: Sister, specialist: true, xp: 12}
  - {name: Pip, type: Little Sister}
  - {name: Hunt, type: Bounty Hunter, profile: 2}
stash: [Grav gun]
