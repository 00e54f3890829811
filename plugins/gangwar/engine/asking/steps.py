"""A sequence of steps, and running it for the sides of a file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.schema.base import Model

M = TypeVar("M", bound=Model)
M_contra = TypeVar("M_contra", bound=Model, contravariant=True)


@dataclass(frozen=True, slots=True)
class Step(Generic[M_contra]):
    id: str
    title: str
    """It is only shown, as a heading and as the rule that its ledger entries name."""
    rule: Callable[[Ask[M_contra]], object]
    key: str | None = None
    """The key that it reads, if it has nothing to do without one."""
    due: Callable[[Side], object] | None = None
    """A quick test of whether it may have work to do though that key is absent."""


def listed(
    id_: str,
    title: str,
    rule: Callable[[Ask[M]], object],
    offers: Callable[[Side], Iterable[Proposal]] | str,
) -> Step[Model]:
    """The step for a list of entries under the key `id_`. `offers` may be one blank's label."""

    def each(ask: AnyAsk) -> None:
        ask.each(id_, rule, lambda: [(offers, {})] if isinstance(offers, str) else offers(ask.side))

    return Step(id_, title, each, id_)


def run(steps: Sequence[Step[M]], asks: Sequence[Ask[M]]) -> None:
    """Each step, for every side, before the next step."""
    listener = asks[0].side.referee.listener if asks else None
    sides = [(ask, ask.side, ask.data.__pydantic_fields_set__) for ask in asks]
    for step in steps:
        if asks and step.id in asks[0].side.referee.skipped_steps:
            continue
        key, due = step.key, step.due
        for ask, side, written in sides:
            if listener:
                listener.begin(side.gang, step)
            elif (key or due) and key not in written and not (due and due(side)):
                continue
            ask.begin(step.title)
            ask.run(step.rule)
