"""Scenarios, as a ruleset lists them."""

import re
from functools import cached_property, lru_cache
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import PlainValidator, model_validator

from gangwar.names import fold, quote
from gangwar.problems import Code
from gangwar.schema.base import Model, key
from gangwar.schema.dice import D6, TWO_D6, Die
from gangwar.schema.rules.catalogue import Listing
from gangwar.schema.values import Amount, Line, Listed, Misread, Names, Positive, one_of

Role = Literal["attacker", "defender"]
Recipient = Literal["winner", "loser", "draw", "attacker", "defender"]
Occasion = Literal["captive", "no territory"]
Gap = Literal["crew", "rating", "none"]
ROLES: tuple[Role, ...] = get_args(Role)

_SUM = re.compile(
    r"(?P<sign>[-+]?)(?:(?P<flat>[0-9]{1,9})"
    r"|(?P<count>[1-9]?)D(?P<sides>[36])(?:[X×*](?P<times>[0-9]{1,4})|\+(?P<plus>[0-9]{1,4}))?)"
)


class Sum(NamedTuple):
    """A number that may need dice, such as `2`, `-D3`, `D3+4` or `4D6x10`."""

    plus: int
    dice: int = 0
    die: Die = D6
    times: int = 1

    def total(self, faces: list[int], repeats: int = 1) -> int:
        return sum(faces) * self.times + self.plus * repeats

    @property
    def totals(self) -> list[int]:
        """Every total that it can come to."""
        pips = range(self.dice * min(self.die.faces), self.dice * max(self.die.faces) + 1)
        return [self.total([thrown]) for thrown in pips]

    def __str__(self) -> str:
        if not self.dice:
            return str(self.plus)
        thrown = f"{'-' if self.times < 0 else ''}{self.dice if self.dice > 1 else ''}{self.die}"
        times = f" × {abs(self.times)}" if abs(self.times) != 1 else ""
        return thrown + times + (f"{self.plus:+}" if self.plus else "")


@lru_cache(maxsize=256)
def read_sum(text: str) -> Sum:
    if not (match := _SUM.fullmatch(text.upper().replace(" ", ""))):
        hint = "Write a number, or dice as in D3, D3+4 or 2D6x10."
        raise Misread(Code.BAD_VALUE, f"{quote(text)} is neither a number nor dice.", hint)
    sign = -1 if match["sign"] == "-" else 1
    if match["flat"]:
        return Sum(sign * int(match["flat"]))
    count, die = int(match["count"] or 1), Die(f"D{match['sides']}")
    if (count, die) == (2, D6):  # A 2D6 is written as its total.
        count, die = 1, TWO_D6
    return Sum(sign * int(match["plus"] or 0), count, die, sign * int(match["times"] or 1))


def _sum(value: object) -> str:
    return str(read_sum(str(value)))


def _size(value: object) -> str:
    if (text := _sum(value)).startswith("-"):
        raise Misread(Code.BAD_VALUE, f"{quote(text)} is less than nothing.", "Remove the minus.")
    return text


AnySum = Annotated[str, PlainValidator(_sum, json_schema_input_type=int | str)]
Size = Annotated[str, PlainValidator(_size, json_schema_input_type=int | str)]


class Selection(Model):
    """How a side picks its crew and Tactics. With neither `choose` nor `draw`, anyone may come."""

    choose: Size | None = key("The fighters that the player chooses, such as `6` or `D3+4`.")
    draw: Size | None = key("The fighters then drawn at random.")
    reinforcements: bool = key("The rest may arrive later, drawn at random.", False)
    remark: str = key("What else the players are told about it.", "")
    choose_tactics: Amount = key("The Tactics that the player chooses.", 2)
    draw_tactics: Amount = key("The Tactics drawn at random.", 0)


class Reward(Model):
    """One line of a scenario's rewards. It gives one of `credits`, `reputation` and `leader_xp`."""

    who: Listed[Annotated[Recipient, one_of(get_args(Recipient), "a side of a battle")]] = key(
        "`winner`, `loser`, `draw`, `attacker` or `defender`; all must hold. Any gang if empty.", ()
    )
    credits: AnySum | None = key("Credits, such as `D6x10`.")
    reputation: AnySum | None = key("Reputation, such as `D3` or `-1`.")
    leader_xp: Size | None = key("XP for the Leader, who need not have taken part.")
    per: Line | None = key("What it is given for each of. The report has that under `counts`.")
    when: Line | None = key("What must have happened. The report lists that under `events`.")
    unless: Line | None = key("What must not have happened.")

    @model_validator(mode="after")
    def _gives_one_thing(self) -> Self:
        if [self.credits, self.reputation, self.leader_xp].count(None) != 2:
            message = "A line of rewards gives one of `credits`, `reputation` and `leader_xp`."
            raise Misread(Code.BAD_VALUE, message, "Write a line for each thing that is given.")
        return self

    @property
    def amount(self) -> Sum:
        return read_sum(self.credits or self.reputation or self.leader_xp or "0")


class Scenario(Listing):
    """A scenario: how crews are picked, and what it gives."""

    needs: Annotated[Occasion, one_of(get_args(Occasion), "an occasion")] | None = key(
        "It is open only to a gang with `no territory`, or whose enemy holds a `captive` of it."
    )
    crew: Selection | None = key("For each side.")
    attacker: Selection | None = key("For the attacker, in place of `crew`.")
    defender: Selection | None = key("For the defender, in place of `crew`.")
    extra_tactics: Annotated[Gap, one_of(get_args(Gap), "a measure")] = key(
        "The gap that draws the weaker side more Tactics: `crew`, `rating` or `none`.", "crew"
    )
    rewards: dict[str, Reward] = key("Its lines of rewards, by name.", {})
    objectives: dict[str, Size] = key("Deeds, and the XP that each earns a fighter.", {})

    @property
    def has_roles(self) -> bool:
        in_rewards = any(who in ROLES for line in self.rewards.values() for who in line.who)
        return bool(self.attacker or self.defender or in_rewards)

    def selection(self, role: Role | None) -> Selection:
        own = self.attacker if role == "attacker" else self.defender if role else None
        return own or self.crew or Selection.model_validate({})


class ScenarioRules(Model):
    """The keys of a ruleset that are about scenarios."""

    scenarios: dict[str, Scenario] = key("Scenarios by name.", {})
    scenario_choice: str = key("What players are told about picking a scenario.", "")
    crews: dict[str, Scenario] = key(
        "Where a scenario is rolled on tables: how crews are picked, by the result's name.", {}
    )
    half_crews: Names = key("Gang types that pick half as many fighters, rounded up.", ())
    counts_follow_report: bool = key(
        "A reward `per` captive freed, or enemy taken out, needs no entry under `counts`.", False
    )
    extra_tactics_per: Positive = key("The gap, in credits, that gives one more Tactic.", 100)
    extra_tactics_are_chosen: bool = key("Those Tactics are chosen, and not drawn.", False)
    underdog_from: Amount = key("The least gap in rating that makes a gang the Underdog.", 0)
    seriously_injured: str = key(
        "What befalls a fighter who ends a battle Seriously Injured. Game night then tallies them.",
        "",
    )
    deeds: dict[str, Size] = key("What earns a fighter XP in any scenario, besides kills.", {})
    reminders: dict[str, Line] = key(
        "What players must see to themselves, by the name of a gang type, fighter type, skill, "
        "special rule, upgrade, item, injury or territory. Game night shows it.",
        {},
    )

    @cached_property
    def scenario_index(self) -> dict[str, Scenario]:
        named = self.scenarios.values()
        aliases = {fold(alias): one for one in named for alias in one.aliases}
        return aliases | {fold(one.name): one for one in named}

    def scenario(self, name: str | None) -> Scenario | None:
        return self.scenario_index.get(fold(name)) if name else None
