"""What the pages under `campaign-rules/` list, which the search index leads to as well."""

from functools import cached_property

from gangwar.schema.rules.tables import Table
from gangwar.views.formats.overview import Overview
from gangwar.views.rules.buyers import Buyer, buyers
from gangwar.views.rules.house_rules import HouseRules
from gangwar.views.rules.price_list import PriceListEntry, discounts, price_list
from gangwar.views.rules.terms import Term, terms
from gangwar.views.slugs import slugs

_OF_CHALLENGES = ("duel", "plot", "leaves", "hired gun", "demoted")
"""The effects that only the tables of Leadership Challenges have."""


class Lookups:
    """The gang lists, prices, terms and territories, each by the slug of its page or its row."""

    def __init__(self, overview: Overview, house_rules: HouseRules) -> None:
        self._overview, self._house_rules = overview, house_rules
        self._rules = house_rules.rules

    @cached_property
    def lists(self) -> dict[str, Buyer]:
        every = buyers(self._overview.campaign)
        return dict(zip(slugs(buyer.name for buyer in every), every, strict=True))

    def list_address(self, gang_type: str) -> str | None:
        """Where a gang type's list is, unless a house rule has removed it."""
        found = (slug for slug, buyer in self.lists.items() if buyer.name == gang_type)
        return next((f"campaign-rules/lists/{slug}/" for slug in found), None)

    @cached_property
    def prices(self) -> dict[str, PriceListEntry]:
        return price_list(list(self.lists.values()), self._house_rules)

    @cached_property
    def discounts(self) -> dict[str, str]:
        return discounts(self._rules, self._overview.shops)

    @cached_property
    def terms(self) -> dict[str, Term]:
        return terms(self._overview.state, self._house_rules.for_cards)

    @cached_property
    def territories(self) -> dict[str, str]:
        return dict(zip(slugs(self._rules.territories), self._rules.territories, strict=True))

    @property
    def tables(self) -> dict[str, Table]:
        """The tables that can be rolled on. Those of Leadership Challenges come last."""
        tables = self._rules.tables
        rare = {
            n: t
            for n, t in tables.items()
            if any(r.effect in _OF_CHALLENGES for r in t.rows.values())
        }
        usual = {name: table for name, table in tables.items() if name not in rare}
        return usual | rare if self._overview.leaders_challenged else usual
