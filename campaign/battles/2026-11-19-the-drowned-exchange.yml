date: 2026-11-19
scenario: Rescue Mission
winner: ash-queens
outsiders: [The Thing in the Cistern]
story: |
  Three gangs, one trading floor, and something underneath it that the Arbitrator ran with
  unseemly joy.

  The Queens came for Juno, the Candle came because it had seen a sign, and Null Set would have
  liked everyone to leave. Juno walked out under cover of a tentacle, carrying the deeds to the bridge.
gangs:
  ash-queens:
    crew: all
    extra_xp: {Saffron: 2, Wren: 2, Nyx: 1}
    rescued: [Juno]
    rewards: {credits: 60, reputation: 3}
    territory:
      - {steal: Toll Bridge, from: null-set}
    use:
      - {territory: Toll Bridge, d6: 4, d3: 2}
      - {territory: Drug Lab, roll: 1}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 2}
    buy:
      - {item: Boltgun, for: Marl}
      - {item: Smoke grenade, for: Tansy}
    move:
      - {item: Stimm-slug stash, to: Nyx}
    advances:
      - {fighter: Saffron, take: BS}
    tactics: {won: [Something in the Water], drop: [Loose Grating]}
  null-set:
    crew: all
    extra_xp: {Lumen: 2, Ansa Korr: 1}
    injuries:
      - {fighter: Farad, roll: 54, more: [41, 51], by: The Thing in the Cistern}
    rewards: {credits: 30, reputation: 1}
    actions:
      - {fighter: Lumen, action: Work the Turf, roll: 3}
      - {fighter: Ansa Korr, action: Buy from the Guilders, target: Henry, credits: 80}
  last-candle:
    crew: [Father Tallow, Sister Ember, Taper, Snuff, Vesper, Lantern, Moth]
    extra_xp: {Snuff: 1}
    injuries:
      - {fighter: Vesper, roll: 53, by: The Thing in the Cistern}
    rewards: {credits: 30, reputation: 1}
    use:
      - {territory: Settlement, roll: 3}
    actions:
      - {fighter: Father Tallow, action: Work the Turf, roll: 2}
    hire:
      - {name: Wick, type: Sheen Bird, owner: Father Tallow}
    advances:
      - {fighter: Snuff, roll: 5, take: S}
