"""Dominion's own words, and its worksheet."""

from collections.abc import Iterable, Iterator, Sequence

from gangwar.engine.model.state import Gang
from gangwar.engine.rules.territory.boons import held_boons
from gangwar.engine.rules.territory.income import best_roll
from gangwar.schema.rules.boons import Boons
from gangwar.views.blanks.entries import Entries
from gangwar.views.blanks.lines import section
from gangwar.views.formats.season import TERMS, SeasonOverview


class DominionOverview(SeasonOverview):
    terms = TERMS | {
        "Downtime": "Fighters recover, captives go home, the young move up, and gangs recruit.",
        "Triumphs": "The five awards at the end. Tied gangs share one.",
    }
    in_downtime = (
        "The hurt have recovered and the captives are home. Each gang has {credits} credits for "
        "recruits and its own list, and loses what it does not spend."
    )
    after_downtime = "What is left of Downtime's credits is lost."

    def blank_sections(self, foes: Sequence[Gang], entries: Entries) -> dict[str, Iterable[str]]:
        return {"sell": section("sell", ["- {item: ITEM, roll: D6}"])}

    def blanks(self, gang: Gang) -> dict[int, list[str]]:
        """What there is to write down after a battle, by territory."""
        held = held_boons(gang, self.campaign.rules)
        return {territory.id: list(_blanks(gang, boons)) for territory, boons in held}


def _blanks(gang: Gang, boons: Boons) -> Iterator[str]:
    if boons.income:
        yield from (best_roll(gang, boons.income).thrown, "Credits")
    if boons.wager:
        yield from ("Suit", "Card", "Credits")
    if boons.volunteers:
        yield f"Recruit {len(boons.volunteers)}D6"
    if boons.haggle:
        yield from ("Haggle 2D6", "Item")


OVERVIEW = DominionOverview
