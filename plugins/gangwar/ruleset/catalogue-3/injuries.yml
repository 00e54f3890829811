# A table is replaced whole. Only Memorable Death differs from the one beneath.
tables:
  injuries:
    die: D66
    rows:
      11: {name: Lesson Learned, convalescence: true, xp: D3}
      12: {name: Impressive Scars, stats: {Cl: 1}, repeat: Out Cold}
      13: {name: Horrid Scars, skill: Fearsome, lasting: true, repeat: Out Cold}
      14: {name: Bitter Enmity, effect: enmity, lasting: true, repeat: Out Cold}
      15-26: {name: Out Cold, effect: out cold}
      31-36: {name: Convalescence, convalescence: true}
      41: {name: Old Battle Wound, lasting: true}
      42:
        name: Partially Deafened
        lasting: true
        repeat: {name: Partially Deafened, stats: {Ld: -1}}
      43: {name: Humiliated, convalescence: true, stats: {Ld: -1, Cl: -1}}
      44: {name: Eye Injury, recovery: true, stats: {BS: -1}}
      45: {name: Hand Injury, recovery: true, stats: {WS: -1}}
      46: {name: Hobbled, recovery: true, stats: {M: -1}}
      51: {name: Spinal Injury, recovery: true, stats: {S: -1}}
      52: {name: Enfeebled, recovery: true, stats: {T: -1}}
      53: {name: Head Injury, recovery: true, stats: {Int: -1, Wil: -1}}
      54: {name: Multiple Injuries, effect: multiple}
      55-56: {name: Captured, effect: captured}
      61-65: {name: Critical Injury, effect: critical}
      66: {name: Memorable Death, effect: death, attacker_xp: 1}
