date: 2027-01-02
title: The war begins
story: Two gangs, and one sump.
pinned: true
settings: {minimum_battles: 2}
fixtures:
  - {date: 2027-01-09, gangs: [queens, dogs], scenario: The Trap}
  - {date: 2027-01-16, gangs: [queens, dogs]}
away: [{gang: dogs, until: 2027-01-08}]
