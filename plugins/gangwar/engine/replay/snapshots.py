"""The campaign at one moment, as plain data from which a replay can go on."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_named, format_of
from gangwar.engine.model.state import GangId, State
from gangwar.names import fold
from gangwar.ruleset import Rulebook
from gangwar.schema.base import Model
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.rules.catalogue import FighterType


def new_referee(settings: CampaignFile, rulebook: Rulebook) -> Referee:
    """A referee for a campaign in which nothing has happened yet."""
    kind = format_named(rulebook.format)
    return Referee(
        settings, rulebook, kind.hooks, State(kind.progress(), rulebook.rules.game_edition)
    )


@dataclass(frozen=True)
class Snapshot:
    """A frozen copy of a referee's state and rules, from which any number of new ones can start."""

    settings: CampaignFile
    rulebook: Rulebook
    types: Sequence[FighterType]
    """Each fighter type once. A fighter's record gives only its place in this list."""
    state: str
    progress: str
    """The state and the format's own part of it, each as JSON."""
    directory: dict[str, GangId]
    """The id of each gang that has joined, by each of its names, folded."""
    _spares: list[Referee] = field(default_factory=list, compare=False)

    @classmethod
    def of(cls, referee: Referee) -> "Snapshot":
        types: dict[int, tuple[int, FighterType]] = {}
        state = _adapter(State).dump_json(referee.state, exclude={"progress"}, context=types)
        progress = _adapter(format_of(referee).progress).dump_json(referee.state.progress)
        listed = [kind for _, kind in types.values()]
        gangs = referee.state.gangs.values()
        directory = {fold(name): gang.id for gang in gangs for name in gang.names}
        return cls(
            referee.settings, referee.rulebook, listed, state.decode(), progress.decode(), directory
        )

    def referee(self) -> Referee:
        """A new referee, with its own copy of the state."""
        return self._spares.pop() if self._spares else self._read()

    def prepare(self, referees: int) -> None:
        """Make some referees ahead of time, while there is nothing else to do."""
        while len(self._spares) < referees:
            self._spares.append(self._read())

    def blank_referee(self) -> Referee:
        """A referee who knows the rules and the gangs' names, which is enough to order files."""
        return replace(new_referee(self.settings, self.rulebook), directory=dict(self.directory))

    @cached_property
    def digest(self) -> str:
        return sha256(json.dumps(self.as_data(), default=str).encode()).hexdigest()

    def _read(self) -> Referee:
        kind = format_named(self.rulebook.format)
        state = _adapter(State).validate_json(self.state, context=self.types)
        state.progress = _adapter(kind.progress).validate_json(self.progress)
        return replace(self.blank_referee(), state=state)

    def as_data(self) -> dict[str, Any]:
        """The snapshot as data for JSON. It names its edition, and holds only the house rules."""
        return {
            # A setting that is stated can mean something, even where it is the default.
            "settings": _dumped(self.settings, exclude_unset=True, exclude={"house_rules"}),
            "edition": self.rulebook.edition,
            "house_rules": self.rulebook.amendments,
            "types": [_dumped(kind, exclude_defaults=True) for kind in self.types],
            "state": self.state,
            "progress": self.progress,
            "directory": self.directory,
        }

    @classmethod
    def from_data(cls, data: dict[str, Any], shipped: Rulebook) -> "Snapshot":
        """The snapshot that `as_data` wrote. `shipped` is the edition that it names."""
        return cls(
            CampaignFile.model_validate(data["settings"]),
            shipped.under(data["house_rules"]),
            [FighterType.model_validate(kind) for kind in data["types"]],
            data["state"],
            data["progress"],
            data["directory"],
        )


def _dumped(model: Model, **leave_out: Any) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, warnings=False, **leave_out)


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
