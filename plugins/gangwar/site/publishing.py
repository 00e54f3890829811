"""Every file of the site, by its path. A page is rendered only when it is written."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from urllib.parse import quote

from pydantic_core import to_json

from gangwar.disk.pictures import Photo
from gangwar.engine.replay.campaign import Campaign
from gangwar.site.calendar import calendar
from gangwar.site.feed import feed
from gangwar.site.links import Links
from gangwar.site.output import Content, SiteFiles
from gangwar.site.pages import Page, Pages
from gangwar.site.search import search_index
from gangwar.site.shell import Shell
from gangwar.site.templates import templates
from gangwar.views.export import export_json
from gangwar.views.glossary import Glossary
from gangwar.views.schemas import schemas

_PREVIEW = "assets/gangwar/preview.png"


def _schema_files() -> dict[str, Content]:
    return {f"schemas/{name}.json": to_json(schema, indent=1) for name, schema in schemas().items()}


class Site:
    """A campaign's site: its pages, feeds, search index, data and photos."""

    def __init__(
        self, campaign: Campaign, photos: dict[str, Photo], url: str, styles: Sequence[str]
    ) -> None:
        """`url` is the site's own, or empty. `styles` are the club's own style sheets."""
        self.campaign, self.photos = campaign, photos
        self.pages = Pages(campaign)
        self.shell = Shell(
            campaign.settings.name, url, styles, self.pages.overview.open_to_newcomers
        )
        self.essentials = {f"{address}index.html" for address in self.pages.essentials()}
        """The paths of the pages that a phone keeps."""
        self._shared = self.pages.shared() | {"shell": self.shell, "photos": photos}
        self._links: dict[str, Links] = {}

        self.files = SiteFiles()
        self.files.add("", self._data)
        self.files.add("schemas/", _schema_files)
        self.files.add("search/", partial(search_index, self.pages))
        for folder, pages in self.pages.folders().items():
            self.files.add(folder, partial(self._html_files, pages))

    def _data(self) -> dict[str, Content]:
        """The files that are not pages."""
        copies = (copy for photo in self.photos.values() for copy in (photo.large, photo.small))
        files: dict[str, Content] = {
            "data/campaign.json": lambda: export_json(self.campaign).encode(),
            "feed.xml": partial(feed, self.pages, self.shell.url),
            **{f"photos/{copy.name}": copy for copy in copies},
        }
        if games := self.pages.overview.diary.games:  # The standard allows no empty calendar.
            files["fixtures.ics"] = partial(calendar, games, self.shell.name, self.shell.url)
        return files

    def _html_files(self, pages: Callable[[], Iterable[Page]]) -> dict[str, Content]:
        files: dict[str, Content] = {}
        for page in pages():
            path, render = f"{page.address}index.html", partial(self._render, page)
            # release.json reads the essential pages a second time, for its version.
            files[path] = cache(render) if path in self.essentials else render
        return files

    def _render(self, page: Page) -> bytes:
        root = "../" * page.address.count("/") or "./"
        if root not in self._links:
            self._links[root] = Links(root, self.pages.addresses, self.pages.badges)
        image = f"photos/{self.photos[page.image].large.name}" if page.image else _PREVIEW
        html = (
            templates()
            .get_template(f"{page.template}.html")
            .render(
                self._shared | page.context,
                page=page,
                glossary=Glossary(self.campaign.rules),
                root=root,
                link=self._links[root],
                canonical=self.shell.url + quote(page.context.get("canonical", page.address)),
                preview=(self.shell.url or root) + image,
            )
        )
        return html.encode(errors="replace")
