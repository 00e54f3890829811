"""The form's one listener: it follows the referee through a draft, and finds each answer."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from gangwar.engine.asking.questions import Heading, Offer, Question
from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.model.events.gangs import Fielded, Fought, LeftOpen
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Gang
from gangwar.form.drafts.answers import Cast, Slot, listed
from gangwar.form.drafts.draft import (
    BUILDER,
    KEPT,
    Draft,
    Json,
    Sheet,
    Written,
    entry_key,
    question_key,
)
from gangwar.form.interviews import pasts
from gangwar.form.interviews.keys import answer_keys, named_in_label
from gangwar.names import fold
from gangwar.problems import Code, Path, Problem

DRAFT = "draft"
"""The stem of the file that is being written."""
Refusals = dict[Path, tuple[Any, str]]
"""What the schema turned away, and why, by address."""

_SAFE_UNCHECKED = ("dice", "choice", "flag")
"""Answers that a rule judges itself, so that it can have them before they are in the file."""


class Offers(NamedTuple):
    """The entries that could be added to one list."""

    address: Path
    """Where the entry would go."""
    offers: list[Offer]


class Trouble(NamedTuple):
    """A problem, with the question that would let it stand if it can be waived."""

    problem: Problem
    address: Path
    waiver: Slot | None


Said = Slot | Offers | Entry | Trouble


class Interview:
    """One run of the referee over a draft's sheet, with all that was asked, offered and found."""

    presumed: Mapping[str, object] = {"by_scenario": True}
    """By key, the answers that stand until the player takes them back."""

    def __init__(self, draft: Draft, sheet: Sheet, refusals: Refusals, referee: Referee) -> None:
        self.draft, self.sheet, self.refusals, self.referee = draft, sheet, refusals, referee
        self.file = f"{draft.kind}/{DRAFT}.yml"
        self.own = [DRAFT] if draft.kind == "gangs" else draft.sides
        self.focus: Path | None = None
        """The list whose picker is open, or () for none. If None, nothing is passed over."""
        self.cast = Cast(draft.gangs)
        self.owed_entries: dict[Path, Json] = {}
        """The start of each entry that the rules call for, and the player did not add."""
        self.steps: dict[str, dict[str, list[Said]]] = {gang: {} for gang in self.own}
        """All that was said to each of the player's sides, by the step's id."""
        self.titles: dict[str, str] = {}
        self.elsewhere: list[Said] = []
        self.slots: list[Slot] = []
        self.heard: set[Path] = set()
        """The addresses that anything was said about, and all round them."""
        self._answers: Written = {}
        self._declined: set[str] = set()
        self._offered: set[Path] = set()
        self._gang: Gang | None = None
        self._said = self.elsewhere
        self._fighters_steps: dict[Path, list[Said]] = {}
        self._entries = self._problems = 0
        self._ledger = referee.entries

    # What the referee calls

    def begin(self, gang: Gang, step: Heading) -> None:
        self.catch_up()
        mine = gang.id in self.steps
        self._gang = gang if mine else None
        self.titles.setdefault(step.id, step.title)
        self._said = self.steps[gang.id].setdefault(step.id, []) if mine else self.elsewhere
        if mine and not self.slots:
            for question in pasts.of_the_gang(self.sheet):
                self.question(question)

    def question(self, question: Question) -> Any:
        if not (gang := self._gang):
            return None
        self.catch_up()
        address = self.sheet.address(question.path)
        if self._is_answered_elsewhere(address):
            return None
        slot = self._slot(question, address, self._keys(question, address, gang))
        self._step_of(address).append(slot)
        self._hear(address[:-1])
        answer = self._answers.get(address)
        if address[-1] == "name" and answer and fold(answer) not in gang.fighters:
            self.cast.add(address[:-1], answer)
        for further in pasts.following(question, self.sheet, self.referee.rules.game):
            self.question(further)
        return answer if question.shape in _SAFE_UNCHECKED else None

    def attends(self, path: Path) -> bool:
        address = self.sheet.address(path)
        if not (in_view := self.in_view(address)):
            self._offered.add(address)  # The rule has come to this list, so its entries belong.
        return in_view

    def has_pickers(self) -> bool:
        return self.focus is not None

    def in_view(self, address: Path) -> bool:
        """False within a new gang's fighter who is only a card on the screen. That saves time."""
        is_a_fighter_s = len(address) > 1 and address[0] == "fighters"
        return self.focus is None or not is_a_fighter_s or address[:2] == self.focus[:2]

    def owed(self, path: Path, starts: Iterable[Json]) -> None:
        # A correction is not made to add what its file passed without.
        if not self._gang or self.draft.corrects:
            return
        within = self.sheet.address(path)
        added = [
            self.sheet.at(at)
            for address, at in self.sheet.paths.items()
            if address[:-1] == within and not is_owed(address)
        ]
        # One start can be owed several times, as when a fighter has gained two ranks.
        for pairs, times in Counter(tuple(entry.items()) for entry in starts).items():
            start = {key: self.cast.identity(value, key) for key, value in pairs}
            first = -1 - zlib.crc32(json.dumps(start).encode())
            addresses = [(*within, first + nth) for nth in range(times)]
            self._declined |= self.draft.answers.keys() & map(entry_key, addresses)
            lacking = times - sum(dict(pairs).items() <= other.items() for other in added)
            wanted = [at for at in addresses if entry_key(at) not in self._declined]
            self.owed_entries |= dict.fromkeys(wanted[: max(0, lacking)], start)

    def offers(self, offers: Iterable[Offer]) -> None:
        if not (self._gang and (offers := list(offers))):
            return
        if self._is_answered_elsewhere(self.sheet.address(offers[0].path)):
            return
        self.catch_up()
        *path, last = offers[0].path
        within = self.sheet.address(tuple(path))
        address = self.draft.next_entry(within) if isinstance(last, int) else (*within, last)
        self._hear(within)
        self._offered.add(_list_of(address))
        waiting = self._unanswered_starts(within)
        self._said.append(Offers(address, [one for one in offers if one.entry not in waiting]))

    def catch_up(self) -> None:
        """Take in the ledger entries and problems since the last call."""
        referee = self.referee
        if referee.entries is not self._ledger:  # Each chapter has its own.
            self._ledger, self._entries = referee.entries, 0
        for entry in self._ledger[self._entries :]:
            # The player has only just given the crew and the result.
            if entry.place.file == self.file and not isinstance(
                entry.event, Fielded | Fought | LeftOpen
            ):
                self._said.append(entry)
                self._hear(self.sheet.address(entry.place.path))
        for problem in referee.problems[self._problems :]:
            if problem.file == self.file:
                if problem.code is not Code.UNFINISHED_SIDE:  # The player has chosen that.
                    trouble = self._trouble(problem)
                    self._step_of(trouble.address).append(trouble)
            else:
                self.elsewhere.append(Trouble(problem, (), None))
        self._entries, self._problems = len(self._ledger), len(referee.problems)

    # What it found

    @property
    def own_gangs(self) -> list[Gang]:
        """The gangs whose sides the player is filling in, as the draft leaves them."""
        return list(filter(None, map(self.referee.gang, self.own)))

    def wanted(self) -> Written:
        """What belongs in the file: the entries that rules reach, and the answers they ask for."""
        entries: Written = {}
        for address, start in (self.draft.entries | self.owed_entries).items():
            if (
                (self.reached(address) or address in self.draft.kept)
                and address not in self.refusals
                and (entry := self.cast.named(start)) is not None
            ):
                entries[address] = entry
        return self.unasked() | entries | self._answers

    def reached(self, entry: Path) -> bool:
        """Whether any rule came to an entry, or to its list."""
        return entry in self.heard or entry in self.owed_entries or _list_of(entry) in self._offered

    def unasked(self) -> Written:
        """The plain values that are kept from a corrected file."""
        return {
            address: value
            for address, value in self.draft.kept.items()
            if value != {} and address not in self.refusals and address not in self._answers
        }

    @property
    def refused(self) -> bool:
        """Whether something that the screen shows could not be written."""
        written = self.sheet.written
        return any(s.address in self.refusals and s.address not in written for s in self.slots)

    def live_keys(self) -> set[str]:
        """The keys of the draft that count for anything now."""
        asked = {key for slot in self.slots for key in slot.keys} | self._declined
        asked |= {key for key in self.draft.answers if key.startswith(f'["{BUILDER}"')}
        asked |= {question_key(address, KEPT) for address in self.draft.kept}
        return asked | {entry_key(at) for at in self.draft.entries if at in self.sheet.written}

    def _is_answered_elsewhere(self, address: Path) -> bool:
        """Whether a typed list of names, or the Arbitrator's pickers, wrote what is asked about."""
        for_all = address[0] == "adjust" and address[1] in self.draft.stated.get("adjust", ())
        return for_all or self.sheet.is_within_names(address)

    def _unanswered_starts(self, within: Path) -> list[Json]:
        """The owed entries of a list that still have a question open, and so need no offer."""
        return [
            self.owed_entries[address[:-1]]
            for question, address, *_ in (self.slots if self.owed_entries else ())
            if address[:-2] == within and address[:-1] in self.owed_entries
            if question.least and address not in self._answers
        ]

    def _step_of(self, address: Path) -> list[Said]:
        """The step in hand. But a new gang's fighter stays in the step that first asked of them."""
        if len(address) > 1 and address[0] == "fighters":
            return self._fighters_steps.setdefault(address[:2], self._said)
        return self._said

    def _hear(self, address: Path) -> None:
        self.heard.update(address[:end] for end in range(1, len(address) + 1))

    def _slot(self, question: Question, address: Path, keys: dict[str, str]) -> Slot:
        presumed = self.presumed.get(str(address[-1])) or self._earliest_cycle(question)
        slot = Slot(question, address, keys, self._preset(question, address), presumed)
        self.slots.append(slot)
        answer = slot.read(self.draft, self.cast)
        if address in self.refusals and self.refusals[address][0] == answer:
            answer = None
        if answer is not None or slot.preset is not None:
            self._answers[address] = answer
        return slot

    def _earliest_cycle(self, question: Question) -> str | None:
        """A draft that is begun to keep house, or to plan, is for the first cycle that is owed."""
        step = format_of(self.referee).housekeeping
        keeps_house = self.draft.purpose in ("housekeeping", "plan")
        if step and keeps_house and question.path[2:] == (step.key,):
            return next((choice.value for choice in question.choices), None)
        return None

    def _preset(self, question: Question, address: Path) -> Any:
        """The answer in the entry's start, or in the heading for a key that stands there."""
        entry = address[:-1]
        started = self.owed_entries.get(entry) or self.draft.entries.get(entry, {})
        start = started if entry else self.draft.heading
        return start.get(str(address[-1]), self.draft.kept.get(address) or None)

    def _keys(self, question: Question, address: Path, gang: Gang) -> dict[str, str]:
        each, about = self._names_for(question, address), [f.name for f in question.about]
        keys = answer_keys(question, address, about, self.cast, each)
        unanswered = self.draft.answers.keys().isdisjoint(keys)
        if unanswered and (named := named_in_label(question, gang)) != about:
            old = answer_keys(question, address, named, self.cast, each)
            return keys if self.draft.answers.keys().isdisjoint(old) else old
        return keys

    def _names_for(self, question: Question, address: Path) -> list[str]:
        """The names that were last chosen in an entry, if it now wants one die for each."""
        if not (question.die and question.listed and question.least == question.most):
            return []
        lists = (
            listed(self._answers.get(slot.address))
            for slot in reversed(self.slots)
            if slot.address[:-1] == address[:-1] and slot.question.shape == "choice"
            if slot.question.listed
        )
        names = next(lists, [])
        return names if len(names) == question.most else []

    def _trouble(self, problem: Problem) -> Trouble:
        """A breach is also a question: why should it stand? So a waiver goes when it is mended."""
        address = self.sheet.address(problem.path)
        # A spare block is reported under its own key, and that is no reason to keep it.
        self._hear(address[:-1] if address and isinstance(address[-1], str) else address)
        if not (problem.code.waivable and (problem.severity == "error" or problem.waiver)):
            return Trouble(problem, address, None)
        side = address[:2] if address[:1] == (self.draft.root,) and len(address) > 1 else ()
        scope = [side, *self.sheet.entries_round(address)][-1]
        where = (*scope, "waive", problem.code.text)
        question = Question(where, "the reason", "text", problem.waiver, least=0)
        return Trouble(problem, address, self._slot(question, where, {question_key(where, []): ""}))


def is_owed(entry: Path) -> bool:
    """Whether the rules made an entry. Its id is negative, and depends only on its start."""
    return isinstance(entry[-1], int) and entry[-1] < 0


def _list_of(entry: Path) -> Path:
    """Where an entry is offered: in its list, or in its own place if there can be only one."""
    return entry[:-1] if isinstance(entry[-1], int) else entry
