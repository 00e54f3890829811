"""Credits, Reputation and what brings them in."""
