date: 2026-10-08
scenario: King of the Hive
stake: Tech Bazaar
winner: glass-vipers
story: Krait came over the roof of the bazaar, and the Haul never saw her.
gangs:
  glass-vipers:
    crew: all
    extra_xp: {Wisp: 1}
    took_out: {Krait: [Crank, Shim], Asp: [Nib]}
    injuries:
      - {fighter: Mamba, roll: 34}
    winnings: [2, 3]
    side_jobs: [2]
  night-haul:
    crew: all
    took_out: {Winch: [Mamba]}
    injuries:
      - {fighter: Crank, roll: 22}
      - {fighter: Shim, roll: 64}
      - {fighter: Nib, roll: 11, lesson: 2}
    winnings: [2]
