name: The Rust Choir
player: east
type: Chaos Helots
opening: {credits: 300, territories: []}
fighters:
  - {name: Rook, type: Cult Demagogue}
  - {name: Jay, type: Cultist}
  - {name: Caw, type: Cultist}
