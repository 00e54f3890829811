name: Ash Queens
player: glitter-rat
type: Escher
colour: "#d6336c"
story: |
  Vex ran the still-house under Cinder Gate until it burned down, in circumstances that she
  calls *a rebranding*. The Queens wear the ash as eye shadow.
fighters:
  - {name: Vex, type: Gang Queen, skills: [Inspirational], gear: [Boltgun, Shock whip, Mesh armour]}
  - {name: Nyx, type: Gang Matriarch, skills: [Step Aside], gear: [Needle pistol, Stiletto sword, Mesh armour]}
  - {name: Saffron, type: Gang Matriarch, skills: [Sprint], gear: [Plasma gun, Flak armour]}
  - {name: Kit, type: Sister, specialist: true, gear: [Needle rifle, Flak armour]}
  - {name: Juno, type: Sister, gear: [Lasgun, Flak armour]}
  - {name: Marl, type: Sister, gear: [Shotgun]}
  - {name: Tansy, type: Sister, gear: [Lasgun]}
  - {name: Pip, type: Little Sister, gear: [Autopistol, Stiletto knife]}
stash: [Lasgun]
tactics: [Ash in the Eyes, Back Stairs, Bad Batch, Borrowed Time, Cat's Paw, Cheap Shot,
  Closing Time, Double Measure, False Trail, Hairpin, Last Dance, Lights Out, Loose Grating,
  Old Flame, Powder Room, Second Wind, Smelling Salts, Spiked Drink, Stage Whisper, Trapdoor]
