"""The two lists with Post-cycle Actions of their own."""

import pytest

from gangwar.engine.formats.n26.progress import account_of
from gangwar.engine.rules.kit.profiles import as_fitted
from tests.n26.support import Season, act

ENFORCERS = dict.fromkeys(("Shovel", "Dig", "Delve", "Pup")) | {
    "Gaffer": "type: Captain",
    "Truck": "type: Tauros Venator",
}


def favour(war):
    return account_of(war.campaign.state.gangs["crows"]).favour


class TestRituals:
    def helots(self):
        return Season().crows("Chaos Helots", Rook="Cult Demagogue", Jay="Cultist")

    def ritual(self, war, keys, cycle=1, focus=()):
        return war.post_cycle(cycle, crows=act(f"Rook, action: Lead Ritual, {keys}", *focus))

    def test_a_win_and_its_reputation_add_2(self):
        assert not favour(self.ritual(self.helots(), "god: Blood God, roll: 8"))
        won = self.helots().fight("winner: crows", crows="")
        assert favour(self.ritual(won, "god: Blood God, roll: 7")) == "The Blood God"

    def test_fortunes_count_for_one_cycle(self):
        war = self.helots().fight("winner: crows", crows="").post_cycle(crows="").ruling("cycle: 2")
        assert not favour(self.ritual(war, "god: Blood God, roll: 8", 2))

    @pytest.mark.parametrize(("cycle", "god"), [(1, None), (2, "The Blood God")])
    def test_a_late_sequence_has_the_fortunes_of_its_own_cycle(self, cycle, god):
        war = self.helots().ruling("cycle: 2")
        war.downtime(crows="claim: {territory: Generatorium, declined_by: moles}")
        assert favour(self.ritual(war, "god: Blood God, roll: 8", cycle)) == god

    def test_another_gods_favour_takes_2(self):
        war = self.ritual(self.helots(), "god: Blood God, roll: 9").ruling("cycle: 2")
        assert favour(self.ritual(war, "god: Dark Prince, roll: 10", 2)) == "The Blood God"

    def test_the_focus_gains_xp_or_becomes_a_spawn(self):
        focus = ["Jay, action: Ritual Focus"]
        war = self.ritual(self.helots(), "god: Plague Lord, roll: 9, d3: 2", focus=focus)
        assert war["Jay"].xp == 13 + 2 + 3
        spawn = "spawn: {name: It, rolls: [3, 3, 3, 3, 3, 3, 3]}"
        war = self.ritual(self.helots(), f"god: Plague Lord, roll: 2, {spawn}", focus=focus)
        assert (war["Jay"].status, war["It"].type) == ("left", "Chaos Spawn")
        assert war["crows"].credits == 355

    def test_a_spawn_that_outnumbers_the_rest_is_nobody_s_fault(self):
        war = self.helots().gang("crows", Wren="type: Cult Disciple")
        ritual = "god: Plague Lord, roll: 2, spawn: {name: It, rolls: [3, 3, 3, 3, 3, 3, 3]}"
        war = self.ritual(war, ritual, focus=["Jay, action: Ritual Focus"])
        war.warns("out-of-balance", "2 to 1")

    def test_only_a_cult_or_a_corrupted_gang_holds_one(self):
        ritual = act("Regina, action: Lead Ritual, god: Dark Prince, roll: 9")
        war = Season().post_cycle(wasps=ritual)
        war.refuses("not-eligible", "Blessed by the Chaos Gods")
        war.gang("wasps", Regina="upgrades: Corrupted by the Dark Prince")
        assert account_of(war.campaign.state.gangs["wasps"]).favour == "The Dark Prince"


class TestSpyrers:
    def party(self, jay="", keys=""):
        jakara = f"Jakara, gear: Naga blade, {jay}"
        return Season().crows("Spyrers", keys, Rook="Hunt Master", Jay=jakara, Caw="Orrus")

    def test_they_have_a_base_camp_and_any_other_territory_pays_15(self):
        war = Season().new_crows("Spyrers", "starting_territory: Generatorium", Rook="Hunt Master")
        assert war["crows"].territories == ["Spyrer Base Camp", "Generatorium"]
        war.post_cycle(crows=act("Rook, action: Terrorise Territory"))
        assert (war["crows"].reputation, war["crows"].credits) == (1, 810 + 15 + 15 + 10 + 10)

    def test_they_take_none_of_the_usual_actions(self):
        war = self.party().post_cycle(crows=act("Jay, action: Work Territory"))
        war.refuses("not-eligible", "Spyrer")

    def test_every_four_kills_buy_an_augmentation(self):
        evolution = "Jay, action: Suit Evolution, item: Naga blade"
        war = self.party("kills: 20, kill_count: 9").post_cycle(crows=act(evolution, evolution))
        jay = war.campaign.state.gangs["crows"].roster[1]
        [line] = as_fitted(jay.gear[-1], war.campaign.rules)
        assert (line.ap, "Shock (6+)" in line.traits) == ("-2", True)
        war = self.party("kill_count: 7").post_cycle(crows=act(evolution, evolution))
        war.refuses("not-eligible", "has 3")

    def test_one_with_every_augmentation_and_no_glitch_has_nothing_to_evolve(self):
        tiers = ["Naga blade"] * 3 + ["Mirror shield"] * 3 + ["Jakara hunting rig"] * 2
        war = self.party(f"kill_count: 4, augmented: [{', '.join(tiers)}]")
        war.post_cycle(crows=act("Jay, action: Suit Evolution"))
        war.refuses("wrong-state", "no Augmentation to come")

    def test_a_vehicle_adds_nothing_to_a_kill_count(self):
        war = self.party("kill_count: 2").gang("moles", "type: Enforcers", **ENFORCERS)
        war.fight(crows="took_out: {Jay: [Gaffer, Truck]}", moles="")
        war.post_cycle(crows=act("Jay, action: Suit Evolution, item: Naga blade"))
        war.refuses("not-eligible", "has 3")

    def test_a_weapon_in_the_stash_loses_its_augmentations(self):
        war = self.party("augmented: Naga blade")
        war.post_cycle(crows="move: {item: Naga blade, from: Jay}")
        assert [item.tier for item in war.campaign.state.gangs["crows"].stash] == [0]

    def test_glitches_take_the_place_of_capture_and_maintenance_clears_them(self):
        war = self.party().fight(crows="injuries: {fighter: Jay, roll: 65, more: [61, 16]}")
        assert (war["Jay"].stats["BS"], war["Jay"].recovering) == (5, True)
        rest = "use: {territory: Spyrer Base Camp, fighter: Jay}"
        war.post_cycle(crows=f"{rest}, {act('Jay, action: Suit Maintenance')}")
        assert (war["Jay"].stats["BS"], war["Jay"].injuries) == (4, ["Impressive Scars"])
        assert war["crows"].credits == 355 - 100

    def test_a_glitch_counts_though_its_characteristic_could_be_no_worse(self):
        war = Season().crows("Spyrers", Rook="Hunt Master, stats: {BS: 6}")
        war.fight(crows="injuries: {fighter: Rook, roll: 61}")
        rest = "use: {territory: Spyrer Base Camp, fighter: Rook}"
        war.post_cycle(crows=f"{rest}, {act('Rook, action: Suit Maintenance')}")
        assert (war["Rook"].stats["BS"], war["Rook"].injuries) == (6, [])

    def test_multiple_glitches_are_called_by_their_own_name(self):
        war = self.party().fight(crows="injuries: {fighter: Jay, roll: 65}")
        war.refuses("missing-answer", "Multiple Glitches")

    def test_a_rig_goes_with_its_wearer(self):
        war = self.party().fight(crows="injuries: {fighter: Jay, roll: 66}")
        assert war["crows"].stash == ["Naga blade"]

    def test_a_hunt_masters_claw_comes_with_climbing_gear(self):
        master = "Hunt Master, gear: Malcadon slashing claw, augmented: Web incisor"
        rook = Season().new_crows("Spyrers", Rook=master)["Rook"]
        assert (rook.value, "Drop rig" in rook.gear) == (190 + 45, True)
