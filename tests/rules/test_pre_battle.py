"""What players are told before a battle, and what is drawn for them."""

from collections import Counter

import pytest

from gangwar.engine.rules import pre_battle
from gangwar.views.night.briefing import briefing
from tests.support import War


def briefed(war, *ids):
    campaign = war.campaign
    assert not campaign.errors
    return briefing(campaign.state.gangs_of(ids or ["wasps", "moles"]), campaign.rules)


def test_the_lowest_rating_is_the_underdog():
    found = briefed(War())
    assert [(c.rating, c.underdog) for c in found.corners] == [(440, False), (310, True)]
    assert found.verdict == "Underdog: Slag Moles, by 130 in rating."


@pytest.mark.parametrize(
    ("opening", "verdict"),
    [
        ("wins: 1, reputation: 1", "Sump Wasps, with the same rating and fewer battles"),
        ("reputation: 3", "Twins, with the same rating and less Reputation"),
        ("reputation: 4", "roll off"),
    ],
)
def test_level_ratings_are_split(opening, verdict):
    war = War().gang("twins", f"player: blue, opening: {{{opening}}}", like="wasps")
    assert verdict in briefed(war, "wasps", "twins").verdict


def test_a_rescue_comes_before_a_turf_struggle_and_that_before_the_rest():
    war = War().holds("wasps", "Turf").battle(wasps="injuries: {fighter: Ada, roll: 55, escape: 1}")
    assert list(briefed(war).scenarios.items())[:3] == [
        ("Rescue Mission", "Sump Wasps may try to free Ada."),
        ("Turf Struggle", "Slag Moles has no territory, and may force it."),
        ("Border Dispute", ""),
    ]
    others = briefed(war.gang("crows"), "wasps", "crows").scenarios
    assert not {"Rescue Mission", "Turf Struggle"} & others.keys()


def test_only_what_acts_in_this_battle_is_recalled():
    war = War().gang("crows").holds("wasps", "Turf", "Transit Hub", "Transit Hub")
    war.gang("wasps", Cook="type: Slopper")
    war.battle(wasps="injuries: [{fighter: Ada, roll: 14}, {fighter: Bo, roll: 41}]")
    war.ruling("adjust: {wasps: {fighters: {Cleo: {bounty: 50}}}}")

    def subjects(enemy):
        return [one.subject for one in briefed(war, "wasps", enemy).corners[0].reminders]

    always = ["Bo, Old Battle Wound", "Cleo, wanted", "Cook, Slopper"]
    assert subjects("moles") == ["Transit Hub ×2", "Ada, Bitter Enmity", *always]
    assert subjects("crows") == ["Transit Hub ×2", *always]


def test_the_deck_has_no_pet_hanger_on_or_invalid():
    war = War().gang("wasps", Cook="type: Slopper", Fang="type: Phyrr Cat, owner: Regina")
    wasps = war.gang("wasps", Bo="recovering: true").campaign.state.gangs["wasps"]
    deck = pre_battle.crew_deck(wasps)
    assert [f.name for f in deck] == ["Regina", "Sting", "Ada", "Cleo", "Mite", "Dart"]
    assert [f.name for f in pre_battle.with_pets(wasps, deck[:1])] == ["Regina", "Fang"]


def test_a_draw_is_fair_and_holds_still():
    tops = Counter(pre_battle.shuffled("abcd", str(seed))[0] for seed in range(800))
    assert all(160 < tops[card] < 240 for card in "abcd")
    order = pre_battle.shuffled("abcdefg", "seed")
    assert pre_battle.shuffled("gfedcb", "seed") == [card for card in order if card != "a"]


@pytest.mark.parametrize(
    ("scenario", "cards"), [("The Trap", 1), ("Border Dispute", 3), ("Shoot-out", 0)]
)
def test_each_full_hundred_behind_draws_a_card(scenario, cards):
    rules = War().campaign.rules
    assert pre_battle.extra_tactics(rules.scenario(scenario), rules, 199, 300) == cards
    assert pre_battle.extra_tactics(rules.scenario(scenario), rules, -199, -300) == 0
