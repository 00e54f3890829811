"""A sequence of steps, and running it for the sides of a file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.questions import Picking, Proposal
from gangwar.engine.asking.side import Side
from gangwar.schema.base import Model

M = TypeVar("M", bound=Model)
M_contra = TypeVar("M_contra", bound=Model, contravariant=True)

CLOSING = "closing"
"""The id of a step that takes away what is unspent. A form skips it while a player is shopping."""


@dataclass(frozen=True, slots=True)
class Step(Generic[M_contra]):
    id: str
    """What a form files its questions under. Steps that have one id are shown as one."""
    title: str
    """It is only shown, as a heading and as the rule that its ledger entries name."""
    rule: Callable[[Ask[M_contra]], object]
    key: str | None = None
    """The side's key without which it has nothing to do."""

    @property
    def reads(self) -> str:
        """The side's key that it reads. A step that always runs has that key as its id."""
        return self.key or self.id


def listed(
    id_: str,
    title: str,
    rule: Callable[[Ask[M]], object],
    offers: Callable[[Side], Iterable[Proposal]] | str | Picking,
    owed: Callable[[Side], Iterable[dict[str, Any]]] | None = None,
) -> Step[Model]:
    """The step for a list of entries under the key `id_`. `offers` may be one blank's label.

    `owed` gives the start of each entry that a form should ask for unprompted.
    """

    def each(ask: AnyAsk) -> None:
        if owed:
            ask.owe(id_, rule, owed(ask.side))
        ask.each(id_, rule, lambda: offers(ask.side) if callable(offers) else [(offers, {})])

    return Step(id_, title, each, id_)


def run(steps: Sequence[Step[M]], asks: Sequence[Ask[M]]) -> None:
    """Run each step for every side, before the next step."""
    if not asks:
        return
    referee = asks[0].side.referee
    sides = [(ask, ask.data.model_fields_set) for ask in asks]
    for step in steps:
        if step.id in referee.skipped_steps:
            continue
        for ask, written in sides:
            if referee.listener:
                referee.listener.begin(ask.side.gang, step)
            elif step.key and step.key not in written:
                continue
            ask.begin(step.title)
            ask.run(step.rule)
