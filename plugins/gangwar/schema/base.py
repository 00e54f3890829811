"""What every block of keys has in common."""

from functools import lru_cache
from typing import Any, ClassVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo

from gangwar.names import fold
from gangwar.problems import Path
from gangwar.schema.values import Waivers


def key(meaning: str, default: Any = None) -> Any:
    """Declare a key of a file. `...` makes it required. Editors and the manual show its meaning."""
    return Field(default, description=meaning)


def file_key(attribute: str) -> str:
    """The key that a file writes for an attribute, such as `from` for `from_`."""
    return attribute.rstrip("_")


class Model(BaseModel):
    """A block of keys in a file or a ruleset. Keys match whatever their case or spacing."""

    # Deferred, so that a command pays only for the kinds of file that the campaign has.
    model_config = ConfigDict(
        extra="forbid", frozen=True, alias_generator=file_key, defer_build=True
    )

    shorthand: ClassVar[str | None] = None
    """The key that a bare value stands for, as `Lasgun` does for `{item: Lasgun}`."""

    written_first: ClassVar[tuple[str, ...]] = ()
    """Keys in the order that a person would write them, where that is not the order declared."""

    also_spelt: ClassVar[dict[str, str]] = {}
    """Other spellings of keys, each with the key that it means."""

    file_keys: ClassVar[frozenset[str]]
    spellings: ClassVar[dict[str, str]]
    """Each of `file_keys`, by its folded form."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.spellings = {fold(name): file_key(name) for name in cls.model_fields} | cls.also_spelt
        cls.file_keys = frozenset(cls.spellings.values())

    @classmethod
    def written_order(cls) -> dict[str, int]:
        declared = (file_key(name) for name in cls.model_fields if name != "waive")
        return {name: n for n, name in enumerate(dict.fromkeys([*cls.written_first, *declared]))}

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, value: object) -> object:
        if not isinstance(value, dict):
            bare = cls.shorthand and not isinstance(value, Model)
            return {cls.shorthand: value} if bare else value
        if cls.file_keys.issuperset(value):
            return value
        return {cls.spellings.get(fold(typed), typed): inner for typed, inner in value.items()}

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> dict[str, Any]:
        schema: dict[str, Any] = handler(core)
        if cls.shorthand:
            handler.resolve_ref_schema(schema)["type"] = ["object", "string", "integer"]
        return schema


class Waivable(Model):
    """A block that may have a `waive`."""

    waive: Waivers | None = key("Breaches to let stand here, as `problem-code: reason`.")


@lru_cache(maxsize=1 << 10)
def inner_model(model: type[Model], path: Path) -> type[Model] | None:
    """The model of the block at `path`, if a block belongs there."""
    shape: Any = model
    for step in path:
        shape = _unwrapped(shape)
        if get_origin(shape) in (dict, tuple):
            shape = get_args(shape)[1 if get_origin(shape) is dict else 0]
        else:
            fields = _fields(shape) if isinstance(shape, type) and issubclass(shape, Model) else {}
            shape = next(
                (f.annotation for n, f in fields.items() if fold(n) == fold(str(step))), None
            )
    shape = _unwrapped(shape)
    return shape if isinstance(shape, type) and issubclass(shape, Model) else None


def _fields(model: type[Model]) -> dict[str, FieldInfo]:
    model.model_rebuild()  # Resolves a model's references to itself.
    return model.model_fields


def _unwrapped(shape: Any) -> Any:
    """A type without its `Annotated` and `| None`."""
    while get_origin(shape) not in (None, dict, tuple):
        shape = get_args(shape)[0]
    return shape
