"""The numbers of the 2026 edition's campaign: winnings, the Post-cycle Sequence and gang rules."""

from typing import Annotated, Literal, get_args

from gangwar.schema.base import Model, key
from gangwar.schema.dice import AnyDie
from gangwar.schema.fighters import AnyCategory
from gangwar.schema.formats import only_in
from gangwar.schema.values import Amount, Line, Names, Positive, one_of

ActionKind = Literal[
    "work",
    "train",
    "trade",
    "tactic",
    "escort",
    "bionics",
    "repair",
    "focus",
    "ritual",
    "evolve",
    "maintain",
]
Phase = Annotated[str, one_of(("occupation", "downtime", "takeover"), "a phase")]


class Winnings(Model):
    """What a battle pays in one phase."""

    die: AnyDie = key("The die that is rolled, for the battle and for each Side Job.", ...)
    winner: Amount = key("How many the winner rolls.", ...)
    others: Amount = key("How many a gang rolls that lost or drew.", ...)
    credits: Amount = key("The credits for each point.", ...)
    reputation: Amount = key("The winner's Reputation.", ...)


class AtStake(Model):
    """What a territory does to a battle that is fought for it. Bare text is only shown."""

    shorthand = "text"

    text: str = key("What the players apply on the table.", "")
    side_jobs: Positive = key("How many Side Jobs each gang has.", 1)
    side_job_bonus: AnyDie | None = key("One more die for a Side Job that is completed.")
    per_kill: Amount = key("The credits for each enemy who is taken out of action.", 0)

    def __str__(self) -> str:
        parts = {
            self.text: self.text,
            f"Each gang has {self.side_jobs} Side Jobs.": self.side_jobs > 1,
            f"A Side Job pays on one more {self.side_job_bonus}.": self.side_job_bonus,
            f"Each enemy who is taken out pays {self.per_kill} credits.": self.per_kill,
        }
        return " ".join(words for words, applies in parts.items() if applies)


class ActionType(Model):
    """A Post-cycle Action. Fighters are named by category, type, subtype, skill or special rule."""

    name: str = key("Filled in from the key that it stands under.", "")
    like: Line | None = key("Another action to start from.")
    does: Annotated[ActionKind, one_of(get_args(ActionKind), "a kind of action")] = key(
        "`work`: earns `credits`. `train`: earns `amount` XP. `trade`: gives `amount` Trade "
        "Points. `tactic`: gives a Gang Tactic. `escort`: the Doc treats a Critical Injury for "
        "`credits`, and each `amount` more adds 1. `bionics` and `repair`: a fighter's injuries "
        "or a vehicle's damage are removed, for `credits` each. `focus` and `ritual`: a Chaos "
        "Ritual. `evolve`: `amount` kills buy an Augmentation, or clear Glitches. `maintain`: "
        "`credits` clear Glitches.",
        ...,
    )
    who: Names = key("Who may take it; anyone if none is named.", ())
    not_for: Names = key("Who may not.", ())
    needs: Line | None = key("A special rule that the gang must have.")
    most: Positive | None = key("How many may take it in one sequence.")
    free: bool = key("It does not use up the fighter's action.", False)
    credits: Amount = key("The credits that its kind speaks of.", 0)
    amount: Amount = key("The number that its kind speaks of.", 0)
    bonus: dict[str, Amount] = key("For some fighters, more Trade Points or a lower price.", {})


class PostCycle(Model):
    """The Post-cycle Sequence."""

    reputation_income: Amount = key("The credits for each point of Reputation.", 0)
    ransom: Amount = key("The credits for each point of a ransom's D6.", 0)
    sale_percent: Amount = key("The share of its value that an item sells for, rounded up.", 0)
    least_sale: Amount = key("The least that an item sells for.", 0)
    ganger_xp: Amount = key("The XP at which a Prospect becomes a Ganger.", 0)
    ganger_value: Amount = key("What that adds to their value.", 0)
    champion_xp: Amount = key("The XP at which a Ganger becomes a Champion.", 0)
    may_stay_prospects: Names = key("Who is promoted only if their player chooses.", ())
    tactics: dict[AnyCategory, Amount] = key("The Gang Tactics that each newcomer brings.", {})
    idle: Names = key("Who takes no action at all.", ())
    actions: dict[str, ActionType] = key("Post-cycle Actions, by name.", {})


class Ritual(Model):
    """A Chaos Ritual, on 2D6."""

    gods: Names = key("Whose favour may be sought.", ())
    heeded: Amount = key("The total from which it is granted.", 0)
    spurned: Amount = key("The total, or the natural roll, up to which any favour is lost.", 0)
    favour: Amount = key("Added with that god's favour, and taken away with another's.", 0)
    focus_xp: Amount = key("The XP, beyond a D3, for the Focus of a ritual that is heeded.", 0)
    spawn: str = key("The fighter type that the Focus of a spurned ritual becomes.", "")


class Benefit(Model):
    """What a Triumph gives an Enduring gang in its next campaign."""

    territory: bool = key("One more starting territory.", False)
    xp: Amount = key("XP to share among its veterans.", 0)
    most_xp: Amount = key("The most of that for any one of them.", 0)
    credits: Amount = key("More starting credits.", 0)
    reputation: Amount = key("More starting Reputation.", 0)
    hangers_on: Names = key("The types of Hanger-on of which one is free.", ())


class Followers(Model):
    """Fighters who must be on the roster for each of another type."""

    of: Line = key("The type that is followed.", ...)
    who: Line = key("The followers' type.", ...)
    count: Positive = key("How many there must be for each.", ...)


class Bounty(Model):
    """Credits for a battle in which enough enemy fighters are taken out."""

    kills: Positive = key("How many it takes.", ...)
    credits: Amount = key("What is paid.", ...)


class SpecialRule(Model):
    """What a gang's special rule does in the campaign."""

    any_mix: bool = key("Champions, Brutes and Hangers-on may outnumber the rest.", False)
    factions: Names = key("Subtypes, of which only the Leader's may lead or be in a majority.", ())
    followers: Followers | None = key("Fighters who must be kept for each of another type.")
    extra_workers: Amount = key("How many more may work its territories.", 0)
    trade_points: Amount = key(
        "Added to a cycle's first visit, and to a founding fighter's own Trade Points.", 0
    )
    flat_income: Amount = key("What each territory pays that gives the gang no boons.", 0)
    bounty: Bounty | None = key("Credits for a bloody battle.")
    lists_at_hire: bool = key("A list that an upgrade opens is open only at hire.", False)
    corrupts: bool = key("It ends the gang type's own rules, and bars its Brutes and pets.", False)
    admits: Names = key("The `hirelings` that only gangs with such a rule may hire.", ())
    most: dict[str, Amount] = key("How many of some of those a gang may have.", {})


@only_in("N26")
class N26Rules(Model):
    winnings: dict[Phase, Winnings] = key("N26: what a battle pays, by phase.", {})
    post_cycle: PostCycle = key("N26: the Post-cycle Sequence.", PostCycle.model_construct())
    ritual: Ritual = key("N26: Chaos Rituals.", Ritual.model_construct())
    special_rules: dict[str, SpecialRule] = key("N26: what gangs' special rules do, by name.", {})
    benefits: dict[str, Benefit] = key("N26: what each Triumph gives an Enduring gang.", {})
    vehicle_skills: dict[str, Names] = key("N26: by subtype, the skills that vehicles learn.", {})
