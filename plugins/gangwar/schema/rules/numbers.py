"""The blocks of a ruleset that hold numbers and switches, each for one family of rules."""

from typing import Annotated

from gangwar.schema.base import Model, key
from gangwar.schema.fighters import CATEGORIES, AnyCategory, Stat
from gangwar.schema.formats import keys
from gangwar.schema.rules.catalogue import (
    AnyItemKind,
    Slots,
    TacticsCard,
)
from gangwar.schema.values import Amount, Listed, Names, Number, Positive, one_of

Roller = Annotated[str, one_of((*CATEGORIES, "pet"), "a category")]


class Cost(Model):
    """What an advancement costs and adds."""

    xp: Amount = key("The XP spent.", ...)
    value: Amount = key("The rise in the fighter's value.", ...)


class Characteristic(Cost):
    """The cost and limits of one characteristic."""

    xp: Amount = key("The XP spent.", 0)
    value: Amount = key("The rise in the fighter's value.", 0)
    best: Amount = key("Its best value.", ...)
    worst: Amount = key("The value at which injuries stop.", ...)
    rise: Amount | None = key("The most that it may rise above the type's own.")


class SkillCosts(Model):
    """The cost of a skill, by how it is picked and from which set."""

    random_primary: Cost = key("Rolled in a Primary set.", ...)
    chosen_primary: Cost = key("Chosen from a Primary set.", ...)
    random_secondary: Cost = key("Rolled in a Secondary set.", ...)
    chosen_secondary: Cost = key("Chosen from a Secondary set.", ...)
    random_other: Cost = key("Rolled in any other set.", ...)


class Experience(Model):
    """Earning and spending XP."""

    taking_part: dict[AnyCategory, Amount] = key("XP a battle; unlisted categories gain none.", {})
    others: Amount = key("XP a battle for a type marked `gains_xp`.", ...)
    taking_out: Amount = key("XP for each enemy under `took_out`.", ...)
    taking_out_hero: Amount = key("The XP on top of that for a Leader or Champion.", ...)
    prized: Names = key("Subtypes that are worth as much as those.", ())
    ranks: Listed[Amount] = key("Where XP is never spent: the totals that give a new rank.", ())
    rolling: Listed[Roller] = key("Who rolls for advancements: categories, or `pet`.", ())
    fast_learners: Listed[AnyCategory] = key("Who pays nothing more for a repeat.", ())
    rolled_advance: Positive = key("The XP that they spend on a roll.", ...)
    repeat: Amount = key("The extra XP for each repeat of a characteristic.", ...)
    promotion: Amount = key("The advancements needed to become a Champion.", ...)
    characteristics: dict[Stat, Characteristic] = key("Each characteristic.", ...)
    skills: SkillCosts = key("Skills.", ...)

    def rank_at(self, xp: int) -> int:
        return sum(total <= xp for total in self.ranks)

    def next_rank(self, xp: int) -> int | None:
        """The XP at which the next rank comes, if there is one."""
        return min((total for total in self.ranks if total > xp), default=None)


class Composition(Model):
    """Who may be in a gang, and what they may carry."""

    hero_ratio: bool = key("Heroes may not outnumber the rest.", False)
    slots: dict[AnyCategory, Slots] = key("Slots by category; unlisted ones are unlimited.", {})
    brutes_hang_on: bool = key("A Brute also takes one of the Hangers-on's slots.", False)
    alignment_counts: bool = key("Outlaws and the Law Abiding hire only their own kind.", False)
    exclusive_slots: Slots = key("Slots for Exclusive Hangers-on.", ...)
    founding_specialists: Amount = key("The Specialists that a new gang may hire.", ...)
    heir_takes_leaders_place: bool = key("An heir has the Leader's skill sets and list.", False)
    take_actions: Listed[AnyCategory] = key("Who has a post-battle action.", ())
    buy_own_kit: Listed[AnyCategory] = key("Who may buy kit, though it is never handed on.", ())
    barred: dict[AnyCategory, Listed[AnyItemKind]] = key("Items that a category may not take.", {})


class Capture(Model):
    """Escaping, and being sold."""

    escape: Number = key("The D6 needed to escape.", ...)
    draw: Number = key("The modifier after a draw.", ...)
    loss: Number = key("The modifier after a loss.", ...)
    webbed: Number = key("The further modifier when webbed.", ...)
    sale_percent: Amount = key("The share of a captive's value that a sale brings.", ...)


class Trade(keys.OfTrade):
    """Prices of services, and the Trading Post."""

    rounding: Positive = key("Shares of a fighter's value round up to this.", ...)
    doc_fee: Amount = key("Credits per point of the Doc's 2D6.", ...)
    seek_bonus: dict[AnyCategory, Number] = key("Added to Seek Rare Item, by category.", {})
    seek_reputation: Positive = key("The Reputation that adds 1 to Seek Rare Item.", ...)
    pooled: bool = key("It is called Trade, and all who go add to one roll.", False)
    illegal: Amount = key("How much rarer an Illegal item is to a Law Abiding gang.", 0)
    skills_count: bool = key("Skills and Hangers-on help without being named.", False)
    haggle: Amount = key("Credits off a sale per point of the D6.", ...)
    least_sale: Amount = key("The least that a buyer pays.", ...)

    @property
    def seeking(self) -> str:
        """The name of the action that finds Rare items."""
        return "Trade" if self.pooled else "Seek Rare Item"


class Challenges(Model):
    """Modifiers to a challenged Leader's Leadership, in which 1 is a step better."""

    win: Number = key("The battle was won.", ...)
    loss: Number = key("The battle was lost.", ...)
    no_casualty: Number = key("Nobody was captured, critically injured or killed this week.", ...)
    casualty: Number = key("Somebody was.", ...)
    defended: Number = key("The Leader won a duel this week or last.", ...)
    hire_percent: Amount = key("The share of an embittered Leader's value that hires them.", ...)
    by_default: bool = key("They apply in a campaign that does not say.", True)
    doc_at_once: bool = key("A Critical Injury in a duel sees the Doc at once, or kills.", True)
    joiners_take_part: bool = key("Those who join in an Assassination gain XP for it.", False)


class Tactics(Model):
    """Tactics decks."""

    deck_size: Amount = key("The cards in a deck.", 0)
    swaps: Amount = key("The swaps allowed in a sequence.", 0)
    cards: dict[str, TacticsCard] = key("Cards whose limits are enforced.", {})
