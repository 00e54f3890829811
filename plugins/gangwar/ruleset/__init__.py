"""The shipped editions of the rules, and house rules laid over them."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from pydantic import ValidationError

from gangwar.files.source import Place, faults
from gangwar.files.tree import locate, parse_exactly
from gangwar.problems import Fault, Path, Problem
from gangwar.ruleset.overlay import Tree, idle_removals, overlay, resolved
from gangwar.ruleset.references import dangling, missing
from gangwar.schema.ruleset import Ruleset

EDITIONS = ("gang-war-1",)


@dataclass(frozen=True)
class Rulebook:
    """A ruleset, with the tree that it was built from, on which further house rules can lie."""

    tree: Tree
    rules: Ruleset

    def amended(self, changes: Tree, place: Place) -> "Rulebook | list[Problem]":
        """This rulebook under the `house_rules` found at `place`, or what is wrong with them."""
        tree = overlay(self.tree, changes)
        found: list[tuple[Path, Fault]] = []
        try:
            rules = Ruleset.model_validate(resolved(tree, found))
        except ValidationError as error:
            found += faults(Ruleset, error)
        else:
            found += missing(self.rules, rules)
            found += [pair for pair in dangling(rules) if not locate(changes, pair[0])[2]]
            found += idle_removals(self.tree, changes)
            if not found:
                return Rulebook(tree, rules)
        # A fault shows again in whatever is `like` the faulty entry, where nothing is written.
        written = [pair for pair in found if locate(changes, pair[0][:2])[2] == 0] or found
        problems = (Place(place.source, place.path + path).problem(f) for path, f in written)
        return list(dict.fromkeys(problems))


@cache
def edition(name: str = EDITIONS[0]) -> Rulebook:
    tree: Tree = {}
    for part in sorted((files(__name__) / name).iterdir(), key=lambda part: part.name):
        tree |= parse_exactly(part.read_text(encoding="utf-8"))
    return Rulebook(tree, Ruleset.model_validate(resolved(tree, [])))
