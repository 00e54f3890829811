"""The price list, the gang lists, the glossary, and finding them all."""

import json
import re
from functools import cache
from html import unescape

import pytest

from gangwar.engine.model.events.gangs import Credits
from gangwar.ruleset import edition
from gangwar.site.output import read
from tests.dominion.support import season
from tests.n26.support import Season
from tests.site.clubs import MARKUP, Html, Rendered
from tests.support import War

PRICES = "campaign-rules/prices/"
TYPES = list(edition("gang-war-3").rules.gang_types)
ALL_ALLOWED = f"allow: {TYPES}"
REPRICED = "items: {Lasgun: {price: 80}}, gang_types: {Orlock: {prices: {Lasgun: 33, Axe: 44}}}"


def price_rows(site):
    """By each row's name and kind, its prices as `(credits, who pays)`."""
    rows = {}
    for row in re.findall(r'<li id="price-.*?</li>', site.html(PRICES), re.DOTALL):
        name, kind = re.search(r'<strong>(.*?)</strong> <span class="kind">(.*?)<', row).groups()
        prices = re.findall(r"<b>(-?\d+)</b> <span>([^<]*)", row)
        rows.setdefault((unescape(name), kind), []).extend((int(n), unescape(w)) for n, w in prices)
    return rows


@cache
def every_row():
    return price_rows(Rendered(War(f"{ALL_ALLOWED}, house_rules: {{{REPRICED}}}").files))


def quoted(prices, gang_type):
    """The price that a player of a gang type would read off a row, if there is one."""
    for credits, who in prices:
        if not who.startswith("Any") and gang_type in re.split(", | and ", who.strip()):
            return credits
    for credits, who in prices:
        if who.startswith("Any") and gang_type not in re.split(", | and | but ", who.strip()):
            return credits
    return None


def charged(war):
    """What the last file paid, by what it was for. A breach, such as rarity, is still paid for."""
    events = (entry.event for entry in war.campaign.chapters[-1].entries)
    return {event.reason: -event.amount for event in events if isinstance(event, Credits)}


def rich(gang_type, **fighters):
    war = War(f"{ALL_ALLOWED}, house_rules: {{{REPRICED}}}")
    return war.gang("crows", f"type: {gang_type}, opening: {{credits: 99999}}", **fighters)


def shopping(rows, gang_type, rules):
    """A side that buys and hires all that the rows offer a gang type, and what each should cost."""
    own, items, hires = rules.gang_types[gang_type].fighter_types, {}, {}
    for (name, kind), prices in rows.items():
        if (price := quoted(prices, gang_type)) and not kind.startswith(("Upgrade", "Leader")):
            if name in rules.items and kind.lower() == rules.items[name].kind:
                items[name] = price
            elif not (own.get(name) or rules.hirelings[name]).contract:
                hires[name] = price
    assert len(items) > 50
    hired = [{"name": f"New {name}", "type": name} for name in hires]
    side = f"buy: {json.dumps(list(items))}, hire: {json.dumps(hired)}"
    return side, items | {f"New {name}": price for name, price in hires.items()}


@pytest.mark.parametrize("gang_type", TYPES)
def test_each_gang_type_is_charged_what_the_price_list_says(gang_type):
    side, expected = shopping(every_row(), gang_type, edition("gang-war-3").rules)
    war = rich(gang_type).downtime(crows=side)
    assert charged(war) == expected
    assert "not-for-hire" not in war.codes("error")


@pytest.mark.slow
def test_and_so_is_each_gang_type_of_the_2026_edition():
    rules, rows = edition("n26-1").rules, price_rows(Rendered(Season().files))
    for name, kind in rules.gang_types.items():
        side, expected = shopping(rows, name, rules)
        first = json.dumps(next(iter(kind.fighter_types)))
        war = Season().crows(name, "opening: {credits: 99999}", Boss=first)
        paid = charged(war.downtime(crows=f"post_cycle: 1, {side}"))
        assert {what: paid.get(what) for what in expected} == expected, name


def test_discounts_rarity_and_upgrades_are_listed():
    rows = every_row()
    assert rows["Ambot", "Special"] == [
        (185, "Cawdor, Cawdor Redemptionists and Orlock"),
        (215, "Any other gang but Ratskin Renegades and Spyrers"),
    ]
    assert "rarity" in rows["Caryatid", "Special"][0][1]
    # An Archeotek pays half, rounded up to 5.
    [(full, _), (half, who)] = rows["Ocular Omega", "Upgrade · Ocular Cyberteknika"]
    assert (half, who) == (-(-full // 10) * 5, "Archeotek")
    war = rich("Van Saar", Ned="type: Archeotek", Ted="type: Augmek")
    upgrades = [{"fighter": name, "name": "Ocular Omega"} for name in ("Ned", "Ted")]
    assert list(charged(war.downtime(crows=f"upgrade: {upgrades}")).values()) == [half, full]


def test_a_territorys_price_is_what_its_holder_is_charged():
    bazaar = "Toy Shop: {boons: {supply: {items: [Boltgun], percent: 50}}}"
    war = season("Toy Shop, Wastes", f"house_rules: {{territories: {{{bazaar}}}}}")
    site = Rendered(war.battle("stake: Toy Shop, winner: wasps").files)
    # The Escher list has it at 55, and half of that is rounded up.
    [price] = [
        n for n, who in price_rows(site)["Boltgun", "Basic"] if "Escher" in who and "Toy" in who
    ]
    assert price == 28
    assert charged(war.battle(wasps="buy: [Boltgun]"))["Boltgun, worth 55"] == price
    assert "Toy Shop Makes Boltgun Common, at 50% of the price." in site[PRICES].text


@pytest.fixture(scope="module")
def site():
    glossary = {"Rapid Fire": "Roll the Firepower dice.", "eye injury": MARKUP, "Power": "Hums."}
    war = War(f"house_rules: {{glossary: {json.dumps(glossary | {'Kettle': 'Is on.'})}}}")
    war.gang("wasps", Regina="gear: [Boltgun], skills: [Sprint]", Ada="gear: [Autogun]")
    war.battle(wasps="injuries: [{fighter: Ada, roll: 44}], rewards: {items: [Power sword]}")
    return Rendered(war.files)


def test_a_gang_list_has_statlines_skills_slots_and_equipment(site):
    text = site["campaign-rules/lists/escher/"].text
    assert re.search(r'Gang Queen Leader 125 credits M .* Int 5" 3\+ 3\+ 3 3 2 2\+', text)
    assert "Primary Agility, Combat, Leadership" in text
    assert re.search(r"Boltgun 55 .*?12/24 \+1/- 4 -1 2 6\+ Rapid Fire \(1\)", text)
    assert re.search(r"Slots \d Champion slots \(and 1 more for every", text)
    assert "../../../report/#found=Escher" in site["campaign-rules/lists/escher/"].values("href")
    assert "../../campaign-rules/lists/escher/" in site["gangs/wasps/"].values("href")


def test_a_list_that_is_not_allowed_says_so_and_is_not_on_the_price_list(site):
    assert "does not allow Venators" in site["campaign-rules/lists/venators/"].text
    assert "Venators" not in site[PRICES].text


@pytest.mark.parametrize(
    ("address", "explained"),
    [
        ("gangs/wasps/", ["eye injury", "Rapid Fire"]),
        ("gangs/wasps/roster/", ["eye injury"]),
        ("gangs/wasps/fighters/regina/", ["Rapid Fire"]),
        ("battles/1/", ["eye injury"]),  # And not Power, for all that it names a Power sword.
        ("campaign-rules/lists/escher/", ["Power", "Rapid Fire"]),
        ("gangs/moles/", []),
    ],
)
def test_each_term_on_a_page_leads_to_one_explanation(site, address, explained):
    html = site.html(address)
    assert re.findall(r"popover><dt>(.*?)<", html) == explained
    popovers = [attrs["id"] for _, attrs in Html(html).tags if "popover" in attrs]
    assert sorted(set(Html(html).values("popovertarget"))) == sorted(popovers)
    assert "<img src=x" not in html


def test_the_glossary_says_who_has_each_term(site):
    row = site.row("campaign-rules/glossary/", "about-rapid-fire")
    assert re.search("Roll the Firepower dice.*Regina.*Ada", row)
    assert "Is on." in site.row("campaign-rules/glossary/", "about-kettle")
    assert "None. The edition is played as it comes." in site["campaign-rules/"].text


@pytest.mark.parametrize(
    ("title", "kind", "holder"),
    [
        ("Gang Queen", "Fighter type", "Regina"),
        ("Rapid Fire", "Trait", "Regina and Ada"),
        ("Sprint", "Skill", "Regina"),
        ("Eye Injury", "Injury", "Ada"),
    ],
)
def test_search_finds_a_term_and_who_has_it(site, title, kind, holder):
    docs = json.loads(read(site.files["search/rules.json"]))["docs"]
    [doc] = [doc for doc in docs if (doc["title"], doc["kind"]) == (title, kind)]
    assert f"In play: {holder}." in doc["text"]
    address, anchor = doc["location"].split("#")
    assert anchor in site[address].values("id")
