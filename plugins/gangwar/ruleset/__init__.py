"""The shipped editions of the rules, and house rules laid over them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from importlib.resources import files
from itertools import chain, islice
from typing import NamedTuple

from pydantic import ValidationError

from gangwar.files.source import Place, faults
from gangwar.files.tree import locate, parse_exactly
from gangwar.problems import Fault, Problem
from gangwar.ruleset.overlay import (
    Tree,
    Unresolved,
    idle_removals,
    overlay,
    resolved,
    without_removals,
)
from gangwar.ruleset.references import broken
from gangwar.schema.games import GAMES
from gangwar.schema.rules.ruleset import Ruleset


class Edition(NamedTuple):
    format: str
    """The folder in `engine/formats` that runs it."""
    layers: tuple[str, ...]
    """The folders of YAML here that make it up, each laid over the last."""


EDITIONS = {
    "gang-war-1": Edition("gang_war", ("gang-war-1",)),
    "gang-war-2": Edition("gang_war", ("gang-war-1", "second-edition", "gang-war-2")),
    "dominion-1": Edition("dominion", ("gang-war-1", "second-edition", "dominion-1")),
    "gang-war-3": Edition(
        "gang_war", ("gang-war-1", "second-edition", "gang-war-2", "catalogue-3")
    ),
    "dominion-2": Edition(
        "dominion", ("gang-war-1", "second-edition", "dominion-1", "catalogue-3")
    ),
}
_MOST_FAULTS = 20
_LONG = ("items", "upgrades", "hirelings", "gang_types", "scenarios")


@dataclass(frozen=True)
class Rulebook:
    """A ruleset, with the tree that it is built from, on which further house rules can lie."""

    edition: str
    tree: Tree
    amendments: tuple[Tree, ...] = ()
    """The house rules that are in the tree, oldest first."""
    shipped: "Rulebook | None" = None
    """The same without them, if there are any."""

    @property
    def format(self) -> str:
        return EDITIONS[self.edition].format

    @cached_property
    def rules(self) -> Ruleset:
        tree = self._resolved
        if shipped := self.shipped:
            listings = (key for key in _LONG if isinstance(tree[key], dict))
            tree = tree | {key: shipped._validated(key, tree[key]) for key in listings}
        game = GAMES[(self.shipped or self).tree.get("game_edition", "2023")]
        return Ruleset.model_validate(without_removals(tree), context=game)

    @cached_property
    def _resolved(self) -> Tree:
        """What house rules have left alone is as it was resolved before."""
        before = self.shipped.tree if self.shipped else {}
        changed = {key: inner for key, inner in self.tree.items() if inner is not before.get(key)}
        return (self.shipped._resolved if self.shipped else {}) | resolved(changed)

    def _validated(self, key: str, listing: Tree) -> Tree:
        """Another's listing, with this one's model for each entry that is the same here."""
        written, valid = self._resolved[key], getattr(self.rules, key)
        return {
            name: valid[name] if name in valid and entry == written[name] else entry
            for name, entry in listing.items()
        }

    def under(self, amendments: Iterable[Tree]) -> "Rulebook":
        """This rulebook under house rules that are known to be sound."""
        if not (added := tuple(amendments)):
            return self
        tree = reduce(overlay, added, self.tree)
        return Rulebook(self.edition, tree, self.amendments + added, self.shipped or self)

    def amended(self, changes: Tree, place: Place) -> "Rulebook | list[Problem]":
        """This rulebook under the `house_rules` found at `place`, or what is wrong with them."""
        after = self.under([changes])
        try:
            found = chain(idle_removals(self.tree, changes), broken(self.rules, after.rules))
            wrong = list(islice(found, _MOST_FAULTS))
        except Unresolved as error:
            wrong = [((*error.path, "like"), error.fault)]
        except ValidationError as error:
            wrong = list(faults(Ruleset, error))
        if not wrong:
            return after
        return _placed([(Place(place.source, place.path + path), fault) for path, fault in wrong])


def _placed(wrong: list[tuple[Place, Fault]]) -> list[Problem]:
    """A fault shows again in whatever is `like` the faulty entry, where less of it is written."""
    by_fault: defaultdict[Fault, defaultdict[int, list[Place]]]
    by_fault = defaultdict(lambda: defaultdict(list))
    for place, fault in wrong:
        unwritten = locate(place.source.tree, place.path)[2]
        by_fault[fault][unwritten].append(place)
    problems = (p.problem(fault) for fault, at in by_fault.items() for p in at[min(at)])
    return list(dict.fromkeys(problems))


def edition(name: str = "gang-war-1") -> Rulebook:
    return _loaded(name)  # A cache here would tell `edition()` from the same edition by name.


@cache
def _loaded(name: str) -> Rulebook:
    folders = (files(__name__) / layer for layer in EDITIONS[name].layers)
    parts = (part for folder in folders for part in sorted(folder.iterdir(), key=lambda p: p.name))
    trees = (parse_exactly(part.read_text(encoding="utf-8")) for part in parts)
    return Rulebook(name, reduce(overlay, trees, {}))
