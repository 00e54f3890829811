"""Each format's site, from its example: no page has another format's words."""

import re
from functools import cache

import pytest

from tests.site.clubs import Rendered

pytestmark = pytest.mark.slow

GANG_WAR = r"Work the Turf|Top Dog|Overlord|Apotheosis|Showdown|Offshoot|Gang War|(?<!a )\bScore\b"
SEASON = r"Triumph|Occupation|Takeover|[Uu]nclaimed|\bstake|\b[Cc]ycle"
OF_2023 = r"[Rr]arity|Seek Rare|Black Market|Convalescence|Can buy|to spend, of|\bJuve|Law Abiding"
OF_2026 = r"Post-cycle|Trade Point|Side Job|Lethality|next rank|Augmentation \d"
FOREIGN = {
    "gang_war": (SEASON, OF_2026, "Dominion"),
    "dominion": (GANG_WAR, OF_2026, "Turf"),
    "n26": (GANG_WAR, OF_2023, "Dominion"),
}


@cache
def texts(name):
    site = Rendered.example(name)
    pages = (path for path in site.files if path.endswith("index.html"))
    return {path.removesuffix("index.html"): words(site.files[path]().decode()) for path in pages}


def words(html):
    """Much quicker than parsing, for a whole site."""
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


@pytest.mark.parametrize("name", FOREIGN)
def test_no_page_uses_another_formats_words(name):
    foreign = re.compile("|".join(FOREIGN[name]))
    found = {address: foreign.findall(text)[:2] for address, text in texts(name).items()}
    assert {address: words for address, words in found.items() if words} == {}


def test_a_2026_card_has_its_subtypes_its_save_and_its_next_rank():
    text = texts("n26")["gangs/precinct-twelve/"]
    assert re.search(r"Tauros Venator · Vehicle.* A Sv Ld .* SR LR Str AP L ", text)
    # Ranks come at 61 and 73 XP, among others.
    assert "XP 68 , and the next rank is at 73" in text
    assert (
        "Any other gang, at the Trading Post, 2 Trade Points"
        in texts("n26")["campaign-rules/prices/"]
    )
