"""The theme's templates, and the filters that they use. Everything in them is escaped."""

from collections.abc import Callable, MutableMapping
from functools import cache, lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gangwar.names import both, counted
from gangwar.schema.fighters import show_category
from gangwar.schema.games import STAT_NAMES
from gangwar.schema.values import show_day
from gangwar.site import charts, sector_map
from gangwar.site.stories import story, teaser
from gangwar.views.chronicle.working import value_parts
from gangwar.views.gangs import card_html, cards
from gangwar.views.gangs.forecasts import purchases
from gangwar.views.gangs.weapons import gear_names
from gangwar.views.lists import tallied
from gangwar.views.rules import gang_lists, terms
from gangwar.views.rules.house_rules import show_value
from gangwar.views.rules.price_list import availability
from gangwar.views.slugs import slug_of


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, since each page copies these, and Jinja's own chain is slow to copy."""
        return self.globals | dict(d or {})


@cache
def templates() -> Environment:
    """The templates' environment. It is kept between builds, since compiling them is slow."""
    environment = _Environment(
        loader=PackageLoader("gangwar_theme", "campaign"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        both=both,
        by_rank=cards.by_rank,
        category=show_category,
        counted=counted,
        day=show_day,
        kit=cards.kit,
        purchases=purchases,
        runs=partial(groupby, key=itemgetter(0)),
        setting=show_value,
        shift=_shift,
        signed=_signed,
        statline=cards.statline,
        rank_of=cards.rank_of,
        role=card_html.role,
        story=story,
        teaser=teaser,
        tallied=tallied,
        term=lambda name, glossary: Markup(glossary.term(name)),
        explained=lambda text, glossary: Markup(glossary.prose(text)),
        gear=gear_names,
        availability=availability,
        equipment=gang_lists.equipment,
        fighter_facts=gang_lists.fighter_facts,
        slug=slug_of,
        upgrades=gang_lists.upgrades,
        value_parts=value_parts,
        weekday=lambda day: f"{day:%a}",
    )
    environment.globals.update(
        CHART=charts,
        MAP=sector_map,
        STAT_NAMES=STAT_NAMES,
        TERM_KINDS=terms.KINDS,
        card=_as_markup(card_html.card_html),
        flags=_as_markup(card_html.flags_html),
        profile=_as_markup(card_html.profile_html),
        stat_cells=_as_markup(card_html.stat_cells_html),
        stat_headings=_as_markup(card_html.stat_headings_html),
        statline=_as_markup(card_html.statline_html),
    )
    return environment


def _as_markup(draw: Callable[..., str]) -> Callable[..., Markup]:
    """Mark the HTML of a function that escapes users' text itself as safe."""
    return lambda *args, **options: Markup(draw(*args, **options))


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@lru_cache(maxsize=1 << 12)
def _shift(change: int) -> Markup:
    """The small plus or minus that follows a figure which has changed."""
    mark = Markup(' <small class="{}">{}</small>') if change else Markup()
    return mark.format("up" if change > 0 else "down", _signed(change))
