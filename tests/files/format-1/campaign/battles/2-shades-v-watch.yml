date: 2027-01-16
game: 2
counts_from: 2027-01-17
winner: watch
outsiders: [Sump Horror]
gangs:
  shades:
    crew: all
    injuries:
      - {fighter: Murk, roll: 55, escape: 1, by: watch}
      - {fighter: Fade, roll: 56, escape: 2, by: watch}
      - {fighter: Wisp, roll: 56, escape: 5, by: Pat}
    challenge:
      roll: 6
      reroll: 4
      challenger: Lull
      sides: {Mum: 3, Murk: 1, Wisp: 6}
      winner: Lull
      extra_xp: {Lull: 1}
      injuries: [{fighter: Hush, roll: 61, doc: {fee: 4, roll: 6}}]
      reaction: 5
      fate: keep
    expect: {credits: 1045, reputation: 5}  # 1095 - 10 - 40
  watch:
    crew: all
    captives: [{release: Wisp}, {ransom: Murk, credits: 10}]
    use: [{territory: Squad HQ, roll: 12, recruits: [{name: Sprog, type: Rookie}], promote: Pat}]
    expect: {credits: 900}  # 1100 - 140 - 70 + 10
