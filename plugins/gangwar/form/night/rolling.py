"""A scenario that is rolled on tables. Its dice are notes, and no part of the file."""

from collections.abc import Iterator

from gangwar.engine.asking.questions import Choice, Question
from gangwar.engine.rules.pre_battle import SCENARIO_ROLLS, ScenarioRoll
from gangwar.form.drafts.answers import Slot
from gangwar.form.drafts.draft import Json, question_key
from gangwar.form.interviews.layout import Layout, told
from gangwar.form.night.seat import NOTES
from gangwar.names import find, fold
from gangwar.schema.rules.scenarios import Scenario
from gangwar.schema.rules.tables import Row


class RolledScenario:
    """It has no dice in a format whose scenarios are picked by name."""

    def __init__(self, layout: Layout) -> None:
        interview = layout.interview
        self._layout, self._answers = layout, interview.draft.answers
        referee, stake = interview.referee, interview.sheet.data.get("stake", "")
        self._rules = referee.rules
        gangs = list(filter(None, map(referee.gang, interview.draft.sides)))
        staked = self._rules.territory_index.get(fold(stake.rpartition("/")[2]))
        self._parts = [part for of in referee.hooks[SCENARIO_ROLLS] for part in of(gangs, staked)]
        self._rolls = [part for part in self._parts if isinstance(part, ScenarioRoll)]

    @property
    def crews(self) -> Scenario | None:
        """How crews are picked, once the die that says so has fallen."""
        for row in filter(None, map(self._row, self._rolls)):
            if crews := find(row.name, self._rules.crews):
                return crews.model_copy(update={"name": row.name})
        return None

    @property
    def name(self) -> str:
        """What the battle's own dice come to, such as `Ambush, Turf War, Patrol`, once all fall."""
        rows = [self._row(roll) for roll in self._rolls if not roll.gang]
        return ", ".join(row.name for row in rows if row) if all(rows) else ""

    def items(self, asking: bool) -> Iterator[Json]:
        """What each die came to, and if `asking` the question for it."""
        for part in self._parts:
            if isinstance(part, str):
                yield told(part)
                continue
            if asking:
                yield from self._layout.questions(self._slot(part))
            if row := self._row(part):
                whose = f"{part.gang.name}, " if part.gang else ""
                yield told(f"{whose}{row.name}: {row.text}" if row.text else whose + row.name)

    def _key(self, roll: ScenarioRoll) -> str:
        return question_key((NOTES, roll.gang.id if roll.gang else "", roll.table), [str(roll.nth)])

    def _slot(self, roll: ScenarioRoll) -> Slot:
        table = self._rules.tables[roll.table]
        results = tuple(Choice(str(face), table.row(face).name) for face in sorted(table.die.faces))
        question = Question((NOTES,), roll.label, "dice", None, table.die, results, least=0)
        return Slot(question, question.path, {self._key(roll): ""})

    def _row(self, roll: ScenarioRoll) -> Row | None:
        table, face = self._rules.tables[roll.table], self._answers.get(self._key(roll))
        return table.row(face) if isinstance(face, int) and face in table.die.faces else None
