"""Gangs that carry on into the next campaign."""

from gangwar.views.formats import overview_of
from gangwar.views.next_season import plan_next_season
from tests.n26.support import Season, act
from tests.support import referee

HEIR = "Gang Sister, veteran: true, category: leader, xp: 30, advances: [BS]"


def enduring(keys, **fighters):
    keys = f"starting_territory: Tunnels, enduring: {keys}"
    return Season().new_crows("Escher", keys, **{"Rook": HEIR} | fighters)


def test_a_veteran_leads_with_the_leaders_skill_sets_and_is_paid_for_in_full():
    war = enduring("{}")
    assert (war["crows"].leader, war["crows"].credits) == ("Rook", 1000 - 40 - 15)
    # Savant is Primary for a Gang Queen, and closed to a Gang Sister.
    advance = "advances: {fighter: Rook, roll: 5, take: Mentor}"
    war.post_cycle(crows=f"{act('Rook, action: Train')}, {advance}")
    assert war["Rook"].skills == ["Mentor"]


def test_it_hires_no_new_leader():
    enduring("{}", Rook="Gang Queen").refuses("not-heir", "retired")


def test_its_leader_is_one_who_could_have_succeeded():
    enduring("{}", Rook="Phyrr Cat, veteran: true, category: leader").refuses("not-heir", "Pet")


def test_a_creditor_has_more_credits_and_a_warmonger_more_reputation():
    assert enduring("Creditor")["crows"].credits == 1100 - 55
    assert enduring("Warmonger")["crows"].reputation == 3


def test_a_dominator_rolls_another_territory_and_has_its_boon():
    crows = enduring("{triumph: Dominator, territory: 31}")["crows"]
    assert (crows.territories, crows.reputation) == (["Settlement", "Tunnels", "Generatorium"], 2)


def test_a_slaughterers_veterans_share_xp():
    assert enduring("{triumph: Slaughterer, xp: {Rook: 3}}")["Rook"].xp == 33
    enduring("{triumph: Slaughterer, xp: {Rook: 4}}").refuses("over-allowance", "3 to one")
    war = enduring("{triumph: Slaughterer, xp: {Jay: 1}}", Jay="Little Sister")
    war.refuses("not-eligible", "no veteran")
    enduring("{triumph: Creditor, xp: {Rook: 1}}").refuses("spare-answer", "xp")


def test_a_powerbroker_has_a_free_hanger_on():
    cook = "Slopper, category: hanger-on, price: 20, stats: [4,4,4,2,3,1,3,1,6,5,5,5,7]"
    war = enduring("{triumph: Powerbroker, hanger_on: Jay}", Jay=cook)
    assert (war["crows"].credits, war["crows"].rating) == (1000 - 55, 55 + 20)


def test_the_successor_is_a_file_that_the_next_campaign_accepts():
    war = Season().gang("wasps", Regina="upgrades: Malstrain Corrupted", Mite="xp: 12")
    war.gang("wasps", Kin="type: Brood Scum").fight("winner: wasps")
    war.post_cycle(wasps="promote: {fighter: Mite, specialisation: Medic}").ruling("cycle: end")
    old = war.campaign
    successor = overview_of(old).successor(old.state.gangs["wasps"], old.rules)

    new = referee({"campaign.yml": war.files["campaign.yml"], "gangs/wasps.yml": successor.text})

    assert not new.errors, new.errors
    gang = new.state.gangs["wasps"]
    assert {f.name for f in gang.roster} == {"Sting", "Ada", "Bo", "Kin", "Mite", "Dart"}
    assert (gang.leader.name, gang.fighters["mite"].skills) == ("Sting", ["Medicate"])
    assert [taken.name for taken in gang.leader.upgrades] == ["Malstrain Corrupted"]
    # It is the wealthier gang, and so the Creditor, but its first Triumph is the Slaughterer's.
    assert gang.credits == 1000 - 100 - 2 * 40 - 45 - 40 - 30


def test_the_retired_leaders_pet_is_left_with_no_owner():
    campaign = Season().gang("wasps", Soot="type: Phelynx, owner: Regina").campaign
    successor = overview_of(campaign).successor(campaign.state.gangs["wasps"], campaign.rules)
    assert "Soot" in successor.text
    assert "owner" not in successor.text


def test_a_gang_that_comes_over_as_it_stands_is_owed_no_more_tactics():
    war = Season().gang("wasps", "tactics: [11, 21, 31]", Regina="veteran: true")
    assert war.post_cycle().says("left-out") == []
    war.ruling("cycle: 2").post_cycle(2, wasps="tactics: [41]").refuses("bad-deck", "earned 0")


def next_season(war):
    return plan_next_season(war.ruling("cycle: end").campaign, "Next", None, as_they_stand=True)


def test_the_next_season_names_the_advancements_that_were_never_rolled():
    # Ada goes from 13 XP to 25, past the ranks at 19 and 25.
    war = Season().ruling("adjust: {wasps: {fighters: {Ada: {xp: 12}}}}")
    notes = next_season(war).successors["wasps"].notes
    assert "Advancements that were not rolled, and are lost: Ada ×2." in notes


def test_a_starting_territory_that_comes_over_takes_no_copy_from_the_pool():
    plan = next_season(
        Season().new_crows("Escher", "starting_territory: Tunnels", Rook="Gang Queen")
    )
    files = {f"gangs/{gang}.yml": successor.text for gang, successor in plan.successors.items()}
    state = referee(files | {"campaign.yml": plan.settings}).state
    assert "Tunnels" in [territory.name for territory in state.gangs["crows"].territories]
    assert [territory.name for territory in state.unclaimed].count("Tunnels") == 2
