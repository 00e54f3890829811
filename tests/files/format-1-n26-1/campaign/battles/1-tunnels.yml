date: 2027-01-09
stake: Tunnels
winner: queens
gangs:
  queens:
    crew: all
    winnings: [2, 3]
    injuries:
      - {fighter: Kit, roll: 62, escape: 2, ransom: 2}
      - {fighter: Bo, roll: 63}
  dogs:
    crew: all
    winnings: 2
    side_jobs: [1]
