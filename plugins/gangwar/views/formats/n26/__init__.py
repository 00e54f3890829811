"""N26's own words, and what each gang still owes this cycle."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gangwar.engine.formats.n26 import income
from gangwar.engine.formats.n26.care import doomed
from gangwar.engine.formats.n26.composition import gang_rules
from gangwar.engine.formats.n26.progress import (
    Settled,
    account_of,
    cycles_owed,
    kill_count,
    means_of,
    ransom_of,
    show_cycles,
)
from gangwar.engine.formats.n26.ranks import advances_owed
from gangwar.engine.formats.n26.spyrers import glitches, is_spyrer
from gangwar.engine.model.state import Fighter, Gang, Territory
from gangwar.engine.replay.chapters import Downtime
from gangwar.names import both, counted
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.entries import Entries
from gangwar.views.blanks.lines import remark_lines, section
from gangwar.views.blanks.successors import Successor, listing
from gangwar.views.formats.n26.enduring import enduring
from gangwar.views.formats.season import TERMS, SeasonOverview


class Debt(NamedTuple):
    """A gang that has a Post-cycle Sequence to file."""

    gang: Gang
    cycle: int
    """The earliest that it owes."""
    overdue: bool
    """That cycle is over, so the sequence will run by itself before the gang's next battle."""
    doomed: list[Fighter]


class N26Overview(SeasonOverview):
    terms = TERMS | {
        "Downtime": "A cycle with no challenges, whose Post-cycle Sequence has credits to spend.",
        "Post-cycle Sequence": "A gang's actions, income, ranks and shopping, once a cycle.",
        "Side Job": "A second objective, which pays a die of credits.",
        "Trade Points": "What a visit to the Trading Post brings, and what its rarer items take.",
        "Triumphs": "The five awards at the end. A tie goes to the wealthier gang.",
    }
    in_downtime = (
        "Each gang has {credits} credits for recruits and its own list in this cycle's Post-cycle "
        "Sequence, and loses what it does not spend."
    )
    after_downtime = "A gang that has yet to file for Downtime has its credits when it does."

    def debts(self) -> list[Debt]:
        """Who has yet to file: those who are overdue first, and then those who have fought."""
        owing = [(gang, owed[0]) for gang in self.playing if (owed := cycles_owed(gang))]
        debts = [Debt(gang, cycle, cycle < self.cycle, doomed(gang)) for gang, cycle in owing]
        return sorted(debts, key=lambda d: (d.cycle, not self.challenges.fought[d.gang.id]))

    def late(self) -> Iterable[str]:
        """A sequence is late once its cycle is over, or once another gang has filed its own."""
        debts = self.debts()
        yield from super().late()
        for gang, cycle, overdue, _ in debts:
            if overdue or len(debts) < len(self.playing):
                yield f"{gang.name} has not filed the Post-cycle Sequence of cycle {cycle}."

    def may_still_fight(self, gang: Gang) -> bool:
        return bool(cycles_owed(gang))

    def dealings(self, downtime: Downtime, gang: Gang | None = None) -> str:
        events = (entry.event for entry in downtime.entries if not gang or entry.gang == gang.id)
        cycles = sorted({e.cycle for e in events if isinstance(e, Settled) and e.filed})
        return f"After {show_cycles(cycles)}" if cycles else super().dealings(downtime, gang)

    def benefit(self, territory: Territory, gang: Gang) -> str:
        flat = dict(income.flat_incomes(gang, [territory], self.campaign.rules)).get(territory)
        return f"Pays {flat} credits a cycle." if flat else super().benefit(territory, gang)

    def successor(self, gang: Gang, rules: Ruleset) -> Successor:
        won = [race.triumph.name for race in self.races if gang in race.leaders]
        return enduring(self.campaign, gang, won, rules)

    def loose_ends(self, gang: Gang) -> list[str]:
        rules, roster = self.campaign.rules, gang.roster
        unrolled = (f.name for f in roster for _ in range(advances_owed(f, rules)))
        return [
            *listing("Advancements that were not rolled, and are lost", unrolled),
            *listing("No longer in a critical state", (f.name for f in roster if f.critical)),
        ]

    def blank_sections(self, foes: Sequence[Gang], entries: Entries) -> dict[str, Iterable[str]]:
        beyond = remark_lines("Only for what a special scenario gives, on top of the winnings.")
        return {"rewards": [*beyond, *section("rewards", ["credits: AMOUNT"])]}

    def income(self, gang: Gang) -> int:
        """What a cycle pays a gang as it stands, before any work."""
        return income.usual(gang, means_of(gang), self.campaign.rules)

    def _income_fact(self, gang: Gang) -> str:
        """A gang's income in words, with that of any unfiled cycle which pays a different sum."""
        now, rules = self.income(gang), self.campaign.rules
        past = ((n, income.usual(gang, then, rules)) for n, then in account_of(gang).past.items())
        others = [f"{credits} for cycle {cycle}" for cycle, credits in past if credits != now]
        return f"{now} credits a cycle" + (f", but {both(others)}" if others else "")

    def facts(self, gang: Gang) -> dict[str, str]:
        """What this campaign remembers about a gang, by heading."""
        rules, account, owed = self.campaign.rules, account_of(gang), cycles_owed(gang)
        due = ((f.name, advances_owed(f, rules)) for f in gang.roster)
        spyrers = list(filter(is_spyrer, gang.roster))
        faulty = ((f.name, len(glitches(f, rules))) for f in spyrers)
        facts = {
            "Income": self._income_fact(gang),
            "Post-cycle": f"Still to file for {show_cycles(owed)}" if owed else "Up to date",
            "Advancements": ", ".join(f"{n} for {name}" for name, n in due if n),
            "Ransoms": ", ".join(f"{ransom_of(f)} for {f.name}" for f in gang.roster if f.captor),
            "Tactics to roll": str(account.tactics_owed or ""),
            "Favour": account.favour or "",
            "Kill Counts": ", ".join(f"{f.name} {kill_count(f)}" for f in spyrers),
            "Glitches": ", ".join(f"{name} {n}" for name, n in faulty if n),
        }
        return {heading: fact for heading, fact in facts.items() if fact}

    def special_rules(self, gang: Gang) -> dict[str, str]:
        """A gang's special rules, each with what the glossary says of it."""
        rules = self.campaign.rules
        return {name: rules.glossary.get(name, "") for name in gang_rules(gang, rules)}

    def headlines(self) -> list[str]:
        late = [debt.gang.name for debt in self.debts() if debt.overdue]
        owed = [f"{counted(len(late), 'Post-cycle Sequence')} overdue: {both(late)}."]
        return [*super().headlines(), *(owed if late else ())]


OVERVIEW = N26Overview
