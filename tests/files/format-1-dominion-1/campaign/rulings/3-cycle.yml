date: 2027-01-15
reason: A new week.
cycle: 2
