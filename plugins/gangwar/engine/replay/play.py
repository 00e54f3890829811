"""Refereeing one chapter."""

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.doubts import names_in
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Side
from gangwar.engine.asking.steps import run
from gangwar.engine.formats import format_of
from gangwar.engine.model.events.fighters import RoleChanged, StatusChanged
from gangwar.engine.model.events.gangs import Granted
from gangwar.engine.model.state import Figures, Gang, GangId
from gangwar.engine.replay.battles import fight, referee_downtime
from gangwar.engine.replay.chapters import (
    Amendment,
    Battle,
    Chapter,
    Downtime,
    Founding,
    Ruling,
    Start,
)
from gangwar.engine.replay.rulings import amend, change_settings, rule
from gangwar.engine.rules.founding import gang_type_pool
from gangwar.engine.rules.leadership.succession import succeed_elsewhere
from gangwar.files.folder import Document
from gangwar.files.source import Place, Source
from gangwar.names import fold
from gangwar.problems import Code, Fault
from gangwar.ruleset.other_game import explained
from gangwar.schema.gang import GangFile

Tally = dict[GangId, Figures]
"""Each gang's figures, as last worked out."""


def figures_of(referee: Referee) -> Tally:
    return {gang.id: gang.figures(referee.rules) for gang in referee.state.gangs.values()}


def play(referee: Referee, chapter: Chapter, ends_round: bool) -> None:
    """Referee a chapter, and what follows from it for the gangs that had no say in it."""
    referee.entries, chapter.phase = chapter.entries, referee.state.progress.phase
    kind = format_of(referee)
    for document in chapter.documents:
        kind.refuse_foreign_keys(referee, document)
    had_a_say = _referee(referee, chapter)
    for entry in list(chapter.entries):
        ranks_changed = isinstance(entry.event, StatusChanged | RoleChanged)
        if ranks_changed and entry.gang and entry.gang not in had_a_say:
            had_a_say.append(entry.gang)
            succeed_elsewhere(referee, referee.state.gangs[entry.gang], entry.place)
    if ends_round:
        kind.after_round(referee, Place(chapter.sources[0]))


def _referee(referee: Referee, chapter: Chapter) -> list[GangId]:
    """Run a chapter's own rules. Returns the gangs that had a side in it."""
    source = chapter.sources[0]
    match chapter:
        case Battle():
            fight(referee, chapter)
            return list(chapter.gangs)
        case Downtime():
            return referee_downtime(referee, chapter)
        case Founding():
            _found(referee, source, chapter.file)
            return [source.stem]
        case Ruling():
            rule(referee, Document(source, chapter.file))
            _warn_of_missed_grants(referee, chapter)
        case Amendment():
            if not amend(referee, chapter.file.house_rules, source):
                referee.set_aside(source, ("house_rules",))
                referee.doubts.lose_track([None])
            if chapter.file.settings:
                change_settings(referee, chapter.file.settings, source)
            chapter.rules = referee.rules
        case Start():
            format_of(referee).refuse_foreign_keys(referee, Document(source, referee.settings))
            format_of(referee).begin(referee, chapter.folder, source)
        case _:
            _set_aside(referee, source)
    return []


def _found(referee: Referee, source: Source, file: GangFile) -> None:
    format_of(referee).refuse_foreign_keys(referee, Document(source, file))
    kind = gang_type_pool(referee.rules).find(file.type)
    if isinstance(kind, Fault):
        if not referee.doubts.may_know(file.type):
            referee.report(Place(source, ("type",)), explained(kind, file.type, referee.rules))
        _set_aside(referee, source)
        return
    gang = Gang(source.stem, file.name, file.player, kind.name, file.formerly)
    gang.state = referee.state
    if source.faulty:
        referee.doubts.lose_track([gang.id])
        referee.doubts.introduce(names_in(source))
    run(format_of(referee).founding, [Ask(Side(referee, referee.rules, gang), file, source, ())])


def _warn_of_missed_grants(referee: Referee, ruling: Ruling) -> None:
    """A gang that shops on the day of a grant most likely meant to spend it."""
    granted = {
        e.gang for e in ruling.entries if isinstance(e.event, Granted) and e.event.amount > 0
    }
    path = ruling.sources[0].file
    for source, file in ruling.earlier_trips:
        for name, side in file.gangs.items():
            if (gang := referee.gang(name)) and gang.id in granted and (side.hire or side.buy):
                message = (
                    f"{gang.name} pays with its own credits, since this counts before {path}, "
                    "which grants it some on the same day."
                )
                hint = f"To spend those, add `after: {path}`."
                fault = Fault(Code.BEFORE_THE_GRANT, message, hint)
                referee.report(Place(source, ("gangs", name)), fault, [side.waive, file.waive])


def _set_aside(referee: Referee, source: Source) -> None:
    """Put in doubt whatever a file that cannot be refereed might have done.

    A gang's file can only have brought in names.
    """
    if not source.file.lower().startswith("gang"):
        referee.set_aside(source)
        return
    names = names_in(source)
    referee.doubts.introduce([source.stem, *names] if "name" in map(fold, names) else None)
    referee.doubts.touch(())


def tally_up(referee: Referee, chapter: Chapter, figures: Tally) -> None:
    """Note in a chapter the figures, before and after, of each gang that it touched."""
    gangs = referee.state.gangs
    touched = [*getattr(chapter, "gangs", ()), *(e.gang for e in chapter.entries if e.gang)]
    for gang_id in gangs if isinstance(chapter, Amendment) else dict.fromkeys(touched):
        if gang_id in figures:
            chapter.before[gang_id] = figures[gang_id]
        chapter.after[gang_id] = figures[gang_id] = gangs[gang_id].figures(referee.rules)
