"""Turning an entry into a fighter on the roster, whoever pays."""

from collections.abc import Callable

from gangwar.engine.asking.ask import AnyAsk, Ask, Preview
from gangwar.engine.asking.hooks import Hook
from gangwar.engine.asking.pools import NEARLY, Named, Objection
from gangwar.engine.asking.questions import About
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.fighters import Joined
from gangwar.engine.model.events.growth import SkillsChanged
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.economy.purse import pay_from_tab
from gangwar.engine.rules.fighters.composition import no_slot
from gangwar.engine.rules.fighters.powers import choose_powers
from gangwar.engine.rules.fighters.titles import Title, Types, unsettled
from gangwar.engine.rules.fighters.traits import upgraded_type, upgrades_of
from gangwar.engine.rules.fighters.upgrades import take_at_hire
from gangwar.engine.rules.kit.gear import included_item, item_pool, stock
from gangwar.engine.rules.kit.prices import note_price
from gangwar.engine.rules.kit.sets import first_sets
from gangwar.engine.rules.slips import other_edition, stray_name
from gangwar.names import an, both, counted, either, find, fold, nearest, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.fighters import RANK_AND_FILE, Category, show_category
from gangwar.schema.gang import Gear, Recruit
from gangwar.schema.reports import Traits
from gangwar.schema.rules.catalogue import FighterType, Slots
from gangwar.schema.rules.ruleset import Ruleset

MOST_FIGHTERS = 500
TYPE_TRAITS = (
    *("subtypes", "primary", "secondary", "equipment", "rules", "save", "weapon_slots"),
    *("psyker", "pet"),
    *("counts_as_hero", "counts_as_ganger", "gains_xp", "exclusive", "can_lead"),
)

DESCRIBED_SLOTS = Hook[Callable[[Side, str], Slots | None]]()
"""The slots of a fighter type that a report describes in place, by that type's name."""
TYPE_BARS = Hook[Callable[[Side, FighterType], Fault | None]]()
"""Why a format keeps a type out of a gang."""
ENLISTED = Hook[Callable[[Ask[Recruit], Fighter, bool], None]]()
"""What a format asks of a fighter who has just joined. It is told whether they have no past."""
EQUIPPED = Hook[Callable[[Ask[Recruit], Fighter, bool], None]]()
"""What a format asks of a new fighter who has their skills and gear, told as for `ENLISTED`."""


def type_pool(side: Side) -> Types:
    return Types(side)


def title_of(side: Side, data: Recruit) -> Title | None:
    return None if is_described(side, data) else type_pool(side).title(data.type)


def is_described(side: Side, data: Recruit) -> bool:
    """Whether an entry describes a type in place, and does not merely vary a known one."""
    marked = "rules" in data.model_fields_set and not data.rules
    if data.category is None and data.price is None and not marked:
        return False
    has_statline = len(data.stats or ()) >= len(side.rules.game.stats)
    whole = data.category and data.price is not None and has_statline
    return bool(whole) or not type_pool(side).title(data.type)


def fighter_type(
    ask: Ask[Recruit],
    objection: Objection[FighterType] | None = None,
    preview: Preview[FighterType] | None = None,
    founding: bool = False,
) -> FighterType:
    """Ask for a recruit's type: a listed one, a variation of one, or one described in place."""
    side, data = ask.side, ask.data
    pool = type_pool(side)
    traits = {key: getattr(ask.given, key) for key in TYPE_TRAITS if key in data.model_fields_set}
    if not data.rules:  # Empty, it only marks a description.
        traits.pop("rules", None)
    if data.category and (foreign := side.rules.game.foreign([data.category])):
        ask.refuse(foreign, "category")
    described = is_described(side, data)
    kind = _described(ask) if described else None
    for key in ("primary", "secondary"):
        if described or key in traits:
            sets = Named.of(side.rules.skills, "a skill set")
            traits[key] = tuple(ask.several(key, f"its {key.title()} skill sets", sets))
    if "equipment" in traits:
        items = ask.several("equipment", "its equipment list", item_pool(side.rules))
        traits["equipment"] = tuple(item.name for item in items)
    if kind:
        kind = kind.model_copy(update=traits)
    else:
        varied = traits | {
            key: value
            for key in ("category", "price")
            if (value := getattr(ask.given, key)) is not None
        }
        if not varied:
            return ask.choose("type", "the fighter's type", pool, objection, preview)
        kind = ask.choose("type", "the fighter's type", pool)
        if varied.get("category") == "specialist":
            del varied["category"]
        kind = kind.model_copy(update=varied)
    listed = side.rules.listed_type(side.gang.type, kind.name)
    own = described and fold(kind.name) in side.rules.added_index
    if listed and not own and data.price not in (None, listed.price):
        stated = f"{data.name} is priced at {data.price} credits as {an(listed.name)}"
        note_price(ask, "price", stated, listed.price)
    if not founding:
        _note_if_altered(ask, kind, priced=bool(listed and not own))
    ask.object(objection and objection(kind), "type")
    return kind


def _note_if_altered(ask: Ask[Recruit], kind: FighterType, priced: bool) -> None:
    """Leave a note where a later hire is not of a listed type, for the other players to see.

    `priced` means that a different price has had its own note.
    """
    data, pool = ask.data, type_pool(ask.side)
    if title := pool.title(kind.name):
        keys = ("category", "stats", *(() if priced else ("price",)))
        keys += tuple(key for key in TYPE_TRAITS if key in data.model_fields_set)
        changed = [f"`{key}`" for key in keys if getattr(kind, key) != getattr(title.kind, key)]
        if not changed:
            return
        message = f"{data.name} differs from {an(title.kind.name)} in {both(changed)}."
        hint = "It is taken as stated. If that is a slip, write only the `type`."
    else:
        message = (
            f"{data.name} is {an(kind.name)} at {counted(kind.price, 'credit')}, "
            "a type that is taken as described."
        )
        meant = nearest(kind.name, (known.name for known in pool.index.values()), NEARLY)
        hint = f"If you meant {meant}, write only that `type`." if meant else "Nothing to mend."
    ask.report(Fault(Code.STATED_OUTCOME, message, hint), "type")


def _described(ask: Ask[Recruit]) -> FighterType:
    game = ask.side.rules.game
    name = ask.text("type", "the name of the fighter's type")
    # Price first: either key marks a description, so a form can then clear the category safely.
    price = ask.number("price", f"the price of {an(name)}")
    category = ask.choose(
        "category", f"the category of {an(name)}", Named.of(game.categories, "a category")
    )
    stats = ask.statline("stats", f"the statline of {an(name)}, M to Int,")
    if fault := game.incomplete(stats):
        ask.refuse(fault, "stats")
    ordered = {stat: stats[stat] for stat in game.stats}
    limits = (limit(ask.side, name) for limit in ask.side.referee.hooks[DESCRIBED_SLOTS])
    slots = next(filter(None, limits), None)
    return FighterType.model_construct(
        name=name, category=category, price=price, stats=ordered, slots=slots
    )


def barred(side: Side, kind: FighterType) -> Fault | None:
    """Why a type cannot join the gang, whether hired or free."""
    gang = side.gang
    for bars in side.referee.hooks[TYPE_BARS]:
        if fault := bars(side, kind):
            return fault
    hunters = side.type.hunters
    tags_along = kind.category == "hired-gun" or (kind.pet and kind.name in side.type.fighter_types)
    if (kind.category == "spyrer") != hunters and not (hunters and tags_along):
        message = f"A gang of {gang.type} has no {show_category(kind.category)}."
        return Fault(Code.NOT_FOR_HIRE, message, "Spyrers hunt only with their own kind.")
    hireling = kind.name in side.rules.hirelings and kind.name not in side.type.fighter_types
    from_outside, hires = hireling or kind.category == "hired-gun", side.type.hires
    if from_outside and hires is not None and not (hires and kind.is_among(hires)):
        message = f"A gang of {gang.type} does not hire {an(kind.name)}."
        names = map(show_category, hires)
        hint = f"From outside it hires only {an(either(names))}." if hires else "It hires nobody."
        return Fault(Code.NOT_FOR_HIRE, message, hint)
    fault = second_leader(gang, kind.category) or _other_side_of_the_law(side, kind)
    return fault or no_slot(gang, kind, side.rules)


def _other_side_of_the_law(side: Side, kind: FighterType) -> Fault | None:
    """The objection to a Hanger-on or Brute who does not serve gangs of this alignment."""
    rules, gang = side.rules, side.gang
    if not rules.composition.alignment_counts or kind.category not in ("hanger-on", "special"):
        return None
    if kind.name in side.type.fighter_types:
        serves_outlaws = not side.type.house
    else:
        named = kind.is_named(side.type.hires or ()) or fold(kind.name) in gang.described
        serves_outlaws = kind.outlaw or kind.pet or named or kind.name not in rules.hirelings
    serves_this_gang = serves_outlaws if gang.is_outlaw(rules) else not kind.outlaw
    if not serves_this_gang:
        whom = "Outlaws" if kind.outlaw else "Law Abiding gangs"
        message = f"{sentence(an(kind.name))} serves only {whom}, and so not {gang.name}."
        return Fault(Code.WRONG_ALIGNMENT, message, "Hire another.")
    return None


def second_leader(gang: Gang, category: Category) -> Fault | None:
    if category != "leader" or not (leader := gang.leader):
        return None
    message = f"{gang.name} has a Leader already: {leader.name}."
    hint = "A gang has exactly one. Choose another type or `category`."
    return Fault(Code.SECOND_LEADER, message, hint)


def unused_name(ask: Ask[Recruit]) -> str:
    gang = ask.side.gang
    name = ask.text("name", "the fighter's name")
    for each in (name, *ask.given.formerly):
        if fold(each) in gang.fighters:
            message = f"{gang.name} has had a fighter called {each} already."
            hint = "A name is unique in the gang for the whole campaign. Choose another."
            ask.object(Fault(Code.DUPLICATE_NAME, message, hint), "name")
    return name


def enlist(
    ask: Ask[Recruit], kind: FighterType, name: str, specialist: bool = False, fee: int | None = 0
) -> Fighter:
    """Put a fighter on the roster, with what the type includes, and their upgrades and powers.

    Those are paid for along with the `fee`, since a flaw lowers it. A veteran has no fee.
    """
    side, data = ask.side, ask.data
    if specialist and (foreign := side.rules.game.foreign(["specialist"])):
        hint = "Here a Specialist's choice is written as `specialisation`."
        ask.refuse(foreign._replace(hint=hint), "specialist")
    if specialist and kind.category not in {*RANK_AND_FILE, "specialist"}:
        message = f"Only a Ganger or Juve can be a Specialist, and {an(kind.name)} is neither."
        ask.refuse(Fault(Code.SPARE_ANSWER, message, "Remove `specialist`."), "specialist")
    if len(side.gang.roster) >= MOST_FIGHTERS:
        message = f"This is past the limit of {MOST_FIGHTERS} fighters on a roster."
        ask.refuse(Fault(Code.OVER_LIMIT, message, "Take fewer."))
    title = title_of(side, data) or Title(kind)
    profile = _profile(ask, kind, title)
    stats = kind.statlines[profile - 1]
    fighter = Fighter(
        side.state.next_fighter_id,
        name,
        side.gang.id,
        kind,
        "specialist" if specialist else kind.category,
        kind.price,
        base_stats=stats,
        stats={stat: stats[stat] for stat in side.rules.game.stats},
        profile=profile,
        formerly=data.formerly,
        image=ask.given.image,
        story=ask.given.story,
        gear=[included_item(side, item) for item in kind.gear],
        skills=list(kind.skills),
        xp=kind.xp,
        lifetime_xp=kind.xp,
        rank=side.rules.experience.rank_at(kind.xp if data.xp is None else data.xp),
    )
    fighter.state = side.state
    discount = 0 if fee is None else kind.price - fee
    ask.record(Joined(fighter.id, fighter, kind.name, is_described(side, data), discount=discount))
    ask.named += (fighter,)
    for prepare in side.referee.hooks[ENLISTED]:
        prepare(ask, fighter, fee is not None)
    take_at_hire(ask, fighter, title.upgrades, fee)
    choose_powers(ask, fighter, new=fee is not None)
    if fee is not None:
        pay_from_tab(ask, max(0, fee + fighter.value - fighter.price), name)
    return fighter


def _profile(ask: Ask[Recruit], kind: FighterType, title: Title) -> int:
    if not kind.profiles:
        return 1
    lines = {str(number): line for number, line in enumerate(kind.statlines, 1)}
    pool = Named.of(
        map(str, title.profiles) if title.profiles else lines, f"a profile of {an(kind.name)}"
    )

    def preview(number: str) -> tuple[str, None]:
        game, line = ask.side.rules.game, lines[number]
        return " ".join(f"{stat} {game.show(stat, line[stat])}" for stat in game.stats), None

    if chosen := ask.maybe("profile", "the profile, if not the first", pool, None, preview):
        return int(chosen)
    ask.object(unsettled(title, ask.data.type or ""), "type")
    return title.profiles[0] if title.profiles else 1


def equip(ask: Ask[Recruit], fighter: Fighter, rule: Callable[[Ask[Gear]], object]) -> None:
    stock(ask, "gear", fighter, rule)
    first_sets(ask, fighter)


def choose_skills(ask: Ask[Recruit], fighter: Fighter) -> None:
    side, kind = ask.side, upgraded_type(fighter, ask.side.rules)
    if fold(kind.name) in side.gang.described and not kind.primary:
        keep_skills(ask, fighter, asked=True)
        return
    allowed = max(
        kind.starting_skills,
        fighter.category == "specialist",
        fold(kind.name) in side.gang.described,
    )
    if not allowed and not ask.data.skills:
        return

    pool = Named(side.rules.skill_index, "a skill")
    chosen = ask.several(
        "skills",
        About(fighter, f"{fighter.name}'s starting skill"),
        pool,
        (lambda skill: not_primary(skill, kind, side.rules)) if allowed else None,
        wish=allowed,
    )
    given = {*kind.skills, *(s for one in upgrades_of(fighter, side.rules) for s in one.skills)}
    if len(extra := [skill for skill in chosen if skill not in given]) > allowed:
        message = (
            f"{sentence(an(kind.name))} chooses {counted(allowed, 'skill')} at hire, "
            f"and {fighter.name} has {len(extra)}."
        )
        ask.object(Fault(Code.BAD_ADVANCE, message, "Further skills are advancements."), "skills")
    if extra:
        ask.record(SkillsChanged(fighter.id, tuple(extra)))


def not_primary(skill: str, kind: FighterType, rules: Ruleset) -> Fault | None:
    sets = (find(name, rules.skills) or () for name in kind.primary)
    if skill in kind.skills or any(skill in skills for skills in sets):
        return None
    message = f"{skill} is not a Primary skill of {an(kind.name)}."
    if kind.primary:
        hint = f"Its Primary sets are {both(kind.primary)}."
    else:
        hint = "It has no Primary set, unless one of its or its Leader's `upgrades` gives one."
    return Fault(Code.BAD_ADVANCE, message, hint)


def keep_skills(ask: Ask[Recruit | Traits], fighter: Fighter, asked: bool = False) -> None:
    """Give a fighter the skills that an entry lists, without judging them."""
    label = About(fighter, f"{fighter.name}'s skills")
    typed = ask.names("skills", label) if asked else ask.given.skills
    if skills := tuple(skill_name(ask, skill, "skills") for skill in typed):
        ask.record(SkillsChanged(fighter.id, skills))


def skill_name(ask: AnyAsk, typed: str, key: str) -> str:
    listed = ask.side.rules.skill_index
    if fold(typed) not in listed:
        slip = stray_name(typed, listed.values(), "a skill of the club's own")
        ask.object(slip or other_edition(typed, ask.side.rules), key)
    return listed.get(fold(typed), typed)
