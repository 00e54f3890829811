"""The picker that a player has open: its shelves, what is picked so far, and for whom."""

from collections.abc import Sequence

from pydantic import BaseModel

from gangwar.engine.asking.pools import Fighters
from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.rules.kit.loadouts import may_have_sets, weapon_slots
from gangwar.form.builder.catalogue import Catalogue
from gangwar.form.builder.hires import descriptions, is_veteran
from gangwar.form.drafts.draft import Json
from gangwar.form.interviews.layout import Layout, OpenList
from gangwar.names import counted
from gangwar.problems import Path
from gangwar.views.gangs.card_html import card_html
from gangwar.views.glossary import Glossary


class Browsing(BaseModel):
    """What the page has asked to see."""

    at: tuple[str | int, ...]
    """The address of the list that the picker adds to."""
    start: dict[str, str] = {}
    """What each new entry begins with, such as whom an item is for."""
    everything: bool = False
    """Whether to list what the rules refuse."""


def focus_of(browsing: Json | None) -> Path | None:
    """The one fighter of a new gang whose questions are on the screen, as `Interview.focus`."""
    if browsing is None:
        return None
    return Browsing.model_validate(browsing).at[:2] if browsing else ()


def subject_of(entry: Json, gang: Gang | None) -> Fighter | None:
    """The fighter whom a purchase, an upgrade or an advancement is for."""
    name = entry.get("for") or entry.get("fighter")
    found = Fighters(gang).find(name) if gang and isinstance(name, str) else None
    return found if isinstance(found, Fighter) else None


class Picker:
    """The open picker. It is on one list of the draft, which may be within a hire's entry."""

    def __init__(
        self, layout: Layout, browsing: Browsing, glossary: Glossary, veterans: Sequence[Json]
    ) -> None:
        self._veterans = veterans
        self._layout, self._browsing, self._glossary = layout, browsing, glossary
        self._rules, at = layout.interview.referee.rules, browsing.at
        self._start = layout.interview.cast.named(browsing.start) or {}
        self._list = layout.lists.get(at)
        self._gang = self._list.gang if self._list else None
        self._hire = at[:-1] if "hire" in layout.cards.get(at[:-1], ()) else ()
        self._holder = layout.hired.get(self._hire) or subject_of(self._start, self._gang)

    def as_json(self) -> Json | None:
        """None once the entry or the side that it was open on is gone."""
        layout, at, holder = self._layout, self._browsing.at, self._holder
        if not (self._list or self._hire):
            return None
        picked = self._picked()
        # A veteran is paid for at a stated value, so nothing can be added to them.
        open_list = None if is_veteran(layout.interview, self._hire) else self._list
        hires = layout.lists.get(self._hire[:-1]) if self._hire else None
        return {
            "at": at,
            "side": self._gang and self._gang.id,
            "card": holder and card_html(holder, self._rules, self._glossary),
            "slots": holder and self._slots(holder),
            "entry": layout.cards.get(self._hire),
            "entries": picked,
            "offers": open_list and open_list.shown,
            "holders": self._holders(self._gang) if self._gang and at[-1] == "buy" else [],
            "another": self._hire[:-1] if hires and hires.picking else None,
        } | self._wares(open_list, [one["subject"] for one in picked])

    def _picked(self) -> list[Json]:
        """The cards of the list's entries, or of those that are for the fighter in hand."""
        layout = self._layout
        entries = {at: layout.entry(at) for at in layout.cards if at[:-1] == self._browsing.at}
        return [
            layout.cards[at] | {"subject": entry.get("item") or entry.get("name")}
            for at, entry in entries.items()
            if self._hire or subject_of(entry, self._gang) is self._holder
        ]

    def _slots(self, fighter: Fighter) -> str:
        held, slots, _ = weapon_slots(fighter, fighter.gear, self._rules)
        taken = sum(kind.slots_taken for kind in held)
        if taken > slots and may_have_sets(fighter, self._rules):
            return f"{counted(slots, 'weapon slot')} in each equipment set"
        return f"{taken} of {counted(slots, 'weapon slot')}"

    def _holders(self, gang: Gang) -> list[Json]:
        identity = self._layout.interview.cast.identity
        present = (fighter for fighter in gang.roster if fighter.status == "active")
        return [{"label": fighter.name, "value": identity(fighter.name)} for fighter in present]

    def _wares(self, open_list: OpenList | None, bought: list[str]) -> Json:
        """The shelves. Their rule is asked after the whole draft, to know of all that is spent."""
        everything, offer = self._browsing.everything, open_list and open_list.picking
        if not (open_list and offer and offer.first_choice):
            return {"stocks": "items", "shelves": [], "hidden": 0, "funds": {}}
        catalogue = Catalogue(open_list.gang, self._rules, self._glossary, everything)
        question = offer.first_choice(self._start, everything)
        choices = question.choices if question else ()
        match offer.picks_from:
            case "fighters":
                catalogue.stock_veterans(self._veterans, open_list.said.address)
                catalogue.stock_fighters(choices, descriptions(self._layout.interview))
            case "items":
                catalogue.stock_items(choices, self._holder, bought)
            case "upgrades":
                catalogue.stock_upgrades(choices)
        return {
            "stocks": offer.picks_from,
            "shelves": catalogue.shelves,
            "hidden": catalogue.hidden,
            "funds": question.funds() if question else {},
        }
