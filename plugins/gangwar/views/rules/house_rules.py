"""How the rules in force differ from the campaign's edition, and since which ruling."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic import BaseModel

from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Amendment
from gangwar.names import sentence
from gangwar.ruleset import edition
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.chronicle.episodes import Episode
from gangwar.views.chronicle.history import History


class Key(NamedTuple):
    """One step of the way from `house_rules` to a value."""

    word: str
    meaning: str | None = None
    """What the schema says of it. A name, such as an item's, has none."""


class HouseRule(NamedTuple):
    keys: tuple[Key, ...]
    was: str | None
    """The old value in words, or None for something added."""
    now: str | None
    """The new value in words, or None for something removed."""

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(key.word for key in self.keys)

    @property
    def subject(self) -> str:
        """What it changes, such as `Boltgun's price` or `Lasgun, in Escher's prices`."""
        keys = [key for key in self.keys if key.word]
        entries: list[str] = []
        while keys[-1].meaning is None:
            entries.insert(0, keys.pop().word)
        blocks: list[str] = []
        while keys and keys[-1].meaning is not None:
            blocks.insert(0, keys.pop().word.replace("_", " "))
        owners = [key.word for key in keys if key.meaning is None]
        what = f"{owners.pop()}'s {blocks.pop()}" if owners else f"the {blocks.pop()}"
        if entries:
            what = f"{' for '.join(entries)}, {'among' if what.startswith('the ') else 'in'} {what}"
        where = ", ".join([*owners, *blocks])
        return sentence(what.removeprefix("the ")) + (f" ({where})" if where else "")

    @property
    def meaning(self) -> str:
        """What the value is for, unless it is an entry of a list, which its name explains."""
        return sentence((self.keys[-1].meaning or "").replace("`", ""))


@dataclass(frozen=True, eq=False)
class RulesVersion:
    rules: Ruleset
    ruling: Episode | None = None
    """The ruling that made it, or None for the edition and for campaign.yml's house rules."""


class HouseRules:
    """A campaign's house rules: those in force, and which ruling made each."""

    def __init__(self, campaign: Campaign, history: History) -> None:
        self._versions = list(_versions(campaign, history))
        self.shipped, self.rules = self._versions[0].rules, campaign.rules
        self.in_force = list(differences(self.shipped, self.rules))
        self.made_by = {
            now.ruling: list(differences(was.rules, now.rules))
            for was, now in pairwise(self._versions)
            if now.ruling
        }
        self.amendments = {
            history.by_file[chapter.sources[0].file]: chapter
            for chapter in campaign.chapters
            if isinstance(chapter, Amendment)
        }
        """For each ruling with house rules, the chapter in which they came in."""
        items = {name: item for old in self._versions for name, item in old.rules.items.items()}
        self.for_cards = self.rules.model_copy(update={"items": items})
        """The rules in force, except that an item which was removed keeps its last profile."""

    def origin(self, part: Callable[[Ruleset], object]) -> RulesVersion | None:
        """The version since which a part of the rules has stood, unless it is the edition's."""
        if (now := part(self.rules)) == part(self.shipped):
            return None
        latest_first = pairwise(reversed(self._versions))
        return next(version for version, earlier in latest_first if part(earlier.rules) != now)

    def origin_at(self, *path: str) -> RulesVersion | None:
        return self.origin(partial(_at, path))


def _versions(campaign: Campaign, history: History) -> Iterator[RulesVersion]:
    """Each version of the rules, from the edition to those in force."""
    book = edition(campaign.referee.rulebook.edition)
    yield RulesVersion(book.rules)
    yield RulesVersion(book.under(filter(None, [campaign.settings.house_rules])).rules)
    for chapter in campaign.chapters:
        if isinstance(chapter, Amendment) and chapter.rules:
            yield RulesVersion(chapter.rules, history.by_file[chapter.sources[0].file])


def differences(was: Any, now: Any, path: tuple[Key, ...] = ()) -> Iterator[HouseRule]:
    """Each value in which two rulesets, or the same part of each, differ."""
    if was is now or was == now:
        return
    old, new = _parts(was), _parts(now)
    # A table is replaced whole, so its rows are not compared.
    if old is None or new is None or (len(path) == 2 and path[0].word == "tables"):
        yield HouseRule(path, show_value(was), show_value(now))
    else:
        fields = type(now).model_fields if isinstance(now, BaseModel) else {}
        for word in old | new:
            key = Key(word, fields[word].description or "" if word in fields else None)
            yield from differences(old.get(word), new.get(word), (*path, key))


def _at(path: tuple[str, ...], value: object) -> object:
    for key in path:
        value = (_parts(value) or {}).get(key)
    return value


def _parts(value: object) -> dict[str, Any] | None:
    if isinstance(value, BaseModel):
        return {name: getattr(value, name) for name in type(value).model_fields}
    return value if isinstance(value, dict) else None


def show_value(value: object) -> str | None:
    """A setting or a rule's value in words. A whole block has none: it is shown in its place."""
    match value:
        case None:
            return None
        case bool():
            return "yes" if value else "no"
        case {"": price}:
            return str(price)
        case BaseModel() | dict() | (BaseModel(), *_):
            return ""
        case tuple():
            return ", ".join(map(str, value)) or "none"
    return str(value)
