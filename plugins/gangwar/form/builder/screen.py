"""What the builder adds to a layout: fighters' cards, and the picker that is open."""

from collections.abc import Sequence
from html import escape

from gangwar.engine.model.state import Fighter
from gangwar.engine.rules.fighters.hiring import DESCRIBE
from gangwar.files.folder import KINDS
from gangwar.form.builder.hires import Moves, is_veteran, reminders
from gangwar.form.builder.picker import Browsing, Picker, subject_of
from gangwar.form.builder.plans import plans
from gangwar.form.drafts.draft import Json
from gangwar.form.interviews.layout import Layout
from gangwar.problems import Path
from gangwar.schema.base import inner_model
from gangwar.schema.gang import Recruit
from gangwar.views.gangs.card_html import card_html, role, stat_cells_html, stat_headings_html
from gangwar.views.gangs.cards import statline
from gangwar.views.glossary import Glossary

_PREVIEWED = ("advances", "promote")
"""The lists whose entries show the card of the fighter that they change."""


class Builder:
    """Draws the cards and the picker for a layout whose sides have been laid out."""

    def __init__(self, layout: Layout, veterans: Sequence[Json] = ()) -> None:
        """`veterans` are the entries of last season's fighters, for a gang that had one."""
        self._veterans = veterans
        self._layout, self._interview = layout, layout.interview
        self._rules = layout.interview.referee.rules
        self._glossary = Glossary(self._rules)

    def furnish(self, browsing: Json | None) -> Json:
        """Add to the cards and offers that the layout has drawn, and return the rest."""
        layout, draft = self._layout, self._interview.draft
        self._open_pickers()
        self._furnish_hires()
        planned = self._plans() if draft.purpose == "plan" else {}
        if not planned:
            self._preview_changes()
        picker = None
        if browsing:
            picker = Picker(layout, Browsing(**browsing), self._glossary, self._veterans).as_json()
        return {
            "picker": picker,
            "plans": planned,
            "roster": self._roster() if draft.kind == "gangs" else "",
            "glossary": self._glossary.html(),
        }

    def _open_pickers(self) -> None:
        """Mark the offers that open a picker, and the one that opens a described fighter."""
        for address, (_, said, shown) in self._layout.lists.items():
            for offer, drawn in zip(said.offers, shown["offers"], strict=True):
                if offer.picks_from:
                    drawn["opens"] = {"at": address, "start": drawn["start"]}
                elif offer.entry == DESCRIBE[1]:
                    drawn["fills"] = {"at": (*said.address, "gear")}

    def _plans(self) -> dict[str, list[Json]]:
        gangs = self._interview.own_gangs
        return {gang.id: list(plans(self._layout, gang, self._glossary)) for gang in gangs}

    def _preview_changes(self) -> None:
        for address, card in self._layout.cards.items():
            if card["field"] in _PREVIEWED:
                gang = self._interview.referee.gang(str(address[1]))
                fighter = subject_of(self._layout.entry(address), gang)
                card["card"] = fighter and self._card(fighter)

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
                    "veteran": is_veteran(self._interview, address),
                    "reminders": reminders(self._interview, address),
                    "moves": moves.of(address),
                },
            }

    def _is_hire(self, entry: Path) -> bool:
        """Whether an entry brings in a new fighter, and not one who is taken back by name."""
        layout = self._layout
        model = inner_model(KINDS[self._interview.draft.kind], layout.sheet.paths[entry])
        return model is Recruit and ("type" in layout.entry(entry) or entry not in layout.hired)

    def _card(self, fighter: Fighter) -> str:
        return card_html(fighter, self._rules, self._glossary)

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


def _belongings(fighter: Fighter) -> str:
    upgrades = (taken.name for taken in fighter.upgrades)
    gear = (item.label for item in fighter.gear)
    return ", ".join([*gear, *upgrades, *fighter.skills, *fighter.powers])
