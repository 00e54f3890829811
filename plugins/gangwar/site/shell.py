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
    """`root` leads from a page to the top of the site, as `../../` does."""

    def __init__(self, name: str, url: str, styles: Sequence[str]) -> None:
        self.name, self.styles = name, styles
        self.url = url and url.rstrip("/") + "/"
        self.club_links: list[Link] = []
        self.club_index = ""
        """The path of a search index of the club's pages, if there is one."""
        self._made: dict[tuple[str, str, str | None], Markup] = {}

    def part(self, name: str, root: str, section: str | None = None) -> Markup:
        """`head`, `styles`, `masthead` or `footer`."""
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
