"""A season of three cycles, with every figure worked out from the book."""

from tests.n26.support import Season, act


def test_a_short_season():
    war = Season("house_rules: {season: {occupation: 1, takeover: 1}}")

    def stands(gang):
        return war[gang].credits, war[gang].reputation, war[gang].rating

    def xp(*names):
        return [war[name].xp for name in names]

    # The Wasps cost 370 and a Lasgun, and their Generatorium adds 1 Reputation.
    war.found("wasps", "starting_territory: 31", Ada="gear: Lasgun")
    war.found("moles", "starting_territory: Old Ruins")
    assert (stands("wasps"), stands("moles")) == ((615, 2, 385), (685, 1, 315))

    # Occupation. A Corpse Farm at stake pays 10 for each enemy who is taken out.
    war.fight(
        "stake: Corpse Farm, winner: wasps",
        wasps="winnings: [2, 3], side_jobs: [1], took_out: {Ada: [Shovel], Regina: [Pup]}, "
        "injuries: {fighter: Bo, roll: 61, escape: 3, ransom: 4}",
        moles="winnings: [2], took_out: {Gaffer: [Bo]}, "
        "injuries: [{fighter: Shovel, roll: 53}, {fighter: Pup, roll: 64}]",
    )
    assert stands("wasps") == (615 + 50 + 10 + 20, 3, 385)
    assert stands("moles") == (685 + 20 + 10, 1, 315)
    assert xp("Regina", "Ada", "Mite", "Gaffer") == [61 + 1 + 2, 13 + 1 + 3, 1 + 1, 61 + 1 + 2]

    # Training brings Ada to 19, Mite to 4 and Dart to 7, each a new rank.
    war.post_cycle(
        1,
        wasps=act("Sting, action: Work Territory", "Regina, action: Visit Trading Post")
        + ", everyone_else_trains: true, pay_ransom: [Bo], buy: [{item: Boltgun, for: Regina}], "
        "advances: [{fighter: Ada, roll: 9, take: BS}, {fighter: Mite, roll: 4, take: Cl}, "
        "{fighter: Dart, roll: 8, take: M}]",
        moles=act(
            "Gaffer, action: Medical Escort, patient: Pup, roll: 2, injury: 5",
            "Dig, action: Work Territory",
        )
        + ", hire: [{name: Sap, type: Gunner, via: Settlement}]",
    )
    income = 15 + 15 + 25 + 3 * 10
    assert stands("wasps") == (695 + income + 15 - 40 - 55, 3, 385 + 15 + 5 + 10 + 55)
    # The Settlement gives a Gunner for 25 less, and no income.
    assert stands("moles") == (715 + 20 + 10 + 15 + 40 - 30 - 15, 1, 315 + 40)
    assert (war["Pup"].injuries, war["Bo"].status) == (["Enfeebled"], "active")

    # Downtime's 250 credits pay for a recruit, but not for a bionic, and the rest lapse.
    war.ruling("cycle: 2").post_cycle(
        2,
        wasps="hire: [{name: Cy, type: Gang Sister}]",
        moles=act("Gaffer, action: Fit Bionics, patient: Shovel, cure: Hobbled"),
    )
    assert (stands("wasps"), stands("moles")) == ((700 + income, 3, 510), (755 + 45 - 50, 1, 355))

    # Takeover. The Wasps lose 1 Reputation with the Generatorium, and 1 for losing a territory.
    war.ruling("cycle: 3").fight(
        "stake: Generatorium, winner: moles",
        wasps="winnings: [3], took_out: {Ada: [Dig]}, injuries: {fighter: Regina, roll: 66}",
        moles="winnings: [6, 4], took_out: {Shovel: [Regina]}, injuries: {fighter: Dig, roll: 21}",
    )
    assert stands("wasps") == (785 + 30, 1, 510 - 135 - 55)
    assert stands("moles") == (750 + 100, 1 + 2 + 1, 355)
    assert (war["wasps"].leader, war["wasps"].stash) == ("Sting", ["Boltgun"])
    assert xp("Ada", "Shovel") == [19 + 1 + 2, 38 + 1 + 3 + 1]

    # The Moles file nothing, and have their income as the campaign ends.
    war.post_cycle(3, wasps="sell: [Boltgun]").ruling("cycle: end")
    assert war["wasps"].wealth == 815 + (15 + 25 + 10) + 28 + 320
    assert war["moles"].wealth == 850 + (15 + 20 + 15 + 40) + 355
    # Both fought twice, so the wealthier is Warmonger.
    assert war.export.triumphs == {
        "Dominator": ["moles"],
        "Slaughterer": ["wasps"],
        "Creditor": ["moles"],
        "Warmonger": ["moles"],
        "Powerbroker": ["moles"],
    }
