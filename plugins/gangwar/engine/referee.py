"""What every rule works through: the state, the rules in force, the ledger and the problems."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from gangwar.engine.doubts import Doubts, Topic
from gangwar.engine.ledger import Entry
from gangwar.engine.questions import Listener
from gangwar.engine.state import Fighter, Figures, Gang, Outcome, Outsider, State, Territory
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault, Kind, Problem
from gangwar.ruleset import Rulebook
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.catalogue import Behaviour, GangType
from gangwar.schema.ruleset import Ruleset

Waivers = Mapping[str, str] | None


@dataclass(eq=False)
class Referee:
    settings: CampaignFile
    rulebook: Rulebook
    directory: dict[str, str]
    """The id of every gang that has a file, by folded id and by folded name."""
    state: State = field(default_factory=State)
    entries: list[Entry] = field(default_factory=list)
    """The ledger of the chapter in hand."""
    problems: list[Problem] = field(default_factory=list)
    doubts: Doubts = field(default_factory=Doubts)
    figures: dict[str, Figures] = field(default_factory=dict)
    """Each gang's, as last tallied."""
    reminders: list[tuple[Problem, Fighter | Gang]] = field(default_factory=list)
    """Warnings that later files may settle, and whom each is about."""
    listener: Listener | None = None

    @property
    def rules(self) -> Ruleset:
        return self.rulebook.rules

    def gang(self, name: str) -> Gang | None:
        return self.state.gangs.get(self.directory.get(fold(name), ""))

    def id_of(self, name: str) -> str:
        """A gang's id, whether or not it has joined yet. Any other name stays as it is."""
        return self.directory.get(fold(name), name)

    def refuses(self, place: Place, fault: Fault, waivers: Iterable[Waivers]) -> bool:
        """Report a breach, and say whether it stands as an error."""
        problem = self.report(place, fault, waivers)
        return problem is not None and problem.severity == "error"

    def doubt_named(self, text: str, topics: Topic) -> None:
        """Doubt each gang that some skipped text names, or all of them if it names none."""
        folded = fold.__wrapped__(text)
        named = {gang_id for name, gang_id in self.directory.items() if name in folded}
        for gang_id in named or [None]:
            self.doubts.cast(topics, gang_id)

    def record(self, entry: Entry) -> None:
        entry.event.apply(entry.gang, self.state)
        self.entries.append(entry)

    def waiver(self, code: Code, waivers: Iterable[Waivers]) -> str | None:
        scopes = filter(None, (*waivers, self.settings.waive))
        return next((scope[code.text] for scope in scopes if code.text in scope), None)

    def report(
        self,
        place: Place,
        fault: Fault,
        waivers: Iterable[Waivers] = (),
        gang: Gang | None = None,
        fighters: Iterable[Fighter] = (),
        rests_on: Topic = Topic.NOTHING,
        lenient: bool = False,
    ) -> Problem | None:
        """Add a problem, unless it follows from an earlier one. `lenient` makes it a warning."""
        code = fault.code
        if self.doubts.mute(code, rests_on, gang, fighters):
            return None
        problem = place.problem(fault)
        reason = self.waiver(code, waivers)
        if reason and code.waivable:
            problem = replace(problem, severity="note", waiver=reason, hint=f"Waived: {reason}")
        elif lenient or code.text in self.rules.only_warn:
            problem = replace(problem, severity="warning")
        elif code.kind is Kind.BREACH:
            problem = replace(
                problem, hint=f"{fault.hint} To let it stand, add `waive: {{{code}: why}}`."
            )
        elif reason:
            problem = replace(problem, hint=f"{fault.hint} This cannot be waived.")
        self.problems.append(problem)
        return problem


@dataclass(slots=True, eq=False)
class Side:
    """One gang's part in one file, and what is remembered only until that is done."""

    referee: Referee
    rules: Ruleset
    gang: Gang
    waivers: Waivers = None
    """The file's."""
    outcome: Outcome | None = None
    """None outside a battle."""
    week: int = 0
    everyone: list[Gang | Outsider] = field(default_factory=list)
    enemies: list[Gang | Outsider] = field(default_factory=list)
    winners: list[Gang | Outsider] = field(default_factory=list)
    unfinished: bool = False
    at_stake: Topic = Topic.NOTHING
    """What is in doubt if an entry of the step in hand is skipped."""
    crew: list[Fighter] | None = None
    convalescent: set[Fighter] = field(default_factory=set)
    wounded: dict[Fighter, bool] = field(default_factory=dict)
    """Those critically injured here, and whether their gear goes with them."""
    used: Counter[object] = field(default_factory=Counter)
    """The fighters, territories and actions that have had their turn."""
    rarity: int = 0
    """The best Seek Rare Item total."""
    tab: int = 0
    """What is left of the Drinking Holes' credits."""
    on_account: bool = False
    """The purse is checked once at the end, or has already been found short."""
    new_leader: Fighter | None = None

    @property
    def type(self) -> GangType:
        # A house rule may remove a gang's type from under it.
        return self.rules.gang_types.get(self.gang.type) or GangType(name=self.gang.type)

    def holdings(self, behaviour: Behaviour) -> list[Territory]:
        """The territories of one behaviour that can help now. None does outside a battle."""
        listed = self.rules.territories
        return [
            territory
            for territory in (self.gang.territories if self.outcome else ())
            if (found := listed.get(territory.name)) and found.behaviour == behaviour
        ]
