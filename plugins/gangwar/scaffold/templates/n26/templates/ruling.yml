# yaml-language-server: $schema=../../.gangwar/schemas/rulings.json
## The Arbitrator copies this to campaign/rulings/ to begin each cycle. Dates alone move nothing.
date: 2027-01-16
reason: Everyone has played
## A number, or `end` to award the Triumphs.
cycle: 2
