"""The JSON Schemas that the command prints and the site publishes."""

from typing import Any

from gangwar.files.folder import KINDS
from gangwar.schema.json_schema import json_schema
from gangwar.schema.ruleset import Ruleset


def schemas() -> dict[str, dict[str, Any]]:
    """By name: `campaign`, `gangs`, `battles`, `downtime`, `rulings` and `ruleset`."""
    return {name: json_schema(model) for name, model in (KINDS | {"ruleset": Ruleset}).items()}
