"""`gangwar show`."""

import datetime as dt
from collections.abc import Iterable

import click

from gangwar.cli.arguments import at_option, find_gang, names_and_folder
from gangwar.cli.loading import sound_campaign
from gangwar.cli.output import say
from gangwar.cli.tables import heading, print_table
from gangwar.engine.model.events.gangs import Fielded
from gangwar.engine.model.events.wounds import with_effects
from gangwar.engine.model.ledger import Entry
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.kit.loadouts import gear_by_set, in_no_set
from gangwar.names import both, counted, either, fold, quote, suggest
from gangwar.schema.fighters import show_category
from gangwar.views.chronicle.working import Movement, career_line, movement, value_parts
from gangwar.views.formats import overview_of
from gangwar.views.gangs.cards import by_rank, condition
from gangwar.views.lists import tallied
from gangwar.views.problems import printable

_LATEST = 25


@click.command()
@click.argument("words", metavar="GANG [FIGHTER] [DIR]", nargs=-1, required=True)
@at_option
@click.option(
    "--all", "whole", is_flag=True, help=f"Whole ledgers, not their last {_LATEST} lines."
)
def show(words: tuple[str, ...], at: dt.date | None, whole: bool) -> None:
    """Print a gang or a fighter, with the working of each total.

    \b
    Examples:
      gangwar show ash-queens
      gangwar show "Ash Queens" Vex
      gangwar show Vex --at 2026-11-01
    """
    names, folder = names_and_folder(words)
    if len(names) > 2:
        raise click.UsageError("Name one gang, and at most one fighter. Put quotes round a name.")
    campaign = sound_campaign(folder, at)
    subject, most = _subject(campaign, names), None if whole else _LATEST
    if isinstance(subject, Gang):
        _gang(campaign, subject, most)
    else:
        _fighter(campaign, subject, most)


def _subject(campaign: Campaign, names: list[str]) -> Gang | Fighter:
    referee, gangs = campaign.referee, list(campaign.state.gangs.values())
    first, slash, rest = names[0].partition("/")
    if len(names) == 1 and (gang := referee.gang(names[0])):
        return gang
    if len(names) == 1 and slash and referee.gang(first):
        names = [first, rest]
    if len(names) == 2:
        gangs = [find_gang(campaign, names[0])]
    found = [gang.fighters[fold(names[-1])] for gang in gangs if fold(names[-1]) in gang.fighters]
    if len(found) == 1:
        return found[0]
    if found:
        choices = either(f"{fighter.gang.id}/{fighter.name}" for fighter in found)
        raise click.UsageError(printable(f"Several gangs have such a fighter. Write {choices}."))
    known = [name for gang in gangs for name in (gang.id, *(f.name for f in gang.everyone))]
    what = f"a fighter of {gangs[0].name}" if len(names) == 2 else "a gang or a fighter"
    hint = suggest(names[-1], known)
    raise click.UsageError(printable(f"{quote(names[-1])} is not {what}. {hint}"))


def _list(title: str, things: Iterable[str]) -> None:
    if listed := tallied(things):
        say(f"{title}: {', '.join(listed)}")


def _gang(campaign: Campaign, gang: Gang, most: int | None) -> None:
    rules = campaign.rules
    figures, each = gang.figures(rules), rules.rating_per_territory
    withdrawn = ", withdrawn" if gang.withdrawn else ""
    heading(f"{gang.name} ({gang.type}), played by {gang.player}{withdrawn}")
    own = overview_of(campaign).record_figures().items()
    figured = "".join(f": {name} {figure(gang)}" for name, figure in own)
    say(f"Won {gang.wins}, drew {gang.draws}, lost {gang.losses}{figured}.", "")
    rows: list[tuple[object, ...]] = [
        (f.name, f.type.name, show_category(f.category), condition(f), f.xp, f.rated(rules))
        for f in by_rank(gang.roster)
    ]
    rows += [
        (territory.name, "Territory", "", "", "", each or "") for territory in gang.territories
    ]
    rows.append(("Rating", "", "", "", "", figures.rating))
    print_table(("Name", "Type", "Category", "State", "XP", "Rating"), rows, total=True)
    _list("Stash", (f"{item.label} ({item.value})" for item in gang.stash))
    _list("Captives", (f"{fighter.name} of {fighter.gang.name}" for fighter in gang.captives))
    _list("Departed", (f"{f.name} ({f.status})" for f in gang.everyone if not f.on_roster))
    stash = sum(spare.value for spare in gang.spares)
    sums = f"rating {figures.rating} + credits {gang.credits} + Stash {stash}"
    say(f"Wealth: {sums} = {figures.wealth}", "")
    moves = [(e, moved) for e in campaign.ledger if e.gang == gang.id and (moved := movement(e))]
    for title in ("Credits", "Reputation"):
        _account(title, [(entry, moved) for entry, moved in moves if moved.account == title], most)


def _account(title: str, lines: list[tuple[Entry, Movement]], most: int | None) -> None:
    cut = max(0, len(lines) - most) if most else 0
    balance = sum(moved.amount for _, moved in lines[:cut])
    rows: list[tuple[object, ...]] = [("", "Brought forward", "", balance)] if cut else []
    for entry, (_, what, amount) in lines[cut:]:
        balance += amount
        thrown = f" ({entry.rolled})" if entry.dice else ""
        rows.append((_place(entry), what + thrown, amount, balance))
    rows.append((title, "", "", balance))
    print_table(("Where", "What", "Change", title), rows, total=True)


def _place(entry: Entry) -> str:
    return f"{entry.place.file}:{entry.place.line}"


def _fighter(campaign: Campaign, fighter: Fighter, most: int | None) -> None:
    role = both(dict.fromkeys([fighter.type.name, show_category(fighter.category)]))
    heading(f"{fighter.name}, {role} of {fighter.gang.name}: {condition(fighter)}")
    game, cards = campaign.rules.game, {"Now": fighter.stats, "As hired": fighter.base_stats}
    print_table(
        ("", *game.stats),
        [(when, *(game.show(s, stats[s]) for s in game.stats)) for when, stats in cards.items()],
    )
    for title, gear in gear_by_set(fighter, campaign.rules).items() if fighter.sets else ():
        _list(f"Equipment set {title}", (item.label for item in gear))
    _list("In no set", (item.label for item in in_no_set(fighter, campaign.rules)))
    _list("Skills", fighter.skills)
    _list("Injuries", (with_effects(injury, game) for injury in fighter.injuries))
    spent = "" if campaign.rules.experience.ranks else f" unspent, of {fighter.lifetime_xp} earned"
    say(f"XP: {fighter.xp}{spent}", "")
    print_table(("Part", "Value"), [*value_parts(fighter), ("Value", fighter.value)], total=True)
    career = [
        (_place(entry), career_line(entry, fighter.id) or sentence)
        for entry in campaign.ledger
        if fighter.id in entry.event.fighters and (sentence := entry.event.told(campaign.state))
        if type(entry.event) is not Fielded
    ]
    if most and len(career) > most:
        earlier = counted(len(career) - most, "earlier line")
        career = [("", f"Give --all for {earlier}."), *career[-most:]]
    print_table(("Where", "Career"), career)
