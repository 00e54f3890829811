"""Weapons and wargear."""
