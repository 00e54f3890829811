"""Merging the pull requests that need no decision.

This runs with a write token. A pull request is never checked out: its files are read from git as
data, and nothing that its own check said is believed. Each run goes through every open pull
request, so none is missed when GitHub drops a run that was waiting.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from gangwar.disk.images import check_images, check_locations
from gangwar.engine.replay.campaign import Campaign
from gangwar.forge.api import Api, ForgeError
from gangwar.forge.git import Checkout, GitError
from gangwar.forge.players import PLAYERS, BadList, players_with
from gangwar.forge.policy import objections_to_content, objections_to_files
from gangwar.forge.review import compare
from gangwar.views.review.outline import Point, Section, shortened

MARKER = "<!-- gangwar merge -->"
PUBLISH = "publish.yml"
_PAUSES = (2, 5)
"""Seconds between tries. GitHub refuses a merge for a moment after the base has moved."""


class _Account(BaseModel):
    id: int
    login: str


class _Repository(BaseModel):
    id: int
    owner: _Account


class _Branch(BaseModel):
    sha: str
    repo: _Repository | None


class Pull(BaseModel):
    number: int
    draft: bool
    user: _Account | None
    head: _Branch
    base: _Branch


class Wait(Exception):
    """Its arguments are the reasons why a pull request is left for the Arbitrator."""


@dataclass(frozen=True)
class Merger:
    api: Api
    checkout: Checkout
    branch: str
    """The default branch."""

    def sweep(self) -> Iterator[str]:
        """Settle each open pull request, oldest first, and say what became of it."""
        if self.checkout.file_at(self._newest(), PLAYERS) is None:
            yield f"There is no {PLAYERS}, so nothing merges itself."
            return
        listed = self.api.every("pulls", state="open", base=self.branch, direction="asc")
        queue = [pull for pull in map(Pull.model_validate, listed) if not pull.draft]
        waiting: list[tuple[Pull, Wait]] = []
        while queue:
            pull = queue.pop(0)
            try:
                self._merge(pull)
            except Wait as reasons:
                waiting.append((pull, reasons))
            else:
                yield self._tell(pull, self._publish())
                # It may have brought what an older one lacked, such as a photo.
                queue[:0] = [older for older, _ in waiting]
                waiting.clear()
        for pull, wait in waiting:
            points = shortened([Point(reason) for reason in wait.args])
            yield self._tell(pull, Section("This waits for the Arbitrator", points=points))

    def _publish(self) -> Section:
        """A merge by a workflow's own token starts no other workflow."""
        try:
            self.api.call("POST", f"actions/workflows/{PUBLISH}/dispatches", {"ref": self.branch})
        except ForgeError as error:  # The merge stands, and the rest of the queue is still due.
            mend = f"{error} To bring the site up to date, run Publish under Actions."
            return Section("Merged, but not published", points=[Point(mend)])
        return Section("Merged", "The site follows in a few minutes.")

    def _tell(self, pull: Pull, outcome: Section) -> str:
        told = [f"Pull request {pull.number}: {outcome.title}.", *(p.text for p in outcome.points)]
        try:
            self.api.comment(pull.number, MARKER, [outcome])
        except ForgeError as error:  # One locked conversation must not hold up the rest.
            told.append(str(error))
        return " ".join(told)

    def _newest(self) -> str:
        return self.checkout.fetch(f"refs/heads/{self.branch}")

    def _merge(self, pull: Pull) -> None:
        # Squashed, so that the branch gains the files that were checked and no earlier draft.
        request = {
            "sha": pull.head.sha,
            "merge_method": "squash",
            "commit_title": f"Record pull request #{pull.number}",
            "commit_message": "",
        }
        pauses, judged = list(_PAUSES), None
        while True:
            while (base := self._newest()) != judged:
                self._judge(pull, base)
                judged = base
            try:
                self.api.call("PUT", f"pulls/{pull.number}/merge", request)
                return
            except ForgeError as error:
                if error.status != HTTPStatus.METHOD_NOT_ALLOWED or not pauses:
                    raise Wait(str(error)) from None
                time.sleep(pauses.pop(0))

    def _judge(self, pull: Pull, base: str) -> None:
        """Raise `Wait`, unless the pull request may go on top of `base`."""
        try:
            players = self._players(pull, base)
            if self.checkout.fetch(f"refs/pull/{pull.number}/head") != pull.head.sha:
                raise Wait("It has just changed, and will be checked again.")
            merged = self.checkout.merged(base, pull.head.sha)
            if objections := self._objections(base, merged, players):
                raise Wait(*objections)
        except (BadList, GitError, OSError) as error:
            raise Wait(str(error)) from None

    def _players(self, pull: Pull, base: str) -> set[str]:
        author, source = pull.user, pull.head.repo
        if not (author and source):
            raise Wait("Its author's account or fork is gone.")
        players = players_with(author.id, self.checkout.file_at(base, PLAYERS) or b"")
        if not players:
            raise Wait(
                f"Its author, {author.login}, is not a listed player. To trust this account, add "
                f"the line “PLAYER: {author.id}” to {PLAYERS}, where PLAYER is the player of "
                "their gang."
            )
        if source != pull.base.repo and source.owner.id != author.id:
            raise Wait("It comes from someone else's fork, whose owner can change it.")
        return players

    def _objections(self, base: str, merged: str, players: set[str]) -> list[str]:
        checkout = self.checkout
        differences = checkout.differences(base, merged)
        if objections := list(objections_to_files(differences, checkout.folder)):
            return objections
        files = checkout.files_at(merged)
        with TemporaryDirectory() as scratch:
            root = Path(scratch)
            checkout.unpack_images(merged, root)
            added = [root / Path(each.path).relative_to(checkout.folder) for each in differences]

            def inspect(after: Campaign) -> Campaign:
                return check_locations(
                    check_images(after, root), root, added, "error", checkout.folder
                )

            change = compare(checkout, base, files, inspect)
        return list(objections_to_content(change, players))
