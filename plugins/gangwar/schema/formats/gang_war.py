"""The keys of a Gang War."""

from typing import TYPE_CHECKING, Annotated, Literal, get_args

from gangwar.schema.base import Model, Waivable, key
from gangwar.schema.formats import only_in
from gangwar.schema.holdings import Holding
from gangwar.schema.values import Amount, Line, Listed, Names, Number, Roll, one_of

Week = Literal["battle", "calendar"]
_RuledPhase = Annotated[Literal["apotheosis"], one_of(("apotheosis",), "a phase to begin")]

_own = only_in("Gang War")

BEHAVIOURS = {
    "turf": "credits",
    "stronghold": "target",
    "fight club": "credits bonus reputation target limit",
    "drinking hole": "credits",
    "goods": "goods one_kind",
    "gambling den": "credits reputation target limit",
    "guilder post": "credits bonus",
    "logistics hub": "credits",
    "chem pit": "credits",
    "spore cave": "credits",
    "mine workings": "credits limit",
    "refinery": "credits",
    "supplier": "bonus",
    "workshop": "credits",
    "marketplace": "",
    "settlement": "target recruits",
    "clinic": "",
    "chop shop": "",
    "habitat": "reputation",
    "converts": "limit recruits",
    "reinforcements": "table",
}
"""Each behaviour that a territory can have, with the keys of the territory that its rule reads."""

if TYPE_CHECKING:
    _Behaviour = str
else:  # A `Literal` puts the list in editors and in the manual.
    _Behaviour = Annotated[Literal[*BEHAVIOURS], one_of(tuple(BEHAVIOURS), "a behaviour")]


class Offshoot(Waivable):
    """A successor to a gang of a finished campaign."""

    of: Line = key("The predecessor's name.", ...)
    reputation: Amount = key("The predecessor's final Reputation.", ...)
    territories: Listed[Holding] = key("The predecessor's final territories.", ())
    keep: Listed[Holding] | None = key("Those kept, in place of the type's Turf.")
    credits: Amount | None = key("Spyrers only: the starting credits.")


class TerritoryChange(Waivable):
    """A territory gained, stolen, pillaged or lost."""

    gain: str | None = key("A territory, or `random`.")
    steal: str | None = key("A territory taken from a beaten gang.")
    pillage: str | None = key("A beaten gang's territory, destroyed for credits.")
    lose: str | None = key("A territory given up.")
    from_: str | None = key("The beaten gang.")
    roll: Roll | None = key("For `random`: the table's die, then the sub-table's.")
    item: str | None = key("A Supplier's Rare item.")
    credits: Amount | None = key("What the pillage paid.")
    save: Roll | None = key("A Stronghold's D6 to hold.")
    reputation_lost: Roll | None = key("The D3 for losing a Stronghold.")
    reputation_gained: Roll | None = key("The D3 for gaining a Stronghold.")


class Upkeep(Waivable):
    """A Hired Gun's pay."""

    shorthand = "fighter"

    fighter: str | None = key("Who is paid.")
    roll: Roll | None = key("The D3.")


class Swap(Waivable):
    """One Tactics card for another."""

    out: str | None = key("The card that leaves the deck.")
    in_: Line | None = key("The Neutral card that joins it.")


class DeckChange(Waivable):
    """Changes to the Tactics deck."""

    won: Names = key("Cards won.", ())
    drop: Names = key("Cards dropped to make room.", ())
    swap: Listed[Swap] = key("A card swapped.", ())


class Score(Model):
    """The points that break a tie in Reputation."""

    win: Number = key("For a win.", 0)
    draw: Number = key("For a draw.", 0)
    loss: Number = key("For a loss.", 0)

    def of(self, wins: int, draws: int, losses: int) -> int:
        return wins * self.win + draws * self.draw + losses * self.loss


@_own
class GangWarSettings(Model):
    minimum_battles: Amount = key("The battles that each gang fights before Apotheosis.", 6)
    allow: Names = key("Gang types that may play, beyond the Houses.", ())
    campaign_week: Annotated[Week, one_of(get_args(Week), "a kind of week")] = key(
        "For challenges: each of a gang's battles is a week, or weeks run Monday to Sunday.",
        "battle",
    )


@_own
class GangWarGang(Model):
    pact: Line | None = key("Spyrers only: the Hunting Pact.")
    offshoot: Offshoot | None = key("For the successor of an earlier gang.")


@only_in("Gang War", "N26")
class GangWithTactics(Model):
    tactics: Names = key("Its Tactics deck, or in N26 its Gang Tactics by name or by D66.", ())


@_own
class GangWarSide(Model):
    territory: Listed[TerritoryChange] = key("Territory won and lost.", ())
    upkeep: Listed[Upkeep] = key("Hired Guns who are paid to stay.", ())
    tactics: DeckChange | None = key("Changes to the Tactics deck.")


@_own
class GangWarUse(Model):
    d6: Roll | None = key("A Logistics Hub's D6.")
    harvest: Roll | None = key("A Spore Cave's D3.")
    promote: str | None = key("The Patrolman who becomes a Corporal.")


@_own
class GangWarGift(Model):
    reputation_lost: Roll | None = key("The giver's D3 for each Stronghold.")
    reputation_gained: Roll | None = key("The receiver's D3 for each Stronghold.")


@_own
class GangWarRuling(Model):
    phase: _RuledPhase | None = key("`apotheosis` ends the war now, whatever battles are owed.")
    pass_: Names = key("Gangs that pass on their Apotheosis battle.", ())
    tiebreak: Names = key("Fully tied gangs, best first.", ())
    overlord: Line | None = key("The campaign's winner, where no Showdown can be fought.")


@only_in("Gang War", "Dominion")
class GangWarTerritory(Model):
    behaviour: _Behaviour | None = key("What the referee does with it; `like` brings this along.")


@_own
class GangWarTrade(Model):
    upkeep: Amount = key("A Hired Gun's basic upkeep.", 0)
    upkeep_step: Amount = key("Further upkeep per point of the D3.", 0)


@_own
class GangWarRules(Model):
    offshoot_credits: Amount = key("An Offshoot's credits.", 0)
    offshoot_percent: Amount = key("The share of Reputation and territory that it keeps.", 0)
    offshoot_needs_land: bool = key("An Offshoot of a gang with no territory has none.", False)
    score: Score = key("The win and loss score.", Score.model_construct())
