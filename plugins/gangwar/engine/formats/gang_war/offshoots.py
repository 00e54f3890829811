"""Joining a Gang War, and what an Offshoot inherits."""

from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import misspelt
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.formats.gang_war.progress import Inherited, war_of
from gangwar.engine.model.events.belongings import TerritoryGained
from gangwar.engine.model.state import Fighter, Gang, Territory
from gangwar.engine.rules import founding
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.fighters.veterans import past_of
from gangwar.engine.rules.founding import admit, endow, grant, starting_purse, starting_territories
from gangwar.engine.rules.territory.holdings import described_territory, new_territory
from gangwar.names import counted, fold
from gangwar.problems import Code, Fault
from gangwar.schema.formats.gang_war import Offshoot
from gangwar.schema.gang import GangFile, Recruit
from gangwar.schema.holdings import Holding
from gangwar.schema.rules.ruleset import Ruleset


def inheritance(amount: int, rules: Ruleset) -> int:
    """An Offshoot's share of its predecessor's Reputation or Territory Size, rounded up."""
    return -(-amount * rules.offshoot_percent // 100)


def join(ask: Ask[GangFile]) -> None:
    """Enter a gang: a new one, one under way, or an Offshoot."""
    side, file = ask.side, ask.data
    admit(ask)
    if war_of(side.state).phase != "war":
        message = f"{file.name} joins when the war is over, and Apotheosis has begun."
        ask.object(Fault(Code.WRONG_PHASE, message, "A latecomer joins during the war."), "joined")
    if side.type.hunters:
        ask.optional_text("pact", "the Hunting Pact")
    elif file.pact:
        ask.report(Fault(Code.SPARE_ANSWER, "Only Spyrers have a `pact`.", "Remove it."), "pact")
    if file.opening and file.offshoot:
        message = "A gang has an `opening` or an `offshoot`, not both."
        ask.report(Fault(Code.SPARE_ANSWER, message, "Remove one."), "offshoot")
    if file.opening or not file.offshoot:
        endow(ask)
        return
    ask.part("offshoot", partial(_start_offshoot, starting_purse(ask, side.rules.offshoot_credits)))
    if file.offshoot.keep is None:
        landless = side.rules.offshoot_needs_land and not file.offshoot.territories
        grant(ask, [kind for kind in starting_territories(side) if kind.home or not landless])


def muster(ask: Ask[GangFile]) -> None:
    if ask.data.opening or not (offshoot := ask.data.offshoot):
        founding.muster(ask, lambda _: bool(ask.data.opening))
        return

    def is_veteran(data: Recruit) -> bool:
        return data.xp is not None or bool(past_of(ask.side, data))

    founding.muster(ask, is_veteran, partial(_inherit, offshoot.of))


def _inherit(predecessor: str, ask: Ask[Recruit]) -> Fighter:
    fighter = founding.hire_veteran(ask)
    if fighter.on_roster:
        _claim(ask, predecessor, fighter)
    return fighter


def _start_offshoot(purse: int, ask: Ask[Offshoot]) -> None:
    side = ask.side
    rules, predecessor = side.rules, ask.given.of
    if fold(predecessor) not in (others := war_of(side.state).heirlooms):
        ask.object(misspelt(predecessor, others, "another gang"), "of")
    change_reputation(ask, inheritance(ask.given.reputation, rules))
    estate = list(filter(None, ask.each("territories", described_territory)))
    names = dict.fromkeys(territory.name for territory in estate)
    offers: list[Proposal] = [(f"Keep the {name}", {"name": name}) for name in names]
    ask.each("keep", lambda inner: _keep(inner, predecessor, estate), lambda: offers)
    if ask.data.keep is not None:
        held = [territory.name for territory in side.gang.territories]
        homes = [kind for kind in starting_territories(side) if kind.home]
        grant(ask, [kind for kind in homes if kind.name not in held])
        most = max(inheritance(len(ask.data.territories), rules), side.type.min_territories)
        if side.type.max_territories is not None:
            most = min(most, side.type.max_territories)
        if (kept := len(side.gang.territories)) > most:
            allowed = counted(most, "territory", "territories")
            message = (
                f"An Offshoot of {predecessor} keeps at most {allowed}, "
                f"any home included, not {kept}."
            )
            ask.object(Fault(Code.OFFSHOOT_SHARE, message, "List fewer under `keep`."), "keep")
    hunters = side.type.hunters
    credits = ask.number("credits", "a Spyrer Offshoot's purse") if hunters else purse
    earn(ask, credits, "the starting purse")


def _takers(ask: AnyAsk, predecessor: str, name: str) -> list[Gang]:
    """The Offshoots that have taken this veteran or territory of a predecessor."""
    state = ask.side.state
    estate = war_of(state).heirlooms.get(fold(predecessor), {})
    return [state.gangs[gang_id] for gang_id in estate.get(fold(name), ())]


def _keep(ask: Ask[Holding], predecessor: str, estate: list[Territory]) -> None:
    name = ask.data.name or ""
    known = next((territory for territory in estate if fold(territory.name) == fold(name)), None)
    if known and known.text:
        kept = new_territory(ask, known.name, text=known.text)
    else:
        kept = described_territory(ask)
    ask.allow("name", "text")
    copies = [territory for territory in estate if territory.name == kept.name]
    own_home = fold(kept.name) in map(fold, ask.side.type.starting_territories)
    if not (own_home and kept.rules(ask.side.rules).home):
        takers = _takers(ask, predecessor, f"territory/{kept.name}")
        if len(takers) < len(copies):
            kept = kept._replace(item=kept.item or copies[len(takers)].item)
        else:
            cause = f"{takers[-1].name} has kept the last" if takers else "it had none"
            message = f"{predecessor} has no {kept.name} to hand down: {cause}."
            ask.object(Fault(Code.OFFSHOOT_SHARE, message, "Keep another, or check `territories`."))
        ask.record(Inherited(predecessor, f"territory/{kept.name}"))
    ask.record(TerritoryGained(kept))


def _claim(ask: AnyAsk, predecessor: str, fighter: Fighter) -> None:
    if takers := _takers(ask, predecessor, f"fighter/{fighter.name}"):
        message = (
            f"{fighter.name}, a veteran of {predecessor}, has joined {takers[0].name} already."
        )
        hint = "Only one Offshoot takes each veteran."
        ask.object(Fault(Code.OFFSHOOT_SHARE, message, hint), "name")
    ask.record(Inherited(predecessor, f"fighter/{fighter.name}"))
