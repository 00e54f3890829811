"""The JSON Schemas that the command prints and the site publishes."""

from functools import cache

from gangwar.files.folder import KINDS
from gangwar.schema.json_schema import Schema, json_schema, with_house_rules
from gangwar.schema.rules.ruleset import Ruleset

NAMES = (*KINDS, "ruleset")


@cache
def schemas() -> dict[str, Schema]:
    """The JSON Schema of each kind of file, and of the `ruleset`, by name."""
    ruleset = json_schema(Ruleset)
    files = {name: with_house_rules(json_schema(model), ruleset) for name, model in KINDS.items()}
    return files | {"ruleset": ruleset}
