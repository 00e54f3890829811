"""How a Gang War stands: its phase, who owes a battle, and what each gang is called."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from gangwar.engine.formats.gang_war.phases import deadlock
from gangwar.engine.formats.gang_war.progress import HadApotheosis, PhaseBegan, war_of
from gangwar.engine.formats.gang_war.ranking import seat_top_dogs, top_dogs
from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle, Chapter, Ruling
from gangwar.names import both, counted, fold
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.entries import Entries
from gangwar.views.blanks.successors import Successor
from gangwar.views.formats.gang_war import blanks
from gangwar.views.formats.gang_war.offshoot import offshoot_of
from gangwar.views.formats.gang_war.schedule import Schedule
from gangwar.views.formats.overview import Decision, Overview

PHASES: dict[str, str] = {
    "war": "War",
    "apotheosis": "Apotheosis",
    "showdown": "Showdown",
    "concluded": "Overlord",
}
TERMS = {
    "Apotheosis": "Follows the war. Each gang fights once more, or passes.",
    "Top Dogs": "The first gang in the standings, and the next that belongs to another player.",
    "Showdown": "The last battle, between the Top Dogs. A draw is fought again.",
    "Overlord": "The winner of the Showdown, or the gang that the Arbitrator names.",
}
_PASSED = HadApotheosis(passed=True)


class BattlesOwed(NamedTuple):
    gang: Gang
    battles: int


class WarOverview(Overview):
    phases, terms = PHASES, TERMS
    shops = ("workshop", "supplier")
    rolled_lists = (*Overview.rolled_lists, "upkeep")

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.war = war_of(self.state)
        self.overlord = self.state.gangs.get(self.war.overlord or "")
        self.contested = self.war.phase != "war" or any(gang.battles for gang in self.playing)
        """Whether anyone has fought. Until then, nobody is called a Top Dog."""
        self.tied: list[Gang] = []
        """The gangs that are fully tied for a seat in the Showdown, once the war is over."""
        dogs = top_dogs(campaign.referee) if self.contested else []
        if self.war.phase in ("apotheosis", "showdown"):
            self.tied = seat_top_dogs(campaign.referee)[1]
        self.top_dogs = [gang for gang in dogs if gang not in self.tied]
        self.tie = deadlock(campaign.referee)
        """What holds up the Showdown, if a tie does."""
        debts = (BattlesOwed(gang, owed) for gang in self.playing if (owed := self.owed(gang)))
        self.owing = sorted(debts, key=lambda debt: -debt.battles)
        order = campaign.standings
        self._above_a_top_dog = set(order[: max(map(order.index, self.top_dogs), default=0)])

    def score(self, gang: Gang) -> int:
        return self.campaign.rules.score.of(gang.wins, gang.draws, gang.losses)

    def record_figures(self) -> Mapping[str, Callable[[Gang], int]]:
        return {"score": self.score}

    def owed(self, gang: Gang) -> int:
        """The battles that a gang must fight before this phase can end."""
        if gang.withdrawn or self.over:
            return 0
        if self.war.phase == "war":
            return max(0, self.campaign.settings.minimum_battles - gang.battles)
        if self.war.phase == "apotheosis":
            return int(gang.id not in self.war.had_apotheosis)
        return int(gang in self.top_dogs and len(self.top_dogs) > 1)

    def fights_again(self, gang: Gang) -> bool:
        if gang.withdrawn or self.over:
            return False
        seated = gang in self.top_dogs or gang in self.tied
        return self.war.phase == "war" or bool(self.owed(gang)) or seated

    @property
    def open_to_newcomers(self) -> bool:
        return self.war.phase == "war"

    def decisions(self) -> Iterable[Decision]:
        if self.war.phase == "war" and self.playing:
            owed = counted(sum(debt.battles for debt in self.owing), "battle")
            outcome = (
                f"Apotheosis begins, and each gang fights once more. The {owed} owed will lapse."
            )
            ruling = {"reason": "The war ends", "phase": "apotheosis"}
            yield Decision("End the war now", outcome, ruling, due=False)
        for gang in self.tied if self.tie else ():
            order = ", ".join(one.id for one in sorted(self.tied, key=lambda one: one is not gang))
            ruling = {"reason": f"{gang.name} wins the tie", "tiebreak": order}
            yield Decision(f"Break the tie for {gang.name}", "It goes to the Showdown.", ruling)
        for gang, _ in self.owing if self.war.phase == "apotheosis" else ():
            ruling = {"reason": f"{gang.name} passes", "pass": gang.id}
            outcome = "The Showdown no longer waits for its Apotheosis battle."
            yield Decision(f"Let {gang.name} pass", outcome, ruling, due=False)
        alone = len({fold(gang.player) for gang in self.playing}) == 1
        if alone and self.contested and not self.over:
            gang = next(gang for gang in self.campaign.standings if not gang.withdrawn)
            ruling = {"reason": "No other player is left", "overlord": gang.id}
            yield Decision(f"Make {gang.name} Overlord", "The campaign ends.", ruling)

    def late(self) -> Iterable[str]:
        what = {"apotheosis": "its Apotheosis battle", "showdown": "the Showdown"}
        least = min(map(self.owed, self.playing), default=0)
        for gang, battles in self.owing:
            if self.war.phase in what:
                yield f"{gang.name} has yet to fight {what[self.war.phase]}."
            elif battles > least:
                behind = counted(battles - least, "battle")
                yield f"{gang.name} is {behind} behind, and owes {battles} in all."

    @cached_property
    def passed(self) -> list[Gang]:
        """The gangs that passed on their Apotheosis battle."""
        rulings = (chapter for chapter in self.campaign.chapters if isinstance(chapter, Ruling))
        entries = (entry for ruling in rulings for entry in ruling.entries)
        return self.state.gangs_of(e.gang for e in entries if e.gang and e.event == _PASSED)

    @cached_property
    def finale(self) -> Chapter:
        """The battle or ruling that ended the campaign."""
        chapters = reversed(self.campaign.chapters)
        return next(c for c in chapters if any(type(e.event) is PhaseBegan for e in c.entries))

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.campaign, self.owed, self.diary)

    def title(self, gang: Gang) -> str | None:
        if gang is self.overlord:
            return "Overlord"
        if self.over:
            fought = isinstance(self.finale, Battle) and gang.id in self.finale.gangs
            return "Runner-up" if fought else None
        if gang in self.tied:
            return "Tied for Top Dog"
        return "Top Dog" if gang in self.top_dogs else None

    def successor(self, gang: Gang, rules: Ruleset) -> Successor:
        return offshoot_of(self.campaign, gang, rules)

    def blank_sections(self, foes: Sequence[Gang], entries: Entries) -> dict[str, Iterable[str]]:
        rules = self.campaign.rules
        return {"territory": blanks.territory(foes, rules), "upkeep": blanks.upkeep(entries)}

    def remark(self, gang: Gang) -> str | None:
        remarks = [self._why_no_top_dog(gang)]
        if gang in self.passed:
            remarks.append("Passed on its Apotheosis battle")
        return ". ".join(filter(None, remarks))

    def _why_no_top_dog(self, gang: Gang) -> str | None:
        """The reason, for a gang that ranks above a Top Dog without being one."""
        if self.title(gang) or self.over or gang not in self._above_a_top_dog:
            return None
        if own := [dog for dog in self.top_dogs if dog in self.state.same_player(gang)]:
            return f"Not a Top Dog, since {gang.player} has one already in {own[0].name}"
        return "Not a Top Dog, since they were fixed when Apotheosis ended"

    def occasion(self, battle: Battle) -> str:
        billed = battle.phase in ("apotheosis", "showdown") and not battle.skirmish
        return PHASES[battle.phase] if billed else ""

    def headlines(self) -> list[str]:
        if self.tied:
            seated = [f"Top Dog: {gang.name}." for gang in self.top_dogs]
            return [*seated, f"Tied for Top Dog: {both(gang.name for gang in self.tied)}."]
        fixed = self.war.phase in ("showdown", "concluded")
        dogs = both(gang.name for gang in top_dogs(self.campaign.referee))
        crowned = [f"Overlord: {self.overlord.name}."] if self.overlord else []
        return [f"Top Dogs{'' if fixed else ' as things stand'}: {dogs}.", *crowned]

    def columns(self) -> Mapping[str, Callable[[Gang], object]]:
        dogs = top_dogs(self.campaign.referee)
        return {"top_dog": lambda gang: gang in dogs and gang not in self.tied}

    def news_since(self, before: Campaign) -> Iterable[str]:
        was, now = ({g.id for g in top_dogs(c.referee)} for c in (before, self.campaign))
        if self.overlord and not war_of(before.state).overlord:
            yield f"{self.overlord.name} becomes Overlord."
        elif was != now and len(now) > 1 and self.contested:
            yield f"The Top Dogs are now {both(sorted(g.name for g in self.state.gangs_of(now)))}."


OVERVIEW = WarOverview
