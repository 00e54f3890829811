# The editions of gangwar 0.2 refuse these. A breach that is newer is only a warning in them.
known_breaches: [misspelt, no-effect, far-date, filed-twice, rulings-clash, earlier-unfinished,
  wrong-phase, wrong-stake, gang-withdrawn, type-not-allowed, too-many-gangs, no-past,
  offshoot-share, no-leader, not-heir, too-many-heroes, wrong-alignment, no-slot,
  no-slot-for-veteran, not-for-hire, over-allowance, not-available, not-in-crew, not-eligible,
  already-busy, captor-absent, not-enough-xp, bad-advance, bad-upgrade, wrong-owner, challenge-due,
  no-challenge, duel-incomplete, not-in-duel, overspend, not-on-sale, cannot-carry, misfit,
  overloaded, off-list, needs-territory, already-used, not-victor, territory-limit, home-territory,
  not-on-table, mixed-goods, too-many-dice, bad-deck, expect-differs]
