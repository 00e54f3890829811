"""The keys of a campaign that is played as a season of cycles, for a set of territories."""

from typing import Annotated, Literal

from pydantic import PlainValidator

from gangwar.names import fold, quote
from gangwar.problems import Code
from gangwar.schema.base import Model, Waivable, key
from gangwar.schema.formats import only_in
from gangwar.schema.values import Amount, Line, Listed, Misread, Names, Positive, Roll

_own = only_in("Dominion", "N26")


def read_cycle(value: object) -> int | Literal["end"]:
    typed = fold(str(value))
    if typed == "end":
        return "end"
    if typed.isdecimal() and len(typed) < 10:
        return -int(typed) if str(value).strip().startswith(tuple("-−–—")) else int(typed)
    message = f"`cycle` wants a number or `end`, not {quote(value)}."
    raise Misread(Code.BAD_VALUE, message, "Write the cycle that begins, as in `cycle: 2`.")


Cycle = Annotated[
    int | Literal["end"], PlainValidator(read_cycle, json_schema_input_type=int | str)
]


class Claim(Waivable):
    """The stake of a challenge that was declined."""

    territory: str | None = key("What was at stake.")
    declined_by: str | None = key("The gang that would not fight.")


class Sale(Waivable):
    """An item of the Stash that is sold."""

    shorthand = "item"

    item: str | None = key("Its name. Of several copies the oldest goes.")
    value: Amount | None = key("Picks the copy that is worth this much.")
    roll: Roll | None = key("Dominion: the D6 that lowers its price.")


class Season(Model):
    """A season's calendar and numbers."""

    occupation: Positive = key("The cycles of Occupation.", 3)
    downtime: Positive = key("The cycles of Downtime.", 1)
    takeover: Positive = key("The cycles of Takeover.", 3)
    fresh_credits: Amount = key("What each gang is given to spend in Downtime.", 250)
    champion_xp: Amount = key("Dominion: the XP for which a Specialist becomes a Champion.", 12)
    champion_value: Amount = key("Dominion: what that adds to their value.", 40)
    territories_per_player: Positive = key("How many territories are drawn for each.", 3)
    reputation_per_loss: Amount = key("The Reputation that a territory lost in Takeover costs.", 0)
    landless_need_no_stake: bool = key("A gang with only a hideout is fought for nothing.", False)
    losers_copy_is_staked: bool = key("Where both gangs hold the stake, it is the loser's.", False)
    wealth_breaks_ties: bool = key("A tied Triumph goes to the wealthier gang.", False)


@_own
class SeasonSettings(Model):
    territories: Names = key("Dominion and N26: territories to put in play.", ())


@_own
class SeasonBattle(Model):
    stake: Line | None = key(
        "Dominion and N26: the territory that the winner takes, or `gang/name`."
    )


@_own
class SeasonDealings(Model):
    sell: Listed[Sale] = key("Dominion and N26: items of the Stash that are sold.", ())


@_own
class SeasonDowntime(Model):
    claim: Listed[Claim] = key("Dominion and N26: stakes of challenges that were declined.", ())


@_own
class SeasonRuling(Model):
    cycle: Cycle | None = key("Dominion and N26: the cycle that begins, or `end`.")


@_own
class SeasonRules(Model):
    season: Season = key(
        "Dominion and N26: the cycles, and Downtime's credits.", Season.model_construct()
    )
