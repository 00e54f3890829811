"""The pictures that a campaign names: finding them in images/, and judging them."""

import os
import posixpath
import shlex
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from gangwar.disk.pictures import PHOTO_SUFFIXES, BadImage, check_size
from gangwar.engine.replay.campaign import Campaign
from gangwar.files.folder import IMAGES, Document, Folder
from gangwar.files.source import Place
from gangwar.names import quote, suggest
from gangwar.problems import Code, Fault, Problem, Severity
from gangwar.schema.reports import BattleFile, DowntimeFile

T = TypeVar("T")

_TEXT = (".yml", ".yaml", ".md")


def check_images(campaign: Campaign, root: Path) -> Campaign:
    """The campaign, with a problem wherever it names an image that cannot be shown."""
    return open_images(campaign, root, _try_out)[0]


def open_images(
    campaign: Campaign, root: Path, treat: Callable[[Path], T]
) -> tuple[Campaign, dict[str, T]]:
    """As `check_images`, with what `treat` makes of each sound image, by its name as typed."""
    mentions = list(_mentions(campaign.folder))
    if not mentions:
        return campaign, {}
    from concurrent.futures import ThreadPoolExecutor

    album = _image_paths(root)

    def attempt(name: str) -> T | Fault:
        try:
            return treat(_find(name, album, root))
        except BadImage as error:
            return Fault(Code.BAD_IMAGE, f"The image {quote(name)} {error.cause}.", error.hint)

    names = list(dict.fromkeys(name for name, _ in mentions))
    # Pillow decodes outside the interpreter's lock. More threads would only cost memory.
    with ThreadPoolExecutor(4) as pool:
        results = dict(zip(names, pool.map(attempt, names), strict=True))
    problems = campaign.problems + [
        place.problem(fault)
        for name, place in mentions
        if isinstance(fault := results[name], Fault)
    ]
    problems.sort(key=lambda problem: (problem.file, problem.line))
    sound = {name: result for name, result in results.items() if not isinstance(result, Fault)}
    return replace(campaign, problems=problems), sound


def photos_in(folder: Path) -> list[Path]:
    return sorted(filter(_is_photo, folder.rglob("*")))


def _is_photo(path: Path) -> bool:
    """Whether a file is a photo, by its name or else by its content."""
    suffix = path.suffix.lower()
    if suffix in _TEXT or not path.is_file() or path.is_symlink():
        return False
    from gangwar.disk.photos import is_picture

    return suffix in PHOTO_SUFFIXES or is_picture(path)


def check_locations(
    campaign: Campaign, root: Path, files: Iterable[Path], severity: Severity, typed: str
) -> Campaign:
    """The campaign, with a problem for each of `files` that may tell where it was taken.

    `typed` is the campaign folder as whoever mends it would type it.
    """
    problems = []
    for file in filter(_is_photo, files):
        name = Path(os.path.relpath(file.resolve(), root.resolve())).as_posix()
        if fault := _location(file, posixpath.normpath(Path(typed, name).as_posix())):
            problems.append(Problem(severity, fault.code, name, 1, fault.message, fault.hint))
    return replace(campaign, problems=campaign.problems + problems) if problems else campaign


def _location(file: Path, typed: str) -> Fault | None:
    from gangwar.disk.locations import is_located

    try:
        check_size(file)
        if not is_located(file):
            return None
    except BadImage as error:
        message = f"This file {error.cause}, so it cannot be searched for a location."
        return Fault(Code.BAD_IMAGE, message, error.hint)
    message = "This photo holds the place where it was taken, for any reader of the repository."
    return Fault(Code.BAD_IMAGE, message, f"Run `gangwar strip {shlex.quote(typed)}`.")


def _try_out(path: Path) -> None:
    from gangwar.disk.photos import decode

    decode(path, 1)


def _mentions(folder: Folder) -> Iterator[tuple[str, Place]]:
    for source, gang in folder.gangs:
        if gang.image:
            yield gang.image, Place(source, ("image",))
        for index, recruit in enumerate(gang.fighters):
            if recruit.image:
                yield recruit.image, Place(source, ("fighters", index, "image"))
    for source, battle in folder.battles:
        for index, photo in enumerate(battle.photos):
            yield photo, Place(source, ("photos", index))
    reports: list[Document[BattleFile | DowntimeFile]] = [*folder.battles, *folder.downtime]
    for source, report in reports:
        for key, side in report.gangs.items():
            intakes = [(("hire",), side.hire), (("hire_before",), getattr(side, "hire_before", ()))]
            uses = enumerate(getattr(side, "use", ()))
            for path, recruits in (
                *intakes,
                *((("use", n, "recruits"), u.recruits) for n, u in uses),
            ):
                for index, recruit in enumerate(recruits):
                    if recruit.image:
                        yield recruit.image, Place(source, ("gangs", key, *path, index, "image"))


def _image_paths(root: Path) -> dict[str, list[Path]]:
    """The files under images/. A typed name is looked up among these, and never used as a path."""
    album: dict[str, list[Path]] = {}
    for folder in sorted(root.iterdir()):
        if folder.name.lower() == IMAGES and not folder.is_symlink():
            for path in sorted(folder.rglob("*")):
                album.setdefault(_key(path.relative_to(folder).as_posix()), []).append(path)
    return album


def _key(name: str) -> str:
    return normalize("NFKC", name).casefold().replace("\\", "/")


def _find(name: str, album: dict[str, list[Path]], root: Path) -> Path:
    key = _key(name).removeprefix("./")
    found = album.get(key) or album.get(key.removeprefix(f"{IMAGES}/"))
    if not found:
        hint = suggest(name, album, f"Add the file to {IMAGES}/, or remove its name here.")
        raise BadImage(f"is not in {IMAGES}/", hint)
    if len(found) > 1:
        raise BadImage("could be either of two files that differ only in case", "Rename one.")
    path = found[0]
    if not (path.is_file() and path.resolve().is_relative_to(root.resolve())):
        raise BadImage(
            "is a link, or something else that is not a file of the campaign folder",
            f"Put the picture itself in {IMAGES}/.",
        )
    check_size(path)
    return path
