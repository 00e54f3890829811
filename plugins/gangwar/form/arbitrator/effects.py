"""What a ruling's house rules and settings do to the campaign, in words."""

from collections.abc import Iterator

from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.state import Gang, Item
from gangwar.form.drafts.headings import as_label
from gangwar.names import both, find
from gangwar.problems import Path
from gangwar.schema.campaign import Settings
from gangwar.views.rules.effects import item_effects
from gangwar.views.rules.house_rules import HouseRule, differences, show_value


def of_house_rules(before: Referee, after: Referee) -> Iterator[tuple[Path, str]]:
    """Sentences, each with the path in the ruleset that it is about."""
    changes = list(differences(before.rules, after.rules))
    for change in changes:
        yield change.path, _told(change)
    for path in dict.fromkeys(map(_listed_thing, changes)):
        yield from ((path, sentence) for sentence in _consequences(path, after))


def of_settings(before: Referee, after: Referee) -> Iterator[str]:
    for key, info in Settings.model_fields.items():
        was, now = (getattr(referee.settings, key) for referee in (before, after))
        if was != now:
            what = as_label(str(info.description))
            yield f"{what}: {show_value(was) or 'none'} → {show_value(now)}."


def _told(change: HouseRule) -> str:
    if change.was is None:
        return f"{change.subject}: {change.now or 'new'}" + ("" if change.now else ".")
    if change.now is None:
        return f"{change.subject}: removed."
    return f"{change.subject}: {f'{change.was} → {change.now}' if change.now else 'changed'}."


def _listed_thing(change: HouseRule) -> Path:
    return change.path[: 4 if change.path[2:3] == ("fighter_types",) else 2]


def _consequences(path: Path, referee: Referee) -> Iterator[str]:
    """What a changed thing now is, and which gangs have one."""
    rules, gangs, name = referee.rules, referee.state.gangs.values(), str(path[-1])
    having: list[Gang] = []
    if path[0] == "territories" and (territory := find(name, rules.territories)):
        yield f"{name}: {territory.description or 'it has no effect yet.'}"
        having = [gang for gang in gangs if any(land.name == name for land in gang.territories)]
        if having:
            yield f"It changes at once for {both(gang.name for gang in having)}."
        return
    if path[0] == "items" and (item := find(name, rules.items)):
        sold = "is not sold" if item.price is None else f"costs {item.price} credits"
        does = item_effects(item, rules)
        yield f"{name} ({item.kind}) {sold} at the Trading Post. {does}".strip()
        having = [gang for gang in gangs if any(own.name == name for own in _items_of(gang))]
    elif path[0] == "hirelings" or path[2:3] == ("fighter_types",):
        having = [gang for gang in gangs if any(f.type.name == name for f in gang.roster)]
    if having:
        yield f"What {both(gang.name for gang in having)} already paid for keeps its value."


def _items_of(gang: Gang) -> Iterator[Item]:
    yield from gang.stash
    for fighter in gang.roster:
        yield from fighter.gear
