"""Listening to the referee go through a draft, and laying out what it says for the form."""

from typing import Any

from gangwar.engine.ledger import Credits, Entry, Fought, LeftOpen, Reputation
from gangwar.engine.questions import Offer, Question, sentence
from gangwar.engine.referee import Referee
from gangwar.engine.state import Gang
from gangwar.problems import Code, Path, Problem
from gangwar.views.sentences import dice, tell

Json = dict[str, Any]
Said = Question | list[Offer] | Entry | Problem

_OCCASIONAL = frozenset(
    {
        "Hiring before the battle",
        "Territory",
        "Retirement",
        "Hiring",
        "Buying",
        "Discarding",
        "Moving kit",
        "Stash",
        "Tactics",
    }
)
"""Steps that stay folded away until a player wants them."""
_SUBJECTS = ("action", "territory", "fighter", "name", "item")
_FINE_PRINT = ("price", "paid", "count")
_CREDITS = ("credits", "price", "paid")


class Interview:
    """A listener that answers nothing, and keeps everything in the order in which it was said."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.steps: dict[str, dict[str, list[Said]]] = {}
        """By gang id, then by step."""
        self._said: list[Said] = []
        self._entries, self._problems = 0, len(referee.problems)

    def begin(self, gang: Gang, step: str) -> None:
        self.catch_up()
        self._said = self.steps.setdefault(gang.id, {}).setdefault(step, [])

    def question(self, question: Question) -> None:
        self.catch_up()
        self._said.append(question)

    def offers(self, offers: list[Offer]) -> None:
        self.catch_up()
        if offers:
            self._said.append(offers)

    def catch_up(self) -> None:
        entries, problems = self.referee.entries, self.referee.problems
        # The result is recorded between steps, and the player has only just given it.
        self._said += [
            e for e in entries[self._entries :] if not isinstance(e.event, Fought | LeftOpen)
        ]
        self._said += problems[self._problems :]
        self._entries, self._problems = len(entries), len(problems)


class Layout:
    """One gang's steps, with each list entry as a card that holds its own questions."""

    def __init__(self, draft: Json, gang: Gang | None, referee: Referee) -> None:
        self.draft, self.gang, self.referee = draft, gang, referee
        self.asked: list[Path] = []
        """The questions that are still to answer."""

    def steps(self, said: dict[str, list[Said]]) -> list[Json]:
        steps = []
        for title, sayings in said.items():
            items = self._nest(sayings)
            kinds = {item["kind"] for item in items}
            open_offers = any(not o["objection"] for i in items for o in i.get("offers", ()))
            if kinds - {"offers"} or open_offers or (items and title in _OCCASIONAL):
                live = any(
                    i["kind"] not in ("offers", "question") or i.get("pending") or i.get("answer")
                    for i in items
                )
                spoils = title == "Territory" and self.gang and self.gang.id in self.draft["winner"]
                folded = title in _OCCASIONAL and not (live or spoils)
                steps.append({"title": title, "items": items, "folded": folded})
            # Nothing after the battle means much until the crew is known.
            if title == "Crew" and any(item.get("pending") for item in items):
                break
        return steps

    def _nest(self, sayings: list[Said]) -> list[Json]:
        cards: dict[Path, Json] = {(): {"items": []}}
        questions = {said.path: said for said in sayings if isinstance(said, Question)}
        unanswered = {
            s.path for s in sayings if isinstance(s, Problem) and s.code is Code.MISSING_ANSWER
        }
        for said in sayings:
            path, item = self._item(said, questions, unanswered)
            card = cards[()]
            for entry_path in self._entries_round(path):
                if entry_path not in cards:
                    cards[entry_path] = self._card(entry_path, questions)
                    card["items"].append(cards[entry_path])
                card = cards[entry_path]
            if item:
                card["items"].append(item)
            if isinstance(said, Entry) and card.get("title") == "":
                card["title"] = said.rule
        return list(cards[()]["items"])

    def _item(
        self, said: Said, questions: dict[Path, Question], unanswered: set[Path]
    ) -> tuple[Path, Json | None]:
        if isinstance(said, Question):
            return said.path, self._question(said, said.path in unanswered)
        if isinstance(said, Problem):
            asked = said.code is Code.MISSING_ANSWER and said.path in questions
            # The offer to use a territory stands right there.
            return said.path, None if asked or said.code is Code.UNUSED_TERRITORY else self.problem(
                said
            )
        if isinstance(said, Entry):
            return said.place.path, outcome(said, self.gang)
        return said[0].path[:-1], {"kind": "offers", "offers": [offer._asdict() for offer in said]}

    def _question(self, question: Question, unanswered: bool) -> Json | None:
        pending = unanswered or (question.least > 0 and question.answer is None)
        hopeless = question.shape == "choice" and all(
            choice.objection for choice in question.choices
        )
        if hopeless and not pending and question.answer is None:
            return None
        self.asked += [question.path] * pending
        return question._asdict() | {
            "kind": "question",
            "label": sentence(question.label).rstrip(","),
            "choices": [choice._asdict() for choice in question.choices],
            "die": question.die and question.die.value,
            "throws": question.die.throws if question.die else (),
            "pending": pending,
            "stride": 10 if question.path[-1] in _CREDITS else 1,
            "minor": not question.least and question.path[-1] in _FINE_PRINT,
        }

    def problem(self, problem: Problem) -> Json:
        around = self._entries_round(problem.path)
        side = problem.path[:2] if problem.path[:1] == ("gangs",) and len(problem.path) > 1 else ()
        waivable = problem.code.waivable and (problem.severity == "error" or problem.waiver)
        return {
            "kind": "problem",
            "title": _verdict(problem),
            "severity": problem.severity,
            "message": problem.message,
            "waiver": problem.waiver,
            "waive": [*(around[-1] if around else side), "waive", problem.code.text]
            if waivable
            else None,
        }

    def _entries_round(self, path: Path) -> list[Path]:
        """The list entries of the draft that `path` is, or lies within; outermost first."""
        return [
            path[:end]
            for end, step in enumerate(path, 1)
            if isinstance(step, int) and isinstance(at(self.draft, path[:end]), dict)
        ]

    def _card(self, path: Path, questions: dict[Path, Question]) -> Json:
        """Titled by what it is about, and by whatever its offer settled."""
        written = {k: v for k, v in at(self.draft, path).items() if isinstance(v, str)}
        settled = [
            f"{key} {gang.name if key == 'from' and (gang := self.referee.gang(value)) else value}"
            for key, value in written.items()
            if key not in (*_SUBJECTS, "category") and (*path, key) not in questions
        ]
        parts = [*(written.get(key) for key in _SUBJECTS), sentence(" ".join(settled))]
        return {
            "kind": "entry",
            "path": path,
            "title": " · ".join(filter(None, parts)),
            "items": [],
        }


def outcome(entry: Entry, gang: Gang | None, with_rule: bool = False) -> Json | None:
    """An entry in words, for a player of `gang`. Only a summary needs the rule's name."""
    if not (text := tell(entry)):
        return None
    whose = "" if entry.gang is gang else f"{entry.gang.name}: "
    source = entry.rule if with_rule and isinstance(entry.event, Credits | Reputation) else ""
    return {
        "kind": "outcome",
        "text": whose + text,
        "dice": ", ".join(filter(None, [source, dice(entry)])),
    }


def _verdict(problem: Problem) -> str:
    if problem.severity != "error":
        return "Waived" if problem.waiver else problem.severity.title()
    if problem.code is Code.MISSING_ANSWER or problem.path == ("fighters",):
        return "Still needed"
    return "Against the rules" if problem.code.waivable else "Change or remove this"


def at(draft: Any, path: Path) -> Any:
    try:
        for step in path:
            draft = draft[step]
    except (LookupError, TypeError):
        return None
    return draft
