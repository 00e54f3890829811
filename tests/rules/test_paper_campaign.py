"""A dozen battles from founding to Overlord, with every sum done by hand from the rules."""

from tests.support import War


def purse(war, gang):
    return war[gang].credits, war[gang].reputation


def test_from_founding_to_overlord():
    war = War("minimum_battles: 6, leadership_challenges: true")
    lasgun, autogun = "gear: [Lasgun]", "gear: [Autogun]"
    # Wasps: 440 + Boltgun 55 + 3 x Lasgun 5 = 510. Moles: 310 + Shotgun 30 + 2 x Autogun 15 = 370.
    war.found("wasps", Regina="gear: [Boltgun]", Ada=lasgun, Bo=lasgun, Cleo=lasgun)
    war.found("moles", Gaffer="gear: [Shotgun]", Dig=autogun, Delve=autogun).found("crows")
    assert [war[gang].credits for gang in ("wasps", "moles", "crows")] == [490, 630, 730]

    # 1. Wasps: 490 + 60 + Den (2 + 3) x 5 + Turf (3 + 1) x 10 = 615.
    #    Moles: 630 + 20 + Turf (5 + 1) x 10 = 710. Gaffer's 4+ is -1 + 1, and Shovel has 5+.
    war.battle(
        "winner: wasps",
        wasps="""rewards: {credits: 60, reputation: 2}, territory: [{gain: random, roll: [3, 5]}],
            use: [{territory: Gambling Den, roll: [2, 3]}],
            actions: [{fighter: Regina, action: Work the Turf, roll: 3}]""",
        moles="""injuries: [{fighter: Dig, roll: 44}], rewards: {credits: 20},
            actions: [{fighter: Gaffer, action: Work the Turf, roll: 5}]""",
    )
    assert (purse(war, "wasps"), purse(war, "moles")) == ((615, 3), (710, 1))

    # 2. Moles: 710 + 50 + mine (4 + 5) x 5 = 805, with the captive Caw digging.
    #    Crows: 730 + 10 - 2 x 30 = 680. Rook's 7+ is 9+ after a loss and a capture; Jay has 5+.
    war.battle(
        "winner: moles",
        moles="""rewards: {credits: 50, reputation: 2}, territory: [{gain: Mine Workings}],
            use: [{territory: Mine Workings, workers: [Delve, Caw], roll: [4, 5]}]""",
        crows="""injuries: [{fighter: Caw, roll: 55, escape: 2}], rewards: {credits: 10},
            hire: [{name: Flit, type: Wing}, {name: Flap, type: Wing}],
            challenge: {roll: 2, winner: Jay, injuries: {fighter: Rook, roll: 22}, reaction: 3}""",
    )
    assert (purse(war, "moles"), purse(war, "crows")) == ((805, 3), (680, 1))
    # Jay 90 + three Wings at 30 + a Turf.
    assert (war["crows"].leader, war["crows"].rating) == ("Jay", 230)

    # 3. Wasps: 615 + 30 + Den (6 + 4) x 5 - Rook 120 / 4 = 665; Reputation 3 + 1 - 1 for the 6.
    #    Crows: 680 + 30 + Turf (6 + 1) x 10 = 780.
    war.battle(
        wasps="""rewards: {credits: 30, reputation: 1}, hire: [Rook],
            use: [{territory: Gambling Den, roll: [6, 4]}]""",
        crows="""rewards: {credits: 30, reputation: 1},
            actions: [{fighter: Jay, action: Work the Turf, roll: 6}]""",
    )
    assert (purse(war, "wasps"), purse(war, "crows")) == ((665, 3), (780, 2))

    # 4. Moles: 805 + 50 + the stolen Den (1 + 1 + 2) x 5 + Caw 30 / 2 = 890.
    #    Wasps: 665 + 20 - Doc 8 x 10 - upkeep (10 + 2 x 5) = 585. Regina's 5+ is 7+; Sting has 6+.
    war.battle(
        "winner: moles",
        moles="""rewards: {credits: 50, reputation: 3}, territory: [{steal: Gambling Den}],
            use: [{territory: Gambling Den, roll: [1, 1, 2]}],
            actions: [{fighter: Shovel, action: Sell to the Guilders, captives: Caw}]""",
        wasps="""injuries: [{fighter: Ada, roll: 63}], rewards: {credits: 20},
            actions: [{fighter: Sting, action: Medical Escort, patient: Ada,
                       fee: 8, roll: 3, injury: 45}],
            upkeep: [{fighter: Rook, roll: 2}],
            challenge: {roll: 3, winner: Regina, injuries: {fighter: Sting, roll: 22},
                        fate: keep}""",
    )
    assert (purse(war, "moles"), purse(war, "wasps")) == ((890, 6), (585, 3))

    # 5. Crows: 780 + 80 = 860; Reputation 2 + 4 + the Stronghold's 2.
    #    Moles: 890 + 10. Gaffer's 4+ is 6+, and Shovel backs down.
    war.battle(
        "winner: crows",
        crows="""rewards: {credits: 80, reputation: 4},
            territory: [{gain: random, roll: 2, reputation_gained: 2}]""",
        moles="injuries: [{fighter: Pup, roll: 66}], rewards: {credits: 10}, challenge: 6",
    )
    assert (purse(war, "crows"), purse(war, "moles")) == ((860, 8), (900, 6))

    # 6. Wasps: 585 + 70 = 655; Reputation 3 + 3 + 1. Rook goes unpaid. Crows: Reputation 8 - 3.
    #    Regina has 4 battles + 1 duel + 3 = 8 XP, and spends 6.
    war.battle(
        "winner: wasps",
        wasps="""extra_xp: {Regina: 3}, rewards: {credits: 70, reputation: 3},
            territory: [{steal: Stronghold, save: 2, reputation_lost: 3, reputation_gained: 1}],
            advances: [{fighter: Regina, take: BS}]""",
        crows="",
    )
    assert (purse(war, "wasps"), purse(war, "crows")) == ((655, 7), (860, 5))
    assert (war["Regina"].xp, war["Regina"].value, war["wasps/Rook"].status) == (2, 200, "left")

    # 7. Wasps: 655 - 100 = 555. Moles: 900 + Den (5 + 5) x 5 = 950; Reputation 6 + 1 - 2.
    war.battle(
        wasps="rewards: {reputation: 1}, buy: [{item: Plasma gun, for: Sting}]",
        moles="rewards: {reputation: 1}, use: [{territory: Gambling Den, roll: [5, 5]}]",
    )
    assert (purse(war, "wasps"), purse(war, "moles")) == ((555, 8), (950, 5))

    # 8. Moles: 950 + 40 - 45 - 80 = 865. The Gunner comes first, to make 3 Heroes to 3.
    war.battle(
        "winner: moles",
        moles="""rewards: {credits: 40, reputation: 3},
            hire: [{name: Burrow, type: Gunner}, {name: Trowel, type: Road Sergeant}]""",
        crows="",
    )
    assert (purse(war, "moles"), war.export.phase) == ((865, 8), "war")

    # 9. Crows: 860 + 50 = 910; Reputation 5 + 4. Every gang has now fought six.
    war.battle(
        "winner: crows",
        crows="rewards: {reputation: 4}, territory: [{pillage: Turf, credits: 50}]",
        wasps="",
    )
    assert (purse(war, "crows"), war.export.phase) == ((910, 9), "apotheosis")

    # 10. Wasps and Crows both have 9, to the Moles' 8. On score the Wasps have 3 x 2 + 2 - 2 = 6,
    #     and the Crows 2 x 2 + 1 - 3 = 2.
    war.battle("winner: wasps", wasps="rewards: {reputation: 1}").ruling("pass: crows")
    assert (war.export.phase, war.export.top_dogs) == ("showdown", ["wasps", "crows"])

    # 11 is drawn, and 12 settles it.
    war.battle(wasps="", crows="").battle(
        "winner: crows", wasps="", crows="rewards: {reputation: 2}"
    )
    end = war.export
    assert (end.phase, end.overlord) == ("concluded", "crows")
    assert (end.standings, end.top_dogs) == (["crows", "wasps", "moles"], ["wasps", "crows"])

    def totals(gang):
        return gang.credits, gang.reputation, gang.rating, gang.wins, gang.draws, gang.losses

    # 510 + BS 20 + Plasma gun 100 + a Stronghold.
    assert totals(war["wasps"]) == (555, 9, 680, 3, 3, 3)
    # 370 - Pup 35 + 45 + 80 + three territories.
    assert totals(war["moles"]) == (865, 8, 610, 3, 1, 3)
    assert totals(war["crows"]) == (910, 11, 230, 3, 2, 3)
    # Ada missed one of nine battles, in Recovery.
    assert (war["Ada"].xp, war["Ada"].stats["WS"]) == (8, 5)
