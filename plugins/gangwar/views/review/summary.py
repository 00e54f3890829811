"""A change, as its pull request explains it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gangwar.engine.replay.campaign import Campaign
from gangwar.names import both, counted, fold
from gangwar.problems import Code, Problem
from gangwar.views.formats import overview_of
from gangwar.views.lists import few
from gangwar.views.problems import SEVERITIES, census, sources, where
from gangwar.views.review.changes import Comparison
from gangwar.views.review.differences import roster_differences
from gangwar.views.review.edits import Edit
from gangwar.views.review.later import later_results, records_and_places
from gangwar.views.review.outline import Point, Section, shortened
from gangwar.views.rules.house_rules import HouseRule, differences

_COLUMNS = ["Gang", "Credits", "Reputation", "Rating", "Rank", "Wealth"]
_LONGEST_RULE = 120


def most_pressing_first(problems: list[Problem], change: Comparison | None) -> list[Problem]:
    """The problems by severity, new before old, since a forge shows only the first few."""
    return sorted(
        problems,
        key=lambda p: (SEVERITIES.index(p.severity), bool(change and not change.is_new(p))),
    )


def verdict(campaign: Campaign, change: Comparison | None, folder: str) -> Section:
    """Every error, and the warnings and notes that the change brings."""
    shown = [
        problem
        for problem in most_pressing_first(campaign.problems, change)
        if problem.severity == "error" or not change or change.is_new(problem)
    ]
    # A backtick that a user typed could pass for one of those with which a hint marks code.
    typed = any("`" in source.text + source.file for source in sources(campaign).values())

    def point(problem: Problem) -> Point:
        place = f"{where(problem, folder)}:{problem.line}"
        old = " The base has this too." if change and not change.is_new(problem) else ""
        text = f"{problem.severity.title()} at {place} ({problem.code}): {problem.message}{old}"
        hint = change.hint(problem) if change else problem.hint
        return Point(text, hint.replace("`", "'") if typed else hint)

    unwaived = [problem for problem in shown if not problem.waiver]
    refused = change.new_errors if change else campaign.errors
    title = "The referee refuses this" if refused else "The referee accepts this"
    if refused and all(error.code is Code.WAITS_FOR_FILE for error in refused):
        title = "This waits for another file"
    lead = f"It has {census(unwaived)}." if unwaived else "There is nothing to mend."
    if campaign.errors and not refused:
        lead = f"It adds no error, but the base has {census(campaign.errors)}."
    return Section(title, lead, points=shortened([point(problem) for problem in unwaived]))


def account(
    change: Comparison, folder: str, author: str = "", elsewhere: Sequence[str] = ()
) -> list[Section]:
    """The summary of a change. `elsewhere` are the changed files outside the campaign."""
    listed = {
        "It breaks a report that it does not touch": _breakages(change, folder),
        "For the Arbitrator to look at": _flags(change, folder, author, elsewhere),
        "Waivers": _waivers(change, folder),
    }
    sections = [
        Section(title, points=shortened(found))
        for title, points in listed.items()
        if (found := list(points))
    ]
    inherited = _errors_of_the_base(change)
    return [*inherited, *sections, *_rules(change), *_past(change), _effects(change)]


def _errors_of_the_base(change: Comparison) -> Iterator[Section]:
    if files := list(dict.fromkeys(e.file for e in change.after.errors if not change.is_new(e))):
        yield Section(
            "The campaign had errors already",
            f"They are in {few(files)}, and do not count against this change. Until the Arbitrator "
            "mends them the site is not published, and they may hide other errors.",
        )


def _rules(change: Comparison) -> Iterator[Section]:
    before, after = change.before, change.after
    if not (before.folder.campaign and after.folder.campaign):
        return
    if any({"ruleset", "house_rules"} & set(edit.keys) for edit in change.edits):
        was, now = before.settings.ruleset, after.settings.ruleset
        lead = f"The ruleset changes from {was} to {now}." if was != now else ""
        points = [Point(_rule(rule)) for rule in differences(before.rules, after.rules)]
        if lead or points:
            yield Section("What it does to the rules", lead, points=shortened(points))


def _rule(rule: HouseRule) -> str:
    """A changed rule on one line, such as `items › Boltgun › price: 55 → 60`."""
    path, was, now = rule.path, rule.was, rule.now
    verb = "added" if was is None else "removed" if now is None else "changed"
    short = was != "" and now != "" and len(f"{was}{now}") <= _LONGEST_RULE
    return f"{' › '.join(path)}: " + (f"{was or 'none'} → {now or 'none'}" if short else verb)


def _doing(edit: Edit) -> str:
    """An edit in words, such as `edits battles/one.yml at line 4`."""
    if edit.old and edit.is_correction:
        return f"replaces {both(old.source.file for old in edit.olds)} with {edit.file}"
    lines = edit.lines
    return f"{edit.verb} {edit.file}{f' at {_lines(lines)}' if lines else ''}"


def _lines(numbers: list[int]) -> str:
    return f"{'lines' if numbers[1:] else 'line'} {few(numbers)}"


def _breakages(change: Comparison, folder: str) -> Iterator[Point]:
    broken: defaultdict[tuple[str, Edit], list[Problem]] = defaultdict(list)
    for problem, edit in change.culprits.items():
        broken[problem.file, edit].append(problem)
    for (_, edit), (first, *rest) in broken.items():
        others = sorted({problem.line for problem in rest} - {first.line})
        also = f" It also fails at {_lines(others)}." if others else ""
        yield Point(
            f"{where(first, folder)}:{first.line} now fails, because this change "
            f"{_doing(edit)}. {first.message}{also}"
        )


def _flags(
    change: Comparison, folder: str, author: str, elsewhere: Sequence[str]
) -> Iterator[Point]:
    for edit in change.edits:
        house_rules = " It changes the house rules." if "house_rules" in edit.keys else ""
        if edit.kind == "rulings":
            reason = f": {edit.latest.data.headline.rstrip('.')}" if edit.latest.data else ""
            yield Point(f"It {edit.verb} a ruling, {edit.file}{reason}.{house_rules}")
        elif edit.kind == "campaign" and edit.old and edit.latest.data and edit.keys:
            yield Point(f"It changes {both(edit.keys)} in {edit.file}.{house_rules}")
    yield from _others_sides(change, author)
    for note in change.after.problems:
        if note.severity == "note" and not note.waiver and change.is_new(note):
            yield Point(f"{where(note, folder)}:{note.line}: {note.message}")
    if elsewhere:
        yield Point(
            f"It changes files outside the campaign: {few(elsewhere)}. Such files can run code, "
            "or alter this check, so read them before merging."
        )


def _others_sides(change: Comparison, author: str) -> Iterator[Point]:
    sides = list(change.sides())
    players = [change.player(side.gang) for side in sides]
    known = fold(author) in {*change.before.state.players, *map(fold, players)}
    several = len(set(map(fold, players))) > 1
    for (gang, edit, settled), player in zip(sides, players, strict=True):
        part = "the file" if edit.kind == "gangs" else "the side"
        verb = "deletes" if not edit.new else "edits" if settled else "writes"
        what = f"{verb} {part} of {gang.name}, played by {player}, in {edit.file}"
        if known and fold(player) != fold(author):
            yield Point(f"It touches another player's side: {author} {what}.")
        elif not known and (settled or several):
            yield Point(f"It may touch another player's side: it {what}.")


def _waivers(change: Comparison, folder: str) -> Iterator[Point]:
    for problem in change.after.problems:
        if problem.waiver and change.is_new(problem):
            place = f"{where(problem, folder)}:{problem.line}"
            yield Point(f"{place} waives {problem.code}. {problem.message} Why: {problem.waiver}")


def _past(change: Comparison) -> Iterator[Section]:
    rewrites = [_doing(edit) for edit in change.rewrites()]
    moved = list(later_results(change, with_paths=True)) if change.comparable else []
    if not (rewrites or moved):
        return
    causes = rewrites or [_doing(edit) for edit in change.edits]
    standings = list(records_and_places(change)) if change.comparable else []
    if not change.comparable:
        outcome = "Which later results move can be told once there are no errors."
    elif moved:
        outcome = f"{counted(len(moved), 'later result')} {'move' if moved[1:] else 'moves'}:"
    else:
        outcome = "Only the standings move:" if standings else "No later result moves."
    points = [*shortened(list(map(Point, moved))), *shortened(list(map(Point, standings)))]
    yield Section("It rewrites the past", f"It {few(causes)}. {outcome}", points=points)


def _effects(change: Comparison) -> Section:
    title = "What it does to the campaign"
    if change.after.errors:
        return Section(title, "That can be told once there are no errors.")
    if not change.edits:
        return Section(title, "Nothing: the campaign is as it was.")
    if not change.comparable:
        lead = (
            f"The base has {census(change.before.errors)}, which this change mends. "
            "Its figures cannot be trusted, so only the new ones are shown."
        )
        return Section(title, lead, _table({}, _rows(change.after), set()))
    news = _news(change)
    old = {change.old.gang_id(gang_id): row for gang_id, row in _rows(change.before).items()}
    new = _rows(change.after)
    points = [Point(f"{(old | new)[i][0]}: {' '.join(told)}") for i, told in news.items()]
    table = _table(old, new, set(news))
    lead = " ".join(_campaign_news(change)) or ("" if table else "No gang's figures change.")
    return Section(title, lead, table, shortened(points))


def _news(change: Comparison) -> dict[str, list[str]]:
    """By gang id, a sentence for each notable thing that the change does or undoes."""
    news: defaultdict[str, list[str]] = defaultdict(list)
    before, after = change.before.state, change.after.state
    for pair in change.chapters:
        for entry in change.undone(*pair):
            if entry.gang and (told := entry.event.told(before)):
                news[change.old.gang_id(entry.gang)].append(f"Undone: {told}")
        for entry in change.added(*pair):
            if entry.gang and (told := entry.event.told(after)):
                news[entry.gang].append(told)
    for old in before.gangs.values():
        if new := after.gangs.get(change.old.gang_id(old.id)):
            for told in roster_differences(change, old, new):
                news[new.id].append(told)
    return news


def _rows(campaign: Campaign) -> dict[str, list[str]]:
    rows = {}
    for rank, gang in enumerate(campaign.standings, 1):
        figures = gang.figures(campaign.rules)
        numbers = (figures.credits, figures.reputation, figures.rating, rank, figures.wealth)
        rows[gang.id] = [gang.name, *map(str, numbers)]
    return rows


def _table(old: dict[str, list[str]], new: dict[str, list[str]], told: set[str]) -> list[list[str]]:
    def cells(gang_id: str) -> list[str]:
        was, now = old.get(gang_id), new.get(gang_id)
        if not (was and now):
            return now or [old[gang_id][0], *(f"{cell} → gone" for cell in old[gang_id][1:])]
        return [a if a == b else f"{a} → {b}" for a, b in zip(was, now, strict=True)]

    rows = [cells(i) for i in new | old if i in told or old.get(i) != new.get(i)]
    return [_COLUMNS, *rows] if rows else []


def _campaign_news(change: Comparison) -> Iterator[str]:
    before, after = change.before, change.after
    if (was := before.state.progress.phase) != (now := after.state.progress.phase):
        yield f"The phase changes from {was} to {now}."
    if before.format is after.format:
        yield from overview_of(after).news_since(before)
