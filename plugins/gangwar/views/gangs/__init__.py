"""Gangs and fighters as they stand."""
