"""How far the club's chat has heard, kept as a status on the last commit that it heard of."""

from gangwar.forge.api import Api
from gangwar.forge.git import Checkout

_CONTEXT = "Discord"
_FURTHEST_BACK = 50


def last_announced(api: Api, checkout: Checkout, branch: str) -> str | None:
    """The commit since which the chat has not heard, or None if it has heard of the checkout's.

    With no mark in reach, as when the webhook is new, only the last commit is news.
    """
    head = checkout.commit("HEAD")
    # From the branch's tip, since this may be an old run that someone has started again.
    commits = checkout.history(checkout.fetch(f"refs/heads/{branch}"), _FURTHEST_BACK)
    if head not in commits:
        return None
    for index, commit in enumerate(commits):
        if any(each["context"] == _CONTEXT for each in api.every(f"commits/{commit}/statuses")):
            return commit if index > commits.index(head) else None
    return checkout.history(head, 2)[-1]


def mark_announced(api: Api, checkout: Checkout) -> None:
    status = {"state": "success", "context": _CONTEXT, "description": "The chat is up to date."}
    api.insist("POST", f"statuses/{checkout.commit('HEAD')}", status)
