"""What every rule works through: the state, the rules in force, the ledger and the problems."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace

from gangwar.engine.asking.doubts import NO_CONCERN, Concern, Doubts, names_in
from gangwar.engine.asking.hooks import Hooks
from gangwar.engine.asking.questions import Listener
from gangwar.engine.model.ledger import CampaignEvent, Entry, GangEvent
from gangwar.engine.model.state import Fighter, Gang, GangId, State
from gangwar.files.source import Place, Source
from gangwar.names import fold, nearest, quote, suggest
from gangwar.problems import Code, Fault, Kind, Path, Problem
from gangwar.ruleset import Rulebook
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.rules.ruleset import Ruleset

Waivers = Mapping[str, str] | None


@dataclass(eq=False)
class Referee:
    settings: CampaignFile
    rulebook: Rulebook
    hooks: Hooks
    """What the campaign's format adds to the shared rules."""
    state: State
    directory: dict[str, GangId] = field(default_factory=dict)
    """The id of every gang that has a file, by each of its names, folded."""
    entries: list[Entry] = field(default_factory=list)
    """The ledger of the chapter in hand."""
    problems: list[Problem] = field(default_factory=list)
    doubts: Doubts = field(default_factory=Doubts)
    listener: Listener | None = None
    skipped_steps: Container[str] = ()
    """The ids of steps to leave out, such as those after a battle that is still being fought."""

    @property
    def rules(self) -> Ruleset:
        return self.rulebook.rules

    def gang(self, name: str) -> Gang | None:
        return self.state.gangs.get(self.directory.get(fold(name), ""))

    def id_of(self, name: str) -> str:
        """A gang's id, whether or not it has joined yet. Any other name stays as it is."""
        return self.directory.get(fold(name), name)

    def named_gang(self, name: str, place: Place) -> Gang | None:
        """The gang that a file names. If there is none, whichever was meant is in doubt."""
        if gang := self.gang(name):
            return gang
        gangs = {key: gang for gang in self.state.gangs.values() for key in gang.names}
        if not self.doubts.may_know(name):
            if fold(name) in self.directory:
                message = f"{quote(name)} has not joined by this date."
                hint = "Check the date, or the gang's `joined`."
            else:
                message = f"{quote(name)} is not a gang of this campaign."
                hint = suggest(name, gangs, "A guest or monster goes under `outsiders`.")
            self.report(place, Fault(Code.UNKNOWN_GANG, message, hint))
            meant = gangs.get(nearest(name, gangs) or "")
            self.doubts.lose_track([meant.id if meant else None])
            # The other sides may name it, or its fighters, rightly.
            self.doubts.introduce([*meant.names, *meant.fighters] if meant else ())
        else:
            # Its own file could not be read. Its deeds touch its foes, and theirs in turn.
            self.doubts.lose_track([None])
        self.doubts.introduce(typed for typed in names_in(*place) if typed != name)
        return None

    def named_gangs(self, names: Iterable[str], place: Place) -> list[tuple[Gang, Place]]:
        """Those of a list that are there, each with its place in the list."""
        places = ((name, place.within(n)) for n, name in enumerate(names))
        return [(gang, at) for name, at in places if (gang := self.named_gang(name, at))]

    def set_aside(self, source: Source, path: Path = ()) -> None:
        """Give up on a part of a file: anything may have happened to the gangs that it names."""
        names = names_in(source, path)
        self.doubts.lose_track(
            {self.directory.get(fold(name)) for name in names} - {None} or [None]
        )
        self.doubts.introduce(names if source.text or source.tree else None)

    def record(self, event: GangEvent, gang: Gang, rule: str, place: Place) -> None:
        event.apply(gang, self.state)
        self.entries.append(Entry(event, gang.id, rule, place))

    def announce(self, event: CampaignEvent, rule: str, place: Place) -> None:
        event.apply(self.state)
        self.entries.append(Entry(event, None, rule, place))

    def waiver(self, code: Code, waivers: Iterable[Waivers]) -> str | None:
        scopes = filter(None, (*waivers, self.settings.waive))
        return next((scope[code.text] for scope in scopes if code.text in scope), None)

    def is_error(self, code: Code, waivers: Iterable[Waivers]) -> bool:
        lifted = self.rules.only_warns(code) or (code.waivable and self.waiver(code, waivers))
        return code.severity == "error" and not lifted

    def report(
        self,
        place: Place,
        fault: Fault,
        waivers: Iterable[Waivers] = (),
        concern: Concern = NO_CONCERN,
        lenient: bool = False,
        about: Gang | Fighter | None = None,
    ) -> bool:
        """Add a problem, unless it follows from an earlier one. `lenient` makes it a warning.

        Returns whether it stands as an error.
        """
        code = fault.code
        if self.doubts.rests_on(
            code, concern._replace(parties=[*concern.parties, about]) if about else concern
        ):
            return False
        problem = replace(place.problem(fault), about=about.id if about else None)
        reason = self.waiver(code, waivers)
        if reason and code.waivable:
            problem = replace(problem, severity="note", waiver=reason, hint=f"Waived: {reason}")
        elif lenient or self.rules.only_warns(code):
            problem = replace(problem, severity="warning")
        elif code.kind is Kind.BREACH:
            problem = replace(
                problem, hint=f"{fault.hint} To let it stand, add `waive: {{{code}: why}}`."
            )
        elif reason:
            problem = replace(problem, hint=f"{fault.hint} This cannot be waived.")
        self.problems.append(problem)
        if stands := problem.severity == "error":
            self.doubts.follow(code)
        return stands
