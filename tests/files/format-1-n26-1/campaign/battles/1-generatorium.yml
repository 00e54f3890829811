date: 2027-01-09
stake: Generatorium
winner: hunt
gangs:
  hunt: {crew: all, winnings: [1, 2], injuries: [{fighter: Lace, roll: 61}]}
  law: {crew: all, winnings: 1, injuries: [{fighter: Wagon, roll: 15, cure: Busted Sights}]}
