date: 2026-11-05
scenario: Sabotage
winner: quiet-part
story: |
  The Dogs guarded the pump all night and are certain that nobody came near it. They cannot
  explain where the pump is. Brakk has put 30 credits on the head of whoever shot Hob's hat.
gangs:
  quiet-part:
    crew: all
    extra_xp: {Sibilant: 3, Lull: 1, Psst: 1}
    rewards: {credits: 70, reputation: 3}
    territory:
      - {gain: Secret Passageways}
    use:
      - {territory: Gambling Den, roll: [3, 3, 4]}
    actions:
      - {fighter: Mister Hush, action: Work the Turf, roll: 2}
    hire:
      - {name: Hearsay, type: Dome Runner}
      - {name: Sotto, type: Phantom, skills: [Evade], gear: [Web gun, Mesh armour]}
    advances:
      - {fighter: Sibilant, take: BS}
      - {fighter: Lull, random: Agility, roll: 3}
  iron-dogs:
    crew: [Brakk, Dolly, Hob, Axle, Tackle, Gasket, Skid]
    extra_xp: {Hob: 1}
    injuries:
      - {fighter: Hob, roll: 14, by: Sibilant}
    rewards: {credits: 20}
    use:
      - {territory: Mine Workings, workers: [Tackle, Mags, Gasket], roll: [5, 1, 4]}
    actions:
      - {fighter: Dolly, action: Work the Turf, roll: 4}
      - {fighter: Brakk, action: Post Bounty, target: Sibilant, credits: 30}
    advances:
      - {fighter: Dolly, take: BS}
