"""What an import guessed, changed or left out."""

from collections import defaultdict


class Notes:
    def __init__(self) -> None:
        self._things: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def add(self, heading: str, thing: str) -> None:
        self._things[heading][thing] = None

    @property
    def lines(self) -> list[str]:
        return [f"{heading}: {'; '.join(things)}." for heading, things in self._things.items()]
