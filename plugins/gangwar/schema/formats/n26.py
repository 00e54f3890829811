"""The keys that only an N26 campaign has."""

from gangwar.schema.base import Model, Waivable, key
from gangwar.schema.formats import only_in
from gangwar.schema.formats.n26_rules import AtStake
from gangwar.schema.values import Amount, ByName, Digits, Line, Names, Roll

_own = only_in("N26")
_AS_IN_THE_BOOK = {"specialization": "specialisation"}


class Enduring(Waivable):
    """What a gang brings from its last campaign. A bare Triumph will do."""

    shorthand = "triumph"

    triumph: Line | None = key("The one Triumph of last campaign whose benefit it takes.")
    territory: Roll | None = key("Dominator: its further territory, or that D66.")
    xp: ByName[Amount] | None = key("Slaughterer: the XP that each veteran gains.")
    hanger_on: str | None = key("Powerbroker: the Hanger-on among its fighters who is free.")


@_own
class N26Gang(Model):
    enduring: Enduring | None = key("N26: it carries on from the last campaign.")
    starting_territory: Roll | None = key("N26: its territory beside the Settlement, or that D66.")


@_own
class N26BattleSide(Model):
    winnings: Roll | None = key("N26: each die for the battle's winnings.")
    side_jobs: Roll | None = key("N26: a die for each Side Job that was completed.")


@_own
class N26Downtime(Model):
    post_cycle: Digits | None = key("N26: the cycle whose Post-cycle Sequence this is.")
    everyone_else_trains: bool = key("N26: all who have an action left take Train.", False)
    pay_ransom: Names = key("N26: the gang's captives whose ransom is paid.", ())
    tactics: Names = key("N26: new Gang Tactics, each by its name or its D66.", ())


@_own
class N26Recruit(Model):
    also_spelt = _AS_IN_THE_BOOK

    specialisation: Line | None = key("N26: a Specialist's choice, such as Gunner.")
    rolls: Roll | None = key("N26: a D6 for each characteristic that its type rolls.")
    augmented: Names = key("N26: a Spyrer's items, once for each Augmentation.", ())
    kill_count: Amount = key("N26: with a past, a Spyrer's kills that are not yet spent.", 0)
    via: str | None = key("N26: the territory that gives this recruit, in place of its income.")


@_own
class N26Injury(Model):
    ransom: Roll | None = key("N26: the D6 for a ransom.")
    cure: str | None = key("N26: the Lasting Damage that a Percussive Repair removes.")


@_own
class N26Action(Model):
    supplies: Amount | None = key("N26: how many lots of the Doc's better supplies are bought.")
    cure: Names = key("N26: the Lasting Injuries or Lasting Damage that are removed.", ())
    god: str | None = key("N26: whom a ritual invokes.")
    d3: Roll | None = key("N26: the D3 for the XP of a ritual's Focus.")


@_own
class N26Promotion(Model):
    also_spelt = _AS_IN_THE_BOOK

    specialisation: Line | None = key("N26: a new Ganger's choice, such as Gunner.")


@_own
class N26Territory(Model):
    at_stake: AtStake | None = key("N26: what it does to a battle that is fought for it.")
