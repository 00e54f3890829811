"""The campaign's site, as files. It knows nothing of MkDocs."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from gangwar.views.export import export_json

Content = bytes | Path | Callable[[], bytes]


class Link(NamedTuple):
    title: str
    address: str


class Site:
    def __init__(self, campaign, photos, url, styles):
        self.campaign, self.shell = campaign, SimpleNamespace()

    def files(self):
        campaign = self.campaign
        files = {"data/campaign.json": export_json(campaign).encode()}
        files["index.html"] = f"<h1>{escape(campaign.settings.name)}</h1>".encode()
        for gang in campaign.state.gangs.values():
            page = f"<h1>{escape(gang.name)}</h1>{gang.figures(campaign.rules)}"
            files[f"gangs/{gang.id}/index.html"] = page.encode()
        return files
