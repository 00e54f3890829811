"""Replaying a campaign from its first file to its last."""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from gangwar.engine.advancement import is_owed
from gangwar.engine.battles import deal, fight
from gangwar.engine.chapters import (
    Amendment,
    Battle,
    Chapter,
    Downtime,
    Founding,
    Ruling,
    schedule,
)
from gangwar.engine.doubts import EVERYTHING, Topic
from gangwar.engine.founding import found, gang_type_pool
from gangwar.engine.ledger import Entry, LeftOpen, PhaseBegan, Recast, StatusChanged
from gangwar.engine.ranking import advance_phase, deadlock
from gangwar.engine.referee import Referee
from gangwar.engine.rulings import rule
from gangwar.engine.state import Fighter, Gang, State
from gangwar.engine.succession import succeed_elsewhere
from gangwar.files.folder import UPGRADE, Folder
from gangwar.files.source import Place, Source
from gangwar.names import both, fold, nearest, quote
from gangwar.problems import Code, Fault, Problem, errors
from gangwar.ruleset import EDITIONS, Rulebook, edition
from gangwar.schema.campaign import CampaignFile
from gangwar.schema.ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Campaign:
    """The outcome of a replay. If it has errors, only its problems are to be trusted."""

    folder: Folder
    referee: Referee
    chapters: list[Chapter]
    problems: list[Problem]

    @property
    def settings(self) -> CampaignFile:
        return self.referee.settings

    @property
    def rules(self) -> Ruleset:
        """As in force at the end."""
        return self.referee.rules

    @property
    def state(self) -> State:
        return self.referee.state

    @property
    def errors(self) -> list[Problem]:
        return errors(self.problems)

    @property
    def ledger(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]


def replay(
    folder: Folder,
    until: dt.date | None = None,
    tally: bool = False,
    at_dawn: Callable[[dt.date, Referee], None] | None = None,
) -> Campaign:
    """`tally` keeps each chapter's figures before and after. `at_dawn` sees each day begin."""
    referee = Referee(CampaignFile(name="Campaign"), edition(), {}, problems=list(folder.problems))
    chapters: list[Chapter] = []
    if _set_up(referee, folder):
        chapters = [c for c in schedule(folder, referee) if until is None or c.round.day <= until]
        for day, of_the_day in groupby(chapters, key=lambda chapter: chapter.round.day):
            if at_dawn:
                at_dawn(day, referee)
            play(referee, list(of_the_day), tally)
        _loose_ends(referee, chapters)
    problems = sorted(dict.fromkeys(referee.problems), key=lambda p: (p.file, p.line))
    return Campaign(folder, referee, chapters, problems)


def _set_up(referee: Referee, folder: Folder) -> bool:
    """False if the rules themselves are unknown, so that nothing can be judged by them."""
    if folder.campaign is None:
        return False
    source, settings = folder.campaign
    referee.settings = settings
    name = next((name for name in EDITIONS if fold(name) == fold(settings.ruleset)), None)
    if name is None:
        message = f"This gangwar has no ruleset {quote(settings.ruleset)}, only {both(EDITIONS)}."
        referee.report(Place(source, ("ruleset",)), Fault(Code.NEWER_FORMAT, message, UPGRADE))
        return False
    referee.rulebook = edition(name)
    if source.faulty or not _amend(referee, settings.house_rules, source):
        return False
    _check_allowed(referee, folder, source)
    register(referee, folder)
    return True


def _check_allowed(referee: Referee, folder: Folder, source: Source) -> None:
    """A misspelt gang type is reported, and then taken for the one that was meant."""
    # A ruling may add a gang type later, which `allow` can name already.
    later = " ".join(fold(source.text) for source, file in folder.rulings if file.house_rules)
    rules, allow = referee.rules, list(referee.settings.allow)
    for index, typed in enumerate(referee.settings.allow):
        fault = gang_type_pool(rules).find(typed)
        if isinstance(fault, Fault) and fold(typed) not in later:
            referee.report(Place(source, ("allow", index)), fault)
            meant = nearest(typed, rules.gang_type_index)
            allow += [meant] if meant else rules.gang_types
            referee.settings = referee.settings.model_copy(update={"allow": tuple(allow)})


def register(referee: Referee, folder: Folder) -> None:
    """Enter each gang in the directory, or set its file aside if another has its id or name."""
    directory = referee.directory
    for source, file in folder.gangs:
        names = (source.stem, file.name, *file.formerly)
        clash = next((name for name in names if fold(name) in directory), None)
        if clash:
            message = f"{quote(clash)} already names the gang in gangs/{directory[fold(clash)]}."
            hint = "Give each gang its own file name and `name`."
            referee.report(Place(source, ("name",)), Fault(Code.DUPLICATE_NAME, message, hint))
            referee.doubts.set_aside.append(source)
        else:
            directory |= dict.fromkeys(map(fold, names), source.stem)


def _amend(referee: Referee, changes: dict[str, object] | None, source: Source) -> bool:
    amended = (
        referee.rulebook.amended(changes, Place(source, ("house_rules",)))
        if changes
        else referee.rulebook
    )
    if isinstance(amended, Rulebook):
        referee.rulebook = amended
        return True
    referee.problems += amended
    return False


def play(referee: Referee, chapters: Sequence[Chapter], tally: bool = False) -> None:
    """Referee some chapters, which hold whole rounds in order."""
    booked: dict[tuple[object, ...], Battle] = {}
    for chapter, following in zip(chapters, [*chapters[1:], None], strict=False):
        referee.entries, known = chapter.entries, len(referee.problems)
        chapter.phase = referee.state.phase
        had_a_say = _referee(referee, chapter, booked)
        for entry in tuple(chapter.entries):
            if entry.gang not in had_a_say and isinstance(entry.event, StatusChanged | Recast):
                had_a_say.append(entry.gang)
                succeed_elsewhere(referee, entry.gang, entry.place)
        if isinstance(chapter, Ruling) or following is None or following.round != chapter.round:
            booked.clear()
            advance_phase(referee, Place(chapter.sources[0]))
        chapter.problems = referee.problems[known:]
        if tally:
            _tally(referee, chapter)


def _referee(
    referee: Referee, chapter: Chapter, booked: dict[tuple[object, ...], Battle]
) -> list[Gang]:
    """Returns the gangs that had a side in it."""
    source = chapter.sources[0]
    match chapter:
        case Battle():
            fight(referee, chapter, booked)
            return list(chapter.gangs)
        case Downtime():
            return deal(referee, chapter)
        case Founding():
            found(referee, chapter)
            return list(filter(None, [referee.gang(source.stem)]))
        case Ruling():
            rule(referee, chapter)
        case Amendment():
            if not _amend(referee, chapter.file.house_rules, source):
                referee.doubts.cast(EVERYTHING | Topic.RULES, None)
                referee.doubts.hear(source.text)
        case _:
            _mind_the_gap(referee, source)
    return []


def _mind_the_gap(referee: Referee, source: Source) -> None:
    doubts = referee.doubts
    if source.file.lower().startswith("gang"):
        doubts.hear(f"{source.stem} {source.text}", anything="name" not in source.text.lower())
        doubts.cast(Topic.CALENDAR, None)
        return
    referee.doubt_named(source.text, EVERYTHING)
    text = source.text.lower()
    if "house_rules" in text:
        doubts.cast(EVERYTHING | Topic.RULES, None)
    if not text or any(word in text for word in ("hire", "recruits")):
        doubts.hear(text, anything=not text)


def _tally(referee: Referee, chapter: Chapter) -> None:
    touched: Iterable[Gang] = dict.fromkeys(
        # A change of phase is entered under whichever gang leads, though it had no part.
        entry.gang
        for entry in chapter.entries
        if type(entry.event) is not PhaseBegan
    )
    if isinstance(chapter, Amendment):
        touched = referee.state.gangs.values()
    for gang in [*getattr(chapter, "gangs", ()), *touched]:
        if gang.id not in chapter.after:
            if gang.id in referee.figures:
                chapter.before[gang.id] = referee.figures[gang.id]
            chapter.after[gang.id] = referee.figures[gang.id] = gang.figures(referee.rules)


def _loose_ends(referee: Referee, chapters: list[Chapter]) -> None:
    hint = "Its player fills it in and removes `unfinished`, here or in a file of their own."
    for battle in (c for c in chapters if isinstance(c, Battle) and c.unfinished):
        waivers = [half.data.waive for half in battle.halves]
        for entry in battle.entries:
            if isinstance(entry.event, LeftOpen) and entry.gang.open_sides:
                message = f"The side of {entry.gang.name} is unfinished."
                referee.report(entry.place, Fault(Code.UNFINISHED_SIDE, message, hint), waivers)
    if chapters and (fault := deadlock(referee)):
        referee.report(Place(chapters[-1].sources[0]), fault)
    _drop_settled(referee, chapters)


def _drop_settled(referee: Referee, chapters: list[Chapter]) -> None:
    """Of the reminders about one fighter or gang, only the last stays, and only if it stands."""
    standing = {
        about: problem
        for problem, about in referee.reminders
        if (is_owed(about, referee.rules) if isinstance(about, Fighter) else not about.leader)
        and not (about.gang if isinstance(about, Fighter) else about).withdrawn
    }
    settled = {id(p) for p, _ in referee.reminders} - {id(p) for p in standing.values()}
    holders: list[Referee | Chapter] = [referee, *chapters]
    for holder in holders:
        holder.problems = [problem for problem in holder.problems if id(problem) not in settled]
