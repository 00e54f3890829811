"""The masthead and footer that every page has, the club's own included."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from markupsafe import Markup

from gangwar.site.templates import templates


class Link(NamedTuple):
    title: str
    address: str


SECTIONS = (
    Link("Front", ""),
    Link("Battles", "chronicle/"),
    Link("Sector", "sector/"),
    Link("Schedule", "schedule/"),
    Link("Records", "records/"),
    Link("Rules", "campaign-rules/"),
)


class Shell:
    """The parts that frame every page, each rendered once for each depth of page."""

    def __init__(self, name: str, url: str, styles: Sequence[str], open_to_newcomers: bool) -> None:
        self.name, self.styles, self.open_to_newcomers = name, styles, open_to_newcomers
        self.url = url and url.rstrip("/") + "/"
        self.club_links: list[Link] = []
        self.club_index = ""
        """The path of a search index of the club's pages, if there is one."""
        self._made: dict[tuple[str, str, str | None], Markup] = {}

    def part(self, name: str, root: str, section: str | None = None) -> Markup:
        """The `head`, `styles`, `masthead` or `footer`. `root` leads to the top, as `../../`."""
        if (name, root, section) not in self._made:
            self._made[name, root, section] = Markup(
                templates()
                .get_template(f"shell/{name}.html")
                .render(
                    shell=self,
                    root=root,
                    section=section,
                    sections=SECTIONS,
                    url=lambda to: to if urlsplit(to).scheme or to[:1] == "/" else root + to,
                )
            )
        return self._made[name, root, section]
