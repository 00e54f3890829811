"""Refusing the keys that no step of this kind of campaign would read."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from gangwar.files.folder import KINDS, kind_of
from gangwar.files.source import key_hint, keys_at
from gangwar.names import an, either, find, fold, quote
from gangwar.problems import Code, Fault, Path, Problem
from gangwar.schema.base import Model, file_key, inner_model
from gangwar.schema.formats import foreign_keys, own_keys
from gangwar.schema.formats.keys import BEHAVIOURS
from gangwar.schema.games import Game
from gangwar.schema.reports import BattleSide, DowntimeSide
from gangwar.schema.rules.boons import Boons
from gangwar.schema.rules.ruleset import Ruleset

UnreadKeys = Mapping[type[Model], Collection[str]]
"""The shared keys for which a format has no step, by the block that holds them."""
_MISREAD = (
    Code.BAD_VALUE,
    Code.UNKNOWN_KEY,
    Code.MISSING_KEY,
    Code.UNKNOWN_NAME,
    Code.SPARE_ANSWER,
)
"""The problems that another format's key can cause, before it is known to be that."""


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
            yield (*path, file_key(name)), _foreign(file_key(name), foreign[name], title)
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
            fault = _foreign(typed, owner, title)
            # Within a shared block it does no harm, and released editions let it pass.
            yield at, fault._replace(code=Code.FOREIGN_RULE) if path else fault
        elif fold(typed) in map(fold, unread.get(model, ())):
            yield at, _idle_rule(typed, model, title)
        elif fold(typed) == "behaviour" and fold(str(inner)) in map(fold, idle):
            message = f"{title} has no step for the behaviour {quote(inner)}."
            yield at, Fault(Code.FOREIGN_RULE, message, "Give the territory boons or a `text`.")
        elif isinstance(inner, dict):
            yield from _misplaced_rules(inner, title, unread, behaviours, (*path, typed))


def in_own_terms(problems: Iterable[Problem], title: str, game: Game) -> Iterator[Problem]:
    """The problems as one format would put them, since files are read before that is known.

    Whatever is wrong under another format's key becomes one error for that key, and no hint
    suggests another format's words.
    """
    refused = set()
    for problem in problems:
        kind = kind_of(problem.file) if problem.code in _MISREAD and problem.path else None
        if not kind:
            yield problem
        elif not (found := _foreign_key_on(problem.path, KINDS[kind], title, game)):
            yield replace(problem, hint=_own_hint(problem, KINDS[kind], title, game))
        elif (problem.file, found) not in refused:
            refused.add((problem.file, found))
            path, fault = found
            said = problem.message == fault.message
            yield problem if said else replace(problem, path=path, **fault._asdict())


def _foreign_key_on(
    path: Path, file: type[Model], title: str, game: Game
) -> tuple[Path, Fault] | None:
    """The first key along a path that is another format's, or the other edition's."""
    for depth, step in enumerate(path):
        model = inner_model(file, path[:depth])
        if model and (key := model.spellings.get(fold(str(step)))):
            owner = find(key, foreign_keys(model, title))
            if fault := _foreign(key, owner, title) if owner else game.foreign_key(key):
                return path[: depth + 1], fault
    return None


def _own_hint(problem: Problem, file: type[Model], title: str, game: Game) -> str:
    *block, typed = problem.path
    if (problem.code, typed) == (Code.UNKNOWN_NAME, "category"):
        brutes = "A Brute or a pet is `special`, with what it is under `subtypes`."
        return f"Choose from {either(game.categories)}. {brutes}"
    if problem.code is not Code.UNKNOWN_KEY:
        return problem.hint
    keys, only_later = keys_at(file, tuple(block)), own_keys(DowntimeSide, title)
    if inner_model(file, tuple(block)) is BattleSide and typed in only_later:
        return "Move it to the gang's side of a downtime file."
    own = [key for key in keys if not _foreign_key_on((*block, key), file, title, game)]
    return problem.hint.replace(key_hint(str(typed), keys), key_hint(str(typed), own))


def _foreign(key: str, owner: str, title: str) -> Fault:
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
