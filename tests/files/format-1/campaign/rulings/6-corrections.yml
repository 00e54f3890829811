date: 2027-02-05
game: 1
reason: Games that nobody wrote up
withdraw: [watch]
adjust:
  queens:
    credits: -20
    reputation: 1
    wins: 1
    draws: 1
    add: {items: [Stub gun], territories: [Refinery], tactics: [Dive]}
    remove: {items: [Lucky charm], territories: [Transit Hub], tactics: [Ambush]}
    fighters:
      Odd: {xp: 2, value: 5, stats: {WS: 1}, recovering: false, remove: {injuries: [Hobbled]}}
      Kit: {bounty: 15, add: {items: [Laspistol], gear: [Mesh armour], skills: [Dodge]}}
  dogs:
    fighters:
      Pip: {status: captive, captor: queens}
      Lem: {category: specialist}
  shades: {losses: 1}
  hunters: {draws: 3}
