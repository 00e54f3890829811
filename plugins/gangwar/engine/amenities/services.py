"""The Clinic, Marketplace, Supplier, Workshop, Chop Shop and Guilder Post."""

from dataclasses import dataclass

from gangwar.engine.amenities.behaviours import held, listed_as, via
from gangwar.engine.amenities.converts import convert_slots
from gangwar.engine.asking.ask import AnyAsk, Ask
from gangwar.engine.asking.questions import Proposal
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.wounds import Recovery
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.economy.actions import DOCTORS
from gangwar.engine.rules.economy.guilders import sell_to_guilders
from gangwar.engine.rules.economy.market import MARKETS
from gangwar.engine.rules.economy.purse import earn
from gangwar.engine.rules.fighters.recruiting import DESCRIBED_SLOTS
from gangwar.engine.rules.kit.discounts import DISCOUNTS, Discount
from gangwar.engine.rules.kit.equipment import SURGEONS
from gangwar.engine.rules.kit.gear import item_pool
from gangwar.engine.rules.kit.prices import SUPPLIERS, own_prices
from gangwar.engine.rules.territory.holdings import TIED_ITEMS
from gangwar.engine.rules.territory.use import copies_of, no_turn, take_turn
from gangwar.names import an, fold, sentence
from gangwar.problems import Code, Fault
from gangwar.schema.dice import D3
from gangwar.schema.entries import Action, Move, Purchase
from gangwar.schema.rules.catalogue import ItemType
from gangwar.schema.rules.territories import TerritoryType


def _clinic(ask: Ask[Action]) -> str | None:
    if kind := via(ask, "the Clinic, if one is used", "clinic"):
        take_turn(ask, kind, "via")
    return kind.name if kind else None


def _marketplace(ask: Ask[Action]) -> bool:
    if kind := via(ask, "the Marketplace", "marketplace") if ask.data.via else None:
        take_turn(ask, kind, "via")
    return kind is not None


def market_trips(side: Side) -> list[Proposal]:
    return [
        (f"{action} at the {market}", {"via": market, "action": action})
        for market in dict.fromkeys(territory.name for territory in held(side, "marketplace"))
        for action in ("Seek Rare Item", "Seek Buyer")
    ]


def _supplier(side: Side, item: ItemType) -> int:
    suppliers = [territory for territory in held(side, "supplier") if territory.item == item.name]
    return max((territory.rules(side.rules).bonus for territory in suppliers), default=0)


def supplied_item(ask: AnyAsk, kind: TerritoryType, wanted: bool = False) -> str | None:
    """Ask which Rare item a new Supplier deals in."""

    def common(item: ItemType) -> Fault | None:
        message = f"{item.name} is not a Rare item of the Trading Post."
        return None if item.rarity else Fault(Code.NOT_ON_SALE, message, "Name a Rare item.")

    if kind.behaviour != "supplier":
        return None
    question = "item", f"the Rare item of this {kind.name}", item_pool(ask.side.rules), common
    item = ask.choose(*question) if wanted else ask.maybe(*question)
    return item.name if item else None


@dataclass(frozen=True)
class _Shop(Discount):
    kind: TerritoryType

    def spent(self, side: Side) -> Fault | None:
        return no_turn(side, self.name, copies_of(side, self.kind))


class _Workshop(_Shop):
    def objection(self, side: Side, item: ItemType, holder: Fighter | None) -> Fault | None:
        if own_prices(side, item):
            return None
        message = (
            f"{sentence(an(self.name))} sells only from the {side.gang.type} list, "
            f"which lacks {item.name}."
        )
        return Fault(Code.NOT_ON_SALE, message, "Remove `via` and `roll`.")

    def use(self, ask: Ask[Purchase], price: int) -> int:
        take_turn(ask, self.kind, "via")
        return min(price, ask.die("roll", D3, f"the {self.name}'s discount") * self.kind.credits)


class _ChopShop(_Shop):
    def objection(self, side: Side, item: ItemType, holder: Fighter | None) -> Fault | None:
        if holder and item.kind == "bionic":
            return None
        message = f"{sentence(an(self.name))} only fits a bionic to a fighter."
        return Fault(Code.SPARE_ANSWER, message, "Say who takes it, or remove `via`.")

    def use(self, ask: Ask[Purchase], price: int) -> int:
        return 0


def _shops(side: Side) -> dict[str, Discount]:
    return {
        fold(spelling): shop(kind.name, kind)
        for behaviour, shop in (("workshop", _Workshop), ("chop shop", _ChopShop))
        for kind in listed_as(side, behaviour)
        for spelling in (kind.name, *kind.aliases)
    }


def _chop_shop(ask: Ask[Purchase | Move], patient: Fighter, discount: Discount | None) -> bool:
    """Whether a Chop Shop fits a bionic. One visit covers a sequence, and ends any Recovery."""
    used, visit = ask.side.used, (patient, "chop shop")
    if isinstance(ask.data, Move):
        kind = via(ask, "the territory that fits it", "chop shop")
    else:
        kind = discount.kind if isinstance(discount, _ChopShop) else None
    if kind and not used[visit]:
        take_turn(ask, kind, "via")
        used[visit] += 1
    if used[visit] and patient.recovering:
        ask.record(Recovery(patient.id, begins=False))
    return used[visit] > 0


def guilders_favour(side: Side) -> int:
    """The credits by which a Guilder Post betters each deal."""
    return max((post.rules(side.rules).bonus for post in held(side, "guilder post")), default=0)


def sell_with_favour(ask: Ask[Action]) -> None:
    sell_to_guilders(ask)
    if favour := guilders_favour(ask.side):
        earn(ask, favour, "the Guilder Post's favour")


AMENITIES = (
    DESCRIBED_SLOTS.add(convert_slots),
    DISCOUNTS.add(_shops),
    DOCTORS.add(_clinic),
    MARKETS.add(_marketplace),
    SUPPLIERS.add(_supplier),
    SURGEONS.add(_chop_shop),
    TIED_ITEMS.add(supplied_item),
)
"""The hooks that a format adds to its own, to have these territories."""
