"""The campaigns that released versions read, each beside the export that it gave."""

from pathlib import Path

FROZEN = sorted(Path(__file__).parent.glob("format-1*"))


def as_far_as(frozen, now):
    """`now`, less any fields that have been added since."""
    if isinstance(frozen, dict) and isinstance(now, dict):
        return {key: as_far_as(frozen[key], now[key]) for key in frozen if key in now}
    return now
