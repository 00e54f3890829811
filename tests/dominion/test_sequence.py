"""The official sequence, where it differs from Gang War's."""

import pytest

from tests.dominion.support import season

CAPTURE = "injuries: [{fighter: Dig, roll: 55, escape: 1}]"
THREE = "advances: [Cl, Wil, Int]"


def after(side, keys="", enemy="", **fighters):
    war = season().gang("wasps", keys, **fighters)
    return war.battle("stake: Old Ruins", wasps=side, moles=enemy)


def trade(roll, item, keys=""):
    traders = f"{{fighter: Regina, action: Trade, roll: {roll}}}, {{fighter: Sting, action: Trade}}"
    return after(f"actions: [{traders}], buy: [{item}]", keys)


def test_traders_add_their_bonuses_to_one_roll():
    assert trade(8, "Grav gun")["wasps"].stash == ["Grav gun"]
    trade(7, "Grav gun").refuses("not-on-sale", "rarity 11", "Trade total is 10")


def test_an_illegal_item_takes_four_more_unless_the_gang_is_outlawed():
    def buying(roll, keys=""):
        war = trade(roll, "Contraband", keys)
        item = {"kind": "wargear", "price": 10, "rarity": 8, "illegal": True}
        war.trees["campaign.yml"] |= {"house_rules": {"items": {"Contraband": item}}}
        return war

    buying(8).refuses("not-on-sale", "Illegal")
    assert buying(9)["wasps"].stash == buying(5, "outlaw: true")["wasps"].stash == ["Contraband"]


@pytest.mark.parametrize(("roll", "credits"), [(2, 35), (6, 5)])
def test_selling_takes_no_action(roll, credits):
    war = after(f"sell: [{{item: Boltgun, roll: {roll}}}]", "stash: [{item: Boltgun, price: 55}]")
    assert (war["wasps"].credits, war["wasps"].stash) == (300 + credits, [])


@pytest.mark.parametrize("key", ["move", "discard"])
def test_a_weapon_is_never_given_up_but_wargear_is(key):
    armed = {"Ada": "gear: [Lasgun, Flak armour]"}
    after(f"{key}: [{{item: Lasgun, from: Ada}}]", **armed).refuses("cannot-carry", "Lasgun")
    assert after(f"{key}: [{{item: Flak armour, from: Ada}}]", **armed)["Ada"].gear == ["Lasgun"]


def test_only_those_with_equipment_sets_own_a_fourth_weapon():
    def fourth(name):
        armed = {name: "gear: [Laspistol, Autopistol, Stub gun]"}
        return after(f"buy: [{{item: Fighting knife, for: {name}}}]", **armed)

    assert len(fourth("Sting")["Sting"].gear) == 4
    fourth("Ada").refuses("overloaded", "Ada")


def test_one_who_owns_too_many_weapons_can_take_anything_but_another():
    def bought(item):
        armed = "gear: [Lasgun, Laspistol, Stub gun, Fighting knife]"
        return after(f"buy: [{{item: {item}, for: Ada}}]", Ada=armed)

    assert "Respirator" in bought("Respirator")["Ada"].gear
    bought("Laspistol").refuses("overloaded", "Ada")


def test_champions_need_no_slots_but_do_need_followers():
    maidens = ", ".join(f"{{name: M{n}, type: Death-Maiden}}" for n in range(3))
    assert after(f"hire: [{maidens}]", "opening: {credits: 900}")["M2"].category == "champion"
    more = f"hire: [{maidens}, {{name: M3, type: Gang Matriarch}}]"
    after(more, "opening: {credits: 900}").refuses("too-many-heroes")


def test_losses_that_unbalance_a_gang_are_a_warning():
    deaths = "injuries: [{fighter: Dig, roll: 66}, {fighter: Pup, roll: 66}]"
    after("", enemy=deaths).warns("out-of-balance", "Slag Moles", "retire")


def test_a_brute_takes_a_hangers_on_slot():
    after("hire: [{name: Big, type: Khimerix}]", Cook="type: Slopper").refuses(
        "no-slot", "Hanger-on"
    )


def test_a_juve_chooses_and_never_pays_for_repeats():
    war = after("advances: [{fighter: Mite, take: Cl}, {fighter: Mite, take: Cl}]", Mite="xp: 7")
    assert (war["Mite"].xp, war["Mite"].value) == (0, 40)


def test_a_brute_chooses_and_a_pet_rolls():
    steps = "advances: [{fighter: Big, take: Cl}, {fighter: Cat, roll: 7, take: M}]"
    war = after(steps, Big="type: Khimerix, xp: 3", Cat="type: Phyrr Cat, owner: Regina, xp: 5")
    assert [(war[n].xp, war[n].advances) for n in ("Big", "Cat")] == [(0, ["Cl"]), (0, ["M"])]


def test_the_young_are_promoted_only_in_downtime_with_three_advancements():
    def promoting(cycle, record=THREE):
        war = season().gang("wasps", Mite=record, Dart=THREE).ruling(f"cycle: {cycle}")
        return war.downtime(wasps="promote: [{fighter: Mite}, {fighter: Dart, to: Gang Matriarch}]")

    war = promoting(4)
    assert (war["Mite"].type, war["Mite"].category, war["Mite"].value) == (
        "Sister",
        "specialist",
        40,
    )
    assert war["Dart"].category == "champion"
    assert promoting(3).codes("error") == ["not-eligible"] * 2
    promoting(4, "advances: [Cl]").refuses("bad-advance", "Mite has 1")


def test_a_specialist_buys_promotion_with_xp():
    promotion = "promote: [{fighter: Ada, to: Gang Matriarch, skill: Dodge}]"
    ada = after(promotion, Ada="specialist: true, xp: 11")["Ada"]
    assert (ada.category, ada.xp, ada.value, ada.skills) == ("champion", 0, 90, ["Dodge"])
    after(promotion, Ada="specialist: true, xp: 10").refuses("not-enough-xp", "12 XP")


def test_a_hired_gun_is_paid_once_and_leaves_unhurt():
    hired = "hire_before: [{name: Gun, type: Bounty Hunter}]"
    war = after(hired)
    assert (war["wasps"].credits, war["Gun"].status, war["Gun"].xp) == (220, "left", 0)
    after(f"{hired}, injuries: [{{fighter: Gun, roll: 44}}]").refuses("not-eligible", "Gun")


@pytest.mark.parametrize(("roll", "status"), [(22, "active"), (44, "left")])
def test_a_hanger_on_leaves_when_marked(roll, status):
    war = after(f"injuries: [{{fighter: Cook, roll: {roll}}}]", Cook="type: Slopper")
    assert war["Cook"].status == status


def dealing(action, captor="", victim=""):
    war = season().gang("wasps", captor).gang("moles", victim)
    entry = f"actions: [{{fighter: Regina, action: {action}, captives: [Dig]}}]"
    return war.battle("stake: Old Ruins", wasps=entry, moles=CAPTURE)


def test_what_becomes_of_a_captive_depends_on_alignment():
    outlaw = "outlaw: true"
    assert dealing("Sell to the Guilders")["wasps"].credits == 325
    assert dealing("Claim Bounties", victim=outlaw)["wasps"].credits == 345
    assert dealing("Dispose of Captives", outlaw)["Dig"].status == "dead"
    dealing("Claim Bounties").refuses("wrong-alignment", "no bounty")
    dealing("Dispose of Captives").refuses("wrong-alignment", "Law Abiding")
    dealing("Sell to the Guilders", outlaw).refuses("wrong-alignment", "Outlaw")


def test_outlaws_and_the_law_abiding_hire_their_own():
    def hiring(kind, keys=""):
        return after(f"hire: [{{name: New, type: {kind}}}]", keys)

    assert hiring("Scabber", "outlaw: true")["New"].status == "active"
    hiring("Scabber").refuses("wrong-alignment", "Outlaws")
    hiring("Slopper", "outlaw: true").refuses("wrong-alignment", "Slopper")
    hiring("Khimerix", "outlaw: true").refuses("wrong-alignment", "Khimerix")


def test_alignment_changes_once_and_costs_the_hangers_on():
    war = season().gang("wasps", Cook="type: Slopper").downtime(wasps="alignment: outlaw")
    assert (war["wasps"].outlaw, war["Cook"].status) == (True, "left")
    war.downtime(wasps="alignment: law-abiding").refuses("wrong-alignment", "once")


def test_reputation_stops_at_one_and_a_captive_still_counts():
    war = after("rewards: {reputation: -9}", enemy=CAPTURE)
    assert (war["wasps"].reputation, war["moles"].rating) == (1, 310)


@pytest.mark.parametrize(
    "first",
    [
        "fighter: Regna, action: Trade, roll: 8",
        "fighter: Regina, action: Trad, roll: 8",
        "fighter: Regina, action: Trade, roll: 18",
    ],
)
def test_a_slip_by_the_first_trader_is_one_error(first):
    actions = f"actions: [{{{first}}}, {{fighter: Sting, action: Trade}}], buy: [Grav gun]"
    assert len(season().battle("stake: Old Ruins", wasps=actions).campaign.errors) == 1


def test_a_fixer_earns_in_convalescence_but_not_in_recovery():
    def hurt(roll):
        side = f"injuries: {{fighter: Sting, roll: {roll}}}, "
        side += "use: {skill: Fixer, fighter: Sting, roll: 2}"
        return season().gang("wasps", Sting="advances: [Fixer]").battle(wasps=side)

    assert hurt(31)["wasps"].credits == 320
    hurt(44).refuses("not-available", "Sting")


def test_lent_equipment_leaves_even_if_its_bearer_dies_in_that_battle():
    lend = "move: {item: Choke gas grenade, to: Ada}"
    war = season().battle("stake: Sludge Sea, winner: wasps", wasps=lend).ruling("cycle: 5")
    war.battle("stake: Sludge Sea, winner: moles", wasps="injuries: {fighter: Ada, roll: 66}")
    assert war["wasps"].stash == []


def test_hive_scum_buy_up_to_sixty_credits_of_gear():
    def hired(gear):
        scum = f"hire_before: {{name: Rags, type: Hive Scum, gear: [{gear}]}}"
        return season().battle("stake: Old Ruins", wasps=scum)

    # At the Escher's own prices a Boltgun is 55, a Lasgun 5 and a Laspistol 10.
    assert hired("Boltgun, Lasgun")["wasps"].credits == 300 - 30 - 60
    hired("Boltgun, Laspistol").refuses("over-allowance", 60, 65)
