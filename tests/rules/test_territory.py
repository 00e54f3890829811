"""Territory changing hands, and what each kind does."""

import pytest

from tests.support import War, described

WIN = "winner: wasps"
DIG_CAPTURED = "injuries: [{fighter: Dig, roll: 55, escape: 1}]"


def raid(entry, *held, keys=WIN):
    return War().holds("moles", *held).battle(keys, wasps=f"territory: [{{{entry}}}]")


def use(territory, *entries, copies=None, moles=""):
    listed = ", ".join(f"{{territory: {territory}, {entry}}}" for entry in entries)
    war = War().holds("wasps", *[territory] * (len(entries) if copies is None else copies))
    return war.battle(wasps=f"use: [{listed}]", moles=moles)


def act(held, *actions):
    listed = ", ".join(f"{{{action}}}" for action in actions)
    return War().holds("wasps", *held).battle(wasps=f"actions: [{listed}]")


def crows(gang_type):
    return War(f"allow: [{gang_type}]").gang("crows", f"type: {gang_type}")


SUB_TABLES = {
    3: "Fight Club, Fight Club, Drinking Hole, Drug Lab, Gambling Den, Guilder Post",
    4: "Logistics Hub, Logistics Hub, Chem Pit, Spore Cave, Mine Workings, Refinery",
    5: "Supplier, Supplier, Bullet Farm, Bullet Farm, Workshop, Marketplace",
    6: "Settlement, Settlement, Clinic, Chop Shop, Secret Passageways, Transit Hub",
}


@pytest.mark.parametrize("first", SUB_TABLES)
def test_the_random_tables(first):
    names = SUB_TABLES[first].split(", ")
    entries = ", ".join(
        f"{{gain: random, roll: [{first}, {second}], {'item: Grav gun' * (name == 'Supplier')}}}"
        for second, name in enumerate(names, 1)
    )
    assert War().battle(wasps=f"territory: [{entries}]")["wasps"].territories == names


def test_a_random_turf_or_stronghold_needs_one_die():
    assert raid("gain: random, roll: 1")["wasps"].territories == ["Turf"]
    assert raid("gain: random, roll: Clinic")["wasps"].territories == ["Clinic"]
    assert raid("gain: random, roll: 2, reputation_gained: 2")["wasps"].reputation == 6


def test_ratskins_roll_on_their_own_table_and_a_habitat_pays_at_once():
    entries = ", ".join(f"{{gain: random, roll: {roll}}}" for roll in (2, 3, 5, 6, 9, 10, 11, 12))
    gang = crows("Ratskin Renegades").battle(crows=f"territory: [{entries}]")["crows"]
    assert gang.reputation == 5
    assert gang.territories[1:] == [
        "Reclaimed Habitat",
        *["Secret Passageways"] * 2,
        *["Ratskin Settlement"] * 2,
        *["Beast Farm"] * 2,
        "Sacred Cache",
    ]


@pytest.mark.parametrize(
    ("entry", "code", "words"),
    [
        ("gain: random", "missing-answer", "D6"),
        ("gain: random, roll: 4", "missing-answer", "Labor"),
        ("gain: random, roll: [1, 3]", "spare-answer", "no further die"),
        ("gain: Stronghold", "missing-answer", "reputation_gained: D3"),
        ("gain: Supplier", "missing-answer", "item"),
        ("gain: Supplier, item: Lasgun", "not-on-sale", "not a Rare item"),
        ("gain: Squad HQ", "home-territory", "Squad HQ"),
        ("gain: Refinary", "unknown-territory", "Did you mean Refinery?"),
        ("steal: Clinic", "not-held", "Slag Moles"),
        ("steal: Stronghold", "missing-answer", "save: D6"),
        ("steal: Stronghold, save: 5, reputation_lost: 1", "spare-answer", "reputation_lost"),
        ("pillage: Turf", "missing-answer", "credits"),
        ("lose: Turf", "not-held", "Sump Wasps"),
    ],
)
def test_a_change_of_territory_is_checked(entry, code, words):
    raid(entry, "Turf", "Stronghold").refuses(code, words)


def test_a_stolen_territory_pays_the_thief_and_not_the_victim():
    side = "use: [{territory: Logistics Hub, d6: 3, d3: 1}]"
    theft = "territory: [{steal: Logistics Hub, from: moles}]"
    war = War().holds("moles", "Logistics Hub").battle(WIN, wasps=f"{theft}, {side}")
    assert (war["wasps"].credits, war["wasps"].rating, war["moles"].rating) == (330, 490, 310)
    war = War().holds("moles", "Logistics Hub").battle(WIN, wasps=theft, moles=side)
    war.refuses("needs-territory", "Slag Moles holds no Logistics Hub")


def test_only_a_winner_raids_and_only_a_loser_is_raided():
    raid("steal: Turf", "Turf", keys="winner: draw").refuses("not-victor", "did not win")
    raid("pillage: Turf, credits: 5", "Turf", keys="winner: moles").refuses("not-victor", "pillage")
    war = War().gang("crows").holds("moles", "Turf")
    war.battle(
        "winner: [wasps, moles]",
        wasps="territory: [{steal: Turf, from: moles}]",
        moles="",
        crows="",
    )
    war.refuses("not-victor", "Slag Moles did not lose")


def test_pillage_destroys_and_pays():
    war = raid("pillage: Clinic, credits: 45", "Clinic", "Turf")
    assert (war["moles"].territories, war["wasps"].territories) == (["Turf"], [])
    assert (war["moles"].credits, war["wasps"].credits) == (300, 345)


@pytest.mark.parametrize("entry", ["steal: Stronghold", "pillage: Stronghold, credits: 50"])
def test_a_stronghold_holds_on_a_four_and_nothing_is_paid(entry):
    war = raid(f"{entry}, save: 4", "Stronghold")
    assert (war["moles"].territories, war["moles"].reputation) == (["Stronghold"], 4)
    assert (war["wasps"].credits, war["wasps"].reputation) == (300, 4)


def test_a_stronghold_that_falls_has_a_d3_for_each_gang():
    war = raid("steal: Stronghold, save: 3, reputation_lost: 3, reputation_gained: 2", "Stronghold")
    assert (war["moles"].reputation, war["wasps"].reputation) == (1, 6)
    war = War().holds("wasps", "Stronghold")
    war.battle(wasps="territory: [{lose: Stronghold, save: 1, reputation_lost: 2}]")
    assert (war["wasps"].territories, war["wasps"].reputation) == ([], 2)


def test_territory_size_has_limits():
    war = crows("Adeptus Arbites").battle(crows="territory: [{gain: Turf}]")
    war.refuses("territory-limit", "at most 1 territory")
    war = War("house_rules: {gang_types: {Orlock: {min_territories: 1}}}").holds("moles", "Turf")
    war.battle(WIN, wasps="territory: [{steal: Turf}]").refuses("territory-limit", "at least 1")


@pytest.mark.parametrize(
    ("gang_type", "entry"),
    [
        ("Chaos Helots", "steal: Unhallowed Ground"),
        ("Genestealer Cult", "steal: Brethren Creche"),
        ("Palanite Enforcers", "steal: Squad HQ"),
        ("Adeptus Arbites", "steal: Precinct-Fortress"),
        ("Adeptus Arbites", "pillage: Precinct-Fortress, credits: 10"),
    ],
)
def test_a_home_stays_where_it_is(gang_type, entry):
    war = crows(gang_type).battle(WIN, wasps=f"territory: [{{{entry}}}]", crows="")
    war.refuses("home-territory", entry.split(": ")[1].split(",")[0])


def test_a_pillaged_home_is_out_of_use_until_a_battle_passes_without_pillage():
    pillage = "territory: [{pillage: Squad HQ, credits: 25}]"
    call = "use: [{territory: Squad HQ, roll: 2}]"
    war = crows("Enforcers").battle(WIN, wasps=pillage, crows="").battle(crows=call)
    assert (war["crows"].territories, war["wasps"].credits) == (["Squad HQ"], 325)
    war.battle(WIN, wasps=pillage, crows="").battle(WIN, wasps=pillage, crows=call)
    war.refuses("needs-territory", "Squad HQ has been pillaged")


def test_working_the_turf_adds_one_for_each_turf():
    work = "action: Work the Turf, roll: 5"
    assert act(["Turf"] * 3, f"fighter: Sting, {work}")["wasps"].credits == 380
    act([], f"fighter: Sting, {work}").refuses("needs-territory", "no Turf")
    war = act(["Turf"] * 2, f"fighter: Sting, {work}", f"fighter: Regina, {work}")
    war.refuses("already-used", "once a sequence")


@pytest.mark.parametrize("fighter", ["Ada", "Dart", "Mite"])
def test_only_heroes_act(fighter):
    war = act(["Turf"], f"fighter: {fighter}, action: Work the Turf, roll: 1")
    war.refuses("not-eligible", fighter, "Champion, Leader")


def test_a_hero_acts_once():
    seek = "fighter: Regina, action: Seek Rare Item, roll: 4"
    act([], seek, seek).refuses("already-busy", "Regina")


def test_an_action_whose_territory_a_house_rule_has_removed():
    war = War("house_rules: {territories: {Refinery: {behaviour: null}}}")
    war.battle(wasps="actions: [{fighter: Sting, action: Exploit Refinery, roll: 1}]")
    war.refuses("not-held", "no territory for Exploit Refinery")


@pytest.mark.parametrize(
    ("dice", "credits", "reputation"),
    [
        ("roll: [2, 3, 4]", 0, 0),
        ("roll: [1, 1, 5]", 15, -2),
        ("roll: [6, 6, 2], reroll: [5, 6]", 15 + 15 + 30, 1),
    ],
)
def test_fight_clubs(dice, credits, reputation):
    wasps = act(["Fight Club"] * 3, f"fighter: Dart, action: Collect Winnings, {dice}")["wasps"]
    assert (wasps.credits, wasps.reputation) == (300 + credits, 4 + reputation)


def test_fight_clubs_make_one_net_change_of_reputation():
    war = War().gang("wasps", "opening: {reputation: 0}").holds("wasps", "Fight Club", "Fight Club")
    war.battle(
        wasps="actions: [{fighter: Sting, action: Collect Winnings, roll: [1, 6], reroll: 6}]"
    )
    assert war["wasps"].reputation == 0


def test_winnings_are_collected_by_the_right_fighter_with_the_right_dice():
    collect = "action: Collect Winnings, roll: 6"
    act(["Fight Club"], f"fighter: Regina, {collect}, reroll: 1").refuses("not-eligible", "Regina")
    act(["Fight Club"], f"fighter: Sting, {collect}").refuses("missing-answer", "reroll")
    act(["Fight Club"] * 2, f"fighter: Sting, {collect}").refuses("missing-answer", "2 D6")


def test_guilder_posts_pay_each_and_favour_a_sale_once():
    actions = """actions: [{fighter: Regina, action: Collect Guilder Residuals, roll: [2, 3, 1]},
        {fighter: Sting, action: Sell to the Guilders, captives: Dig}]"""
    war = War().holds("wasps", *["Guilder Post"] * 3).battle(wasps=actions, moles=DIG_CAPTURED)
    assert war["wasps"].credits == 300 + 75 + 25 + 10


def test_each_refinery_takes_a_hero():
    both = [f"fighter: {name}, action: Exploit Refinery, roll: 3" for name in ("Regina", "Sting")]
    assert act(["Refinery"] * 2, *both)["wasps"].credits == 390
    act(["Refinery"], *both).refuses("already-used", "Refinery")


def test_a_gambling_den_pays_even_for_rigged_dice():
    wasps = use("Gambling Den", "roll: [1, 4, 5, 6, 6]")["wasps"]
    assert (wasps.credits, wasps.reputation) == (300 + 22 * 5, 1)


def test_logistics_hubs_never_lose_money():
    assert use("Logistics Hub", "d6: 6, d3: 2", "d6: 2, d3: 3")["wasps"].credits == 360


@pytest.mark.parametrize(
    ("territory", "entry", "stash"),
    [
        ("Drug Lab", "roll: 1", []),
        ("Drug Lab", "roll: 2, take: Frenzon stash", ["Frenzon"]),
        ("Drug Lab", "roll: 3, take: AE stash", ["AE stash"] * 2),
        (
            "Drug Lab",
            "roll: 3, take: [Meds stash, Stimm-slug stash]",
            ["Meds stash", "Stimm-slug stash"],
        ),
        ("Bullet Farm", "take: ammo cache", ["Ammo cache"]),
        ("Bullet Farm", "take: Extra Ammo, roll: 3", ["Extra Ammo"] * 3),
        ("Beast Farm", "take: Blindsnake Pouch", ["Blind snake pouch"]),
        ("Beast Farm", "take: Blade Venom Stash, roll: 2", ["Blade Venom Stash"] * 2),
        ("Sacred Cache", "take: Hive Spirit Infusion, roll: 3", ["Hive Spirit Infusion"] * 3),
    ],
)
def test_goods_are_free(territory, entry, stash):
    wasps = use(territory, entry)["wasps"]
    assert (wasps.stash, wasps.credits) == (stash, 300)


def test_goods_that_no_table_prices_are_worth_nothing():
    assert use("Beast Farm", "take: Ratskin Hides")["wasps"].wealth == 490 + 300


@pytest.mark.parametrize(
    ("territory", "entry", "code", "words"),
    [
        ("Gambling Den", "roll: 4", "bad-roll", "could be a total"),
        ("Gambling Den", "roll: [1, 2, 3, 4, 1, 2]", "spare-answer", "1 to 5 D6"),
        ("Logistics Hub", "d6: 4", "missing-answer", "d3: D3"),
        ("Drug Lab", "roll: 2, take: [AE stash, AE stash]", "spare-answer", "wants 1"),
        ("Drug Lab", "roll: 2, take: Lasgun", "unknown-name", "Drug Lab yields"),
        (
            "Sacred Cache",
            "roll: 3, take: [Hive Spirit Ward, Hive Spirit Ward]",
            "missing-answer",
            "3 items",
        ),
        ("Bullet Farm", "take: Ammo cache, roll: 2", "spare-answer", "roll"),
        ("Turf", "roll: 2", "spare-answer", "Work the Turf"),
        ("Chem Pit", "workers: Sting, roll: [1, 2]", "not-eligible", "Sting"),
        ("Chem Pit", "workers: [Ada, Bo], roll: [1, 2]", "spare-answer", "wants 1"),
        ("Chem Pit", "workers: Ada, roll: 7", "missing-answer", "2 D6"),
        ("Chem Pit", "workers: Ada, roll: [2, 2]", "missing-answer", "injury: D66"),
        ("Spore Cave", "workers: Ada, roll: 3", "missing-answer", "harvest: D3"),
        ("Spore Cave", "workers: Ada, roll: 4, harvest: 1", "spare-answer", "harvest"),
        ("Mine Workings", "workers: [Ada, Bo], roll: 4", "missing-answer", "2 D6"),
        (
            "Mine Workings",
            "workers: [Ada, Bo, Cleo, Mite], roll: [2, 2, 2, 2]",
            "over-allowance",
            "work for 3",
        ),
        (
            "Settlement",
            "roll: 3, recruits: [{name: Una, type: Sister}]",
            "over-allowance",
            "nobody",
        ),
        (
            "Settlement",
            "roll: 4, recruits: [{name: Una, type: Wyld Runner}]",
            "over-allowance",
            "1 Ganger",
        ),
        (
            "Settlement",
            "roll: 4, recruits: [{name: Una, type: Sister, gear: Lasgun}]",
            "over-allowance",
            "0 credits",
        ),
    ],
)
def test_the_use_of_a_territory_is_checked(territory, entry, code, words):
    use(territory, entry).refuses(code, words)


def test_each_copy_is_used_once():
    war = use("Logistics Hub", *["d6: 1, d3: 1"] * 3, copies=2)
    war.refuses("already-used", "Logistics Hub", "holds 2")


def test_forgotten_income_is_a_warning_unless_nobody_could_have_earned_it():
    War().holds("wasps", "Spore Cave").battle().warns("unused-territory", "Spore Cave")
    war = War().holds("wasps", "Spore Cave").gang("wasps", Ada=None, Bo=None, Cleo=None, Mite=None)
    assert war.battle().codes("warning") == []


def test_a_chem_pit_pays_or_injures():
    war = use("Chem Pit", "workers: Ada, roll: [5, 2]", "workers: Mite, roll: [6, 6], injury: 52")
    assert (war["wasps"].credits, war["Mite"].stats["T"], war["Mite"].recovering) == (335, 2, True)


@pytest.mark.parametrize("roll", [14, 55])
def test_a_chem_pit_has_no_enemy_to_capture_or_embitter(roll):
    ada = use("Chem Pit", f"workers: Ada, roll: [1, 1], injury: {roll}")["Ada"]
    assert (ada.status, ada.injuries) == ("active", [])


def test_a_spore_cave_tests_toughness():
    war = use("Spore Cave", "workers: Ada, roll: 3, harvest: 3", "workers: Bo, roll: 4")
    assert (war["wasps"].credits, war["Ada"].recovering, war["Bo"].recovering) == (375, False, True)


def test_a_mines_one_voids_only_that_die():
    war = use("Mine Workings", "workers: [Ada, Bo, Mite], roll: [5, 1, 2]")
    assert (war["wasps"].credits, war["Ada"].recovering, war["Bo"].recovering) == (335, False, True)


def test_a_worker_has_one_job():
    war = use("Mine Workings", "workers: Ada, roll: 2", "workers: Ada, roll: 2")
    war.refuses("already-busy", "Ada")


def test_captives_work_and_ignore_recovery_but_keep_injuries():
    war = use("Mine Workings", "workers: [Dig, Ada], roll: [1, 6]", moles=DIG_CAPTURED)
    assert (war["wasps"].credits, war["Dig"].recovering) == (330, False)
    dig = use("Chem Pit", "workers: Dig, roll: [3, 3], injury: 46", moles=DIG_CAPTURED)["Dig"]
    assert (dig.injuries, dig.recovering) == (["Hobbled"], False)
    war = use("Mine Workings", "workers: Delve, roll: 3", moles=DIG_CAPTURED)
    war.refuses("wrong-state", "Delve is not a captive")


def pit_accident(more):
    war = War().holds("wasps", "Chem Pit").gang("moles", Dig="gear: [Shotgun]")
    accident = "use: [{territory: Chem Pit, workers: Dig, roll: [2, 2], injury: 61}]"
    return war.battle(wasps=f"{accident}, {more}", moles=DIG_CAPTURED)


def test_a_captive_who_is_critically_hurt_at_work_is_the_captors_to_treat():
    war = pit_accident("")
    assert (war["Dig"].status, war["wasps"].stash, war["moles"].stash) == ("dead", [], [])
    doc = "{fighter: Sting, action: Medical Escort, patient: Dig, fee: 2, roll: 2, injury: 14}"
    dig = pit_accident(f"actions: [{doc}]")["Dig"]
    assert (dig.status, dig.injuries, dig.recovering) == ("captive", [], False)
    assert pit_accident("unfinished: true")["Dig"].status == "captive"


def test_a_settlement_gives_a_ganger_at_full_value():
    war = use("Settlement", "roll: 4, recruits: [{name: Una, type: Sister}]", "roll: 6")
    assert (war["wasps"].credits, war["wasps"].rating) == (300, 440 + 100 + 50)


def test_a_ratskin_settlement_gives_an_equipped_brave_on_a_six():
    def settle(roll, gear):
        brave = f"{{name: Una, {described('ganger', 'Brave')}, gear: [{gear}]}}"
        entry = f"{{territory: Ratskin Settlement, roll: {roll}, recruits: [{brave}]}}"
        return crows("Ratskins").battle(crows=f"use: [{entry}]")

    assert settle(6, "{item: Musket, price: 50}")["Una"].value == 90
    settle(6, "{item: Musket, price: 51}").refuses("over-allowance", "allows 50")
    settle(5, "").refuses("over-allowance", "nobody")


def initiates(gang_type, held):
    juves = {f"Old {number}": described("juve", "Initiate") for number in range(held)}
    return crows(gang_type).gang("crows", **juves)


@pytest.mark.parametrize(
    ("gang_type", "home"),
    [("Chaos Helots", "Unhallowed Ground"), ("Genestealer Cult", "Brethren Creche")],
)
def test_a_cult_gains_initiates_up_to_three_after_hiring(gang_type, home):
    convert = f"use: [{{territory: {home}, recruits: [{{name: New, type: Initiate}}]}}]"
    war = initiates(gang_type, 2).battle(crows=convert)
    assert (war["New"].value, war["crows"].credits) == (40, 300)
    hire = "hire: [{name: Paid, type: Initiate}]"
    initiates(gang_type, 2).battle(crows=f"{convert}, {hire}").refuses("no-slot", "fewer than 3")
    initiates(gang_type, 3).battle(crows=hire).refuses("no-slot", "3 Initiate slots")


def test_more_initiate_slots_mean_more_converts():
    war = crows("Corpse Grinder Cult")
    war.gang("crows", **{f"Old {number}": "type: Initiate" for number in range(3)})
    war.ruling(
        "house_rules: {gang_types: {Corpse Grinder Cult: {fighter_types: {Initiate: {slots: 4}}}}}"
    )
    war.battle(
        crows="use: [{territory: Unhallowed Ground, recruits: [{name: New, type: Initiate}]}]"
    )
    assert war["New"].value == 25


def headquarters(roll, recruits, more="", side=""):
    """The squad has four fighters, so 4 comes off the roll."""
    entry = f"{{territory: Squad HQ, roll: {roll}, recruits: [{recruits}], {more}}}"
    return crows("Enforcers").battle(crows=f"use: [{entry}], {side}")


ROOKIE = "{name: Una, type: Rookie, gear: [Enforcer boltgun]}"
ROOKIES = f"{ROOKIE}, {{name: Duo, type: Palanite Recruit, gear: [Enforcer boltgun, Shock stave]}}"
PATROLMAN = "{name: Pat, type: Patrolman, gear: [Enforcer boltgun]}"


def test_a_squad_hq_reinforces_augments_and_reentrenches():
    assert headquarters(5, ROOKIE)["crows"].rating == 320 + 50
    assert headquarters(9, ROOKIES)["crows"].rating == 320 + 125
    war = headquarters(12, f"{ROOKIE}, {PATROLMAN}", "promote: Pat")
    assert (war["crows"].credits, war["Pat"].category, war["Pat"].value) == (300, "specialist", 120)
    assert headquarters(12, PATROLMAN)["Pat"].category == "ganger"


@pytest.mark.parametrize(
    ("roll", "recruits", "more", "code", "words"),
    [
        (4, ROOKIE, "", "over-allowance", "nobody"),
        (8, ROOKIES, "", "over-allowance", "1 Rookie"),
        (
            8,
            "{name: Una, type: Rookie, gear: [Shock baton, Shock stave]}",
            "",
            "over-allowance",
            "50",
        ),
        (8, "{name: Una, type: Rookie, gear: [Lasgun]}", "", "not-on-sale", "list"),
        (12, ROOKIE, "promote: Una", "not-eligible", "Patrolman"),
        (11, ROOKIE, "promote: Una", "spare-answer", "promote"),
    ],
)
def test_a_squad_hq_gives_no_more_than_its_row(roll, recruits, more, code, words):
    headquarters(roll, recruits, more).refuses(code, words)


def test_a_squad_hq_counts_those_just_hired_and_is_the_only_source_of_rookies():
    headquarters(5, ROOKIE, side="hire: [{name: Pat, type: Patrolman}]").refuses("over-allowance")
    crows("Enforcers").battle(crows=f"hire: [{ROOKIE}]").refuses("not-for-hire", "Rookie")


def test_a_precinct_fortress_sends_armed_troopers():
    def call(roll):
        first = f"{{name: Una, {described('ganger', 'Trooper')}, gear: [Sidearm]}}"
        recruits = f"[{first}, {{name: Duo, type: Trooper}}]"
        entry = f"{{territory: Precinct-Fortress, roll: {roll}, recruits: {recruits}}}"
        return crows("Arbites").battle(crows=f"use: [{entry}]")

    assert call(12)["Una"].gear == call(12)["Duo"].gear == ["Sidearm", "Combat shotgun"]
    call(11).refuses("over-allowance", "1 Trooper")
