date: 2027-01-23
reason: Nobody is left to fight.
withdraw: dogs
overlord: queens
