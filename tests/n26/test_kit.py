"""Who may have which weapons, armour and pets in the 2026 edition."""

import pytest

from gangwar.ruleset import edition
from tests.n26.support import Season, act

RULES = edition("n26-1").rules


@pytest.mark.parametrize("owned", ["Full servo-harness", "Partial servo-harness", "Servo-claw"])
def test_a_servo_harness_goes_with_no_other_and_no_servo_claw(owned):
    war = Season().gang("wasps", Regina=f"gear: {owned}")
    buy = "buy: {item: Partial servo-harness, for: Regina}"
    war.post_cycle(wasps=f"{act('Regina, action: Visit Trading Post')}, {buy}")
    war.refuses("overloaded", "cannot combine")


def test_a_harness_may_pass_a_maximum_and_armour_may_not():
    kit = "stats: {S: 9, Sv: 3, M: 1}, gear: [Partial servo-harness, Light carapace]"
    stats = Season().gang("wasps", Regina=kit)["Regina"].stats
    assert (stats["S"], stats["Sv"], stats["M"]) == (11, 3, 1)


def test_a_sentry_gun_stays_in_the_stash():
    gun, visit = "Trazior sentry gun with heavy stubber", act("Regina, action: Visit Trading Post")
    assert Season().post_cycle(wasps=f"{visit}, buy: {gun}")["wasps"].stash == [gun]
    war = Season().post_cycle(wasps=f"{visit}, buy: {{item: {gun}, for: Ada}}")
    war.refuses("cannot-carry", "nobody carries")


def test_an_item_of_another_fighters_list_is_one_error():
    Season().post_cycle(wasps="buy: {item: Wyld bow, for: Ada}").refuses("off-list", "Wyld bow")


def test_a_sheen_bird_is_not_on_the_redemptionists_list():
    def keeper(gang_type, leader):
        return Season().new_crows(gang_type, Rook=leader, Peck="Sheen Bird, owner: Rook")

    keeper("Cawdor", "Redemptionist Priest").refuses("wrong-owner", "Pious")
    assert not keeper("Cawdor", "Word-Keeper").says("stray-pet")
    assert not keeper("Venators", "House Hunt Leader, upgrades: Cawdor Legacy").says("stray-pet")


def test_a_cawdor_legacy_opens_the_house_s_list_and_not_the_redemptionists():
    def hunter(item):
        leader = f"House Hunt Leader, upgrades: Cawdor Legacy, gear: {item}"
        return Season().new_crows("Venators", Rook=leader)

    assert hunter("Frag lance")["Rook"].value == 130 + 35
    assert hunter("Ridge Walker")["Rook"].value == 130 + 40  # A Redemptionist pays 45.
    hunter("Eviscerator").refuses("off-list", "Eviscerator")


@pytest.mark.parametrize(
    ("gang_type", "leader", "wearer"),
    [
        ("Ironhead Squats", "Charter Master", "Exo-Kyn"),
        ("Outcasts", "Outcast Leader, upgrades: Mutant", "Hive Scum, upgrades: Needle Spines"),
    ],
)
def test_an_exo_suit_or_spines_leave_room_for_a_field_and_for_no_suit(gang_type, leader, wearer):
    def wearing(armour):
        return Season().crows(gang_type, Rook=leader, Caw=f"{wearer}, gear: {armour}")

    assert not wearing("Refractor field").says("overloaded")
    for suit in (item.name for item in RULES.items.values() if item.worn == "suit" and item.price):
        wearing(suit).warns("overloaded", "cannot combine", suit)


def test_a_brute_takes_no_wargear_and_so_no_pet():
    fighters = {"Rook": "Gang Queen", "Jay": "Khimerix", "Peck": "Phyrr Cat, owner: Jay"}
    Season().crows("Escher", **fighters).refuses("not-eligible", "Jay", "keeps no pet")


def test_a_hunt_master_has_room_for_any_two_options_and_no_third():
    def armed(gear):
        return Season().new_crows("Spyrers", Rook=f"Hunt Master, gear: [{gear}]")

    assert armed("Malcadon slashing claw, Malcadon toxin whip")["Rook"].value == 190 + 45 + 60
    armed("Mirror shield, Naga blade, Yeld laser gauntlet").refuses("overloaded", "2 weapon slots")
