"""What holds of every page: links lead somewhere, text stays text, and history adds no weight."""

import json
import re
from functools import cache
from urllib.parse import quote, unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from gangwar.site.stories import story, teaser
from gangwar.views.slugs import slugs
from tests.site.clubs import MARKUP, Page, build, league

pytestmark = pytest.mark.slow

HOME = "https://club.example/my-campaign/"
ATOM = "{http://www.w3.org/2005/Atom}"


def pages(site):
    return [path.relative_to(site).as_posix() for path in site.rglob("*.html")]


@pytest.mark.parametrize("name", ["example", "odd", "empty", "lone", "crowd", "saga"])
def test_every_link_leads_somewhere_under_the_sub_path(request, name):
    site = request.getfixturevalue(name)
    read = cache(lambda path: Page(site, path))
    for path in pages(site):
        if name != "example" and re.match("campaign-rules/(lists|prices)/", path):
            continue  # These are long, and come from the ruleset.
        page = read(path)
        ids = page.values("id")
        assert len(ids) == len(set(ids)), path
        for tag, attrs in page.tags:
            if (link := attrs.get("href") or attrs.get("src")) is None:
                continue
            url = urljoin(HOME + quote(path), link)
            if tag == "a" and urlsplit(link).netloc:
                continue
            if link.startswith("data:"):
                continue
            assert url.startswith(HOME), (path, link)
            target, _, fragment = url.removeprefix(HOME).partition("#")
            target = target.partition("?")[0]
            target = unquote(target) + ("index.html" if target[-1:] in ("", "/") else "")
            assert (site / target).is_file(), (path, link)
            if fragment and target != "report/index.html":
                assert fragment in read(target).values("id"), (path, link)


def test_every_search_result_leads_to_a_page(odd):
    docs = json.loads((odd / "search/campaign-1.json").read_bytes())["docs"]
    assert {doc["kind"] for doc in docs} == {"Gang", "Fighter", "Battle", "Ruling"}
    assert all((odd / unquote(doc["location"]) / "index.html").exists() for doc in docs)


def test_names_never_become_markup_or_template_code(odd):
    for path in pages(odd):
        page = Page(odd, path)
        assert page.values("onerror") == [], path
        assert "x" not in page.values("src"), path
        assert "'49" not in page.text, path
    assert MARKUP in Page(odd, "gangs/a #1?%").text
    assert Page(odd, "gangs/a #1?%").meta("og:title") == MARKUP


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("*So* <b>bold</b>", "<p><em>So</em> &lt;b&gt;bold&lt;/b&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("[a](../secret)", "<p>[a](../secret)</p>"),
        ("![a](https://b.example/c)", '<p>!<a href="https://b.example/c">a</a></p>'),
        ("At https://b.example.", '<p>At <a href="https://b.example">https://b.example</a>.</p>'),
        ("She ran.So did ftp://b.example", "<p>She ran.So did ftp://b.example</p>"),
        ("# Big", '<p class="crosshead">Big</p>'),
        ("{{ 7 * 7 }}", "<p>{{ 7 * 7 }}</p>"),
    ],
)
def test_a_story_is_markdown_and_no_more(typed, html):
    assert story(typed).html.strip() == html


def test_a_teaser_is_short_plain_text_in_any_script():
    assert teaser(["It *held*\nfor\n\n> a while."]) == "It held for a while."
    assert teaser(["影" * 500]) == "影" * 200 + "…"


def test_any_name_gets_an_address_of_its_own():
    names = ["'Ard Ned", "Kit!", "Kit?", "Kit 2", "影", "!!!", "???", "Con", "../..", "é" * 300]
    assert slugs(names) == [
        *("ard-ned", "kit", "kit-2", "kit-2-2", "影", "unnamed", "unnamed-2", "con-2"),
        *("unnamed-3", "e" * 50),
    ]


def test_the_feed_has_the_latest_first_with_whole_addresses(odd):
    feed = ElementTree.parse(odd / "feed.xml").getroot()
    entries = feed.findall(f"{ATOM}entry")
    assert feed.findtext(f"{ATOM}title") == f"War {MARKUP}"
    assert feed.findtext(f"{ATOM}updated") == "2027-01-04T00:00:00Z"
    assert entries[0].findtext(f"{ATOM}title") == f"Ruling: {MARKUP}"
    assert [entry.find(f"{ATOM}link").get("href").removeprefix(HOME) for entry in entries] == [
        *("rulings/pump/", "battles/open%20%26%20shut/", "battles/void/", "battles/one%20%231/")
    ]
    assert len({entry.findtext(f"{ATOM}id") for entry in entries}) == 4


def test_a_link_preview_has_the_battles_photo(odd):
    page = Page(odd, "battles/one #1")
    assert page.meta("og:url") == f"{HOME}battles/one%20%231/"
    assert page.meta("og:description").startswith("1 Jan 2027")
    assert (odd / page.meta("og:image").removeprefix(HOME)).suffix == ".jpg"
    assert (odd / Page(odd, "").meta("og:image").removeprefix(HOME)).exists()


def test_a_long_history_makes_no_page_heavier(saga, tmp_path):
    short = build(tmp_path, league(gangs=2, battles=130))
    for path in set(pages(short)) & set(pages(saga)):
        if not path.split("/")[-2:][0].isdecimal():
            assert (saga / path).stat().st_size < 1.1 * (short / path).stat().st_size, path
    parts = [part.stat().st_size for part in saga.glob("search/campaign-*.json")]
    assert len(parts) > 1
    assert max(parts) < 100_000


def test_the_leaves_of_a_list_hold_each_row_once(saga):
    leaves = ["chronicle", *(f"chronicle/{number}" for number in range(2, 9))]
    links = [link for leaf in leaves for link in Page(saga, leaf).values("href")]
    listed = [link.split("/")[-2] for link in links if "/battles/" in link]
    assert listed == [f"b{number}" for number in reversed(range(450))]


def test_a_leaf_of_an_account_brings_its_balance_forward(saga):
    # 770 is left from founding, and 225 wins pay 10 each. The first leaf has the last 60.
    text = Page(saga, "gangs/g0/credits").text
    assert "Rewards +10 3020" in text
    assert "Brought forward 2420" in text
