name: Velvet Thorns
player: night-shade
type: Escher
fighters:
  - {name: Briar, type: Gang Queen, skills: [Inspirational], gear: [Boltgun, Mesh armour]}
  - {name: Sloe, type: Gang Matriarch, gear: [Laspistol, Stiletto sword, Mesh armour]}
  - {name: Rue, type: Sister, specialist: true, gear: [Needle rifle]}
  - {name: Tansy, type: Sister, gear: [Lasgun, Flak armour]}
  - {name: Vetch, type: Sister, gear: [Lasgun, Flak armour]}
  - {name: Burr, type: Little Sister, gear: [Autopistol]}
