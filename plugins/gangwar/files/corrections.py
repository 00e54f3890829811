"""Files that name others under `replaces`, and count in their place."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gangwar.files.paths import PathIndex
from gangwar.files.source import Place, Source
from gangwar.names import both, find, quote, suggest
from gangwar.problems import Code, Fault, Problem


@dataclass(eq=False)
class Correction(Source):
    """A file that counts in place of others."""

    replaced: tuple[Source, ...] = ()
    """The files that it names, which may be corrections themselves."""

    @property
    def stem(self) -> str:
        """The original's stem, so that a gang keeps its id and a battle its address."""
        return self.replaced[0].stem


def ancestors(source: Source) -> Iterator[Source]:
    """Every file that a file stands in for, however indirectly."""
    waiting = [source]
    while waiting:
        if isinstance(latest := waiting.pop(), Correction):
            yield from latest.replaced
            waiting += latest.replaced


class Corrections:
    """Works out which of one folder's files, such as those in battles/, replace which others."""

    def __init__(self, sources: list[Source]) -> None:
        self.problems: list[Problem] = []
        self.replaced: dict[Source, Source] = {}
        """What no longer counts, and the file that says so."""
        self.faulty: set[Source] = set()
        self._sources = {source.file: source for source in sources}
        self._targets: dict[Source, list[Source]] = {}
        for source in sources:
            for name in _named_by(source):
                if fault := self._link(source, name):
                    self.problems.append(Place(source, ("replaces",)).problem(fault))
                    self.faulty.add(source)

    def resolved(self, source: Source) -> Source:
        """The source, linked to the files that it replaces.

        One that is linked rightly already is returned as it is, so that two versions can share it.
        """
        replaced = tuple(map(self.resolved, self._targets.get(source, ())))
        faulty = [*source.faulty, ("replaces",)] if source in self.faulty else source.faulty
        was = getattr(source, "replaced", ())
        if faulty == source.faulty and _lineage(replaced) == _lineage(was):
            return source
        fields = source.file, source.text, source.tree, faulty
        return Correction(*fields, replaced=replaced) if replaced else Source(*fields)

    def _link(self, source: Source, name: str) -> Fault | None:
        """Note that a file replaces the one that it names, or say why it cannot."""
        found = self._find(name)
        if len(found) > 1:
            message = f"{quote(name)} could be {both(one.file for one in found)}."
            return Fault(Code.BAD_VALUE, message, "Give its whole path.")
        if not found:
            folder = source.file.partition("/")[0]
            message = f"This replaces {quote(name)}, and {folder}/ has no such file."
            others = (path for path in self._sources if path != source.file)
            hint = suggest(name, others, "If that was deleted, remove `replaces`.")
            return Fault(Code.BAD_VALUE, message, hint)
        [target] = found
        chain = [source]
        while chain[-1] is not target and chain[-1] in self.replaced:
            chain.append(self.replaced[chain[-1]])
        if chain[-1] is target:
            files = both(one.file for one in chain)
            message = f"{files} replace each other." if chain[1:] else "This file replaces itself."
            return Fault(Code.BAD_VALUE, message, "Only the later file names the earlier.")
        if target not in self.replaced:
            self.replaced[target] = source
            self._targets.setdefault(source, []).append(target)
        elif (rival := self.replaced[target]) is not source:
            message = f"{source.file} and {rival.file} both replace {target.file}."
            hint = "Delete one, or have the later one replace the earlier."
            return Fault(Code.BAD_VALUE, message, hint)
        return None

    def _find(self, name: str) -> list[Source]:
        return [self._sources[path] for path in self._index.find(name)]

    @cached_property
    def _index(self) -> PathIndex:
        return PathIndex(self._sources)


def _named_by(source: Source) -> list[str]:
    """The names under `replaces`, from the tree: a file that is replaced need not fit its model."""
    value = find("replaces", source.tree or {})
    names = value if isinstance(value, list) else [value]
    return [name for name in names if name and isinstance(name, str)]


def _lineage(replaced: tuple[Source, ...]) -> list[str]:
    return [one.file for source in replaced for one in (source, *ancestors(source))]
