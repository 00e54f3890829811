# yaml-language-server: $schema=../.gangwar/schemas/campaign.json
format: 1
ruleset: << ruleset >>
<< name_line >>

## Whether a Leader who fails can be challenged from within the gang. The book has no such rule.
leadership_challenges: false

## Changes to the rules, from the start. For a change in mid-campaign, use a ruling.
# house_rules:
#   season: {occupation: 2, takeover: 2}

<< lots | trim >>
