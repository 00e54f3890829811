"""The shape of every file that a user writes, and of the ruleset."""
