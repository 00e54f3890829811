# yaml-language-server: $schema=../../.gangwar/schemas/battles.json
## Copy this to campaign/battles/, under a name such as 2027-01-09-mine-v-theirs.yml.
## Write only choices and dice, as they fell. The referee works out every total.
date: 2027-01-09
scenario: King of the Hive
## The territory that the winner takes. The site's schedule says what may be staked.
stake: << drawn.territories[0] >>
## A gang, or draw.
winner: my-gang
gangs:
  my-gang:
    crew: [Vex, Nyx, Kit, Juno]
    extra_xp: {Vex: 2}
    injuries:
      - {fighter: Juno, roll: 44}
    ## Each die: two for the winner, and otherwise one.
    winnings: [2, 3]
    ## A die for each Side Job that was completed.
    side_jobs: [1]
  ## The other player can fill this in later, here or in a file of their own.
  their-gang:
    unfinished: true
