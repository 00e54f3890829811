"""Merging the pull requests that need no decision.

This runs with a write token. A pull request is never checked out: its files are read from git as
data, and nothing that its own check said is believed. Each run goes through every open pull
request, so none is missed when GitHub drops a run that was waiting.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from gangwar.disk.images import check_images, check_locations
from gangwar.engine.replay.campaign import Campaign
from gangwar.forge.api import PAUSES, Api, ForgeError
from gangwar.forge.git import Checkout, Difference, GitError
from gangwar.forge.new_files import name_problems
from gangwar.forge.players import PLAYERS, BadList, players_with
from gangwar.forge.policy import is_waiting, objections_to_content, objections_to_files
from gangwar.forge.review import compare
from gangwar.views.review.outline import Point, Section, shortened

MARKER = "<!-- gangwar merge -->"

_TITLE = "Record pull request #"
_MERGED = Section("Merged", "The site follows in a few minutes.")
_THERE_ALREADY = Section("Closed, as a copy", "The campaign has these very files already.")
_NEXT_RUN = "The next run of Merge tries again."
_PROTECTION = (
    "If a rule protects the default branch, let it require no status check and no approval: "
    "a report is judged afresh before it is merged. Squash merging must be allowed, too."
)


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
    """A pull request is left for the Arbitrator. The exception's arguments are the reasons."""

    title = "This waits for the Arbitrator"
    lead = ""


class WaitForFile(Wait):
    title = "This waits for another file"
    lead = (
        "It is judged again, by itself, after each merge. If the other file has a pull request, "
        "the comment there says what holds it up. If it has none, its player has yet to hand it in."
    )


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
        yield from self._catch_up()
        listed = self.api.every("pulls", state="open", base=self.branch, direction="asc")
        queue = [pull for pull in map(Pull.model_validate, listed) if not pull.draft]
        waiting: list[tuple[Pull, Wait]] = []
        while queue:
            pull = queue.pop(0)
            try:
                outcome = self._settle(pull)
            except Wait as reasons:
                waiting.append((pull, reasons))
            else:
                yield self._tell(pull, self._publish(outcome))
                # It may have brought what an older one lacked: a photo, or a file that it follows.
                queue[:0] = [older for older, _ in waiting]
                waiting.clear()
        for pull, wait in waiting:
            points = shortened([Point(reason) for reason in wait.args])
            yield self._tell(pull, Section(wait.title, wait.lead, points=points))

    def _catch_up(self) -> Iterator[str]:
        """Publish the last merge, if the run that made it was cut off before it could."""
        newest = self._newest()
        with suppress(ForgeError):  # The next run tries again.
            if self.checkout.subject(newest).startswith(_TITLE) and not self.api.publishes(newest):
                self.api.publish(self.branch)
                yield "The last merge had not been published, and now is."

    def _publish(self, outcome: Section) -> Section:
        try:
            self.api.publish(self.branch)
        except ForgeError as error:  # The merge stands, and the rest of the queue is still due.
            mend = f"{error} {_NEXT_RUN} Or run Publish yourself, under Actions."
            return Section(f"{outcome.title}, but not published", points=[Point(mend)])
        return outcome

    def _tell(self, pull: Pull, outcome: Section) -> str:
        told = [f"Pull request {pull.number}: {outcome.title}.", *(p.text for p in outcome.points)]
        try:
            self.api.comment(pull.number, MARKER, [outcome])
        except ForgeError as error:  # One locked conversation must not hold up the rest.
            told.append(str(error))
        return " ".join(told)

    def _newest(self) -> str:
        return self.checkout.fetch(f"refs/heads/{self.branch}")

    def _settle(self, pull: Pull) -> Section:
        """Get a pull request's files onto the default branch, or raise `Wait`.

        A merge may land although GitHub answers with a 5xx, or not at all. So after a failure it
        is the branch that says what happened.
        """
        # Squashed, so that the branch gains the files that were checked and no earlier draft.
        request = {
            "sha": pull.head.sha,
            "merge_method": "squash",
            "commit_title": f"{_TITLE}{pull.number}",
            "commit_message": "",
        }
        pauses, failure = [*PAUSES, 0], None
        while self._judge_on_newest(pull):
            if failure and not pauses:
                raise Wait(str(failure), _PROTECTION if failure.is_refusal else _NEXT_RUN)
            try:
                self.api.call("PUT", f"pulls/{pull.number}/merge", request)
                return _MERGED
            except ForgeError as error:
                # For a moment after the base has moved, GitHub refuses any merge with a 405.
                if error.is_refusal and error.status != HTTPStatus.METHOD_NOT_ALLOWED:
                    raise Wait(str(error)) from None
                failure = error
                time.sleep(pauses.pop(0))
        with suppress(ForgeError):  # GitHub refuses to close one that it has marked as merged.
            self.api.insist("PATCH", f"pulls/{pull.number}", {"state": "closed"})
        return _MERGED if failure else _THERE_ALREADY

    def _judge_on_newest(self, pull: Pull) -> bool:
        """Whether a pull request adds anything to the branch. Raises `Wait` if it may not."""
        judged, adds = None, False
        try:
            while (base := self._newest()) != judged:
                players = self._players(pull, base)
                if self.checkout.fetch(f"refs/pull/{pull.number}/head") != pull.head.sha:
                    raise Wait("It has just changed, and will be checked again.")
                merged = self.checkout.merged(base, pull.head.sha)
                if adds := bool(differences := self.checkout.differences(base, merged)):
                    self._judge(base, merged, differences, players)
                judged = base
        except (BadList, GitError, OSError) as error:
            raise Wait(str(error)) from None
        return adds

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

    def _judge(
        self, base: str, merged: str, differences: list[Difference], players: set[str]
    ) -> None:
        checkout = self.checkout
        if objections := list(objections_to_files(differences, checkout.folder)):
            raise Wait(*objections)
        if misnamed := name_problems(checkout, base, checkout.paths_at(merged)):
            raise Wait(*(f"{each.file}: {each.message} {each.hint}" for each in misnamed))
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
        if objections := list(objections_to_content(change, players)):
            raise (WaitForFile if any(map(is_waiting, change.new_errors)) else Wait)(*objections)
