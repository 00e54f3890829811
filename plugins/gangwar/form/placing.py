"""Where a draft takes its place among the other files, and what the player is told of that."""

import datetime as dt

from gangwar.files.source import Source
from gangwar.form.archive import Calendar, Setting, draft_folder, read_texts
from gangwar.form.draft import Draft, Json
from gangwar.form.standing import earlier_versions
from gangwar.names import both, counted
from gangwar.schema.values import read_date
from gangwar.views.blanks.fixtures import Fixture, numbered

_NEXT_MORNING = 2
"""How many days later a second half is still taken for one."""
_REPLAYS_ON = {"battles": "counts_from", "downtime": "date", "gangs": "joined"}
_SHOPPING_FIRST = (
    "Your shopping and trades of the same day count after its battles. "
    "If they came first, give them the day before as their date."
)
_NO_SELLING = (
    "Selling is an action after a battle. Only the Stash can be traded, so move "
    "carried kit there first, in a trip that is dated the day before."
)


def place(calendar: Calendar, draft: Draft, unmerged: dict[str, str], today: str) -> Setting:
    kind, data, checkpoints = draft.kind, draft.outline(), calendar.archive.checkpoints
    notices = []
    day = read_date(data.get(_REPLAYS_ON[kind]) or data.get("date") or today)
    keys: Json = {"joined": day} if kind == "gangs" and calendar.archive.latest else {}
    index = next((n for n, c in enumerate(checkpoints) if c.first <= day <= c.last), None)
    if index is None:
        index, late = len(checkpoints) - 1, calendar.late_day(today)
        keys[_REPLAYS_ON[kind]] = late
        notices.append(f"Much has happened since {day}, so this will count from {late}.")
    if replaces := earlier_versions(calendar, draft.handed):
        notices.append(f"The site has an earlier version of this, as {both(replaces)}.")

    first, last, _, published = checkpoints[index]
    placed = {file: calendar.locate(read_texts((file,))) for file in sorted(unmerged.items())}
    files = (
        *(file for file in published.items() if file[0] not in replaces),
        *(f for f, (at, _) in placed.items() if first <= max(at.day, dt.date(1, 1, 2)) <= last),
    )
    if kind == "battles":
        known = read_texts(files)
        others = calendar.fixtures(known)
        [fixture] = calendar.fixtures(draft_folder(kind, data, Source("")))
        if "game" not in data:
            fixture, told = _number_game(fixture, others)
            keys |= {"date": fixture.date} | ({"game": fixture.game} if fixture.game > 1 else {})
            notices += told
        # Halves count from one day.
        for other, (_, half) in zip(others, known.battles, strict=True):
            if half.counts_from and other.is_same_battle(fixture):
                keys["counts_from"] = half.counts_from

    when, gangs = calendar.locate(draft_folder(kind, data | keys, Source("")))
    related = {path: at for (path, _), (at, theirs) in placed.items() if gangs & theirs}
    if builds_on := [path for path, at in related.items() if at < when]:
        notices.append(
            f"This follows on from {counted(len(builds_on), 'file')} not on the site yet."
        )
    trips = (at.day for path, at in related.items() if path.startswith("downtime"))
    if kind == "battles" and when.day in trips:
        notices.append(_SHOPPING_FIRST)
    if data.get("skirmish"):
        notices.append("A skirmish changes nothing, so there is no more to fill in.")
    if kind == "downtime":
        notices.append(_NO_SELLING)
    return Setting(index, files, builds_on, replaces, keys, when, gangs, notices)


def _number_game(fixture: Fixture, others: list[Fixture]) -> tuple[Fixture, list[str]]:
    for days in range(_NEXT_MORNING + 1):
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
