date: 2027-01-16
gangs:
  queens: {buy: Lasgun}
