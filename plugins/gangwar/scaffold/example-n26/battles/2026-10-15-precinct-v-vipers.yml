date: 2026-10-15
scenario: Tunnel Clash
stake: Tunnels
winner: precinct-twelve
gangs:
  precinct-twelve:
    crew: [Writ, Docket, Bail, Cordon, Probie]
    extra_xp: {Docket: 1, Cordon: 1}
    took_out: {Writ: [Krait], Bail: [Tick]}
    winnings: [1, 3]
  glass-vipers:
    crew: [Sable, Soot, Krait, Asp, Boa, Tick]
    injuries:
      - {fighter: Krait, roll: 13}
      - {fighter: Tick, roll: 62, escape: 2, ransom: 3}
    winnings: [3]
