"""The entries that a gang could write, found by playing a battle with made-up answers."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import cycle
from typing import Any

from gangwar.engine.asking.questions import Listener, Offer, Question
from gangwar.engine.asking.referee import Referee
from gangwar.engine.model.state import Gang, GangId
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import Timeline
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Source
from gangwar.problems import Path
from gangwar.schema.reports import BattleFile
from gangwar.views.blanks.lines import Block

OWN_DICE = "dice"
"""Where the rolls that stand in the side itself are kept, as `{key: what it is for}`."""
_USUAL = 3
"""How many dice to show where the player decides."""


class Blank(str):
    """A word in capitals, for the player to replace."""


Entries = dict[str, list[Block]]
"""Entries, by the key of the side under which they go."""


class _MockBattle(Listener):
    """A listener that takes each offer once, and notes what its rule then asks for."""

    def __init__(
        self, entries: dict[str, dict[str, Block]], lists: Collection[str], high: bool
    ) -> None:
        self.entries = entries
        """The entries found so far, by the side's key and then by the offer's label."""
        self.lists, self.high = lists, high
        self._open: dict[Path, Block] = {}
        self._waiting: dict[Path, list[Offer]] = {}

    def begin(self, gang: Gang, step: object) -> None:
        self._waiting.clear()

    def offers(self, offers: Iterable[Offer]) -> Offer | None:
        first = next(rest := iter(offers), None)
        if not first or first.path[2] not in self.lists:
            return None
        path = first.path
        outer = self._open.get(path[:-2])
        # Judged once, since the first action that is taken uses up the only Hero of a small gang.
        if (waiting := self._waiting.get(path[:-1])) is None:
            allowed = [o for o in (first, *rest) if not (o.objection or (outer and o.entry))]
            waiting = self._waiting[path[:-1]] = allowed[:1] if outer else allowed
        if not waiting or (outer is None and len(path) > 4):
            return None
        offer = waiting.pop(0)
        if outer is None:
            known = self.entries.setdefault(str(path[2]), {})
            self._open[path] = known.setdefault(offer.label, {**offer.entry})
        else:
            self._open[path] = outer.setdefault(str(path[-2]), [{**offer.entry}])[0]
        return offer

    def question(self, question: Question) -> Any:
        if question.die and len(question.path) == 3:
            key, what = str(question.path[2]), f"{question.label}, as a list of {question.die}s"
            self.entries.setdefault(OWN_DICE, {})[key] = {key: what}
        entry = self._open.get(question.path[:-1])
        if entry is None or not question.least:
            return None
        key = str(question.path[-1])
        if question.die:
            count = max(question.least, min(question.most, _USUAL))
            blank, answers = Blank(question.die), self._faces(question)
        else:
            count = question.least
            blank, answers = _word(key), cycle([self._any_answer(question)])
        entry.setdefault(key, [blank] * count if question.listed and question.most > 1 else blank)
        given = [next(answers) for _ in range(count)]
        return None if None in given else given if question.listed else given[0]

    def _faces(self, question: Question) -> Iterator[Any]:
        """Made-up rolls. None is a double or an extreme result, which would call for rare dice."""
        assert question.die is not None
        faces = sorted(question.die.faces)
        return cycle(faces[-2::-1] if self.high and len(faces) < 20 else faces[1:])

    def _any_answer(self, question: Question) -> Any:
        if question.shape == "choice":
            best = min(question.choices, key=lambda choice: bool(choice.objection), default=None)
            return best and best.value
        return {"text": str(question.path), "number": 1}.get(question.shape)


def _word(key: str) -> Blank:
    words = {"take": "ITEM", "sell": "ITEM", "item": "ITEM", "type": "TYPE", "credits": "AMOUNT"}
    return Blank(words.get(key, "NAME"))


def blank_entries(
    referee: Referee, gangs: Sequence[Gang], lists: Collection[str]
) -> dict[GangId, Entries]:
    """The entries that each gang could write after a battle, under the keys in `lists`.

    Each gang fights two made-up battles, rolling low and then high, since further dice can follow
    on either.
    """
    found: dict[GangId, dict[str, dict[str, Block]]] = {gang.id: {} for gang in gangs}
    snapshot = Snapshot.of(referee)
    for high in (False, True):
        mock = snapshot.referee()
        for gang_id, entries in found.items():
            sides = {gang_id: {"crew": "all"}}
            file = {"date": dt.date.max, "winner": "draw", "outsiders": "?", "gangs": sides}
            battle = Document(Source("battles/blank.yml"), BattleFile.model_validate(file))
            mock.listener = _MockBattle(entries, lists, high)
            Timeline(Folder(battles=[battle]), mock).play()
    return {
        gang_id: {key: list(by_offer.values()) for key, by_offer in entries.items()}
        for gang_id, entries in found.items()
    }
