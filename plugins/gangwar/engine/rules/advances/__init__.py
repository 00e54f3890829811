"""What XP buys."""
