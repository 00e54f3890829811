name: High Hunt
player: above
type: Spyrers
pact: Five Leaders before the year is out.
offshoot: {of: Higher Hunt, reputation: 2, credits: 400}
fighters:
  - {name: Lord, type: Hunter, category: spyrer, price: 300, stats: [6, 3, 3, 4, 4, 2, 3, 2, 6, 6, 6, 6]}
