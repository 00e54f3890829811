"""Fighters' cards as HTML, which `card.css` styles.

The site and the form both show these, so they are plain Python: the browser has no Jinja.
Every function returns HTML in which users' text is escaped.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from itertools import starmap

from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.kit.loadouts import in_no_set
from gangwar.names import both, sentence
from gangwar.schema.games import STAT_NAMES
from gangwar.schema.rules.catalogue import FighterType, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.gangs.cards import StatCell, as_equipped, condition, kit, rank_of, statline
from gangwar.views.gangs.weapons import Weapon, as_listed, gear_names
from gangwar.views.glossary import Glossary

_TONES = {"fit": "good", "in Recovery": "warn"}
_LONG_NAME = 22
"""The most letters of a weapon's name that fit beside its figures on a phone."""
_COLUMNS = {
    "Range": "Short and long range",
    "SR": "Short range",
    "LR": "Long range",
    "Acc": "Accuracy at short and long range",
    "Str": "Strength",
    "AP": "Armour piercing",
    "D": "Damage",
    "L": "Lethality",
    "Am": "Ammo",
}


def card_html(
    fighter: Fighter,
    rules: Ruleset,
    glossary: Glossary,
    *,
    named: bool = True,
    address: str | None = None,
    portrait: str | None = None,
    buys: Sequence[str] = (),
) -> str:
    """A fighter's card, or one for each of their equipment sets.

    `address` and `portrait` are URLs, and `buys` is what the fighter's XP would buy. A card under
    a heading that names its fighter already is not `named`.
    """
    name, career = escape(fighter.name), ""
    if address:
        link = f'href="{escape(address)}"'
        career = f'<a class="more" {link}>Career<span class="unseen"> of {name}</span></a>'
        name = f"<a {link}>{name}</a>"
    heading = f"<h3>{name}</h3>" if named else ""
    photo = portrait and f'<img src="{escape(portrait)}" width=48 height=48 alt="" loading="lazy">'
    spare = gear_names(in_no_set(fighter, rules), fighter.gang)

    def card(title: str, equipped: Fighter) -> str:
        weapons, lists = kit(equipped, rules)
        lists |= {"In no set": spare} if spare else {}
        which = f'<p class="set">Set: {escape(title)}</p>' if title else ""
        return f"""<article class="card{"" if fighter.fit else " unfit"}">
<header>{photo or ""}<div>{heading}<p>{escape(role(fighter))}</p>{which}</div>
<p class="value">{fighter.value}<small>credits</small></p></header>
{_statlines([statline(equipped, rules)], rules)}
{_weapons(weapons, rules, glossary)}
<dl>{_lists(lists, glossary)}{_record(fighter, rules, buys)}</dl>
<footer>{flags_html(fighter)}{career}</footer>
</article>"""

    return "".join(starmap(card, as_equipped(fighter, rules).items()))


def statline_html(kind: FighterType, rules: Ruleset) -> str:
    """A fighter type's characteristics, with a row for each profile that it can be hired with."""
    game = rules.game
    rows = [
        [StatCell(stat, game.show(stat, stats[stat]), "", None) for stat in game.stats]
        for stats in kind.statlines
    ]
    return _statlines(rows, rules)


def profile_html(item: ItemType, rules: Ruleset, glossary: Glossary) -> str:
    """An item's weapon profiles, if it has any, to go under a heading that names it."""
    nameless = as_listed(item, rules)._replace(name="")
    return _weapons([nameless], rules, glossary) if item.profiles else ""


def role(fighter: Fighter) -> str:
    """A fighter's type and rank as plain text, such as `Gang Queen · Leader`."""
    standing = rank_of(fighter.category, fighter.type.subtypes)
    return " · ".join(dict.fromkeys([fighter.type.name, standing]))


def flags_html(fighter: Fighter) -> str:
    """The tags that say whether a fighter is fit, and any bounty."""
    state = condition(fighter)
    flags = f'<span class="tag {_TONES.get(state, "bad")}">{escape(sentence(state))}</span>'
    if fighter.bounty is not None:
        flags += f' <span class="tag warn">Wanted: {fighter.bounty} credits</span>'
    return flags


def stat_headings_html(rules: Ruleset) -> str:
    return "".join(_heading(stat, STAT_NAMES[stat]) for stat in rules.game.stats)


def stat_cells_html(row: Iterable[StatCell]) -> str:
    return "".join(
        f'<td class="{trend}">{shown}<span class="unseen"> ({trend} than {as_hired})</span>'
        if trend
        else f"<td>{shown}"
        for _, shown, as_hired, trend in row
    )


@cache
def _heading(short: str, meaning: str) -> str:
    return f'<th><abbr title="{escape(meaning)}">{escape(short)}</abbr>'


def _statlines(rows: Iterable[Iterable[StatCell]], rules: Ruleset) -> str:
    body = "".join(f"<tr>{stat_cells_html(row)}" for row in rows)
    return f'<table class="statline"><thead><tr>{stat_headings_html(rules)}<tbody>{body}</table>'


def _weapons(weapons: Sequence[Weapon], rules: Ruleset, glossary: Glossary) -> str:
    if not weapons:
        return ""
    headings = "".join(_heading(column, _COLUMNS[column]) for column in rules.game.weapon_columns)
    body = "".join(_weapon(weapon, glossary) for weapon in weapons)
    return f'<table class="weapons"><thead><tr><th>Weapon{headings}</thead>{body}</table>'


def _weapon(weapon: Weapon, glossary: Glossary) -> str:
    """A weapon's rows. Its name heads its first line, unless it is long or the line has one."""
    name, first = glossary.term(weapon.name), weapon.lines[0]
    if weapon.fittings:
        name += f" <small>with {both(map(glossary.term, weapon.fittings))}</small>"
    own_row = first.mode or len(weapon.name) > _LONG_NAME
    across = f'colspan="{1 + len(first.figures)}"'
    rows = [f'<th scope="rowgroup" {across}>{name}'] if name and own_row else []
    for mode, figures, traits in weapon.lines:
        if mode:
            heading = f'<th scope="row" class="mode">{glossary.term(mode)}'
        else:
            heading = f'<th scope="row">{name}' if name and not rows else "<td>"
        cells = "".join(f"<td>{escape(figure)}" for figure in figures.values())
        rows.append(heading + cells)
        if traits:
            listed = ", ".join(map(glossary.term, traits))
            rows.append(f'<td {across} class="traits{" mode" if mode else ""}">{listed}')
    return f"<tbody><tr>{'<tr>'.join(rows)}</tbody>"


def _lists(lists: dict[str, list[str]], glossary: Glossary) -> str:
    return "".join(
        f"<dt>{heading}<dd>{', '.join(map(glossary.term, names))}"
        for heading, names in lists.items()
    )


def _record(fighter: Fighter, rules: Ruleset, buys: Sequence[str]) -> str:
    """The rows of a card for kills and XP."""
    html = f"<dt>Kills<dd>{fighter.kills}" if fighter.kills else ""
    html += f"<dt>XP<dd><strong>{fighter.xp}</strong>"
    if rules.experience.rank_at(fighter.xp) > fighter.rank:
        html += ', <span class="buys">with a new rank to take</span>'
    elif next_rank := rules.experience.next_rank(fighter.xp):
        html += f", and the next rank is at {next_rank}"
    elif fighter.lifetime_xp != fighter.xp and not rules.experience.ranks:
        html += f" to spend, of {fighter.lifetime_xp} earned"
    if buys:
        html += f'<dt class="buys">Can buy<dd class="buys">{escape("; ".join(buys))}'
    return html
