"""One gang's place at the table, as a draft has it."""

import json
from functools import cached_property
from typing import Any

from gangwar.engine.asking.pools import Fighters
from gangwar.engine.asking.questions import Question
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules import pre_battle
from gangwar.form.drafts.answers import Slot, listed
from gangwar.form.drafts.draft import DESK, Json, question_key
from gangwar.form.interviews.layout import Layout
from gangwar.schema.dice import Die
from gangwar.schema.rules.scenarios import ROLES, Role, Scenario, Selection

NOTES = "night"
"""What begins the address of an answer that matters at the table, and is no part of the file."""


def is_note(key: str) -> bool:
    return bool(json.loads(key)[0] in (NOTES, DESK))


def move(label: str, writes: Json, detail: str = "") -> Json:
    """A button that sets some of the draft's answers at once."""
    return {"label": label, "writes": writes, "detail": detail}


class Seat:
    """One side of a battle's draft, with its crew and the notes that only the table needs."""

    def __init__(self, layout: Layout, gang: Gang, rolled: Scenario | None) -> None:
        """`rolled` is the scenario that dice gave, which stands before any that is named."""
        self._rolled = rolled
        self.layout, self.gang, self.interview = layout, gang, layout.interview
        self.draft, referee = self.interview.draft, self.interview.referee
        self.rules = referee.rules
        others = filter(None, map(referee.gang, self.draft.gangs))
        self.enemies = [other for other in others if other is not gang]
        listed_one = rolled or self.rules.scenario(self.draft.heading.get("scenario"))
        self.scenario = listed_one or Scenario.model_validate({"extra_tactics": "none"})
        self.role_key = question_key(("gangs", gang.id, "rewards", "role"), [])

    # The file's own answers

    def slot(self, *keys: str) -> Slot | None:
        address = ("gangs", self.gang.id, *keys)
        return next((slot for slot in self.interview.slots if slot.address == address), None)

    def answer(self, slot: Slot | None) -> Any:
        return slot and slot.read(self.draft, self.interview.cast)

    def writing(self, slot: Slot | None, value: Any) -> Json:
        """What a move writes to give an answer; an empty one is taken back."""
        if not slot:
            return {}
        if slot.question.shape == "choice":
            value = [self.interview.cast.typed(name, slot.question) for name in value]
        return dict.fromkeys(slot.keys, value or None)

    @property
    def role(self) -> Role | None:
        return next((role for role in ROLES if role == self.draft.answers.get(self.role_key)), None)

    @property
    def selection(self) -> Selection | None:
        """How the scenario has this side pick its crew. None until the role is known."""
        if not self.scenario.name or (self.scenario.has_roles and not self.role):
            return None
        return self.scenario.selection(self.role)

    @cached_property
    def crew(self) -> list[Fighter]:
        """The fighters in the battle, with any reinforcements that have arrived."""
        return self.fighters(self.gang, self.answer(self.slot("crew")))

    @property
    def starting_crew(self) -> list[Fighter]:
        arrived = self.noted_fighters("arrived")
        return [fighter for fighter in self.crew if fighter not in arrived]

    def with_crew(self, crew: list[Fighter]) -> Json:
        return self.writing(self.slot("crew"), [fighter.name for fighter in crew])

    def fighters(self, gang: Gang, values: Any) -> list[Fighter]:
        names = filter(None, map(self.interview.cast.name, listed(values)))
        found = (Fighters(gang).find(str(name)) for name in names)
        return [fighter for fighter in found if isinstance(fighter, Fighter)]

    def deal(self, count: int) -> list[Fighter]:
        """Draw fighters who are not in the crew. Taking a draw back does not shuffle again."""
        deck = {f.name: f for f in pre_battle.crew_deck(self.gang) if f not in self.crew}
        drawn = [deck[name] for name in self.shuffled(list(deck))[:count]]
        return [f for f in pre_battle.with_pets(self.gang, drawn) if f not in self.crew]

    def shuffled(self, cards: list[str]) -> list[str]:
        return pre_battle.shuffled(cards, f"{self.draft.id} {self.gang.id}")

    def set_key(self, fighter: Fighter) -> str:
        return question_key(
            (NOTES, self.gang.id, "set"), [self.interview.cast.identity(fighter.name)]
        )

    def is_drawn(self, fighter: Fighter) -> bool:
        return fighter in (*self.noted_fighters("drawn"), *self.noted_fighters("arrived"))

    def equipment_set(self, fighter: Fighter) -> str:
        """The set that a fighter brings: by lot if they were drawn, or else as chosen."""
        if self.is_drawn(fighter):
            return pre_battle.drawn_set(fighter, f"{self.draft.id} {self.gang.id}")
        chosen = self.draft.answers.get(self.set_key(fighter))
        return next(
            (title for title in fighter.sets if title == chosen), next(iter(fighter.sets), "")
        )

    def enemy_crew(self, enemy: Gang) -> list[Fighter]:
        """An enemy's starting crew: from its side if this phone has that, or else as ticked."""
        if enemy.id in self.draft.sides:
            return Seat(self.layout, enemy, self._rolled).starting_crew
        return self.fighters(enemy, self.draft.answers.get(self.crew_key(enemy)))

    def crew_key(self, enemy: Gang) -> str:
        return question_key((NOTES, self.gang.id, "enemy"), [enemy.id])

    # Notes

    def note_key(self, what: str, die: Die | None = None) -> str:
        """A note belongs to the scenario and the role for which it was made."""
        about = [self.scenario.name, self.role or "", str(die or "")]
        return question_key((NOTES, self.gang.id, what), about)

    def noted(self, what: str) -> list[Any]:
        return listed(self.draft.answers.get(self.note_key(what)))

    def noted_fighters(self, what: str) -> list[Fighter]:
        return [f for f in self.fighters(self.gang, self.noted(what)) if f in self.crew]

    def noting(self, what: str, fighters: list[Fighter]) -> Json:
        names = self.interview.cast.identity([fighter.name for fighter in fighters])
        return {self.note_key(what): names or None}

    def asking(self, key: str, question: Question) -> list[Json]:
        return list(self.layout.questions(Slot(question, question.path, {key: ""})))
