"""A gang's cards as a draft between battles leaves them, for trying purchases and advancements."""

from collections.abc import Iterator

from gangwar.engine.model.state import Gang
from gangwar.form.builder.picker import subject_of
from gangwar.form.drafts.draft import Json, entry_key
from gangwar.form.interviews.layout import Layout
from gangwar.views.gangs.card_html import card_html
from gangwar.views.gangs.cards import by_rank
from gangwar.views.gangs.forecasts import purchases
from gangwar.views.glossary import Glossary

_PLANNED = ("buy", "upgrade", "advances")


def plans(layout: Layout, gang: Gang, glossary: Glossary) -> Iterator[Json]:
    """For each fighter: the card, the keys of the entries that change it, and how to add more."""
    interview, side = layout.interview, ("gangs", gang.id)
    # A format may let a gang shop and advance only on some occasions.
    rules, is_open = interview.referee.rules, (*side, "buy") in layout.lists
    planned = [at for at in layout.cards if at[:2] == side and at[2] in _PLANNED and not at[4:]]
    # An advancement can be tried before its XP is earned, when no rule would offer it.
    advancement = entry_key(interview.draft.next_entry((*side, "advances")))
    for fighter in by_rank(f for f in gang.roster if f.status == "active"):
        identity = interview.cast.identity(fighter.name)
        buying = {"at": (*side, "buy"), "start": {"for": identity}}
        yield {
            "name": fighter.name,
            "card": card_html(fighter, rules, glossary, buys=purchases(fighter, rules)),
            "entries": [
                entry_key(at) for at in planned if subject_of(layout.entry(at), gang) is fighter
            ],
            "buy": buying if is_open else None,
            "advance": [advancement, {"fighter": identity}] if is_open else None,
        }
