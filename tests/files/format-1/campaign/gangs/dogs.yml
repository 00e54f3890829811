name: Iron Dogs
player: south
type: Orlock
opening:
  credits: 600
  reputation: 7
  wins: 2
  draws: 1
  losses: 1
  territories:
    - Stronghold
    - Stronghold
    - {name: Supplier, item: Grav gun}
    - Logistics Hub
    - Chem Pit
    - Spore Cave
    - Drug Lab
    - Settlement
    - Clinic
    - Workshop
    - Chop Shop
    - Refinery
    - {name: Old Mural, text: Nice to look at.}
fighters:
  - {name: Brakk, type: Road Captain, xp: 20, advances: [BS], injuries: [Hobbled]}
  - {name: Tor, type: Road Sergeant}
  - {name: Hal, type: Road Sergeant}
  - {name: Sly, type: Wrecker, advances: [M, Wil, Int]}
  - {name: Gus, type: Gunner}
  - {name: Jed, type: Gunner}
  - {name: Lem, type: Gunner, xp: 5}
  - {name: Ike, type: Gunner, recovering: true, value: 60}
  - {name: Old Ned, type: Gunner, dead: true}
