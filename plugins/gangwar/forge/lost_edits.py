"""Refusing an edit to a file that a correction has replaced, since it would change nothing."""

from dataclasses import replace
from pathlib import Path

from gangwar.engine.replay.campaign import Campaign
from gangwar.files.folder import Files
from gangwar.files.text import Unreadable, decode
from gangwar.files.tree import parse
from gangwar.forge.git import Checkout, GitError
from gangwar.problems import Code, Fault, Problem


def refuse_lost_edits(campaign: Campaign, folder: Path, files: Files, base: str) -> Campaign:
    """The campaign, with an error for each file that was edited since `base` and does not count."""
    if not campaign.folder.replaced:
        return campaign
    try:
        checkout = Checkout.around(folder)
        changed = set(checkout.new_since(base))
        edited = [
            p for p in campaign.folder.replaced if checkout.root / checkout.folder / p in changed
        ]
        old = checkout.files_at(checkout.fork_point(base)) if edited else {}
    except GitError:
        return campaign
    problems = []
    for path in edited:
        # A file that is corrected in the same change is meant to be left behind.
        if campaign.folder.replaced[path] in old and _tree(old.get(path)) != _tree(files.get(path)):
            current = campaign.folder.current(path)
            message = f"This edit would be lost, since {current} counts in place of this file."
            fault = Fault(Code.NO_EFFECT, message, f"Undo it, and make it in {current}.")
            problems.append(Problem.at(path, 1, fault))
    return replace(campaign, problems=campaign.problems + problems)


def _tree(content: bytes | Fault | None) -> object:
    """What a file says, without its comments and layout."""
    try:
        return parse(decode(content)) if isinstance(content, bytes) else None
    except Unreadable:
        return content
