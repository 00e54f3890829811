"""Every file of the site, by its path. A page is rendered only when it is written."""

import json
from collections.abc import Sequence
from functools import cache, cached_property, partial
from urllib.parse import quote

from gangwar.disk.pictures import Photo
from gangwar.engine.replay.campaign import Campaign
from gangwar.site.feed import feed
from gangwar.site.links import Links
from gangwar.site.output import Content
from gangwar.site.pages import Page, Pages
from gangwar.site.search import search_index
from gangwar.site.shell import Shell
from gangwar.site.templates import templates
from gangwar.views.export import export_json
from gangwar.views.rules.glossary import Glossary
from gangwar.views.schemas import NAMES, schemas

_PREVIEW = "assets/gangwar/preview.png"


def _schema_file(name: str) -> bytes:
    return json.dumps(schemas()[name], indent=1).encode()


class Site:
    def __init__(
        self, campaign: Campaign, photos: dict[str, Photo], url: str, styles: Sequence[str]
    ) -> None:
        """`url` is the site's own, or empty. `styles` are the club's own style sheets."""
        self.campaign, self.photos = campaign, photos
        self.pages = Pages(campaign)
        self.shell = Shell(campaign.settings.name, url, styles, self.pages.course.open_to_newcomers)
        self._shared = self.pages.shared() | {"shell": self.shell, "photos": photos}
        self._links: dict[str, Links] = {}

    def files(self) -> dict[str, Content]:
        files: dict[str, Content] = {
            "data/campaign.json": lambda: export_json(self.campaign).encode(),
            "feed.xml": partial(feed, self.pages, self.shell.url),
            **search_index(self.pages),
            **{f"schemas/{name}.json": partial(_schema_file, name) for name in NAMES},
        }
        for photo in self.photos.values():
            files |= {f"photos/{copy.name}": copy for copy in (photo.large, photo.small)}
        for page in self.pages:
            path = f"{page.address}index.html"
            assert path not in files, f"Two pages share {path}."
            files[path] = partial(self._render, page)
        return files | self.essentials

    @cached_property
    def essentials(self) -> dict[str, Content]:
        """The pages that a player needs at the table. The offline copy reads them a second time."""
        pages = self.pages.essentials()
        return {f"{page.address}index.html": cache(partial(self._render, page)) for page in pages}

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
