date: 2026-10-15
scenario: Turf War
stake: Promethium Cache
winner: night-haul
gangs:
  night-haul:
    crew: all
    took_out: {Crank: [Gutter], Flit: [Drip]}
    injuries:
      - {fighter: Gasket, roll: 41}
    winnings: [2, 2]
    side_jobs: [1]
  ninth-candle:
    crew: all
    took_out: {Vesper: [Gasket]}
    injuries:
      - {fighter: Gutter, roll: 15}
      - {fighter: Drip, roll: 66}
    winnings: [2]
