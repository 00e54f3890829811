date: 2026-12-17
reason: The Deep Claim came too late to fight six battles, and will wait for the next war rather than hold this one up
withdraw: [deep-claim]
