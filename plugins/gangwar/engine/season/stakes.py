"""What a battle or a declined challenge may be for, and who ends up with it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Objection
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import Step, listed, run
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Gang, State, Territory
from gangwar.engine.rules.economy.purse import change_reputation, warn_of_own_gangs
from gangwar.engine.rules.economy.trades import choose_partner
from gangwar.engine.rules.territory.holdings import immovable, is_home, territory_pool
from gangwar.engine.rules.territory.transfers import hand_over
from gangwar.engine.season.progress import Declined, Staked, season_of
from gangwar.names import either, fold, quote
from gangwar.problems import Code, Fault
from gangwar.schema.formats.season import Claim
from gangwar.schema.reports import BattleFile, BattleSide
from gangwar.schema.rules.ruleset import Ruleset


class Stake(NamedTuple):
    territory: Territory
    holder: Gang | None

    @property
    def name(self) -> str:
        return self.territory.name

    @property
    def in_full(self) -> str:
        """Its name, told apart from another gang's copy."""
        return f"{self.holder.id}/{self.name}" if self.holder else self.name

    @property
    def whose(self) -> str:
        return f"held by {self.holder.name}" if self.holder else "unclaimed"


@dataclass
class _Prize:
    stake: Stake | None = None
    """What the battle is fought for."""
    won: bool = False
    """This side takes it from another gang, or from the unclaimed."""


def staked(side: Side) -> Territory | None:
    """What a side's battle is fought for."""
    stake = side.notes(_Prize).stake
    return stake.territory if stake else None


def open_stakes(state: State, rules: Ruleset, defenders: Iterable[Gang]) -> list[Stake]:
    """What may be fought for now, against any of these gangs."""
    phase = season_of(state).phase
    if phase == "occupation" and state.unclaimed:
        return [Stake(territory, None) for territory in state.unclaimed]
    if phase not in ("occupation", "takeover"):
        return []
    return [
        Stake(territory, gang)
        for gang in defenders
        for territory in gang.territories
        if not is_home(territory, gang, rules)
    ]


class _Stakes:
    """A pool of the campaign's territories. Of several copies it finds one that may be staked."""

    def __init__(self, side: Side, defenders: Sequence[Gang]) -> None:
        self.side, self.defenders = side, defenders
        self.open = open_stakes(side.state, side.rules, defenders)
        if side.rules.season.losers_copy_is_staked:
            self.open.sort(key=lambda stake: stake.holder in side.battle.winners)

    def namesakes(self, stake: Stake) -> list[Stake]:
        """The copies of this name that other gangs have at risk."""
        return [o for o in self.open if o.name == stake.name and o.holder is not stake.holder]

    @property
    def hint(self) -> str:
        names = dict.fromkeys(stake.name for stake in self.open)
        return f"The stake now can be {either(names)}." if names else "Nothing can be staked now."

    def _all(self) -> Iterator[Stake]:
        state = self.side.state
        yield from self.open
        yield from (Stake(territory, None) for territory in state.unclaimed)
        for gang in dict.fromkeys([*self.defenders, *state.gangs.values()]):
            yield from (Stake(territory, gang) for territory in gang.territories)

    def find(self, name: str, objection: Objection[Stake] | None = None) -> Stake | Fault:
        whose, _, rest = name.partition("/")
        holder = self.side.referee.gang(whose) if rest else None
        plain = rest if holder else name
        kind = territory_pool(self.side.rules).find(plain)
        meant = fold(plain if isinstance(kind, Fault) else kind.name)
        copies = (stake for stake in self._all() if holder in (None, stake.holder))
        if found := next((stake for stake in copies if fold(stake.name) == meant), None):
            return found
        if isinstance(kind, Fault) and kind.hint.startswith("Did you mean"):
            return kind._replace(hint=f"{kind.hint} {self.hint}")
        message = f"{quote(name)} is not a territory of this campaign."
        if holder and any(fold(stake.name) == meant for stake in self._all()):
            message = f"{holder.name} holds no {plain.strip()} by this date."
        return Fault(Code.UNKNOWN_TERRITORY, message, self.hint)

    def options(self) -> Iterable[tuple[str, Stake]]:
        first: dict[str, Stake] = {}
        for stake in self._all():
            first.setdefault(stake.in_full if self.namesakes(stake) else stake.name, stake)
        return first.items()

    def objection(self, stake: Stake) -> Fault | None:
        if stake in self.open:
            return None
        state = self.side.state
        phase = season_of(state).phase
        if stake.holder and (home := immovable(stake.territory, stake.holder, self.side.rules)):
            return home._replace(hint=self.hint)
        if phase not in ("occupation", "takeover"):
            cause = "nothing is fought for " + ("in Downtime" if phase == "downtime" else "now")
        elif phase == "occupation" and state.unclaimed:
            cause = "unclaimed territories come first in Occupation"
        elif stake.holder:
            cause = f"the stake must be held by {either(gang.name for gang in self.defenders)}"
        else:
            cause = "only what a gang holds is fought for in Takeover"
        return Fault(Code.WRONG_STAKE, f"{stake.name} is {stake.whose}, and {cause}.", self.hint)

    def preview(self, stake: Stake) -> tuple[str, None]:
        return stake.whose, None


def name_stake(asks: Sequence[Ask[BattleSide]]) -> None:
    """Ask for a battle's stake, once, of the first side that is finished."""
    speaker = next((ask for ask in asks if not ask.data.unfinished), asks[0])
    halves = speaker.side.battle.halves
    own = next(half for half in halves if half.source is speaker.source)
    source, file = next((half for half in (own, *halves) if half.data.stake), own)
    step = Step("stake", "The stake", partial(_stake, asks))
    run([step], [Ask(speaker.side, file, source, ())])
    referee = speaker.side.referee
    if file.stake and not any(type(entry.event) is Staked for entry in referee.entries):
        referee.doubts.lose_track(ask.side.gang.id for ask in asks)


def _stake(asks: Sequence[Ask[BattleSide]], ask: Ask[BattleFile]) -> None:
    side = ask.side
    sides = {one.side.gang: one.side for one in asks}
    pool = _Stakes(side, list(sides))
    ask.named = tuple(sides)
    if not (ask.data.stake or pool.open):
        return

    def objection(stake: Stake) -> Fault | None:
        message = f"A rescue is fought for its captives, so {stake.name} cannot be the `stake`."
        rescue = Fault(Code.WRONG_STAKE, message, "Remove it, or mend `scenario`.")
        return rescue if _is_rescue(side) else pool.objection(stake)

    stake = ask.maybe("stake", "the territory at stake", pool, objection, pool.preview)
    if not stake:
        if _wants_stake(asks):
            ask.report(_no_stake(side.rules, pool.hint), "stake")
        return
    for source, half in side.battle.halves:
        if half.stake and pool.find(half.stake) != stake:
            message = f"This file and {source.file} are one battle, and disagree on the `stake`."
            hint = "Make it the same in both. If these are two battles, give the second `game: 2`."
            ask.refuse(Fault(Code.HALVES_DISAGREE, message, hint), "stake")
    rivals = pool.namesakes(stake)
    if rivals and side.battle.winners and "/" not in (ask.data.stake or "/"):
        message = (
            f"More than one gang holds {stake.name}. The stake is taken for that {stake.whose}."
        )
        hint = f"Say which it was: {either(f'`stake: {o.in_full}`' for o in (stake, rivals[0]))}."
        ask.report(Fault(Code.AMBIGUOUS_NAME, message, hint), "stake", lenient=True)
    ask.record(Staked(stake.territory, stake.holder.id if stake.holder else None))
    for one in sides.values():
        one.notes(_Prize).stake = stake
    if stake.holder not in side.battle.winners and (victor := _victor(side, ask.data)):
        sides[victor].notes(_Prize).won = True
        for source, half in side.battle.halves:
            if half.winner and (other := _victor(side, half)) and other is not victor:
                message = (
                    f"The first `winner` takes the stake. That is {other.name} in {source.file}, "
                    f"but {victor.name} in the other half, which counts."
                )
                fault = Fault(Code.HALVES_DISAGREE, message, "Put the allies in one order in both.")
                ask.report(fault, "winner", lenient=True)
    if stake.holder in side.battle.winners or not side.battle.winners:
        ask.record(Noted(f"{stake.name} stayed {stake.whose}."))


def _no_stake(rules: Ruleset, hint: str) -> Fault:
    cause = "has no `stake`"
    if rescues := [name for name, one in rules.scenarios.items() if one.needs == "captive"]:
        cause += ", and is no rescue"
        hint += f" A rescue that failed has `scenario: {rescues[0]}`."
    return Fault(Code.NO_STAKE, f"This battle {cause}, so no territory changes hands.", hint)


def _is_rescue(side: Side) -> bool:
    scenario = side.rules.scenario(side.battle.scenario)
    return scenario is not None and scenario.needs == "captive"


def _wants_stake(asks: Sequence[Ask[BattleSide]]) -> bool:
    first = asks[0].side
    scenario = fold(first.battle.scenario or "")
    named = any(fold(name) in scenario for name in first.rules.rematch_scenarios)
    freed = any(ask.data.rescued for ask in asks)
    landless = first.rules.season.landless_need_no_stake and not all(
        open_stakes(first.state, first.rules, [ask.side.gang]) for ask in asks
    )
    return len(asks) > 1 and not (_is_rescue(first) or named or freed or landless)


def _victor(side: Side, file: BattleFile) -> Gang | None:
    """The gang that takes the stake. Of allies, it is the one that the report names first."""
    winners = [party for party in side.battle.winners if isinstance(party, Gang)]
    named = (side.referee.gang(name) for name in file.winner)
    return next((gang for gang in (*named, *winners) if gang in winners), None)


def _award(ask: Ask[BattleSide]) -> None:
    prize = ask.side.notes(_Prize)
    if prize.stake and prize.won:
        _take(ask, prize.stake)


def _take(ask: AnyAsk, stake: Stake) -> None:
    side = ask.side
    hand_over(ask, stake.territory, stake.holder, side.gang)
    if stake.holder and season_of(side.state).phase == "takeover":
        change_reputation(ask, -side.rules.season.reputation_per_loss, stake.holder)


AWARD = Step("award", "Territory", _award)


def _claim(ask: Ask[Claim]) -> None:
    side = ask.side

    def landless(gang: Gang) -> tuple[str, Fault | None]:
        fault = Fault(Code.WRONG_STAKE, f"Nothing can be staked against {gang.name} now.", "")
        return "", None if open_stakes(side.state, side.rules, [gang]) else fault

    decliner = choose_partner(ask, "declined_by", "the gang that declined", landless)
    pool = _Stakes(side, [decliner])
    stake = ask.choose("territory", "the territory at stake", pool, pool.objection, pool.preview)
    warn_of_own_gangs(ask, decliner, side.gang)
    ask.record(Declined(side.gang.id, stake.territory), decliner)
    if stake.holder is not side.gang:
        _take(ask, stake)


CLAIM = listed("claim", "Declined challenges", _claim, "Claim the stake of a declined challenge")
