# It ranks nobody, but the export of this edition has it.
score: {win: 2, draw: 1, loss: -1}
