date: 2026-11-26
scenario: Looters
winner: quiet-part
story: |
  Sotto webbed three Queens to one crate, and the Quiet Part left with the other four crates.
gangs:
  quiet-part:
    hire_before:
      - {name: Two-Coats, type: Hive Scum, gear: [Shotgun], waive: {not-for-hire: The last Scum in the sector}}
    crew: [Mister Hush, Lull, Sotto, Murmur, Aside, Psst, Two-Coats]
    extra_xp: {Sotto: 3, Mister Hush: 1}
    rewards: {credits: 90, reputation: 3}
    use:
      - {territory: Gambling Den, roll: [1, 3, 4, 4]}
    actions:
      - {fighter: Mister Hush, action: Work the Turf, roll: 3}
    upkeep:
      - {fighter: Two-Coats, roll: 2}
    buy:
      - item: Las-projector
        for: Mister Hush
        fitted_to: Plasma gun
        waive: {not-on-sale: "Promised as a prize for the best-painted gang, so no roll was needed"}
    advances:
      - {fighter: Mister Hush, take: Infiltrate}
      - {fighter: Psst, roll: 4, take: BS}
  ash-queens:
    crew: [Nyx, Saffron, Kit, Juno, Marl, Wren, Pip]
    extra_xp: {Wren: 1}
    injuries:
      - {fighter: Marl, roll: 55, webbed: true, escape: 6, by: Sotto}
      - {fighter: Kit, roll: 26}
    rewards: {credits: 20}
    use:
      - {territory: Toll Bridge, d6: 3, d3: 1}
      - {territory: Drug Lab, roll: 2, take: Frenzon}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 4}
    hire:
      - {name: Duchess, type: Phyrr Cat, owner: Vex}
    advances:
      - {fighter: Marl, roll: 5, take: S}
      - {fighter: Pip, roll: 9, take: Int}
