name: Null Set
player: rivet-counter
type: Van Saar
colour: "#0ca678"
story: |
  A survey team that came to measure the road and concluded, to four decimal places, that it
  was theirs.
fighters:
  - {name: Ansa Korr, type: Prime, skills: [Fast Shot], gear: [Plasma gun, Mesh armour]}
  - {name: Ohm, type: Augmek, skills: [Trick Shot], gear: [Rad gun, Mesh armour]}
  - {name: Lumen, type: Augmek, skills: [Medicae], gear: [Las carbine, Mesh armour]}
  - {name: Farad, type: Tek, gear: [Lasgun]}
  - {name: Gauss, type: Tek, gear: [Lasgun]}
  - {name: Henry, type: Tek, gear: [Suppression laser]}
  - {name: Zero, type: Subtek, gear: [Laspistol]}
