date: 2026-10-18
gangs:
  night-haul:
    post_cycle: 2
    use:
      - {territory: Promethium Cache, take: Hazard suit}
    actions:
      - {fighter: Axle, action: Fit Bionics, patient: Shim, cure: [Hand Injury]}
      - {fighter: Winch, action: Work Territory}
      - {fighter: Cleat, action: Work Territory}
    everyone_else_trains: true
    promote:
      - {fighter: Flit, specialisation: Gunslinger}
    advances:
      - {fighter: Flit, roll: 9, take: BS}
      - {fighter: Nib, roll: 8, take: I}
      - {fighter: Diesel, roll: 10, take: S}
    move:
      - {item: Hazard suit, to: Flit}
