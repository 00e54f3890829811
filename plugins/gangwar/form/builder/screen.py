"""What the builder adds to a layout: fighters' cards, and the picker that is open."""

from html import escape

from pydantic import BaseModel

from gangwar.engine.asking.pools import Fighters
from gangwar.engine.model.state import Fighter, Gang
from gangwar.form.builder.catalogue import Catalogue
from gangwar.form.builder.hires import Moves, descriptions, reminders
from gangwar.form.drafts.draft import Json
from gangwar.form.interviews.layout import Layout, OpenList
from gangwar.problems import Path
from gangwar.views.gangs.card_html import card_html, role, stat_cells_html, stat_headings_html
from gangwar.views.gangs.cards import statline
from gangwar.views.glossary import Glossary

_PICKERS = (
    dict.fromkeys(("fighters", "hire", "hire_before", "recruits"), "fighters")
    | dict.fromkeys(("gear", "stash", "buy", "items"), "items")
    | dict.fromkeys(("upgrades", "upgrade"), "upgrades")
)
"""The lists that are added to from a picker, each with what it has on its shelves."""
_PREVIEWED = ("advances", "promote")
"""The lists whose entries show the card of the fighter that they change."""


class Browsing(BaseModel):
    """The picker that the player has open."""

    at: tuple[str | int, ...]
    """The address of the list that it adds to."""
    start: dict[str, str] = {}
    """What each new entry begins with, such as whom an item is for."""
    everything: bool = False
    """Whether to list what the rules refuse."""


def focus_of(browsing: Json | None) -> Path | None:
    """The one fighter of a new gang whose questions are on the screen, as `Interview.focus`."""
    if browsing is None:
        return None
    return Browsing.model_validate(browsing).at[:2] if browsing else ()


class Builder:
    """Draws the cards and the picker for a layout whose sides have been laid out."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._interview = layout, layout.interview
        self._rules = layout.interview.referee.rules
        self._glossary = Glossary(self._rules)

    def furnish(self, browsing: Json | None) -> Json:
        """Add to the cards and offers that the layout has drawn, and return the rest."""
        layout = self._layout
        for address, (_, said, shown) in layout.lists.items():
            if address[-1] in _PICKERS:
                for offer, drawn in zip(said.offers, shown["offers"], strict=True):
                    if offer.first_choice and offer.entry.keys() <= {"fighter"}:
                        drawn["opens"] = {"at": address, "start": drawn["start"]}
        self._furnish_hires()
        for address, card in layout.cards.items():
            if card["field"] in _PREVIEWED and (fighter := self._subject(address)):
                card["card"] = self._card(fighter)
        picker = self._picker(Browsing.model_validate(browsing)) if browsing else None
        founding = self._interview.draft.kind == "gangs"
        return {
            "picker": picker,
            "roster": self._roster() if founding else "",
            "glossary": self._glossary.html(),
        }

    def _furnish_hires(self) -> None:
        layout = self._layout
        hired = {at: who for at, who in layout.hired.items() if self._is_hire(at)}
        moves = Moves(self._interview, hired)
        for address in filter(self._is_hire, layout.cards):
            layout.cards[address] |= {
                "card": self._card(hired[address]) if address in hired else None,
                "hire": {
                    "address": address,
                    "place": layout.sheet.paths[address][-1],
                    "reminders": reminders(self._interview, address),
                    "moves": moves.of(address),
                },
            }

    def _is_hire(self, entry: Path) -> bool:
        """A fighter who is only taken back, by name, has nothing to choose."""
        sheet = self._layout.sheet
        written = sheet.at(sheet.paths[entry])
        is_listed = _PICKERS.get(self._layout.cards[entry]["field"]) == "fighters"
        return is_listed and ("type" in written or entry not in self._layout.hired)

    def _card(self, fighter: Fighter) -> str:
        return card_html(fighter, self._rules, self._glossary)

    def _subject(self, entry: Path) -> Fighter | None:
        """The fighter whom an entry of a side names."""
        sheet, gang = self._layout.sheet, self._interview.referee.gang(str(entry[1]))
        return _named(gang, sheet.at(sheet.paths[entry]).get("fighter"))

    def _picker(self, browsing: Browsing) -> Json | None:
        """None once the entry or the side that it was open on is gone."""
        layout, address = self._layout, browsing.at
        within, open_list = address[:-1], layout.lists.get(address)
        start = self._interview.cast.named(browsing.start) or {}
        if not (open_list or within in layout.cards) or address[-1] not in _PICKERS:
            return None
        gang = open_list and open_list.gang
        whose = start.get("for") or start.get("fighter")
        holder = _named(gang, whose) if whose else layout.hired.get(within)
        if address[-1] not in ("gear", "upgrades") and not whose:
            holder = None
        entries = [
            card | {"subject": entry.get("item") or entry.get("name")}
            for at, card in layout.cards.items()
            if at[:-1] == address
            for entry in [layout.sheet.at(layout.sheet.paths[at])]
            if whose == (entry.get("for") or entry.get("fighter"))
        ]
        picker = {
            "at": address,
            "stocks": _PICKERS[str(address[-1])],
            "side": gang and gang.id,
            "card": holder and self._card(holder),
            "entry": layout.cards.get(within) if address[-1] in ("gear", "upgrades") else None,
            "entries": entries,
            "offers": open_list and open_list.shown,
            "holders": self._holders(gang) if gang and address[-1] == "buy" else [],
            "shelves": [],
            "hidden": 0,
        }
        if open_list:
            bought = [entry["subject"] for entry in entries]
            catalogue = self._catalogue(open_list, start, holder, bought, browsing.everything)
            picker |= {"shelves": catalogue.shelves, "hidden": catalogue.hidden}
        return picker

    def _holders(self, gang: Gang) -> list[Json]:
        identity = self._interview.cast.identity
        present = (fighter for fighter in gang.roster if fighter.status == "active")
        return [{"label": fighter.name, "value": identity(fighter.name)} for fighter in present]

    def _catalogue(
        self,
        open_list: OpenList,
        start: Json,
        holder: Fighter | None,
        bought: list[str],
        everything: bool,
    ) -> Catalogue:
        """The rule is asked after the whole draft, so that it knows of all that is spent."""
        catalogue = Catalogue(open_list.gang, self._rules, self._glossary, everything)
        first_choice = open_list.said.offers[0].first_choice
        question = first_choice(start) if first_choice else None
        choices = question.choices if question else ()
        match _PICKERS[str(open_list.said.address[-2])]:
            case "fighters":
                catalogue.stock_fighters(choices, descriptions(self._interview))
            case "items":
                catalogue.stock_items(choices, holder, bought)
            case "upgrades":
                catalogue.stock_upgrades(choices)
        return catalogue

    def _roster(self) -> str:
        """A new gang's fighters as one table, for printing."""
        rules, paths, hired = self._rules, self._layout.sheet.paths, self._layout.hired
        rows = (
            f'<tbody><tr><th scope="row">{escape(fighter.name)} '
            f"<small>{escape(role(fighter))}</small>"
            f"{stat_cells_html(statline(fighter, rules))}<td>{fighter.value}"
            f'<tr><td colspan="{len(rules.game.stats) + 2}">{escape(_belongings(fighter))}'
            for fighter in map(hired.__getitem__, sorted(hired, key=paths.__getitem__))
        )
        headings = f"<th>Fighter{stat_headings_html(rules)}<th>Value"
        return f"<table><thead><tr>{headings}{''.join(rows)}</table>"


def _named(gang: Gang | None, name: str | None) -> Fighter | None:
    found = Fighters(gang).find(name) if gang and name else None
    return found if isinstance(found, Fighter) else None


def _belongings(fighter: Fighter) -> str:
    upgrades = (taken.name for taken in fighter.upgrades)
    gear = (item.label for item in fighter.gear)
    return ", ".join([*gear, *upgrades, *fighter.skills, *fighter.powers])
