date: 2027-01-02
scenario: Stand-off
winner: slag-kings
story: |
  Gorga wanted her fort back and got as far as the gate, which held. She settled for the field,
  the Dogs' lunch and the last word.

  Only Null Set and the Candle have a battle left before the Showdown.
gangs:
  slag-kings:
    crew: all
    extra_xp: {Gorga: 2, Crucible: 2}
    rewards: {credits: 70, reputation: 3}
    territory:
      - {steal: Stronghold, from: iron-dogs, save: 5}
    actions:
      - {fighter: Gorga, action: Work the Turf, roll: 3}
      - {fighter: Tongs, action: Collect Winnings, roll: [2]}
    advances:
      - {fighter: Crucible, take: S}
      - {fighter: Little Mo, roll: 5, take: T}
  iron-dogs:
    crew: all
    extra_xp: {Dolly: 1}
    injuries:
      - {fighter: Tackle, roll: 52, by: Crucible}
      - {fighter: Skid, roll: 21}
    rewards: {credits: 30, reputation: 1}
    use:
      - {territory: Mine Workings, workers: [Axle, Mags, Gasket], roll: [5, 2, 3]}
    actions:
      - {fighter: Brakk, action: Work the Turf, roll: 4}
    advances:
      - {fighter: Washer, roll: 2, take: True Grit}
