"""The builder and its pickers, through the service that the page calls."""

import random
import re

import pytest

from tests.form.club import FILES, TODAY
from tests.form.player import Player, Worker, any_answer, everyone, service_for, walk
from tests.form.shopper import Shopper, new_list

CLUB = FILES | {"campaign.yml": FILES["campaign.yml"] + "ruleset: gang-war-3\n"}


@pytest.fixture(scope="module")
def service():
    return service_for(CLUB)


def words(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def names(player):
    return list(player.after(CLUB)["newcomers"].fighters)


def test_the_gang_s_own_list_comes_first_by_rank_with_what_each_type_is(service):
    player = new_list(service, "Orlock").open("Add a fighter")
    titles = list(player.shelves)
    assert titles[:5] == ["Leader", "Champion", "Prospect", "Ganger", "Juve"]
    assert titles[-1].startswith("Hirelings")
    sergeant = player.row("Road Sergeant")
    assert (sergeant["price"], sergeant["tags"]) == (80, ["2 of 2 Champion slots free"])
    assert re.search(r'M WS .* 5" 4\+ .* Primary', words(sergeant["html"]))
    player.pick("Road Captain").open("Add a fighter")
    assert "Leader" not in player.shelves


def test_a_hireling_shows_the_gang_s_own_discount(service):
    player = new_list(service, "Orlock").open("Add a fighter", everything=True)
    assert player.row("Ambot")["price"] == 185


def test_an_item_shows_its_profile_its_slots_and_why_it_is_refused(service):
    player = new_list(service, "Escher").recruit("Sister", "Kit", "Lasgun", "Laspistol")
    lasgun = player.row("Lasgun")
    assert (lasgun["price"], lasgun["tags"]) == (5, ["1 slot"])
    assert "18/24 +1/- 3 - 1 2+ Plentiful" in words(lasgun["html"])
    shown = [row["label"] for rows in player.shelves.values() for row in rows]
    assert "Plasma gun" not in shown
    player.pick("Stiletto knife")
    assert "3 weapon slots" in player.row("Lasgun")["objection"]
    assert [row["label"] for rows in player.shelves.values() for row in rows] == shown
    assert "special weapon" in player.equip("Kit", everything=True).row("Plasma gun")["objection"]


def test_an_early_fighter_s_armoury_knows_what_the_later_ones_cost(service):
    player = new_list(service, "Escher").recruit("Gang Queen", "Vex")
    player.recruit("Sister", "Kit", "Shotgun")
    for _ in range(9):
        player.move("Kit", "duplicate")
    assert player.credits == 1000 - 125 - 10 * (50 + 30)
    player.equip("Vex")
    assert not player.row("Boltgun")["objection"]
    assert "cannot pay" in player.row("Plasma gun")["objection"]


@pytest.mark.parametrize("fighter", ["Brakk", "Gus"])
def test_each_price_on_a_shelf_is_what_is_then_paid(service, fighter):
    player = Shopper(service, "downtime", gangs=["dogs"])
    player.open("Buy an item", start={"for": fighter})
    assert len(player.shelves) > 5
    for rows in player.shelves.values():
        if (row := min(rows, key=lambda row: row["price"]))["objection"]:
            continue
        key = player.picker["offers"]["key"]
        assert player.pick(row["label"]).credits == 100 - row["price"]
        assert row["label"] in words(player.picker["card"])
        player.set(key, None)


def test_a_rare_item_is_on_its_shelf_once_it_has_been_sought(service):
    sides = {"gangs": ["queens", "dogs"], "own": ["queens"], "winner": ["queens"]}
    player = everyone(Shopper(service, "battles", heading={"date": TODAY}, **sides))
    player.open("Buy an item", everything=True)
    assert "nobody has sought it" in player.row("Long rifle")["objection"]
    player.take("Seek Rare Item").answer("Who takes the", "Vex").answer("Seek Rare Item", 12)
    assert "Long rifle" in player.open("Buy an item").pick("Long rifle").text()


def test_a_fitting_is_offered_on_its_weapon(service):
    armed = CLUB["gangs/dogs.yml"].replace(
        "Gus, type: Gunner", "Gus, type: Gunner, gear: [Stub gun]"
    )
    files = CLUB | {"gangs/dogs.yml": armed}
    player = Shopper(service_for(files), "downtime", gangs=["dogs"])
    player.open("Buy an item", start={"for": "Gus"})
    assert "Ammo" not in player.shelves
    assert "Dumdum rounds (stub gun)" in [r["label"] for r in player.shelves["For the Stub gun"]]
    [gun] = player.pick("Dumdum rounds (stub gun)").after(files)["dogs"].fighters["gus"].gear
    assert [fitting.name for fitting in gun.fittings] == ["Dumdum rounds (stub gun)"]


def test_an_upgrade_shows_its_effect_and_a_starting_skill_is_pointed_out(service):
    player = new_list(service, "Goliath").recruit("Forge Tyrant", "Girder")
    assert player.hired("Girder")["hire"]["reminders"] == [
        "Girder's starting skill: not chosen yet."
    ]
    allowed = [c for c in player.question("starting skill")["choices"] if not c["objection"]]
    assert {choice["group"] for choice in allowed} >= {"Brawn", "Leadership"}
    assert not player.answer("starting skill", ["Iron Will"]).hired("Girder")["hire"]["reminders"]
    assert "T 1 better" in player.equip("Girder", "upgrades").row("Dermal Hardening")["html"]


def test_a_copy_has_the_kit_and_stands_next_and_is_its_own_fighter(service):
    player = new_list(service, "Orlock").recruit("Gunner", "Gus", "Stub gun")
    player.answer("ammunition", ["Dumdum rounds (stub gun)"]).recruit("Road Captain", "Brakk")
    player.move("Gus", "duplicate").equip("Gunner 1").pick("Flak armour")
    fighters = player.after(CLUB)["newcomers"].fighters
    assert list(fighters) == ["gus", "gunner1", "brakk"]
    assert fighters["gunner1"].gear[0] == fighters["gus"].gear[0]
    assert (len(fighters["gus"].gear), len(fighters["gunner1"].gear)) == (1, 2)


def test_an_order_outlives_a_removal_a_newcomer_and_a_link(service):
    player = new_list(service, "Orlock").recruit("Gunner", "A").recruit("Gunner", "B")
    player.recruit("Road Captain", "C").move("C", "earlier").move("C", "earlier")
    assert player.hired("C")["hire"]["moves"]["earlier"] is None
    player.move("A", "remove").recruit("Gunner", "D").recruit("Gunner", "E")
    opened = service.ask("open_link", player.call("link"), [])["draft"]
    assert names(Shopper(service, **opened | {"file": None})) == ["c", "b", "d", "e"]


def test_a_described_type_outlives_its_fighter(service):
    player = new_list(service, "Orlock").recruit("Road Captain", "Brakk").take("Describe")
    player.browse(at=["fighters", 1, "gear"]).answer("name of the fighter's type", "Seer")
    player.answer("The price", "40").answer("The category", "juve")
    player.answer("The statline", list("54-33141") + ["7"] * 4).answer("fighter's name", "Ada")
    player.recruit("Seer", "Bo").move("Ada", "remove")
    assert names(player) == ["brakk", "bo"]
    player.move("Bo", "remove").recruit("Seer", "Cy")
    cy = player.after(CLUB)["newcomers"].fighters["cy"]
    assert (cy.value, cy.category, cy.stats["BS"]) == (40, "juve", None)


def test_a_leader_cannot_be_copied(service):
    player = new_list(service, "Escher").recruit("Gang Queen", "Vex")
    assert player.hired("Vex")["hire"]["moves"]["duplicate"] is None


def test_a_fighter_is_described_in_the_picker(service):
    player = new_list(service, "Escher")
    offers = next(one for one in player.items("offers") if one["field"] == "fighters")
    describe = next(one for one in offers["offers"] if one["label"].startswith("Describe"))
    player.set(offers["key"], describe["start"]).browse(**describe["fills"])
    assert player.picker["entry"]["key"] == offers["key"]
    assert player.question("fighter's type")["pending"]


def test_a_list_needs_no_name_until_it_is_handed_in(service):
    player = new_list(service, "Orlock", name="", player=" ").recruit("Road Captain")
    player.recruit("Gunner")
    assert (player.review["errors"], player.review["pending"]) == (0, 2)
    assert not player.file()["sound"]


def test_a_gang_under_way_pays_nothing(service):
    player = new_list(service, "Orlock", opening="yes").answer("Credits in hand", 35)
    player.recruit("Road Captain", "Brakk", "Plasma gun").answer("XP, as", 4)
    gang = player.after(CLUB)["newcomers"]
    assert (gang.credits, gang.leader.xp, gang.leader.gear[0].name) == (35, 4, "Plasma gun")


def test_what_is_out_of_view_changes_nothing_in_the_file(service):
    """The Leader is added as 0.2.0 did it, so that the first pass does not get past the name."""
    player = new_list(service, "Goliath").take("Add a fighter").browse(at=["fighters", 0, "gear"])
    player.answer("fighter's type", "Forge Tyrant").answer("fighter's name", "Girder")
    player.pick("Stub gun")
    player.answer("ammunition", ["Dumdum rounds (stub gun)"]).answer("starting", ["Iron Will"])
    player.equip("Girder", "upgrades").pick("Dermal Hardening").recruit("Bruiser", "Rivet", "Axe")
    for reloaded in (Shopper, Player):
        text = reloaded(Worker(service.site), **player.draft).text()
        assert ("Dumdum" in text, text) == (True, player.browse().text())


def test_a_name_is_text_on_the_card_and_the_roster(service):
    player = new_list(service, "Orlock").recruit("Road Captain", "<img src=x>")
    assert "<img" not in player.picker["card"] + player.review["roster"]


def test_a_fighter_who_carries_too_much_keeps_their_place_in_the_list(service):
    player = new_list(service, "Escher").recruit("Sister", "Kit", "Lasgun", "Laspistol", "Autogun")
    player.pick("Stub gun", allowed=False).recruit("Gang Queen", "Vex").browse()
    steps = {step["id"]: step["items"] for step in player.review["sides"][0]["steps"]}
    kit, vex = (item for item in steps["fighters"] if item["kind"] == "entry")
    assert (kit["title"], vex["title"]) == ("Kit", "Vex")
    assert any("3 weapon slots" in item.get("message", "") for item in walk(kit["items"]))


def test_a_plan_offers_what_more_xp_would_buy_with_its_cost(service):
    player = Shopper(service, "downtime", gangs=["dogs"], purpose="plan")
    player.set(*player.review["plans"]["dogs"][0]["advance"])
    choices = {one["value"]: one for one in player.question("What Brakk takes")["choices"]}
    assert (choices["T"]["detail"], choices["T"]["objection"]) == ("8 XP", "")
    assert "outside Brakk's skill sets" in choices["Catfall"]["objection"]


def test_a_plan_shows_an_advancement_on_the_card_before_its_xp_is_earned(service):
    player = Shopper(service, "downtime", gangs=["dogs"], purpose="plan")
    brakk = player.review["plans"]["dogs"][0]
    player.set(*brakk["advance"]).answer("What Brakk takes", "T")
    brakk = player.review["plans"]["dogs"][0]
    # A Road Captain is 105, and a step of Toughness adds 30.
    assert re.search(r"Brakk .* 135 credits .* 4 \(better than 3\)", words(brakk["card"]))
    assert "XP" in player.items("problem")[0]["message"]
    assert player.browse(**brakk["buy"]).pick("Mesh armour").credits == 100 - 15
    assert len(player.review["plans"]["dogs"][0]["entries"]) == 2


def test_a_leader_s_fourth_weapon_asks_for_equipment_sets_and_each_has_a_card():
    files = {"campaign.yml": "name: Dust\nruleset: dominion-2\nterritories: [Old Ruins]"}
    player = new_list(service_for(files), "Orlock")
    player.recruit("Road Captain", "Brakk", "Boltgun", "Stub gun", "Maul")
    assert player.picker["slots"] == "3 of 3 weapon slots"
    assert "no equipment sets" in player.pick("Shotgun").items("problem")[-1]["message"]
    for name, items in {"Far": ["Boltgun", "Stub gun"], "Close": ["Shotgun", "Maul"]}.items():
        player.take("Make an equipment set").answer("The name of", name).answer("carries", items)
    far, close = map(words, player.picker["card"].split("</article>")[:2])
    assert ("Boltgun" in far, "Maul" in far, "Maul" in close) == (True, False, True)
    assert "{name: Far, items: [Boltgun, Stub gun]}" in player.recruit("Gunner").text()


def test_a_hire_for_the_battle_cannot_be_paid_from_its_winnings(service):
    sides = {"gangs": ["dogs", "queens"], "own": ["dogs"], "winner": ["dogs"]}
    player = everyone(Shopper(service, "battles", heading={"date": TODAY}, **sides))
    player.answer("Credits won", 200)
    before = player.browse(at=["gangs", "dogs", "hire_before"]).row("Ambot")
    assert "at this step it has 100" in before["objection"]
    assert not player.browse(at=["gangs", "dogs", "hire"]).row("Ambot")["objection"]


def tap_at_random(player, taps):
    """Anything that the screen offers, whether or not the rules allow it."""
    rows = [row for rows in player.shelves.values() for row in rows] if player.picker else []
    questions, hires, move = player.items("question"), player.hires, taps.random()
    if rows and move < 0.45:
        row = taps.choice(rows)
        player.pick(row["label"], allowed=not row["objection"])
    elif questions and move < 0.6:
        question = taps.choice([one for one in questions if one["pending"]] or questions)
        player.set(question["key"], any_answer(question, taps))
    elif hires and move < 0.7:
        writes = taps.choice([*filter(None, taps.choice(hires)["hire"]["moves"].values())])
        player.change(answers=player.draft["answers"] | writes)
    elif hires and move < 0.85:
        at = [*taps.choice(hires)["hire"]["address"], taps.choice(["gear", "upgrades"])]
        player.browse(at=at, everything=taps.random() < 0.2)
    else:
        offers = taps.choice(player.items("offers"))
        offer = taps.choice(offers["offers"])
        if "opens" in offer:
            player.browse(**offer["opens"])
        else:
            player.set(offers["key"], offer["start"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "gang_type", "seed"),
    [("gang-war-3", "Goliath", 1), ("dominion-2", "Delaque", 2), ("n26-1", "Orlock", 3)],
)
def test_any_tapping_shows_the_list_that_a_fresh_look_at_all_of_it_gives(ruleset, gang_type, seed):
    land = "" if ruleset.startswith("gang-war") else "territories: [Tunnels]"
    service = service_for({"campaign.yml": f"name: Any\nruleset: {ruleset}\n{land}"})
    player, taps = new_list(service, gang_type), random.Random(seed)
    for _ in range(50):
        tap_at_random(player, taps)
    whole = Player(Worker(service.site), **player.draft)
    assert Shopper(Worker(service.site), **player.draft).file()["text"] == whole.file()["text"]
    for key in ("pending", "errors"):
        assert whole.review[key] == player.review[key]
    assert whole.file()["text"] == player.file()["text"]
    assert player.hires


def test_shopping_in_downtime_shows_what_is_left_of_the_grant():
    files = {
        "campaign.yml": "name: Dust\nruleset: dominion-2\nterritories: [Old Ruins]",
        "gangs/dogs.yml": FILES["gangs/dogs.yml"].replace("Turf", ""),
        "rulings/rest.yml": "date: 2027-01-05\nreason: Rest\ncycle: 4",
    }
    player = Shopper(service_for(files), "downtime", gangs=["dogs"])
    [side] = player.open("Buy an item").pick("Boltgun").review["sides"]
    assert (side["credits"], side["grant"]) == (100, 250 - 55)


def test_a_gang_under_way_types_its_territories_and_each_fighter_s_skills_once(service):
    player = new_list(service, "Orlock", opening="yes").recruit("Road Captain", "Brakk")
    asked = [q for q in player.items("question") if q["field"] == "skills"]
    player.set(asked[0]["key"], "Iron Will").browse().answer("Territories", "Clinic, Workshop")
    assert (len(asked), player.pending) == (1, [])
    gang = player.after(FILES)["newcomers"]
    assert [territory.name for territory in gang.territories] == ["Clinic", "Workshop"]
    assert "Iron Will" in gang.fighters["brakk"].skills
