name: The Deep Claim
player: short-shift
type: Squats
colour: "#1c7ed6"
joined: 2026-12-06
story: |
  Prospectors who came up through the floor of the toll house, late, with a deed to everything
  under the road.
fighters:
  - name: Mother Lode
    type: Charter Master
    skills: [Fast Shot]
    gear: [{item: Ironhead boltgun, with: [Telescopic sight]}, Power hammer, Mesh armour]
  - name: Bore
    type: Drill Master
    skills: [Bulging Biceps]
    gear: [Mining laser, Mesh armour]
  - {name: Old Reliable, type: Drill-kyn, specialist: true, gear: [Ironhead flamer]}
  - {name: Shale, type: Drill-kyn, gear: [Ironhead autogun, Flak armour]}
  - {name: Flint, type: Drill-kyn, gear: [Ironhead autogun, Flak armour]}
  - {name: Grit, type: Digger, gear: [{item: Ironhead stub gun, with: [Dumdum rounds]}, Circular stone saw]}
