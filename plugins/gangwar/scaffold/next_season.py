"""The files of the repository for the season that follows a campaign."""

import json
from collections.abc import Iterator
from pathlib import Path

from gangwar.disk.images import open_images
from gangwar.engine.replay.campaign import Campaign
from gangwar.files.folder import IMAGES
from gangwar.files.writing import tidied
from gangwar.scaffold import TOOL, Plan, repository
from gangwar.schema.gang import GangFile
from gangwar.views.next_season import LAST_SEASON, NextSeason

_CLUBS_OWN = (".github/players.yml", "docs/")
_POINTER = "# yaml-language-server: $schema={up}" + TOOL + "/schemas/{kind}.json\n"


def next_repository(
    last: Campaign, folder: Path, season: NextSeason, forge: str, vendor: bool
) -> dict[str, bytes]:
    """The next season's files, as contents by path. `folder` is that of the last campaign."""
    lots = {key: getattr(last.settings, key) for key in last.format.draw(last.rules, (), 0, 0)}
    plan = Plan(season.name, last.referee.rulebook, lots, seed=0)
    texts = {"campaign.yml": _POINTER.format(up="../", kind="campaign") + season.settings}
    everyone, pictures = {}, set()
    for gang_id, successor in season.successors.items():
        texts[f"gangs/{gang_id}.yml"] = _POINTER.format(up="../../", kind="gangs") + successor.text
        everyone[gang_id] = tidied(successor.file | {"fighters": successor.everyone}, GangFile)
        pictures |= {entry.get("image") for entry in (successor.file, *successor.everyone)}
    texts[LAST_SEASON] = json.dumps(everyone)
    files = {f"campaign/{path}": text.encode() for path, text in texts.items()}
    for name, file in open_images(last, folder, lambda file: file)[1].items():
        if name in pictures:
            inside = file.relative_to(folder).as_posix().partition("/")[2]
            files[f"campaign/{IMAGES}/{inside}"] = file.read_bytes()
    own = dict(_clubs_own(folder.resolve().parent))
    return repository(plan, forge, example=False, vendor=vendor) | own | files


def _clubs_own(root: Path) -> Iterator[tuple[str, bytes]]:
    """The list of players and the club's pages. A link could lead to anything, so none is taken."""
    for name in _CLUBS_OWN:
        for file in sorted((root / name).rglob("*")) if name.endswith("/") else [root / name]:
            if file.is_file() and file.resolve() == file:
                yield file.relative_to(root).as_posix(), file.read_bytes()
