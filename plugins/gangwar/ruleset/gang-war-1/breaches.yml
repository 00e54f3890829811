only_warn: [duel-incomplete, not-in-duel, not-on-table, mixed-goods, no-slot-for-veteran, misspelt,
  no-effect, misfit, overloaded, off-list, wrong-owner, too-many-dice]
