# 1100 - (215 + 100 + 50 + 50 + 120 + 50 + 40 + 20) - 20 = 435 credits.
name: Ash Queens
player: north
type: Escher
colour: "#a23b2c"
image: rust.png
story: New to the Sump.
fighters:
  - {name: Vex, type: Gang Queen, skills: [Inspirational], gear: [Boltgun, {item: Las-projector, fitted_to: Boltgun}]}
  - {name: Nyx, type: Gang Matriarch}
  - {name: Kit, type: Sister, specialist: true, formerly: [Kitt], image: rust.png, story: Lucky.}
  - {name: Bo, type: Sister}
  - {name: Fang, type: Phyrr Cat, owner: Vex}
  - name: Odd
    type: Sump Tracker
    category: ganger
    price: 50
    stats: [5, 4, 4, 3, 3, 1, 4, 1, 7, 7, 7, 7]
    primary: [Cunning]
    secondary: [Agility]
    can_lead: false
  - {name: Mule, type: Porter, category: special, price: 40, stats: [4, 5, 5, 4, 4, 1, 5, 1, 9, 9, 9, 9], counts_as_ganger: true, gains_xp: true}
  - {name: Cook, type: Stewer, category: hanger-on, price: 20, stats: [4, 5, 5, 3, 3, 1, 5, 1, 9, 9, 9, 9], exclusive: true}
stash: [{item: Lasgun, count: 2}, {item: Lucky charm, price: 10}]
tactics: [Ambush, Feint, Rally]
