"""The lists of names that only one edition of the game has, which `reference` renews."""

import json
from importlib.resources import files

from gangwar.engine.formats.dominion.sequence import ACTIONS as DOMINIONS
from gangwar.engine.formats.gang_war.actions import ACTIONS as GANG_WARS
from gangwar.names import fold
from gangwar.ruleset import EDITIONS, edition, newest_edition
from gangwar.ruleset.other_game import list_of, names_in

# These formats' actions are code, and not data.
ACTIONS = {"gang_war": GANG_WARS, "dominion": DOMINIONS}


def renewed():
    """Each list's text, by its path. A name that is of two kinds is listed under the first."""
    games = {}
    for name in dict.fromkeys(each.format for each in EDITIONS.values()):
        rules = edition(newest_edition(name)).rules
        known = games.setdefault(rules.game.year, {})
        for kind, names in [*names_in(rules).items(), ("action", ACTIONS.get(name, ()))]:
            for one in names:
                known.setdefault(fold(one), (kind, one))
    texts = {}
    for year, known in games.items():
        shared = {folded for other in games.keys() - {year} for folded in games[other]}
        listed = {}
        for kind, one in sorted(known[folded] for folded in known.keys() - shared):
            listed.setdefault(kind, []).append(one)
        texts[files("gangwar.ruleset") / list_of(year)] = json.dumps(listed, indent=0) + "\n"
    return texts
