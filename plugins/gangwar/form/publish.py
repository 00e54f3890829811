"""The files of the site's `report/` page."""

import gzip
import io
import zipfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment

from gangwar.engine.model.state import Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.form import runtime
from gangwar.form.drafts.draft import Json
from gangwar.form.filing import Repository
from gangwar.form.page_setup import page_setup
from gangwar.form.periods import Snapshots, periods_of
from gangwar.form.records import archive
from gangwar.ruleset import EDITIONS
from gangwar.ruleset.other_game import list_of
from gangwar.schema.games import GAMES, Year
from gangwar.views.blank_report import blank_report, entries_for

__all__ = ["Repository", "form_files"]

_PAGE = Path(str(files("gangwar_theme"))) / "report"
_PACKAGE = Path(str(files("gangwar")))
_IN_THE_BROWSER = (
    *("__init__.py", "names.py", "problems.py"),
    *(f"{room}/**/*.py" for room in ("schema", "files", "ruleset", "engine", "views", "form")),
)


def form_files(
    campaign: Campaign,
    snapshots: Snapshots,
    repository: Repository,
    veterans: dict[str, list[Json]] | None = None,
    runtime_files: Callable[[], list[Path]] = runtime.runtime_files,
) -> dict[str, bytes | Path | Callable[[], bytes]]:
    """By path in the site: each file's content, where to copy it from, or how to make it.

    `veterans` are last season's fighters, by the id of the gang that can take them.
    """
    veterans = veterans or {}
    gangs = sorted(
        (g for g in campaign.state.gangs.values() if not g.withdrawn), key=lambda gang: gang.name
    )
    own = {
        path.name: path.read_bytes()
        for path in sorted(_PAGE.iterdir())
        if path.suffix in (".js", ".css")
    }
    heavy = {f"{runtime.FOLDER}/{path.name}": path for path in runtime_files()}
    pieces: dict[str, bytes] = {}
    if heavy:
        text, pieces = archive.publish(
            campaign, periods_of(campaign, snapshots), repository, veterans
        )
        own["start.py"] = (_PACKAGE / "form/start.py").read_bytes()
        own["campaign.zip"] = _bundle(text, campaign.format.name, campaign.rules.game.year)
    # Text, so that a phone shows one and does not merely save it.
    blanks = {f"blank-{number}.txt": gang for number, gang in enumerate(gangs, 1)}
    entries = cache(partial(entries_for, campaign, gangs))

    def blank(gang: Gang) -> bytes:
        return blank_report(campaign, [gang], None, entries()).encode("utf-8-sig")

    setup = page_setup(campaign, gangs, veterans)
    setup["downloads"] = {name: path.stat().st_size for name, path in heavy.items()}
    template = Environment(autoescape=True).from_string(
        (_PAGE / "index.html").read_text(encoding="utf-8")
    )
    scripts = [name for name in own if name.endswith(".js") and "worker" not in name]
    own["index.html"] = template.render(
        runtime=runtime.FOLDER,
        name=campaign.settings.name,
        setup=setup,
        blanks=blanks,
        scripts=scripts,
    ).encode()
    everything: dict[str, bytes | Path | Callable[[], bytes]] = {**own, **heavy, **pieces}
    everything |= {name: partial(blank, gang) for name, gang in blanks.items()}
    if repository.forge == "gitlab":  # Its Pages compress nothing, but serve these copies.
        everything |= {
            f"{name}.gz": _gzipped(path)
            for name, path in heavy.items()
            if path.suffix not in (".whl", ".zip")
        }
    return {f"report/{name}": content for name, content in everything.items()}


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6, mtime=0)


def _bundle(text: str, own_format: str, own_game: Year) -> bytes:
    """The engine and the campaign in one file, so that the two always match."""
    other_formats = {edition.format for edition in EDITIONS.values()} - {own_format}

    def members() -> Iterator[tuple[str, bytes]]:
        yield "archive.json", text.encode()
        names = (f"ruleset/{list_of(year)}" for year in GAMES if year != own_game)
        for pattern in (*_IN_THE_BROWSER, *names):
            for path in sorted(_PACKAGE.glob(pattern)):
                if other_formats.isdisjoint((inner := path.relative_to(_PACKAGE)).parts):
                    yield f"gangwar/{inner.as_posix()}", path.read_bytes()

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as bundle:
        for name, content in members():
            bundle.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
