"""What can be hired or bought, on shelves. Each price and refusal is one that a rule gave."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from html import escape
from typing import get_args

from pydantic import ValidationError

from gangwar.engine.asking.questions import Choice
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.economy.purse import overspend
from gangwar.engine.rules.fighters.composition import filled, slot_groups
from gangwar.engine.rules.kit.fittings import takes, type_of
from gangwar.form.builder.hires import spare_name
from gangwar.form.builder.veterans import enlisting
from gangwar.form.drafts.draft import Json
from gangwar.form.interviews.questions import group_of
from gangwar.names import counted, fold
from gangwar.problems import Code, Path
from gangwar.schema.games import Game
from gangwar.schema.rules.catalogue import FighterType, ItemKind, ItemType
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.upgrades import Upgrade
from gangwar.views.gangs.card_html import profile_html, statline_html
from gangwar.views.glossary import Glossary
from gangwar.views.rules.effects import item_effects, upgrade_effects

_VETERANS = "Last season"
_SHORT_OF = (Code.OVERSPEND, Code.OVERLOADED, Code.OVER_ALLOWANCE)
"""Refusals that come and go with each pick. Their rows stay put, so that nothing jumps."""


class Catalogue:
    """The choices of one question as rows, each with the start of the entry that takes it."""

    def __init__(self, gang: Gang, rules: Ruleset, glossary: Glossary, everything: bool) -> None:
        """Unless `everything` is wanted, what the rules refuse outright is only counted."""
        self._gang, self._rules, self._glossary = gang, rules, glossary
        self._everything = everything
        self._shelves: dict[str, list[Json]] = {}
        self.hidden = 0

    @property
    def shelves(self) -> list[Json]:
        return [{"title": title, "rows": rows} for title, rows in self._shelves.items()]

    def stock_fighters(self, choices: Iterable[Choice], described: dict[str, Json]) -> None:
        """The gang's own list by rank, then the types that it describes, and then hirelings."""
        gang, rules = self._gang, self._rules
        own = rules.gang_types[gang.type].fighter_types if gang.type in rules.gang_types else {}
        kinds = [(c, c.thing) for c in choices if isinstance(c.thing, FighterType)]
        kinds += _no_longer_hired(described, [choice.value for choice, _ in kinds], rules.game)
        ranks = rules.game.categories

        def place(pair: tuple[Choice, FighterType]) -> tuple[bool, bool, int]:
            kind = pair[1]
            return kind.name not in own, kind.name in rules.hirelings, ranks.index(kind.category)

        for choice, kind in sorted(kinds, key=place):
            if kind.name in own:
                title = group_of(choice)
            elif kind.name not in rules.hirelings:
                title = "Your own types" if kind.name in described else "Others"
            elif self._shows(choice):
                title = f"Hirelings: {group_of(choice)}"
            else:
                continue
            start = described.get(kind.name, {"type": kind.name})
            named = start | {"name": spare_name(gang, kind.name)}
            self._add(title, choice, named, self._free_slots(kind), self._type_html(kind))

    def stock_veterans(self, veterans: Iterable[Json], entry: Path) -> None:
        """Last season's fighters who are not in the gang yet. One who is taken goes at `entry`."""
        gang, rules = self._gang, self._rules
        types = rules.fighter_type_index.get(gang.type, {})
        for veteran in (one for one in veterans if fold(one["name"]) not in gang.fighters):
            name, value = veteran["name"], veteran.get("value")
            kind = types.get(fold(veteran["type"]))
            stats = (kind.stats if kind else {}) | veteran.get("stats", {})
            lists = {
                "Gear": [item["item"] for item in veteran.get("gear", ())],
                "Skills": veteran.get("skills", ()),
                "Advances": veteran.get("advances", ()),
                "Injuries": veteran.get("injuries", ()),
            }
            line = FighterType.model_construct(stats=dict.fromkeys(rules.game.stats) | stats)
            short = overspend(gang, value or 0, name)
            choice = Choice(name, objection=short.message if short else "", price=value)
            tags = [veteran["type"], f"{veteran.get('xp') or 0} XP"]
            self._add(_VETERANS, choice, {}, tags, statline_html(line, rules) + self._facts(lists))
            self._shelves[_VETERANS][-1]["writes"] = enlisting(veteran, entry)

    def stock_items(
        self, choices: Iterable[Choice], holder: Fighter | None, bought: Sequence[str]
    ) -> None:
        """Items by kind, the gang's own list first, and then fittings by the holder's weapons.

        A weapon that is `bought` in this draft has its fittings in its own entry.
        """
        rules, kinds = self._rules, get_args(ItemKind)
        own = rules.price_index.get(self._gang.type, {})
        items = [(c, c.thing) for c in choices if isinstance(c.thing, ItemType)]

        def place(pair: tuple[Choice, ItemType]) -> tuple[int, bool, bool, str]:
            choice, item = pair
            return kinds.index(item.kind), _is_refused(choice), item.name not in own, item.name

        items.sort(key=place)
        for choice, item in items:
            if not (holder and item.is_fitting) and self._shows(choice):
                self._add_item(group_of(choice), choice, item, {})
        held = {one.name: one for one in holder.gear if one.name not in bought} if holder else {}
        fittings = [(choice, item) for choice, item in items if item.is_fitting]
        for name, weapon in held.items():
            kind = type_of(weapon, rules)
            for choice, item in fittings:
                if takes(kind, item) and self._shows(choice):
                    self._add_item(f"For the {name}", choice, item, {"fitted_to": name})

    def stock_upgrades(self, choices: Iterable[Choice]) -> None:
        """Every upgrade that is open to a fighter, by its set."""
        for choice in choices:
            match choice.thing:
                case (_, Upgrade() as upgrade):
                    effects = _paragraph(upgrade_effects(upgrade, self._rules))
                    self._add(group_of(choice), choice, {"name": choice.value}, [], effects)

    def _shows(self, choice: Choice) -> bool:
        hidden = _is_refused(choice) and not self._everything
        self.hidden += hidden
        return not hidden

    def _add(self, shelf: str, choice: Choice, start: Json, tags: list[str], html: str) -> None:
        row = {"label": choice.value, "price": choice.price, "objection": choice.objection}
        self._shelves.setdefault(shelf, []).append(
            row | {"start": start, "tags": tags, "html": html}
        )

    def _add_item(self, shelf: str, choice: Choice, item: ItemType, more: Json) -> None:
        rules = self._rules
        tags = [counted(item.slots_taken, "slot")] if item.slots_taken > 0 else []
        if item.name not in rules.price_index.get(self._gang.type, {}):
            tags += _at_the_trading_post(item)
        html = profile_html(item, rules, self._glossary) + _paragraph(item_effects(item, rules))
        self._add(shelf, choice, {"item": item.name} | more, tags, html)

    def _free_slots(self, kind: FighterType) -> list[str]:
        tags = []
        for group in slot_groups(self._gang, kind, self._rules):
            size = group.size(self._gang)
            free = max(0, size - filled(group, self._gang, self._rules))
            slot = "slot" if group.name == kind.name else f"{group.name} slot"
            tags.append(f"{free} of {counted(size, slot)} free")
        return tags

    def _type_html(self, kind: FighterType) -> str:
        lists = {
            "Primary": kind.primary,
            "Secondary": kind.secondary,
            "Comes with": (*kind.gear, *kind.skills),
            "Rules": kind.rules,
        }
        return statline_html(kind, self._rules) + self._facts(lists)

    def _facts(self, lists: Mapping[str, Sequence[str]]) -> str:
        return "".join(
            f"<p><b>{heading}</b> {', '.join(map(self._glossary.term, names))}</p>"
            for heading, names in lists.items()
            if names
        )


def _is_refused(choice: Choice) -> bool:
    return bool(choice.objection) and choice.code not in _SHORT_OF


def _at_the_trading_post(item: ItemType) -> Iterator[str]:
    if item.rarity:
        yield f"{'Illegal' if item.illegal else 'Rare'} {item.rarity}"
    elif item.trade_points:
        yield counted(item.trade_points, "Trade Point")
    elif item.price is not None:
        yield "Trading Post"


def _no_longer_hired(
    described: dict[str, Json], listed: list[str], game: Game
) -> Iterator[tuple[Choice, FighterType]]:
    """The described types that the referee does not know, since no fighter has them now."""
    for name, description in described.items():
        with suppress(ValidationError):  # It may be unfinished, or have come in a link.
            keys = {key: value for key, value in description.items() if key != "type"}
            kind = FighterType.model_validate(keys | {"name": name})
            unfit = game.incomplete(kind.stats) or game.foreign([kind.category])
            if name not in listed and not unfit:
                yield Choice(name, price=kind.price, thing=kind), kind


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>" if text else ""
