"""Skills, special rules and items that go under `use`."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.cursor import Draft
from gangwar.engine.asking.pools import Fighters, Named
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import Experience, Recovery
from gangwar.engine.model.events.gangs import Noted
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.economy.actions import acted
from gangwar.engine.rules.economy.purse import change_reputation, earn
from gangwar.engine.rules.fighters.experience import not_in_crew
from gangwar.engine.rules.fighters.roster import (
    Departures,
    absent,
    depart,
    ineligible,
    unavailable,
    unfit,
)
from gangwar.engine.rules.fighters.traits import effects_of
from gangwar.names import find
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3, D6, TWO_D6, Die
from gangwar.schema.entries import Use
from gangwar.schema.reports import BattleSide
from gangwar.schema.rules.upgrades import Effect, EffectKind

_USED: tuple[EffectKind, ...] = ("income", "prize fight", "training", "rumours")
"""After the battle."""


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
    idle = not_in_crew(side, fighter) if effect.when == "fought" else None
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
    return _unused(side, "income") if side.rules.trade.skills_count and not side.unfinished else []


def use_skills(ask: Ask[BattleSide]) -> None:
    side = ask.side

    def offers() -> list[Draft]:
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


def _skill(ask: Ask[Use], *kinds: EffectKind) -> tuple[str, Effect]:
    by_kind = ask.side.rules.effects_by_kind
    effects = {name: effect for kind in kinds for name, effect in by_kind[kind].items()}
    ask.rule = ask.heading("skill", "the skill", Named.of(effects, "one that goes under `use`"))
    return ask.rule, effects[ask.rule]


def _use(ask: Ask[Use]) -> None:
    side, pool = ask.side, Fighters(ask.side.gang)
    name, effect = _skill(ask, *_USED, "nursing")  # So that a slip from that is recognised.
    fighter = ask.heading(
        "fighter", f"who uses {name}", pool, lambda f: _unable(side, f, name, effect)
    )
    side.used[fighter, name, "use"] += 1
    if effect.kind == "training":
        _train(ask, effect)
    elif effect.kind == "income":
        earn(ask, _total(ask, effect) * effect.amount, f"{fighter.name}'s dealings")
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
        brute = fighter.category == "special" and not fighter.type.pet
        return absent(fighter) or (
            None if brute else ineligible(fighter, "only a Brute is trained")
        )

    [brute] = ask.several("workers", "who is trained", Fighters(ask.side.gang), no_brute, 1, 1)
    ask.record(Experience([(brute.id, _total(ask, effect))]))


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
    for enemy in ask.side.battle.enemies:
        if isinstance(enemy, Gang):
            change_reputation(ask, -swing, enemy)


def is_nursing(side: Side, entry: Use) -> bool:
    return bool(entry.skill and find(entry.skill, side.rules.effects_by_kind["nursing"]))


def _nurses(side: Side) -> set[str]:
    able = (fighter for fighter in side.gang.roster if fighter.fit)
    return {name for fighter in able for name, _ in effects_of(fighter, side.rules, "nursing")}


def nurse_all(ask: Ask[BattleSide]) -> None:
    side = ask.side

    def offers() -> list[Draft]:
        return [
            (f"Use {name} for {fighter.name}", {"skill": name, "fighter": fighter.name})
            for name in sorted(_nurses(side))
            for fighter in side.gang.roster
            if fighter.recovering and not side.used[fighter, name, "nursed"]
        ]

    ask.each("use", _nurse, offers, only=lambda entry: is_nursing(side, entry))


def _nurse(ask: Ask[Use]) -> None:
    side, (name, effect) = ask.side, _skill(ask, "nursing")
    if name not in _nurses(side):
        message = f"Nobody of {side.gang.name} who is fit has {name}."
        ask.object(Fault(Code.NOT_ELIGIBLE, message, "Remove the entry."), "skill")

    def objection(fighter: Fighter) -> Fault | None:
        if side.used[fighter, name, "nursed"]:
            message = f"{fighter.name} has one roll for {name} a battle."
            return Fault(Code.ALREADY_USED, message, "Remove this entry.")
        message = f"{fighter.name} is not in Recovery."
        well = Fault(Code.WRONG_STATE, message, "Name the patient, and not who nurses them.")
        return absent(fighter) or (None if fighter.recovering else well)

    patient = ask.heading("fighter", "who is in Recovery", Fighters(side.gang), objection)
    side.used[patient, name, "nursed"] += 1
    if ask.die("roll", D6, f"{name}, for {patient.name},") >= effect.amount:
        ask.record(Recovery(patient.id, begins=False))
    else:
        ask.record(Noted(f"{patient.name} was no better.", patient.id))
