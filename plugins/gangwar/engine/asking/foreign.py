"""Keys that belong to another kind of campaign, which no step of this one would read."""

from collections.abc import Iterator

from gangwar.files.folder import Folder
from gangwar.files.source import Place
from gangwar.names import fold
from gangwar.problems import Code, Fault, Path
from gangwar.schema.base import Model, file_key
from gangwar.schema.formats import foreign_keys
from gangwar.schema.rules.ruleset import Ruleset


def misplaced_keys(folder: Folder, title: str) -> Iterator[tuple[Place, Fault]]:
    """`title` is that of the campaign's own format."""
    for source, file in folder.documents:
        for path, owner in _misplaced(file, title):
            message = f"`{path[-1]}` is a key of {owner}, and this is a {title} campaign."
            hint = "Remove it, or check `ruleset` in campaign.yml."
            yield Place(source, path), Fault(Code.UNKNOWN_KEY, message, hint)


def _misplaced(file: Model, title: str) -> Iterator[tuple[Path, str]]:
    written = file.__dict__
    blocks: dict[Path, Model] = {(): file}
    blocks |= {("gangs", name): side for name, side in written.get("gangs", {}).items()}
    for path, block in blocks.items():
        foreign = foreign_keys(type(block), title)
        for name in sorted(block.__pydantic_fields_set__.intersection(foreign)):
            yield (*path, file_key(name)), foreign[name]
    for typed in written.get("house_rules") or ():
        for name, owner in foreign_keys(Ruleset, title).items():
            if fold(name) == fold(typed):
                yield ("house_rules", typed), owner
