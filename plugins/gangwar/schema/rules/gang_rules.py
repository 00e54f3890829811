"""The campaign rules that a gang list has of its own."""

from typing import Annotated, Literal, get_args

from gangwar.schema.base import Model, key
from gangwar.schema.dice import TWO_D6, AnyDie
from gangwar.schema.fighters import AnyCategory
from gangwar.schema.values import Amount, Line, Listed, Names, Positive, one_of

BoonSource = Literal["all", "hideout", "none"]


class Ratio(Model):
    """How many fighters of some kinds a gang needs for each of some others."""

    few: Names = key("The types and categories that are limited.", ...)
    many: Names = key("The types and categories that make room for them.", ...)
    each: Positive = key("How many of `many` make room for one.", 1)
    anyway: Amount = key("How many of `few` the gang may have regardless.", 0)


class GangRules(Model):
    """The keys of a gang type that change what happens after its battles."""

    boons_from: Annotated[BoonSource, one_of(get_args(BoonSource), "a source of boons")] = key(
        "The territories that give it boons: `all`, only its `hideout`, or `none`.", "all"
    )
    boons_as: Line | None = key("A gang type whose enhanced boons it has.")
    boons_by_legacy: bool = key("It has those of the list that its first Leader borrows.", False)
    barred_actions: Names = key("Post-battle actions that it cannot take.", ())
    barred_triumphs: Names = key("Triumphs that it cannot win.", ())
    disposes: bool = key("It may Dispose of Captives though Law Abiding.", False)
    fixed_alignment: bool = key("It never changes alignment.", False)
    doc_die: AnyDie = key("What it rolls for the Doc's fee.", TWO_D6)
    sells_for: Amount = key("The percent of value that it gets for a captive, if more.", 0)
    sold_for: Amount = key("The percent of value that its own fighters fetch, if more.", 0)
    sold_bonus: Amount = key("The credits more, a point of a D6, that each of them fetches.", 0)
    death_bounty: Amount = key("The percent of value that it claims for an enemy who dies.", 0)
    win_xp: Amount = key("The XP that a win earns each of its fighters.", 0)
    replacement: Line | None = key("A type hired free for each of it who dies or retires.")
    never_promoted_to: Names = key("Types of Champion that are only ever hired.", ())
    equipment_sets: Listed[AnyCategory] | None = key("Who has equipment sets, if not the usual.")
    heirs: Listed[AnyCategory] = key("Its own order of succession, ahead of all the rest.", ())
    ratios: Listed[Ratio] = key("Its own limits, judged at founding and at each hire.", ())
    buys_weapons: bool = key("It may buy weapons that its own list lacks.", True)
