"""The keys that place a draft among the other files: `id`, `game`, `after` and `replaces`."""

import datetime as dt
from collections.abc import Iterator
from typing import Any, NamedTuple

from gangwar.engine.replay.chapters import Battle, Chapter, Downtime, Founding, Ruling
from gangwar.engine.replay.identity import ids_of
from gangwar.files.folder import KINDS, Document
from gangwar.files.source import Source
from gangwar.form.drafts.draft import Draft, Json, Option, Query
from gangwar.form.records.battles import Identity, identify, is_marked
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.form.records.lifecycle import PLACING_KEYS, State
from gangwar.form.records.unmerged import Files, foundations, unmerged_files, with_foundations
from gangwar.names import both, counted
from gangwar.schema.reports import RulingFile
from gangwar.schema.values import read_date

_BINDS_NOBODY = {
    *("date", "id", "game", "after", "replaces", "waive", "reason", "house_rules"),
    *("title", "story", "pinned", "fixtures", "away"),
}
"""The keys of a ruling that change no gang from the moment of the ruling."""
_OF_SOME_GANGS = {"adjust", "withdraw", "transfer"}


class Earlier(NamedTuple):
    """A file that may come before the draft, and matters to it."""

    document: Document[Any]
    chapter: Chapter

    @property
    def path(self) -> str:
        return self.document.source.file


def place(calendar: Calendar, draft: Draft, others: list[Draft], today: str) -> Setting:
    """`others` are the phone's other drafts."""
    if document := calendar.finished(draft.file):
        return _finished(calendar, draft, document, others)
    if draft.corrects:
        return _correction(calendar, draft)
    outline = draft.outline()
    if draft.kind == "gangs":
        joined = {"joined": today} if calendar.archive.latest and "joined" not in outline else {}
        past = calendar.past(read_date((outline | joined).get("joined", dt.date.min)))
        return Setting(past, calendar.eve(past, draft.kind, outline | joined), joined, [], [], [])
    return _Placing(calendar, draft, others).setting()


def _finished(calendar: Calendar, draft: Draft, own: Document[Any], others: list[Draft]) -> Setting:
    """A finished report stays where its file says that it is."""
    keys = own.data.model_dump(include=PLACING_KEYS, exclude_unset=True, warnings=False)
    unmerged = unmerged_files(calendar, [*others, draft.without_files()])
    needed = with_foundations(calendar, keys.get("after", ()), unmerged)
    replaces = filter(None, map(calendar.archive.current, own.data.replaces))
    past = calendar.past(calendar.first_day(own), needed, replaces)
    doubts: list[Query] = []
    if draft.kind == "battles" and not past.replaces:
        queries = identify(calendar, draft, own.data.date, calendar.chapters(past), others).queries
        doubts = [query for query in queries if query.is_open]
    notice = "This report is finished. If you change anything, finish it again."
    eve = calendar.eve(past, draft.kind, draft.outline() | keys)
    return Setting(past, eve, keys, [], [notice], doubts)


def _correction(calendar: Calendar, draft: Draft) -> Setting:
    """A correction stands where the files that it replaces stood, and builds only on the site."""
    outline = draft.outline()
    replaces = dict.fromkeys(filter(None, map(calendar.archive.current, draft.corrects)))
    past = calendar.past(calendar.first_day(_document(draft.kind, outline)), replaces=replaces)
    keys: Json = {"replaces": list(replaces)}
    if draft.kind != "gangs":
        originals = calendar.originals(past)
        ids = [id_ for source, _ in originals for id_ in ids_of(source)]
        named = (name for _, file in originals for name in file.after)
        after = [name for name in dict.fromkeys(named) if name not in replaces]
        keys |= {"id": next(iter(ids), draft.ids[0])} | ({"after": after} if after else {})
    notice = f"This is a correction, and replaces {both(replaces)}."
    return Setting(past, calendar.eve(past, draft.kind, outline | keys), keys, [], [notice], [])


def _document(kind: str, data: Json) -> Document[Any]:
    return Document(Source(f"{kind}/.yml"), KINDS[kind].model_validate(data))


class _Placing:
    """Works out where a new battle, trip or ruling comes, from the site and this phone."""

    def __init__(self, calendar: Calendar, draft: Draft, others: list[Draft]) -> None:
        self.calendar, self.draft, self.others = calendar, draft, others
        self.outline = draft.outline()
        own = _document(draft.kind, self.outline)
        self.file, self.first_day = own.data, calendar.first_day(own)
        self.unmerged, self.broken = foundations(calendar, draft, others)
        past = calendar.past(self.first_day, self.unmerged)
        documents = filter(None, (calendar.document(*file) for file in self.unmerged.items()))
        since = min([self.first_day, *map(calendar.first_day, documents)])
        self.identity = Identity(None, [], [])
        if draft.kind == "battles":
            self.identity = identify(
                calendar, draft, self.file.date, calendar.chapters(past), others
            )
        self.begun = self.identity.begun
        self.day = self.begun.round.day if self.begun else self.file.day
        self.chapters = calendar.play(past, since, self.day).chapters

    def setting(self) -> Setting:
        earlier = list(self._earlier())
        queries = [*self.identity.queries, *self._order_queries(earlier)]
        earlier = self._not_said_to_be_later(earlier)
        keys: Json = {"id": self.draft.ids[0]} | self._battle_keys(earlier)
        halves = [source.file for source in self.begun.sources] if self.begun else []
        after = [*self._last_of(earlier), *(path for path in halves if path in self.unmerged)]
        keys |= {"after": after} if after else {}
        needed = with_foundations(self.calendar, after, self.unmerged)
        past = self.calendar.past(self.first_day, needed)
        eve = self.calendar.eve(past, self.draft.kind, self.outline | keys)
        return Setting(past, eve, keys, self.identity.apart, list(self._notices(needed)), queries)

    def _battle_keys(self, earlier: list[Earlier]) -> Json:
        keys: Json = {}
        if self.begun:  # The halves of a battle agree on which it is, and when it counts.
            halves = self.begun.halves
            ids = [id_ for source, _ in halves for id_ in ids_of(source)]
            late = [file.counts_from for _, file in halves if file.counts_from]
            keys = {"date": self.begun.date} | ({"id": ids[0]} if ids else {})
            keys |= {"counts_from": max(late)} if late else {}
            game = self.begun.game
        elif self.draft.kind == "battles":
            played = [e.chapter.game for e in earlier if self._is_tonights_battle(e.chapter)]
            game = self._fixed_game() or max(played, default=0) + 1
        else:
            return keys
        return keys | ({"game": game} if game > 1 else {})

    def _is_tonights_battle(self, chapter: Chapter) -> bool:
        """Whether it is a battle of one of the draft's gangs, on the draft's date."""
        ours = not chapter.named_gangs.isdisjoint(self.draft.gangs)
        return isinstance(chapter, Battle) and ours and chapter.date == self.file.date

    def _fixed_game(self) -> int | None:
        """The game that the player typed, or that the draft's last file had if it is still free."""
        if "game" in self.outline:
            return int(self.file.game)
        was = self.calendar.finished(self.draft.latest)
        if not (self.draft.kind == "battles" and was and was.data.date == self.file.date):
            return None
        # Games that were written without this one have taken their places before it.
        taken = [c.game for c in self.chapters if self._is_tonights_battle(c)]
        return was.data.game if was.data.game > max(taken, default=0) else None

    def _earlier(self) -> Iterator[Earlier]:
        """The day's files and this phone's unmerged ones, if they matter and do not come later."""
        later = {chapter for chapter in self.chapters if self._comes_later(chapter)}
        for chapter in self.chapters:
            if chapter in later or not later.isdisjoint(chapter.follows):
                continue
            founding = (
                [Document(chapter.sources[0], chapter.file)]
                if isinstance(chapter, Founding)
                else []
            )
            for document in (*chapter.documents, *founding):
                is_today = chapter.round.day == self.day and not founding
                if (is_today or document.source.file in self.unmerged) and self._matters(
                    chapter, document
                ):
                    yield Earlier(document, chapter)

    def _matters(self, chapter: Chapter, document: Document[Any]) -> bool:
        source, file = document
        if isinstance(file, RulingFile):
            keys = file.model_fields_set - _BINDS_NOBODY
            unmerged_rules = file.house_rules and source.file in self.unmerged
            if self.draft.kind == "rulings" or keys - _OF_SOME_GANGS or unmerged_rules:
                return True
        touched = {entry.gang for entry in chapter.entries if entry.place.file == source.file}
        touched.update(map(self.calendar.id_of, getattr(file, "gangs", ())))
        if self.draft.kind == "rulings" and chapter.follows:
            return True  # Or `after` might put this file behind a ruling that came later.
        return not touched.isdisjoint(self.draft.gangs)

    def _comes_later(self, chapter: Chapter) -> bool:
        """Whether a chapter is the draft's own battle, or is known to come after the draft."""
        if self.begun:
            if is_marked(chapter, {self.begun.sources[0].file}):
                return True
            # The other half has settled the order, but may not have known of this gang's trip.
            ours = isinstance(chapter, Downtime) and any(
                file.id
                and not set(map(self.calendar.id_of, file.gangs)).isdisjoint(self.draft.sides)
                for _, file in chapter.files
            )
            return chapter.round >= self.begun.round and not ours
        if not (
            chapter.documents and "game" in self.outline and chapter.round.day == self.file.day
        ):
            return False
        same_game = chapter.game == self.file.game and isinstance(chapter, Battle)
        return same_game or chapter.game > self.file.game

    def _order_queries(self, earlier: list[Earlier]) -> Iterator[Query]:
        """Nothing says whether a battle came before the day's ruling or shopping, or after it."""
        kind, order = self.draft.kind, self.draft.order
        settled = {c for e in earlier if isinstance(e.chapter, Battle) for c in e.chapter.follows}
        for one in earlier:
            file = one.document.data
            if kind == "rulings" or one.chapter.round.day != self.file.day:
                continue
            if kind == "battles" and one.chapter in settled:
                continue
            if isinstance(one.chapter, Ruling) and not self.begun:
                text = f"The Arbitrator ruled on this day: “{file.reason}”. When was this?"
                # Shopping is done on what the site shows, but a battle may be reported late.
                presumed = "after" if kind == "downtime" else None
                what = "the ruling"
            elif isinstance(one.chapter, Downtime) and kind == "battles":
                gangs = both(self.calendar.name_of(self.calendar.id_of(g)) for g in file.gangs)
                text = f"{gangs} also shopped or traded on this day. When was this battle?"
                presumed, what = "after", "that"
            else:
                continue
            said = order.get(one.path, presumed)
            options = [
                Option(f"{when.title()} {what}", {"order": order | {one.path: when}}, when == said)
                for when in ("before", "after")
            ]
            yield Query(text, options)

    def _not_said_to_be_later(self, earlier: list[Earlier]) -> list[Earlier]:
        asked = {query_path for query_path, when in self.draft.order.items() if when == "before"}
        later = [one for one in earlier if one.path in asked]
        chapters = {one.chapter for one in later}
        return [e for e in earlier if e not in later and chapters.isdisjoint(e.chapter.follows)]

    def _last_of(self, earlier: list[Earlier]) -> list[str]:
        """The paths to name, leaving out each that another of them names already."""
        named = {name for one in earlier for name in getattr(one.document.data, "after", ())}
        return [one.path for one in earlier if one.path not in named]

    def _notices(self, needed: Files) -> Iterator[str]:
        if needed:
            yield f"This follows on from {counted(len(needed), 'file')} not on the site yet."
        for other in self.others:
            if set(other.gangs).isdisjoint(self.draft.gangs):
                continue
            if other.latest and other.latest.path in self.broken:
                yield (
                    f"Your finished report {other.latest.path} no longer passes, so this does not "
                    "build on it. If it came first, mend it first, under Your reports."
                )
            elif _is_under_way_before(other, self.draft):
                yield (
                    "Another battle of this day is still a draft on this phone. "
                    "If it was played first, finish it first."
                )
        if self.outline.get("skirmish"):
            yield "A skirmish changes nothing, so there is no more to fill in."


def _is_under_way_before(other: Draft, draft: Draft) -> bool:
    battles = other.kind == draft.kind == "battles" and not (other.corrects or other.latest)
    same_day = other.heading.get("date") == draft.heading.get("date")
    return (
        battles
        and same_day
        and other.state in ("", State.DRAFT)
        and other.begun_at < draft.begun_at
    )
