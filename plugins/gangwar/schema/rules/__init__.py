"""The shape of a ruleset, and so of house rules."""
