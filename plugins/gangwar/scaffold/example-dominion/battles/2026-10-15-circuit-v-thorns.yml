date: 2026-10-15
scenario: Border Dispute
stake: Tech Bazaar
winner: open-circuit
gangs:
  open-circuit:
    crew: all
    took_out: {Farad: [Tansy], Anode: [Burr]}
    rewards: {credits: 60, reputation: 2}
    use:
      - {territory: Settlement, roll: [1]}
      - {territory: Tech Bazaar, roll: [5]}
    actions:
      - {fighter: Anode, action: Haggle, roll: 9, item: Medicae kit}
    move:
      - {item: Medicae kit, to: Volt}
  velvet-thorns:
    crew: all
    injuries:
      - {fighter: Tansy, roll: 46}
      - {fighter: Burr, roll: 16}
    use:
      - {territory: Settlement, roll: [4]}
      - {territory: Narco Den, roll: [2, 6]}
    buy:
      - {item: Stimm-slug stash, for: Briar}
