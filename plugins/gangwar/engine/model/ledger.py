"""The ledger: every change to the campaign, with the rule and the line that caused it."""

from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar, NamedTuple

from gangwar.engine.model.state import FighterId, Gang, GangId, State, Territory
from gangwar.files.source import Place
from gangwar.schema.dice import Die


class Event:
    """A change. It refers to gangs and fighters by id, so it holds for any copy of the state."""

    __slots__ = ()
    newsworthy: ClassVar[bool] = False
    """Whether a pull request's summary mentions it."""

    @property
    def fighters(self) -> Sequence[FighterId]:
        """The fighters whom the event is about."""
        return ()

    def told(self, state: State) -> str:
        """What happened, as a sentence from its gang's point of view. Bookkeeping has none."""
        return ""


class GangEvent(Event):
    """An event that belongs to one gang."""

    __slots__ = ()

    def apply(self, gang: Gang, state: State) -> None:
        """Change the state. An event that is only for the record changes nothing."""


class CampaignEvent(Event):
    """An event that belongs to no gang, such as the start of a phase."""

    __slots__ = ()

    def apply(self, state: State) -> None:
        raise NotImplementedError


class Entry(NamedTuple):
    """One line of the ledger: an event, with its cause."""

    event: Event
    gang: GangId | None
    """None for a `CampaignEvent`."""
    rule: str
    """The name of the rule that caused it, such as `Medical Escort`."""
    place: Place
    dice: tuple[tuple[Die, int], ...] = ()
    """What was rolled for it."""
    territory: Territory | None = None
    """The territory that it came from."""

    @property
    def rolled(self) -> str:
        """Its dice in words, such as `D6: 2, 5, 6` or `D6: 5; D3: 2`."""
        runs = groupby(self.dice, key=lambda thrown: thrown[0])
        return "; ".join(f"{die}: {', '.join(str(face) for _, face in run)}" for die, run in runs)
