"""Who is in an exported gang: each fighter's name and type, the pets' owners, and the Leader."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from gangwar.engine.asking.side import Side
from gangwar.engine.rules.fighters.titles import Title
from gangwar.importers import matching
from gangwar.importers.notes import Notes
from gangwar.importers.yaktribe import Ganger, Thing
from gangwar.names import fold
from gangwar.schema.fighters import RANK_AND_FILE, STANDARD, Category
from gangwar.schema.rules.catalogue import FighterType


@dataclass(eq=False)
class Member:
    card: Ganger
    title: Title
    """The fighter's type, which is made from the card if the rules lack it."""
    listed: bool
    category: Category
    name: str
    value: int
    equipment: list[Thing] = field(default_factory=list)
    """The card's equipment, less any pets."""
    owner: "Member | None" = None

    @property
    def kind(self) -> FighterType:
        return self.title.kind

    @property
    def dead(self) -> bool:
        return self.card.state == "dead"


def muster(cards: list[Ganger], side: Side, notes: Notes) -> list[Member]:
    members = [_member(card, side, notes) for card in cards]
    members += _house_pets(members, side, notes)
    _rename(members, notes)
    if not side.type.hunters:
        _seat_leader(members, notes)
    return members


def _member(card: Ganger, side: Side, notes: Notes) -> Member:
    name = card.type or "Fighter"
    found = matching.fighter_type(name, card.stats, side)
    if not found:
        notes.add("Fighter types that the rules lack, with a guess at each category", name)
    elif fold(found.kind.name) not in fold(name):
        notes.add("Fighter types taken as", f"{name} as {found.kind.name}")
    title = found or Title(_described(card, name, side), profiles=(1,))
    category = title.kind.category
    if matching.is_specialist(name) and category in RANK_AND_FILE:
        category = "specialist"
    return Member(card, title, bool(found), category, card.name or name, card.cost)


def _described(card: Ganger, name: str, side: Side) -> FighterType:
    category = matching.likely_category(name, card.stats["W"])
    if side.type.hunters:
        category = "spyrer"
    elif card.cost == 0 or category == "spyrer":
        category = "special"
    return FighterType.model_construct(name=name, category=category, price=0, stats=card.stats)


def _house_pets(members: list[Member], side: Side, notes: Notes) -> list[Member]:
    """Give each pet its owner, and return new members for the pets that had no card.

    In an export, an owner lists a pet as equipment, and has its price in their own cost.
    """
    hirable = side.rules.fighter_type_index[side.type.name]
    kinds = {fold(m.kind.name): m.kind for m in members if m.category == "special" and not m.listed}
    kinds |= {name: kind for name, kind in hirable.items() if kind.pet}
    claims: dict[Member, Counter[str]] = {member: Counter() for member in members}
    for member in members:
        for thing in member.card.equipment:
            is_item = matching.listed(thing.name, side.rules.item_index)
            if not (is_item or member.kind.pet) and (kind := matching.loosely(thing.name, kinds)):
                claims[member][kind.name] += thing.qty
            else:
                member.equipment.append(thing)

    def claimant(pet: Member) -> Member | None:
        """The nearest fighter who lists this pet, looking back first: a pet follows its owner."""
        place = members.index(pet)
        near = [*reversed(members[:place]), *members[place + 1 :]]
        able = (m for m in near if claims[m][pet.kind.name] and (pet.dead or not m.dead))
        return next(able, None)

    for pet in sorted(members, key=lambda member: member.dead):
        if owner := claimant(pet):
            claims[owner][pet.kind.name] -= 1
            _adopt(owner, pet, notes)
    added = []
    for owner, names in claims.items():
        for kind in (kinds[fold(name)] for name in names.elements()):
            if owner.dead:
                notes.add("Left out, as pets of the dead", f"{owner.name}'s {kind.name}")
                continue
            card = Ganger.model_construct(type=kind.name, stats=kind.stats, cost=0)
            added.append(pet := _member(card, side, notes))
            pet.equipment = [Thing(name=name) for name in kind.gear]
            notes.add("Pets that had no card, and are given a new one's", kind.name)
            _adopt(owner, pet, notes)
    return added


def _adopt(owner: Member, pet: Member, notes: Notes) -> None:
    """Move a pet's price off its owner. A dead pet's stays, so that the rating is the export's."""
    if pet.dead:
        return
    price = min(pet.kind.price, owner.value)
    pet.owner, pet.value, owner.value = owner, pet.value + price, owner.value - price
    if price:
        moved = f"{price} for each {pet.kind.name} of {owner.name}'s"
        notes.add("Moved from an owner's value to a pet's", moved)


def _rename(members: list[Member], notes: Notes) -> None:
    reserved, numbers = {fold(member.name) for member in members}, {}
    for member in members:
        name = member.name
        if fold(name) not in numbers:
            numbers[fold(name)] = count(2)
            continue
        numbered = (f"{name} {number}" for number in numbers[fold(name)])
        member.name = next(other for other in numbered if fold(other) not in reserved)
        reserved.add(fold(member.name))
        notes.add("Renamed, since a name is unique in a gang", f"{name} to {member.name}")


def _seat_leader(members: list[Member], notes: Notes) -> None:
    """Make sure that exactly one living fighter is the Leader, if anyone can be."""

    def claim(member: Member) -> tuple[object, ...]:
        card, category = member.card, member.category
        return category != "leader", category != "champion", card.stats["Ld"] or 99, -card.cost

    living = (member for member in members if not member.dead and member.category in STANDARD)
    for place, member in enumerate(sorted(living, key=claim)):
        if place == 0 and member.category != "leader":
            member.category = "leader"
            notes.add("Made Leader, since a gang needs one", member.name)
        elif place and member.category == "leader":
            member.category = "champion"
            notes.add("Made a Champion, since a gang has one Leader", member.name)
