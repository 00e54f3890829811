date: 2026-10-08
scenario: Border Dispute
stake: Narco Den
winner: velvet-thorns
story: The Deep Shift came to close the den down. The Thorns came to keep it open late.
gangs:
  velvet-thorns:
    crew: all
    took_out: {Briar: [Seam], Rue: [Canary]}
    rewards: {credits: 60, reputation: 2}
    use:
      - {territory: Settlement, roll: [3]}
      - {territory: Narco Den, roll: [4, 5]}
    actions:
      - {fighter: Briar, action: Trade, roll: 8}
      - {fighter: Sloe, action: Trade}
    buy:
      - {item: Grav gun, for: Sloe}
  deep-shift:
    crew: all
    took_out: {Winch: [Vetch]}
    injuries:
      - {fighter: Seam, roll: 44}
      - {fighter: Canary, roll: 22}
    rewards: {credits: 20}
    use:
      - {territory: Settlement, roll: [5], recruit_roll: [6, 2], recruits: [{name: Lamp, type: Greenhorn}]}
