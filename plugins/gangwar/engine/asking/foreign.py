"""Refusing the keys that no step of this kind of campaign would read."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from gangwar.names import an, find, fold, quote
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import Model, file_key, inner_model
from gangwar.schema.formats import foreign_keys
from gangwar.schema.formats.keys import BEHAVIOURS
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.boons import Boons
from gangwar.schema.rules.ruleset import Ruleset

UnreadKeys = Mapping[type[Model], Collection[str]]
"""The shared keys for which a format has no step, by the block that holds them."""


def misplaced_keys(
    file: Model, title: str, unread: UnreadKeys, behaviours: Collection[str]
) -> Iterator[tuple[Path, Fault]]:
    """The keys of a file that the format with this `title` would pass over."""
    written = vars(file)
    blocks: dict[Path, Model] = {(): file}
    blocks |= {("gangs", name): side for name, side in written.get("gangs", {}).items()}
    if settings := written.get("settings"):
        blocks["settings",] = settings
    for path, block in blocks.items():
        foreign = foreign_keys(type(block), title)
        for name in sorted(block.model_fields_set.intersection(foreign)):
            yield (*path, file_key(name)), of_another_format(file_key(name), foreign[name], title)
        for name in sorted(block.model_fields_set.intersection(unread.get(type(block), ()))):
            yield (*path, file_key(name)), _unread(file_key(name), block, title)
    yield from _misplaced_rules(written.get("house_rules") or {}, title, unread, behaviours)


def _misplaced_rules(
    rules: dict[str, Any],
    title: str,
    unread: UnreadKeys,
    behaviours: Collection[str],
    path: Path = (),
) -> Iterator[tuple[Path, Fault]]:
    model = inner_model(Ruleset, path) or Model
    idle = BEHAVIOURS.keys() - behaviours
    for typed, inner in rules.items():
        at = ("house_rules", *path, typed)
        if owner := find(typed, foreign_keys(model, title)):
            fault = of_another_format(typed, owner, title)
            # Within a shared block it does no harm, and released editions let it pass.
            yield at, fault._replace(code=Code.FOREIGN_RULE) if path else fault
        elif fold(typed) in map(fold, unread.get(model, ())):
            yield at, _idle_rule(typed, model, title)
        elif fold(typed) == "behaviour" and fold(str(inner)) in map(fold, idle):
            message = f"{title} has no step for the behaviour {quote(inner)}."
            yield at, Fault(Code.FOREIGN_RULE, message, "Give the territory boons or a `text`.")
        elif isinstance(inner, dict):
            yield from _misplaced_rules(inner, title, unread, behaviours, (*path, typed))


def of_another_format(key: str, owner: str, title: str) -> Fault:
    message = f"`{key}` is a key of {owner}, and this is {an(title)} campaign."
    return Fault(Code.UNKNOWN_KEY, message, "Remove it, or check `ruleset` in campaign.yml.")


def _idle_rule(key: str, block: type[Model], title: str) -> Fault:
    if block is Boons:
        message = f"{title} has no step that pays `{key}`."
        return Fault(Code.FOREIGN_RULE, message, "Give the territory another kind of boon.")
    message = f"This `{key}` is of the game's other edition, and would change nothing in {title}."
    return Fault(Code.FOREIGN_RULE, message, f'Look for a key that the manual marks "{title}".')


def _unread(key: str, side: Model, title: str) -> Fault:
    when = "after a battle" if isinstance(side, BattleSide) else "between battles"
    message = f"{title} has no step for `{key}` {when}."
    hint = "Remove it, or move it to the kind of file in which these rules allow it."
    return Fault(Code.UNKNOWN_KEY, message, hint)
