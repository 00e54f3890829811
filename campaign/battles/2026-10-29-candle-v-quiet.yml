date: 2026-10-29
scenario: Stand-off
winner: last-candle
skirmish: A teaching game for a visitor, with both players giving advice
story: |
  Our guest ran the Candle, set fire to most of the table, and has since bought two boxes.
gangs:
  last-candle:
    crew: [Father Tallow, Taper, Gutter, Soot, Stub]
  quiet-part:
    crew: [Sibilant, Murmur, Aside, Psst]
