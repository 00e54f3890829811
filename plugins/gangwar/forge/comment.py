"""Posting a check's summary on its pull request.

This runs with a write token, after a check that a stranger's fork may have tampered with. So the
pull request is found from GitHub's own event, and the check's summary is data that is escaped here.
"""

from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from gangwar.forge.api import Api
from gangwar.views.review.outline import Section

MARKER = "<!-- gangwar summary -->"
_MOST_BYTES = 2_000_000
_NO_SUMMARY = Section("The referee did not finish", "The check left no summary. Its log says why.")


class _HeadRepository(BaseModel):
    full_name: str


class Run(BaseModel):
    """The part of a `workflow_run` event that says which pull request was checked."""

    head_sha: str
    head_branch: str
    head_repository: _HeadRepository


def read_summary(file: Path) -> list[Section]:
    """The summary in a file, or else one that says it is missing, to replace the stale comment."""
    try:
        with file.open("rb") as stream:
            return TypeAdapter(list[Section]).validate_json(stream.read(_MOST_BYTES))
    except (OSError, ValueError):
        return [_NO_SUMMARY]


def post(api: Api, run: Run, summary: list[Section]) -> list[int]:
    """Comment on each open pull request that ends at the checked commit, and give their numbers."""
    fork = run.head_repository.full_name
    branch = f"{fork.partition('/')[0]}:{run.head_branch}"
    numbers = [
        pull["number"]
        for pull in api.every("pulls", state="open", head=branch)
        if pull["head"]["sha"] == run.head_sha
        and (pull["head"]["repo"] or {}).get("full_name") == fork
    ]
    for number in numbers:
        api.comment(number, MARKER, summary)
    return numbers
