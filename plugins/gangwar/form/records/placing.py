"""The keys that place a draft among the other files: `id`, `game`, `after` and `replaces`."""

import datetime as dt
from collections.abc import Iterator
from typing import Any

from gangwar.engine.replay.chapters import Battle
from gangwar.engine.replay.identity import ids_of
from gangwar.files.folder import KINDS, Document
from gangwar.files.source import Source
from gangwar.form.drafts.draft import Draft, Json, Option, Query
from gangwar.form.records.battles import Identity, identify, which_came_first
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.form.records.lifecycle import PLACING_KEYS, ReportState, status_of
from gangwar.form.records.order import Order
from gangwar.form.records.unmerged import foundations, unmerged_files, with_foundations
from gangwar.names import both
from gangwar.schema.values import read_date


def place(calendar: Calendar, draft: Draft, others: list[Draft], today: str) -> Setting:
    """`others` are the phone's other drafts."""
    if document := calendar.finished(draft.file):
        return _finished(calendar, draft, document, others)
    if draft.corrects:
        return _correction(calendar, draft)
    if draft.kind == "gangs":
        return _founding(calendar, draft, today)
    return _new(calendar, draft, others)


def _finished(calendar: Calendar, draft: Draft, own: Document[Any], others: list[Draft]) -> Setting:
    """A finished report stays where its file says that it is."""
    keys = own.data.model_dump(include=PLACING_KEYS, exclude_unset=True, warnings=False)
    unmerged = unmerged_files(calendar, draft, others)
    needed = with_foundations(calendar, keys.get("after", ()), unmerged)
    replaces = filter(None, map(calendar.archive.current, own.data.replaces))
    past = calendar.past(calendar.first_day(own), needed, replaces)
    queries: list[Query] = []
    if draft.kind == "battles" and not past.replaces:
        chapters = calendar.chapters(past)
        queries = identify(calendar, draft, own.data.date, chapters, others).queries
        queries += which_came_first(calendar, draft, own.data, own.data.game, chapters)
    notice = "This report is finished. If you change anything, finish it again."
    eve = calendar.eve(past, draft.kind, draft.outline() | keys)
    return Setting(past, eve, keys, [], [notice], queries)


def _correction(calendar: Calendar, draft: Draft) -> Setting:
    """A correction stands where the files that it replaces stood, and builds only on the site."""
    replaces = dict.fromkeys(filter(None, map(calendar.archive.current, draft.corrects)))
    past = calendar.past(calendar.first_day(_outlined(draft)), replaces=replaces)
    keys: Json = {"replaces": list(replaces)}
    if draft.kind != "gangs":
        originals = calendar.originals(past)
        named = (name for _, file in originals for name in file.after)
        after = [name for name in dict.fromkeys(named) if name not in replaces]
        keys |= _stated(id=_id_of(originals) or draft.ids[0], after=after)
    notice = f"This is a correction, and replaces {both(replaces)}."
    eve = calendar.eve(past, draft.kind, draft.outline() | keys)
    return Setting(past, eve, keys, [], [notice], [])


def _founding(calendar: Calendar, draft: Draft, today: str) -> Setting:
    """Once a campaign is under way, a gang joins today unless its player gives another day."""
    outline = draft.outline()
    keys = {"joined": today} if calendar.archive.latest and "joined" not in outline else {}
    past = calendar.past(read_date((outline | keys).get("joined", dt.date.min)))
    return Setting(past, calendar.eve(past, draft.kind, outline | keys), keys, [], [], [])


def _new(calendar: Calendar, draft: Draft, others: list[Draft]) -> Setting:
    """A battle, trip or ruling comes after all of its day that matters to it."""
    own = _outlined(draft)
    unmerged, broken = foundations(calendar, draft, others)
    everything = calendar.past(calendar.first_day(own), unmerged)
    identity = Identity(None, [], [])
    if draft.kind == "battles":
        identity = identify(calendar, draft, own.data.date, calendar.chapters(everything), others)
    day = identity.begun.round.day if identity.begun else own.data.day
    chapters = calendar.play(everything, day, day).chapters
    order = Order(calendar, draft, own.data, chapters, unmerged, identity.begun)

    keys = _stated(id=draft.ids[0], after=order.after())
    if identity.begun:
        keys |= _shared_with(identity.begun)
    elif draft.kind == "battles" and "game" not in own.data.model_fields_set:
        keys |= _stated(game=_game(calendar, draft, own.data.date, order.last_game()))
    needed = with_foundations(calendar, order.after(), unmerged)
    past = calendar.past(calendar.first_day(own), needed)
    eve = calendar.eve(past, draft.kind, draft.outline() | keys)
    is_certain = identity.begun and not identity.queries
    unfinished = () if is_certain else _unfinished_games(calendar, draft, others)
    queries = [*identity.queries, *unfinished, *order.queries()]
    if draft.kind == "battles" and not identity.begun:
        game = keys.get("game", own.data.game)
        queries += which_came_first(calendar, draft, own.data, game, chapters)
    notices = list(_notices(draft, sorted(needed), [o for o in others if o.id in broken]))
    return Setting(past, eve, keys, identity.apart, notices, queries)


def _outlined(draft: Draft) -> Document[Any]:
    return Document(Source(f"{draft.kind}/.yml"), KINDS[draft.kind].model_validate(draft.outline()))


def _stated(**keys: object) -> Json:
    """Those that a file needs to state. The first game goes without saying."""
    return {key: value for key, value in keys.items() if value and (key, value) != ("game", 1)}


def _id_of(documents: list[Document[Any]]) -> str | None:
    return next((id_ for source, _ in documents for id_ in ids_of(source)), None)


def _shared_with(battle: Battle) -> Json:
    """The halves of a battle agree on which it is, and on when it counts."""
    late = max((file.counts_from for _, file in battle.halves if file.counts_from), default=None)
    return _stated(id=_id_of(battle.halves), date=battle.date, game=battle.game, counts_from=late)


def _game(calendar: Calendar, draft: Draft, date: dt.date, last_game: int) -> int:
    """The next game, or a later one that the draft had when it was last finished."""
    was = calendar.finished(draft.latest)
    return max(last_game + 1, was.data.game if was and was.data.date == date else 1)


def _unfinished_games(calendar: Calendar, draft: Draft, others: list[Draft]) -> Iterator[Query]:
    """Games count in the order in which they are finished, so an earlier one must come first."""
    for other in others if draft.kind == "battles" else ():
        if (
            (other.kind, other.heading.get("date")) == (draft.kind, draft.heading.get("date"))
            and other.begun_at < draft.begun_at
            and other.gangs[1:]
            and not (other.corrects or other.latest or set(other.sides).isdisjoint(draft.sides))
            and status_of(calendar, other).state is ReportState.DRAFT
        ):
            text = (
                f"{' v '.join(map(calendar.name_of, other.gangs))} was begun on this phone before "
                "this, and is not finished. If it was played first, finish it first."
            )
            edit = {"order": draft.order | {other.id: "before"}}
            yield Query(text, [Option("This one was played first", edit, other.id in draft.order)])


def _notices(draft: Draft, waits_for: list[str], broken: list[Draft]) -> Iterator[str]:
    if waits_for:
        yield f"This follows on from {both(waits_for)}, which the site does not have yet."
    for other in broken:
        if other.latest and not set(other.gangs).isdisjoint(draft.gangs):
            yield (
                f"Your report of {other.latest.path} no longer passes, so this does not "
                "build on it. If it came first, mend it first, under Your reports."
            )
    if draft.heading.get("skirmish", "").strip():
        yield "A skirmish changes nothing, so there is no more to fill in."
