"""The shipped editions of the rules, and house rules laid over them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import chain, islice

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
from gangwar.schema.ruleset import Ruleset

EDITIONS = {"gang-war-1": None, "gang-war-2": "gang-war-1"}
"""Each edition, and the one that it is laid over."""
_MOST_FAULTS = 20


@dataclass(frozen=True)
class Rulebook:
    """A ruleset, with the tree that it was built from, on which further house rules can lie."""

    edition: str
    tree: Tree
    rules: Ruleset

    def amended(self, changes: Tree, place: Place) -> "Rulebook | list[Problem]":
        """This rulebook under the `house_rules` found at `place`, or what is wrong with them."""
        tree = overlay(self.tree, changes)
        try:
            rules = Ruleset.model_validate(without_removals(resolved(tree)))
            found = chain(idle_removals(self.tree, changes), broken(self.rules, rules))
            wrong = list(islice(found, _MOST_FAULTS))
        except Unresolved as error:
            wrong = [((*error.path, "like"), error.fault)]
        except ValidationError as error:
            wrong = list(faults(Ruleset, error))
        if not wrong:
            return Rulebook(self.edition, tree, rules)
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
    tree = _tree(name)
    return Rulebook(name, tree, Ruleset.model_validate(without_removals(resolved(tree))))


def _tree(name: str) -> Tree:
    tree = _tree(base) if (base := EDITIONS[name]) else {}
    for part in sorted((files(__name__) / name).iterdir(), key=lambda part: part.name):
        tree = overlay(tree, parse_exactly(part.read_text(encoding="utf-8")))
    return tree
