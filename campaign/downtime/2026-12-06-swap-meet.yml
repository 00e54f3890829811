date: 2026-12-06
story: |
  The Queens had more stimulants than sense, and the Kings were short of only one of those.
gangs:
  ash-queens:
    give:
      - {to: slag-kings, items: [Frenzon]}
  slag-kings:
    give:
      - {to: ash-queens, credits: 25}
    move:
      - {item: Frenzon, to: Crucible}
  last-candle:
    hire:
      - {name: Rushlight, type: Cawdor Brethren, gear: [Polearm/blunderbuss, Flak armour]}
