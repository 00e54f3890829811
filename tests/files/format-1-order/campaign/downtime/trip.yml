date: 2027-01-09
id: t7m2qa
gangs:
  queens:
    hire: [{name: Newt, type: Sister}]
