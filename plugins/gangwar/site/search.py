"""The campaign's search index, in parts, so that a long history is fetched only if needed."""

import json
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import quote

from gangwar.names import both
from gangwar.site.pages import Page, Pages
from gangwar.site.stories import story
from gangwar.views.chronicle.episodes import Episode

_PART = 30_000
"""About how many characters each part of the index holds."""
_Doc = dict[str, str]
"""A `kind`, `location`, `title` and `text`. It may have other names `also`, and a `story`."""


def search_index(pages: Pages) -> dict[str, bytes]:
    """Gangs, then serving fighters, then episodes from the latest back, then the departed."""
    gangs = map(pages.gang, pages.standings)
    fighters = {
        fighter: _of_page("Fighter", pages.fighter(fighter), fighter.story)
        for fighter in pages.campaign.state.fighters.values()
    }
    docs = [
        *(_of_page("Gang", page, page.context["file"].story) for page in gangs),
        *(doc for fighter, doc in fighters.items() if fighter.on_roster),
        *(
            _of_episode(episode, pages.episode(episode))
            for episode in reversed(pages.episodes)
            if episode.kind != "founding"
        ),
        *(doc for fighter, doc in fighters.items() if not fighter.on_roster),
    ]
    parts: defaultdict[int, list[_Doc]] = defaultdict(list, {0: []})
    size = 0
    for doc in docs:
        parts[size // _PART].append(doc)
        size += sum(map(len, doc.values()))
    files: dict[str, object] = {
        f"search/campaign-{number}.json": {"parts": len(parts), "docs": part}
        for number, part in enumerate(parts.values(), 1)
    }
    files["search/rules.json"] = {"docs": list(_of_rules(pages))}
    return {path: json.dumps(part, separators=(",", ":")).encode() for path, part in files.items()}


def _doc(kind: str, location: str, title: str, text: str) -> _Doc:
    return {"kind": kind, "location": location, "title": title, "text": text}


def _of_page(kind: str, page: Page, *stories: str) -> _Doc:
    doc = _doc(kind, quote(page.address), page.title, page.summary)
    words = " ".join(story(text).words for text in stories if text)
    return doc | {"story": words} if words else doc


def _of_episode(episode: Episode, page: Page) -> _Doc:
    kind = "Dealings" if episode.kind == "downtime" else episode.kind.title()
    also = [gang.name for gang in episode.gangs if gang.name not in page.title]
    if episode.kind == "battle":
        also += ["vs versus against", episode.occasion]
    return _of_page(kind, page, *episode.stories) | {"also": " ".join(also)}


def _of_rules(pages: Pages) -> Iterator[_Doc]:
    rules = pages.campaign.rules
    for term, meaning in pages.course.terms.items():
        yield _doc("Rule", "campaign-rules/#terms", term, meaning)
    for name, slug in pages.territory_slugs.items():
        text = rules.territories[name].description
        yield _doc("Territory", f"campaign-rules/#territory-{quote(slug)}", name, text)
    for name, skills in rules.skills.items():
        yield _doc("Skill set", "campaign-rules/#skills", name, both(skills))
    for slug, offer in pages.prices.items():
        text = " ".join(f"{price.credits} credits: {price.buyers}." for price in offer.prices)
        yield _doc("Price", f"campaign-rules/prices/#price-{quote(slug)}", offer.name, text)
