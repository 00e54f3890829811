"""A YakTribe gang as a gang file with an `opening` block, and any ruling that it needs."""

import datetime as dt
from collections import Counter
from dataclasses import replace

from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Side
from gangwar.engine.formats import format_of
from gangwar.engine.model.state import Gang
from gangwar.engine.rules.founding import starting_territories
from gangwar.files.writing import dump
from gangwar.importers import matching
from gangwar.importers.fighters import fighter_entry
from gangwar.importers.items import ItemFinder
from gangwar.importers.kit import KitSorter, stock
from gangwar.importers.notes import Notes
from gangwar.importers.roster import muster
from gangwar.importers.yaktribe import Export, Thing
from gangwar.names import both, fold
from gangwar.problems import Code
from gangwar.schema.formats import foreign_keys
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import RulingFile
from gangwar.views.blanks.lines import Block, remark

_IMPORTED = "It came from YakTribe like this"
_OUTLAW = {"outlaw": True, "lawabiding": False}


class GangImport:
    """Turns an export into a gang file. `referee` has the rules of the day when it joins."""

    def __init__(self, export: Export, gang_id: str, referee: Referee, publish_notes: bool) -> None:
        self.export, self.id, self.notes = export, gang_id, Notes()
        if not publish_notes:
            self._keep_notes_private()
        known = matching.loosely(export.gang_type, referee.rules.gang_type_index)
        self.type = known.name if known else export.gang_type
        self.house_rules = None if known else {"gang_types": {self.type: {"house": True}}}
        """House rules that admit an unlisted gang type. They go in a ruling, not campaign.yml."""
        if self.house_rules:
            self.notes.add("A gang type that the rules lack, admitted by a ruling", self.type)
            referee = replace(referee, rulebook=referee.rulebook.under([self.house_rules]))
        self.rules = rules = referee.rules
        self._side = side = Side(referee, rules, Gang(gang_id, export.gang_name, "", self.type, ()))

        catalogue = ItemFinder(rules, self.notes)
        self._members = muster(export.gangers, side, self.notes)
        self.fighters = [
            fighter_entry(member, KitSorter(member, side, catalogue), rules, self.notes)
            for member in self._members
        ]
        self._stash = stock(catalogue.count(export.stash), catalogue)
        self._territories = self._territory_entries()
        aligned = "outlaw" not in foreign_keys(GangFile, format_of(referee).title)
        self._outlaw = _OUTLAW.get(fold(export.alignment)) if aligned else None
        self._waived: list[Code] = []
        self.reputation = export.reputation
        """The opening Reputation, to which the gang's territories may add."""
        self._note_what_is_left_out()

    def _keep_notes_private(self) -> None:
        """Leave out players' private notes, since a story is published on the site."""
        export = self.export
        if export.gang_notes or any(card.notes for card in export.gangers):
            self.notes.add("Left out, since stories are public", "the notes, which --notes keeps")
        export.gang_notes = ""
        for card in export.gangers:
            card.notes = ""

    def waive(self, code: Code, breach: str) -> None:
        self._waived.append(code)
        self.notes.add("Waived, to keep the gang as it is", breach.removesuffix("."))

    def gang_file(self, player: str, joined: dt.date | None, record: dict[str, int]) -> str:
        export = self.export
        figures = {"credits": export.credits, "reputation": self.reputation}
        file = {
            "name": export.gang_name,
            "player": player,
            "type": self.type,
            "outlaw": self._outlaw,
            "joined": joined and str(joined),
            "story": export.gang_notes or None,
            "opening": figures | {"territories": self._territories} | record,
            "fighters": self.fighters or None,
            "stash": self._stash or None,
            "waive": {code.text: _IMPORTED for code in self._waived} or None,
        }
        preface = "Imported from YakTribe. Each fighter's `stats` and `value` are final."
        return "".join(map(remark, [preface, *self.notes.lines])) + dump(file, GangFile)

    def ruling_file(self, day: dt.date) -> str | None:
        reason = f"{self.export.gang_name} joins from YakTribe, as {self.type}"
        ruling = {"date": str(day), "reason": reason, "house_rules": self.house_rules}
        return dump(ruling, RulingFile) if self.house_rules else None

    def _territory_entries(self) -> list[Block]:
        export, index = self.export, self.rules.territory_index

        def tally(things: list[Thing]) -> Counter[str]:
            kinds = ((thing.name, matching.loosely(thing.name, index)) for thing in things)
            return Counter(kind.name if kind else name for name, kind in kinds)

        # The first two lists overlap, so a territory counts as often as either has it.
        held = tally(export.territories) | tally(export.campaign_territories)
        held += tally(export.campaign_rackets)
        for kind in starting_territories(self._side):
            if not held[kind.name] and (kind.home or kind.hideout or not held.total()):
                held[kind.name] = 1
                self.notes.add("Added, as what such a gang starts with", kind.name)
        entries = []
        for name in held.elements():
            if unlisted := fold(name) not in index:
                self.notes.add("Territories that the rules lack, which yield nothing", name)
            entries.append({"name": name, "text": "From another campaign." if unlisted else None})
        return entries

    def _note_what_is_left_out(self) -> None:
        export, heading = self.export, "Left out, having no place here"
        for label in ("meat", "alignment", "allegiance", "gang_image"):
            kept = label == "alignment" and self._outlaw is not None
            if (value := getattr(export, label)) and not kept:
                self.notes.add(heading, f"{label.replace('_', ' ')} {value}")
        if had := [f"{m.name} {m.card.image}" for m in self._members if m.card.image]:
            self.notes.add(heading, f"image of {both(had)}")
        living = sum(g.cost for g in export.gangers if g.state != "dead")
        if export.gang_rating not in (None, living):
            sums = f"it gives {export.gang_rating}, but its living fighters add up to {living}"
            self.notes.add("The export's own rating is not used", sums)
