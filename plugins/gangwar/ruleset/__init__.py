"""The shipped editions of the rules, and house rules laid over them.

An edition is a stack of layers: folders of YAML, in the shape of house rules. A layer never
changes once a released edition takes it, so new entries and corrections go into a newer one.
"""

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
from gangwar.ruleset.other_game import explained
from gangwar.ruleset.overlay import (
    Tree,
    Unresolved,
    idle_removals,
    overlay,
    resolved,
    without_removals,
)
from gangwar.ruleset.redefined import without_redefined
from gangwar.ruleset.references import broken
from gangwar.schema.games import GAMES
from gangwar.schema.rules.ruleset import Ruleset


class Edition(NamedTuple):
    format: str
    """The folder in `engine/formats` that runs it."""
    layers: tuple[str, ...]
    """The folders of YAML here that make it up, each laid over the last."""


_RELEASED = ("core", "released-0.2", "catalogue-1")
_NEWEST = ("core", "catalogue-1", "catalogue-2", "catalogue-3")
EDITIONS = {
    "gang-war-1": Edition("gang_war", (*_RELEASED, "gang-war", "gang-war-1")),
    "gang-war-2": Edition("gang_war", (*_RELEASED, "catalogue-2", "gang-war", "gang-war-2")),
    "gang-war-3": Edition("gang_war", (*_NEWEST, "gang-war", "gang-war-2", "gang-war-3")),
    "dominion-1": Edition("dominion", (*_RELEASED, "catalogue-2", "dominion", "dominion-1")),
    "dominion-2": Edition("dominion", (*_NEWEST, "dominion", "dominion-2")),
    "n26-1": Edition("n26", ("core", "n26-1")),
}
_MOST_FAULTS = 20
_LONG_LISTINGS = ("items", "upgrades", "hirelings", "gang_types", "scenarios")


@dataclass(frozen=True)
class Rulebook:
    """A ruleset, with the tree that it is built from, on which further house rules can lie."""

    edition: str
    tree: Tree
    amendments: tuple[Tree, ...] = ()
    """The house rules that are in the tree, oldest first."""
    shipped: "Rulebook | None" = None
    """The edition alone, if there are house rules."""

    @property
    def format(self) -> str:
        return EDITIONS[self.edition].format

    @cached_property
    def rules(self) -> Ruleset:
        tree = self._resolved
        if shipped := self.shipped:
            listings = (key for key in _LONG_LISTINGS if isinstance(tree.get(key), dict))
            tree = tree | {key: shipped._validated(key, tree[key]) for key in listings}
        game = GAMES[(self.shipped or self).tree.get("game_edition", "2023")]
        return Ruleset.model_validate(without_removals(tree), context=game)

    @cached_property
    def _resolved(self) -> Tree:
        """The tree with `like` worked out. Parts that no house rule touches are reused."""
        before = self.shipped.tree if self.shipped else {}
        changed = {key: inner for key, inner in self.tree.items() if inner is not before.get(key)}
        return (self.shipped._resolved if self.shipped else {}) | resolved(changed)

    def _validated(self, key: str, listing: Tree) -> Tree:
        """An amended listing, with each unchanged entry replaced by its validated model."""
        written, valid = self._resolved.get(key, {}), getattr(self.rules, key)
        return {
            name: valid[name] if name in valid and entry == written[name] else entry
            for name, entry in listing.items()
        }

    def under(self, amendments: Iterable[Tree]) -> "Rulebook":
        """This rulebook under house rules that are known to be sound."""
        if not (added := tuple(amendments)):
            return self
        tree = reduce(_under_house_rules, added, self.tree)
        return Rulebook(self.edition, tree, self.amendments + added, self.shipped or self)

    def amended(self, changes: Tree, place: Place) -> "Rulebook | list[Problem]":
        """This rulebook under the `house_rules` found at `place`, or what is wrong with them."""
        after = self.under([changes])
        try:
            found = chain(idle_removals(self.tree, changes), broken(self.rules, after.rules))
            wrong = list(islice(found, _MOST_FAULTS))
        except Unresolved as error:
            like = place.source.locate(place.within(*error.path, "like").path).value
            wrong = [((*error.path, "like"), explained(error.fault, str(like), self.rules))]
        except ValidationError as error:
            wrong = list(faults(Ruleset, error))
        if not wrong:
            return after
        return _placed([(place.within(*path), fault) for path, fault in wrong])


def _under_house_rules(tree: Tree, changes: Tree) -> Tree:
    return overlay(without_redefined(tree, changes), changes)


def _placed(wrong: list[tuple[Place, Fault]]) -> list[Problem]:
    """Each fault once, at the entry that has it and not at those that are `like` that entry."""
    by_fault: defaultdict[Fault, defaultdict[int, list[Place]]]
    by_fault = defaultdict(lambda: defaultdict(list))
    for place, fault in wrong:
        unwritten = locate(place.source.tree, place.path)[2]
        by_fault[fault][unwritten].append(place)
    problems = (p.problem(fault) for fault, at in by_fault.items() for p in at[min(at)])
    return list(dict.fromkeys(problems))


def newest_edition(format_name: str) -> str:
    return [name for name, each in EDITIONS.items() if each.format == format_name][-1]


def edition(name: str = "gang-war-1") -> Rulebook:
    return _loaded(name)  # A cache here would tell `edition()` from the same edition by name.


@cache
def _loaded(name: str) -> Rulebook:
    folders = (files(__name__) / layer for layer in EDITIONS[name].layers)
    parts = (part for folder in folders for part in sorted(folder.iterdir(), key=lambda p: p.name))
    trees = (parse_exactly(part.read_text(encoding="utf-8")) for part in parts)
    return Rulebook(name, reduce(overlay, trees, {}))
