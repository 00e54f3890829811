date: 2027-01-09
id: k3f9x2
after: downtime/trip.yml
outsiders: Sump rats
winner: queens
gangs:
  queens:
    crew: [Vex, Newt]
