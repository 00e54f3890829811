"""After the battle: what the table has left for the report to settle."""

from collections.abc import Iterator

from gangwar.form.interviews.layout import Layout
from gangwar.form.night.during import Tally
from gangwar.form.night.rolling import RolledScenario
from gangwar.form.night.seat import Seat
from gangwar.names import both


def reminders(layout: Layout) -> Iterator[str]:
    """A line for each side with fighters who were Seriously Injured when the tally stopped."""
    interview = layout.interview
    if interview.draft.kind != "battles" or not (rule := interview.referee.rules.seriously_injured):
        return
    crews = RolledScenario(layout).crews
    for gang in interview.own_gangs:
        if down := Tally(Seat(layout, gang, crews)).seriously_injured:
            yield f"Seriously Injured: {both(fighter.name for fighter in down)}. {rule}"
