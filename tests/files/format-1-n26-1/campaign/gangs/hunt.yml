name: The Gilded Hunt
player: west
type: Spyrers
opening: {credits: 300, territories: []}
fighters:
  - {name: Regent, type: Hunt Master}
  - {name: Lace, type: Jakara, gear: [Naga blade], augmented: [Naga blade], kills: 7, kill_count: 3}
