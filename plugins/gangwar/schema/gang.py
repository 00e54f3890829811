"""A gang's file, and the fighters and items that reports write in the same way."""

import re

from pydantic import ConfigDict, model_validator

from gangwar.schema.base import Model, Waivable, key
from gangwar.schema.colours import Colour
from gangwar.schema.equipment_sets import EquipmentSets
from gangwar.schema.fighters import AnyCategory, Stats
from gangwar.schema.formats import keys
from gangwar.schema.holdings import Holding
from gangwar.schema.rules.catalogue import Psyker
from gangwar.schema.values import Amount, Count, Date, Digits, Line, Listed, Names, Number, Positive

_COUNTED = (
    re.compile(r"(?P<count>\d{1,3}) ?[x×] (?P<item>.+)", re.IGNORECASE),
    re.compile(r"(?P<item>.+) [x×] ?(?P<count>\d{1,3})", re.IGNORECASE),
)


class Gear(Waivable):
    """An item. A bare name will do."""

    shorthand = "item"

    item: Line | None = key("Its name.")
    price: Amount | None = key("Its value, in place of the ruleset's or for an unlisted item.")
    count: Count | None = key("How many.")
    master_crafted: bool = key("The weapon is master-crafted.", False)
    with_: Names = key("The weapon's ammunition and accessories.", ())
    fitted_to: str | None = key("The weapon that carries it.")

    @model_validator(mode="before")
    @classmethod
    def _count_in_name(cls, value: object) -> object:
        """Read `2x Needle pistol` as a count and an item, unless it has a `price` or `count`."""
        entry = {"item": value} if isinstance(value, str) else value
        if isinstance(entry, dict) and entry.keys().isdisjoint(("price", "count")):
            for pattern in _COUNTED if isinstance(entry.get("item"), str) else ():
                if match := pattern.fullmatch(entry["item"]):
                    return entry | match.groupdict()
        return value


class UpgradeChoice(Waivable):
    """An upgrade. A bare name will do."""

    shorthand = "name"

    name: Line | None = key("Its name.")
    take: Names = key("The characteristics that it changes, where it gives a choice.", ())


class Recruit(keys.OfRecruit, Waivable):
    """A fighter who joins a gang."""

    # Built once, where each kind of file that holds one would otherwise build it again.
    model_config = ConfigDict(defer_build=False)
    shorthand = "name"
    written_first = ("name", "type")

    name: Line | None = key("Unique in the gang for the whole campaign.")
    type: Line | None = key("A fighter type, or any name for one described in place.")
    specialist: bool = key("A Ganger hired as a Specialist.", False)
    profile: Digits | None = key("Which statline, where the type has several; 1 by default.")
    upgrades: Listed[UpgradeChoice] = key("Gene-smithing, Brute options and the like.", ())
    powers: Names = key("A psyker's powers.", ())
    skills: Names = key("Skills chosen at hire.", ())
    gear: Listed[Gear] = key("Weapons and wargear, beyond what the type includes.", ())
    sets: EquipmentSets = key("Equipment sets, where the rules give them.", ())
    owner: str | None = key("The fighter whose pet this is.")
    formerly: Names = key("Earlier names, which old reports may still use.", ())
    image: Line | None = key("A portrait, from `images/`.")
    story: str = key("A few words, in Markdown.", "")
    category: AnyCategory | None = key("Described in place: the category.")
    subtypes: Names = key("Described in place: what else it is, such as Brute or Vehicle.", ())
    price: Amount | None = key("Described in place: the cost without gear.")
    stats: Stats | None = key("Described in place: all of them. With a past: any final values.")
    primary: Names = key("Described in place: Primary skill sets.", ())
    secondary: Names = key("Described in place: Secondary skill sets.", ())
    equipment: Names | None = key("Described in place: its equipment list.")
    rules: Names = key("Described in place: special rules, by name.", ())
    save: Positive | None = key("Described in place: a save of its own.")
    weapon_slots: Number = key("Described in place: weapon slots lost, or gained if negative.", 0)
    psyker: Psyker | None = key("Described in place: its psychic disciplines.")
    pet: bool = key("Described in place: has an `owner`.", False)
    counts_as_hero: bool = key("Described in place: counts as a Hero, as a Merc does.", False)
    counts_as_ganger: bool = key("Described in place: counts against the Heroes.", False)
    gains_xp: bool = key("Described in place: gains XP though the category does not.", False)
    exclusive: bool = key("Described in place: an Exclusive Hanger-on.", False)
    can_lead: bool = key("Described in place: may succeed or challenge a Leader.", True)
    veteran: bool = key(
        "In a new gang that is no Offshoot: has a past, and costs their value.", False
    )
    xp: Amount | None = key("With a past: unspent XP, or in the 2026 game the total.")
    kills: Amount = key("With a past: enemies taken out of action.", 0)
    lacks: Names = key("With a past: gear that the type includes, and they no longer have.", ())
    advances: Names = key("With a past: characteristics and skills gained.", ())
    injuries: Names = key("With a past: Lasting Injuries.", ())
    recovering: bool = key("With a past: misses the next battle.", False)
    value: Amount | None = key("With a past: the final value, gear included.")
    dead: bool = key("With a past: is only remembered, and counts for nothing.", False)


class Opening(Model):
    """A gang that joins as it stands, paying nothing."""

    credits: Number = key("Its credits.", 0)
    reputation: Amount | None = key("Its Reputation; a new gang's by default.")
    territories: Listed[Holding] | None = key("What it holds; its type's own by default.")
    wins: Amount = key("Battles won.", 0)
    draws: Amount = key("Battles drawn.", 0)
    losses: Amount = key("Battles lost.", 0)


class GangFile(keys.OfGang, Waivable):
    """A gang as it joins the campaign, in `gangs/`. The file's name is the gang's id."""

    written_first = (
        *("name", "player", "type", "outlaw", "formerly", "replaces", "joined", "colour", "image"),
        *("story", "pact", "opening", "offshoot", "starting_credits", "fighters", "stash"),
        "tactics",
    )

    name: Line = key("The gang's name.", ...)
    player: Line = key("Who plays it.", ...)
    type: Line = key("Its House or other gang type.", ...)
    formerly: Names = key("Earlier names, which old reports may still use.", ())
    replaces: Names = key("For a correction: the file that it stands in for.", ())
    joined: Date | None = key("The day that a latecomer joins.")
    colour: Colour | None = key("Its colour on the site.")
    image: Line | None = key("A picture, from `images/`.")
    story: str = key("Its background, in Markdown.", "")
    opening: Opening | None = key("For a gang that is already under way.")
    starting_credits: Amount | None = key("A new gang's purse, if the Arbitrator grants another.")
    fighters: Listed[Recruit] = key("The roster.", ())
    stash: Listed[Gear] = key("Spare items.", ())
