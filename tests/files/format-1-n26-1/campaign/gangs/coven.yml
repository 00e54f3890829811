name: The Low Coven
player: east
type: Chaos Helots
opening: {credits: 300, territories: []}
fighters:
  - {name: Crone, type: Cult Demagogue}
  - {name: Wick, type: Cultist}
