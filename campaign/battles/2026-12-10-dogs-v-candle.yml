date: 2026-12-10
scenario: Tunnel Skirmish
winner: draw
story: |
  The lights failed in round two. By the time that they came back, both gangs had passed each
  other and were defending the wrong end.
gangs:
  iron-dogs:
    crew: [Brakk, Dolly, Hob, Axle, Mags, Skid, Sprocket]
    extra_xp: {Hob: 2}
    injuries:
      - {fighter: Mags, roll: 32, by: Rushlight}
    rewards: {credits: 40, reputation: 1}
    use:
      - {territory: Mine Workings, workers: [Tackle, Gasket, Washer], roll: [4, 4, 6]}
    actions:
      - {fighter: Brakk, action: Work the Turf, roll: 2}
    hire:
      - {name: Stitches, type: Rogue Doc}
      - {name: Overtime, type: Servitor}
    advances:
      - {fighter: Hob, take: T}
  last-candle:
    crew: [Father Tallow, Sister Ember, Taper, Snuff, Vesper, Rushlight, Dip]
    extra_xp: {Rushlight: 1, Taper: 1}
    rewards: {credits: 40, reputation: 1}
    territory:
      - {gain: Turf}
    actions:
      - {fighter: Father Tallow, action: Work the Turf, roll: 5}
    hire:
      - {name: The Congregation, type: Stig-Shambler}
