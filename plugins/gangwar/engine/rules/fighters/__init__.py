"""Fighters: hiring, experience, injury and capture."""
