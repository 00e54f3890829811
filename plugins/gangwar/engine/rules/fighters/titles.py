"""Type names as the books print them, such as `Bruiser Specialist` or `Subjugator Sergeant`."""

import re
from typing import NamedTuple

from gangwar.engine.asking.pools import Named, Objection
from gangwar.engine.asking.side import Side
from gangwar.names import either, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.rules.catalogue import FighterType

_PROFILE = re.compile(r"m(?P<movement>\d)|profile(?P<number>\d)")
_MOST_WORDS = 8


class Title(NamedTuple):
    """A fighter type, with what the other words of its printed name add to it."""

    kind: FighterType
    specialist: bool = False
    upgrades: tuple[str, ...] = ()
    profiles: tuple[int, ...] = ()
    """The profiles that the name could mean, counting from 1."""


class Types(Named[FighterType]):
    """The fighter types that a gang can name, by their own names or as the books print them."""

    __slots__ = ("side",)

    def __init__(self, side: Side) -> None:
        gang = side.gang
        index = side.rules.fighter_type_index.get(gang.type, {})
        super().__init__(
            index | gang.described if gang.described else index,
            f"a fighter type of {gang.type}",
            Code.UNKNOWN_TYPE,
            "Describe a type that the rules lack with `category`, `price` and `stats`.",
        )
        self.side = side

    def find(
        self, name: str, objection: Objection[FighterType] | None = None
    ) -> FighterType | Fault:
        if title := self.title(name):
            return title.kind
        found = super().find(name)
        # Part of a name on the gang's own list is likelier than a slip for some hireling's.
        own = [kind for kind in self.side.type.fighter_types if fold(name) in fold(kind)]
        if own and isinstance(found, Fault):
            return found._replace(hint=f"Did you mean {either(own)}?")
        return found

    def title(self, name: str | None) -> Title | None:
        if kind := self.index.get(fold(name or "")):
            return Title(kind)
        words = re.findall(r"[^\s(),]+", name or "")
        spans = ((a, b) for a in range(len(words)) for b in range(len(words), a, -1))
        for start, end in spans if len(words) <= _MOST_WORDS else ():
            # What is left without those words is the type, or else they are.
            inner, outer = words[start:end], words[:start] + words[end:]
            for named, rest in ((outer, inner), (inner, outer)):
                kind = self.index.get(fold("".join(named)))
                if kind and (title := self._qualified(Title(kind), rest)):
                    return title
        return None

    def _qualified(self, title: Title, words: list[str]) -> Title | None:
        if not words:
            return title
        kind = title.kind
        upgrades = self.side.rules.upgrades_for(self.side.type, kind)
        for end in range(len(words), 0, -1):
            phrase = fold("".join(words[:end]))
            if phrase == "specialist":
                more = title._replace(specialist=True)
            elif phrase in upgrades:
                more = title._replace(upgrades=(*title.upgrades, upgrades[phrase].upgrade.name))
            elif profiles := _profiles(kind, phrase):
                more = title._replace(profiles=profiles)
            else:
                continue
            return self._qualified(more, words[end:])
        return None


def _profiles(kind: FighterType, phrase: str) -> tuple[int, ...]:
    if not (match := _PROFILE.fullmatch(phrase)):
        return ()
    return tuple(
        number
        for number, line in enumerate(kind.statlines, 1)
        if str(number) == match["number"] or str(line["M"]) == match["movement"]
    )


def unsettled(title: Title, typed: str) -> Fault | None:
    """The objection to a name that fits more than one profile."""
    if len(title.profiles) < 2:
        return None
    message = f"{quote(typed)} could be profile {either(title.profiles)}."
    return Fault(Code.MISSING_ANSWER, message, "Say which, with `profile`.")
