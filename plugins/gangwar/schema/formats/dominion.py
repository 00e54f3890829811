"""The keys of a Dominion campaign."""

from gangwar.schema.base import Model


class DominionSettings(Model):
    """In campaign.yml."""


class DominionGang(Model):
    """In a gang's file."""


class DominionBattle(Model):
    """At the top of a battle report."""


class DominionDealings(Model):
    """On a side of a battle or of downtime."""


class DominionDowntime(Model):
    """On a side of downtime."""


class DominionRuling(Model):
    """In a ruling."""


class DominionRules(Model):
    """In a ruleset."""
