"""The sections of a ruling that the Arbitrator fills in with pickers, and what each then does."""

import datetime as dt
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from pydantic import ValidationError

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.engine.model.state import Fixture
from gangwar.engine.rules.adjustments import ADJUST
from gangwar.files.source import faults
from gangwar.form.arbitrator import effects
from gangwar.form.arbitrator.fields import Fields, Part, card
from gangwar.form.arbitrator.house_rules import TOPICS, house_rule
from gangwar.form.drafts.draft import DESK, Draft, Json, entry_key, question_key
from gangwar.form.interviews.interview import Interview
from gangwar.form.interviews.layout import problem, told
from gangwar.names import fold
from gangwar.problems import Path
from gangwar.ruleset.overlay import overlay
from gangwar.schema.base import Model
from gangwar.schema.campaign import Settings
from gangwar.schema.diary import Absence, FixtureEntry
from gangwar.schema.formats import foreign_keys
from gangwar.schema.reports import Adjustment, BattleFile, Transfer
from gangwar.schema.values import read_date, show_day

_TITLES = {
    "fixtures": "Fixtures",
    "away": "Players who are away",
    "all": "For every gang",
    "transfer": "Transfers",
    "settings": "Settings",
    "house_rules": "House rules",
}
"""Each section, by the `purpose` of a draft that is begun for it."""
_GAINS = next(step.title for step in ADJUST if step.id == "add")
_LONG_OVERDUE = dt.timedelta(weeks=3)
_FOR_ALL = ("credits", "reputation", "add")


class _Section(NamedTuple):
    part: Part
    cards: dict[Path, list[Json]]
    """The items of each card, by the path in the file that it writes."""


class Desk:
    """The part of a ruling that no rule asks for, such as its fixtures and house rules."""

    def __init__(self, draft: Draft, eve: Referee) -> None:
        self._fields, self._draft, self._eve = Fields(draft, eve), draft, eve
        self._sections = {
            "fixtures": self._fixtures(),
            "away": self._list("away", Absence, ("gang", "until"), {"Mark a player away": {}}),
            "all": self._block(("adjust", "all"), Adjustment, None, _FOR_ALL),
            "transfer": self._list(
                "transfer", Transfer, ("from", "fighter", "to", "name"), {"Transfer a fighter": {}}
            ),
            "settings": self._settings(),
            "house_rules": self._house_rules(),
        }
        self._laid_out: list[Json] = []
        self.pending: int = sum(section.part.pending for section in self._sections.values())

    @property
    def data(self) -> Json:
        """The keys of the ruling, as far as they are complete."""
        data = {key: s.part.value for key, s in self._sections.items() if s.part.value}
        return data | {"adjust": {"all": data.pop("all")}} if "all" in data else data

    def furnish(self, review: Json, interview: Interview) -> Json:
        """A ruling's review, with the sections added."""
        steps = self._laid_out = self._laid_out or self._steps(interview.referee, interview.file)
        cards = (items for section in self._sections.values() for items in section.cards.values())
        placed = [item.get("message") for items in cards for item in items]
        sides = review["sides"]
        if self._draft.purpose == "prize":
            sides = [side | {"steps": _gains_first(side["steps"])} for side in sides]
        return review | {
            "desk": steps,
            "sides": sides,
            "pending": review["pending"] + self.pending,
            "problems": [one for one in review["problems"] if one["message"] not in placed],
        }

    def _steps(self, after: Referee, file: str) -> list[Json]:
        """The sections, with what the referee made of each. The one in hand comes first."""
        for path, item in self._outcomes(after, file):
            cards = (pair for s in self._sections.values() for pair in s.cards.items())
            own = [(len(at), items) for at, items in cards if _overlap(at, path)]
            if own:
                max(own, key=lambda pair: pair[0])[1].append(item)
        purpose = "settings" if self._draft.purpose == "allow" else self._draft.purpose
        return [
            {
                "title": _TITLES[key],
                "items": part.items,
                "folded": key != purpose and not _is_begun(part),
            }
            for key, (part, _) in sorted(
                self._sections.items(), key=lambda pair: pair[0] != purpose
            )
        ]

    def _outcomes(self, after: Referee, file: str) -> Iterator[tuple[Path, Json]]:
        for entry in after.entries:
            if entry.place.file == file and (text := entry.event.told(after.state)):
                whose = f"{after.state.gangs[entry.gang].name}: " if entry.gang else ""
                yield entry.place.path, told(whose + text)
        for path, text in effects.of_house_rules(self._eve, after):
            yield ("house_rules", *path), told(text)
        for text in effects.of_settings(self._eve, after):
            yield ("settings",), told(text)
        yield from ((p.path, problem(p)) for p in after.problems if p.file == file and p.path)

    # The sections

    def _block(
        self, path: Path, model: type[Model], now: object, only: tuple[str, ...] | None
    ) -> _Section:
        part = _checked(model, self._fields.block(model, (DESK, path[-1]), now, only))
        return _Section(part, {path: part.items})

    def _settings(self) -> _Section:
        only = ("allow",) if self._draft.purpose == "allow" else None
        return self._block(("settings",), Settings, self._eve.settings, only)

    def _list(
        self, key: str, model: type[Model], only: tuple[str, ...], offers: dict[str, Json]
    ) -> _Section:
        section, values = _Section(Part(), {}), list[Json]()
        for address, start in self._fields.entries((DESK, key)):
            # Only a fixture that has been set can be called off.
            keys = [key for key in only if key != "cancelled" or "date" in start]
            entry = _checked(model, self._fields.block(model, address, None, keys))
            if entry.value:
                section.cards[key, len(values)] = entry.items
                values += _with_the_old_one_off(entry.value, start.get("was"))
            entry.items = [card(address, start.get("title", _TITLES[key]), entry.items)]
            section.part.include(entry)
        section.part.items.append(self._fields.offers((DESK, key), offers))
        section.part.value = values
        return section

    def _fixtures(self) -> _Section:
        has_stakes = "stake" not in foreign_keys(BattleFile, format_of(self._eve).title)
        only = ("gangs", "date", "scenario", *(["stake"] if has_stakes else []), "cancelled")
        offers: dict[str, Json] = {"Add a fixture": {"title": "A new fixture"}}
        for fixture in self._eve.state.fixtures:
            if read_date(self._draft.heading["date"]) - fixture.date <= _LONG_OVERDUE:
                offers |= self._change(fixture)
        return self._list("fixtures", FixtureEntry, only, offers)

    def _change(self, fixture: Fixture) -> dict[str, Json]:
        gangs = " v ".join(gang.name for gang in self._eve.state.gangs_of(fixture.gangs))
        title = f"{gangs}, {show_day(fixture.date)}"
        slot = {"date": str(fixture.date), "gangs": list(fixture.gangs)}
        start = slot | {"scenario": fixture.scenario, "stake": fixture.stake}
        return {f"Change or call off {title}": start | {"title": title, "was": slot}}

    def _house_rules(self) -> _Section:
        section, trees = _Section(Part(), {}), [self._draft.house_rules or {}]
        for address, start in self._fields.entries((DESK, "house_rules")):
            if topic := TOPICS.get(str(start.get("topic"))):
                entry, path = house_rule(self._fields, address, topic)
                if entry.value and not entry.pending:
                    section.cards["house_rules", *path] = entry.items
                    trees.append(entry.value)
                names = [str(name) for name in path[1::2]]
                entry.items = [card(address, " · ".join([start["topic"], *names]), entry.items)]
                section.part.include(entry)
        offers = {label: {"topic": label} for label in TOPICS}
        section.part.items.append(self._fields.offers((DESK, "house_rules"), offers))
        section.part.value = reduce(overlay, trees)
        return section


def _checked(model: type[Model], part: Part) -> Part:
    """A block is left out of the file until it is complete and fits the schema."""
    try:
        if part.value and not part.pending:
            model.model_validate(part.value)
    except ValidationError as error:
        for _, fault in faults(model, error):
            part.complain("Change this", f"{fault.message} {fault.hint}".replace("`", ""))
    if part.pending:
        part.value = None
    return part


def _with_the_old_one_off(entry: Json, was: Json | None) -> list[Json]:
    """A fixture with another date or other gangs is a new one, so the old one is called off."""
    moved = was and (entry["date"], set(entry["gangs"])) != (was["date"], set(was["gangs"]))
    if not (was and moved):
        return [entry]
    off = was | {"cancelled": True}
    return [off] if entry.get("cancelled") else [entry, off]


def _gains_first(steps: list[Json]) -> list[Json]:
    gains = [step | {"folded": False} for step in steps if step["title"] == _GAINS]
    return gains + [step | {"folded": True} for step in steps if step["title"] != _GAINS]


def _is_begun(part: Part) -> bool:
    return bool(part.value or part.pending or any(i["kind"] == "entry" for i in part.items))


def _overlap(one: Path, other: Path) -> bool:
    return all(fold(str(a)) == fold(str(b)) for a, b in zip(one, other, strict=False))


def take_answers(ruling: Json) -> Json:
    """Take a published ruling's lists and settings out of it, as the answers that give them."""
    answers: Json = {}
    for key in ("fixtures", "away", "transfer"):
        for number, entry in enumerate(ruling.pop(key, None) or ()):
            answers[entry_key((DESK, key, number))] = _as_typed(entry)
    for key, value in _as_typed(ruling.pop("settings", None) or {}).items():
        answers[question_key((DESK, "settings", key), [])] = value
    return answers


def _as_typed(block: Json) -> Json:
    words = {True: "yes", False: "no"}
    return {k: words[v] if isinstance(v, bool) else v for k, v in block.items()}
