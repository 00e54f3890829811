"""Each of the 26 territories. The crows start with 300 credits and Reputation 4."""

import pytest

from gangwar.engine.rules.territory.boons import on_the_table
from gangwar.ruleset import edition
from tests.dominion.support import lost, season, won
from tests.support import War

ANY = "Squats"
# The Reputation for anyone, and for the House that it favours.
REPUTATION = {
    "Settlement": (1, None, 1), "Old Ruins": (0, None, 0), "Rogue Doc Shop": (0, None, 0),
    "Promethium Cache": (0, None, 0), "Wastes": (0, None, 0), "Sludge Sea": (0, None, 0),
    "Workshop": (0, None, 0), "Collapsed Dome": (0, None, 0),
    "Refuse Drift": (0, "Cawdor", 1), "Corpse Farm": (0, "Cawdor", 1),
    "Bone Shrine": (0, "Cawdor", 2), "Drinking Hole": (1, "Delaque", 2),
    "Gambling Den": (1, "Delaque", 2), "Needle Ways": (0, "Delaque", 0),
    "Synth Still": (0, "Escher", 1), "Stinger Mould Sprawl": (0, "Escher", 1),
    "Narco Den": (0, "Escher", 1), "Slag Furnace": (0, "Goliath", 2),
    "Fighting Pit": (0, "Goliath", 2), "Smelting Works": (0, "Goliath", 0),
    "Mine Workings": (0, "Orlock", 2), "Tunnels": (0, "Orlock", 1),
    "Toll Crossing": (0, "Orlock", 0), "Generatorium": (0, "Van Saar", 1),
    "Archaeotech Device": (0, "Van Saar", 2), "Tech Bazaar": (0, "Van Saar", 1),
}  # fmt: skip
CAPTURE = "injuries: [{fighter: Dig, roll: 55, escape: 1}]"


def use(territory, keys):
    return f"use: [{{territory: {territory}, {keys}}}]"


def test_there_are_26_and_each_house_is_favoured_by_three():
    listed = edition("dominion-1").rules.territories
    assert {name: next(iter(t.enhanced), None) for name, t in listed.items()} == {
        name: house for name, (_, house, _) in REPUTATION.items()
    }
    assert not any(kind.behaviour or kind.text for kind in listed.values())


@pytest.mark.parametrize("territory", REPUTATION)
def test_reputation_comes_and_goes_with_a_territory(territory):
    plain, house, enhanced = REPUTATION[territory]
    assert won(territory, ANY)["crows"].reputation == 4 + plain
    war = won(territory, house or ANY)
    assert war["crows"].reputation == 4 + enhanced
    assert lost(war, territory)["crows"].reputation == 4


@pytest.mark.parametrize(
    ("territory", "house", "roll", "credits"),
    [
        ("Settlement", ANY, "[4]", 40),
        ("Old Ruins", ANY, "[3]", 30),
        ("Rogue Doc Shop", "Slave Ogryns", "[5]", 50),
        ("Workshop", "Chaos Helots", "2", 20),
        ("Collapsed Dome", ANY, "[1, 2]", 30),
        ("Collapsed Dome", ANY, "[1, 2, 3, 4, 5, 6]", 210),
        ("Refuse Drift", ANY, "[2, 5]", 35),
        ("Refuse Drift", "Cawdor", "[5, 5]", 50),
        ("Bone Shrine", ANY, "[6, 6]", 60),
        ("Bone Shrine", "Cawdor Redemptionists", "[1, 2, 3, 4]", 50),
        ("Narco Den", ANY, "[3]", 15),
        ("Narco Den", "Escher", "[3, 4]", 35),
        ("Slag Furnace", "Goliath", "[3]", 15),
        ("Smelting Works", ANY, "[6]", 30),
        ("Smelting Works", "Goliath", "[6, 1]", 35),
        ("Mine Workings", "Orlock", "[2]", 20),
        ("Toll Crossing", "Orlock", "[4]", 20),
        ("Tech Bazaar", "Van Saar", "[4]", 40),
    ],
)
def test_income(territory, house, roll, credits):
    assert won(territory, house, use(territory, f"roll: {roll}"))["crows"].credits == 300 + credits


@pytest.mark.parametrize(
    ("house", "partner", "territory"),
    [
        ("Escher", "Synth Still", "Narco Den"),
        ("Goliath", "Slag Furnace", "Smelting Works"),
        ("Van Saar", "Archeotech Device", "Tech Bazaar"),
    ],
)
def test_two_territories_work_together(house, partner, territory):
    held = f"opening: {{territories: [{partner}]}}"
    war = won(territory, house, use(territory, "roll: [3, 4]"), held)
    assert war["crows"].credits == 370


def test_a_total_is_not_taken_for_dice():
    won("Bone Shrine", ANY, use("Bone Shrine", "roll: 5")).refuses("missing-answer", "2 D6")


def test_forgotten_income_is_a_warning():
    messages = [problem.message for problem in won("Old Ruins", ANY).campaign.problems]
    assert "Vent Crows leaves its Old Ruins unused." in messages


def test_a_dome_runner_adds_to_the_ruins():
    war = won("Old Ruins", ANY, use("Old Ruins", "roll: [3]"), Scout="type: Dome Runner")
    assert war["crows"].credits == 340


def test_a_double_in_the_dome_pays_nothing_and_hurts():
    war = won(
        "Collapsed Dome", ANY, use("Collapsed Dome", "roll: [2, 5, 2], workers: Jay, injury: 46")
    )
    assert (war["crows"].credits, war["Jay"].stats["M"]) == (300, 3)


def test_a_double_in_the_drift_pays_and_lays_someone_up():
    war = won("Refuse Drift", ANY, use("Refuse Drift", "roll: [4, 4], workers: Caw"))
    assert (war["crows"].credits, war["Caw"].recovering) == (340, True)
    won("Refuse Drift", ANY, use("Refuse Drift", "roll: [4, 4]")).refuses(
        "missing-answer", "random"
    )


@pytest.mark.parametrize(("house", "roll"), [(ANY, "[4, 6]"), ("Cawdor", "[1, 2, 3, 4]")])
def test_the_corpse_farm_counts_both_sides_and_the_untreated(house, roll):
    own = f"injuries: [{{fighter: Caw, roll: 61}}], {use('Corpse Farm', f'roll: {roll}')}"
    war = won("Corpse Farm", house, own, enemy="injuries: [{fighter: Dig, roll: 66}]")
    assert war["crows"].credits == 400


def test_the_corpse_farm_wants_a_death_but_waits_for_the_other_side():
    farm = use("Corpse Farm", "roll: [4]")
    won("Corpse Farm", ANY, farm).refuses("spare-answer", "Nobody died")
    assert won("Corpse Farm", ANY, farm, enemy="unfinished: true")["crows"].credits == 300
    assert not any("Corpse" in p.message for p in won("Corpse Farm", ANY).campaign.problems)


@pytest.mark.parametrize(
    ("card", "credits"), [("Ace of Spades", 140), ("Jack of Clubs", 55), ("King of Hearts", 0)]
)
def test_the_gambling_den_pays_by_suit_and_colour(card, credits):
    war = won("Gambling Den", "Delaque", use("Gambling Den", f"suit: spades, card: {card}"))
    assert war["crows"].credits == 300 + credits


@pytest.mark.parametrize("order", [1, -1])
def test_a_joker_gives_away_all_the_income(order):
    entries = [
        "{territory: Settlement, roll: [6]}",
        "{territory: Gambling Den, suit: Clubs, card: Joker, to: wasps}",
    ]
    war = won("Gambling Den", ANY, f"rewards: {{credits: 5}}, use: [{', '.join(entries[::order])}]")
    assert (war["crows"].credits, war["wasps"].credits) == (305, 360)


@pytest.mark.parametrize(
    ("territory", "dice", "kind"),
    [("Settlement", "[6, 2]", "Bully"), ("Slag Furnace", "[6, 6]", "Bruiser")],
)
def test_a_volunteer_is_free_but_their_gear_is_not(territory, dice, kind):
    recruit = f"recruits: [{{name: New, type: {kind}, gear: [Stub gun]}}]"
    war = won(territory, "Goliath", use(territory, f"roll: [2], recruit_roll: {dice}, {recruit}"))
    income = 20 if territory == "Settlement" else 10
    assert (war["crows"].credits, war["New"].status) == (300 + income - 5, "active")


def test_one_six_brings_no_ganger():
    keys = "roll: [2], recruit_roll: [6, 5], recruits: [{name: New, type: Bruiser}]"
    won("Old Ruins", "Goliath", use("Settlement", keys)).refuses("over-allowance", "Juve")


@pytest.mark.parametrize(
    ("territory", "kind"), [("Rogue Doc Shop", "Rogue Doc"), ("Workshop", "Ammo-jack")]
)
@pytest.mark.parametrize("under_use", [False, True])
def test_a_retainer_is_free_needs_no_slot_and_leaves(territory, kind, under_use):
    who = f"[{{name: Hand, type: {kind}}}]"
    side = use(territory, f"recruits: {who}") if under_use else f"hire: {who}"
    war = won(territory, ANY, side, Cook="type: Slopper")
    assert (war["crows"].credits, war["crows"].rating) == (300, 270 + 20 + 50)
    assert "out-of-balance" not in war.codes("warning")
    assert lost(war, territory)["Hand"].status == "left"


def test_a_second_doc_is_paid_for():
    docs = "hire: [{name: One, type: Rogue Doc}, {name: Two, type: Rogue Doc}]"
    assert won("Rogue Doc Shop", ANY, docs)["crows"].credits == 250


def test_the_pit_gives_two_scum_with_their_gear_for_as_long_as_it_is_held():
    scum = ", ".join(f"{{name: S{n}, type: Hive Scum, gear: [Autogun]}}" for n in (1, 2, 3))
    war = won("Fighting Pit", ANY).battle("stake: Wastes", crows=f"hire_before: [{scum}]", moles="")
    assert war["crows"].credits == 300 - 30 - 15
    assert [war[name].status for name in ("S1", "S2", "S3")] == ["active", "active", "left"]
    assert lost(war, "Fighting Pit")["S1"].status == "left"


@pytest.mark.parametrize(
    ("territory", "item", "price"),
    [("Promethium Cache", "Incendiary charge", 40), ("Sludge Sea", "Choke gas grenade", 50)],
)
def test_lent_equipment_is_handed_out_at_once_and_goes_with_the_territory(territory, item, price):
    war = won(territory, ANY, f"move: [{{item: {item}, to: Caw}}]", f"stash: [{item}]")
    assert (war["crows"].stash, war["Caw"].value) == ([item] * 3, 30 + price)
    lost(war, territory)
    assert [*war["crows"].stash, *war["Caw"].gear] == [item]
    assert war["moles"].stash == [item] * 3


def test_lent_equipment_is_neither_sold_nor_given():
    won("Sludge Sea", ANY, "sell: [{item: Choke gas grenade, roll: 1}]").refuses(
        "not-on-sale", "lent"
    )
    war = won("Sludge Sea", ANY).downtime(crows="give: [{to: moles, items: [Choke gas grenade]}]")
    war.refuses("not-on-sale", "lent")


def test_the_still_makes_chems_and_gas_common():
    war = won("Synth Still", "Van Saar", "buy: [Chem-synth, Stimm-slug stash, Choke gas grenade]")
    assert war["crows"].credits == 300 - 15 - 30 - 50


def test_escher_pay_half_at_the_still_for_the_full_value():
    war = won("Synth Still", "Escher", "buy: [Medicae kit]")
    assert (war["crows"].credits, war["crows"].wealth) == (285, 270 + 285 + 30)


def holder_of_the_sprawl(house, side, **fighters):
    war = won("Stinger Mould Sprawl", house, **fighters)
    return war.battle("stake: Wastes", crows=side, moles="")


def test_the_sprawl_rolls_one_injury_again():
    hurt = "{fighter: Caw, roll: 44, reroll: 22}"
    assert holder_of_the_sprawl(ANY, f"injuries: [{hurt}]")["Caw"].injuries == []
    twice = holder_of_the_sprawl(ANY, f"injuries: [{hurt}, {{fighter: Jay, roll: 44, reroll: 22}}]")
    twice.refuses("already-used", "Sprawl")


def test_only_escher_cheat_death_or_cure():
    death = "injuries: [{fighter: Caw, roll: 66, reroll: 22}]"
    holder_of_the_sprawl(ANY, death).refuses("not-eligible", "Memorable Death")
    assert holder_of_the_sprawl("Escher", death)["Caw"].status == "active"
    holder_of_the_sprawl("Escher", death.replace("22", "55")).refuses("bad-roll", "Captured")
    cure = use("Stinger Mould Sprawl", "fighter: Caw, cure: Hobbled")
    assert holder_of_the_sprawl("Escher", cure, Caw="injuries: [Hobbled]")["Caw"].stats["M"] == 4


def mine():
    return won(
        "Mine Workings", ANY, use("Mine Workings", "workers: Dig, roll: [1, 2]"), enemy=CAPTURE
    )


def test_a_captive_stays_in_the_mine_and_is_never_sold():
    war = mine().battle("stake: Wastes", crows=use("Mine Workings", "roll: [3, 4]"), wasps="")
    assert war["crows"].credits == 300 + 30 + 70
    sale = "actions: [{fighter: Rook, action: Sell to the Guilders, captives: [Dig]}]"
    mine().battle("stake: Wastes", crows=sale, wasps="").refuses("not-on-sale", "Dig")


def test_an_ambot_digs_for_a_die_more_and_a_captured_pet_does_not():
    war = won("Mine Workings", "Orlock", use("Mine Workings", "roll: [2, 3]"), Bot="type: Ambot")
    assert war["crows"].credits == 350
    war = season("Mine Workings").gang("wasps", Fang="type: Phyrr Cat, owner: Regina")
    war.battle(
        "stake: Mine Workings, winner: moles",
        wasps="injuries: [{fighter: Fang, roll: 55, escape: 1}]",
        moles=use("Mine Workings", "workers: Fang, roll: [2, 3]"),
    )
    war.refuses("not-eligible", "Fang")


def test_the_miners_go_with_the_mine():
    def taken_by(gang):
        war = mine()
        war.battle("stake: Wastes, winner: crows", crows="", wasps="")
        return war.battle(f"stake: Mine Workings, winner: {gang}", **{"crows": "", gang: ""})

    assert taken_by("wasps")["wasps"].captives == ["Dig"]
    assert taken_by("moles")["Dig"].status == "active"


def haggle(roll, item, **fighters):
    action = f"actions: [{{fighter: Jay, action: Haggle, roll: {roll}, item: {item}}}]"
    return won("Tech Bazaar", "Van Saar", action, **fighters)


def test_haggling_halves_the_price_rounding_down():
    assert (haggle(4, "Autogun")["crows"].credits, haggle(4, "Autogun")["crows"].stash) == (
        293,
        ["Autogun"],
    )
    assert haggle(9, "Medicae kit")["crows"].credits == 285
    assert haggle(8, "Medicae kit", Jay="gear: [Exotic furs]")["crows"].credits == 285
    haggle(8, "Medicae kit").refuses("not-on-sale", "up to 8")
    haggle(3, "Autogun").refuses("spare-answer", "item")


def test_a_house_has_its_own_boon_on_the_table():
    def shown(house):
        campaign = won("Needle Ways", house).campaign
        return [text for _, text in on_the_table(campaign.state.gangs["crows"], campaign.rules)]

    assert shown(ANY) == ["Up to three fighters have Infiltrate."]
    assert shown("Delaque") == ["Up to six fighters have Infiltrate."]


BRIDGE = "house_rules: {territories: {Toll Bridge: {boons: {income: 2D6 × 10, reputation: 1}}}}"


def test_a_house_rule_has_boons_in_either_format():
    toll = use("Toll Bridge", "roll: [3, 4]")
    war = War(BRIDGE).battle("winner: wasps", wasps=f"territory: [{{gain: Toll Bridge}}], {toll}")
    dominion = season("Toll Bridge", BRIDGE).battle("stake: Toll Bridge, winner: wasps", wasps=toll)
    for each in (war, dominion):
        assert (each["wasps"].credits, each["wasps"].reputation) == (370, 5)
    war.battle("winner: moles", moles="territory: [{steal: Toll Bridge, from: wasps}]")
    assert (war["wasps"].reputation, war["moles"].reputation) == (4, 5)


@pytest.mark.parametrize(
    ("change", "word"),
    [
        ("boons: {income: lots}", "lots"),
        ("boons: {equipment: {Lasgum: 1}}", "Lasgun"),
        ("enhanced: {Esher: {reputation: 1}}", "Escher"),
    ],
)
def test_a_faulty_boon_is_refused(change, word):
    [error] = season(
        settings=f"house_rules: {{territories: {{Old Ruins: {{{change}}}}}}}"
    ).campaign.errors
    assert word in f"{error.message} {error.hint}"
