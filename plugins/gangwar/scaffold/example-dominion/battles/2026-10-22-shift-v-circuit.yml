date: 2026-10-22
scenario: Smash & Grab
stake: Tunnels
winner: deep-shift
gangs:
  deep-shift:
    crew: all
    took_out: {Shale: [Fuse]}
    rewards: {credits: 40, reputation: 1}
    use:
      - {territory: Settlement, roll: [2]}
      - {territory: Mine Workings, roll: [6, 1]}
    advances:
      - {fighter: Winch, take: BS}
  open-circuit:
    crew: all
    injuries:
      - {fighter: Fuse, roll: 24}
    use:
      - {territory: Settlement, roll: [4]}
      - {territory: Tech Bazaar, roll: [3]}
