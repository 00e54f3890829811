"""What makes two files the same battle, when they do not share an id."""

import datetime as dt

SLIP = dt.timedelta(days=2)
"""How far apart two people may date the same evening."""
