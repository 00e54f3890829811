"""Sorting a card's equipment and skills into gear, fittings, upgrades, powers and skills."""

from collections import Counter
from collections.abc import Iterator

from gangwar.engine.asking.side import Side
from gangwar.engine.model.state import Item
from gangwar.engine.rules.kit.fittings import weapons_for
from gangwar.importers.items import ItemFinder, Piece
from gangwar.importers.matching import listed, loosely
from gangwar.importers.roster import Member
from gangwar.importers.yaktribe import Thing
from gangwar.names import fold
from gangwar.schema.rules.upgrades import UpgradeOption
from gangwar.views.blanks.lines import Block

_BIGGEST_FIRST = ("heavy", "special", "basic", "pistol")


class KitSorter:
    """One card's equipment and skills, sorted. `gear` is what no type or upgrade brings."""

    def __init__(self, member: Member, side: Side, catalogue: ItemFinder) -> None:
        self.member, self.catalogue = member, catalogue
        self.rules, self.notes = side.rules, catalogue.notes
        kind = member.kind
        if member.category != "specialist":
            kind = kind.model_copy(update={"category": member.category})
        self._open = self.rules.upgrades_for(side.type, kind)
        self._in_gang = {
            name: option
            for name, option in self.rules.upgrade_index.items()
            if side.type.is_named(option.group.gangs)
        } | self._open
        """Every upgrade of the gang's list. One meant for another type is kept, under a waiver."""
        self.upgrades: list[UpgradeOption] = []
        self.skills: list[str] = []
        self.powers: list[str] = []
        self._included = catalogue.proper(kind.gear)

        for name in member.title.upgrades:
            self._learn(name)
        for thing in member.card.skills:
            if not self._learn(thing.name):
                self.notes.add("Skills that the rules lack, kept as they stand", thing.name)
                self.skills.append(thing.name)
        self._carried = catalogue.count([t for t in member.equipment if self._is_gear(t)])
        self._infer_options()
        self._infer_psyker()

    @property
    def missing(self) -> Counter[Piece]:
        """What the type includes, and the card does not list."""
        return self._included - self._carried

    @property
    def gear(self) -> list[Block]:
        extra = self._carried - self._included
        fitted = Counter(self._fittings(extra))
        entries = stock(extra - Counter(piece for piece, _ in fitted.elements()), self.catalogue)
        return entries + [
            _entry(piece, number) | {"fitted_to": weapon}
            for (piece, weapon), number in fitted.items()
        ]

    @property
    def disciplines(self) -> list[str]:
        """The disciplines of a fighter's powers, if no type or upgrade makes them a psyker."""
        if self.member.kind.psyker or any(upgrade.psyker for _, upgrade in self.upgrades):
            return []
        schools = self.rules.powers
        found = (next(name for name in schools if power in schools[name]) for power in self.powers)
        return list(dict.fromkeys(found))

    def _is_gear(self, thing: Thing) -> bool:
        """Whether a line is gear. An upgrade that brings an item is found by that item instead."""
        if not listed(thing.name, self.rules.item_index):
            return not self._learn(thing.name)
        option = listed(thing.name, self._open)
        if option and not option.upgrade.gear:
            self._take(option)
            return False
        return True

    def _learn(self, name: str) -> bool:
        """Take a name as a skill, an upgrade or a power. False if it is none of these."""
        if skill := loosely(name, self.rules.skill_index):
            self.skills.append(skill)
        elif option := loosely(name, self._in_gang):
            self._take(option)
        elif power := loosely(name, self.rules.power_index):
            if power not in self.powers:
                self.powers.append(power)
        else:
            return False
        return True

    def _take(self, option: UpgradeOption) -> None:
        group, upgrade = option
        if option in self.upgrades:
            return
        needed = self._open.get(fold(group.needs or ""))
        if needed and needed.group.default != group.needs:
            self._take(needed)
        self.upgrades.append(option)
        self._included -= self.catalogue.proper(upgrade.replaces)
        self._included += self.catalogue.proper(upgrade.gear)

    def _infer_options(self) -> None:
        """Work out options from the gear, as a grav fist in place of a claw shows one."""
        proper = self.catalogue.proper
        for option in self._open.values():
            group, upgrade = option
            taken = sum(other is group for other, _ in self.upgrades)
            if (
                upgrade.gear
                and proper(upgrade.gear) <= self._carried - self._included
                and proper(upgrade.replaces) <= self.missing
                and set(upgrade.skills) <= set(self.skills)
                and not (group.most and taken >= group.most.of(self.member.category))
            ):
                self._take(option)

    def _infer_psyker(self) -> None:
        ways = {option.upgrade.name: option for option in self._open.values()}
        psychic = [option for option in ways.values() if option.upgrade.psyker]
        if self.disciplines and len(psychic) == 1:
            self._take(psychic[0])

    def _fittings(self, extra: Counter[Piece]) -> Iterator[tuple[Piece, str]]:
        """Put each fitting on the biggest weapon that takes it, since an export does not say."""
        items = self.rules.items
        held = [items[piece.name] for piece in self._carried.elements() if piece.name in items]
        rank = {kind: place for place, kind in enumerate(_BIGGEST_FIRST)}
        held.sort(key=lambda kind: (rank.get(kind.kind, len(rank)), -(kind.price or 0)))
        kit = [Item(kind.name, kind.kind, 0) for kind in held]
        for piece in extra.elements():
            kind = items.get(piece.name)
            if not (kind and kind.is_fitting and (weapons := weapons_for(kind, kit, self.rules))):
                continue
            weapon, part = weapons[0], Item(kind.name, kind.kind, 0)
            kit[kit.index(weapon)] = weapon._replace(fittings=(*weapon.fittings, part))
            if len({other.name for other in weapons}) > 1:
                guess = f"{self.member.name}'s {kind.name} on the {weapon.name}"
                self.notes.add("Fitted by a guess, which `fitted_to` can change", guess)
            yield piece, weapon.name


def stock(pieces: Counter[Piece], catalogue: ItemFinder) -> list[Block]:
    entries = []
    for piece, number in pieces.items():
        entries.append(entry := _entry(piece, number))
        if piece.name not in catalogue.rules.items:
            catalogue.notes.add("Items that the rules lack, kept at a `price` of 0", piece.name)
            entry["price"] = 0
    return entries


def _entry(piece: Piece, number: int) -> Block:
    return {
        "item": piece.name,
        "count": number if number > 1 else None,
        "master_crafted": piece.crafted or None,
    }
