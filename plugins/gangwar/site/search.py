"""The campaign's search index, in parts, so that a long history is fetched only if needed."""

import json
from collections.abc import Iterator
from urllib.parse import quote

from gangwar.names import both
from gangwar.site.pages import Page, Pages
from gangwar.views.chronicle.history import Episode

_PART = 400
_Doc = dict[str, str]


def search_index(pages: Pages) -> dict[str, bytes]:
    """Gangs, then serving fighters, then battles from the latest back, then the departed."""
    fighters = pages.fighters.items()
    docs = [
        *(_of_page("Gang", page) for page in pages.gangs if page.template == "gang"),
        *(_of_page("Fighter", page) for fighter, page in fighters if fighter.on_roster),
        *(
            _of_page(episode.kind.title(), page) | _other_words(episode, page)
            for episode, page in reversed(pages.episodes.items())
            if episode.kind in ("battle", "ruling")
        ),
        *(_of_page("Fighter", page) for fighter, page in fighters if not fighter.on_roster),
    ]
    starts = range(0, len(docs) or 1, _PART)
    files = {
        f"search/campaign-{number}.json": {"parts": len(starts), "docs": docs[at : at + _PART]}
        for number, at in enumerate(starts, 1)
    }
    files["search/rules.json"] = {"docs": list(_of_rules(pages))}
    return {path: json.dumps(part, separators=(",", ":")).encode() for path, part in files.items()}


def _doc(kind: str, location: str, title: str, text: str) -> _Doc:
    return {"kind": kind, "location": location, "title": title, "text": text}


def _of_page(kind: str, page: Page) -> _Doc:
    return _doc(kind, quote(page.address), page.title, page.summary)


def _other_words(episode: Episode, page: Page) -> _Doc:
    """What people call a battle, though its title does not."""
    if episode.kind != "battle":
        return {}
    unnamed = [gang.name for gang in page.context["gangs"] if gang.name not in page.title]
    return {"also": " ".join(["vs versus against", page.context["occasion"], *unnamed])}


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
