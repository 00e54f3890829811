"""Posting to a Discord webhook. Its address is a secret, so no error here ever holds it."""

import json
import re
import time
import urllib.error
import urllib.request
from collections.abc import Iterable, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException
from importlib.metadata import version
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from gangwar.forge.api import PAUSES
from gangwar.views.problems import printable

MOST_MESSAGES = 5
"""The most that one publishing posts, so that a backlog cannot flood the chat."""

_LONGEST_MESSAGE = 2000
_LONGEST_TEXT = 150
_SECONDS = 30
_LONGEST_WAIT = 70
_NO_PREVIEWS = 1 << 2
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
# Discord finds mentions and invitations whatever is escaped. An invisible character stops it.
_LIVE = re.compile(r"[@/<]")
_CAUSES: dict[int, str] = {
    HTTPStatus.BAD_REQUEST: "In a forum, add `?thread_id=` and a post's id to the address.",
    HTTPStatus.UNAUTHORIZED: "Copy the webhook's address into the secret again.",
    HTTPStatus.NOT_FOUND: "The webhook may have been deleted. Make another, and renew the secret.",
}


class ChatError(Exception):
    """A post to Discord failed. The exception's text says how."""


class FeedItem(NamedTuple):
    """One piece of news, in plain text."""

    title: str
    lines: Sequence[str]
    link: str


def messages(items: Iterable[FeedItem], site: str) -> list[str]:
    """Items in Discord's Markdown, packed into as few messages as its limit allows."""
    packed: list[str] = []
    for block in map(_block, items):
        if packed and _length(joined := f"{packed[-1]}\n\n{block}") <= _LONGEST_MESSAGE:
            packed[-1] = joined
        else:
            packed.append(block)
    if len(packed) > MOST_MESSAGES:
        packed[MOST_MESSAGES - 1 :] = [f"There is more on the site: <{site}>"]
    return packed


def _block(item: FeedItem) -> str:
    title, link = f"**{_text(item.title)}**", f"<{item.link}>"
    lines = [f"- {_text(line)}" for line in item.lines]
    shown = len(lines)
    while True:
        rest = [f"- And {len(lines) - shown} more."] if lines[shown:] else []
        block = "\n".join([title, *lines[:shown], *rest, link])
        if _length(block) <= _LONGEST_MESSAGE or not shown:
            return block
        shown -= 1


def _text(text: str) -> str:
    short = f"{text[:_LONGEST_TEXT]}…" if len(text) > _LONGEST_TEXT else text
    escaped = _MARKUP.sub(r"\\\g<0>", printable(" ".join(short.split())))
    return _LIVE.sub("\\g<0>\u2060", escaped)


def _length(text: str) -> int:
    """A text's length in UTF-16 units, which is the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2


def post(webhook: str, message: str) -> None:
    """Post one message, and wait for as long as Discord asks before another may follow."""
    body = {"content": message, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
    for pause in (*PAUSES, None):
        try:
            with urllib.request.urlopen(_request(webhook, body), timeout=_SECONDS) as response:
                if response.headers["X-RateLimit-Remaining"] == "0":
                    _wait(response.headers["X-RateLimit-Reset-After"])
                return
        except urllib.error.HTTPError as error:
            limited = error.code == HTTPStatus.TOO_MANY_REQUESTS
            passing = limited or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR
            if not (passing and pause and _wait(error.headers["Retry-After"] or pause)):
                cause = _CAUSES.get(error.code, "")
                raise ChatError(f"Discord answered {error.code}. {cause}".strip()) from None
        except (OSError, HTTPException, ValueError):
            # The message may have arrived, so it is not sent again.
            raise ChatError("Discord gave no answer. Check the webhook's address.") from None


def _request(webhook: str, body: object) -> urllib.request.Request:
    address = urlsplit(webhook.strip())
    if address.scheme not in ("https", "http"):
        raise ChatError("The secret is not a webhook's address. Copy it from Discord again.")
    # Without `wait`, Discord answers before it knows whether the message was kept.
    query = urlencode(dict(parse_qsl(address.query)) | {"wait": "true"})
    headers = {
        "Content-Type": "application/json",
        "User-Agent": f"DiscordBot (gangwar, {version('gangwar')})",
    }
    url = address._replace(query=query).geturl()
    return urllib.request.Request(url, json.dumps(body).encode(), headers)


def _wait(seconds: str | float | None) -> bool:
    """Sleep as Discord asks. False if that would be too long, or is no number."""
    with suppress(ValueError):
        if 0 <= (pause := float(seconds or 0)) <= _LONGEST_WAIT:
            time.sleep(pause)
            return True
    return False
