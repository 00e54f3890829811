"""The entries of a post-battle sequence.

Dice and choices are all optional here. Which of them an entry needs depends on the rule that it
calls on, so the rule asks for them.
"""

from gangwar.schema.base import Waivable, key
from gangwar.schema.fighters import Steps
from gangwar.schema.formats import keys
from gangwar.schema.gang import Gear, Recruit, UpgradeChoice
from gangwar.schema.values import Amount, ByName, Line, Listed, Names, Number, Roll


class InjuryRoll(keys.OfInjury, Waivable):
    """A Lasting Injury roll. A bare roll will do where the fighter is known."""

    shorthand = "roll"

    roll: Roll | None = key("The D66, or the result's name.")
    lesson: Roll | None = key("The D3 for Lesson Learned.")
    more: "Listed[InjuryRoll]" = key("The one to three further D66 for Multiple Injuries.", ())
    escape: Roll | None = key("The D6 to escape capture.")
    webbed: bool = key("The fighter was webbed, which makes escape harder.", False)
    gear_lost: bool = key("If the fighter dies, nothing is recovered.", False)
    name: Line | None = key("An outcome from another table, in place of `roll`.")
    stats: Steps | None = key("That outcome's changes, in which -1 is one step worse.")
    recovery: bool = key("That outcome means Recovery.", False)


class Doc(Waivable):
    """A visit to the Doc."""

    fee: Roll | None = key("The 2D6 for the fee.")
    roll: Roll | None = key("The D6 for the outcome.")
    injury: InjuryRoll | None = key("The Lasting Injury on a 2 to 5.")


class OutOfAction(InjuryRoll):
    """A fighter who went out of action."""

    written_first = ("fighter", "roll")

    fighter: str | None = key("Who it was.")
    by: str | None = key("The fighter, gang or outsider who did it; this names the captor.")
    reroll: Roll | None = key("A second D66, which stands, where a territory allows one.")
    doc: Doc | None = key("In a duel: the Doc's dice for a Critical Injury.")


class Use(keys.OfUse, Waivable):
    """One copy of a territory put to use, or a fighter's skill."""

    shorthand = "territory"
    written_first = ("territory", "skill", "fighter", "workers", "roll", "d6", "d3", "harvest")

    territory: str | None = key("Which territory.")
    skill: str | None = key("In place of a territory: a skill, special rule or item.")
    fighter: str | None = key("Who has that skill, or is cured or nursed.")
    workers: Names = key("Who is sent to work, whom a double befalls, or a Brute to train.", ())
    roll: Roll | None = key("Its main dice.")
    d3: Roll | None = key("A D3 that goes with the other dice.")
    injury: InjuryRoll | None = key("The Lasting Injury for a double.")
    take: Names = key(
        "The items chosen, one name for all or one each; or a skill that is gained.", ()
    )
    suit: str | None = key("For a wager: the suit that was named.")
    card: str | None = key("For a wager: the card drawn, such as `7 of Clubs` or `Joker`.")
    to: str | None = key("For a Joker: the gang that takes the income.")
    cure: str | None = key("The Lasting Injury that is removed.")
    recruit_roll: Roll | None = key("Each D6 for a volunteer, where a boon brings them.")
    recruits: Listed[Recruit] = key("Free fighters.", ())


class Action(keys.OfAction, Doc):
    """A post-battle action."""

    written_first = ("fighter", "action", "patient", "target", "captives", "sell", "via")

    action: str | None = key("Which action.")
    fighter: str | None = key("Who takes it.")
    via: str | None = key("A territory that helps: in place of a fighter, or for the patient.")
    roll: Roll | None = key("Its main dice.")
    reroll: Roll | None = key("The dice that a territory lets be rolled again.")
    modifier: Number | None = key("Added to Seek Rare Item, for what the ruleset lacks.")
    patient: str | None = key("Who is taken to the Doc.")
    captives: Names = key("Who is sold, handed in or disposed of.", ())
    target: str | None = key("Who has the bounty, or is bought back.")
    credits: Amount | None = key("The bounty or price, before any discount.")
    item: str | None = key("What is bought by haggling, or what a Spyrer augments.")
    spawn: Recruit | None = key("What the Focus of a spurned ritual becomes.")
    sell: Names = key("Items from the Stash for a buyer.", ())


class CaptiveDeal(Waivable):
    """A captive who goes home, written on the captor's side."""

    release: str | None = key("Who is let go.")
    ransom: str | None = key("Who is ransomed.")
    credits: Amount | None = key("The ransom.")


class Gift(keys.OfGift, Waivable):
    """What one gang hands to another."""

    written_first = ("to", "credits", "items", "territories")

    to: str | None = key("The gang that receives it.")
    credits: Amount | None = key("Credits.")
    items: Names = key("Items from the Stash.", ())
    territories: Names = key("Territories.", ())


class Purchase(Gear):
    """An item bought. A bare name goes to the Stash."""

    for_: str | None = key("Who takes it.")
    paid: Amount | None = key("What was paid for each, if not its value.")
    via: str | None = key("A territory or skill that gives a discount, or fits a bionic.")
    roll: Roll | None = key("The D3 for the discount.")


class Discard(Waivable):
    """An item thrown away."""

    shorthand = "item"

    item: str | None = key("Its name. Of several copies the oldest goes.")
    from_: str | None = key("Who has it; the Stash by default.")
    value: Amount | None = key("Picks the copy that is worth this much.")
    with_: Names = key("Picks the copy that has these fittings; `[]` for a bare one.", ())
    master_crafted: bool | None = key("Picks the copy that is master-crafted, or is not.")


class Move(Discard):
    """An item that changes hands."""

    to: str | None = key("Who takes it; the Stash by default.")
    fitted_to: str | None = key("The weapon that is to carry it.")
    via: str | None = key("A territory that fits a bionic.")


class LateUpgrade(UpgradeChoice):
    """An upgrade that is bought after hire."""

    written_first = ("fighter",)

    fighter: str | None = key("Who takes it.")


class Rehoming(Waivable):
    """A pet that changes owners."""

    fighter: str | None = key("The pet.")
    to: str | None = key("Its new owner.")


class Advancement(Waivable):
    """An advancement."""

    fighter: str | None = key("Who advances.")
    take: Line | None = key("A characteristic, or a chosen skill, power or upgrade.")
    random: str | None = key("A skill set, discipline or set of upgrades to roll in.")
    roll: Roll | None = key("A random skill's D6, or a Ganger's or Juve's 2D6.")
    xp: Amount | None = key("For an outcome from another table: the XP spent.")
    value: Amount | None = key("For an outcome from another table: the rise in value.")


class Promotion(keys.OfPromotion, Waivable):
    """A fighter who rises in rank. A bare name will do where nothing is chosen."""

    shorthand = "fighter"

    fighter: str | None = key("Who is promoted.")
    to: str | None = key("The type that they become.")
    skill: Line | None = key("The random skill, where a promotion is bought with XP.")


class Challenge(Waivable):
    """A Leadership Challenge."""

    shorthand = "roll"

    roll: Roll | None = key("The D6 for what comes of it.")
    reroll: Roll | None = key("The second D6, for gangs that re-roll a Wuss out.")
    challenger: str | None = key("Who challenges, where rivals are tied.")
    sides: ByName[Roll] | None = key("In an Assassination, each other fighter's D6.")
    winner: str | None = key("Who won the duel.")
    extra_xp: ByName[Amount] | None = key("XP from the duel, beyond that for taking part.")
    injuries: Listed[OutOfAction] = key("Lasting Injuries from the duel.", ())
    reaction: Roll | None = key("An ousted Leader's D6.")
    fate: str | None = key("The loser's fate: `keep`, `sell` or `captive`.")


class Expect(Waivable):
    """The player's own sums, to be checked."""

    credits: Number | None = key("Credits at the end.")
    reputation: Number | None = key("Reputation at the end.")
    rating: Number | None = key("Gang Rating at the end.")
    wealth: Number | None = key("Wealth at the end.")
