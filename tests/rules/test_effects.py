"""Items, skills, special rules and injuries that act after a battle."""

import pytest

from tests.dominion.support import season
from tests.support import War


@pytest.fixture(params=[War, season])
def war(request):
    return request.param()


def goliath(war, keys):
    """The crows as a listed Goliath gang. Its Bruiser, Ox, costs 55."""
    others = dict.fromkeys(("Jay", "Caw", "Peck"))
    return war.gang("crows", Ox=f"type: Bruiser, {keys}", **others)


@pytest.mark.parametrize(
    ("tally", "by", "xp"),
    [
        ("took_out: {Regina: Dig}", "", 1 + 2 + 1),
        ("took_out: {Regina: Dig}", "by: Regina", 1 + 2 + 1),
        ("took_out: {Regina: Dig}", "by: wasps", 1 + 2 + 1),
        ("", "by: Regina", 1 + 1),
        ("", "", 1),
    ],
)
def test_a_memorable_death_earns_its_attacker_one_xp(war, tally, by, xp):
    war.battle(wasps=tally, moles=f"injuries: {{fighter: Dig, roll: 66, {by}}}")
    assert (war["Regina"].xp, war.released["Regina"].xp) == (xp, 1 + 2 * bool(tally))


def test_a_critical_injury_earns_nothing_more(war):
    war.battle(wasps="took_out: {Regina: Dig}", moles="injuries: {fighter: Dig, roll: 65}")
    assert war["Regina"].xp == 1 + 2


@pytest.mark.parametrize(
    ("roll", "status", "gear"), [(3, "active", []), (2, "captive", ["Skinblade"])]
)
def test_a_skinblade_adds_two_to_an_escape_and_is_lost_in_it(war, roll, status, gear):
    war.gang("wasps", Ada="gear: Skinblade")
    war.battle(wasps=f"injuries: {{fighter: Ada, roll: 55, escape: {roll}}}")  # A draw is -1.
    assert (war["Ada"].status, war["Ada"].gear) == (status, gear)
    assert war.released["Ada"].status == "captive"


@pytest.mark.parametrize(("roll", "injuries"), [(5, []), (4, ["Hobbled"])])
def test_stinger_mould_heals_on_a_five_and_is_used_up(war, roll, injuries):
    war.gang("wasps", Ada="gear: Stinger mould, injuries: Hobbled")
    war.battle(wasps=f"use: {{skill: Stinger mould, fighter: Ada, roll: {roll}, cure: Hobbled}}")
    assert (war["Ada"].injuries, war["Ada"].gear) == (injuries, [])


def test_hyper_healing_heals_on_a_six(war):
    goliath(war, "upgrades: Hyper Healing, injuries: Eye Injury")
    war.battle(crows="use: {skill: Hyper Healing, fighter: Ox, roll: 6, cure: Eye Injury}")
    assert (war["Ox"].injuries, war["Ox"].upgrades) == ([], ["Hyper Healing"])


def test_one_cred_sniffer_pays_and_only_for_a_fighter_who_stood(war):
    def sniff(name):
        return f"{{skill: Cred sniffer, fighter: {name}, roll: [1, 2, 3, 4]}}"

    war.gang("wasps", Ada="gear: Cred sniffer", Bo="gear: Cred sniffer")
    both = war.under(war.trees["campaign.yml"]["ruleset"])
    both.battle(wasps=f"use: [{sniff('Ada')}, {sniff('Bo')}]").refuses("already-used", "only one")
    war.battle(wasps=f"injuries: {{fighter: Ada, roll: 22}}, use: {sniff('Ada')}")
    war.refuses("not-available", "out of action")


def test_a_cyberachnid_is_never_captured(war):
    war.gang("crows", "type: Van Saar", Bug="type: Cyberachnid, owner: Rook")
    war.battle(crows="injuries: {fighter: Bug, roll: 55, escape: 1}")
    assert (war["Bug"].status, war.released["Bug"].status) == ("active", "captive")


@pytest.mark.parametrize(("roll", "status"), [(44, "active"), (63, "active"), (66, "dead")])
def test_only_death_marks_a_warp_horror(roll, status):
    war = War().gang("crows", It="type: Warp Horror")
    horror = war.battle(crows=f"injuries: {{fighter: It, roll: {roll}}}")["It"]
    assert (horror.status, horror.injuries, horror.recovering) == (status, [], False)


def test_a_non_sanctioned_psyker_sells_for_full_value(war):
    war.gang("crows", "type: Delaque", Eye="type: Psy-Gheist, value: 90")
    sale = "actions: {fighter: Regina, action: Sell to the Guilders, captives: Eye}"
    war.battle(crows="injuries: {fighter: Eye, roll: 55, escape: 1}", wasps=sale)
    assert (war["wasps"].credits, war.released["wasps"].credits) == (300 + 90, 300 + 45)


def test_a_transplant_makes_the_doc_dearer(war):
    goliath(war, "upgrades: [Unborn, Unique Organ Transplant]")
    doc = "{fighter: Rook, action: Medical Escort, patient: Ox, fee: 17, roll: 6}"
    war.battle(crows=f"injuries: {{fighter: Ox, roll: 62}}, actions: {doc}")
    assert war["crows"].credits == 300 - 170


def test_a_natborn_builds_muscle_for_six_xp_and_needs_no_roll(war):
    goliath(war, "upgrades: Natborn, xp: 6").gang(
        "crows", Boss="type: Forge Boss, upgrades: Natborn, xp: 6"
    )
    war.downtime(crows="advances: [{fighter: Boss, take: T}, {fighter: Ox, take: Strength}]")
    assert (war["Boss"].xp, war["Boss"].stats["T"]) == (0, 5)
    assert (war["Ox"].xp, war["Ox"].stats["S"], war["Ox"].value) == (0, 5, 55 + 20 + 30)


def test_an_adaptive_mind_learns_secondary_skills_as_primary(war):
    war.gang("crows", Boss="type: Forge Boss, upgrades: [Natborn, Adaptive Mind], xp: 9")
    before = war["Boss"].value
    war.downtime(crows="advances: {fighter: Boss, take: Parry}")
    assert (war["Boss"].xp, war["Boss"].value) == (0, before + 20)


def test_a_lobo_slave_or_ogryn_ganger_never_becomes_a_specialist():
    war = season().gang("crows", "type: Slave Ogryns", Lug="type: Ganger, xp: 6")
    lug = war.downtime(crows="advances: {fighter: Lug, roll: 12, take: I}")["Lug"]
    assert (lug.category, lug.xp) == ("ganger", 0)


def test_in_dominion_a_moved_item_takes_its_holders_own_price():
    def moved(war):
        war.gang("moles", Shovel="gear: Shotgun", Maul="type: Arms Master")
        return war.downtime(moles="retire: Shovel, move: {item: Shotgun, to: Maul}")["Maul"].value

    # An Arms Master is 95. A Shotgun is 30 to a Road Sergeant, and 25 to an Arms Master.
    assert (moved(season()), moved(season().released), moved(War())) == (120, 125, 125)


def test_in_dominion_a_bionic_sends_nobody_into_recovery():
    def fitted(war):
        war.gang("wasps", "stash: Bionic leg", Ada="injuries: Hobbled")
        return war.downtime(wasps="move: {item: Bionic leg, to: Ada}")["Ada"]

    assert (fitted(season()).recovering, fitted(season()).stats["M"]) == (False, 5)
    assert fitted(season().released).recovering
    assert fitted(War()).recovering
