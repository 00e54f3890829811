"""Hiring and equipping with the card in view: for a new gang, and after and between battles."""
