"""During the battle: each fighter's card, tally, and what one more tap can say of them."""

from collections.abc import Iterator

from gangwar.engine.model.events.growth import TookOut, XpGained
from gangwar.engine.model.state import Fighter
from gangwar.form.drafts.answers import listed
from gangwar.form.drafts.draft import Json, entry_key, question_key
from gangwar.form.night.seat import Seat, move
from gangwar.names import both
from gangwar.problems import Path
from gangwar.schema.rules.scenarios import read_sum
from gangwar.views.gangs.cards import by_rank
from gangwar.views.night.cards import table_card


class Tally:
    """What one side's fighters have done so far, and the moves that add to it."""

    def __init__(self, seat: Seat) -> None:
        self.seat, self.draft, self.cast = seat, seat.draft, seat.interview.cast
        self.kills = {
            fighter: listed(seat.answer(seat.slot("took_out", fighter.name)))
            for fighter in seat.crew
        }
        self._events = [entry.event for entry in seat.interview.referee.entries]
        self._victims = {event.victim for event in self._events if isinstance(event, TookOut)}
        noted = seat.noted_fighters("seriously injured")
        self.seriously_injured = [fighter for fighter in noted if not self._is_out(fighter)]

    def cards(self) -> Iterator[Json]:
        seat = self.seat
        gains = [gain for e in self._events if isinstance(e, XpGained) for gain in e.gains]
        for fighter in by_rank(seat.crew):
            out, kills = self._is_out(fighter), self.kills[fighter]
            xp = sum(xp for whose, xp in gains if whose == fighter.id)
            down = fighter in self.seriously_injured
            told = (
                out and "Out of action",
                down and f"Seriously Injured. {seat.rules.seriously_injured}",
                kills and f"Took out {both(kills)}",
                xp and f"+{xp} XP",
            )
            moves = {
                "": [] if out else list(self._falling(fighter)),
                "Took out": list(self._taking_out(fighter)),
                "Earned XP": list(self._deeds(fighter)),
                "Take back": list(self._retractions(fighter)),
            }
            yield table_card(fighter, seat.rules, seat.equipment_set(fighter)) | {
                "out": out,
                "tally": list(filter(None, told)),
                "unlisted": self._unlisted(fighter),
                "moves": {title: some for title, some in moves.items() if some},
            }

    def reinforcing(self) -> list[Json]:
        seat = self.seat
        if not (seat.selection and seat.selection.reinforcements and (dealt := seat.deal(1))):
            return []
        arrived = seat.noting("arrived", [*seat.noted_fighters("arrived"), *dealt])
        return [move("Draw a reinforcement", seat.with_crew([*seat.crew, *dealt]) | arrived)]

    def _is_out(self, fighter: Fighter) -> bool:
        return fighter.id in self._victims or bool(self._casualties(fighter))

    def _casualties(self, fighter: Fighter) -> list[Path]:
        """The fighter's entries under `injuries`, whether from a tap here or made afterwards."""
        return [
            address
            for address, start in self.draft.entries.items()
            if address[:-1] == ("gangs", fighter.gang_id, "injuries")
            if self.cast.identity(fighter.name)
            == self.draft.answers.get(question_key((*address, "fighter"), []), start.get("fighter"))
        ]

    def _falling(self, fighter: Fighter) -> Iterator[Json]:
        seat = self.seat
        yield move("Went out of action", self._going_out(fighter))
        if seat.rules.seriously_injured:
            down = seat.noted_fighters("seriously injured")
            others = [other for other in down if other is not fighter]
            if fighter in down:
                yield move("Recovered", seat.noting("seriously injured", others))
            else:
                yield move("Seriously Injured", seat.noting("seriously injured", [*down, fighter]))

    def _going_out(self, fighter: Fighter) -> Json:
        entry = self.draft.next_entry(("gangs", fighter.gang_id, "injuries"))
        return {entry_key(entry): {"fighter": self.cast.identity(fighter.name)}}

    def _coming_back(self, fighter: Fighter) -> Json:
        return dict.fromkeys(map(entry_key, self._casualties(fighter)))

    def _taking_out(self, fighter: Fighter) -> Iterator[Json]:
        if not (slot := self.seat.slot("took_out", fighter.name)):
            return
        fallen = {name for names in self.kills.values() for name in names}
        for choice in slot.question.choices:
            if not choice.objection and choice.value not in fallen:
                writes = self.seat.writing(slot, [*self.kills[fighter], choice.value])
                yield move(choice.value, writes, choice.detail)

    def _unlisted(self, fighter: Fighter) -> Json | None:
        """The fighter's question of kills, if it takes the name of a hire that is not filed yet."""
        slot = self.seat.slot("took_out", fighter.name)
        if not (slot and slot.question.unlisted):
            return None
        return next(self.seat.layout.questions(slot)) | {"choices": []}

    def _extra_xp(self, fighter: Fighter) -> int:
        extra = self.seat.answer(self.seat.slot("extra_xp", fighter.name))
        return extra if isinstance(extra, int) else 0

    def _deeds(self, fighter: Fighter) -> Iterator[Json]:
        seat = self.seat
        if not (slot := seat.slot("extra_xp", fighter.name)):
            return
        so_far = self._extra_xp(fighter)
        for deed, written in (seat.rules.deeds | seat.scenario.objectives).items():
            amount = read_sum(written)
            for xp in amount.totals:
                detail = f"{xp} XP on {amount}" if amount.dice else f"{xp} XP"
                yield move(deed, seat.writing(slot, so_far + xp), detail)

    def _retractions(self, fighter: Fighter) -> Iterator[Json]:
        seat, kills = self.seat, self.kills[fighter]
        if back := self._coming_back(fighter):
            yield move("Not out of action", back)
        for name in kills:
            rest = [other for other in kills if other != name]
            writes = seat.writing(seat.slot("took_out", fighter.name), rest)
            yield move(f"Did not take out {name}", writes)
        if extra := self._extra_xp(fighter):
            yield move("1 XP less", seat.writing(seat.slot("extra_xp", fighter.name), extra - 1))
        if fighter in (arrived := seat.noted_fighters("arrived")):
            gone = [one for one in arrived if fighter in (one, one.owner)]
            writes = seat.noting("arrived", [one for one in arrived if one not in gone])
            if not (back or kills or extra):
                yield move(
                    "Has not arrived",
                    writes | seat.with_crew([f for f in seat.crew if f not in gone]),
                )
