"""An interview as the page draws it: sides, steps, and a card for each entry."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gangwar.engine.asking.questions import Offer
from gangwar.engine.model.events.fighters import Joined
from gangwar.engine.model.events.gangs import Credits, Fielded, Reputation
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Fighter, Gang
from gangwar.form.drafts.answers import Slot, listed
from gangwar.form.drafts.draft import KEPT, Json, entry_key, question_key
from gangwar.form.drafts.headings import STAND_INS
from gangwar.form.interviews.interview import DRAFT, Interview, Offers, Said, Trouble
from gangwar.form.interviews.questions import controls
from gangwar.names import fold, sentence
from gangwar.problems import Code, Path, Problem

_OCCASIONAL = frozenset(
    {"hire_before", "took_out", "territory", "retire", "hire", "upgrade", "buy", "discard"}
    | {"move", "sets", "rehome", "stash", "tactics", "record", "remove", "add", "adjust_fighters"}
)
"""The steps that stay folded away until a player wants them."""
_BESIDE_HOUSEKEEPING = ("claim", "give", "sell")
_SUBJECTS = ("action", "territory", "fighter", "name", "item", "skill")
"""The keys that give an entry its title."""
_TO_COME = (Code.MISSING_ANSWER, Code.DUEL_INCOMPLETE)
"""The errors of a report that is only not finished yet."""
_DRAFT_S_PATH = re.compile(rf"\w+/{DRAFT}\.yml")


class OpenList(NamedTuple):
    """A list that can be added to, with its offers as the page has them."""

    gang: Gang
    said: Offers
    shown: Json

    @property
    def picking(self) -> Offer | None:
        """The offer that a picker on this list is stocked from, if it has one."""
        return next((offer for offer in self.said.offers if offer.picks_from), None)


class Layout:
    """Turns what an interview heard into the JSON that the page draws."""

    def __init__(self, interview: Interview, fought: bool = True) -> None:
        """Until a battle is `fought`, its result is a stand-in and its later steps are not run."""
        self.interview, self.sheet, self._fought = interview, interview.sheet, fought
        heading = interview.draft.heading if interview.draft.kind == "gangs" else STAND_INS
        self.pending = sum(not heading.get(key, "").strip() for key in STAND_INS)
        """How many of the questions laid out so far are still to answer."""
        self.cards: dict[Path, Json] = {}
        """Each entry's card so far. It stands in the first step that has anything to say of it."""
        self.hired: dict[Path, Fighter] = {}
        """The fighter whom an entry brings into the gang."""
        self.lists: dict[Path, OpenList] = {}
        """Each list that can be added to, by its address."""
        self._asked = {slot.address: slot for slot in reversed(interview.slots)}
        """The first question for each address."""
        self._missing = {
            self.sheet.address(problem.path)
            for problem in interview.referee.problems
            if problem.file == interview.file and problem.code is Code.MISSING_ANSWER
        }

    def sides(self) -> list[Json]:
        gangs = self.interview.own_gangs
        return [self.purse(gang) | {"steps": list(self._steps(gang))} for gang in gangs]

    def purse(self, gang: Gang) -> Json:
        """A side's name and running totals, with what is left of any grant."""
        figures = gang.figures(self.interview.referee.rules)._asdict()
        return {"id": gang.id, "name": gang.name, "grant": gang.grant} | figures

    def entry(self, address: Path) -> Json:
        """What the file says in the entry at an address."""
        return dict(self.sheet.at(self.sheet.paths[address]))

    def general_problems(self) -> list[Json]:
        return [
            self._problem(said)
            for said in self.interview.elsewhere
            if isinstance(said, Trouble) and (said.problem.severity == "error" or said.waiver)
        ]

    def unasked(self) -> list[Json]:
        """What a corrected file goes on saying, each with the key that takes it back."""
        return [
            {"key": question_key(at, KEPT), "text": f"{_trail(at)}: {_trail(listed(value), ', ')}"}
            for at, value in self.interview.unasked().items()
        ]

    def _steps(self, gang: Gang) -> Iterator[Json]:
        for key in self.interview.steps[gang.id]:
            if step := self.step(gang, key):
                yield step
                # Nothing after the battle means much until the crew is known.
                if key == "crew" and any(item.get("pending") for item in step["items"]):
                    return

    def step(self, gang: Gang, key: str) -> Json | None:
        """One step of a side, or None if there is nothing in it to see or do."""
        items = self._nest(self.interview.steps[gang.id].get(key, []), gang)
        usable = any(
            item["kind"] != "offers" or not all(o["objection"] for o in item["offers"])
            for item in items
        )
        if not (usable or (items and key in _OCCASIONAL)):
            return None
        live = any(
            item["kind"] not in ("offers", "question") or item.get("pending") or item.get("answer")
            for item in items
        )
        spoils = key == "territory" and gang.id in self.interview.draft.winner
        aside = key in _BESIDE_HOUSEKEEPING and self.interview.draft.purpose == "housekeeping"
        folded = (key in _OCCASIONAL or aside) and not (live or spoils)
        if key == "took_out":  # Every fighter against every enemy is a long list.
            folded = all(item["kind"] != "problem" for item in items)
        return {"id": key, "title": self.interview.titles[key], "items": items, "folded": folded}

    def _nest(self, sayings: list[Said], gang: Gang) -> list[Json]:
        """A step's items, with whatever concerns an entry inside that entry's card."""
        step: Json = {"items": []}
        for said in sayings:
            for address, items in self._placed(said, gang):
                # Of a fighter who is out of view, only the card itself and any trouble are drawn.
                if not (items or self.interview.in_view(address)) and address[2:]:
                    continue
                card, entries = step, self.sheet.entries_round(address)
                for entry in entries:
                    if entry not in self.cards:
                        self.cards[entry] = self._card(entry)
                        card["items"].append(self.cards[entry])
                    card = self.cards[entry]
                card["items"] += items
                if entries and isinstance(said, Entry):
                    card["title"] = card["title"] or said.rule
                    if isinstance(said.event, Joined):
                        self.hired[entries[-1]] = gang.state.fighters[said.event.fighter]
        return list(step["items"])

    def _placed(self, said: Said, gang: Gang) -> Iterator[tuple[Path, list[Json]]]:
        """What to draw for one thing that was said, by the address that it belongs at."""
        if isinstance(said, Slot):
            settled = self.interview.owed_entries.get(said.address[:-1], {})
            unseen = not (self.interview.in_view(said.address) or self._is_open(said))
            hidden = unseen or said.address[-1] in settled or self._is_repeat(said)
            yield said.address, [] if hidden else list(self.questions(said))
        elif isinstance(said, Trouble):
            code = said.problem.code
            asked = code is Code.MISSING_ANSWER and said.address in self._asked
            # The question, or the offer to use a territory, stands right there.
            plain = asked and self.sheet.written.get(said.address) is None
            yield (
                said.address,
                [] if plain or code is Code.UNUSED_TERRITORY else [self._problem(said)],
            )
        elif isinstance(said, Entry):
            # What is told of the battle as a whole goes by its result.
            address = self.sheet.address(said.place.path)
            seen = (self._fought or address) and self.interview.in_view(address)
            yield address, [line] if seen and (line := outcome(said, gang)) else []
        else:
            # An entry that the referee passed over in silence can still be removed.
            for entry in self.interview.draft.entries if self._fought else ():
                if entry[:-1] == said.address[:-1] and entry not in self.interview.heard:
                    yield entry, []
            yield said.address[:-1], [self._offers(said, gang)]

    def _offers(self, said: Offers, gang: Gang) -> Json:
        identity = self.interview.cast.identity
        offers = [
            {
                "label": offer.label,
                "start": {key: identity(value, key) for key, value in offer.entry.items()},
                "objection": offer.objection,
            }
            for offer in said.offers
        ]
        shown = {"kind": "offers", "key": entry_key(said.address), "offers": offers}
        shown["field"] = _field(said.address)
        self.lists[said.address[:-1]] = OpenList(gang, said, shown)
        return shown

    def _is_repeat(self, slot: Slot) -> bool:
        """Whether a rule offers a second box for what the form has asked already."""
        is_blank = all(kept is None for kept in slot.kept(self.interview.draft))
        return slot.question.shape == "names" and is_blank and self._asked[slot.address] is not slot

    def _is_open(self, slot: Slot) -> bool:
        """Whether a question is still to be answered, or its answer was turned away."""
        address, interview = slot.address, self.interview
        if self.sheet.written.get(address) is None:
            return (
                slot.question.least > 0 or address in self._missing or address in interview.refusals
            )
        return address in self._missing

    def questions(self, slot: Slot) -> Iterator[Json]:
        for control in controls(self.interview, slot, self._is_open(slot)):
            self.pending += control["pending"]
            yield control

    def _problem(self, trouble: Trouble) -> Json:
        waiver = trouble.waiver and next(iter(trouble.waiver.keys))
        refused = trouble.waiver and self.interview.refusals.get(trouble.waiver.address)
        shown, file = problem(trouble.problem), trouble.problem.file
        if file != self.interview.file:
            shown["message"] = shown["message"].replace("This file", file)
        return shown | {"waive": waiver, "refusal": refused and refused[1]}

    def _card(self, address: Path) -> Json:
        """An entry's empty card, titled by what it is about and whatever its offer settled."""
        entry, referee = self.entry(address), self.interview.referee
        written = {key: value for key, value in entry.items() if isinstance(value, str)}
        owed = self.interview.owed_entries.get(address, {})
        settled = [
            f"{key} {gang.name if key == 'from' and (gang := referee.gang(value)) else value}"
            for key, value in written.items()
            if key not in (*_SUBJECTS, "category")
            if key in owed or (*address, key) not in self._asked
        ]
        if isinstance(name := address[-1], str) and address[0] == "adjust":
            written["name"] = sentence(name) if name in ("add", "remove") else name
        parts = [*(written.get(key) for key in _SUBJECTS), sentence(" ".join(settled))]
        title = " · ".join(filter(None, parts))
        card = {"kind": "entry", "key": entry_key(address), "title": title, "items": []}
        return card | {"field": _field(address)}


def _field(entry: Path) -> str:
    """The file's key that an entry stands under."""
    return str(entry[-2] if isinstance(entry[-1], int) else entry[-1])


def _trail(steps: Iterable[object], between: str = " › ") -> str:
    return between.join(str(step) for step in steps)


def outcome(entry: Entry, gang: Gang, with_rule: bool = False) -> Json | None:
    """An entry in words, for a player of `gang`. Only a summary needs the rule's name."""
    if not (text := entry.event.told(gang.state)):
        return None
    whose = "" if entry.gang in (gang.id, None) else f"{gang.state.gangs[str(entry.gang)].name}: "
    needs_rule = isinstance(entry.event, Credits | Reputation | Fielded)
    source = entry.rule if with_rule and needs_rule and fold(entry.rule) not in fold(text) else ""
    return told(whose + text, dice=", ".join(filter(None, [source, entry.rolled])))


def told(text: str, dice: str = "") -> Json:
    """A line that only informs."""
    return {"kind": "outcome", "text": text, "dice": dice}


def problem(found: Problem) -> Json:
    return {
        "kind": "problem",
        "title": _verdict(found),
        "severity": found.severity,
        "message": _DRAFT_S_PATH.sub("this report", found.message.replace("`", "")),
    }


def _verdict(found: Problem) -> str:
    if found.severity != "error":
        return "Waived" if found.waiver else found.severity.title()
    if found.code in _TO_COME or found.path == ("fighters",):
        return "Still needed"
    return "Against the rules" if found.code.waivable else "Change or remove this"
