"""JSON Schemas, for editors.

An editor gives each scalar a type before it looks at the schema, which the reader never does. So
these schemas are looser than the models: `007` is a fine name, and any key may be left blank.
"""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from gangwar.schema.base import Model

Schema = dict[str, Any]

_ALSO = {"string": ["number", "boolean"], "integer": ["string"], "boolean": ["string"]}
_SPELLINGS = {
    "integer": r"^[-+−–—]? ?[0-9]",
    "boolean": r"^([Yy](es|ES)?|[Nn][Oo]?|[Oo]([Nn]|ff|FF))$",
}


class _Plain(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        worth_showing = schema.get("default") not in (None, "", (), {})
        return (
            super().default_schema(schema)
            if worth_showing
            else self.generate_inner(schema["schema"])
        )


def json_schema(model: type[Model]) -> Schema:
    exact = model.model_json_schema(schema_generator=_Plain)
    return {"$schema": _Plain.schema_dialect, **_loosened(exact), "type": "object"}


def with_house_rules(schema: Schema, ruleset: Schema) -> Schema:
    """A file's schema, with `house_rules` as a ruleset of which every part is optional."""
    if "house_rules" not in schema["properties"]:
        return schema
    top = {key: ruleset[key] for key in ("properties", "additionalProperties")}
    parts = ruleset["$defs"] | {"HouseRules": top | {"type": ["object", "null"]}}
    optional = {
        name: {key: value for key, value in part.items() if key != "required"}
        for name, part in parts.items()
    }
    meaning = schema["properties"]["house_rules"]["description"]
    house_rules = {"description": meaning, "$ref": "#/$defs/HouseRules"}
    return schema | {
        "$defs": schema.get("$defs", {}) | optional,
        "properties": schema["properties"] | {"house_rules": house_rules},
    }


def _loosened(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    loose = dict(schema)
    for key, inner in schema.items():
        if key in ("$defs", "properties"):
            loose[key] = {name: _loosened(part) for name, part in inner.items()}
        elif key == "anyOf":
            loose[key] = [_loosened(part) for part in inner]
        elif key in ("items", "additionalProperties"):
            loose[key] = _loosened(inner)
    if "enum" in schema:
        loose |= {"enum": [*schema["enum"], None], "type": ["string", "number", "null"]}
        loose["enum"] += [int(word) for word in schema["enum"] if word.isdecimal()]
    elif isinstance(kinds := schema.get("type"), list):
        loose["type"] = [*kinds, "boolean", "null"]
    elif kinds:
        loose["type"] = [kinds, *_ALSO.get(kinds, ()), "null"]
        loose |= {"pattern": _SPELLINGS[kinds]} if kinds in _SPELLINGS else {}
    return loose
