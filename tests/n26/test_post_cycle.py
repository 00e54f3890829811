"""The Post-cycle Sequence: when it is filed, its actions, and its income."""

import pytest

from tests.n26.support import INCOME, Season, act


def critical(war=None):
    return (war or Season()).fight(wasps="injuries: {fighter: Ada, roll: 63}")


class TestWhenItIsFiled:
    def test_before_or_after_the_ruling(self):
        early = Season().post_cycle().ruling("cycle: 2")
        late = Season().ruling("cycle: 2").post_cycle()
        assert early["wasps"].credits == late["wasps"].credits == 300 + INCOME

    def test_not_for_a_cycle_to_come(self):
        Season().post_cycle(2).refuses("bad-value", "Cycle 2 has not begun", "post_cycle: 1")

    def test_once(self):
        war = Season().post_cycle().post_cycle(wasps="buy: Lasgun")
        war.refuses("filed-twice", "cycle 1 already")

    def test_the_gang_fights_no_more_in_that_cycle(self):
        Season().post_cycle().fight().refuses("wrong-phase", "Sump Wasps", "fights no more")

    def test_other_dealings_need_it(self):
        Season().downtime(wasps="buy: Lasgun").refuses("missing-answer", "post_cycle: 1")
        assert Season().downtime(wasps="retire: Mite")["Mite"].status == "retired"

    def test_nothing_of_it_follows_a_battle(self):
        Season().fight(wasps=act("Ada, action: Train")).refuses("unknown-key", "Post-cycle")

    def test_unfiled_ones_run_before_the_next_battle(self):
        war = Season().gang("wasps", Mite="xp: 12").fight(wasps="injuries: {fighter: Bo, roll: 31}")
        war.ruling("cycle: 3").fight(wasps="crew: [Bo]")
        assert (war["wasps"].credits, war["Mite"].category) == (300 + 2 * INCOME, "ganger")
        assert "cycles 1 and 2" in war.says("sequence-unfiled")[0]

    def test_unfiled_ones_run_before_a_later_one(self):
        assert Season().ruling("cycle: 2").post_cycle(2)["wasps"].credits == 300 + 2 * INCOME

    def test_one_that_would_kill_does_not_hold_up_an_opponent_who_files_first(self):
        war = critical().ruling("cycle: 2").fight(wasps="unfinished: true, crew: null")
        war.warns("sequence-owed", "Ada")
        assert war["Ada"].status == "active"

    def test_at_the_end_unfiled_ones_run_ahead_of_the_triumphs_and_may_kill(self):
        war = critical().post_cycle(moles="").ruling("cycle: end")
        war.warns("sequence-unfiled", "lost Ada")
        assert (war["Ada"].status, war["wasps"].credits) == ("dead", 300 + INCOME)

    def test_a_latecomer_owes_nothing_for_earlier_cycles(self):
        war = Season().crows("Orlock", "joined: 2027-03-05", Rook="Road Captain")
        assert war.ruling("cycle: 3").fight(crows="")["crows"].credits == 300

    def test_nor_does_one_that_joins_on_the_day_of_the_ruling(self):
        war = Season().crows("Orlock", "joined: 2027-03-01", Rook="Road Captain")
        assert war.ruling("cycle: 3").post_cycle(3, crows="")["crows"].credits == 300 + INCOME
        assert not war.says("sequence-unfiled")

    def test_unless_it_fought_before_that_ruling(self):
        war = Season().crows("Orlock", "joined: 2027-03-01", Rook="Road Captain").fight(crows="")
        war.ruling("date: 2027-03-01, cycle: 2").post_cycle(1, crows="")
        assert war["crows"].credits == 300 + INCOME


class TestActions:
    def test_each_fighter_has_one(self):
        both = act("Ada, action: Train", "Ada, action: Work Territory")
        Season().post_cycle(wasps=both).refuses("already-busy", "Ada")

    def test_nobody_acts_in_recovery(self):
        war = Season().fight(wasps="injuries: {fighter: Ada, roll: 31}")
        war.post_cycle(wasps=act("Ada, action: Train")).refuses("not-available", "Recovery")

    def test_a_ganger_does_not_go_to_the_trading_post(self):
        war = Season().post_cycle(wasps=act("Ada, action: Visit Trading Post"))
        war.refuses("not-eligible", "Leader or Champion")

    def test_everyone_else_trains(self):
        war = Season().fight(wasps="crew: [Bo], injuries: {fighter: Bo, roll: 31}")
        war.post_cycle(wasps=f"{act('Ada, action: Work Territory')}, everyone_else_trains: true")
        assert [war[name].xp for name in ("Regina", "Ada", "Bo", "Mite")] == [63, 13, 14, 3]

    def test_six_orlocks_may_work_unless_they_are_corrupted(self):
        names = ("Gaffer", "Shovel", "Dig", "Delve", "Pup", "Kit")
        war = Season().gang("moles", Kit="type: Greenhorn")
        war.post_cycle(moles=act(*(f"{name}, action: Work Territory" for name in names)))
        assert war["moles"].credits == 300 + INCOME + 6 * 15
        war.gang("moles", Gaffer="upgrades: Malstrain Corrupted").refuses("already-used", "most 5")

    def test_a_xenos_abomination_takes_none(self):
        war = Season().crows("Malstrain", Rook="Alpha", Jay="Brood Scum")
        war.post_cycle(crows="everyone_else_trains: true")
        assert (war["Rook"].xp, war["Jay"].xp) == (61, 15)

    @pytest.mark.parametrize(
        "side",
        [
            act("Sting, action: Develop Tactics, roll: 41"),
            f"{act('Sting, action: Develop Tactics')}, tactics: 42",
        ],
    )
    def test_a_developed_tactic_is_rolled_in_either_place(self, side):
        assert Season().post_cycle(wasps=side)["wasps"].tactics == ["Last Gasp"]

    def test_a_new_champion_brings_a_tactic_which_may_be_rolled_later(self):
        war = Season().post_cycle(wasps="hire: {name: New, type: Gang Matriarch, skills: Dodge}")
        war.warns("left-out", "1 Gang Tactic")
        assert war.ruling("cycle: 2").post_cycle(2, wasps="tactics: 66")["wasps"].tactics


class TestTheDoc:
    def escorted(self, keys):
        return critical().post_cycle(
            wasps=act(f"Sting, action: Medical Escort, patient: Ada, {keys}")
        )

    def test_without_an_escort_the_patient_dies(self):
        assert critical().post_cycle()["Ada"].status == "dead"

    def test_a_1_kills_unless_supplies_are_bought(self):
        assert self.escorted("roll: 1")["Ada"].status == "dead"
        war = self.escorted("roll: 1, supplies: 3")
        assert (war["Ada"].injuries, war["wasps"].credits) == ([], 300 + INCOME - 30 - 150)

    @pytest.mark.parametrize("injury", [3, 53, "Hobbled"])
    def test_a_stabilised_patient_rolls_in_the_fifties(self, injury):
        ada = self.escorted(f"roll: 2, injury: {injury}")["Ada"]
        assert (ada.injuries, ada.stats["M"], ada.recovering) == (["Hobbled"], 4, False)

    def test_the_cycles_work_pays_the_doc_in_any_order(self):
        war = critical(Season().gang("wasps", "opening: {credits: 0, reputation: 1}"))
        escort = "Sting, action: Medical Escort, patient: Ada, roll: 4"
        war.post_cycle(wasps=act(escort, "Bo, action: Work Territory"))
        assert war["wasps"].credits == 15 + 10 + 15 - 30

    def test_a_chem_wytch_escorts_for_less(self):
        war = Season().crows("Blades of the Matriarch", Rook="Chem Wytch", Jay="Huntress")
        war.fight(crows="injuries: {fighter: Jay, roll: 64}")
        war.post_cycle(crows=act("Rook, action: Medical Escort, patient: Jay, roll: 6"))
        assert war["crows"].credits == 300 + INCOME - 10

    def test_bionics_remove_each_injury_for_50(self):
        war = Season().gang("wasps", Ada="injuries: [Hobbled, Hobbled, Eye Injury]")
        war.post_cycle(
            wasps=act("Sting, action: Fit Bionics, patient: Ada, cure: [Hobbled, Hobbled]")
        )
        assert (war["Ada"].injuries, war["Ada"].stats["M"]) == (["Eye Injury"], 5)
        assert war["wasps"].credits == 300 + INCOME - 100

    def test_a_bionic_takes_no_characteristic_past_its_best(self):
        war = Season().gang("wasps", Regina="injuries: Hand Injury, advances: [WS, WS]")
        war.post_cycle(wasps=act("Sting, action: Fit Bionics, patient: Regina, cure: Hand Injury"))
        assert (war["Regina"].injuries, war["Regina"].stats["WS"]) == ([], 2)

    def test_one_who_is_fitted_with_a_bionic_takes_no_action(self):
        fitting = "Sting, action: Fit Bionics, patient: Ada, cure: Hobbled"
        war = Season().gang("wasps", Ada="injuries: Hobbled")
        war.post_cycle(wasps=act(fitting, "Ada, action: Train")).refuses("already-busy", "Ada")


def test_an_unransomed_captive_dies_and_her_gear_comes_home():
    war = Season().gang("wasps", Ada="gear: Lasgun")
    war.fight(wasps="injuries: {fighter: Ada, roll: 62, escape: 2, ransom: 6}").post_cycle()
    assert (war["Ada"].status, war["wasps"].stash) == ("dead", ["Lasgun"])
    assert (war["moles"].credits, war["moles"].captives) == (300, [])


@pytest.mark.parametrize(("poor", "rich"), [("wasps", "moles"), ("moles", "wasps")])
def test_a_ransom_can_be_paid_with_one_that_is_received_on_the_same_day(poor, rich):
    captives = {"wasps": "Ada", "moles": "Dig"}
    war = Season().gang(poor, "opening: {credits: 0}")
    taken = "injuries: {{fighter: {}, roll: 61, escape: 3, ransom: 6}}"
    war.fight(**{gang: taken.format(name) for gang, name in captives.items()})
    war.post_cycle(**{gang: f"pay_ransom: {name}" for gang, name in captives.items()})
    # An income of 55 is short of the 60.
    assert (war[poor].credits, war[rich].credits) == (INCOME, 300 + INCOME)


class TestBoons:
    def test_goods_are_sold_only_in_a_later_sequence(self):
        def cache():
            return Season().holds("wasps", "Promethium Cache")

        goods, sale = "use: [{territory: Promethium Cache}]", "sell: [Hazard suit]"
        cache().post_cycle(wasps=f"{goods}, {sale}").refuses("not-on-sale", "only just")
        war = cache().post_cycle(wasps=goods).ruling("cycle: 2")
        assert war.post_cycle(2, wasps=f"{goods}, {sale}")["wasps"].stash == ["Hazard suit"] * 5

    def test_each_copy_of_a_territory_pays(self):
        war = Season().holds("wasps", "Tunnels", "Tunnels", "Bounty Den").post_cycle()
        assert war["wasps"].credits == 300 + INCOME + 20 + 20 + 25

    def test_goods_come_in_place_of_income_and_the_choice_is_made_anew(self):
        war = Season().holds("wasps", "Mine Workings").post_cycle(wasps="use: Mine Workings")
        assert (war["wasps"].credits, war["wasps"].stash) == (300 + INCOME, ["Respirator"] * 2)
        assert war.ruling("cycle: 2").post_cycle(2)["wasps"].credits == 300 + 2 * INCOME + 20

    def test_a_settlement_gives_one_ganger(self):
        def hired(*types):
            hires = (f"{{name: N{n}, type: {t}, via: Settlement}}" for n, t in enumerate(types))
            return Season().post_cycle(wasps=f"hire: [{', '.join(hires)}]")

        hired("Gang Sister", "Gang Sister").refuses("already-used", "Settlement")
        hired("Little Sister").refuses("not-for-hire", "a Ganger")

    def test_a_hanger_ons_discount_goes_by_name(self):
        doc = "type: Rogue Doc, category: hanger-on, price: 50, stats: [5,5,5,3,3,1,3,1,6,5,5,5,8]"
        war = Season().holds("wasps", "Rogue Doc Shop")
        war.post_cycle(wasps=f"hire: {{name: Saw, {doc}, via: Rogue Doc Shop}}")
        assert (war["wasps"].credits, war["Saw"].value) == (300 + INCOME - 20, 50)


class TestTrade:
    def shop(self, buy, *actions, war=None):
        return (war or Season()).post_cycle(wasps=f"{act(*actions)}, buy: [{buy}]")

    def test_even_a_common_item_takes_a_visit(self):
        self.shop("Axe").refuses("not-on-sale", "nobody has visited")

    def test_a_champion_adds_a_point_to_a_leaders_two(self):
        visits = (f"{name}, action: Visit Trading Post" for name in ("Regina", "Sting"))
        assert self.shop("Boltgun, Bolt pistol, Axe", *visits)["wasps"].credits == 355 - 115

    def test_each_copy_and_each_fitting_takes_its_points(self):
        visit = "Regina, action: Visit Trading Post"
        self.shop("3x Bolt pistol", visit).refuses("not-on-sale", "3 Trade Points")
        self.shop("{item: Boltgun, with: Telescopic sight}", visit).refuses(
            "not-on-sale", "3 Trade"
        )

    def test_a_tech_bazaar_opens_the_trading_post(self):
        war = self.shop("Bolt pistol", war=Season().holds("wasps", "Tech Bazaar"))
        assert war["wasps"].stash == ["Bolt pistol"]

    def test_one_who_is_connected_visits_besides_their_action(self):
        war = Season().gang("wasps", Ada="skills: Connected")
        self.shop("Bolt pistol", "Ada, action: Visit Trading Post", "Ada, action: Train", war=war)
        assert (war["wasps"].stash, war["Ada"].xp) == (["Bolt pistol"], 15)

    def test_another_lists_exclusive_item_is_not_sold(self):
        self.shop("Stub cannon", "Regina, action: Visit Trading Post").refuses(
            "not-on-sale", "Exclusive"
        )

    def test_an_item_sells_for_half_rounded_up_and_at_least_5(self):
        war = Season().gang("wasps", "stash: [Lasgun, Stub gun]")
        assert war.post_cycle(wasps="sell: [Lasgun, Stub gun]")["wasps"].credits == 355 + 8 + 5

    def test_an_ogryns_augmetics_come_at_hire_and_stay(self):
        war = Season().crows("Free Ogryns", Rook="Overboss, gear: Arc welder")
        war.post_cycle(crows="move: {item: Arc welder, from: Rook}").refuses(
            "cannot-carry", "stays"
        )
        war = Season().crows("Free Ogryns", Rook="Overboss")
        war.post_cycle(crows="buy: {item: Arc welder, for: Rook}").refuses("cannot-carry", "hired")

    def test_downtimes_grant_pays_for_hires_and_the_own_list_and_then_lapses(self):
        visit = act("Regina, action: Visit Trading Post")
        side = f"{visit}, hire: {{name: New, type: Little Sister}}, buy: [Plasma gun, Boltgun]"
        war = Season().ruling("cycle: 4").post_cycle(4, wasps=side)
        assert war["wasps"].credits == 300 + 4 * INCOME - 55
        war.ruling("cycle: 5").post_cycle(5, wasps="buy: Lasgun")
        assert war["wasps"].credits == 300 + 5 * INCOME - 55 - 15

    @pytest.mark.parametrize(
        ("buy", "unlisted"),
        [("Lasgun, with: Mono-sight", 20), ("Boltgun, with: Las-projector", 55)],
    )
    def test_it_pays_for_only_the_listed_part_of_a_fitted_weapon(self, buy, unlisted):
        visits = act("Regina, action: Visit Trading Post", "Sting, action: Visit Trading Post")
        war = Season().ruling("cycle: 4").post_cycle(4, wasps=f"{visits}, buy: {{item: {buy}}}")
        assert war["wasps"].credits == 300 + 4 * INCOME - unlisted


def test_losses_that_unbalance_a_roster_are_a_warning_and_hiring_is_an_error():
    war = Season().post_cycle(moles="retire: [Dig, Delve, Pup], hire: {name: N, type: Arms Master}")
    war.refuses("too-many-heroes", "2 to 1")
    war = (
        Season()
        .gang("moles", Kit="type: Arms Master")
        .post_cycle(moles="retire: [Dig, Delve, Pup]")
    )
    war.warns("out-of-balance", "2 to 1")


class TestSeveralFilesOfOneDay:
    def filed(self, war, *sides):
        for side in sides:
            war.downtime("date: 2027-04-01", wasps=side)
        return war

    def test_one_cycle_is_not_paid_twice(self):
        war = self.filed(Season(), "post_cycle: 1", "post_cycle: 1, buy: Lasgun")
        assert war.codes("error") == ["filed-twice"]

    @pytest.mark.parametrize("first", ["", ", buy: []"])
    def test_two_cycles_run_in_order_and_each_pays_once(self, first):
        sides = f"post_cycle: 2{first}", f"post_cycle: 1, {act('Ada, action: Work Territory')}"
        war = self.filed(Season().ruling("cycle: 2"), *sides)
        assert war["wasps"].credits == 300 + 2 * INCOME + 15
        assert not war.says("sequence-unfiled")


def test_a_later_cycles_claim_changes_no_income_of_a_sequence_that_is_filed_late():
    war = Season().holds("moles", "Generatorium").ruling("cycle: 5")
    war.downtime(wasps="claim: {territory: Generatorium, declined_by: moles}")
    war.post_cycle(5, wasps="", moles="")
    # The Generatorium pays 15 and gives 1 Reputation, and losing it costs 1 more.
    assert war["wasps"].credits == 300 + 4 * INCOME + (INCOME + 15 + 10)
    assert war["moles"].credits == 300 + 4 * (INCOME + 15) + (INCOME - 20)


class TestALateSequenceHasItsOwnCyclesBoons:
    def claimed(self, territory):
        war = Season().holds("moles", territory).ruling("cycle: 5")
        return war.downtime(wasps=f"claim: {{territory: {territory}, declined_by: moles}}")

    def test_goods_go_to_the_gang_that_held_the_territory(self):
        use = "use: {territory: Mine Workings}"
        moles = self.claimed("Mine Workings").post_cycle(4, moles=use)["moles"]
        assert (moles.credits, moles.stash) == (300 + 4 * INCOME + 3 * 20, ["Respirator"] * 2)
        self.claimed("Mine Workings").post_cycle(4, wasps=use).refuses("not-held", "Mine Workings")

    def test_so_does_a_trade_point(self):
        buy = "buy: Long las"
        assert self.claimed("Tech Bazaar").post_cycle(4, moles=buy)["moles"].stash == ["Long las"]
        self.claimed("Tech Bazaar").post_cycle(4, wasps=buy).refuses("not-on-sale", "Long las")
        assert self.claimed("Tech Bazaar").post_cycle(5, wasps=buy)["wasps"].stash == ["Long las"]

    def test_a_later_ruling_adds_nothing(self):
        war = Season().ruling("cycle: 2").ruling("adjust: {wasps: {reputation: 3}}")
        assert war.post_cycle(2)["wasps"].credits == 300 + INCOME + (INCOME + 30)


def test_a_ransom_that_was_paid_is_not_owed_when_a_ruling_makes_her_a_captive_again():
    war = Season().fight(wasps="injuries: {fighter: Ada, roll: 61, escape: 3, ransom: 4}")
    held = "adjust: {wasps: {fighters: {Ada: {status: captive, captor: moles}}}}"
    war.post_cycle(wasps="pay_ransom: Ada").ruling(f"cycle: 2, {held}").post_cycle(2)
    assert war["Ada"].status == "captive"


def test_one_who_is_fitted_with_a_bionic_makes_no_visit_for_being_connected():
    war = Season().gang("wasps", Sting="skills: Connected, injuries: Hobbled")
    actions = act("Sting, action: Connected", "Regina, action: Fit Bionics, patient: Sting")
    war.post_cycle(wasps=actions).refuses("already-busy", "Sting")


def test_fixed_income_under_use_is_paid_once_with_a_warning():
    war = Season().holds("wasps", "Old Ruins").post_cycle(wasps="use: {territory: Old Ruins}")
    assert war["wasps"].credits == 300 + INCOME + 20
    assert war.says("spare-answer")


def test_the_only_injury_that_there_is_to_cure_need_not_be_named():
    war = Season().gang("wasps", Ada="injuries: Hobbled")
    war.post_cycle(wasps=act("Regina, action: Fit Bionics, patient: Ada"))
    assert (war["wasps"].credits, war["Ada"].injuries) == (300 + INCOME - 50, [])


@pytest.mark.parametrize("order", [1, -1])
def test_nobody_has_both_an_escort_and_a_bionic(order):
    visits = [
        "Sting, action: Fit Bionics, patient: Ada, cure: Hobbled",
        "Regina, action: Medical Escort, patient: Ada, roll: 5",
    ]
    war = critical(Season().gang("wasps", Ada="injuries: Hobbled"))
    war.post_cycle(wasps=act(*visits[::order])).refuses("already-busy", "Ada")


def test_a_pet_that_waits_in_the_stash_is_sold_by_its_name_for_half():
    war = Season().gang("wasps", Cat="type: Phyrr Cat, owner: Regina")
    war.fight(wasps="injuries: {fighter: Regina, roll: 66}").post_cycle(wasps="sell: Cat")
    assert (war["wasps"].credits, war["Cat"].status) == (300 + INCOME + 80 // 2, "left")


def test_what_a_clubs_territory_only_lends_is_not_sold():
    war = Season("house_rules: {territories: {Tunnels: {boons: {equipment: {Respirator: 1}}}}}")
    war.fight("winner: wasps").post_cycle(wasps="sell: Respirator").refuses("not-on-sale", "lent")
