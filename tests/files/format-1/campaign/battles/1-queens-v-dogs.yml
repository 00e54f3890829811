date: 2027-01-09
scenario: Stand-off
winner: queens
photos: [rust.png]
story: |
  The bridge held.
gangs:
  queens:
    hire_before: [{name: Scum, type: Hive Scum}]
    crew: [Vex, Nyx, Kitt, Bo, Fang, Odd, Mule, Cook, Scum]
    extra_xp: {Vex: 5}
    injuries:
      - {fighter: Kitt, roll: 11, lesson: 2}
      - {fighter: Bo, roll: 55, escape: 5, webbed: true, by: Brakk}
      - {fighter: Odd, roll: 54, more: [44, Hobbled]}
      - {fighter: Mule, name: Smashed Leg, stats: {M: -1}, recovery: true}
      - {fighter: Cook, roll: 66, gear_lost: true}
    rewards: {credits: 70, reputation: 2, items: [Autogun]}
    territory:
      - {steal: Stronghold, from: dogs, save: 2, reputation_lost: 1, reputation_gained: 3}
      - {pillage: Refinery, from: dogs, credits: 60}
      - {gain: random, roll: [6, 6]}
      - {gain: Supplier, item: Boltgun}
    actions:
      - {fighter: Vex, action: Work the Turf, roll: 4}
      - {fighter: Nyx, action: Post Bounty, target: Tor, credits: 20}
    upkeep: [{fighter: Scum, roll: 2}]
    buy:
      - {item: Flak armour, for: Nyx, paid: 5}
      - Telescopic sight
    discard: [{item: Lasgun, value: 5}]
    move:
      - {item: Lasgun, to: Nyx}
      - {item: Telescopic sight, to: Nyx, fitted_to: Lasgun}
      - {item: Las-projector, from: Vex}
    advances: [{fighter: Vex, take: BS}]
    tactics: {won: [Snipe], drop: [Feint], swap: {out: Rally, in: Duck}}
    # Credits: 435 - 30 + 70 + 60 + 50 - 20 - 20 - 5 - 25. Reputation: 1 + 2 + 3.
    # Rating: 200 + 140 + 50 + 120 + 50 + 40 + 30, and four territories.
    # Stash: 10 + 15 + 35.
    expect: {credits: 515, reputation: 6, rating: 830, wealth: 1405}
  dogs:
    crew: all
    injuries: [{fighter: Gus, roll: 61}]
    territory: [{lose: Old Mural}]
    use:
      - {territory: Logistics Hub, d6: 5, d3: 2}
      - {territory: Chem Pit, workers: Jed, roll: [3, 3], injury: 45}
      - {territory: Spore Cave, workers: Lem, roll: 2, harvest: 2}
      - {territory: Drug Lab, roll: 2, take: [Frenzon]}
      - {territory: Settlement, roll: 5, recruits: [{name: Pip, type: Gunner}]}
    actions:
      - {fighter: Tor, action: Medical Escort, patient: Gus, via: Clinic, fee: 5, roll: 1, reroll: 3, injury: 52}
      - {fighter: Brakk, action: Seek Rare Item, roll: 11}
      - {fighter: Hal, action: Sell to the Guilders, captives: [Bo]}
    buy:
      - {item: Boltgun, via: Workshop, roll: 2}
      - Bionic leg
    move: [{item: Bionic leg, to: Jed, via: Chop Shop}]
    advances:
      - {fighter: Brakk, random: Ferocity, roll: 5}
      - {fighter: Brakk, take: Cl, xp: 2, value: 15}
      - {fighter: Lem, roll: 7, take: M}
    promote: [{fighter: Sly, to: Arms Master}]
    challenge: {roll: 6}
    # Credits: 600 + 45 + 50 - 50 + 25 - 25 - 25.
    expect: {credits: 620, reputation: 6}
