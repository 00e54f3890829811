date: 2026-10-08
scenario: Stand-off
winner: ash-queens
story: |
  Both gangs arrived to put up a toll sign and found the other holding a ladder. The bridge held
  for three rounds, until Saffron's plasma gun settled the wording.
gangs:
  ash-queens:
    crew: all
    extra_xp: {Saffron: 2, Vex: 1}
    injuries:
      - {fighter: Marl, roll: 22, by: Dolly}
    rewards: {credits: 60, reputation: 2}
    territory:
      - {gain: Toll Bridge}
    use:
      - {territory: Toll Bridge, d6: 5, d3: 2}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 4}
    buy:
      - {item: Flak armour, for: Marl}
      - {item: Flak armour, for: Tansy}
  iron-dogs:
    crew: all
    extra_xp: {Dolly: 1}
    injuries:
      - {fighter: Axle, roll: 44, by: Saffron}
      - {fighter: Washer, roll: 11, lesson: 2}
    rewards: {credits: 30}
    actions:
      - {fighter: Brakk, action: Work the Turf, roll: 5}
    buy:
      - {item: Sump hook, for: Mags}
