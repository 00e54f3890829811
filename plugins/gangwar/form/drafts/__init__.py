"""What a player has said, as a phone keeps it and a link carries it."""
