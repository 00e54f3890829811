date: 2026-12-17
scenario: Sabotage
winner: null-set
story: |
  The last game of the war, played in paper hats. Henry, who has not forgotten being sold, blew
  the furnace feed personally and asked for a receipt.
gangs:
  null-set:
    crew: all
    extra_xp: {Henry: 2, Lumen: 2}
    injuries:
      - {fighter: Zero, roll: 36, by: Crucible}
    rewards: {credits: 80, reputation: 3}
    territory:
      - {gain: Refinery}
    actions:
      - {fighter: Lumen, action: Work the Turf, roll: 3}
      - {fighter: Ohm, action: Exploit Refinery, roll: 4}
    hire:
      - {name: Remainder, type: Cyberachnid, owner: Old Volta}
    buy:
      - {item: Mesh armour, for: Henry, via: Workshop, roll: 1}
      - {item: Light carapace armour, for: Ansa Korr}
    advances:
      - {fighter: Farad, roll: 7, take: I}
      - {fighter: Gauss, roll: 9, take: Int}
      - {fighter: Zero, roll: 8, take: Wil}
      - {fighter: Henry, roll: 5, take: T}
  slag-kings:
    crew: all
    extra_xp: {Crucible: 1, Clinker: 1}
    injuries:
      - {fighter: Little Mo, roll: 11, lesson: 1, by: Lumen}
    rewards: {credits: 30, reputation: 1}
    actions:
      - {fighter: Gorga, action: Work the Turf, roll: 6}
      - {fighter: Tongs, action: Collect Winnings, roll: [5]}
    hire:
      - {name: Tiny, type: "'Zerker"}
      - {name: Cinder, type: Bruiser, gear: [Combat shotgun, Furnace plates]}
