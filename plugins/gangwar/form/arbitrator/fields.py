"""Questions for any block of the schema, and the data that their answers come to.

The referee asks for a report's dice and choices. Nothing asks for a fixture or a house rule, so
here each key of the schema becomes a question, by its type.
"""

import datetime as dt
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from gangwar.engine.asking.referee import Referee
from gangwar.engine.formats import format_of
from gangwar.form.arbitrator.names import names_for
from gangwar.form.drafts.draft import DESK, Draft, Json, entry_key, question_key
from gangwar.form.drafts.headings import as_label, as_number, comma_list
from gangwar.names import find, sentence
from gangwar.problems import Path
from gangwar.schema.base import Model, file_key
from gangwar.schema.formats import foreign_keys
from gangwar.schema.rules.boons import Boons
from gangwar.schema.rules.catalogue import FighterType, ItemType, Listing, Profile
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.schema.rules.scenarios import Scenario
from gangwar.schema.rules.territories import TerritoryType
from gangwar.views.rules.house_rules import show_value

_IN_VIEW: dict[type[Model], set[str]] = {
    ItemType: {"kind", "price", "rarity", "profiles"},
    FighterType: {"category", "price", "stats"},
    TerritoryType: {"text", "boons"},
    Boons: {"income", "credits", "reputation", "on_table"},
    Scenario: {"crew", "rewards"},
    Ruleset: {"starting_credits", "starting_reputation", "gangs_per_player"},
    Profile: set(Profile.model_fields),
}
"""In a block with many keys, the rest are folded away unless they are required."""
_FEW_KEYS = 7
_YES_OR_NO = {"yes": True, "no": False}


@dataclass
class Part:
    """Some questions as the page draws them, and what they come to."""

    items: list[Json] = field(default_factory=list)
    value: Any = None
    """None until something is answered."""
    pending: int = 0
    """How many answers it still needs."""

    def include(self, inner: "Part") -> Any:
        self.items += inner.items
        self.pending += inner.pending
        return inner.value

    def complain(self, title: str, message: str) -> None:
        self.items.append(
            {"kind": "problem", "severity": "error", "title": title, "message": message}
        )
        self.pending += 1


@dataclass(frozen=True)
class Key:
    """One key of the schema, at its place in a draft."""

    address: Path
    label: str
    now: Any = None
    """Its value as the campaign stands."""
    required: bool = False
    minor: bool = False
    preset: Any = None
    """The answer that its entry started with."""

    @property
    def name(self) -> str:
        return str(self.address[-1])


class Fields:
    """Makes the questions for the schema's keys, and reads their answers from a draft."""

    def __init__(self, draft: Draft, referee: Referee) -> None:
        """The referee is on the eve of the ruling."""
        self.draft, self.referee = draft, referee
        starts = ((json.loads(key), value) for key, value in draft.answers.items())
        self._started = {
            tuple(key): value
            for key, value in starts
            if key[0] == DESK and not isinstance(key[-1], list) and isinstance(value, dict)
        }

    # Blocks and entries

    def block(
        self,
        model: type[Model],
        address: Path,
        now: Any = None,
        only: Iterable[str] | None = None,
        siblings: Mapping[str, Any] = {},
    ) -> Part:
        """The keys of a model. `now` is the block that it changes, unless it is a new one.

        A new one can start as a copy of any of its `siblings`.
        """
        part, given = Part(), dict[str, Any]()
        if now is None and siblings:
            asked = Key((*address, "like"), "Start from a copy of one of these, if you like")
            if like := part.include(self.choice(asked, {name: name for name in siblings})):
                now, given["like"] = siblings[like], like
        fields = {file_key(name): (name, info) for name, info in model.model_fields.items()}
        keys = [key for key in only or fields if self._applies(model, fields[key][0])]
        in_view = keys if len(keys) <= _FEW_KEYS else _IN_VIEW.get(model, keys[:_FEW_KEYS])
        for key in keys:
            attribute, info = fields[key]
            required = info.is_required() and now is None
            asked = Key(
                (*address, key),
                label=as_label(info.description or key),
                now=getattr(now, attribute, None),
                required=required,
                minor=not (required or key in in_view),
                preset=self._started.get(address, {}).get(key),
            )
            if model is FighterType and key == "stats":
                value = part.include(self._statline(asked))
            else:
                value = part.include(self.ask(info.annotation, asked, model, given))
            given |= {} if value is None else {key: value}
        part.value = given or None
        return part

    def _applies(self, model: type[Model], attribute: str) -> bool:
        """Whether this campaign would read a key."""
        kind = format_of(self.referee)
        unread = {*foreign_keys(model, kind.title), *kind.unread_keys.get(model, ()), "waive"}
        is_asked_apart = attribute in ("name", "like") and issubclass(model, Listing)
        foreign = self.referee.rules.game.foreign([attribute])
        if model is TerritoryType and attribute not in self._territory_keys:
            return False
        return not (attribute in unread or is_asked_apart or foreign)

    @cached_property
    def _territory_keys(self) -> set[str]:
        """Most of a territory's keys serve one format's rules, so only those in use are offered."""
        in_use = (kind.model_fields_set for kind in self.referee.rules.territories.values())
        return _IN_VIEW[TerritoryType].union(*in_use)

    def entries(self, address: Path) -> Iterator[tuple[Path, Json]]:
        """The entries of a list that have been added and not removed, each with its start."""
        return ((at, start) for at, start in self._started.items() if at[:-1] == address)

    def offers(self, address: Path, starts: Mapping[str, Json], minor: bool = False) -> Json:
        """Buttons that each add an entry to a list, by their labels."""
        return _offers(self.draft.next_entry(address), starts, minor)

    # One key

    def ask(
        self,
        annotation: Any,
        key: Key,
        within: type[Model] | None = None,
        given: Mapping[str, Any] = {},
    ) -> Part:
        """A key of any type. `given` are the answers before it in its block."""
        shape, inner = _shape(annotation)
        if _is_model(shape):
            return self._nested(shape, key)
        if shape is dict:
            return self._by_name(inner, key)
        listed = shape is tuple
        if listed:
            shape, inner = _shape(inner)
            if _is_model(shape):
                return self._list(shape, key)
            if shape in (dict, tuple):
                return Part()
        names = names_for(key.name, within, given, self.referee)
        if shape is Literal and names is None:
            words, game = map(str, get_args(inner)), self.referee.rules.game
            names = {word: word for word in words if not game.foreign([word])}
        elif shape is bool:
            part = self.choice(key, {word: word for word in _YES_OR_NO})
            part.value = _YES_OR_NO.get(part.value)
            return part
        if names is not None:
            return self.choice(key, names, listed)
        return self.text(key, shape, listed)

    def _nested(self, model: type[Model], key: Key) -> Part:
        title = sentence(key.name.replace("_", " "))
        if key.address not in self._started:
            label = title if title == key.label else f"{title}: {key.label}"
            return Part([_offers(key.address, {label: {}}, key.minor)], pending=key.required)
        part = self.block(model, key.address, key.now)
        part.items = [card(key.address, title, part.items)]
        return part

    def _list(self, model: type[Model], key: Key) -> Part:
        part, values = Part(), []
        for address, _ in self.entries(key.address):
            entry = self.block(model, address)
            entry.items = [card(address, key.label, entry.items)]
            values.append(part.include(entry))
        # A house rule replaces a list, and does not add to it.
        label = f"{'Replace' if key.now and not values else 'Add to'} its {key.name}"
        part.items.append(self.offers(key.address, {label.replace("_", " "): {}}, key.minor))
        part.value = list(filter(None, values)) or None
        return part

    def _by_name(self, annotation: Any, key: Key) -> Part:
        part, values = Part(), dict[str, Any]()
        known = names_for(key.name, None, {}, self.referee)
        for address, _ in self.entries(key.address):
            entry = Part()
            own = {name: name for name in key.now or ()}
            name = entry.include(self.name(address, "Which", known or own, may_be_new=not known))
            if name:
                now = find(name, key.now or {})
                value = entry.include(
                    self.named_value(annotation, (*address, "is"), key.label, now)
                )
                values |= {} if value is None else {name: value}
            entry.items = [card(address, name or key.label, entry.items)]
            part.include(entry)
        label = f"Add to its {key.name}".replace("_", " ")
        part.items.append(self.offers(key.address, {label: {}}, key.minor))
        part.value = values or None
        return part

    def named_value(
        self, annotation: Any, address: Path, label: str, now: Any, siblings: Mapping[str, Any] = {}
    ) -> Part:
        """All that stands under a name: a block's keys with no card round them, or one value."""
        shape, _ = _shape(annotation)
        if _is_model(shape):
            return _never_blank(self.block(shape, address, now, siblings=siblings))
        return self.ask(annotation, Key(address, label, now, required=True))

    def name(self, address: Path, label: str, known: Mapping[str, str], may_be_new: bool) -> Part:
        """One of some names, or a new one."""
        new = self.text(Key((*address, "new"), "A new one, called"), str) if may_be_new else Part()
        if new.value or not known:
            new.pending = new.items[0]["pending"] = not new.value
            return new
        which = f"Or {label.lower()} of these" if may_be_new else label
        part = self.choice(Key((*address, "which"), which, required=True), known)
        part.items = part.items if part.value else new.items + part.items
        return part

    # Questions

    def choice(self, key: Key, names: Mapping[str, str], listed: bool = False) -> Part:
        """`names` are the labels, by what a file would write."""
        answer = self._answer(key)
        picked = [name for name in (answer if listed else [answer]) or () if name in names]
        value = (picked or None) if listed else next(iter(picked), None)
        choices = [
            {"value": name, "label": label, "detail": "", "objection": "", "group": ""}
            for name, label in names.items()
        ]
        most = len(names) + 1 if listed else 1
        keys = {"choices": choices, "listed": listed, "most": most, "answer": value}
        return self._question(key, "choice", value, keys)

    def text(self, key: Key, shape: type, listed: bool = False) -> Part:
        typed = str(self._answer(key) or "").strip()
        value: Any = as_number(typed) if shape is int else typed
        if listed:
            value = [as_number(one) if shape is int else one for one in comma_list(typed)]
        # A number gets the whole keyboard, since an iPhone's number pad has no minus.
        box = {"type": "date"} if shape is dt.date else {}
        if key.name == "story":
            box = {"tag": "textarea"}
        return self._question(
            key, "names" if listed else "text", value if typed else None, {"box": box}
        )

    def _statline(self, key: Key) -> Part:
        stats = self.referee.rules.game.stats
        typed = zip(stats, self._answer(key) or (), strict=False)
        given = {stat: as_number(text.strip(' +"')) for stat, text in typed if text.strip()}
        complete = not key.required or len(given) == len(stats)
        label = key.label if key.required else "The characteristics that change"
        asked = Key(key.address, label, required=key.required)
        return self._question(asked, "statline", (complete and given) or None, {"boxes": stats})

    def _answer(self, key: Key) -> Any:
        return self.draft.answers.get(question_key(key.address, []), key.preset)

    def _question(self, key: Key, shape: str, value: Any, keys: Json) -> Part:
        pending = key.required and value is None
        now = show_value(key.now)
        question = {
            "kind": "question",
            "key": question_key(key.address, []),
            "label": key.label + (f" (now {now})" if now and len(now) < 40 else ""),
            "shape": shape,
            "answer": self._answer(key),
            "choices": [],
            "listed": False,
            "least": int(key.required),
            "pending": pending,
            "minor": key.minor,
        }
        return Part([question | keys], value, pending)


def _never_blank(part: Part) -> Part:
    """Something that has only been named would be left out of the file without a word."""
    if part.value is None and not part.pending:
        part.complain("Still needed", "Fill in something about it, or remove it.")
    return part


def card(address: Path, title: str, items: list[Json]) -> Json:
    return {"kind": "entry", "key": entry_key(address), "title": title, "items": items}


def _offers(address: Path, starts: Mapping[str, Json], minor: bool) -> Json:
    offers = [{"label": label, "start": start, "objection": ""} for label, start in starts.items()]
    return {"kind": "offers", "key": entry_key(address), "offers": offers, "minor": minor}


def _shape(annotation: Any) -> tuple[Any, Any]:
    """A type without its `Annotated` and `| None`, and what it holds if it is a list or a dict."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = get_args(annotation)[0]
    if (origin := get_origin(annotation)) in (dict, tuple):
        return origin, get_args(annotation)[origin is dict]
    return origin or annotation, annotation


def _is_model(shape: Any) -> bool:
    return isinstance(shape, type) and issubclass(shape, Model)
