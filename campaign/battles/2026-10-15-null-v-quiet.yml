date: 2026-10-15
scenario: Sneak Attack
winner: quiet-part
story: |
  Null Set's sentries logged *nothing to report* at one-minute intervals, including the four
  minutes after Lull had taken over the log.
gangs:
  quiet-part:
    crew: [Mister Hush, Sibilant, Lull, Murmur, Ellipsis, Psst]
    extra_xp: {Lull: 3, Sibilant: 1}
    rewards: {credits: 70, reputation: 2}
    territory:
      - {gain: Gambling Den}
    use:
      - {territory: Gambling Den, roll: [2, 4, 3]}
    actions:
      - {fighter: Mister Hush, action: Work the Turf, roll: 3}
      - {fighter: Sibilant, action: Seek Rare Item, roll: 9}
    buy:
      - {item: Infra-sight, for: Sibilant, fitted_to: Long rifle}
  null-set:
    crew: all
    extra_xp: {Ansa Korr: 1}
    injuries:
      - {fighter: Gauss, roll: 42, by: Lull}
      - {fighter: Zero, roll: 24}
    rewards: {credits: 20}
    actions:
      - {fighter: Lumen, action: Work the Turf, roll: 4}
