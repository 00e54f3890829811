"""Gangs from other trackers."""
