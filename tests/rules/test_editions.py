"""Where `gang-war-1` differs from every later edition."""

import pytest

from tests.support import War, described

FIRST, LATER = "ruleset: gang-war-1, ", ""
DUELS = "leadership_challenges: true"
ALLOW = "allow: [Ratskins, Spyrers, Corpse Grinders, Genestealer Cultists, Enforcers]"
BRAWL = "challenge: {roll: 1, winner: Rook, fate: keep}"
PLOT = "challenge: {roll: 4, winner: Rook, fate: keep, injuries: [{fighter: Jay, roll: 22}], %s}"
CAPTIVE = "adjust: {wasps: {fighters: {Ada: {status: captive, captor: Slag Mols}}}}"


def plot(war, keys):
    return war.gang("crows", "type: Delaque").battle(crows=PLOT % keys)


def mixed_cache(war):
    take = "take: [Hive Spirit Ward, Hive Spirit Infusion]"
    use = f"use: [{{territory: Sacred Cache, roll: 2, {take}}}]"
    return war.holds("wasps", "Sacred Cache").battle(wasps=use)


def bought_back(war):
    war.gang("wasps", Lys="type: Death-Maiden")
    war.ruling("adjust: {wasps: {fighters: {Lys: {status: sold}}}}")
    war.downtime(wasps="hire: [{name: Isa, type: Death-Maiden}]")
    back = "{fighter: Regina, action: Buy from the Guilders, target: Lys, credits: 5}"
    return war.battle(wasps=f"actions: [{back}]")


@pytest.mark.parametrize(
    ("code", "story"),
    [
        ("duel-incomplete", lambda war: war.gang("crows").battle(crows=BRAWL)),
        ("duel-incomplete", lambda war: plot(war, "sides: {Caw: 1}")),
        ("not-in-duel", lambda war: plot(war, "sides: {Caw: 1, Peck: 3}, extra_xp: {Peck: 1}")),
        (
            "not-on-table",
            lambda war: war.battle(wasps="territory: {gain: random, roll: Beast Farm}"),
        ),
        ("mixed-goods", mixed_cache),
        ("no-slot-for-veteran", bought_back),
        ("misspelt", lambda war: war.ruling(CAPTIVE)),
        ("misspelt", lambda war: war.gang("wasps", Ada="skills: [Sprnit]")),
        ("misspelt", lambda war: war.holds("wasps", "{name: Refinary, text: Oil}")),
        ("no-effect", lambda war: war.holds("wasps", "{name: Refinery, text: Oil}")),
        ("no-effect", lambda war: war.gang("wasps", Ada="injuries: [Critical Injury]")),
        ("no-effect", lambda war: war.gang("wasps", Sting="advances: [Sprint, Sprint]")),
        ("no-effect", lambda war: war.battle(wasps="injuries: [{fighter: Bo, name: Hobbled}]")),
    ],
)
def test_later_editions_refuse_what_the_first_warns_of(code, story):
    story(War(FIRST + DUELS)).warns(code)
    story(War(DUELS)).refuses(code)


@pytest.mark.parametrize(("edition", "xp"), [(FIRST, 1), (LATER, 2)])
def test_those_who_join_an_assassination_gain_xp(edition, xp):
    war = plot(War(edition + DUELS), "sides: {Caw: 6, Peck: 3}")
    assert (war["Caw"].xp, war["Peck"].xp) == (xp, 1)


def test_an_heir_has_the_leaders_skill_sets():
    side = "injuries: [{fighter: Regina, roll: 66}], advances: [{fighter: Sting, take: Overseer}]"
    # Leadership is Primary for a Gang Queen, at 9 XP, and Secondary for a Matriarch, at 12.
    for edition, left in ((FIRST, 1), (LATER, 4)):
        assert War(edition).gang("wasps", Sting="xp: 12").battle(wasps=side)["Sting"].xp == left


def test_an_acolyte_never_leads():
    for edition, heir in ((FIRST, "Jay"), (LATER, "Caw")):
        war = War(edition + ALLOW).gang("crows", "type: Genestealer Cult", Jay=None, Peck=None)
        war.gang("crows", Jay="type: Hybrid Acolyte").downtime(crows="retire: [Rook]")
        assert war["crows"].leader == heir


def test_a_patrolman_may_take_a_special_weapon():
    def squad(edition):
        war = War(f"{edition} allow: [Palanite Enforcers]").gang(
            "crows", "type: Palanite Enforcers"
        )
        return war.downtime(crows="hire: [{name: A, type: Patrolman, gear: [Concussion carbine]}]")

    squad(FIRST).refuses("cannot-carry")
    assert "Concussion carbine" in squad(LATER)["A"].gear


def test_corpse_grinders_have_any_number_of_initiates():
    hires = ", ".join(f"{{name: {name}, type: Initiate}}" for name in "ABCD")

    def cult(edition):
        war = War(edition + ALLOW).gang("crows", "type: Corpse Grinders")
        return war.downtime(crows=f"hire: [{hires}]")

    cult(FIRST).refuses("no-slot")
    assert cult(LATER)["crows"].credits == 300 - 4 * 25


def test_an_offshoot_of_a_landless_gang_has_no_territory():
    for edition, held in ((FIRST, ["Turf"]), (LATER, [])):
        war = War(edition).found("wasps", "offshoot: {of: Old Nest, reputation: 2}")
        assert war["wasps"].territories == held


def test_a_spyrer_acts_and_buys_their_own_kit():
    war = War(ALLOW).gang("crows", "type: Spyrers", Rook=None, Jay=None, Caw=None, Peck=None)
    war.gang("crows", Hawk=described("spyrer"))
    seek = "actions: [{fighter: Hawk, action: Trade, roll: 11}]"
    war.battle(crows=f"{seek}, buy: [{{item: Grav gun, for: Hawk}}]")
    assert war["Hawk"].gear == ["Grav gun"]


def test_a_corporal_picks_a_primary_skill():
    def promoted(keys):
        war = War(ALLOW).gang("crows", "type: Enforcers", Jay=None, Caw=None, Peck=None)
        war.gang("crows", Badge="type: Patrolman")
        return war.battle(crows=f"use: [{{territory: Squad HQ, roll: 12, promote: Badge{keys}}}]")

    promoted("").warns("advance-owed", "Badge")
    assert promoted(", take: Hip Shooting")["Badge"].skills == ["Hip Shooting"]


def test_the_top_dogs_wait_for_every_half_of_apotheosis():
    war = War("minimum_battles: 0").battle(moles="unfinished: true")
    assert war.export.phase == "apotheosis"
    war.battle("date: 2027-03-01", wasps="unfinished: true")
    assert war.export.phase == "showdown"


def test_a_ruling_names_the_overlord_only_where_no_showdown_can_be_fought():
    War().ruling("overlord: wasps").refuses("wrong-phase", "Showdown")
    war = War().ruling("withdraw: [moles], overlord: wasps")
    assert (war.export.phase, war.export.overlord) == ("concluded", "wasps")


def test_a_challenged_cawdor_gang_is_told_of_the_immune_type():
    war = War(DUELS).gang("crows", "type: Cawdor").battle(crows="")
    assert "Cawdor Redemptionists" in war.campaign.errors[0].hint


def test_a_rescue_by_the_authors_title_is_no_rematch():
    assert not War().battle().battle("scenario: The Rescue").campaign.problems


def test_a_card_has_a_named_tier_and_may_be_on_two_lists():
    cards = "{A: {tier: Alpha, gang_type: [Escher, Orlock]}, B: {tier: Beta, neutral: true}}"
    war = War(f"house_rules: {{tactics: {{deck_size: 1, cards: {cards}}}}}")
    war.gang("wasps", "tactics: [A]").gang("moles", "tactics: [A]")
    war.battle(wasps="tactics: {swap: {out: A, in: B}}").refuses("bad-deck", "Alpha", "Beta")


def test_a_house_rule_on_starting_territories_reaches_every_type_that_has_none_of_its_own():
    kinds = War("house_rules: {starting_territories: [Clinic]}").campaign.rules.gang_types
    assert kinds["Escher"].starting_territories == ("Clinic",)
    assert kinds["Palanite Enforcers"].starting_territories == ("Squad HQ",)
