date: 2027-01-23
winner: draw
skirmish: A demonstration game
gangs:
  queens: {crew: [Vex]}
  dogs: {crew: [Brakk]}
