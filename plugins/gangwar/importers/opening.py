"""A YakTribe gang as a gang file with an `opening` block."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count

from gangwar.engine.asking.referee import Referee
from gangwar.files.writing import dump
from gangwar.importers import matching
from gangwar.importers.yaktribe import Export, Ganger, Thing
from gangwar.names import both, fold
from gangwar.problems import Code
from gangwar.schema.fighters import RANK_AND_FILE, STANDARD, STATS, better
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import RulingFile
from gangwar.schema.rules.catalogue import FighterType, GangType
from gangwar.schema.rules.tables import Row
from gangwar.views.blanks.drafts import Entry, remark, stats_entry

_IMPORTED = "It came from YakTribe like this"
_STATUSES = ("alive", "recovery", "dead")


class Opening:
    """`referee` holds the rules of the day on which the gang joins."""

    def __init__(self, export: Export, referee: Referee) -> None:
        self.export, self.referee, self.rules = export, referee, referee.rules
        known = matching.gang_type(export.gang_type, self.rules)
        self.needs_ruling = known is None
        self.kind = known or GangType(name=export.gang_type, house=True)
        self._injuries = {fold(r.name): r for r in self.rules.tables["injuries"].rows.values()}
        self._notes: defaultdict[str, dict[str, None]] = defaultdict(dict)

    @property
    def notes(self) -> list[str]:
        """Whatever was guessed, changed or left out."""
        return [f"{heading}: {'; '.join(things)}." for heading, things in self._notes.items()]

    def _note(self, heading: str, thing: str) -> None:
        self._notes[heading][thing] = None

    def gang_file(self, player: str, joined: dt.date | None, record: dict[str, int]) -> str:
        export = self.export
        names = self._unique_names()
        fighters = [self._fighter(*pair) for pair in zip(export.gangers, names, strict=True)]
        self._find_owners(fighters)
        excused = [] if self._seat_leader(fighters) else [Code.NO_LEADER]
        if self.referee.format.bars(self.referee, self.kind):
            excused.append(Code.TYPE_NOT_ALLOWED)
            self._note("Waived, until campaign.yml has it under `allow`", self.kind.name)
        if self.needs_ruling:
            self._note("A gang type that the rules lack, admitted by a ruling", self.kind.name)
        figures = {"credits": export.credits, "reputation": export.reputation}
        file = {
            "name": export.gang_name,
            "player": player,
            "type": self.kind.name,
            "joined": joined and str(joined),
            "story": export.gang_notes or None,
            "opening": figures | {"territories": self._territories()} | record,
            "fighters": [self._tidy(fighter) for fighter in fighters] or None,
            "stash": self._items(export.stash) or None,
            "waive": {code.text: _IMPORTED for code in excused} or None,
        }
        self._leftovers()
        preface = "Imported from YakTribe. Each fighter's `stats` and `value` are final."
        return "".join(map(remark, [preface, *self.notes])) + dump(file, GangFile)

    def ruling_file(self, day: dt.date) -> str:
        """Admits a gang type that the rules lack, and leaves campaign.yml as it is."""
        ruling = {
            "date": str(day),
            "reason": f"{self.export.gang_name} joins from YakTribe, as {self.kind.name}",
            "house_rules": {"gang_types": {self.kind.name: {"house": True}}},
        }
        return dump(ruling, RulingFile)

    def _unique_names(self) -> list[str]:
        given = [ganger.name or ganger.type or "Fighter" for ganger in self.export.gangers]
        reserved, numbers, names = set(map(fold, given)), {}, []
        for name in given:
            if fold(name) not in numbers:
                numbers[fold(name)] = count(2)
                names.append(name)
                continue
            numbered = (f"{name} {number}" for number in numbers[fold(name)])
            names.append(next(other for other in numbered if fold(other) not in reserved))
            reserved.add(fold(names[-1]))
            self._note("Renamed, since a name is unique in a gang", f"{name} to {names[-1]}")
        return names

    def _fighter(self, ganger: Ganger, name: str) -> Entry:
        kind = matching.fighter_type(ganger.type, ganger.stats, self.kind, self.rules)
        category = kind.category if kind else self._category(ganger)
        if matching.is_specialist(ganger.type) and category in RANK_AND_FILE:
            category = "specialist"
        skills = [self._skill(skill.name) for skill in ganger.skills]
        skills = [skill for skill in dict.fromkeys(skills) if not (kind and skill in kind.skills)]
        injuries = self._lasting(ganger, name)
        advances = self._advances(ganger, name, kind, skills, injuries)
        status = ganger.state
        if status not in _STATUSES:
            self._note("Taken as fit to fight", f"{name}, who is {ganger.status}")
        if not kind:
            self._note(
                "Fighter types that the rules lack, with a guess at each category", ganger.type
            )
        elif fold(kind.name) not in fold(ganger.type):
            self._note("Fighter types taken as", f"{ganger.type} as {kind.name}")
        return {
            "name": name,
            "type": kind.name if kind else ganger.type or "Fighter",
            "kind": kind,
            "category": category,
            "price": None if kind else ganger.cost,
            "skills": [skill for skill in skills if skill not in advances] or None,
            "gear": self._items(ganger.equipment, kind.gear if kind else ()) or None,
            "story": ganger.notes or None,
            "stats": stats_entry(ganger.stats, kind, marked=bool(injuries or advances)),
            "xp": ganger.xp or None,
            "advances": advances or None,
            "injuries": [row.name for row in injuries] or None,
            "recovering": status == "recovery" or None,
            "value": ganger.cost,
            "dead": status == "dead" or None,
        }

    def _category(self, ganger: Ganger) -> str:
        if self.kind.hunters:
            return "spyrer"
        guess = matching.likely_category(ganger.type, ganger.stats["W"])
        return "special" if ganger.cost == 0 or guess == "spyrer" else guess

    def _tidy(self, fighter: Entry) -> Entry:
        """Without what the type says already."""
        entry = dict(fighter)
        kind = entry.pop("kind")
        if kind and entry["category"] == kind.category:
            del entry["category"]
        elif kind and entry["category"] == "specialist":
            entry |= {"category": None, "specialist": True}
        return entry

    def _skill(self, name: str) -> str:
        if not (skill := matching.listed(name, self.rules.skill_index)):
            self._note("Skills that the rules lack, kept as they stand", name)
        return skill or name

    def _lasting(self, ganger: Ganger, name: str) -> list[Row]:
        rows = []
        for injury in ganger.injuries:
            row = matching.listed(injury.name, self._injuries)
            if not row:
                self._note("Injuries that the rules lack, kept as they stand", injury.name)
            if row and not (row.lasting or row.stats):
                self._note("Left out, as results that leave no mark", f"{row.name} ({name})")
            else:
                rows.append(row or Row(name=injury.name))
        return rows

    def _advances(
        self,
        ganger: Ganger,
        name: str,
        kind: FighterType | None,
        skills: list[str],
        injuries: list[Row],
    ) -> list[str]:
        """An export only counts them, so they are named where the card leaves no doubt."""
        found = []
        for stat in STATS if kind else ():
            now, base = ganger.stats[stat], kind and kind.stats[stat]
            hurt = sum((row.stats or {}).get(stat, 0) for row in injuries)
            found += [stat] * ((now - base) * better(stat) - hurt if now and base else 0)
        from_injuries = [row.skill for row in injuries]
        learnt = [s for s in skills if fold(s) in self.rules.skill_index and s not in from_injuries]
        found += learnt[kind.starting_skills :] if kind else []
        if len(found) == ganger.advance_count:
            return found
        if ganger.advance_count:
            heading = "Advancements that are in `stats` and `value`, but could not be named"
            self._note(heading, f"{ganger.advance_count} of {name}'s")
        return []

    def _items(self, things: Iterable[Thing], included: Iterable[str] = ()) -> list[Entry]:
        counts: Counter[str] = Counter()
        for thing in things:
            item = matching.listed(thing.name, self.rules.item_index)
            counts[item.name if item else thing.name] += thing.qty
        for name in included:
            item = self.rules.item_index.get(fold(name))
            counts[item.name if item else name] -= 1
        entries = []
        for name, number in (+counts).items():
            unlisted = fold(name) not in self.rules.item_index
            if unlisted:
                self._note("Items that the rules lack, kept at a `price` of 0", name)
            entries.append(
                {
                    "item": name,
                    "price": 0 if unlisted else None,
                    "count": number if number > 1 else None,
                }
            )
        return entries

    def _find_owners(self, fighters: list[Entry]) -> None:
        """An owner lists a pet as equipment, and has its cost in their own."""
        carried: defaultdict[tuple[str, bool | None], list[Entry]] = defaultdict(list)
        for ganger, fighter in zip(self.export.gangers, fighters, strict=True):
            for thing in ganger.equipment:
                carried[fold(thing.name), fighter["dead"]] += [fighter] * thing.qty
        for ganger, pet in zip(self.export.gangers, fighters, strict=True):
            owners = carried[fold(ganger.type), None] or carried[fold(pet["type"]), None]
            if pet["category"] == "special" and not pet["dead"] and owners:
                owner = owners.pop(0)
                if owner["category"] != "special":
                    pet["owner"] = owner["name"]

    def _seat_leader(self, fighters: list[Entry]) -> bool:
        """Leaves one living Leader. False if nobody could be it."""
        living = [
            (ganger, fighter)
            for ganger, fighter in zip(self.export.gangers, fighters, strict=True)
            if not fighter["dead"] and fighter["category"] in STANDARD
        ]
        if self.kind.hunters or not living:
            return self.kind.hunters

        def claim(pair: tuple[Ganger, Entry]) -> tuple[object, ...]:
            ganger, category = pair[0], pair[1]["category"]
            return (
                category != "leader",
                category != "champion",
                ganger.stats["Ld"] or 99,
                -ganger.cost,
            )

        leader, *rest = (fighter for _, fighter in sorted(living, key=claim))
        if leader["category"] != "leader":
            leader["category"] = "leader"
            self._note("Made Leader, since a gang needs one", leader["name"])
        for fighter in rest:
            if fighter["category"] == "leader":
                fighter["category"] = "champion"
                self._note("Made a Champion, since a gang has one Leader", fighter["name"])
        return True

    def _territories(self) -> list[Entry]:
        export, index = self.export, self.rules.territory_index

        def tally(things: list[Thing]) -> Counter[str]:
            kinds = ((thing.name, matching.listed(thing.name, index)) for thing in things)
            return Counter(kind.name if kind else name for name, kind in kinds)

        # The first two lists overlap, so a territory counts as often as either has it.
        held = tally(export.territories) | tally(export.campaign_territories)
        held += tally(export.campaign_rackets)
        for name in self.kind.starting_territories:
            kind = index.get(fold(name))
            if kind and not held[kind.name] and (kind.home or not held.total()):
                held[kind.name] = 1
                self._note("Added, as what such a gang starts with", kind.name)
        entries = []
        for name in held.elements():
            if unlisted := fold(name) not in index:
                self._note("Territories that the rules lack, which only add to the rating", name)
            entries.append({"name": name, "text": "From another campaign." if unlisted else None})
        return entries

    def _leftovers(self) -> None:
        export, heading = self.export, "Left out, having no place here"
        for label in ("meat", "alignment", "allegiance", "gang_image"):
            if value := getattr(export, label):
                self._note(heading, f"{label.replace('_', ' ')} {value}")
        for label in ("kills", "image"):
            if had := [
                f"{g.name} {getattr(g, label)}" for g in export.gangers if getattr(g, label)
            ]:
                self._note(heading, f"{label} of {both(had)}")
        living = sum(g.cost for g in export.gangers if g.state != "dead")
        if export.gang_rating not in (None, living):
            sums = f"it gives {export.gang_rating}, but its living fighters add up to {living}"
            self._note("The export's own rating is not used", sums)
