"""The manual's samples as campaigns. A comment above a sample's lines says where they go."""

import re
from textwrap import indent

from gangwar.disk import load
from tests.manual.reference import DOCS

SIDE = "# add to the Queens' side"
HEADER = re.compile(rf"^({SIDE}|# (?:add to |delete )?\S+\.yml\S*)\n", re.MULTILINE)


def sections(page):
    """The text and the sample under each heading that has one."""
    text = (DOCS / page).read_text(encoding="utf-8")
    section = r"^#+ ([^\n]+)\n\n((?:(?!^#).)*?)```yaml\n(.*?)```"
    found = re.findall(section, text, re.MULTILINE | re.DOTALL)
    return {heading: (" ".join(words.split()), sample) for heading, words, sample in found}


def applied(sample, files):
    files = dict(files)
    parts = [SIDE, *HEADER.split(sample)]
    for header, lines in zip(parts[::2], parts[1::2], strict=True):
        path = header.split()[-1]
        if header == SIDE and lines:
            files["battles/one.yml"] += indent(lines, "    ")
        elif header.startswith("# delete"):
            del files[path]
        elif header != SIDE:
            files[path] = (files[path] if header.startswith("# add") else "") + lines
    return files


BASE = applied(sections("problems.md")["The campaign in the samples"][1], {})


def run(sample, folder):
    for path, text in applied(sample, BASE).items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return load(folder)
