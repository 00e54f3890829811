date: 2027-01-02
reason: The first challenge
fixtures: [{date: 2027-01-09, gangs: [queens, dogs], stake: Old Ruins}]
