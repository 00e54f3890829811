"""Keeping one comment on a pull request up to date.

This runs with a write token, after a check that a stranger's fork may have tampered with. So the
pull request is found from GitHub's own event, and the check's summary is data that is escaped here.
"""

import json
import urllib.error
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from pydantic import BaseModel, TypeAdapter

from gangwar.forge.github import MOST_COMMENT_BYTES, markdown
from gangwar.views.outline import Section

MARKER = "<!-- gangwar summary -->"
_BOT = "github-actions[bot]"
_PAGE = 100
_SECONDS = 30
_MOST_BYTES = 2_000_000
_NO_SUMMARY = Section("The referee did not finish", "The check left no summary. Its log says why.")


class ForgeError(Exception):
    """Its text says what went wrong."""


class _Repository(BaseModel):
    full_name: str


class _Run(BaseModel):
    head_sha: str
    head_branch: str
    head_repository: _Repository


class Event(BaseModel):
    """The part of a `workflow_run` event that says which pull request was checked."""

    repository: _Repository
    workflow_run: _Run


@dataclass(frozen=True)
class Api:
    url: str
    token: str

    def call(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Accept": "application/vnd.github+json", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        try:
            request = urllib.request.Request(self.url + path, data, headers, method=method)
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
            with urllib.request.urlopen(request, timeout=_SECONDS) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            hint = " The job needs `pull-requests: write`." if error.code == 403 else ""
            raise ForgeError(f"GitHub answered {error.code} to {method} {path}.{hint}") from None
        except (OSError, ValueError) as error:
            raise ForgeError(f"GitHub gave no answer to {method} {path}: {error}") from None

    def every(self, path: str, **query: str) -> Iterator[Any]:
        for page in count(1):
            asked = urlencode({**query, "per_page": _PAGE, "page": page})
            found = self.call("GET", f"{path}?{asked}")
            yield from found
            if len(found) < _PAGE:
                return


def read_summary(file: Path) -> list[Section]:
    """If it is missing or is no summary, one that says so, since the last would now mislead."""
    try:
        with file.open("rb") as stream:
            return TypeAdapter(list[Section]).validate_json(stream.read(_MOST_BYTES))
    except (OSError, ValueError):
        return [_NO_SUMMARY]


def post(api: Api, event: Event, summary: list[Section]) -> list[int]:
    """Returns the pull requests commented on: none, if the checked commit is no longer a head."""
    run, home = event.workflow_run, f"/repos/{event.repository.full_name}"
    fork = run.head_repository.full_name
    branch = f"{fork.partition('/')[0]}:{run.head_branch}"
    numbers = [
        pull["number"]
        for pull in api.every(f"{home}/pulls", state="open", head=branch)
        if pull["head"]["sha"] == run.head_sha
        and (pull["head"]["repo"] or {}).get("full_name") == fork
    ]
    body = {"body": f"{MARKER}\n{markdown(summary, MOST_COMMENT_BYTES)}"}
    for number in numbers:
        thread = f"{home}/issues/{number}/comments"
        if ours := next(filter(_is_ours, api.every(thread)), None):
            api.call("PATCH", f"{home}/issues/comments/{ours['id']}", body)
        else:
            api.call("POST", thread, body)
    return numbers


def _is_ours(comment: Any) -> bool:
    return (comment["user"] or {}).get("login") == _BOT and comment["body"].startswith(MARKER)
