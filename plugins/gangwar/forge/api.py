"""GitHub's REST API, for one repository."""

import json
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException
from itertools import count
from typing import Any
from urllib.parse import urlencode

from gangwar.forge.github import MOST_COMMENT_BYTES, markdown
from gangwar.views.review.outline import Section

PAUSES = (2, 5)
"""Seconds before each further try."""

_BOT = "github-actions[bot]"
_PUBLISH = "actions/workflows/publish.yml"
_PAGE = 100
_SECONDS = 30


class ForgeError(Exception):
    """A call to GitHub failed. The exception's text says how."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_refusal(self) -> bool:
        """Whether GitHub surely did nothing. After a 5xx or no answer, it may have acted."""
        return self.status is not None and self.status < HTTPStatus.INTERNAL_SERVER_ERROR


@dataclass(frozen=True)
class Api:
    url: str
    token: str
    repository: str
    """The owner and name, such as `club/war`. Every call's path is under this repository."""

    def call(self, method: str, path: str, body: object = None) -> Any:
        address = f"{self.url}/repos/{self.repository}/{path}"
        headers = {"Accept": "application/vnd.github+json", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        try:
            request = urllib.request.Request(address, data, headers, method=method)
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
            with urllib.request.urlopen(request, timeout=_SECONDS) as response:
                return json.loads(response.read() or "null")
        except urllib.error.HTTPError as error:
            message = f"GitHub answered {error.code} to {method} {path}.{_explanation(error)}"
            raise ForgeError(message, error.code) from None
        except (OSError, HTTPException, ValueError) as error:
            raise ForgeError(f"GitHub gave no answer to {method} {path}: {error}") from None

    def insist(self, method: str, path: str, body: object = None) -> Any:
        """A call that is safe to repeat, tried again while GitHub fails to answer it."""
        for pause in PAUSES:
            try:
                return self.call(method, path, body)
            except ForgeError as error:
                if error.is_refusal:
                    raise
                time.sleep(pause)
        return self.call(method, path, body)

    def publish(self, branch: str) -> None:
        """Start the Publish workflow, which a commit by a workflow's own token does not."""
        self.insist("POST", f"{_PUBLISH}/dispatches", {"ref": branch})

    def publishes(self, commit: str) -> bool:
        """Whether the Publish workflow has been started for a commit."""
        return bool(self.insist("GET", f"{_PUBLISH}/runs?head_sha={commit}")["total_count"])

    def every(self, path: str, **query: str) -> Iterator[Any]:
        for page in count(1):
            asked = urlencode({**query, "per_page": _PAGE, "page": page})
            found = self.insist("GET", f"{path}?{asked}")
            yield from found
            if len(found) < _PAGE:
                return

    def comment(self, number: int, marker: str, sections: list[Section]) -> None:
        """Keep one comment, known by its first line, up to date on a pull request."""
        text = f"{marker}\n{markdown(sections, MOST_COMMENT_BYTES)}".strip()
        thread = f"issues/{number}/comments"
        for other in self.every(thread):
            if (other["user"] or {}).get("login") == _BOT and other["body"].startswith(marker):
                if other["body"] != text:
                    self.insist("PATCH", f"issues/comments/{other['id']}", {"body": text})
                return
        self.call("POST", thread, {"body": text})


def _explanation(error: urllib.error.HTTPError) -> str:
    said = ""
    with suppress(OSError, ValueError, LookupError, TypeError):
        said = f" {json.load(error)['message'].rstrip('.')}."
    return f"{said} Check the job's `permissions`." if error.code == HTTPStatus.FORBIDDEN else said
