"""A battle's draft, refereed only as far as the table: nobody has won, and no die has fallen."""

import json
from copy import copy

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.form.builder.screen import Builder
from gangwar.form.drafts.draft import Draft, Json
from gangwar.form.interviews.deriving import derive
from gangwar.form.interviews.interview import Interview
from gangwar.form.interviews.layout import Layout
from gangwar.form.night.before import challenge, hand, preparations
from gangwar.form.night.during import Tally
from gangwar.form.night.rolling import RolledScenario
from gangwar.form.night.seat import Seat
from gangwar.form.records.calendar import Calendar, Setting
from gangwar.form.records.titles import Titles
from gangwar.views.night.briefing import Briefing, briefing

_TALLIED = ("extra_xp", "took_out")
_BEFORE_AND_AFTER = {"use"}
"""A key that has entries both before the battle, for nursing, and after it."""


def undecided(draft: Draft) -> Draft:
    """The draft with a stand-in result, so that it can be refereed before the battle."""
    return draft.model_copy(update={"winner": ["draw"]})


class Evening:
    """Reviews a battle's draft for the screens Before and During."""

    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._last: Interview | None = None
        before = calendar.archive.format.before_battle
        self._refereed = {"waive", *_TALLIED, *(step.key or step.id for step in before)}

    def review(
        self, draft: Draft, setting: Setting, titled: Titles, playing: bool, browsing: Json | None
    ) -> Json:
        """Before the battle, or while it is `playing`."""
        briefings: list[Briefing] = []

        def at_the_table(referee: Referee) -> None:
            gangs = [gang for gang in map(referee.gang, draft.gangs) if gang]
            briefings.append(briefing(gangs, referee.rules))
            after = {step.id for step in format_of(referee).after_battle}
            referee.skipped_steps = after - self._refereed

        so_far = _so_far(draft, self._refereed | _BEFORE_AND_AFTER)
        interview = derive(so_far, self._calendar, setting, self._last, at_the_table)
        self._last, brief = copy(interview), briefings[0]
        interview.draft = draft
        layout = Layout(interview, fought=False)
        ratings = {corner.id: corner.rating for corner in brief.corners}
        gangs = interview.own_gangs
        rolled = RolledScenario(layout)
        return {
            "steps": [] if playing else challenge(layout),
            "rolls": list(rolled.items(asking=not playing)),
            "corners": [corner._asdict() for corner in brief.corners],
            "verdict": brief.verdict,
            "advice": brief.advice,
            "scenarios": {rolled.name: "As rolled"} if rolled.name else brief.scenarios,
            "notices": list(map(titled, setting.notices)),
            # Only breaches: another fault may be the stand-in result's, and can wait.
            "problems": titled.problems(p for p in layout.general_problems() if p["waive"]),
            "sides": [_side(Seat(layout, gang, rolled.crews), ratings, playing) for gang in gangs],
        } | Builder(layout).furnish(browsing)


def _so_far(draft: Draft, keys: set[str]) -> Draft:
    """Without the answers that belong after the battle."""

    def is_early(key: str) -> bool:
        path = json.loads(key)
        return path[0] != draft.root or (len(path) > 2 and path[2] in keys)

    answers = {key: value for key, value in draft.answers.items() if is_early(key)}
    return Draft.model_validate(draft.model_dump() | {"answers": answers})


def _side(seat: Seat, ratings: dict[str, int], playing: bool) -> Json:
    tally = Tally(seat)
    return seat.layout.purse(seat.gang) | {
        "steps": [] if playing else preparations(seat, ratings),
        "cards": list(tally.cards()),
        "moves": tally.reinforcing(),
        "hand": hand(seat, "cards chosen", "cards drawn"),
    }
