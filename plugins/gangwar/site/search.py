"""The campaign's search index, in parts, so that a long history is fetched only if needed."""

import json
from urllib.parse import quote

from gangwar.site.pages import Page, Pages

_PART = 400


def search_index(pages: Pages) -> dict[str, bytes]:
    """Gangs, then serving fighters, then battles from the latest back, then the departed."""
    fighters = pages.fighters.items()
    found = [
        *(("Gang", page) for page in pages.gangs if page.template == "gang"),
        *(("Fighter", page) for fighter, page in fighters if fighter.on_roster),
        *(
            (episode.kind.title(), page)
            for episode, page in reversed(pages.episodes.items())
            if episode.kind in ("battle", "ruling")
        ),
        *(("Fighter", page) for fighter, page in fighters if not fighter.on_roster),
    ]
    starts = range(0, len(found) or 1, _PART)
    return {
        f"search/campaign-{number}.json": _part(found[start : start + _PART], len(starts))
        for number, start in enumerate(starts, 1)
    }


def _part(found: list[tuple[str, Page]], parts: int) -> bytes:
    docs = [
        {
            "kind": kind,
            "location": quote(page.address),
            "title": page.title,
            "text": page.summary,
        }
        for kind, page in found
    ]
    return json.dumps({"parts": parts, "docs": docs}, separators=(",", ":")).encode()
