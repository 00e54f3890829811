date: 2026-10-13
story: The Choir had a festival to attend, and so the Thorns walked in.
gangs:
  velvet-thorns:
    claim:
      - {territory: Synth Still, declined_by: tallow-choir}
