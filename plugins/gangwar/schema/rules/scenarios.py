"""Scenarios, as a ruleset lists them."""

from gangwar.schema.base import Model


class ScenarioRules(Model):
    """The keys of a ruleset that are about scenarios."""
