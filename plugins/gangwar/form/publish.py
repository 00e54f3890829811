"""The files of the site's `report/` page."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment

from gangwar.engine.model.events.gangs import LeftOpen
from gangwar.engine.model.state import Gang, State
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle
from gangwar.form import runtime
from gangwar.form.archive import Archive
from gangwar.form.checkpoints import Checkpoints
from gangwar.form.draft import Json
from gangwar.form.filing import Repository
from gangwar.names import both
from gangwar.views.blanks.entries import blank_entries
from gangwar.views.blanks.report import blank_report

__all__ = ["Repository", "form_files"]

_THEME = Path(str(files("gangwar_theme")))
_PAGE = _THEME / "report"
_FROM_THE_THEME = ("assets/gangwar/tokens.css", "assets/gangwar/fonts/*.woff2")
_PACKAGE = Path(str(files("gangwar")))
_IN_THE_BROWSER = (
    *("__init__.py", "names.py", "problems.py"),
    *(f"{room}/**/*.py" for room in ("schema", "files", "ruleset", "engine", "views", "form")),
)


def form_files(
    campaign: Campaign, checkpoints: Checkpoints, repository: Repository
) -> dict[str, bytes | Path | Callable[[], bytes]]:
    """By path in the site: each file's content, where to copy it from, or how to make it."""
    points = checkpoints.of(campaign)
    sources = [source.file for chapter in campaign.chapters for source in chapter.sources]
    latest = campaign.chapters[-1].day if campaign.chapters else None
    gangs = sorted(
        (g for g in campaign.state.gangs.values() if not g.withdrawn), key=lambda gang: gang.name
    )
    own = {
        path.name: path.read_bytes()
        for path in sorted(_PAGE.iterdir())
        if path.suffix in (".js", ".css")
    }
    heavy = {f"{runtime.FOLDER}/{path.name}": path for path in runtime.runtime_files()}
    if heavy:
        own["start.py"] = (_PACKAGE / "form/start.py").read_bytes()
        own["campaign.zip"] = _bundle(Archive(points, sources, latest, repository))
    # Text, so that a phone shows one and does not merely save it.
    blanks = {f"blank-{number}.txt": gang for number, gang in enumerate(gangs, 1)}
    entries = cache(partial(blank_entries, campaign.referee, gangs))

    def blank(gang: Gang) -> bytes:
        return blank_report(campaign, [gang], None, entries()).encode("utf-8-sig")

    state = campaign.state
    waiting = [
        _open_battle(chapter, state)
        for chapter in campaign.chapters
        if isinstance(chapter, Battle)
        and any(g.open_sides for g in state.gangs_of(chapter.unfinished))
        if any(point.first <= chapter.round.day <= point.last for point in points)
    ]
    setup = {
        "gangs": [{"id": gang.id, "name": gang.name, "player": gang.player} for gang in gangs],
        "types": [
            name
            for name, kind in campaign.rules.gang_types.items()
            if not campaign.format.bars(campaign.referee, kind)
        ],
        "open": waiting,
        "downloads": {name: path.stat().st_size for name, path in heavy.items()},
    }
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
    own["service-worker.js"] = _stamped(own, list(blanks), list(heavy))
    everything: dict[str, bytes | Path | Callable[[], bytes]] = {**own, **heavy}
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


def _open_battle(battle: Battle, state: State) -> Json:
    """What a second half must repeat of the first."""
    first = battle.halves[0].data
    winners = [state.party(winner) for winner in battle.winners]
    heading = {
        "date": battle.date.isoformat(),
        "game": str(first.game),
        "outsiders": ", ".join(outsider.name for outsider in battle.outsiders),
        "counts_from": battle.round.day.isoformat() if battle.round.day != battle.date else "",
    }
    return {
        "stems": [source.stem for source in battle.sources],
        "title": " v ".join(state.party(party).name for party in battle.parties),
        "result": f"{both(party.name for party in winners)} won" if winners else "a draw",
        "heading": heading,
        "gangs": battle.gangs,
        "winner": [getattr(party, "id", party.name) for party in winners] or ["draw"],
        "waiting": {
            g.id: _side(battle, g.id) for g in state.gangs_of(battle.unfinished) if g.open_sides
        },
    }


def _side(battle: Battle, gang_id: str) -> Json:
    """An unfinished side as far as it goes, which the finished one will replace."""
    for entry in battle.entries:
        if isinstance(entry.event, LeftOpen) and entry.gang == gang_id:
            file = next(half.data for half in battle.halves if half.source is entry.place.source)
            side = file.gangs[str(entry.place.path[1])]
            return side.model_dump(
                by_alias=True, exclude_unset=True, exclude={"unfinished"}, warnings=False
            )
    return {}


def _bundle(archive: Archive) -> bytes:
    """The engine and the campaign in one file, so that the two always match."""

    def members() -> Iterator[tuple[str, bytes]]:
        yield "archive.json", archive.to_json().encode()
        for pattern in _IN_THE_BROWSER:
            for path in sorted(_PACKAGE.glob(pattern)):
                yield f"gangwar/{path.relative_to(_PACKAGE).as_posix()}", path.read_bytes()

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as bundle:
        for name, content in members():
            bundle.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _stamped(own: dict[str, bytes], blanks: list[str], heavy: list[str]) -> bytes:
    """The service worker, told what to keep. Any change to those files makes it a new one."""
    digest = hashlib.sha256(b"".join(own.values())).hexdigest()[:10]
    kept = ["./" if name == "index.html" else name for name in own if name != "service-worker.js"]
    kept += blanks
    borrowed = (path for pattern in _FROM_THE_THEME for path in sorted(_THEME.glob(pattern)))
    kept += [f"../{path.relative_to(_THEME).as_posix()}" for path in borrowed]
    release = json.dumps(
        {"version": digest, "files": kept, "runtime": runtime.FOLDER, "heavy": heavy}
    )
    return f"self.release = {release};\n".encode() + own["service-worker.js"]
