"""Pets. A Phyrr Cat is worth 120, and its owner Sting 100, of the Wasps' 440 + 120."""

import pytest

from tests.dominion.support import season
from tests.support import War

CAPTURED = "injuries: [{fighter: Sting, roll: 55, escape: 1}]"
SALE = "actions: [{fighter: Gaffer, action: Sell to the Guilders, captives: Sting}]"


@pytest.fixture(params=[War, season])
def war(request):
    return request.param().gang("wasps", Puss="type: Phyrr Cat, owner: Sting")


def trained(*advances):
    war = season().gang("wasps", Puss="type: Phyrr Cat, owner: Sting, xp: 30")
    entries = ", ".join(f"{{fighter: Puss, {advance}}}" for advance in advances)
    return war.downtime(wasps=f"advances: [{entries}]")


def test_a_pet_stays_at_home_with_its_owner():
    war = season().gang("wasps", Sting="recovering: true", Puss="type: Phyrr Cat, owner: Sting")
    assert (war.battle()["Puss"].xp, war.released["Puss"].xp) == (0, 1)


def test_a_pet_is_not_picked_without_its_owner(war):
    war.battle(wasps="crew: [Regina, Puss]").refuses("not-available", "Puss", "Sting")
    assert not war.released.campaign.errors


@pytest.mark.parametrize("side", ["retire: Sting", "injuries: {fighter: Sting, roll: 66}"])
def test_a_pet_waits_in_the_stash_for_another_owner(war, side):
    wasps = war.battle(wasps=side)["wasps"]
    assert (wasps.rating, wasps.wealth, war["Puss"].owner) == (340, 340 + 300 + 120, None)
    assert war.released["wasps"].rating == 340 + 120
    war.downtime(wasps="rehome: {fighter: Puss, to: Regina}")
    assert (war["wasps"].rating, war["wasps"].wealth) == (340 + 120, 340 + 120 + 300)


def test_a_pet_in_the_stash_does_not_fight(war):
    war.downtime(wasps="retire: Sting").battle(wasps="crew: [Regina, Puss]")
    war.refuses("not-available", "Stash")


def test_in_dominion_a_pet_in_the_stash_is_sold_as_wargear():
    war = season().gang("wasps", Puss="type: Phyrr Cat, owner: Sting")
    war.downtime(wasps="retire: Sting, sell: {item: puss, roll: 2}")
    assert (war["Puss"].status, war["wasps"].wealth) == ("left", 340 + 300 + 120 - 20)
    war.downtime(wasps="sell: {item: Puss, roll: 2}").refuses("not-held", "Puss")


def test_a_pet_is_lost_with_its_owners_gear(war):
    war.battle(wasps="injuries: {fighter: Sting, roll: 66, gear_lost: true}")
    assert (war["Puss"].status, war["wasps"].wealth) == ("left", 340 + 300)


def test_a_pet_is_sold_with_its_owner(war):
    war.battle(wasps=CAPTURED, moles=SALE)
    assert (war["Puss"].status, war["wasps"].rating) == ("sold", 340)


def test_a_pet_is_bought_back_with_its_owner():
    war = War().gang("wasps", Puss="type: Phyrr Cat, owner: Sting")
    war.battle(wasps=CAPTURED, moles=SALE)
    war.battle(
        wasps="actions: {fighter: Regina, action: Buy from the Guilders, target: Sting, credits: 5}"
    )
    assert (war["Puss"].status, war["Puss"].owner) == ("active", "Sting")


def test_a_pet_that_rolls_specialist_chooses_from_then_on():
    puss = trained("roll: 2, take: Sprint", "take: WS", "take: Evade")["Puss"]
    # 6 XP for the roll, 6 for WS, and 12 for a chosen Secondary skill.
    assert (puss.xp, puss.value, puss.stats["WS"]) == (30 - 24, 120 + 20 + 20 + 35, 2)
    assert puss.category == "special"
    trained("roll: 7, take: M", "take: WS").refuses("missing-answer", "2D6")


def test_a_pet_learns_only_from_the_beasts_table():
    puss = trained("roll: 12, take: Catfall", "random: Agility, roll: 3")["Puss"]
    assert puss.skills == ["Catfall", "Sprint"]
    trained("roll: 12, take: Catfall", "random: Agility, roll: 4").refuses("bad-roll", "D3")
    trained("roll: 12, take: Clamber").refuses("bad-advance", "Catfall, Dodge")
    trained("roll: 12, take: Catfall", "take: Clamber").refuses("bad-advance", "pet")
