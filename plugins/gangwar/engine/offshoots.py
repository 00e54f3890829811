"""What an Offshoot inherits."""

from gangwar.engine.asking import Ask
from gangwar.engine.holdings import described_territory, new_territory
from gangwar.engine.ledger import Inherited, TerritoryGained
from gangwar.engine.pools import misspelt
from gangwar.engine.purse import change_reputation, earn
from gangwar.engine.state import Fighter, Gang, Territory
from gangwar.names import counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.ruleset import Ruleset


def inheritance(amount: int, rules: Ruleset) -> int:
    """An Offshoot's share of its predecessor's Reputation or Territory Size, rounded up."""
    return -(-amount * rules.offshoot_percent // 100)


def branch_off(ask: Ask) -> None:
    side = ask.side
    rules, predecessor = side.rules, ask.given("of")
    if fold(predecessor) not in (others := {old for old, _ in side.referee.state.inherited}):
        ask.object(misspelt(predecessor, others, "another gang"), "of")
    change_reputation(ask, inheritance(ask.given("reputation"), rules))
    estate: list[Territory] = []
    ask.each("territories", lambda inner: estate.append(described_territory(inner)))
    if ask.given("keep") is not None:
        ask.each("keep", lambda inner: _keep(inner, predecessor, estate))
        _add_home(ask)
        most = max(inheritance(len(ask.data.territories), rules), side.type.min_territories)
        most = min(most, most if side.type.max_territories is None else side.type.max_territories)
        if (kept := len(side.gang.territories)) > most:
            allowed = counted(most, "territory", "territories")
            message = (
                f"An Offshoot of {predecessor} keeps at most {allowed}, "
                f"any home included, not {kept}."
            )
            ask.object(Fault(Code.OFFSHOOT_SHARE, message, "List fewer under `keep`."), "keep")
    hunters = side.type.hunters
    credits = (
        ask.value("credits", "a Spyrer Offshoot's purse", "number")
        if hunters
        else rules.offshoot_credits
    )
    earn(ask, credits, "the starting purse")


def _takers(ask: Ask, predecessor: str, name: str) -> list[Gang]:
    return ask.side.referee.state.inherited.get((fold(predecessor), fold(name)), [])


def _keep(ask: Ask, predecessor: str, estate: list[Territory]) -> None:
    name = ask.data.name or ""
    known = next((territory for territory in estate if fold(territory.name) == fold(name)), None)
    kept = (
        new_territory(ask, known.name, text=known.text)
        if known and known.text
        else described_territory(ask)
    )
    ask.asked |= {"name", "text"}
    copies = [territory for territory in estate if territory.name == kept.name]
    own_home = fold(kept.name) in map(fold, ask.side.type.starting_territories)
    if not (own_home and kept.rules(ask.side.rules).home):
        takers = _takers(ask, predecessor, f"territory/{kept.name}")
        if len(takers) < len(copies):
            kept.item = kept.item or copies[len(takers)].item
        else:
            cause = f"{takers[-1].name} has kept the last" if takers else "it had none"
            message = f"{predecessor} has no {kept.name} to hand down: {cause}."
            ask.object(Fault(Code.OFFSHOOT_SHARE, message, "Keep another, or check `territories`."))
        ask.record(Inherited(predecessor, f"territory/{kept.name}"))
    ask.record(TerritoryGained(kept))


def _add_home(ask: Ask) -> None:
    side = ask.side
    for name in side.type.starting_territories:
        kind = side.rules.territory_index.get(fold(name))
        if kind and kind.home and all(held.name != kind.name for held in side.gang.territories):
            ask.record(TerritoryGained(new_territory(ask, kind.name)))


def claim_veteran(ask: Ask, predecessor: str, fighter: Fighter) -> None:
    if takers := _takers(ask, predecessor, f"fighter/{fighter.name}"):
        message = (
            f"{fighter.name}, a veteran of {predecessor}, has joined {takers[0].name} already."
        )
        ask.object(
            Fault(Code.OFFSHOOT_SHARE, message, "Only one Offshoot takes each veteran."), "name"
        )
    ask.record(Inherited(predecessor, f"fighter/{fighter.name}"))
