date: 2026-10-11
gangs:
  glass-vipers:
    post_cycle: 1
    actions:
      - {fighter: Sable, action: Visit Trading Post}
      - {fighter: Asp, action: Work Territory}
      - {fighter: Boa, action: Work Territory}
    everyone_else_trains: true
    advances:
      - {fighter: Wisp, roll: 9, take: BS}
      - {fighter: Tick, roll: 4, take: Cl}
    buy:
      - {item: Boltgun, for: Boa}
  night-haul:
    post_cycle: 1
    actions:
      - {fighter: Crank, action: Medical Escort, patient: Shim, roll: 3, injury: 2}
      - {fighter: Axle, action: Develop Tactics, roll: 55}
      - {fighter: Winch, action: Work Territory}
      - {fighter: Cleat, action: Work Territory}
    everyone_else_trains: true
    advances:
      - {fighter: Flit, roll: 7, take: Bull Charge}
      - {fighter: Nib, roll: 2, random: Brawn, take: Iron Jaw}
    hire:
      - {name: Gasket, type: Gunner, specialisation: Scout, via: Settlement, gear: [Autogun]}
  ninth-candle:
    post_cycle: 1
    actions:
      - {fighter: Stub, action: Ritual Focus}
      - {fighter: Vesper, action: Lead Ritual, god: The Blood God, roll: 8, d3: 2}
      - {fighter: Snuff, action: Work Territory}
      - {fighter: Char, action: Work Territory}
    everyone_else_trains: true
    pay_ransom: [Drip]
    advances:
      - {fighter: Stub, roll: 10, take: T}
      - {fighter: Stub, roll: 6, take: M}
      - {fighter: Ember, roll: 11, take: W}
  precinct-twelve:
    post_cycle: 1
    actions:
      - {fighter: The Wagon, action: Visit Chop Shop, cure: [Critical Damage]}
      - {fighter: Bail, action: Work Territory}
      - {fighter: Cordon, action: Work Territory}
    everyone_else_trains: true
    advances:
      - {fighter: Probie, roll: 5, take: Fast Shot}
