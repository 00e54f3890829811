"""Small clubs' repositories, built by MkDocs itself, and a way to read what comes out."""

import datetime as dt
import io
import re
from html.parser import HTMLParser

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from PIL import Image

from gangwar import disk
from gangwar.scaffold.package import contents, example_folder
from gangwar.site import Site
from tests.support import referee, write

MKDOCS = """\
site_name: Club
site_url: https://club.example/my-campaign/
repo_url: https://github.com/example/campaign
theme: {name: gangwar}
plugins: [material/search, gangwar]
"""
SETTINGS = "name: Test War\nleadership_challenges: false\n"
MARKUP = "<img src=x onerror=alert(1)>&\"'{{7*7}}"
LONG_NAME = "Wm" * 30


def build(folder, campaign, beside=None):
    """Build a club strictly, and return its site. `beside` are files outside the campaign."""
    write(folder / "campaign", {"campaign.yml": SETTINGS} | campaign)
    write(folder, {"mkdocs.yml": MKDOCS, "docs/.gitkeep": ""} | (beside or {}))
    mkdocs_build(load_config(str(folder / "mkdocs.yml"), strict=True))
    return folder / "site"


def replayed(folder, campaign):
    found = disk.load(write(folder, {"campaign.yml": SETTINGS} | campaign), tally=True)
    assert found.errors == []
    return found


def gang(name, player=None, leader="Vex", others=("Kit",), **keys):
    """A Gang Queen of 125 credits with a Boltgun of 55, and Sisters of 50."""
    fighters = [
        {"name": leader, "type": "Gang Queen", "gear": ["Boltgun"]},
        *({"name": other, "type": "Sister"} for other in others),
    ]
    return {"name": name, "player": player or name, "type": "Escher", "fighters": fighters} | keys


def battle(day, winner, sides, **keys):
    """`day` counts from the last of 2026, so 9 is the ninth of January."""
    date = dt.date(2026, 12, 31) + dt.timedelta(day)
    gangs = {name: {"crew": "all"} | side for name, side in sides.items()}
    return {"date": str(date), "winner": winner, "gangs": gangs} | keys


def picture(size=(80, 60), kind="JPEG", colour="teal", mode="RGB", **options):
    Image.new(mode, size, colour).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def league(gangs, battles):
    """Gangs that take turns to beat their neighbour, for 10 credits and 1 Reputation."""
    files = {f"gangs/g{n}.yml": gang(f"Gang {n}") for n in range(gangs)}
    for n in range(battles):
        winner, loser = f"g{n % gangs}", f"g{(n + 1) % gangs}"
        sides = {winner: {"rewards": {"credits": 10, "reputation": 1}}, loser: {}}
        files[f"battles/b{n}.yml"] = battle(n + 1, winner, sides)
    return files | {"campaign.yml": f"{SETTINGS}minimum_battles: {battles + 1}\n"}


PAIR = {"gangs/queens.yml": gang("Ash Queens"), "gangs/dogs.yml": gang("Iron Dogs", leader="Brakk")}

_STORY = f"""\
# A heading

*Fine* {MARKUP} <script>alert(1)</script> {{% raw %}} [run](javascript:alert(1)) [near](nowhere/)
![far](https://elsewhere.example/a.png) [fine](https://elsewhere.example/) {LONG_NAME}

    {LONG_NAME}

| {LONG_NAME} | Kills | Seen at |
|---|--:|---|
| Vex | 3 | https://elsewhere.example/{LONG_NAME} |
"""
ODD = {
    "campaign.yml": {
        "name": f"War {MARKUP}",
        "story": _STORY,
        "house_rules": {"territories": {f"Den {MARKUP}": {"text": MARKUP}}},
        "leadership_challenges": "false",
    },
    "gangs/a #1?%.yml": gang(
        MARKUP, leader=MARKUP, others=["Con", "影", "!!!", "???", "Kit!", "Kit?"], image="a b.jpg"
    ),
    "gangs/long.yml": gang(LONG_NAME, leader=LONG_NAME, colour="white", story=_STORY),
    "gangs/волки.yml": gang("Волки", colour="#000"),
    "images/a b.jpg": picture(),
    "battles/one #1.yml": battle(
        1,
        "long",
        {
            "long": {"territory": [{"gain": f"Den {MARKUP}"}, {"steal": "Turf", "from": "волки"}]},
            "волки": {"injuries": [{"fighter": "Kit", "roll": 66}]},
            MARKUP: {"injuries": [{"fighter": MARKUP, "roll": 55, "escape": 1, "by": "long"}]},
        },
        scenario=MARKUP,
        story=_STORY,
        photos=["a b.jpg"],
    ),
    "battles/void.yml": battle(2, "long", {"long": {}, "волки": {}}, skirmish=MARKUP),
    "battles/open & shut.yml": battle(3, "draw", {"long": {"unfinished": True}, MARKUP: {}}),
    "rulings/pump.yml": {
        "date": "2027-01-04",
        "reason": MARKUP,
        "house_rules": {"rating_per_territory": 10},
        "adjust": {"волки": {"credits": 5}},
    },
}
"""A campaign in which every name is awkward."""


class Html(HTMLParser):
    """The text of a page's `<main>`, with single spaces, and all of its tags."""

    def __init__(self, html):
        super().__init__()
        self.tags, self._words, self._within = [], [], False
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._within |= tag == "main"
        if tag not in ("a", "em", "strong", "button"):
            self._words.append(" ")

    def handle_endtag(self, tag):
        self._within &= tag != "main"
        if tag not in ("a", "em", "strong", "button"):
            self._words.append(" ")

    def handle_data(self, data):
        if self._within:
            self._words.append(data)

    def values(self, *attributes):
        return [attrs[name] for _, attrs in self.tags for name in attributes if name in attrs]

    def meta(self, name):
        return next(attrs["content"] for _, attrs in self.tags if attrs.get("property") == name)


class Page(Html):
    """A page of a built site."""

    def __init__(self, site, address):
        path = site / address
        super().__init__((path / "index.html" if path.is_dir() else path).read_text("utf-8"))


class Rendered:
    """The pages that some files make, by address. Quicker than a build, and without MkDocs."""

    def __init__(self, files):
        campaign = referee(files, tally=True)
        assert not campaign.errors, campaign.errors
        self.files = Site(campaign, {}, "", ()).files.all()

    @classmethod
    def example(cls, format_name):
        """The pages of the example campaign that comes with a format."""
        files = contents(example_folder(format_name))
        return cls({path: data.decode() for path, data in files if path.endswith(".yml")})

    def html(self, address):
        return self.files[f"{address}index.html"]().decode()

    def __getitem__(self, address):
        return Html(self.html(address))

    def row(self, address, row_id):
        row = re.search(f'<li id="{row_id}".*?</li>', self.html(address), re.DOTALL)
        return Html(f"<main>{row[0]}").text
