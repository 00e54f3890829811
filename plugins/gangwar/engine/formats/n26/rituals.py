"""Chaos Rituals, and the fortunes of the cycle that sway them."""

from dataclasses import dataclass
from functools import partial

from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.pools import Named
from gangwar.engine.asking.questions import About
from gangwar.engine.formats.n26.composition import Unbidden, gang_rules
from gangwar.engine.formats.n26.progress import Befell, Favoured, Fortune, account_of, means_of
from gangwar.engine.model.events.gangs import Fought, Noted, Reputation
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.ledger import Event
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.recruiting import enlist, type_pool, unused_name
from gangwar.engine.rules.fighters.roster import depart
from gangwar.names import both, fold
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, TWO_D6
from gangwar.schema.entries import Action
from gangwar.schema.gang import Recruit

_SWAY: dict[Fortune, int] = {
    "won a battle": 1,
    "gained Reputation": 1,
    "lost a battle": -1,
    "lost Reputation": -1,
}


@dataclass
class _Circle:
    focus: Fighter | None = None
    held: bool = False


def _fortune(event: Event) -> Fortune | None:
    match event:
        case Fought(outcome="win"):
            return "won a battle"
        case Fought(outcome="loss"):
            return "lost a battle"
        case Reputation(change=change) if change:
            return "gained Reputation" if change > 0 else "lost Reputation"
    return None


def note_fortunes(ask: AnyAsk) -> None:
    """Remember what this file has brought to any gang that holds rituals."""
    side = ask.side
    needed = {one.needs for one in side.rules.post_cycle.actions.values() if one.does == "ritual"}
    for entry in list(side.referee.entries):
        if entry.gang and (fortune := _fortune(entry.event)):
            gang = side.state.gangs[entry.gang]
            worships = None in needed or not needed.isdisjoint(gang_rules(gang, side.rules))
            if worships and fortune not in account_of(gang).fortunes:
                ask.record(Befell(fortune), gang)


def focus(ask: Ask[Action], fighter: Fighter) -> None:
    circle = ask.side.notes(_Circle)
    if circle.held:
        message = f"The ritual has been held, so {fighter.name} is too late to be its Focus."
        ask.refuse(Fault(Code.WRONG_STATE, message, "Add the Focus first."))
    circle.focus = fighter


def lead(ask: Ask[Action], leader: Fighter) -> None:
    side, numbers = ask.side, ask.side.rules.ritual
    circle, account = side.notes(_Circle), account_of(side.gang)
    own = [god for god in numbers.gods if god in gang_rules(side.gang, side.rules)]
    gods = own or numbers.gods
    index = {fold(name): god for god in gods for name in (god, god.removeprefix("The "))}
    pool, label = Named(index, "a god that the gang may invoke"), "the god who is invoked"
    god = ask.heading("god", label, pool, default=own[0]) if own else ask.choose("god", label, pool)
    roll = ask.die("roll", TWO_D6, About(leader, f"{leader.name}'s ritual"))
    sway = {fortune: _SWAY[fortune] for fortune in means_of(side.gang).fortunes}.items()
    modifiers = [(f"{step:+} as it {fortune}", step) for fortune, step in sway]
    if account.favour:
        step = numbers.favour if account.favour == god else -numbers.favour
        modifiers.append((f"{step:+} for the favour of {account.favour}", step))
    total, circle.held = roll + sum(step for _, step in modifiers), True
    working = f", with {both(why for why, _ in modifiers)}" if modifiers else ""
    ask.record(Noted(f"The ritual for {god} came to {total}{working}.", leader.id))
    if min(roll, total) <= numbers.spurned:
        ask.record(Favoured(None))
        if circle.focus:
            message = f"{circle.focus.name} is turned into a {numbers.spawn}, which wants a name."
            hint = "Write it here, as `spawn: {name: …, rolls: […]}`."
            unnamed = Fault(Code.MISSING_ANSWER, message, hint)
            ask.part("spawn", partial(_warp, focus=circle.focus), unnamed)
    elif total >= numbers.heeded:
        ask.record(Favoured(god))
        if circle.focus:
            xp = ask.die("d3", D3, About(circle.focus, f"{circle.focus.name}'s XP as the Focus"))
            ask.record(XpGained([(circle.focus.id, xp + numbers.focus_xp)]))


def _warp(ask: Ask[Recruit], focus: Fighter) -> None:
    kind = ask.pick(ask.side.rules.ritual.spawn, type_pool(ask.side), None)
    name = unused_name(ask)
    depart(ask, focus, "left")
    ask.side.notes(Unbidden).fighters.add(enlist(ask, kind, name).id)
