name: Precinct Nine
player: centre
type: Enforcers
opening: {credits: 300, territories: []}
fighters:
  - {name: Marshal, type: Captain}
  - {name: Wagon, type: Tauros Venator, injuries: [Busted Sights]}
