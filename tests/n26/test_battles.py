"""What follows a battle in the 2026 edition."""

import pytest

from tests.n26.support import Season, act


def hurt(entry, war=None, **sides):
    return (war or Season()).fight(wasps=f"injuries: [{entry}]", **sides)


def test_winnings_and_reputation_go_by_the_phase():
    war = Season().fight(
        "winner: wasps", wasps="winnings: [1, 3]", moles="winnings: 2, side_jobs: 3"
    )
    assert (war["wasps"].credits, war["wasps"].reputation) == (340, 5)
    assert (war["moles"].credits, war["moles"].reputation) == (350, 4)
    war = Season().holds("moles", "Tunnels").ruling("cycle: 5")
    before = war.fight("winner: wasps")["wasps"].credits
    war = Season().holds("moles", "Tunnels").ruling("cycle: 5")
    war.fight("winner: wasps", wasps="winnings: [6, 5], side_jobs: 4")
    assert (war["wasps"].credits - before, war["wasps"].reputation) == (150, 6)
    assert war["moles"].reputation == 3


def test_a_draw_is_one_die_each_and_leaves_the_stake():
    war = Season().fight(wasps="winnings: 3")
    assert (war["wasps"].credits, war.export.unclaimed.count("Tunnels")) == (330, 2)
    assert war.says("left-out") == ["Slag Moles has not rolled its winnings, and so has none."]
    Season().fight(wasps="winnings: [3, 3]").refuses("spare-answer", "winnings")


def test_the_stake_may_add_to_side_jobs():
    assert Season().fight("stake: Bounty Den", wasps="side_jobs: [1, 3]")["wasps"].credits == 340
    assert Season().fight("stake: Fence Hangout", wasps="side_jobs: [2, 3]")["wasps"].credits == 350
    Season().fight(wasps="side_jobs: [1, 3]").refuses("spare-answer", "Side Job")


def test_a_side_battle_in_downtime_pays_nothing():
    war = Season().ruling("cycle: 4").battle("winner: wasps")
    assert (war["wasps"].reputation, war["Ada"].xp) == (4, 14)
    war.battle("winner: wasps", wasps="winnings: [1, 1]").refuses("wrong-phase", "side battle")


def test_in_takeover_a_gang_with_only_its_settlement_is_fought_for_nothing():
    war = Season().holds("wasps", "Tunnels").ruling("cycle: 5")
    assert not war.battle("winner: wasps").says("no-stake")
    assert war.holds("moles", "Generatorium").says("no-stake")


def test_a_declined_challenge_in_takeover_costs_reputation_too():
    war = Season().holds("moles", "Tunnels").ruling("cycle: 5")
    war.downtime(wasps="claim: {territory: Tunnels, declined_by: moles}")
    assert (war["moles"].reputation, war["wasps"].territories) == (3, ["Settlement", "Tunnels"])


def test_a_brute_or_vehicle_is_worth_3_xp_and_a_memorable_death_1_more():
    war = Season().crows("Enforcers", Rook="Captain", Jay="Tauros Venator", Caw="Rookie")
    war.fight(wasps="took_out: {Ada: Jay, Bo: Caw}", crows="injuries: {fighter: Caw, roll: 66}")
    assert (war["Ada"].xp, war["Bo"].xp) == (13 + 1 + 3, 13 + 1 + 2 + 1)


@pytest.mark.parametrize(
    ("roll", "stat", "value"), [(16, "Ld", 7), (51, "BS", 5), (53, "M", 4), (56, "Ld", 5)]
)
def test_an_injury_moves_a_characteristic_the_right_way(roll, stat, value):
    assert hurt(f"{{fighter: Ada, roll: {roll}}}")["Ada"].stats[stat] == value


def test_an_injury_stops_at_the_worst_value():
    war = Season().gang("wasps", Mite="stats: {Ld: 4}")
    assert hurt("{fighter: Mite, roll: 56}", war)["Mite"].stats["Ld"] == 4


def test_a_captive_is_executed_ransomed_or_escapes():
    def captured(rolls):
        return hurt(f"{{fighter: Ada, roll: 61, {rolls}}}")

    assert captured("escape: 1")["Ada"].status == "dead"
    assert captured("escape: 4, ransom: 2")["moles"].captives == ["Ada"]
    assert captured("escape: 5")["Ada"].recovering
    captured("escape: 2").refuses("missing-answer", "ransom")


def test_all_of_a_dead_fighters_gear_reaches_the_stash_unless_the_field_was_lost():
    def stash(keys):
        war = Season().gang("wasps", Ada="gear: [Lasgun, Mesh armour]")
        return hurt(f"{{fighter: Ada, roll: 66, {keys}}}", war)["wasps"].stash

    assert (stash(""), stash("gear_lost: true")) == (["Lasgun", "Mesh armour"], [])


def test_a_percussive_repair_that_names_no_damage_is_warned_of():
    war = Season().crows("Enforcers", Rook="Captain", Jay="Tauros Venator, injuries: Buckled Frame")
    war.fight(crows="injuries: {fighter: Jay, roll: 15}")
    assert any("Percussive Repair can mend" in warning for warning in war.says("left-out"))


def test_a_vehicle_rolls_for_lasting_damage():
    war = Season().crows("Enforcers", Rook="Captain", Jay="Tauros Venator, injuries: Busted Sights")
    war.fight(crows="injuries: {fighter: Jay, roll: 15, cure: Busted Sights}")
    assert (war["Jay"].injuries, war["Jay"].stats["BS"]) == ([], 4)
    war.fight(crows="injuries: {fighter: Jay, roll: 55}")
    assert (war["Jay"].injuries, war["Jay"].stats["W"]) == (["Engine Fracture"], 2)


def test_a_wreck_never_dies_but_waits_for_the_chop_shop():
    war = Season().crows("Enforcers", Rook="Captain", Jay="Tauros Venator")
    war.fight(crows="injuries: {fighter: Jay, roll: 63}").post_cycle(crows="").ruling("cycle: 2")
    assert war["Jay"].status == "active"
    war.post_cycle(2, crows=act("Jay, action: Visit Chop Shop, cure: Critical Damage"))
    assert war["crows"].credits == 300 + 2 * 55 - 50
    assert war.ruling("cycle: 3").fight(crows="crew: [Jay]")["Jay"].xp == 15


def test_a_spawn_is_always_out_cold():
    war = Season().crows("Chaos Helots", Rook="Cult Demagogue", Jay="Chaos Spawn")
    assert war.fight(crows="injuries: {fighter: Jay, roll: 66}")["Jay"].status == "active"


def test_venators_are_paid_for_three_fighters():
    def earned(victims):
        war = Season().crows("Venators", Rook="Squat Hunt Leader")
        return war.fight(crows=f"took_out: {{Rook: [{victims}]}}", wasps="")["crows"].credits - 300

    assert (earned("Ada, Bo"), earned("Ada, Bo, Mite")) == (0, 20)


def test_only_a_hired_gun_is_hired_at_the_table_and_then_leaves():
    gun = "type: Scum, category: hired-gun, price: 30, stats: [5,4,4,3,3,1,3,1,6,6,6,6,6]"
    war = Season().fight(wasps=f"hire_before: {{name: Gun, {gun}}}")
    assert (war["Gun"].status, war["wasps"].credits) == ("left", 270)
    sister = "hire_before: {name: New, type: Little Sister}"
    Season().fight(wasps=sister).refuses("not-for-hire", "Post-cycle Sequence")


class TestSuccession:
    DEATH = "{fighter: Regina, roll: 66}"

    def test_a_loner_comes_after_other_champions_whatever_her_leadership(self):
        war = Season().gang("wasps", Shade="type: Death-Maiden, stats: {Ld: 9}")
        assert hurt(self.DEATH, war)["wasps"].leader == "Sting"

    def test_a_champion_who_awaits_a_ransom_keeps_her_place_in_line(self):
        held = "{fighter: Sting, roll: 61, escape: 2, ransom: 1}"
        war = Season().gang("wasps", Bo="xp: 15").fight(wasps=f"injuries: [{self.DEATH}, {held}]")
        assert war["wasps"].leader == "Sting"
        assert war.post_cycle()["wasps"].leader == "Bo"  # Nobody paid.

    def test_an_heir_buys_no_more_from_her_old_list(self):
        war = hurt(self.DEATH, Season().gang("wasps", Sting="type: Death-Maiden"))
        war.post_cycle(wasps="buy: {item: Venom claw, for: Sting}").refuses("off-list", "a Leader")

    def test_an_outcast_heir_has_the_skill_sets_of_the_leaders_archetype(self):
        leader = "Outcast Leader, upgrades: Brawler Archetype"
        war = Season().crows("Outcasts", Rook=leader, Jay="Hive Scum, xp: 18")
        war.fight(crows="injuries: {fighter: Rook, roll: 66}")
        war.post_cycle(crows="advances: {fighter: Jay, roll: 5, take: Mentor}")
        assert war["Jay"].value == 30 + 10  # Savant is Primary for a Brawler who leads.

    def test_higher_leadership_comes_first_and_then_more_xp(self):
        war = Season().gang("wasps", Sting=None, Bo="xp: 15", Dart="xp: 12")
        assert hurt(self.DEATH, war)["wasps"].leader == "Bo"
        assert war.gang("wasps", Dart="stats: {Ld: 7}")["wasps"].leader == "Dart"

    def test_a_fanatic_never_leads_the_pious(self):
        war = Season().crows(
            "Cawdor", Rook="Word-Keeper", Jay="Redemptionist Deacon", Caw="Brethren"
        )
        assert war.fight(crows="injuries: {fighter: Rook, roll: 66}")["crows"].leader == "Caw"


class TestLeadershipChallenges:
    """A loss is -1 and no casualty +1, so Regina's Ld 8 stands against a rival's."""

    def lost(self, settings, rival):
        war = Season(settings).gang("wasps", Sting=f"stats: {{Ld: {rival}}}")
        return war.fight("winner: moles")

    def test_they_are_off_unless_the_campaign_turns_them_on(self):
        assert self.lost("", 10)["wasps"].leader == "Regina"

    def test_only_a_higher_leadership_triggers_one(self):
        assert self.lost("leadership_challenges: true", 8)["wasps"].leader == "Regina"
        self.lost("leadership_challenges: true", 9).refuses("challenge-due", "Sting has 9")

    def defended(self, fate, injury=21):
        war = Season("leadership_challenges: true").gang("wasps", Sting="stats: {Ld: 9}")
        duel = f"roll: 1, winner: Regina, injuries: {{fighter: Sting, roll: {injury}}}"
        return war.fight("winner: moles", wasps=f"challenge: {{{duel}, fate: {fate}}}")

    def test_an_ousted_leader_who_stays_as_a_ganger_is_not_promoted_for_her_old_xp(self):
        war = Season("leadership_challenges: true").gang("wasps", Sting="stats: {Ld: 9}")
        duel = "roll: 1, winner: Sting, injuries: {fighter: Regina, roll: 21}"
        war.fight("winner: moles", wasps=f"challenge: {{{duel}, reaction: 5, fate: keep}}")
        assert war.post_cycle()["Regina"].category == "ganger"

    def test_a_loser_is_sold_for_half_her_value(self):
        assert self.defended("sell")["wasps"].credits == 300 + 100 // 2

    def test_a_loser_whom_her_own_gang_holds_is_no_heir(self):
        war = self.defended("captive").gang("wasps", Bo="xp: 15").downtime(wasps="retire: Regina")
        assert war["wasps"].leader == "Bo"

    def test_a_loser_whom_her_own_gang_holds_can_be_taken_to_the_doc(self):
        escort = act("Regina, action: Medical Escort, patient: Sting, roll: 6")
        assert self.defended("captive", 63).post_cycle(wasps=escort)["Sting"].status == "captive"

    def test_a_critical_injury_from_the_duel_waits_for_the_cycles_doc(self):
        war = self.defended("keep", 63)
        assert war["Sting"].status == "active"
        assert war.post_cycle()["Sting"].status == "dead"


class TestAStakeThatBothGangsHold:
    def fought(self, keys):
        war = Season().holds("wasps", "Old Ruins").holds("moles", "Old Ruins")
        return war.ruling("cycle: 5").fight(keys)

    def test_a_gang_that_is_named_must_hold_it(self):
        self.fought("stake: moles/Tunnels").refuses("unknown-territory", "Moles holds no Tunnels")

    def ruins(self, war, gang):
        return war[gang].territories.count("Old Ruins")

    @pytest.mark.parametrize("winner", ["wasps", "moles"])
    def test_it_is_taken_for_the_losers_with_a_warning(self, winner):
        war = self.fought(f"stake: Old Ruins, winner: {winner}")
        assert self.ruins(war, winner) == 2
        assert war.says("ambiguous-name")

    @pytest.mark.parametrize(("whose", "held"), [("wasps", 1), ("Slag Moles", 2)])
    def test_the_report_may_say_whose(self, whose, held):
        war = self.fought(f"stake: {whose}/Old Ruins, winner: wasps")
        assert self.ruins(war, "wasps") == held
        assert not war.says("ambiguous-name")


def test_a_model_rolls_one_lasting_injury_a_battle():
    war = Season().fight(wasps="injuries: [{fighter: Ada, roll: 21}, {fighter: Ada, roll: 53}]")
    war.refuses("wrong-state", "Ada", "twice")


def test_reputation_is_gained_before_the_stake_costs_any():
    war = Season().gang("moles", "opening: {reputation: 1, territories: [Tunnels]}")
    war.ruling("cycle: 5").fight("winner: wasps", moles="rewards: {reputation: 1}")
    assert war["moles"].reputation == 1 + 1 - 1
