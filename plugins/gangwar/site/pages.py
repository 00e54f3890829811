"""Which pages a campaign has, and what each is given. Every long list is cut into pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from gangwar.engine.model.state import Fighter, Gang, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.files.corrections import ancestors
from gangwar.names import both, counted
from gangwar.site.addresses import addresses
from gangwar.site.badges import badges
from gangwar.site.charts import chart
from gangwar.site.lookups import Lookups
from gangwar.site.sector_map import sector_map
from gangwar.site.stories import teaser
from gangwar.views.chronicle.episodes import Episode
from gangwar.views.chronicle.history import History
from gangwar.views.chronicle.records import records
from gangwar.views.chronicle.sector import Plot, plots_of
from gangwar.views.formats import overview_of
from gangwar.views.gangs.forecasts import free_slots, grip
from gangwar.views.gangs.standings import Standing, table
from gangwar.views.rules.house_rules import HouseRules

ROWS_A_PAGE = 60
"""The most rows of a list on one page."""
NOT_KEPT = "player-help/offline/"
"""The page that is shown offline, in place of one that the phone does not have."""


class Page(NamedTuple):
    address: str
    template: str
    title: str
    summary: str
    """A sentence for search results and link previews."""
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
    """A campaign's pages. None is worked out until it is wanted, since a server shows few."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.overview = overview_of(campaign)
        self.history = History(self.overview)
        self.standings = table(campaign)
        self.addresses = addresses(campaign.state, self.history)
        self.gang_files = {source.stem: file for source, file in campaign.folder.gangs}
        colours = {gang_id: file.colour for gang_id, file in self.gang_files.items()}
        self.badges = badges(campaign.state.gangs.values(), colours)
        self.house_rules = HouseRules(campaign, self.history)
        self.lookups = Lookups(self.overview, self.house_rules)
        self.episodes = [one for one in self.history.episodes if one.kind != "amendment"]
        """The episodes that have a page. A ruling's house rules are on the ruling's."""

    @cached_property
    def plots(self) -> dict[Territory, Plot]:
        return plots_of(self.history, self.campaign)

    def shared(self) -> dict[str, Any]:
        """What any template may use."""
        campaign = self.campaign
        return {
            "settings": campaign.settings,
            "state": campaign.state,
            "rules": campaign.rules,
            "history": self.history,
            "standings": self.standings,
            "overview": self.overview,
            "house_rules": self.house_rules,
            "lookups": self.lookups,
            "badges": self.badges,
            "chart": partial(chart, self.history),
        }

    def folders(self) -> dict[str, Callable[[], Iterable[Page]]]:
        """For each of the site's folders, what lists the pages in it."""
        found: dict[str, Callable[[], Iterable[Page]]] = {
            "": self._front,
            "search/": self._search,
            "player-help/": self._help,
            "schedule/": self._schedule,
            "chronicle/": self._chronicle,
            "sector/": self._sector,
            "records/": self._records,
            "campaign-rules/": self._rules,
        }
        for standing in self.standings:
            found[self.addresses[standing.gang]] = partial(self._gang, standing)
        for fighter in self.campaign.state.fighters.values():
            found[self.addresses[fighter]] = partial(self._career, fighter)
        for episode in self.episodes:
            for address in self._addresses_of(episode):
                found[address] = partial(self._episode, episode, address)
        return found

    def essentials(self) -> list[str]:
        """The addresses of the pages that a player needs at the table, where there is no signal."""
        gangs = [self.addresses[standing.gang] for standing in self.standings]
        lists = (self.lookups.list_address(standing.gang.type) for standing in self.standings)
        return [
            *filter(None, lists),
            *("", "schedule/", "campaign-rules/", "campaign-rules/prices/"),
            *("player-help/", NOT_KEPT, *gangs, *(f"{gang}roster/" for gang in gangs)),
        ]

    # The sections

    def _front(self) -> Iterator[Page]:
        battles = self.history.battles
        lead = f" Top of the standings: {self.standings[0].gang.name}." if battles else ""
        size = f"{counted(len(self.standings), 'gang')}, {counted(len(battles), 'battle')}"
        name = self.campaign.settings.name
        yield _page("", "front", name, f"A Necromunda campaign: {size}.{lead}")

    def _search(self) -> Iterator[Page]:
        summary = "Find a gang, fighter, battle, item, skill, trait or territory."
        yield _page("search/", "search", "Search", summary)

    def _help(self) -> Iterator[Page]:
        yield _page("player-help/", "help", "Help for players", "How to join, report and correct.")
        yield _page(NOT_KEPT, "not_kept", "Offline", "This page is not kept on your phone.")

    def _schedule(self) -> Iterator[Page]:
        overview = self.overview
        summary = "Who met whom." if overview.over else "Who owes a battle, and whom to play next."
        yield _page("schedule/", f"{overview.templates}schedule", "Schedule", summary)

    def _chronicle(self) -> Iterator[Page]:
        chronicle = _page("chronicle/", "chronicle", "Battles", "Every battle, deal and ruling.")
        return _paged(chronicle, [one for one in self.episodes if one.kind != "founding"])

    def _sector(self) -> Iterator[Page]:
        drawn = sector_map(plot for plot in self.plots.values() if plot.stands)
        ruins = [plot for plot in self.plots.values() if not plot.stands]
        summary = "Who holds what, and what it has earned."
        context = {"map": drawn, "plots": self.plots, "ruins": ruins}
        yield _page("sector/", "sector", "The sector", summary, **context)
        if ruins:
            summary = "Territories that were destroyed or given up."
            yield from _paged(_page("sector/ruins/", "ruins", "Ruins", summary), ruins)

    def _records(self) -> Iterator[Page]:
        fallen = [gone for gone in self.history.departures if gone.fighter.status == "dead"]
        summary = "The top fighters, kills, captives and the fallen."
        notable = records(self.campaign, self.history)
        yield _page("records/", "records", "Records", summary, records=notable, fallen=fallen)
        summary = "Everyone who has died."
        yield from _paged(_page("records/fallen/", "departed", "The fallen", summary), fallen)

    def _rules(self) -> Iterator[Page]:
        summary = "Territories, tables and house rules as in force, and the Arbitrator's rulings."
        title = "This campaign's rules"
        yield _page("campaign-rules/", "rules", title, summary)
        summary = "Who pays what for equipment, fighters and upgrades, under the rules in force."
        yield _page("campaign-rules/prices/", "prices", "Prices", summary)
        summary = (
            "Traits, skills, powers, injuries and special rules, and the fighters who have them."
        )
        yield _page("campaign-rules/glossary/", "terms", "Glossary", summary)
        for slug, buyer in self.lookups.lists.items():
            summary = f"The fighters, equipment and upgrades of {buyer.name}, with their prices."
            address = f"campaign-rules/lists/{slug}/"
            yield _page(address, "gang_list", f"The {buyer.name} list", summary, buyer=buyer)
        summary = "Prices that depart from the rules, outcomes taken as stated, and waivers."
        notes = _page("campaign-rules/notes/", "notes", "The referee's notes", summary)
        yield from _paged(notes, self.history.notes)
        rulings = _page("campaign-rules/rulings/", "chronicle", "Rulings", "The Arbitrator's word.")
        yield from _paged(rulings, self.history.rulings)

    # Gangs, fighters and episodes

    def gang(self, standing: Standing) -> Page:
        gang = standing.gang
        file, ahead = self.gang_files[gang.id], self.overview.fights_again(gang)
        summary = (
            f"{gang.type}, played by {gang.player}. Number {standing.rank} in the standings, with "
            f"Reputation {gang.reputation} and a rating of {standing.figures.rating}."
            f"{_formerly(gang)}"
        )
        context = {
            "gang": gang,
            "file": file,
            "standing": standing,
            "fights_again": ahead,
            "free_slots": free_slots(gang, self.campaign.rules) if ahead else None,
            "grip": grip(gang, self.campaign) if ahead else None,
        }
        return Page(self.addresses[gang], "gang", gang.name, summary, context, image=file.image)

    def _gang(self, standing: Standing) -> Iterator[Page]:
        home, gang, history = self.gang(standing), standing.gang, self.history

        def part(address: str, template: str, heading: str) -> Page:
            context = home.context | {"heading": heading}
            title = f"{gang.name}: {heading}"
            return Page(home.address + address, template, title, home.summary, context)

        yield home
        yield part("roster/", "roster", "Roster sheet")
        yield from _paged(part("history/", "history", "History"), history.changes[gang])
        yield from _paged(part("credits/", "account", "Credits"), history.credits[gang])
        yield from _paged(part("reputation/", "account", "Reputation"), history.reputation[gang])
        departed = part("departed/", "departed", "Dead and departed")
        yield from _paged(departed, history.departed[gang])

    def fighter(self, fighter: Fighter) -> Page:
        status = "" if fighter.status == "active" else f" ({fighter.status})"
        summary = f"{fighter.type.name} of {fighter.gang.name}{status}.{_formerly(fighter)}"
        address, context = self.addresses[fighter], {"fighter": fighter, "gang": fighter.gang}
        return Page(address, "fighter", fighter.name, summary, context, image=fighter.image)

    def _career(self, fighter: Fighter) -> Iterator[Page]:
        return _paged(self.fighter(fighter), list(self.history.careers[fighter.id].items()))

    def episode(self, episode: Episode) -> Page:
        billing = filter(None, (episode.when, episode.occasion, episode.scenario))
        gist = teaser(episode.stories) or " ".join([*episode.turning_points, *episode.plans])
        summary = f"{', '.join(billing)}. {gist}".strip()
        address, image = self.addresses[episode], next(iter(episode.photos), None)
        context = {"episode": episode, "chapter": episode.chapter, "canonical": address}
        return Page(address, "episode", episode.title, summary, context, "chronicle/", image)

    def _episode(self, episode: Episode, address: str) -> Iterator[Page]:
        yield self.episode(episode)._replace(address=address)

    def _addresses_of(self, episode: Episode) -> list[str]:
        """An episode's addresses. A battle has one for each half, and each corrected file."""
        if episode.kind != "battle":
            return [self.addresses[episode]]
        halves = episode.chapter.sources
        return [f"battles/{file.stem}/" for half in halves for file in (half, *ancestors(half))]


def _page(address: str, template: str, title: str, summary: str, **context: Any) -> Page:
    """A page that belongs under the part of the masthead which its address starts with."""
    return Page(address, template, title, summary, context, address[: address.find("/") + 1])


def _formerly(named: Gang | Fighter) -> str:
    return f" Formerly {both(named.formerly)}." if named.formerly else ""


def _paged(page: Page, rows: Sequence[Any]) -> Iterator[Page]:
    """The pages of a list whose `rows` are oldest first. Even an empty list has one."""
    newest = rows[::-1]
    starts = range(0, len(rows) or 1, ROWS_A_PAGE)
    for number, start in enumerate(starts, 1):
        listed = ListPage(newest[start : start + ROWS_A_PAGE], number, len(starts), page.address)
        title = page.title if number == 1 else f"{page.title}, page {number}"
        context = page.context | {"listed": listed}
        yield page._replace(address=listed.address(number), title=title, context=context)
