"""What the page knows of the campaign at once, before its engine has started."""

from collections.abc import Collection

from gangwar.engine.model.events.gangs import LeftOpen
from gangwar.engine.model.state import Fixture, Gang, State
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle
from gangwar.engine.rules.founding import may_play
from gangwar.files.folder import KINDS
from gangwar.files.source import Place
from gangwar.form.drafts import headings
from gangwar.form.drafts.draft import Json
from gangwar.form.records.battles import marks_of
from gangwar.names import both
from gangwar.schema.reports import BattleSide
from gangwar.schema.values import show_day
from gangwar.views.formats import overview_of
from gangwar.views.formats.overview import Overview


def page_setup(campaign: Campaign, gangs: list[Gang], carried_over: Collection[str]) -> Json:
    """The data for the form's first screen.

    `gangs` are those that play, and `carried_over` the ids of those that had a last season.
    """
    state, overview = campaign.state, overview_of(campaign)
    waiting = [
        _open_battle(chapter, state)
        for chapter in campaign.chapters
        if isinstance(chapter, Battle)
        and any(g.open_sides for g in state.gangs_of(chapter.unfinished))
    ]
    founded = {source.stem: source.file for source, _ in campaign.folder.gangs}
    return {
        "gangs": [{"id": gang.id, "name": gang.name, "player": gang.player} for gang in gangs],
        "types": {
            name: may_play(campaign.referee, kind)
            for name, kind in campaign.rules.gang_types.items()
        },
        "carried": [
            {"name": gang.name, "player": gang.player, "path": founded[gang.id]}
            for gang in gangs
            if gang.id in carried_over and not gang.battles
        ],
        "scenarios": list(campaign.rules.scenarios),
        "open": waiting,
        "fixtures": [
            _fixture(game.fixture) for game in overview.diary.overdue + overview.diary.due
        ],
        "away": [
            {"gang": gang.id, "until": str(until), "when": show_day(until)}
            for gang, until in overview.diary.away.items()
        ],
        "agenda": _agenda(overview),
        "over": overview.over,
        "founding": overview.open_to_newcomers,
        "claims": any(step.key == "claim" for step in campaign.format.downtime),
        "housekeeping": campaign.format.housekeeping and campaign.format.housekeeping.title,
        "extras": {kind: headings.of_format(kind, campaign.format.name) for kind in KINDS},
    }


def _agenda(overview: Overview) -> Json:
    """What the Arbitrator's page opens on, which needs no engine."""
    campaign = overview.campaign
    wealth = [gang.figures(campaign.rules).wealth for gang in overview.playing]
    decisions = [
        {"label": one.label, "outcome": one.outcome, "heading": one.ruling, "due": one.due}
        for one in overview.decisions()
    ]
    return {
        "stage": overview.stage,
        "decisions": decisions,
        "late": list(overview.late()),
        "mayAllow": "allow" in campaign.format.setting_pools(campaign.rules),
        "purse": {
            "usual": campaign.rules.starting_credits,
            "average": round(sum(wealth) / len(wealth)) if wealth else 0,
        },
    }


def _fixture(fixture: Fixture) -> Json:
    heading = {"scenario": fixture.scenario, "stake": fixture.stake}
    return {
        "date": str(fixture.date),
        "when": show_day(fixture.date),
        "gangs": fixture.gangs,
        "heading": {key: value for key, value in heading.items() if value},
    }


def _open_battle(battle: Battle, state: State) -> Json:
    """What a second half must repeat of the first."""
    first = min((half.data for half in battle.halves), key=lambda file: file.date)
    winners = [state.party(winner) for winner in battle.winners]
    stated = first.model_dump(mode="json", by_alias=True, exclude_unset=True, warnings=False)
    heading = headings.typed("battles", stated | dict.fromkeys(("story", "photos"))) | {
        "game": str(battle.game),
        "scenario": battle.scenario or "",
        "outsiders": ", ".join(outsider.name for outsider in battle.outsiders),
        "counts_from": battle.round.day.isoformat() if battle.round.day != battle.date else "",
    }
    opened = [
        (entry.gang, entry.event, entry.place)
        for entry in battle.entries
        if isinstance(entry.event, LeftOpen) and state.gangs[str(entry.gang)].open_sides
    ]
    sides = {gang: _side(battle, place) for gang, _, place in opened}
    return {
        "stems": [source.stem for source in battle.sources],
        "title": " v ".join(state.party(party).name for party in battle.parties),
        "result": f"{both(party.name for party in winners)} won" if winners else "a draw",
        "path": battle.sources[0].file,
        "mark": marks_of(battle)[0],
        "heading": heading,
        "gangs": battle.gangs,
        "winner": [getattr(party, "id", party.name) for party in winners] or ["draw"],
        # A side that only waits for an earlier one to be mended is in neither of these.
        "waiting": {
            gang: side.model_dump(
                by_alias=True, exclude_unset=True, exclude={"unfinished"}, warnings=False
            )
            for gang, side in sides.items()
            if side.unfinished
        },
        "reopened": {gang: event.file for gang, event, _ in opened if event.reopened},
    }


def _side(battle: Battle, place: Place) -> BattleSide:
    file = next(half.data for half in battle.halves if half.source is place.source)
    return file.gangs[str(place.path[1])]
