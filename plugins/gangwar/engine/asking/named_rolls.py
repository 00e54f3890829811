"""A mapping of rolls by name, such as a scenario's `dice`, in which each is an entry of its own."""

from collections.abc import Callable, Mapping
from typing import NoReturn

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.names import both, fold, quote, sentence
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import Model
from gangwar.schema.dice import Die
from gangwar.schema.values import Faces


class _Thrown(Model):
    roll: Faces | None


class NamedRoll(Ask[_Thrown]):
    __slots__ = ()

    def faces(self, die: Die, label: str, count: int) -> list[int]:
        if not count and self.data.roll is not None:
            message = f"{sentence(label)} wants no dice."
            self.report(Fault(Code.SPARE_ANSWER, message, "Remove it."))
        if count == 1:
            return [self.die("roll", die, label)]
        return self.dice("roll", die, label, count, count)

    def at(self, *key: str | int) -> Path:
        return self.path  # The name is the roll's key.

    def put_off(self, fault: Fault, *key: str | int) -> NoReturn:
        super().put_off(fault._replace(hint=f"{fault.hint} It goes under `{self.path[-2]}`."))


def each_roll(ask: AnyAsk, key: str, rules: Mapping[str, Callable[[NamedRoll], object]]) -> None:
    """Run each name's rule. One that lacks its dice holds up none of the others."""
    spare = dict(getattr(ask.given, key) or {})
    for name, rule in rules.items():
        typed = next((typed for typed in spare if fold(typed) == fold(name)), name)
        thrown = _Thrown.model_construct(set(), roll=spare.pop(typed, None))
        NamedRoll(ask.side, thrown, ask.source, ask.at(key, typed), ask).run(rule)
    for typed in spare:
        message = f"Nothing wants dice for {quote(typed)}."
        hint = f"Remove it, or check the choices before it. This side is due {both(rules)}."
        ask.report(Fault(Code.SPARE_ANSWER, message, hint), key, typed)
