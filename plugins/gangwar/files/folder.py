"""A campaign folder's files, sorted by kind and read into models."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar
from unicodedata import normalize

from gangwar.files.corrections import Corrections
from gangwar.files.source import Place, Source, validate
from gangwar.files.text import MOST_BYTES as MOST_BYTES
from gangwar.files.text import Unreadable, decode
from gangwar.files.tree import parse
from gangwar.names import find, nearest
from gangwar.problems import Code, Fault, Problem
from gangwar.schema.base import Model
from gangwar.schema.campaign import FORMAT, CampaignFile
from gangwar.schema.gang import GangFile
from gangwar.schema.reports import BattleFile, DowntimeFile, RulingFile

M_co = TypeVar("M_co", bound=Model, covariant=True)

IMAGES = "images"
KINDS: dict[str, type[Model]] = {
    "campaign": CampaignFile,
    "gangs": GangFile,
    "battles": BattleFile,
    "downtime": DowntimeFile,
    "rulings": RulingFile,
}
"""The model of campaign.yml, and of the files in each folder."""
UPGRADE = "Upgrade gangwar, and the version that the campaign's workflows install."

Files = Mapping[str, bytes | Fault]
"""Contents by path in the campaign folder; a fault where a file could not be had."""
Progress = Callable[[list[str]], Iterable[str]]

_FOLDERS = [kind for kind in KINDS if kind != "campaign"]
_YAML = ("yml", "yaml")
_CLUTTER = ("thumbs.db", "desktop.ini")


class Document(NamedTuple, Generic[M_co]):
    """A file, and what it says."""

    source: Source
    data: M_co


@dataclass
class Folder:
    """The files that count, by kind, and the problems that were found in reading them."""

    campaign: Document[CampaignFile] | None = None
    gangs: list[Document[GangFile]] = field(default_factory=list)
    battles: list[Document[BattleFile]] = field(default_factory=list)
    downtime: list[Document[DowntimeFile]] = field(default_factory=list)
    rulings: list[Document[RulingFile]] = field(default_factory=list)
    lost: list[Source] = field(default_factory=list)
    """Files that were reported and cannot be refereed at all."""
    problems: list[Problem] = field(default_factory=list)
    replaced: dict[str, str] = field(default_factory=dict)
    """For each file that no longer counts, the path of the correction that names it."""
    elsewhere: Collection[str] = ()
    """The paths of the campaign's other files, where this is only a part of it."""

    @property
    def dated(self) -> list[Document[BattleFile | DowntimeFile | RulingFile]]:
        return [*self.battles, *self.downtime, *self.rulings]

    @property
    def paths(self) -> list[str]:
        """The path of every file that `after` may name."""
        return sorted({*self.sources, *self.replaced, *self.elsewhere})

    @property
    def sources(self) -> dict[str, Source]:
        """The files that count, by path, whether or not they could be read."""
        sources = [*(document.source for document in self.documents), *self.lost]
        return {source.file: source for source in sources}

    def current(self, path: str) -> str:
        """The file that counts for a path: itself, or its latest correction."""
        while path in self.replaced:
            path = self.replaced[path]
        return path

    @property
    def documents(self) -> list[Document[Model]]:
        settings = [self.campaign] if self.campaign else []
        return [*settings, *self.gangs, *self.battles, *self.downtime, *self.rulings]

    def sound(self, paths: Container[str]) -> dict[str, Document[Model]]:
        """The documents at some paths that were read without a problem, by path."""
        documents = (d for d in self.documents if d.source.file in paths and not d.source.faulty)
        return {document.source.file: document for document in documents}

    def add(self, kind: str, document: Document[Model]) -> None:
        if isinstance(document.data, CampaignFile):
            self.campaign = Document(document.source, document.data)
        else:
            getattr(self, kind).append(document)


def is_ignored(path: str) -> bool:
    """Whether a file is no business of the reader's: hidden, a README or an image."""
    lower = path.lower()
    name = lower.rpartition("/")[2]
    if lower.startswith(".") or "/." in lower or name in _CLUTTER:
        return True
    if ".yml" in name or ".yaml" in name:
        return name.startswith("readme.")
    return name.startswith("readme") or lower.startswith(f"{IMAGES}/")


def kind_of(path: str) -> str | None:
    """A key of `KINDS`, if the file is where that kind is read from."""
    stem, _, suffix = path.lower().rpartition(".")
    top, slash, _ = stem.partition("/")
    return top if suffix in _YAML and top in KINDS and bool(slash) == (top in _FOLDERS) else None


def read(
    files: Files, progress: Progress = iter, known: Mapping[str, Document[Model]] | None = None
) -> Folder:
    """Read a campaign's files. Those that are `known` already, by path, are not parsed again."""
    folder = Folder()
    taken: dict[tuple[str, str], str] = {}
    for path in progress(sorted(path for path in files if not is_ignored(path))):
        content = files[path]
        source = Source(path)
        kind = kind_of(path)
        if kind is None:
            if isinstance(content, bytes):  # To tell which gangs a lost report would touch.
                source.text = content[:MOST_BYTES].decode(errors="ignore") or " "
            _lose(folder, source, 1, content if isinstance(content, Fault) else _stray(path))
        elif (twin := taken.setdefault(_identity(kind, source), path)) != path:
            message = f"This file has the same name as {twin}, but for case, folder or ending."
            hint = "Rename one of them, or delete it if it is a copy."
            _lose(folder, source, 1, Fault(Code.DUPLICATE_NAME, message, hint))
        elif known and path in known:
            folder.add(kind, known[path])
        else:
            _read_file(folder, kind, source, content)
    for kind in _FOLDERS:
        _correct(folder, kind)
    misnamed = any(source.file.lower().startswith("campaign.") for source in folder.lost)
    if folder.campaign is None and not misnamed:
        hint = "Check the folder's name, or make a campaign with `gangwar init`."
        fault = Fault(Code.MISSING_FILE, "There is no campaign.yml in this folder.", hint)
        folder.problems.append(Problem.at("campaign.yml", 1, fault))
    if newer := [problem for problem in folder.problems if problem.code is Code.NEWER_FORMAT]:
        return Folder(problems=newer)
    return folder


def _correct(folder: Folder, kind: str) -> None:
    """Leave out each file that another replaces, along with whatever was wrong in it."""
    documents: list[Document[Model]] = getattr(folder, kind)
    lost = [source for source in folder.lost if kind_of(source.file) == kind]
    corrections = Corrections([*(document.source for document in documents), *lost])
    gone = {source.file: correction.file for source, correction in corrections.replaced.items()}
    folder.replaced |= gone
    documents[:] = [
        Document(corrections.resolved(source), data)
        for source, data in documents
        if source.file not in gone
    ]
    folder.lost = [source for source in folder.lost if source.file not in gone]
    folder.problems = [p for p in folder.problems if p.file not in gone] + corrections.problems


def _identity(kind: str, source: Source) -> tuple[str, str]:
    """What no two files may share. A gang's or a battle's page takes its file's name alone."""
    name = normalize("NFC", source.file) if kind in ("downtime", "rulings") else source.stem
    return kind, name.casefold()


def _read_file(folder: Folder, kind: str, source: Source, content: bytes | Fault) -> None:
    if isinstance(content, Fault):
        _lose(folder, source, 1, content)
        return
    try:
        source.text = decode(content)
        source.tree = parse(source.text)
    except Unreadable as error:
        if error.fault.code in (Code.UNREADABLE_FILE, Code.OVER_LIMIT):
            source.text = ""  # It is not fit to be searched for names.
        _lose(folder, source, error.line, error.fault)
        return
    if fault := _newer_format(source) if kind == "campaign" else _misplaced(kind, source):
        _lose(folder, source, Place(source, ("format",)).line, fault)
    elif (data := validate(KINDS[kind], source, folder.problems)) is None:
        folder.lost.append(source)
    else:
        folder.add(kind, Document(source, data))


def _lose(folder: Folder, source: Source, line: int, fault: Fault) -> None:
    folder.problems.append(Problem.at(source.file, line, fault))
    folder.lost.append(source)


def _newer_format(source: Source) -> Fault | None:
    """The fault of a later `format`, found first, since its keys would mean nothing to this one."""
    stated = re.match(r"\+?(\d{1,9}(?:\.\d{1,9})?)$", str(find("format", source.tree or {})))
    if stated and float(stated[1]) > FORMAT:
        message = f"This campaign is in format {stated[1]}, and this gangwar reads up to {FORMAT}."
        return Fault(Code.NEWER_FORMAT, message, UPGRADE)
    return None


_TELLTALES = {"winner": "battles", "fighters": "gangs", "reason": "rulings"}
"""Keys that show which folder a file belongs in."""


def _misplaced(kind: str, source: Source) -> Fault | None:
    keys = source.tree.lines if source.tree else {}
    homes = [home for key, home in _TELLTALES.items() if key in keys]
    if not homes or kind in homes or not keys.keys() <= KINDS[homes[0]].spellings.keys():
        return None
    message = f"This file is in {kind}/, but it reads like one that belongs in {homes[0]}/."
    return Fault(Code.STRAY_FILE, message, f"Move it to {homes[0]}/.")


def _stray(path: str) -> Fault:
    top, slash, _ = path.partition("/")
    if top.lower() in _FOLDERS if slash else top.lower().startswith("campaign."):
        message = "This file's name does not end in .yml or .yaml, so it would never be read."
        hint = f"Rename it to end in .yml. If it is a picture, move it to {IMAGES}/."
        return Fault(Code.STRAY_FILE, message, hint)
    message = "This file is not in a place that is read."
    if slash and (meant := nearest(top, [*_FOLDERS, IMAGES])) and meant != top:
        return Fault(Code.STRAY_FILE, message, f"Rename the folder {top}/ to {meant}/.")
    folders = ", ".join(f"{name}/" for name in _FOLDERS)
    hint = f"Move it to {folders} or {IMAGES}/, or out of the campaign folder."
    return Fault(Code.STRAY_FILE, message, hint)
