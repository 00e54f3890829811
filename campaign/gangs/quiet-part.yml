name: The Quiet Part
player: nobody-in-particular
type: Delaque
colour: "#7048e8"
story: |
  There is no such gang, and it would like to know who told you otherwise.
fighters:
  - {name: Mister Hush, type: Master of Shadow, skills: [Overwatch], gear: [Plasma gun, Mesh armour]}
  - {name: Sibilant, type: Phantom, skills: [Infiltrate], gear: [Long rifle, Mesh armour]}
  - {name: Lull, type: Nacht-Ghul, skills: [Spring Up], gear: [Serpent's fangs, Mesh armour]}
  - {name: Murmur, type: Ghost, gear: [Autogun, Flak armour]}
  - {name: Aside, type: Ghost, gear: [Shotgun, Flak armour]}
  - {name: Tacit, type: Ghost, gear: [Lasgun, Smoke grenade]}
  - {name: Ellipsis, type: Ghost, gear: [Flechette pistol, Stiletto knife]}
  - {name: Psst, type: Shadow, gear: [Autopistol, Stiletto knife]}
