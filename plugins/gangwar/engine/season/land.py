"""The territories that are in play, each of which is either held or unclaimed."""

from collections import Counter

from gangwar.engine.asking.ask import Ask
from gangwar.engine.asking.referee import Referee
from gangwar.engine.asking.side import Side
from gangwar.engine.model.events.belongings import TerritoryGained, TerritoryLost, TerritoryOpened
from gangwar.engine.model.state import Territory
from gangwar.engine.rules.territory.holdings import is_home, territory_pool
from gangwar.engine.rules.territory.transfers import lose
from gangwar.engine.season.progress import LandBrought, season_of
from gangwar.files.folder import Document, Folder
from gangwar.files.source import Place, Source
from gangwar.names import nearest
from gangwar.problems import Code, Fault
from gangwar.ruleset.other_game import explained
from gangwar.schema.reports import RulingFile

_RULE = "Territories"


def open_up(referee: Referee, folder: Folder, source: Source) -> None:
    rules, names = referee.rules, referee.settings.territories
    if not names:
        message = "`territories` is missing, so there is nothing to fight for."
        hint = "List those in play. `gangwar draw` picks them by the book's method."
        referee.report(Place(source, ("ruleset",)), Fault(Code.MISSING_KEY, message, hint))
        referee.doubts.introduce(rules.territories)
    for index, typed in enumerate(names):
        place, kind = Place(source, ("territories", index)), territory_pool(rules).find(typed)
        if isinstance(kind, Fault):
            referee.report(place, explained(kind, typed, rules))
            referee.doubts.introduce([typed, nearest(typed, rules.territories) or typed])
            referee.doubts.lose_track([None])
        else:
            territory = Territory(kind.name, referee.state.territories_founded + 1)
            referee.announce(TerritoryOpened(territory), _RULE, place)


def reclaim(referee: Referee, ruling: Document[RulingFile]) -> None:
    """Make unclaimed whatever a ruling takes from a gang, and all that a withdrawn one held."""
    (source, file), state, rules = ruling, referee.state, referee.rules
    _keep_moved_land_unlisted(referee)
    found = list(state.unclaimed)
    for gang in state.gangs.values():
        for territory in [t for t in gang.territories if not is_home(t, gang, rules)]:
            found.append(territory)
            if gang.withdrawn:
                ask = Ask(Side(referee, rules, gang), file, source, ())
                ask.begin("Ruling")
                lose(ask, territory)
                referee.announce(TerritoryOpened(territory), _RULE, Place(source))
    listed = (territory_pool(rules).find(name) for name in referee.settings.territories)
    in_play = Counter(kind.name for kind in listed if not isinstance(kind, Fault))
    held = Counter(one.name for one in found if one.id not in season_of(state).unlisted)
    for name in (in_play - held).elements():
        territory = Territory(name, state.territories_founded + 1)
        referee.announce(TerritoryOpened(territory), _RULE, Place(source))


def _keep_moved_land_unlisted(referee: Referee) -> None:
    """Mark a starting territory that a ruling has moved, so that it uses up none of the pool."""
    state, entries = referee.state, list(referee.entries)
    lost = (entry.event.territory for entry in entries if isinstance(entry.event, TerritoryLost))
    moving = Counter(one.name for one in lost if one.id in season_of(state).unlisted)
    for entry in entries:
        event = entry.event
        if isinstance(event, TerritoryGained) and entry.gang and moving[event.territory.name]:
            moving[event.territory.name] -= 1
            referee.record(
                LandBrought(event.territory), state.gangs[entry.gang], _RULE, entry.place
            )
