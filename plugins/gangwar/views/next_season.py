"""The campaign folder of the season that follows a campaign."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple

from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign, replay
from gangwar.files.folder import read
from gangwar.files.writing import dump
from gangwar.names import both, fold
from gangwar.problems import Code, Problem
from gangwar.ruleset import Rulebook
from gangwar.ruleset.overlay import Tree, idle_removals, overlay
from gangwar.schema.campaign import FORMAT, CampaignFile
from gangwar.views.blanks.lines import Block
from gangwar.views.blanks.successors import Successor, as_it_stands, listing
from gangwar.views.export import export
from gangwar.views.formats import overview_of

LAST_SEASON = ".last-season.json"
"""In the new campaign folder: each successor's file with all its veterans, to choose from."""

_CARRIED = "Carried over from the last campaign"
_CARD = ("type", "category", "xp", "kills", "owner")
_CARD_LISTS = ("gear", "upgrades", "powers", "skills", "injuries", "advances")


class NextSeason(NamedTuple):
    name: str
    settings: str
    """The text of campaign.yml."""
    successors: dict[str, Successor]
    """Each gang's successor, by gang id."""
    remarks: list[str]
    """What the Arbitrator should know, beyond each gang's own remarks."""
    errors: list[Problem]


def plan_next_season(
    campaign: Campaign, name: str, site: str | None, as_they_stand: bool
) -> NextSeason:
    """The next campaign's settings and gangs. `site` is the address of the one that ends."""
    overview, rules = overview_of(campaign), campaign.rules
    successors = {
        gang.id: as_it_stands(campaign, gang, rules)
        if as_they_stand
        else overview.successor(gang, rules)
        for gang in overview.playing
    }
    honoured = [gang for gang in campaign.standings if overview.over and overview.title(gang)]
    winners = [{"gang": g.name, "player": g.player, "title": overview.title(g)} for g in honoured]
    past = {"name": campaign.settings.name, "site": site, "winners": winners or None}
    kept = campaign.settings.model_dump(by_alias=True, exclude_unset=True)
    # An `opening` takes its territories out of the pool, which must therefore have them all.
    if as_they_stand and (unlisted := overview.unlisted_territories()):
        kept["territories"] = [*campaign.settings.territories, *unlisted]
    settings = dump(
        kept
        | {
            "format": FORMAT,
            "ruleset": campaign.referee.rulebook.edition,
            "name": name,
            "house_rules": _house_rules(campaign.referee.rulebook) or None,
            "past_seasons": [*kept.get("past_seasons", ()), past],
        },
        CampaignFile,
    )
    trial = try_out(campaign, successors, settings)
    withdrawn = (gang.name for gang in campaign.state.gangs.values() if gang.withdrawn)
    remarks = listing("Left out, having withdrawn", withdrawn)
    if not overview.final:
        remarks.append(f"{campaign.settings.name} is not over, so its figures may not be final.")
    differing = (key for key, value in rules if getattr(trial.rules, key) != value)
    remarks += listing("House rules that came over differently, to be checked", differing)
    return NextSeason(name, settings, successors, remarks, trial.errors)


def try_out(last: Campaign, successors: Mapping[str, Successor], settings: str) -> Campaign:
    """Found the successors under some settings, and mend each by what the referee makes of it.

    A breach that a gang brings with it is waived. A veteran who has no slot, or cannot be written
    down, is left out. The gang's notes say so, and name whatever has changed on a card.
    """

    def founded() -> Campaign:
        texts = {f"gangs/{gang_id}.yml": each.text for gang_id, each in successors.items()}
        texts["campaign.yml"] = settings
        return replay(read({path: text.encode() for path, text in texts.items()}))

    by_path = {f"gangs/{gang_id}.yml": each for gang_id, each in successors.items()}
    while True:
        # One error can hide or cause the next, so each gang is mended once and then tried again.
        trial = founded()
        firsts = {error.file: error for error in reversed(trial.errors) if error.file in by_path}
        if not [path for path, error in firsts.items() if _mend(by_path[path], error)]:
            break
    were, overview = export(last)["gangs"], overview_of(last)
    for gang_id, gang in export(trial)["gangs"].items():
        successors[gang_id].notes += overview.loose_ends(last.state.gangs[gang_id])
        for name, card in gang["fighters"].items():
            changes = _changes(were[gang_id]["fighters"].get(name, card), card)
            successors[gang_id].notes += listing(f"{name} comes over with", changes)
    return trial


def _mend(successor: Successor, error: Problem) -> bool:
    """Waive an error, or leave out the veteran whom it is about. False if neither would help."""
    waived = successor.file.get("waive", {})
    waivable = error.code.waivable and error.code.text not in waived
    if waivable and error.code is not Code.NO_SLOT_FOR_VETERAN:
        successor.file["waive"] = waived | {error.code.text: _CARRIED}
        successor.notes.append(f"Waived: {error.message}")
        return True
    match error.path:
        case "fighters", int(index), *_:
            successor.spare.append(veteran := successor.file["fighters"].pop(index))
            successor.notes.append(f"{veteran['name']} could not be taken: {error.message}")
            return True
    return False


def _changes(was: Block, now: Block) -> Iterator[str]:
    olds, news = ({key: card[key] for key in _CARD} | card["stats"] for card in (was, now))
    for key, old in olds.items():
        if news[key] != old:
            yield f"{key} {news[key] or 'none'} in place of {old or 'none'}"
    for key in _CARD_LISTS:
        had, has = Counter[str](was[key]), Counter[str](now[key])
        if lost := had - has:
            yield f"{key} less {both(lost)}"
        if gained := has - had:
            yield f"{key} plus {both(gained)}"


def _house_rules(rulebook: Rulebook) -> Tree:
    """The house rules of campaign.yml and of every ruling, merged."""
    merged: Tree = reduce(overlay, rulebook.amendments, {})
    # A ruling may have removed what an earlier house rule added, and then neither is needed.
    for path, _ in list(idle_removals((rulebook.shipped or rulebook).tree, merged)):
        merged = _without(merged, path)
    return {key: _as_typed(inner) for key, inner in merged.items()}


def _as_typed(value: Any) -> Any:
    """House rules with numbers and booleans in place of text, to be written without quotes."""
    match value:
        case dict():
            return {key: _as_typed(inner) for key, inner in value.items()}
        case list():
            return [_as_typed(inner) for inner in value]
        case "true" | "false":
            return value == "true"
        case str() if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value):
            return int(value)
    return value


def _without(tree: Tree, path: tuple[Any, ...]) -> Tree:
    head, *rest = path
    kept = {key: inner for key, inner in tree.items() if fold(key) != fold(head)}
    return kept | {head: inner} if rest and (inner := _without(tree[head], tuple(rest))) else kept


def lone_successor(campaign: Campaign, gang: Gang, name: str) -> Successor:
    """One gang's successor, for a campaign that may lack this one's house rules and pictures."""
    rulebook = campaign.referee.rulebook
    shipped = rulebook.shipped or rulebook
    house_type = gang.type not in shipped.rules.gang_types
    successor = overview_of(campaign).successor(gang, (rulebook if house_type else shipped).rules)
    successor.file["name"] = name
    pictures = [entry.pop("image") for entry in (successor.file, *successor.everyone)]
    successor.notes += listing("Pictures left behind", filter(None, pictures))
    if house_type:
        successor.notes.append(f"The next campaign needs the house rules for {gang.type}.")
    settings = {
        "ruleset": rulebook.edition,
        "name": name,
        "allow": [gang.type],
        "house_rules": _house_rules(rulebook) if house_type else None,
    }
    try_out(campaign, {gang.id: successor}, dump(settings))
    return successor
