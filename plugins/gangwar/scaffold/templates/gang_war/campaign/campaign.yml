# yaml-language-server: $schema=../.gangwar/schemas/campaign.json
format: 1
ruleset: << ruleset >>
<< name_line >>

## The battles that each gang fights before Apotheosis.
minimum_battles: 6

## Gang types that may play, beyond the six Houses.
# allow: [Palanite Enforcers, Genestealer Cult]

## Changes to the rules, from the start. For a change in mid-campaign, use a ruling.
# house_rules:
#   starting_credits: 1200
