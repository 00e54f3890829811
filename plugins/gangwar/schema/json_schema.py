"""JSON Schemas, for editors."""

from typing import Any

from gangwar.schema.base import Model


def json_schema(model: type[Model]) -> dict[str, Any]:
    return model.model_json_schema()
