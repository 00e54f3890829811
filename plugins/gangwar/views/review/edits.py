"""How two versions of a campaign's files differ, in what they say and not in how they are typed."""

import datetime as dt
import difflib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any

from gangwar.engine.replay.campaign import Campaign
from gangwar.files.corrections import ancestors
from gangwar.files.folder import kind_of
from gangwar.files.source import Source
from gangwar.names import find, fold
from gangwar.schema.base import file_key
from gangwar.views.problems import sources

_COSMETIC = frozenset({"story", "photos", "image", "colour", "replaces"})


@dataclass(frozen=True, eq=False)
class Version:
    """One file as it was before a change, or as it is after."""

    source: Source
    data: Any
    """The file's model, or None if it cannot be read."""

    @property
    def content(self) -> object:
        """What the file says. A gang's file name is its id, and so is a part of that."""
        stem = self.source.stem if kind_of(self.source.file) == "gangs" else None
        unread = self.source.text if self.data is None or self.source.faulty else None
        return stem, self.data, unread


@dataclass(frozen=True, eq=False)
class Edit:
    """What became of one file. A new file has no `old`, and a deleted one no `new`."""

    old: Version | None
    new: Version | None
    halves: tuple[Version, ...] = ()
    """The other files of `old`'s battle or downtime, which `new` replaces along with it."""

    @property
    def olds(self) -> list[Version]:
        return [self.old, *self.halves] if self.old else []

    @property
    def latest(self) -> Version:
        version = self.new or self.old
        assert version is not None
        return version

    @property
    def file(self) -> str:
        return self.latest.source.file

    @property
    def kind(self) -> str | None:
        return kind_of(self.file)

    @property
    def verb(self) -> str:
        if self.old and self.is_correction:
            return "corrects"
        return "edits" if self.old and self.new else "adds" if self.new else "deletes"

    @property
    def idle(self) -> bool:
        """Whether the file says what it did before, though perhaps renamed or retyped."""
        return bool(self.old and self.new and self.old.content == self.new.content)

    @property
    def is_correction(self) -> bool:
        """Whether the file is new, and names another that it stands in for."""
        is_new = self.new and not (self.old and self.old.source.file == self.file)
        return bool(is_new and find("replaces", self.latest.source.tree or {}))

    @property
    def day(self) -> dt.date:
        """The first day on which the edit has a bearing."""
        versions = [version for version in (self.old, self.new) if version]
        return min(getattr(version.data, "date", dt.date.min) for version in versions)

    def values(self, key: str) -> tuple[Any, Any]:
        """What a key held before, and holds now."""
        old, new = (getattr(v and v.data, key, None) for v in (self.old, self.new))
        return old, new

    @property
    def keys(self) -> list[str]:
        """The top-level keys that differ, bar those that only change how the site looks."""
        data = self.latest.data or (self.old and self.old.data)
        names = [name for name in type(data).model_fields if name not in _COSMETIC] if data else []
        pairs = {name: self.values(name) for name in names}
        return [file_key(name) for name, (old, new) in pairs.items() if (old or new) and old != new]

    @property
    def lines(self) -> list[int]:
        """Where each run of changed lines starts, in a file that was edited."""
        if not (self.old and self.new) or self.is_correction:
            return []
        old, new = (version.source.text.splitlines() for version in (self.old, self.new))
        steps = difflib.SequenceMatcher(None, old, new).get_opcodes()
        return [min(start + 1, len(new)) for verb, _, _, start, _ in steps if verb != "equal"]


def pair_files(before: Campaign, after: Campaign) -> list[Edit]:
    """Every file of either version, with its counterpart, in the order of their days."""
    old, new = _versions(before), _versions(after)
    pairs = []
    likenesses: tuple[Callable[[Version], Hashable], ...] = (_path, _text, _origin, _subject)
    for likeness in likenesses:
        unpaired = {likeness(version): version for version in old.values()}
        for version in list(new.values()):
            if match := unpaired.pop(likeness(version), None):
                del old[match.source.file], new[version.source.file]
                pairs.append(Edit(match, version))
    pairs = [_with_halves(edit, old) for edit in pairs]
    pairs += [Edit(version, None) for version in old.values()]
    pairs += [Edit(None, version) for version in new.values()]
    return sorted(pairs, key=lambda edit: (edit.day, edit.file))


def _with_halves(edit: Edit, unpaired: dict[str, Version]) -> Edit:
    """An edit with the other halves that it replaces, which are taken out of `unpaired`."""
    if not (edit.old and edit.is_correction and (when := _when(edit.old))):
        return edit
    named = [one.file for one in ancestors(edit.latest.source) if one.file in unpaired]
    halves = [unpaired.pop(file) for file in named if _when(unpaired[file]) == when]
    return replace(edit, halves=tuple(halves))


def _when(version: Version) -> Hashable:
    data = version.data
    return (data.date, data.game) if hasattr(data, "gangs") else None


def _versions(campaign: Campaign) -> dict[str, Version]:
    data = {source.file: file for source, file in campaign.folder.documents}
    return {path: Version(source, data.get(path)) for path, source in sources(campaign).items()}


def _path(version: Version) -> Hashable:
    return version.source.file


def _origin(version: Version) -> Hashable:
    """The first file of a chain of corrections."""
    source = version.source
    while earlier := next(ancestors(source), None):
        source = earlier
    return source.file


def _text(version: Version) -> Hashable:
    return kind_of(version.source.file), version.source.text


def _subject(version: Version) -> Hashable:
    """What a file is about, by which one that was renamed and edited at once is known again."""
    data = version.data
    if data is None:
        return version
    gangs = frozenset(map(fold, getattr(data, "gangs", ())))
    stated = tuple(getattr(data, key, None) for key in ("name", "date", "game"))
    return kind_of(version.source.file), gangs, stated
