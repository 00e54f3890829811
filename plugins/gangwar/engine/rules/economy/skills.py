"""Skills, special rules and items that go under `use` after a battle."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.events.growth import XpGained
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.actions import acted
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.fighters.experience import not_in_crew
from gangwar.engine.rules.fighters.nursing import is_nursing
from gangwar.engine.rules.fighters.roster import (
    Departures,
    absent,
    depart,
    ineligible,
    unavailable,
    unfit,
)
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.engine.rules.kills import went_out
from gangwar.engine.rules.kit.held import use_up
from gangwar.engine.rules.territory.remedies import heal, unhurt
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, D6, TWO_D6, Die
from gangwar.schema.entries import Use
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.upgrades import Effect, EffectKind

_USED: tuple[EffectKind, ...] = ("income", "prize fight", "training", "rumours", "healing")


def _unable(side: Side, fighter: Fighter, name: str, effect: Effect) -> Fault | None:
    if name not in dict(effects_of(fighter, side.rules, effect.kind)):
        message = f"{fighter.name} does not have {name}."
        return Fault(Code.NOT_ELIGIBLE, message, "Name a fighter who does.")
    deaths = (f.standard and f.status == "dead" for f in side.notes(Departures).fighters)
    if side.used[fighter, name, "use"] >= (sum(deaths) if effect.when == "death" else 1):
        when = "for each of the gang who dies" if effect.when == "death" else "a sequence"
        message = f"{fighter.name} uses {name} once {when}."
        return Fault(Code.ALREADY_USED, message, "Remove this entry.")
    if effect.kind == "rumours" and (busy := acted(side, fighter)):
        return busy
    if effect.one_a_gang and side.used[name, "use"]:
        message = f"A gang uses only one {name} a sequence."
        return Fault(Code.ALREADY_USED, message, "Remove this entry.")
    if effect.kind == "healing":
        return unhurt(fighter)
    if effect.when == "stood" and went_out(side, fighter):
        message = f"{fighter.name} went out of action, so {name} finds nothing."
        return Fault(Code.NOT_AVAILABLE, message, "Remove this entry.")
    idle = not_in_crew(side, fighter) if effect.when in ("fought", "stood") else None
    # Income takes no action or work, so Convalescence does not stop it.
    return (unfit(fighter) if effect.kind == "income" else unavailable(side, fighter)) or idle


def _unused(side: Side, *kinds: EffectKind) -> list[tuple[Fighter, str]]:
    return [
        (fighter, name)
        for fighter in side.gang.roster
        for name, effect in effects_of(fighter, side.rules, *kinds)
        if not _unable(side, fighter, name, effect)
    ]


def forgotten(side: Side) -> list[tuple[Fighter, str]]:
    """Each fighter with a paying skill, special rule or item that is still unused."""
    return _unused(side, "income") if side.rules.trade.skills_count and not side.unfinished else []


def use_skills(ask: Ask[BattleSide]) -> None:
    side = ask.side

    def offers() -> list[Proposal]:
        return [
            (f"Use {fighter.name}'s {name}", {"skill": name, "fighter": fighter.name})
            for fighter, name in _unused(side, *_USED)
        ]

    def now(entry: Use) -> bool:
        return entry.skill is not None and not is_nursing(side, entry)

    ask.each("use", _use, offers, only=now)
    for fighter, name in forgotten(side):
        entry = f"{{skill: {name}, fighter: {fighter.name}}}"
        hint = f"To collect, add `{entry}` and its dice under `use`."
        ask.report(Fault(Code.UNUSED_SKILL, f"{fighter.name} leaves {name} unused.", hint), "use")


def _use(ask: Ask[Use]) -> None:
    side, by_kind = ask.side, ask.side.rules.effects_by_kind
    effects = {name: effect for kind in _USED for name, effect in by_kind[kind].items()}
    effects |= by_kind["nursing"]  # It has its own step, but a misspelling of it comes here.
    skills = Named.of(effects, "one that goes under `use`")
    ask.rule = name = ask.heading("skill", "the skill", skills)
    effect, label, pool = effects[name], f"who uses {name}", Fighters(side.gang)
    fighter = ask.heading("fighter", label, pool, lambda f: _unable(side, f, name, effect))
    side.used.update([(fighter, name, "use"), (name, "use")])
    if effect.kind == "training":
        _train(ask, effect)
    elif effect.kind == "income":
        earn(ask, _total(ask, effect) * effect.amount, f"{fighter.name}'s dealings")
    elif effect.kind == "healing":
        _try_healing(ask, fighter, name, effect)
    elif effect.kind == "rumours":
        _spread_rumours(ask, fighter)
    else:
        _prize_fight(ask, fighter, effect)


def _total(ask: Ask[Use], effect: Effect) -> int:
    if effect.die == "4D6":
        return sum(ask.dice("roll", D6, ask.rule, 4, 4))
    return ask.die("roll", Die(effect.die), ask.rule) if effect.die else 1


def _train(ask: Ask[Use], effect: Effect) -> None:
    def no_brute(fighter: Fighter) -> Fault | None:
        if fighter.category == "special" and not fighter.type.pet:
            return absent(fighter)
        return absent(fighter) or ineligible(fighter, "only a Brute is trained")

    [brute] = ask.several("workers", "who is trained", Fighters(ask.side.gang), no_brute, 1, 1)
    ask.record(XpGained([(brute.id, _total(ask, effect))]))


def _try_healing(ask: Ask[Use], fighter: Fighter, name: str, effect: Effect) -> None:
    if ask.die("roll", D6, name) >= effect.amount:
        heal(ask, fighter)
    else:
        ask.allow("cure")
        ask.record(Noted(f"{fighter.name} was no better.", fighter.id))
    use_up(ask, fighter, name)


def _prize_fight(ask: Ask[Use], fighter: Fighter, effect: Effect) -> None:
    dice = ask.dice("roll", D6, ask.rule, 2, 2)
    if 1 not in dice:
        earn(ask, max(dice) * effect.amount, f"{fighter.name}'s bout")
        return
    ask.record(Noted(f"{fighter.name} lost the bout.", fighter.id))
    if max(dice) == 1:
        depart(ask, fighter, "dead")


def _spread_rumours(ask: Ask[Use], fighter: Fighter) -> None:
    ask.side.used[fighter] += 1
    check, needed = ask.die("roll", TWO_D6, "the Intelligence check"), fighter.stats["Int"]
    if needed is None or check < needed:
        ask.record(Noted(f"Nobody believed {fighter.name}.", fighter.id))
        return
    change_reputation(ask, swing := ask.die("d3", D3, "the Reputation that is won"))
    for enemy in ask.side.battle.enemy_gangs:
        change_reputation(ask, -swing, enemy)
