"""One gang's part in one file."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from gangwar.engine.asking.referee import Referee, Waivers
from gangwar.engine.model.state import Gang, Outcome, Party, State
from gangwar.files.folder import Document
from gangwar.schema.reports import BattleFile
from gangwar.schema.rules.catalogue import GangType
from gangwar.schema.rules.ruleset import Ruleset

N = TypeVar("N")


class Engagement(NamedTuple):
    """A battle, as one of its gangs stands in it."""

    outcome: Outcome | None = None
    everyone: Sequence[Party] = ()
    enemies: Sequence[Party] = ()
    winners: Sequence[Party] = ()
    halves: Sequence[Document[BattleFile]] = ()
    week: int = 0
    week_is_shared: bool = False
    """The whole campaign is in that week, where otherwise each gang counts its own."""

    @property
    def enemy_gangs(self) -> list[Gang]:
        return [enemy for enemy in self.enemies if isinstance(enemy, Gang)]

    @property
    def scenario(self) -> str | None:
        return next(filter(None, (half.data.scenario for half in self.halves)), None)


NO_BATTLE = Engagement()


@dataclass(slots=True, eq=False)
class Side:
    referee: Referee
    rules: Ruleset
    gang: Gang
    waivers: Waivers = None
    """The file's."""
    battle: Engagement = NO_BATTLE
    unfinished: bool = False
    used: Counter[object] = field(default_factory=Counter)
    """The fighters, territories and actions that have had their turn."""
    abandoned: bool = field(default=False, init=False)
    """An entry has passed a limit on size, so the rest of the side is not refereed."""
    _notes: dict[type, Any] = field(default_factory=dict)
    _original: "Side | None" = None

    def notes(self, kind: type[N]) -> N:
        """What a family of rules remembers until this side is done. `kind` is its dataclass."""
        found: N | None = self._notes.get(kind)
        if found is None:
            kept = vars(self._original.notes(kind)) if self._original else {}
            found = self._notes[kind] = kind(**{key: copy(value) for key, value in kept.items()})
        return found

    def survey(self, look: Callable[["Side"], N]) -> N:
        """What `look` finds, kept until the ledger grows: a form asks again for every item."""
        surveys, moment = (self._original or self).notes(_Surveys).found, len(self.referee.entries)
        if (last := surveys.get(look)) is None or last[0] != moment:
            last = surveys[look] = moment, look(self)
        found: N = last[1]
        return found

    def for_dry_run(self) -> "Side":
        """The same side with a copy of its notes, for a run that must leave no trace."""
        return replace(self, used=self.used.copy(), _notes={}, _original=self)

    @property
    def state(self) -> State:
        return self.referee.state

    @property
    def type(self) -> GangType:
        return self.rules.gang_type(self.gang.type)


@dataclass
class _Surveys:
    found: dict[object, tuple[int, Any]] = field(default_factory=dict)
