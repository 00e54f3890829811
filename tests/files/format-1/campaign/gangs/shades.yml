# 1500 - (100 + 2 x 85 + 3 x 40) - 15 = 1095 credits, and half of 9 Reputation is 5.
name: Long Shades
player: east
type: Shades
joined: 2027-01-10
offshoot:
  of: Short Shades
  reputation: 9
  territories: [Turf, Refinery, Transit Hub]
  keep: [Transit Hub]
fighters:
  - {name: Hush, type: Master of Shadow}
  - {name: Lull, type: Phantom, stats: {Ld: 5}}
  - {name: Mum, type: Phantom, stats: {Ld: 5}}
  - {name: Murk, type: Ghost}
  - {name: Fade, type: Ghost}
  - {name: Wisp, type: Ghost}
stash: [Lasgun]
