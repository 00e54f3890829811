"""The file with which a gang joins the next campaign, and what it leaves behind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gangwar.engine.asking.pools import misspelt
from gangwar.engine.model.state import Fighter, Gang, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Founding
from gangwar.engine.rules.leadership.succession import claim
from gangwar.files.writing import dump
from gangwar.names import both, counted, fold
from gangwar.problems import Code
from gangwar.schema.fighters import HEROES
from gangwar.schema.formats import foreign_keys
from gangwar.schema.gang import GangFile
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.lines import Block, remark
from gangwar.views.blanks.veterans import gear_entries, veteran_entry
from gangwar.views.lists import tallied

_IN_PLACE = "It is described here for a campaign that lacks the house rule"


@dataclass
class Successor:
    file: Block
    """A gang's file, as plain data."""
    notes: list[str]
    """Sentences for its player, which name what does not come along."""
    spare: list[Block] = field(default_factory=list)
    """Veterans who could be taken in place of those in the file."""
    purse: int | None = None
    """What it has to spend, if it pays for its veterans."""

    @property
    def everyone(self) -> list[Block]:
        return [*self.file["fighters"], *self.spare]

    @property
    def remarks(self) -> list[str]:
        """The notes, after what the veterans cost and who is left out."""
        if self.purse is None:
            return self.notes
        left = self.purse - sum(entry["value"] for entry in self.file["fighters"])
        return [
            f"Of its {self.purse} credits, the veterans leave {left} for new fighters and gear.",
            *listing("Left out, but listed in the file", (entry["name"] for entry in self.spare)),
            *self.notes,
        ]

    @property
    def text(self) -> str:
        """The file. The spare veterans end it, as comments that continue the list of fighters."""
        text = "".join(map(remark, self.remarks)) + dump(self.file | {"fighters": None}, GangFile)
        if self.everyone:
            text += f"fighters:\n{''.join(_lines(self.file['fighters']))}"
        if self.spare:
            text += remark('These are left out. To take one, remove the "# " from their lines.')
            text += "".join(f"# {line}" for line in _lines(self.spare))
        return text


def _lines(fighters: list[Block]) -> list[str]:
    return dump({"fighters": fighters}, GangFile).splitlines(keepends=True)[1:]


def with_veterans(campaign: Campaign, gang: Gang, rules: Ruleset, purse: int) -> Successor:
    """A new gang, which spends `purse` on the old one's veterans. `rules` are the next campaign's.

    It takes none of the old gang's territories, and does not say so: that is for the format.
    """
    if campaign.rules.gang_type(gang.type).hunters:
        taken = gang.roster
    else:
        taken = _affordable([fighter for fighter in gang.roster if fighter.standard], purse)
    marks = _marks(campaign)
    entries = {fighter: veteran_entry(fighter, rules) | marks for fighter in gang.roster}
    loans = (item.name for f in gang.roster for item in f.gear if item.lent_by is not None)
    purse_left = "A debt left behind" if gang.credits < 0 else "Left behind"
    notes = [
        *listing(purse_left, [counted(abs(gang.credits), "credit")] if gang.credits else []),
        *listing("Left in the Stash", (item.label for item in gang.stash)),
        *listing("Left behind, as loans from a territory", loans),
        *listing("Tactics left behind", gang.tactics),
        *listing("Fit again", (fighter.name for fighter in gang.roster if fighter.recovering)),
        *_loose_ends(gang, gang.departed),
    ]
    file = _heading(campaign, gang) | {"fighters": [entries[f] for f in taken]}
    return Successor(file, notes, [entries[f] for f in gang.roster if f not in taken], purse)


def as_it_stands(campaign: Campaign, gang: Gang, rules: Ruleset) -> Successor:
    """The same gang under an `opening`, with all that it has, and its dead remembered."""
    marks = _marks(campaign)
    dead = [fighter for fighter in gang.departed if fighter.status == "dead"]
    fighters = [
        veteran_entry(fighter, rules, with_loans=True)
        | marks
        | ({"dead": True} if fighter in dead else {"recovering": fighter.recovering or None})
        for fighter in (*gang.roster, *dead)
    ]
    file = _heading(campaign, gang) | {
        "opening": {
            "credits": gang.credits,
            "reputation": gang.reputation,
            "territories": [holding_entry(t, campaign, rules) for t in gang.territories],
        },
        "fighters": fighters,
        "stash": list(gear_entries(gang.stash, gang.type, rules)) or None,
        "tactics": gang.tactics or None,
    }
    lent = [f.name for f in gang.roster if f.patron is not None]
    lent += [item.name for f in gang.roster for item in f.gear if item.lent_by is not None]
    notes = [
        f"{gang.name}, as it stood at the end of {campaign.settings.name}.",
        *listing("The gang's own now, and no longer a territory's", lent),
        *_loose_ends(gang, [fighter for fighter in gang.departed if fighter not in dead]),
    ]
    return Successor(file, notes)


def holding_entry(territory: Territory, campaign: Campaign, rules: Ruleset) -> Block:
    """A territory as a gang's file writes it: as text, if the next `rules` lack it."""
    if fold(territory.name) in rules.territory_index:
        return {"name": territory.name, "item": territory.item}
    text = territory.rules(campaign.rules).description or "A territory of the last campaign."
    # The next campaign may yet be given the house rule, and would then object to the text.
    codes = [Code.NO_EFFECT] if territory.name in campaign.rules.territories else []
    if misspelt(territory.name, rules.territories, ""):
        codes.append(Code.MISSPELT)
    return {
        "name": territory.name,
        "text": f"{text} Its item is {territory.item}." if territory.item else text,
        "waive": {code.text: _IN_PLACE for code in codes} or None,
    }


def listing(heading: str, names: Iterable[str]) -> list[str]:
    """A sentence that lists some things, if there are any."""
    listed = tallied(names)
    return [f"{heading}: {both(listed)}."] if listed else []


def _heading(campaign: Campaign, gang: Gang) -> Block:
    foundings = (chapter for chapter in campaign.chapters if isinstance(chapter, Founding))
    founded = next(each.file for each in foundings if each.sources[0].stem == gang.id)
    turned_outlaw = gang.outlaw and not campaign.rules.gang_type(gang.type).outlaw
    return {
        "name": gang.name,
        "player": gang.player,
        "type": gang.type,
        "outlaw": turned_outlaw or None,
        "colour": founded.colour,
        "image": founded.image,
        "story": founded.story or None,
        "pact": founded.pact,
    }


def _marks(campaign: Campaign) -> Block:
    """The key `veteran: true`, unless the format knows its veterans by their `offshoot`."""
    return {"veteran": "offshoot" in foreign_keys(GangFile, campaign.format.title) or None}


def _loose_ends(gang: Gang, departed: list[Fighter]) -> Iterator[str]:
    roster = gang.roster
    yield from listing("Home from captivity", (f.name for f in roster if f.status == "captive"))
    yield from listing("Captives set free", (captive.name for captive in gang.captives))
    yield from listing("No longer wanted", (f.name for f in roster if f.bounty is not None))
    yield from listing("Out of the Stash, with no owner", (f.name for f in roster if f.stashed))
    enmities = (f"{f.name}'s {i.name}" for f in roster for i in f.injuries if i.against)
    yield from listing("No longer against any one gang", enmities)
    gone = (f"{f.name} ({counted(f.kills, 'kill')})" if f.kills else f.name for f in departed)
    yield from listing("Remembered only on the old site", gone)
    if gang.battles:
        yield f"Its record of {counted(gang.battles, 'battle')} stays on the old site."


def _affordable(veterans: list[Fighter], purse: int) -> list[Fighter]:
    """The Leader, and then the most seasoned whom the purse and the Hero ratio allow."""
    order = sorted(veterans, key=lambda f: (f.category != "leader", -f.lifetime_xp, claim(f)))
    heroes = [fighter for fighter in order if fighter.category in HEROES]
    henchmen = [fighter for fighter in order if fighter.category not in HEROES]
    # Each Hero comes with one of the rest, so that Heroes never outnumber them.
    groups: list[tuple[Fighter, ...]] = []
    for hero in heroes:
        groups += [(hero, henchman) for henchman in henchmen]
        if hero.category == "leader":  # Or alone, as no gang can play without one.
            groups.append((hero,))
    taken: list[Fighter] = []
    for group in (*groups, *((henchman,) for henchman in henchmen)):
        cost = sum(fighter.value for fighter in group)
        if cost <= purse and not any(fighter in taken for fighter in group):
            taken += group
            purse -= cost
    # The Leader is listed first, and so has the first claim on any slot.
    return sorted(taken, key=lambda fighter: (fighter.category != "leader", fighter.id))
