"""Which battle a draft is about: one that another file has begun, or a new one."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from gangwar.engine.replay.chapters import Battle, Chapter
from gangwar.engine.replay.identity import ids_of
from gangwar.engine.replay.meetings import SLIP, finished_sides
from gangwar.files.corrections import ancestors
from gangwar.files.folder import Document
from gangwar.form.drafts.draft import Draft, Option, Query
from gangwar.form.records.calendar import Calendar
from gangwar.form.records.titles import title_of
from gangwar.names import both
from gangwar.schema.reports import BattleFile, BattleSide

_MIDNIGHT = dt.timedelta(days=1)


class Identity(NamedTuple):
    begun: Battle | None
    """The battle of which the draft is another half."""
    apart: list[str]
    """The ids of the other battles that it might be taken for."""
    queries: list[Query]


def marks_of(chapter: Chapter) -> list[str]:
    """All that a chapter is known by: its files' ids, and then their paths, old and new."""
    ids = [id_ for source in chapter.sources for id_ in ids_of(source)]
    return ids + [one.file for source in chapter.sources for one in (source, *ancestors(source))]


def is_marked(chapter: Chapter, marks: Collection[str]) -> bool:
    return any(mark in marks for mark in marks_of(chapter))


def sides_of(calendar: Calendar, halves: Iterable[Document[Any]]) -> dict[str, BattleSide]:
    """The finished sides of a battle's files, by gang."""
    return finished_sides(halves, calendar.archive.index.directory)


def describe(calendar: Calendar, battle: Battle) -> str:
    half = max(battle.halves, key=lambda half: half.data.game)
    winners = [calendar.name_of(calendar.id_of(name)) for name in half.data.winner]
    result = "a draw" if winners == ["draw"] else f"won by {both(winners)}"
    return title_of(calendar, half) + (f", {result}," if winners else "")


def identify(
    calendar: Calendar, draft: Draft, date: dt.date, chapters: list[Chapter], others: list[Draft]
) -> Identity:
    """Ids settle it where they can. Where they cannot, the player is asked."""
    alike = [
        chapter
        for chapter in chapters
        if isinstance(chapter, Battle) and chapter.named_gangs == set(draft.gangs)
    ]
    begun = next((battle for battle in alike if is_marked(battle, draft.marks)), None)
    near = [b for b in alike if b is not begun and abs(b.date - date) <= SLIP]
    # This phone knows its own reports of the same side to be other games.
    own = {m for o in others if not set(o.sides).isdisjoint(draft.sides) for m in o.marks}
    typed_game = draft.heading.get("game", "").strip()
    possible = [
        battle
        for battle in near
        if not (begun or is_marked(battle, own))
        if not typed_game or (battle.date, str(battle.game)) == (date, typed_game)
    ]
    queries = []
    for battle in possible:
        title, is_apart = describe(calendar, battle), is_marked(battle, draft.apart)
        if sides_of(calendar, battle.halves).keys().isdisjoint(draft.sides):
            if not (begun or battle.skirmish):
                begun = None if is_apart else battle
                text = f"{title} waits for this side. Is this its other half?"
                queries.append(_same_battle(draft, battle, text, said=not is_apart))
        elif abs(battle.date - date) <= _MIDNIGHT and not is_apart:
            text = f"{title} has been reported already. Is this the same battle?"
            queries.append(_same_battle(draft, battle, text, said=None))
    return Identity(begun, [marks_of(b)[0] for b in near if b is not begun], queries)


def _same_battle(draft: Draft, battle: Battle, text: str, said: bool | None) -> Query:
    """`said` is the answer that stands, if one does."""
    marks = marks_of(battle)
    rest = [mark for mark in draft.apart if mark not in marks]
    same = Option("The same battle", {"shared": [*draft.ids, marks[0]], "apart": rest}, bool(said))
    return Query(text, [same, Option("Another game", {"apart": [*rest, marks[0]]}, said is False)])


def which_came_first(
    calendar: Calendar, draft: Draft, own: BattleFile, game: int, chapters: list[Chapter]
) -> Iterator[Query]:
    """An opponent who did not know of this battle may have filed a later one in its place.

    That one then has the same `game`, or comes just before with this player's side unfinished.
    """
    gangs, heading = set(draft.gangs), draft.heading | {"game": ""}
    for battle in chapters:
        if (
            not isinstance(battle, Battle)
            or (battle.date, battle.round.day) != (own.date, own.day)
            or (battle.skirmish or own.skirmish)
            or (battle.named_gangs == gangs or battle.named_gangs.isdisjoint(gangs))
            or not calendar.archive.current(path := battle.sources[0].file)
        ):
            continue
        lacking = battle.named_gangs - sides_of(calendar, battle.halves).keys()
        is_in_its_place = battle.game == game
        if is_in_its_place or (battle.game == game - 1 and not lacking.isdisjoint(draft.sides)):
            that = Option("That one was first", {"heading": heading}, not is_in_its_place)
            this = Option(
                "This one was: correct that",
                {} if is_in_its_place else {"heading": heading | {"game": str(battle.game)}},
                correction={"path": path, "game": str(battle.game + 1)},
            )
            text = f"{describe(calendar, battle)} is on the site. Which was played first?"
            yield Query(text, [that, this])
