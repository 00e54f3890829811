"""The names that an edition gained after its release, which a club may have defined first.

Only `gang-war-1` has any, under `added`. No released edition gains entries any more.
"""

from pydantic import ValidationError

from gangwar.names import fold
from gangwar.problems import Path
from gangwar.ruleset.overlay import LISTINGS, Tree, Unresolved, resolved, without_removals
from gangwar.schema.base import inner_model
from gangwar.schema.rules.ruleset import Ruleset


def without_redefined(tree: Tree, changes: Tree) -> Tree:
    """The tree less each `added` entry that the house rules define in full."""
    if not isinstance(tree.get("added"), list):
        return tree
    added = {fold(name): name for name in tree["added"]}

    def pruned(base: Tree, changed: Tree, path: Path) -> Tree:
        kept, written = dict(base), {fold(key): change for key, change in changed.items()}
        listing = bool(path) and fold(str(path[-1])) in LISTINGS
        for key, inner in base.items():
            if isinstance(change := written.get(fold(key)), dict) and isinstance(inner, dict):
                if listing and fold(key) in added and _is_whole(change, (*path, key)):
                    del kept[key], added[fold(key)]
                else:
                    kept[key] = pruned(inner, change, (*path, key))
        return kept

    return pruned(tree, changes, ()) | {"added": list(added.values())}


def _is_whole(entry: Tree, path: Path) -> bool:
    """Whether an entry is a complete definition, and not a change to one."""
    if not (model := inner_model(Ruleset, path)) or without_removals(entry) != entry:
        return False
    try:
        model.model_validate(resolved(entry, path))
    except (ValidationError, Unresolved):
        return False
    return True
