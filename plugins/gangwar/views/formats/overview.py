"""How a campaign stands, in its own format's words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle, Downtime
from gangwar.engine.rules.leadership.challenges import has_challenges
from gangwar.engine.rules.territory.boons import benefit, on_the_table
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.entries import Entries
from gangwar.views.blanks.successors import Successor, listing, with_veterans
from gangwar.views.formats.diary import Diary


class Decision(NamedTuple):
    """A ruling that moves the campaign on, ready for the Arbitrator to make with one tap."""

    label: str
    outcome: str
    """What will happen if it is made."""
    ruling: dict[str, str]
    """The ruling's keys, as they would be typed."""
    due: bool = True
    """Whether it is the thing to do now, and not only something that could be done."""


class Overview(ABC):
    terms: Mapping[str, str]
    """The format's own words, with their meanings."""
    shops: Sequence[str] = ()
    """The behaviours of its territories that lower a price or a rarity."""
    rolled_lists: Sequence[str] = ("injuries", "use", "actions")
    """The keys of a battle's side whose entries a blank report spells out, with their dice."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.state = campaign, campaign.state
        self.over = self.state.progress.phase == "concluded"
        self.playing = self.state.playing
        self.unfinished = [gang for gang in self.playing if gang.open_sides]

    @cached_property
    def diary(self) -> Diary:
        return Diary(self.campaign, self.over)

    @property
    def templates(self) -> str:
        """The folder of the theme that holds the format's parts of the pages."""
        return f"formats/{self.campaign.format.name}/"

    @property
    def stage(self) -> str:
        """How far the campaign has come, as a heading."""
        return self.state.progress.phase.title()

    @property
    def final(self) -> bool:
        """Whether the standings can no longer change: it is over, and every report is in."""
        return self.over and not self.unfinished

    @property
    def leaders_challenged(self) -> bool:
        return has_challenges(self.campaign.settings, self.campaign.rules)

    @property
    def open_to_newcomers(self) -> bool:
        return not self.over

    def decisions(self) -> Iterable[Decision]:
        return ()

    def late(self) -> Iterable[str]:
        """A sentence for each gang that the campaign is waiting for."""
        return ()

    def dealings(self, downtime: Downtime, gang: Gang | None = None) -> str:
        """The title of a day's dealings between battles, or of one gang's part in them."""
        return "Downtime"

    def record_figures(self) -> Mapping[str, Callable[[Gang], int]]:
        """The format's own figures that it works out from a gang's wins and losses, by name."""
        return {}

    def benefit(self, territory: Territory, gang: Gang) -> str:
        """What a territory does for its holder."""
        told = benefit(territory, gang, self.campaign.rules)
        return told or "The rules in force give it no effect."

    def on_the_table(self, gang: Gang) -> list[tuple[Territory, str]]:
        return on_the_table(gang, self.campaign.rules)

    def fights_again(self, gang: Gang) -> bool:
        """Whether a gang has a battle ahead of it, as things stand."""
        return not (gang.withdrawn or self.over)

    def title(self, gang: Gang) -> str | None:
        """The honour that a gang holds, if any."""
        return None

    def successor(self, gang: Gang, rules: Ruleset) -> Successor:
        """How a gang joins the next campaign, which has `rules`: by default, with veterans."""
        successor = with_veterans(self.campaign, gang, rules, rules.starting_credits)
        successor.notes += listing("Territories given up", (t.name for t in gang.territories))
        successor.notes.append(f"Its Reputation of {gang.reputation} starts afresh.")
        return successor

    def loose_ends(self, gang: Gang) -> list[str]:
        """Sentences on what this format remembers of a gang, and its next file cannot say."""
        return []

    def unlisted_territories(self) -> list[str]:
        """The names of the territories that are in play beyond the campaign's `territories`."""
        return []

    def blank_sections(self, foes: Sequence[Gang], entries: Entries) -> dict[str, Iterable[str]]:
        """The lines of a blank report's side for the format's own keys, by key."""
        return {}

    def remark(self, gang: Gang) -> str | None:
        """Anything about a gang's place in the standings that needs explaining."""
        return None

    def occasion(self, battle: Battle) -> str:
        """What a battle is billed as, if anything."""
        return ""

    @abstractmethod
    def headlines(self) -> list[str]:
        """Who is winning, in a sentence or two."""

    def columns(self) -> Mapping[str, Callable[[Gang], object]]:
        """The format's own columns of the standings, for a spreadsheet."""
        return {}

    def news_since(self, before: Campaign) -> Iterable[str]:
        """What has changed at the top, since an earlier version in the same format."""
        return ()
