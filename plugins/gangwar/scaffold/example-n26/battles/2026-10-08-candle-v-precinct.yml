date: 2026-10-08
scenario: Object Lesson
stake: Corpse Farm
winner: ninth-candle
gangs:
  ninth-candle:
    crew: all
    took_out: {Gutter: [The Wagon], Ember: [Probie, Curfew]}
    injuries:
      - {fighter: Drip, roll: 61, escape: 3, ransom: 2}
    winnings: [3, 3]
  precinct-twelve:
    crew: all
    took_out: {Cordon: [Drip]}
    injuries:
      - {fighter: The Wagon, roll: 63}
      - {fighter: Probie, roll: 25}
      - {fighter: Curfew, roll: 53}
    winnings: [1]
    side_jobs: [3]
