"""One short season, worked out by hand from the rules."""

from tests.dominion.support import season


def test_a_season_on_paper():
    war = season("Narco Den, Sludge Sea, Mine Workings").found("wasps").found("moles")
    # Wasps: 1000 - 440 = 560 credits. Moles: 1000 - 310 = 690. Each has Reputation 1 + 1.

    war.battle(
        "stake: Narco Den, winner: wasps",
        wasps="""
            took_out: {Regina: [Dig]}, rewards: {credits: 50, reputation: 2},
            use: [{territory: Settlement, roll: [3]}, {territory: Narco Den, roll: [2, 6]}],
            actions: [{fighter: Regina, action: Trade, roll: 8}, {fighter: Sting, action: Trade}],
            buy: [{item: Grav gun, for: Sting}]""",
        moles="injuries: [{fighter: Dig, roll: 44}], use: [{territory: Settlement, roll: [5]}]",
    )
    # Wasps: 560 + 50 + 30 + 8 x 5 - 120 = 560, Reputation 2 + 1 for the Den + 2 = 5. Moles: 740.
    assert (war["wasps"].credits, war["wasps"].reputation, war["moles"].credits) == (560, 5, 740)

    war.ruling("cycle: 2")
    war.downtime(wasps="claim: [{territory: Sludge Sea, declined_by: moles}]")
    war.battle(
        "stake: Mine Workings, winner: moles",
        wasps="""
            injuries: [{fighter: Ada, roll: 56, escape: 5}],
            use: [{territory: Settlement, roll: [1]}, {territory: Narco Den, roll: [1, 1]}],
            move: [{item: Choke gas grenade, to: Bo}]""",
        moles="""
            took_out: {Gaffer: [Ada, Sting]},
            use: [
              {territory: Settlement, roll: [2], recruit_roll: [6, 6],
               recruits: [{name: Spade, type: Gunner}]},
              {territory: Mine Workings, workers: Ada, roll: [4, 3]}]""",
    )
    # Ada's 5, less 2 for the loss, is no escape. Wasps: 560 + 10 + 10 = 580.
    # Moles: 740 + 20 + 70 = 830, and Reputation 2 + 2 for an Orlock mine = 4.
    assert (war["wasps"].credits, war["moles"].credits, war["moles"].reputation) == (580, 830, 4)

    war.ruling("cycle: 4")
    war.downtime(moles="hire: [{name: Pick, type: Road Sergeant}, {name: Axe, type: Gunner}]")
    # Ada goes home for half of 50, so the moles have 855. Their 125 of hires cost them nothing.

    war.ruling("cycle: 5")
    war.battle(
        "stake: Sludge Sea, winner: moles",
        wasps="use: [{territory: Settlement, roll: [6]}, {territory: Narco Den, roll: [5, 6]}]",
        moles="use: [{territory: Settlement, roll: [1]}, {territory: Mine Workings, roll: [2]}]",
    )
    war.ruling("cycle: end")

    wasps, moles = war["wasps"], war["moles"]
    # Wasps: 580 + 60 + 55 = 695. Their fighters are worth 440 + 120, now that Bo's grenade is gone.
    assert (wasps.credits, wasps.rating, wasps.wealth) == (695, 560, 1255)
    # Moles: 855 + 30 = 885. Fighters 310 + 45 + 125 = 480, and three grenades of 50 in the Stash.
    assert (moles.credits, moles.rating, moles.wealth) == (885, 480, 1515)
    # Three battles, and 2 for Dig. Gaffer has 2 for Ada and 3 for a Champion.
    assert (war["Regina"].xp, war["Gaffer"].xp, war["Dig"].xp) == (5, 8, 2)
    assert war.export.triumphs == {
        "Dominator": ["moles"],
        "Slaughterer": ["moles"],
        "Creditor": ["moles"],
        "Warmonger": ["moles", "wasps"],
        "Powerbroker": ["wasps"],
    }
    assert war.campaign.problems == []
