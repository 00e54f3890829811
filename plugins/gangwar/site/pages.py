"""Which pages a campaign has, and what each is given. Every long list is cut into pages."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from gangwar.engine.model.state import Fighter, Gang
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle, Downtime
from gangwar.files.corrections import ancestors
from gangwar.names import both, counted
from gangwar.site.addresses import addresses
from gangwar.site.badges import badges
from gangwar.site.charts import chart
from gangwar.site.sector_map import sector_map
from gangwar.site.stories import story
from gangwar.views.chronicle.history import Episode, History, underdog
from gangwar.views.chronicle.records import records
from gangwar.views.chronicle.sector import plots_of
from gangwar.views.formats import outlook
from gangwar.views.gangs.forecasts import free_slots, grip
from gangwar.views.gangs.standings import Standing, table
from gangwar.views.rules.house_rules import HouseRules
from gangwar.views.rules.price_list import price_list
from gangwar.views.slugs import slugs

ROWS_A_PAGE = 60
"""The most rows of a list on one page."""
NOT_KEPT = "player-help/offline/"
"""Is shown offline, in place of a page that the phone does not have."""
_ESSENTIAL = {"front", "gang", "roster", "schedule", "rules", "prices", "help", "not_kept"}


class Page(NamedTuple):
    address: str
    template: str
    title: str
    summary: str
    """For search results and link previews."""
    context: dict[str, Any]
    section: str | None = None
    """The address of the part of the masthead that it belongs under."""
    image: str | None = None


class ListPage(NamedTuple):
    """One page of a list, newest first."""

    rows: Sequence[Any]
    number: int
    total: int
    first: str

    def address(self, number: int) -> str:
        return self.first if number == 1 else f"{self.first}{number}/"


class Pages:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.course = outlook(campaign)
        self.history = History(campaign, self.course)
        self.standings = table(campaign)
        self.addresses = addresses(campaign.state, self.history)
        self.gang_files = {source.stem: file for source, file in campaign.folder.gangs}
        colours = {gang_id: file.colour for gang_id, file in self.gang_files.items()}
        self.badges = badges(campaign.state.gangs.values(), colours)
        self.plots = plots_of(self.history, campaign)
        self.house_rules = HouseRules(campaign, self.history)
        self.prices = price_list(campaign, self.house_rules)
        listed = campaign.rules.territories
        self.territory_slugs = dict(zip(listed, slugs(listed), strict=True))
        self.amendments = {
            self.history.by_file[episode.chapter.sources[0].file]: episode.chapter
            for episode in self.history.episodes
            if episode.kind == "amendment"
        }
        self.gangs = [page for standing in self.standings for page in self._gang(standing)]
        self.episodes = {
            episode: self._episode(episode)
            for episode in self.history.episodes
            if episode.kind != "amendment"
        }
        self.fighters = {fighter: self._fighter(fighter) for fighter in self.history.careers}

    def shared(self) -> dict[str, Any]:
        """What any template may use."""
        campaign = self.campaign
        return {
            "settings": campaign.settings,
            "state": campaign.state,
            "rules": campaign.rules,
            "history": self.history,
            "standings": self.standings,
            "course": self.course,
            "house_rules": self.house_rules,
            "badges": self.badges,
            "episodes": self.episodes,
            "chart": partial(chart, self.history),
        }

    def __iter__(self) -> Iterator[Page]:
        yield from self._sections()
        yield from self.gangs
        for episode, page in self.episodes.items():
            yield page
            halves = episode.chapter.sources if episode.kind == "battle" else ()
            stems = dict.fromkeys(one.stem for half in halves for one in (half, *ancestors(half)))
            for stem in list(stems)[1:]:
                context = page.context | {"canonical": page.address}
                yield page._replace(address=f"battles/{stem}/", context=context)
        for fighter, page in self.fighters.items():
            yield from _paged(page, list(self.history.careers[fighter].items()))

    def essentials(self) -> list[Page]:
        pages = (*self._sections(), *self.gangs)
        return [page for page in pages if page.template.rpartition("/")[2] in _ESSENTIAL]

    def _sections(self) -> Iterator[Page]:
        campaign, history = self.campaign, self.history
        name = campaign.settings.name

        def page(address: str, template: str, title: str, summary: str, **context: Any) -> Page:
            section = address[: address.find("/") + 1]
            return Page(address, template, title, summary, context, section)

        lead = f" Top of the standings: {self.standings[0].gang.name}." if history.battles else ""
        size = f"{counted(len(self.standings), 'gang')}, {counted(len(history.battles), 'battle')}"
        yield page("", "front", name, f"A Necromunda campaign: {size}.{lead}")
        yield page(
            "search/", "search", "Search", "Find a gang, fighter, battle, item or territory."
        )
        yield page("player-help/", "help", "Help for players", "How to join, report and correct.")
        yield page(NOT_KEPT, "not_kept", "Offline", "This page is not kept on your phone.")
        summary = (
            "Who met whom." if self.course.over else "Who owes a battle, and whom to play next."
        )
        yield page("schedule/", f"{self.course.templates}schedule", "Schedule", summary)

        chronicle = page("chronicle/", "chronicle", "Battles", "Every battle, deal and ruling.")
        yield from _paged(chronicle, [e for e in self.episodes if e.kind != "founding"])

        held = [plot for plot in self.plots.values() if plot.stands]
        ruins = [plot for plot in self.plots.values() if not plot.stands]
        yield page(
            *("sector/", "sector", "The sector", "Who holds what, and what it has earned."),
            map=sector_map(held),
            plots=self.plots,
            ruins=ruins,
        )
        if ruins:
            summary = "Territories that were destroyed or given up."
            yield from _paged(page("sector/ruins/", "ruins", "Ruins", summary), ruins)

        fallen = [gone for gone in history.departures if gone.fighter.status == "dead"]
        summary = "The top fighters, kills, captives and the fallen."
        yield page(
            "records/",
            "records",
            "Records",
            summary,
            records=records(campaign, history),
            fallen=fallen,
        )
        summary = "Everyone who has died."
        yield from _paged(page("records/fallen/", "departed", "The fallen", summary), fallen)

        summary = "Territories, tables and house rules as in force, and the Arbitrator's rulings."
        yield page(
            "campaign-rules/", "rules", "This campaign's rules", summary, slugs=self.territory_slugs
        )
        summary = "Who pays what for equipment and fighters, under the rules in force."
        yield page("campaign-rules/prices/", "prices", "Prices", summary, prices=self.prices)
        summary = "Prices that depart from the rules, outcomes taken as stated, and waivers."
        notes = page("campaign-rules/notes/", "notes", "The referee's notes", summary)
        yield from _paged(notes, history.notes)
        rulings = page("campaign-rules/rulings/", "chronicle", "Rulings", "The Arbitrator's word.")
        yield from _paged(rulings, history.rulings)

    def _gang(self, standing: Standing) -> Iterator[Page]:
        gang, history = standing.gang, self.history
        home, file = self.addresses[gang], self.gang_files[gang.id]
        ahead = self.course.fights_again(gang)
        summary = (
            f"{gang.type}, played by {gang.player}. Number {standing.rank} in the standings, with "
            f"Reputation {gang.reputation} and a rating of {standing.figures.rating}."
            f"{_formerly(gang)}"
        )
        context = {
            "gang": gang,
            "file": file,
            "standing": standing,
            "plots": self.plots,
            "fights_again": ahead,
            "free_slots": free_slots(gang, self.campaign.rules) if ahead else None,
            "grip": grip(gang, self.campaign) if ahead else None,
        }
        yield Page(home, "gang", gang.name, summary, context, image=file.image)

        def part(address: str, template: str, heading: str) -> Page:
            title = f"{gang.name}: {heading}"
            return Page(home + address, template, title, summary, context | {"heading": heading})

        yield part("roster/", "roster", "Roster sheet")
        yield from _paged(part("history/", "history", "History"), history.changes[gang])
        yield from _paged(part("credits/", "account", "Credits"), history.credits[gang])
        yield from _paged(part("reputation/", "account", "Reputation"), history.reputation[gang])
        yield from _paged(
            part("departed/", "departed", "Dead and departed"), history.departed[gang]
        )

    def _episode(self, episode: Episode) -> Page:
        chapter = episode.chapter
        gangs: list[Gang] = list(episode.steps)
        texts: list[str] = []
        photos: list[str] = []
        scenario = None
        context: dict[str, Any] = {"episode": episode, "chapter": chapter}
        if isinstance(chapter, Battle):
            gangs = list(dict.fromkeys([*self.campaign.state.gangs_of(chapter.gangs), *gangs]))
            texts = [half.data.story for half in chapter.halves]
            photos = list(dict.fromkeys(p for half in chapter.halves for p in half.data.photos))
            scenario = chapter.scenario
            context |= {
                "skirmish": chapter.skirmish,
                "underdog": underdog(chapter, self.campaign.state),
            }
            context |= {"occasion": self.course.occasion(chapter)}
        elif isinstance(chapter, Downtime):
            texts = [file.data.story for file in chapter.files]
        context |= {"amendment": self.amendments.get(episode)}
        stories = [story(text) for text in dict.fromkeys(texts) if text]
        teaser = stories[0].teaser if stories else ""
        context |= {"gangs": gangs, "texts": texts, "stories": stories, "pictures": photos}
        context |= {"scenario": scenario, "teaser": teaser}
        billing = filter(None, (episode.when, context.get("occasion"), scenario))
        summary = f"{', '.join(billing)}. {teaser}".strip()
        image = photos[0] if photos else None
        address = self.addresses[episode]
        return Page(address, "episode", episode.title, summary, context, "chronicle/", image)

    def _fighter(self, fighter: Fighter) -> Page:
        status = "" if fighter.status == "active" else f" ({fighter.status})"
        summary = f"{fighter.type.name} of {fighter.gang.name}{status}.{_formerly(fighter)}"
        address, context = self.addresses[fighter], {"fighter": fighter, "gang": fighter.gang}
        return Page(address, "fighter", fighter.name, summary, context, image=fighter.image)


def _formerly(named: Gang | Fighter) -> str:
    return f" Formerly {both(named.formerly)}." if named.formerly else ""


def _paged(page: Page, rows: Sequence[Any]) -> Iterator[Page]:
    """`rows` are oldest first. Even an empty list has its page."""
    newest = rows[::-1]
    starts = range(0, len(rows) or 1, ROWS_A_PAGE)
    for number, start in enumerate(starts, 1):
        listed = ListPage(newest[start : start + ROWS_A_PAGE], number, len(starts), page.address)
        title = page.title if number == 1 else f"{page.title}, page {number}"
        context = page.context | {"listed": listed}
        yield page._replace(address=listed.address(number), title=title, context=context)
