"""Where a draft takes its place among the other files, and what the player is told of that."""

import datetime as dt
from typing import Any

from gangwar.files.folder import KINDS, Document
from gangwar.files.source import Source
from gangwar.form.drafts.draft import Draft, Json
from gangwar.form.records.calendar import SLIP, Calendar, Location, Past, Setting, folder_of
from gangwar.form.records.receipts import earlier_versions
from gangwar.names import both, counted
from gangwar.schema.values import read_date
from gangwar.views.blanks.fixtures import Fixture, numbered

_SHOPPING_FIRST = (
    "Your shopping and trades of the same day count after its battles. "
    "If they came first, give them the day before as their date."
)
_NO_SELLING = (
    "Selling is an action after a battle. Only the Stash can be traded, so move "
    "carried kit there first, in a trip that is dated the day before."
)


def place(calendar: Calendar, draft: Draft, unmerged: dict[str, str], today: str) -> Setting:
    kind, data, archive = draft.kind, draft.outline(), calendar.archive
    named = earlier_versions(calendar, draft.handed) or draft.corrects
    replaces = tuple(dict.fromkeys(filter(None, map(archive.current, named))))
    keys: Json = {"replaces": list(replaces)} if replaces else {}
    notices = [f"This is a correction, and replaces {both(replaces)}."] * bool(replaces)
    if any(path in archive.index.corrected for path in named):
        notices.append("That is itself a correction, which this draft has not seen. Read it first.")
    if kind == "gangs" and archive.latest and not (draft.corrects or "joined" in data):
        keys["joined"] = read_date(today)

    day = read_date((data | keys).get("joined" if kind == "gangs" else "date", dt.date.min))
    # The other half of a battle may have an earlier date.
    earliest = day - dt.timedelta(SLIP * (kind == "battles" and day.year > 1))
    first, published = archive.since(min([earliest, *map(archive.day_of, replaces)]))
    placed = _unmerged(calendar, unmerged, first, {path for path, _ in published} - {*replaces})
    past = Past(first, (*published, *((path, unmerged[path]) for path in placed)), replaces)

    if kind == "battles":
        halves = [
            half for half in calendar.others(past).battles if earliest <= half.data.date <= day
        ]
        others = list(map(calendar.fixture, halves))
        fixture = calendar.fixture(_document(kind, data))
        if "game" not in data and not draft.corrects:
            fixture, told = _number_game(fixture, others)
            keys |= {"date": fixture.date} | ({"game": fixture.game} if fixture.game > 1 else {})
            notices += told
        # Halves count from one day.
        for other, (_, half) in zip(others, halves, strict=True):
            if half.counts_from and other.is_same_battle(fixture):
                keys["counts_from"] = half.counts_from

    location = calendar.locate(folder_of([_document(kind, data | keys)]))
    when = location.rounds[-1]
    related = {path: at.rounds[-1] for path, at in placed.items() if location.gangs & at.gangs}
    if builds_on := [path for path, at in related.items() if at < when]:
        notices.append(
            f"This follows on from {counted(len(builds_on), 'file')} not on the site yet."
        )
    trips = (at.day for path, at in related.items() if path.startswith("downtime") and at > when)
    if kind == "battles" and when.day in trips:
        notices.append(_SHOPPING_FIRST)
    if data.get("skirmish"):
        notices.append("A skirmish changes nothing, so there is no more to fill in.")
    if kind == "downtime":
        notices.append(_NO_SELLING)
    return Setting(past, builds_on, keys, location, notices)


def _document(kind: str, data: Json) -> Document[Any]:
    return Document(Source(f"{kind}/.yml"), KINDS[kind].model_validate(data))


def _unmerged(
    calendar: Calendar, files: dict[str, str], first: dt.date, correctable: set[str]
) -> dict[str, Location]:
    """Those of the player's own files that can replay from a checkpoint."""
    placed = {}
    for file in sorted(files.items()):
        folder = calendar.read((file,))
        for source, data in folder.documents:
            location = calendar.locate(folder)
            if location.rounds[0].day >= first and correctable >= {*getattr(data, "replaces", ())}:
                placed[source.file] = location
    return placed


def _number_game(fixture: Fixture, others: list[Fixture]) -> tuple[Fixture, list[str]]:
    for days in range(SLIP + 1):
        half = numbered(fixture._replace(date=fixture.date - dt.timedelta(days)), others)
        if half.completes(others):
            second = 1 if days else half.game + 1
            return half, [
                f"This is the other half of the battle of {half.date}. "
                f"If it is a second battle, give it game {second} under More about the battle."
            ]
    fixture = numbered(fixture, others)
    again = (
        f"One of these gangs has a report for that day, so this is game {fixture.game}. "
        "If it is the same battle, it needs no second report."
    )
    return fixture, [again] if fixture.game > 1 else []
