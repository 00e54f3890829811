date: 2026-10-25
story: |
  After three days of hymns the Dogs cut their price from 100 credits to 40, and offered to
  deliver.
gangs:
  iron-dogs:
    captives:
      - {ransom: Snuff, credits: 40}
    hire:
      - {name: Gasket, type: Gunner, gear: [Autogun, Flak armour]}
