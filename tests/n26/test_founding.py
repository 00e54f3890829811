"""Founding a gang in the 2026 edition, and each list's rules for who may be in it."""

import pytest

from gangwar.views.gangs.cards import statline
from tests.n26.support import Season

QUEEN = "Gang Queen, skills: Dodge"
SISTER = "Gang Sister, specialisation: Scout"


def escher(keys="", **fighters):
    keys = f"starting_territory: 35, {keys}"
    return Season().new_crows("Escher", keys, **{"Rook": QUEEN} | fighters)


def test_a_new_gang_pays_its_way_and_has_two_territories():
    war = escher(
        "tactics: [11, Crossfire]", Jay="Gang Sister, specialisation: Sniper, gear: Lasgun"
    )
    crows = war["crows"]
    assert (crows.credits, crows.reputation) == (1000 - 135 - 40 - 15, 1)
    assert crows.territories == ["Settlement", "Tunnels"]
    assert crows.tactics == ["Point-blank Shot", "Crossfire"]
    assert war.export.unclaimed.count("Tunnels") == 2
    assert (war["Jay"].xp, war["Jay"].skills) == (13, ["Precision Shot"])
    assert not war.codes("warning")


def test_what_is_left_out_is_only_warned_of():
    war = Season().new_crows("Escher", Rook="Gang Queen", Jay="Gang Sister")
    said = " ".join(war.says("left-out"))
    for words in ("starting territory", "starting skill", "no specialisation", "2 Gang Tactics"):
        assert words in said


def test_a_tactic_that_the_gang_has_is_rolled_again():
    escher("tactics: [11, 12]").refuses("spare-answer", "twice")
    escher("tactics: [11, 13, 15]").refuses("bad-deck", "2 new Gang Tactics")


def test_champions_and_brutes_may_not_outnumber_the_rest_and_pets_do_not_count():
    elite = {"Jay": "Gang Matriarch", "Caw": "Khimerix"}
    escher(**elite, Peck="Phelynx, owner: Rook").refuses("too-many-heroes", "2 to 1")
    assert escher(**elite, Peck="Little Sister")["crows"].rating == 135 + 100 + 220 + 25


def test_a_new_gang_buys_only_from_its_own_list():
    escher(Jay=f"{SISTER}, gear: Boltgun").refuses("not-on-sale", "Boltgun", "own list")
    escher(Jay=f"{SISTER}, gear: Wyld bow").refuses("off-list", "Wyld Runner")
    escher(Jay="Khimerix, gear: Lasgun").refuses("off-list", "Khimerix")


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        ("specialist: true", "specialist"),
        ("gear: [{item: Lasgun, master_crafted: true}]", "master_crafted"),
    ],
)
def test_a_key_of_the_2023_edition_is_refused_as_such(keys, word):
    escher(Jay=f"Gang Sister, {keys}").refuses("unknown-key", word, "2023")


def test_a_specialisation_opens_its_part_of_a_list():
    def van_saar(choice):
        tek = f"Tek, specialisation: {choice}, gear: Augurspex"
        return Season().new_crows("Van Saar", Rook="Prime", Jay=tek)

    assert van_saar("Tech")["Jay"].value == 30 + 30
    van_saar("Medic").refuses("off-list", "Augurspex")


def test_a_subjugator_has_three_specialisations():
    officer = "Subjugator Patrol Officer, specialisation: Sniper"
    Season().new_crows("Enforcers", Rook="Captain", Jay=officer).refuses("bad-upgrade", "Sniper")


def test_a_spawn_rolls_seven_characteristics():
    spawn = "Chaos Spawn, rolls: [1, 6, 2, 6, 1, 5, 6]"
    stats = Season().new_crows("Chaos Helots", Rook="Cult Demagogue", Jay=spawn)["Jay"].stats
    assert [stats[stat] for stat in ("WS", "S", "T", "W", "I", "A", "Sv")] == [5, 5, 5, 3, 2, 2, 4]


def test_a_witch_knows_a_power_in_place_of_her_skill():
    def helots(keys):
        return Season().new_crows("Chaos Helots", Rook="Cult Demagogue", Jay=f"Cult Witch, {keys}")

    assert helots("powers: Scouring")["Jay"].powers == ["Scouring"]
    helots("powers: Scouring, skills: Lie Low").refuses("bad-advance", "Lie Low and Scouring")


def test_a_cult_owns_one_icon_which_a_leader_or_champion_carries():
    def helots(rook="", **others):
        return Season().new_crows("Chaos Helots", Rook=f"Cult Demagogue, {rook}", **others)

    helots(Jay="Cultist, gear: Cult icon").refuses("cannot-carry", "Leader or Champion")
    helots("gear: Cult icon", Jay="Cult Disciple, gear: Cult icon").refuses("not-on-sale", "1 ×")


def test_only_a_corpse_grinders_initiate_has_a_gun():
    def grinders(kind):
        return Season().new_crows("Corpse Grinders", Rook="Butcher", Jay=f"{kind}, gear: Stub gun")

    assert grinders("Initiate")["Jay"].gear == ["Stub gun"]
    grinders("Skinner").refuses("cannot-carry", "ranged")


def test_cawdors_other_faction_has_its_own_list_and_may_not_be_the_larger():
    def cawdor(**others):
        return Season().new_crows("Cawdor", Rook="Word-Keeper", **others)

    zealot = "Redemptionist Zealot"
    assert cawdor(Jay=f"{zealot}, gear: Ridge Walker")["Jay"].value == 35 + 45
    assert cawdor(Jay="Bonepicker, gear: Ridge Walker")["Jay"].value == 20 + 40
    cawdor(Jay="Bonepicker, gear: Eviscerator").refuses("off-list", "Eviscerator")
    cawdor(Jay=zealot, Caw=zealot).refuses("too-many-heroes", "2 Fanatic fighters to 1")


def test_the_blades_have_no_leader_and_hire_nobody_else():
    war = Season().new_crows("Blades of the Matriarch", Rook="Huntress", Jay="Chem Wytch")
    assert war.fight(crows="")["crows"].leader is None
    assert "leader-wanted" not in war.codes("warning")


def test_outcasts_keep_three_scum_a_champion_and_take_the_leaders_archetype():
    leader = "Outcast Leader, upgrades: [Gunslinger Archetype, Clanless], skills: Marksman"
    scum = dict.fromkeys(("Caw", "Peck"), "Hive Scum")
    war = Season().new_crows("Outcasts", Rook=leader, Jay="Outcast Champion", **scum)
    war.refuses("too-many-heroes", "3 × Outcast Hive Scum")
    assert war.gang("crows", Flap="type: Hive Scum")["Rook"].skills == ["Marksman"]


def test_an_outcast_leader_has_four_trade_points_and_a_clanless_one_five():
    def outcasts(affiliation):
        # 3 and 2 Trade Points.
        leader = f"Outcast Leader, upgrades: {affiliation}, gear: [Plasma gun, Power sword]"
        return Season().new_crows("Outcasts", Rook=leader)

    assert outcasts("Clanless")["Rook"].value == 135 + 85 + 40
    outcasts("Mutant").refuses("not-on-sale", "Power sword", "2 Trade Points", "1 left")


def test_a_venators_legacy_is_open_only_at_hire():
    leader = "House Hunt Leader, upgrades: [Goliath Legacy, Brawn first], skills: Iron Jaw"
    war = Season().new_crows("Venators", Rook=f"{leader}, gear: Stub cannon")
    assert war["Rook"].value == 130 + 35
    war.post_cycle(crows="buy: {item: Cleaver, for: Rook}").refuses("not-on-sale", "Cleaver")


def test_a_corrupted_house_gains_the_cults_fighters_and_loses_its_own_beasts():
    corrupted = f"{QUEEN}, upgrades: Genestealer Cult Corrupted"
    two = {"Jay": "Aberrant", "Caw": "Aberrant"}
    assert escher(Rook=corrupted, **two)["crows"].rating == 135 + 2 * 85
    escher(Rook=corrupted, **two, Peck="Aberrant").refuses("no-slot", "2 × Aberrant")
    escher(Rook=corrupted, Jay="Khimerix").refuses("not-for-hire", "corrupted")
    escher(Jay="Aberrant").refuses("unknown-type", "Genestealer Cult Corrupted")


def test_a_veteran_has_a_total_of_xp_and_is_owed_nothing_for_it():
    war = Season().gang(
        "wasps", Ada="xp: 30, advances: [T, Dodge, Iron Jaw], injuries: Head Injury"
    )
    ada = war.post_cycle()["Ada"]
    # Toughness is worth 20, a chosen Primary skill 10, and a skill of any other set 30.
    assert (ada.xp, ada.value, ada.stats["T"], ada.stats["Ld"]) == (30, 40 + 60, 4, 5)
    assert not war.says("advance-owed")
    Season().gang("wasps", Regina="xp: 5").refuses("not-enough-xp", "starts on 61")


def test_a_fourth_weapon_takes_equipment_sets():
    gear = "gear: [Lasgun, Autogun, Laspistol, Autopistol]"
    Season().found("wasps", Ada=gear).refuses("overloaded", "Ada", "`sets`")
    Season().gang("wasps", Ada=gear).warns("overloaded", "Ada")
    war = Season().gang("wasps", Ada="gear: [Lasgun, Autogun, Laspistol]")
    war.post_cycle(wasps="buy: {item: Autopistol, for: Ada}").refuses("overloaded", "Ada")
    sets = "sets: {Near: [Laspistol, Autopistol], Far: [Lasgun, Autogun]}"
    assert not Season().found("wasps", Ada=f"{gear}, {sets}").says("in-no-set")


@pytest.mark.parametrize(
    "keys",
    [
        "specialization: Gunner",
        "skills: Hip-shooting",
        "specialisation: Gunner, skills: Hip-shooting, xp: 13",
    ],
)
def test_a_new_specialist_may_be_written_as_the_book_or_the_card_has_her(keys):
    caw = escher(Caw=f"Gang Sister, {keys}")["Caw"]
    assert (caw.upgrades, caw.skills, caw.xp) == (["Gunner"], ["Hip-shooting"], 13)


def test_a_rider_keeps_a_heavy_weapon_on_another_card():
    def rider(sets):
        return escher(Caw=f"{SISTER}, gear: [Dirt bike, Heavy stubber], sets: {sets}")

    rider("{}").refuses("overloaded", "Heavy stubber", "`sets`")
    assert not rider("{Ride: [Dirt bike], Walk: [Heavy stubber]}").says("in-no-set")
    rider("{Ride: [Dirt bike, Heavy stubber]}").refuses("overloaded", "cannot ride")


def test_a_starting_territory_does_not_stand_for_one_of_the_pool():
    war = escher().ruling("settings: {territories: [Tunnels]}")
    assert war.export.unclaimed.count("Tunnels") == 3


@pytest.mark.parametrize(
    ("keys", "save", "initiative"),
    [
        ("gear: Light carapace armour", 5, 3),  # From 6+ and 4.
        ("gear: Heavy carapace armour", 4, 2),
        ("gear: Mesh armour", 6, 4),  # It counts only in close combat.
        ("gear: Heavy carapace armour, stats: {Sv: 4, I: 2}", 3, 1),  # The limits.
    ],
)
def test_armour_changes_the_card_and_the_export_alike(keys, save, initiative):
    war = Season().gang("wasps", Ada=keys)
    assert (war["Ada"].stats["Sv"], war["Ada"].stats["I"]) == (save, initiative)
    card = statline(war.campaign.state.gangs["wasps"].fighters["ada"], war.campaign.rules)
    assert [cell.shown for cell in card if cell.stat in ("I", "Sv")] == [
        f"{initiative}",
        f"{save}+",
    ]


@pytest.mark.parametrize("file", [Season.fight, Season.downtime])
def test_equipment_sets_are_changed_at_any_time(file):
    war = Season().gang("wasps", Ada="gear: [Lasgun, Laspistol]")
    file(war, wasps="sets: {Ada: {Far: Lasgun, Near: Laspistol}}")
    assert war["Ada"].sets == {"Far": ["Lasgun"], "Near": ["Laspistol"]}


@pytest.mark.parametrize(
    ("gang_type", "leader", "choices"),
    [
        ("Outcasts", "Outcast Leader", ["Affiliations", "Leader's Archetypes"]),
        ("Outcasts", "Outcast Leader, upgrades: [Clanless, Wyrd]", []),
        (
            "Venators",
            "Ratling Hunt Leader, upgrades: [Brawn first, Combat second, Savant third]",
            ["Venators' fourth skill set"],
        ),
    ],
)
def test_a_choice_that_a_list_expects_is_warned_of(gang_type, leader, choices):
    warnings = Season().new_crows(gang_type, Rook=leader).says("left-out")
    expected = [f"Rook has yet to choose from {name}." for name in choices]
    assert sorted(warning for warning in warnings if "choose from" in warning) == expected
