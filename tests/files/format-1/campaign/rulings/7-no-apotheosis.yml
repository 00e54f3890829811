date: 2027-02-12
reason: Straight to the Showdown
pass: [queens, dogs, shades, hunters]
tiebreak: [shades, dogs]
