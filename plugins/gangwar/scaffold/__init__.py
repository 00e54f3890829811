"""The files of a new campaign repository."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gangwar.engine.formats import format_named
from gangwar.files.writing import dump
from gangwar.ruleset import Rulebook
from gangwar.scaffold.package import PYTHON, UV, contents, example_folder, pins, reachable, wheel
from gangwar.views.blanks.lots import drawn
from gangwar.views.schemas import schemas

TOOL = ".gangwar"
"""The folder that says which gangwar a campaign uses. Upgrading replaces it whole."""

_TEMPLATES = Path(__file__).parent / "templates"


class Plan(NamedTuple):
    """The campaign that a new repository is for."""

    name: str
    rulebook: Rulebook
    lots: Mapping[str, Sequence[str]]
    """The settings that its format draws by lot."""
    seed: int


def repository(plan: Plan, forge: str, example: bool, vendor: bool) -> dict[str, bytes]:
    """A new repository's files, as contents by path. `forge` is `github` or `gitlab`."""
    files = dict(_rendered(plan, forge)) | dict(_tool(vendor))
    if example:
        folder = example_folder(plan.rulebook.format)
        files |= {f"campaign/{path}": content for path, content in contents(folder)}
    return files


def _rendered(plan: Plan, forge: str) -> Iterator[tuple[str, bytes]]:
    name, kind = plan.name, format_named(plan.rulebook.format)
    # Braces belong to YAML and to GitHub's expressions.
    jinja = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    facts = {
        "name": name,
        "format": kind.title,
        "housekeeping": kind.housekeeping and kind.housekeeping.title,
        "ruleset": plan.rulebook.edition,
        "drawn": plan.lots,
        "lots": drawn(plan.lots, plan.seed),
        "name_line": dump({"name": name}).strip(),
        "quoted_name": json.dumps(name, ensure_ascii=False),
        "python": PYTHON,
        "uv": UV,
        "github": forge == "github",
        "request": "pull request" if forge == "github" else "merge request",
    }
    for template in jinja.list_templates():
        group, _, path = template.partition("/")
        if group in ("common", forge, kind.name):
            # Real dotfiles would act on this repository, and be left out of its wheel.
            yield path.replace("dot-", "."), jinja.get_template(template).render(facts).encode()


def _tool(vendor: bool) -> Iterator[tuple[str, bytes]]:
    requirement = None if vendor else reachable()
    if requirement is None:
        filename, content = wheel()
        requirement = f"./{TOOL}/{filename}"
        yield f"{TOOL}/{filename}", content
    lines = [
        "# The gangwar that made this repository. It is not on PyPI: never install it by name.",
        "--constraint constraints.txt",
        requirement,
    ]
    yield f"{TOOL}/requirements.txt", "".join(f"{line}\n" for line in lines).encode()
    yield f"{TOOL}/constraints.txt", "".join(f"{pin}\n" for pin in pins()).encode()
    for kind, schema in schemas().items():
        yield f"{TOOL}/schemas/{kind}.json", json.dumps(schema).encode() + b"\n"
