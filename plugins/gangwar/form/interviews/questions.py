"""A question as the page draws it, with its answer and its choices."""

from collections.abc import Iterator
from typing import Any

from gangwar.engine.asking.questions import Choice
from gangwar.form.drafts.answers import Slot, listed, stat_boxes
from gangwar.form.drafts.draft import Json
from gangwar.form.interviews.interview import Interview
from gangwar.names import sentence
from gangwar.problems import Code
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import UpgradeSet
from gangwar.views.gangs.weapons import as_listed
from gangwar.views.rules.effects import item_effects

_FINE_PRINT = ("price", "paid", "count", "story", "stats", "value", "bounty", "category", "dead")
"""The keys whose questions wait under "More options", unless they must be answered."""
_CREDITS = ("credits", "price", "paid")


def controls(interview: Interview, slot: Slot, wanted: bool) -> Iterator[Json]:
    """One control for each of a slot's keys. It is `wanted` if it is still to be answered."""
    question, rules = slot.question, interview.referee.rules
    written = interview.sheet.written.get(slot.address)
    refused = interview.refusals.get(slot.address) if written is None else None
    hopeless = question.shape == "choice" and all(c.objection for c in question.choices)
    if hopeless and not (wanted or question.unlisted) and written is None:
        return
    label = sentence(question.label).rstrip(",")
    fine_print = any(step in _FINE_PRINT for step in question.path[-2:])
    sets = _sets(rules) if question.path[-1] in ("skills", "powers", "take") else {}
    # A plan is for trying an advancement before its XP is earned.
    overlooked = [Code.NOT_ENOUGH_XP] if interview.draft.purpose == "plan" else []
    control = {
        "kind": "question",
        "field": question.path[-1],
        "label": label,
        "shape": question.shape,
        "least": question.least,
        "most": question.most,
        "listed": question.listed,
        "repeats": question.repeats,
        "everyone": question.everyone,
        "unlisted": question.unlisted,
        "choices": [
            {
                "value": interview.cast.chosen(choice, question),
                "label": choice.value,
                "detail": _detail(choice, rules) if question.path[-1] == "with" else choice.detail,
                "objection": "" if choice.code in overlooked else choice.objection,
                "group": group_of(choice) or sets.get(choice.value, ""),
            }
            for choice in question.choices
        ],
        "die": question.die and question.die.value,
        "throws": question.die.throws if question.die else (),
        "boxes": rules.game.stats if question.shape == "statline" else (),
        "stride": 10 if question.path[-1] in _CREDITS else 1,
        "minor": fine_print and not (question.least or refused),
        "refusal": refused and refused[1],
    }
    for (key, name), kept in zip(slot.keys.items(), slot.kept(interview.draft), strict=True):
        own = {"key": key, "answer": _shown(interview, slot, kept), "pending": wanted}
        if name:  # One die of a list, which belongs to this name.
            own |= {"label": f"{label}: {name}", "least": 1, "most": 1, "listed": False}
            own["pending"] = wanted and kept is None
        yield control | own


def group_of(choice: Choice) -> str:
    """The heading under which an item, a fighter type or an upgrade is listed."""
    match choice.thing:
        case ItemType(kind=kind):
            return sentence(kind)
        case FighterType(category=category):
            return show_category(category)
        case (UpgradeSet(name=name), _):
            return name
    return ""


def _detail(fitting: Choice, rules: Ruleset) -> str:
    """A fitting's price, with its profile or what it does to its weapon."""
    if fitting.objection or not isinstance(item := fitting.thing, ItemType):
        return fitting.detail
    lines = [
        ", ".join([*(f"{name} {figure}" for name, figure in figures.items()), *traits])
        for _, figures, traits in as_listed(item, rules).lines
    ]
    return " · ".join(filter(None, [fitting.detail, *lines, item_effects(item, rules)]))


def _sets(rules: Ruleset) -> dict[str, str]:
    """The set or discipline of each skill and power."""
    return {one: name for name, some in (rules.powers | rules.skills).items() for one in some}


def _shown(interview: Interview, slot: Slot, kept: Any) -> Any:
    """An answer in its choices' own values, and without the fighters who are no longer there."""
    question, cast = slot.question, interview.cast
    if kept is None or question.shape not in ("choice", "statline"):
        return kept
    if question.shape == "statline":
        return stat_boxes(kept)
    names = filter(None, map(cast.name, listed(kept)))
    present = [cast.typed(str(name), question) for name in names]
    return present if question.listed else next(iter(present), None)
