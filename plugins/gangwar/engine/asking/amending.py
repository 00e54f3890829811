"""The questions of a ruling, whose keys may each be left alone."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.questions import Choice, Offer, Question
from gangwar.names import fold


def yes_or_no(ask: AnyAsk, key: str, label: str) -> bool | None:
    answer: bool | None = getattr(ask.given, key)
    if listener := ask.side.referee.listener:
        choices = (Choice("yes"), Choice("no"))
        listener.question(Question(ask.at(key), label, "choice", answer, None, choices, least=0))
    return answer


def each_named(
    ask: AnyAsk, key: str, names: Iterable[str], rule: Callable[[str, Ask[Any]], object]
) -> None:
    """Referee a mapping of names to blocks, and offer a block for each of the other `names`."""
    written = getattr(ask.given, key) or {}
    for name in sorted(written, key=fold):
        inner = Ask(ask.side, written[name], ask.source, ask.at(key, name), ask)
        inner.run(partial(rule, name))
    if listener := ask.side.referee.listener:
        taken = set(map(fold, written))
        for name in (name for name in names if fold(name) not in taken):
            listener.offers([Offer(ask.at(key, name), name, {})])
