"""The dated files: battles, downtime and rulings."""

import datetime as dt
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo, field_validator
from pydantic_core import PydanticKnownError

from gangwar.names import fold, quote, says_nothing
from gangwar.problems import Code
from gangwar.schema import entries
from gangwar.schema.base import Waivable, key
from gangwar.schema.campaign import HouseRules, Settings
from gangwar.schema.diary import Absence, FixtureEntry
from gangwar.schema.equipment_sets import SetChanges
from gangwar.schema.fighters import AnyCategory, AnyStatus, Steps
from gangwar.schema.formats import keys
from gangwar.schema.gang import Gear, Recruit
from gangwar.schema.holdings import Holding
from gangwar.schema.rewards import Rewards
from gangwar.schema.values import (
    Amount,
    ByName,
    Date,
    Line,
    Listed,
    Misread,
    Names,
    Number,
    Positive,
)

_YES_OR_NO = frozenset({"yes", "y", "n", "true", "on", "off", "0", "1"})


def _reason(text: str) -> str:
    if fold(text) in _YES_OR_NO or says_nothing(text):
        message = f"`skirmish` wants the reason why the battle is void, not {quote(text)}."
        hint = "Write a reason, as in `skirmish: Demo game`, or remove the line if it counts."
        raise Misread(Code.BAD_VALUE, message, hint)
    return text


class Dealings(keys.OfAnySide, Waivable):
    """The keys that a side has both after a battle and between battles."""

    captives: Listed[entries.CaptiveDeal] = key("Captives released or ransomed.", ())
    new_leader: str | None = key("The owner's choice, where heirs are tied.")
    retire: Names = key("Fighters who retire.", ())
    hire: Listed[Recruit] = key("Fighters hired. A name alone hires a known Hired Gun.", ())
    rehome: Listed[entries.Rehoming] = key("Pets that change owners.", ())
    upgrade: Listed[entries.LateUpgrade] = key("Upgrades bought after hire.", ())
    buy: Listed[entries.Purchase] = key("Items bought.", ())
    discard: Listed[entries.Discard] = key("Items thrown away.", ())
    move: Listed[entries.Move] = key("Items that change hands.", ())
    sets: SetChanges = key("Equipment sets that are made, changed or dropped.", ())
    advances: Listed[entries.Advancement] = key("Advancements.", ())
    promote: Listed[entries.Promotion] = key("Promotions.", ())
    expect: entries.Expect | None = key("The player's own sums.")


class DowntimeSide(keys.OfDowntimeSide, Dealings):
    """One gang's dealings between battles."""

    written_first = (
        *("alignment", "claim", "captives", "give", "post_cycle", "use", "actions"),
        *("everyone_else_trains", "pay_ransom", "new_leader", "retire", "sell"),
    )

    give: Listed[entries.Gift] = key("Credits, items and territories handed over.", ())
    use: Listed[entries.Use] = key("In a Post-cycle Sequence: boons in place of income.", ())
    actions: Listed[entries.Action] = key("In a Post-cycle Sequence: its actions.", ())


class BattleSide(keys.OfBattleSide, Dealings):
    """One gang's battle and post-battle sequence."""

    written_first = (
        *("unfinished", "hire_before", "crew", "extra_xp", "took_out", "injuries", "rescued"),
        *("winnings", "side_jobs", "rewards"),
        *("territory", "captives", "use", "actions", "new_leader", "upkeep", "retire", "sell"),
        *("hire", "rehome", "upgrade", "buy", "discard", "move", "sets", "advances", "promote"),
        *("challenge", "tactics", "expect"),
    )

    unfinished: bool = key("Its player has yet to fill it in.", False)
    hire_before: Listed[Recruit] = key("Fighters hired for this battle.", ())
    crew: Names | None = key("Who took part, or `all` for everyone available.")
    extra_xp: ByName[Amount] | None = key("XP by fighter, beyond that for taking part.")
    took_out: ByName[Names] | None = key("By fighter, the enemies taken out of action.")
    injuries: Listed[entries.OutOfAction] = key("Lasting Injury rolls.", ())
    rescued: Names = key("The gang's own fighters who were freed.", ())
    rewards: Rewards | None = key("What the scenario gave.")
    use: Listed[entries.Use] = key("Territories put to use, one entry a copy.", ())
    actions: Listed[entries.Action] = key("Post-battle actions.", ())
    challenge: entries.Challenge | None = key("The Leadership Challenge, if one is triggered.")


class Dated(Waivable):
    """The keys of every file that has a day."""

    date: Date = key("The day that it happened.", ...)
    replaces: Names = key("For a correction: the files that it stands in for.", ())
    id: Line | None = key("Which filing this is. Only its halves and corrections share it.")
    after: Names = key("The files that it was written on top of, and so replays after.", ())

    @property
    def day(self) -> dt.date:
        """The day on which it replays."""
        return self.date


class BattleFile(keys.OfBattle, Dated):
    """A battle report, or one player's half of it, in `battles/`."""

    written_first = ("date", "id", "replaces", "game", "after", "counts_from", "scenario", "stake")

    game: Positive = key("Its place among a gang's battles of that day.", 1)
    counts_from: Date | None = key("The day on which a late report replays.")
    scenario: Line | None = key("What was played.")
    winner: Names = key("A gang or outsider, a list of allies, or `draw`.", ())
    outsiders: Names = key("Guests and monsters, who are never ranked.", ())
    skirmish: Annotated[Line, AfterValidator(_reason)] | None = key("Why the battle is void.")
    photos: Names = key("Pictures, from `images/`.", ())
    story: str = key("What happened, in Markdown.", "")
    gangs: ByName[BattleSide] = key("Each gang's side, by id or name.", ...)

    @property
    def day(self) -> dt.date:
        return max(self.date, self.counts_from or self.date)


class DowntimeFile(Dated):
    """Dealings between battles, in `downtime/`."""

    game: Positive | None = key("The game that it comes just before; the day's end by default.")
    story: str = key("What happened, in Markdown.", "")
    gangs: ByName[DowntimeSide] = key("Each gang's dealings, by id or name.", ...)


class Belongings(Waivable):
    """What a ruling takes from a gang."""

    items: Listed[Gear] = key("Items in the Stash.", ())
    territories: Listed[Holding] = key("Territories.", ())
    tactics: Names = key("Tactics.", ())


class Grant(Belongings):
    """What a ruling adds to a gang."""

    fighters: Listed[Recruit] = key("Fighters, written as in a gang's file, who join free.", ())


class Traits(Waivable):
    """What a ruling adds to a fighter, or removes."""

    items: Listed[Gear] = key("Gear.", ())
    gear: Listed[Gear] = key("The same as `items`.", ())
    skills: Names = key("Skills.", ())
    injuries: Names = key("Lasting Injuries, along with their changes of stats.", ())


class FighterAdjustment(Waivable):
    """A correction to one fighter."""

    xp: Number | None = key("XP to add.")
    value: Number | None = key("Value to add.")
    stats: Steps | None = key("Changes, in which 1 is one step better.")
    status: AnyStatus | None = key("The new status.")
    captor: Line | None = key("The gang or outsider that holds a new captive.")
    recovering: bool | None = key("Whether the fighter is in Recovery.")
    category: AnyCategory | None = key("The new category. A replaced Leader becomes a Champion.")
    bounty: Amount | None = key("The bounty on the fighter; 0 lifts it.")
    add: Traits | None = key("What the fighter gains.")
    remove: Traits | None = key("What the fighter loses.")


class Adjustment(Waivable):
    """A correction to one gang."""

    credits: Number | None = key("Credits to add.")
    reputation: Number | None = key("Reputation to add.")
    wins: Number = key("Wins to add.", 0)
    draws: Number = key("Draws to add.", 0)
    losses: Number = key("Losses to add.", 0)
    add: Grant | None = key("What the gang gains.")
    remove: Belongings | None = key("What the gang loses.")
    fighters: dict[str, FighterAdjustment] | None = key("Corrections by fighter.")


class Transfer(Waivable):
    """A fighter who changes gangs, with their kit, pets, XP and injuries."""

    fighter: Line = key("Who moves.", ...)
    from_: Line = key("The gang that they leave.", ...)
    to: Line = key("The gang that they join.", ...)
    name: Line | None = key("A new name, if that gang has had a fighter of their name.")


class RulingFile(keys.OfRuling, Dated):
    """The Arbitrator's word, in `rulings/`."""

    written_first = ("date", "id", "game", "after", "title", "reason", "story", "cycle", "withdraw")

    game: Positive | None = key("The game that it comes just before; the day's end by default.")
    title: Line | None = key("A headline, which makes this news for the front page and the feed.")
    reason: Annotated[Line, Field(validate_default=True)] = key(
        "Why. The site shows it. Only news may leave it out.", ""
    )
    story: str = key("The news itself, in Markdown.", "")
    pinned: bool = key("The news stays on the front page until other news is pinned.", False)
    fixtures: Listed[FixtureEntry] = key("Games that are planned.", ())
    away: Listed[Absence] = key("Gangs whose players are away.", ())
    settings: Settings | None = key("Changes to the settings, from the start of this day.")
    withdraw: Names = key("Gangs that leave the campaign.", ())
    house_rules: HouseRules | None = key("Changes to the ruleset, from the start of this day.")
    adjust: ByName[Adjustment] | None = key("Corrections by gang, or under `all` for every gang.")
    transfer: Listed[Transfer] = key("Fighters who change gangs.", ())

    @property
    def headline(self) -> str:
        return self.title or self.reason

    @field_validator("reason", mode="wrap")
    @classmethod
    def _unless_news(cls, text: str, check: Callable[[str], str], info: ValidationInfo) -> str:
        if text:
            return check(text)
        if not info.data.get("title"):
            raise PydanticKnownError("missing")
        return ""
