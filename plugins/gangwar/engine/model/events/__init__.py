"""Every kind of change, by what it changes."""
