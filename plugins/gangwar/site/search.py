"""The campaign's search index, in parts, so that a long history is fetched only if needed."""

import json
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import quote

from gangwar.engine.model.state import Fighter, pieces
from gangwar.engine.replay.chapters import Ruling
from gangwar.names import both
from gangwar.schema.fighters import show_category
from gangwar.schema.rules.catalogue import FighterType
from gangwar.site.pages import Page, Pages
from gangwar.site.stories import story
from gangwar.views.chronicle.episodes import Episode
from gangwar.views.lists import few
from gangwar.views.rules.terms import terms_of
from gangwar.views.slugs import slug_of

_PART = 30_000
"""About how many characters each part of the index holds."""
_Doc = dict[str, str]
"""A `kind`, `location`, `title` and `text`. It may have other names `also`, and a `story`."""


def search_index(pages: Pages) -> dict[str, bytes]:
    """The index's files: gangs, serving fighters, episodes from the latest, then the departed."""
    gangs = map(pages.gang, pages.standings)
    fighters = {
        one: _of_fighter(one, pages) for _, one in sorted(pages.campaign.state.fighters.items())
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
    if isinstance(episode.chapter, Ruling):
        kind = "News" if episode.is_news else kind
        also.append(episode.chapter.file.reason)
    if episode.kind == "battle":
        also += ["vs versus against", episode.occasion]
    return _of_page(kind, page, *episode.stories) | {"also": " ".join(also)}


def _of_fighter(fighter: Fighter, pages: Pages) -> _Doc:
    """A fighter's entry. One who is on a roster is also found by what they have."""
    doc = _of_page("Fighter", pages.fighter(fighter), fighter.story)
    if fighter.on_roster:
        terms = (name for _, name in terms_of(fighter, pages.house_rules.for_cards))
        gear = (item.name for item in pieces(fighter.gear))
        upgrades = (upgrade.name for upgrade in fighter.upgrades)
        if has := ", ".join(dict.fromkeys([*terms, *gear, *upgrades])):
            doc["story"] = f"Has {has}. {doc.get('story', '')}"
    return doc


def _of_rules(pages: Pages) -> Iterator[_Doc]:
    rules, lookups = pages.campaign.rules, pages.lookups
    for name, meaning in pages.overview.terms.items():
        yield _doc("Rule", "campaign-rules/#terms", name, meaning)
    for slug, name in lookups.territories.items():
        text = rules.territories[name].description
        yield _doc("Territory", f"campaign-rules/#territory-{quote(slug)}", name, text)
    for name, skills in rules.skills.items():
        yield _doc("Skill set", "campaign-rules/#skills", name, both(skills))
    for slug, term in lookups.terms.items():
        text = " ".join(filter(None, [term.meaning or term.about, _who(term.holders)]))
        yield _doc(term.kind, f"campaign-rules/glossary/#about-{quote(slug)}", term.name, text)
    yield from _of_gang_lists(pages)
    for slug, offer in lookups.prices.items():
        kind = offer.thing if isinstance(offer.thing, FighterType) else None
        if not kind or kind is rules.hirelings.get(kind.name):
            text = " ".join(f"{price.credits} credits: {price.buyers}." for price in offer.prices)
            doc = _doc("Price", f"campaign-rules/prices/#price-{quote(slug)}", offer.name, text)
            yield doc | {"also": " ".join(offer.thing.aliases)} if offer.thing.aliases else doc


def _of_gang_lists(pages: Pages) -> Iterator[_Doc]:
    """An entry for each gang list, and for the fighter types of those that may be played."""
    serving = defaultdict(list)
    for gang in pages.campaign.state.gangs.values():
        for fighter in gang.roster:
            serving[gang.type, fighter.type.name].append(fighter)
    for slug, buyer in pages.lookups.lists.items():
        home = f"campaign-rules/lists/{quote(slug)}/"
        yield _doc("Gang list", home, buyer.name, "Its fighters, equipment and upgrades.")
        for name, kind in buyer.type.fighter_types.items() if buyer.may_play else ():
            what = f"{show_category(kind.category)} of {buyer.name}"
            price = f", for {buyer.hire_price(kind)} credits" if kind.for_hire else ""
            text = f"{what}{price}. {_who(serving[buyer.name, name])}".strip()
            yield _doc("Fighter type", f"{home}#fighter-{quote(slug_of(name))}", name, text)


def _who(fighters: list[Fighter]) -> str:
    return f"In play: {few([fighter.name for fighter in fighters])}." if fighters else ""
