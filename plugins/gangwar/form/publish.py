"""The files of the site's `report/` page."""

import gzip
import io
import zipfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment

from gangwar.engine.model.events.gangs import LeftOpen
from gangwar.engine.model.state import Fixture, Gang, State
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle
from gangwar.engine.rules.founding import may_play
from gangwar.files.folder import KINDS
from gangwar.files.source import Place
from gangwar.form import runtime
from gangwar.form.drafts import headings
from gangwar.form.drafts.draft import Json
from gangwar.form.filing import Repository
from gangwar.form.periods import Snapshots, periods_of
from gangwar.form.records import archive
from gangwar.form.records.battles import marks_of
from gangwar.names import both
from gangwar.ruleset import EDITIONS
from gangwar.ruleset.other_game import list_of
from gangwar.schema.games import GAMES, Year
from gangwar.schema.reports import BattleSide
from gangwar.schema.values import show_day
from gangwar.views.blank_report import blank_report, entries_for
from gangwar.views.formats import overview_of
from gangwar.views.formats.overview import Overview

__all__ = ["Repository", "form_files"]

_PAGE = Path(str(files("gangwar_theme"))) / "report"
_PACKAGE = Path(str(files("gangwar")))
_IN_THE_BROWSER = (
    *("__init__.py", "names.py", "problems.py"),
    *(f"{room}/**/*.py" for room in ("schema", "files", "ruleset", "engine", "views", "form")),
)


def form_files(
    campaign: Campaign,
    snapshots: Snapshots,
    repository: Repository,
    veterans: dict[str, list[Json]] | None = None,
) -> dict[str, bytes | Path | Callable[[], bytes]]:
    """By path in the site: each file's content, where to copy it from, or how to make it.

    `veterans` are last season's fighters, by the id of the gang that can take them.
    """
    veterans = veterans or {}
    gangs = sorted(
        (g for g in campaign.state.gangs.values() if not g.withdrawn), key=lambda gang: gang.name
    )
    own = {
        path.name: path.read_bytes()
        for path in sorted(_PAGE.iterdir())
        if path.suffix in (".js", ".css")
    }
    heavy = {f"{runtime.FOLDER}/{path.name}": path for path in runtime.runtime_files()}
    pieces: dict[str, bytes] = {}
    if heavy:
        text, pieces = archive.publish(
            campaign, periods_of(campaign, snapshots), repository, veterans
        )
        own["start.py"] = (_PACKAGE / "form/start.py").read_bytes()
        own["campaign.zip"] = _bundle(text, campaign.format.name, campaign.rules.game.year)
    # Text, so that a phone shows one and does not merely save it.
    blanks = {f"blank-{number}.txt": gang for number, gang in enumerate(gangs, 1)}
    entries = cache(partial(entries_for, campaign, gangs))

    def blank(gang: Gang) -> bytes:
        return blank_report(campaign, [gang], None, entries()).encode("utf-8-sig")

    state, ahead = campaign.state, overview_of(campaign)
    waiting = [
        _open_battle(chapter, state)
        for chapter in campaign.chapters
        if isinstance(chapter, Battle)
        and any(g.open_sides for g in state.gangs_of(chapter.unfinished))
    ]
    founded = {source.stem: source.file for source, _ in campaign.folder.gangs}
    setup = {
        "gangs": [{"id": gang.id, "name": gang.name, "player": gang.player} for gang in gangs],
        "types": {
            name: may_play(campaign.referee, kind)
            for name, kind in campaign.rules.gang_types.items()
        },
        "carried": [
            {"name": gang.name, "player": gang.player, "path": founded[gang.id]}
            for gang in gangs
            if gang.id in veterans and not gang.battles
        ],
        "scenarios": list(campaign.rules.scenarios),
        "open": waiting,
        "fixtures": [_fixture(game.fixture) for game in ahead.diary.overdue + ahead.diary.due],
        "away": [
            {"gang": gang.id, "until": str(until), "when": show_day(until)}
            for gang, until in ahead.diary.away.items()
        ],
        "agenda": _agenda(ahead),
        "over": ahead.over,
        "founding": ahead.open_to_newcomers,
        "claims": any(step.key == "claim" for step in campaign.format.downtime),
        "housekeeping": campaign.format.housekeeping and campaign.format.housekeeping.title,
        "extras": {kind: headings.of_format(kind, campaign.format.name) for kind in KINDS},
        "downloads": {name: path.stat().st_size for name, path in heavy.items()},
    }
    template = Environment(autoescape=True).from_string(
        (_PAGE / "index.html").read_text(encoding="utf-8")
    )
    scripts = [name for name in own if name.endswith(".js") and "worker" not in name]
    own["index.html"] = template.render(
        runtime=runtime.FOLDER,
        name=campaign.settings.name,
        setup=setup,
        blanks=blanks,
        scripts=scripts,
    ).encode()
    everything: dict[str, bytes | Path | Callable[[], bytes]] = {**own, **heavy, **pieces}
    everything |= {name: partial(blank, gang) for name, gang in blanks.items()}
    if repository.forge == "gitlab":  # Its Pages compress nothing, but serve these copies.
        everything |= {
            f"{name}.gz": _gzipped(path)
            for name, path in heavy.items()
            if path.suffix not in (".whl", ".zip")
        }
    return {f"report/{name}": content for name, content in everything.items()}


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6, mtime=0)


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


def _bundle(text: str, own_format: str, own_game: Year) -> bytes:
    """The engine and the campaign in one file, so that the two always match."""
    other_formats = {edition.format for edition in EDITIONS.values()} - {own_format}

    def members() -> Iterator[tuple[str, bytes]]:
        yield "archive.json", text.encode()
        names = (f"ruleset/{list_of(year)}" for year in GAMES if year != own_game)
        for pattern in (*_IN_THE_BROWSER, *names):
            for path in sorted(_PACKAGE.glob(pattern)):
                if other_formats.isdisjoint((inner := path.relative_to(_PACKAGE)).parts):
                    yield f"gangwar/{inner.as_posix()}", path.read_bytes()

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as bundle:
        for name, content in members():
            bundle.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
