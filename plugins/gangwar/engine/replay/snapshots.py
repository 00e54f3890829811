"""The campaign at one moment, as plain data from which a replay can go on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_named, format_of
from gangwar.engine.model.state import State
from gangwar.names import fold
from gangwar.ruleset import Rulebook
from gangwar.schema.base import Model
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.rules.catalogue import FighterType


@dataclass(frozen=True)
class Snapshot:
    """Nothing in it ever changes, so any number of referees can start from one."""

    settings: CampaignFile
    rulebook: Rulebook
    types: Sequence[FighterType]
    """Those of its fighters, whose records give only a place in this list."""
    state: str
    course: str
    """Both are JSON."""

    @classmethod
    def of(cls, referee: Referee) -> "Snapshot":
        types: dict[int, tuple[int, FighterType]] = {}
        state = _adapter(State).dump_json(referee.state, exclude={"course"}, context=types)
        course = _adapter(format_of(referee).course).dump_json(referee.state.course)
        listed = [kind for _, kind in types.values()]
        return cls(referee.settings, referee.rulebook, listed, state.decode(), course.decode())

    def referee(self) -> Referee:
        kind = format_named(self.rulebook.format)
        state = _adapter(State).validate_json(self.state, context=self.types)
        state.course = _adapter(kind.course).validate_json(self.course)
        directory = {fold(name): gang.id for gang in state.gangs.values() for name in gang.names}
        return Referee(self.settings, self.rulebook, kind.hooks, state, directory)

    def as_data(self) -> dict[str, Any]:
        """For JSON. Of the rules it holds only the house rules, since the edition is shipped."""
        return {
            "settings": _dumped(self.settings) | {"house_rules": None},
            "edition": self.rulebook.edition,
            "house_rules": self.rulebook.amendments,
            "types": [_dumped(kind) for kind in self.types],
            "state": self.state,
            "course": self.course,
        }

    @classmethod
    def from_data(cls, data: dict[str, Any], shipped: Rulebook) -> "Snapshot":
        """`shipped` is its edition."""
        return cls(
            CampaignFile.model_validate(data["settings"]),
            shipped.under(data["house_rules"]),
            [FighterType.model_validate(kind) for kind in data["types"]],
            data["state"],
            data["course"],
        )


def _dumped(model: Model) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True, warnings=False)


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
