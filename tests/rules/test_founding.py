"""New gangs, gangs under way, Offshoots and Spyrers."""

import pytest

from tests.support import War, described

DECK = [f"Trick {number}" for number in range(1, 21)]
NO_CROWS = dict.fromkeys(["Rook", "Jay", "Caw", "Peck"])


def test_a_new_gang_keeps_what_it_does_not_spend():
    war = War().found("wasps", "stash: [Shotgun]", Regina="gear: [Plasma gun, Flak armour]")
    wasps = war["wasps"]
    assert wasps.credits == 1000 - 440 - 110 - 30
    assert (wasps.reputation, wasps.territories, wasps.leader) == (1, ["Turf"], "Regina")
    assert (wasps.rating, wasps.wealth) == (440 + 110 + 50, 1000 + 50)
    assert war["Regina"].value == 125 + 110


def test_a_new_gang_may_spend_its_last_credit_and_no_more():
    assert War().found("wasps", "stash: [{item: Throne, price: 560}]")["wasps"].credits == 0
    War().found("wasps", "stash: [{item: Throne, price: 565}]").refuses("overspend", 1005, 1000)


def test_a_waived_overspend_at_founding_is_a_debt():
    war = War().found("wasps", "stash: [{item: Throne, price: 600}], waive: {overspend: A loan}")
    assert war["wasps"].credits == -40
    war.battle(wasps="rewards: {credits: 42}, buy: [Lasgun]").refuses("overspend", "it has 2")


def test_a_gang_has_exactly_one_leader():
    War().found("wasps", Regina=None).refuses("no-leader", "Gang Queen", file="wasps")
    War().gang("wasps", Regina=None, Sting=None).refuses("no-leader", "Leader")
    War().gang("wasps", Rex="type: Gang Queen").refuses("second-leader", "Regina")
    war = War("allow: [Scavvies]").gang("crows", "type: Scavvies", Rook=None)
    war.refuses("no-leader", "category: leader")


@pytest.mark.parametrize(
    "past",
    ["xp: 4", "advances: [BS]", "injuries: [Hobbled]", "recovering: true", "stats: {Ld: 4}"],
)
def test_a_new_gang_has_no_past(past):
    War().found("wasps", Sting=past).refuses("no-past", "Sting", past.partition(":")[0])


def test_rare_items_are_not_on_sale_at_founding_unless_priced_or_on_the_list():
    War().found("wasps", "stash: [Grav gun]").refuses("not-on-sale", "Grav gun", 11)
    war = War().found("wasps", "stash: [{item: Grav gun, price: 90}, Meltagun]")
    assert war["wasps"].credits == 560 - 90 - 135


def test_heroes_may_equal_the_rest_at_founding():
    war = War().found("wasps", Ada=None, Bo=None, Cleo=None)
    assert len(war["wasps"].fighters) == 4
    war.gang("wasps", Dart=None).refuses("too-many-heroes", "2 Heroes to 1")


def test_a_special_fighter_may_count_as_a_ganger():
    war = War().found("wasps", Ada=None, Bo=None, Cleo=None, Dart=None, Brute=described("special"))
    war.refuses("too-many-heroes")
    assert war.gang("wasps", Brute="counts_as_ganger: true")["Brute"].category == "special"


def test_one_specialist_is_hired_at_founding():
    war = War().found("wasps", Ada="specialist: true, skills: [Dodge], gear: [Plasma gun]")
    assert (war["Ada"].category, war["Ada"].skills) == ("specialist", ["Dodge"])
    war.gang("wasps", Bo="category: specialist").refuses("no-slot", "1 Specialist")


def test_only_the_rank_and_file_can_be_specialists():
    War().found("wasps", Sting="specialist: true").refuses("spare-answer", "Gang Matriarch")


@pytest.mark.parametrize(
    ("fighter", "skills", "words"),
    [
        ("Regina", "[Fast Shot]", "not a Primary skill"),
        ("Regina", "[Dodge, Sprint]", "chooses 1 skill at"),
        ("Ada", "[Dodge]", "chooses 0 skills"),
    ],
)
def test_starting_skills_are_limited(fighter, skills, words):
    War().found("wasps", **{fighter: f"skills: {skills}"}).refuses("bad-advance", words)


def test_a_starting_skill_is_no_advancement():
    regina = War().found("wasps", Regina="skills: [inspirational]")["Regina"]
    assert (regina.skills, regina.advances, regina.value) == (["Inspirational"], [], 125)


def test_included_gear_is_listed_and_worth_nothing():
    dart = War().found("moles", Dart="type: Wrecker")["moles/Dart"]
    assert (dart.gear, dart.value) == (["Jump booster"], 55)


def test_a_pet_may_be_listed_ahead_of_its_owner_and_owns_no_pet():
    war = War().found("wasps", Puss="type: Phyrr Cat, owner: Una", Una="type: Gang Matriarch")
    assert war.campaign.state.gangs["wasps"].fighters["puss"].owner.name == "Una"
    war.gang("wasps", Tom="type: Phyrr Cat, owner: Puss").refuses("not-eligible", "Puss")


def test_a_type_described_in_place_can_be_hired_again_by_name():
    war = War().found("wasps", Odd=described("ganger", "Tracker", 35) + ", skills: [Sniffing]")
    war.battle(wasps="hire: [{name: Even, type: tracker}]")
    assert (war["Even"].value, war["Even"].stats["Ld"], war["Odd"].skills) == (35, 8, ["Sniffing"])


def test_a_described_type_may_have_skill_sets():
    seer = described("champion", "Seer") + ", primary: [Savant], skills: [Medicae]"
    assert War().found("wasps", Odd=seer)["Odd"].skills == ["Medicae"]
    war = War().found("wasps", Odd=described("champion") + ", primary: [Savent]")
    war.refuses("unknown-name", "Savant")


def test_a_described_type_needs_its_whole_statline():
    war = War().found("wasps", Odd="type: Tracker, category: ganger, price: 5, stats: {M: 5}")
    war.refuses("missing-answer", "WS", "Int")


def test_a_name_is_used_once_in_a_gang():
    War().gang("wasps", Bo="formerly: [ada]").refuses("duplicate-name", "ada")


def test_a_gang_beyond_the_houses_needs_allowing():
    War().gang("crows", "type: Slave Ogryns").refuses("type-not-allowed", "allow: [Slave Ogryns]")
    assert War("allow: Enforcers").gang("crows", "type: Palanite Enforcers")["crows"].rating == 320


@pytest.mark.parametrize(
    ("gang_type", "start"),
    [
        ("Cawdor Redemptionists", ["Turf"]),
        ("Chaos Helots", ["Unhallowed Ground"]),
        ("Corpse Grinder Cult", ["Unhallowed Ground"]),
        ("Genestealer Cult", ["Brethren Creche"]),
        ("Palanite Enforcers", ["Squad HQ"]),
        ("Adeptus Arbites", ["Precinct-Fortress"]),
        ("Slave Ogryns", ["Turf"]),
        ("Ratskin Renegades", ["Ratskin Settlement"]),
        ("Scavvies", ["Turf"]),
    ],
)
def test_each_type_starts_with_its_own_territory(gang_type, start):
    war = War(f"allow: [{gang_type}]").found("crows", f"type: {gang_type}")
    assert war["crows"].territories == start


def test_a_player_has_two_gangs_at_most():
    war = War().gang("bees", like="wasps").gang("ants", "player: YELLOW", like="wasps")
    war.refuses("too-many-gangs", "yellow", "Ants, Bees and Sump Wasps")


def test_a_withdrawn_gang_makes_room_for_a_third():
    war = War().gang("bees", like="wasps").ruling("withdraw: bees")
    assert war.gang("ants", "joined: 2027-04-01", like="wasps")["ants"].player == "yellow"


def test_an_opening_pays_nothing_and_is_not_judged():
    opening = "opening: {credits: null, reputation: null, territories: null, wins: 2, losses: 1}"
    extra = dict.fromkeys(("Una", "Duo", "Tri", "Qua"), "type: Death-Maiden")
    wasps = War().gang("wasps", opening, Ada="gear: [Lascannon]", **extra)["wasps"]
    assert (wasps.credits, wasps.reputation, wasps.territories) == (0, 1, ["Turf"])
    assert (wasps.battles, wasps.score) == (3, 3)


def test_a_past_changes_stats_and_value_and_spends_no_xp():
    past = "xp: 3, advances: [BS, Sprint, Evade], injuries: [Hobbled], recovering: true"
    sting = War().gang("wasps", Sting=past)["Sting"]
    assert (sting.xp, sting.value, sting.recovering) == (3, 100 + 20 + 20 + 35, True)
    assert (sting.stats["BS"], sting.stats["M"], sting.skills) == (2, 4, ["Sprint", "Evade"])


def test_final_values_win_over_a_past():
    sting = War().gang("wasps", Sting="advances: [Ld], stats: {Ld: 3}, value: 333")["Sting"]
    assert (sting.stats["Ld"], sting.value) == (3, 333)


def test_a_past_cannot_take_a_characteristic_beyond_its_best():
    War().gang("wasps", Sting="advances: [BS, BS]").refuses("bad-advance", "BS 1+", "2+")
    war = War().gang("wasps", Sting="advances: [BS, BS], injuries: [Eye Injury]")
    assert war["Sting"].stats["BS"] == 2


def test_unlisted_names_in_a_past_stay_unless_they_look_misspelt():
    War().gang("wasps", Ada="injuries: [Hobled]").refuses("misspelt", "Hobbled")
    ada = War().gang("wasps", Ada="injuries: [Glass Jaw]")["Ada"]
    assert (ada.injuries, ada.stats["M"]) == (["Glass Jaw"], 5)


def test_the_remembered_dead_count_for_nothing():
    war = War().gang("wasps", Elder="type: Gang Queen, dead: true")
    assert (war["Elder"].status, war["wasps"].rating, war["wasps"].leader) == (
        "dead",
        440,
        "Regina",
    )


def test_a_territory_may_be_described_in_place():
    war = War().holds("wasps", "{name: Old Shrine, text: It hums.}").battle()
    assert (war["wasps"].territories, war["wasps"].rating) == (["Old Shrine"], 490)


def offshoot(keep, territories="Turf, Stronghold, Clinic", more=""):
    kept = "" if keep is None else f"keep: [{keep}],"
    return (
        f"offshoot: {{of: Old Nest, reputation: 11, territories: [{territories}], {kept} {more}}}"
    )


def test_an_offshoot_inherits_half_and_pays_for_its_veterans():
    veteran = "xp: 4, advances: [WS], injuries: [Spinal Injury], gear: [Grav gun]"
    war = War().found("wasps", offshoot("Stronghold, Clinic"), Sting=veteran)
    wasps, sting = war["wasps"], war["Sting"]
    assert (wasps.credits, wasps.reputation) == (1500 - 440 - 20 - 120, 6)
    assert wasps.territories == ["Stronghold", "Clinic"]
    assert (sting.xp, sting.stats["WS"], sting.stats["S"]) == (4, 2, 2)


def test_an_offshoot_that_keeps_nothing_has_its_turf():
    assert War().found("wasps", offshoot(None))["wasps"].territories == ["Turf"]


@pytest.mark.parametrize(
    ("keep", "words"),
    [
        ("Turf, Stronghold, Clinic", "at most 2 territories"),
        ("Refinery", "it had none"),
        ("Squad HQ", "it had none"),
    ],
)
def test_an_offshoot_keeps_only_its_share(keep, words):
    War().found("wasps", offshoot(keep)).refuses("offshoot-share", words)


def test_an_offshoot_always_keeps_its_home_which_counts_toward_its_share():
    war = War("allow: Enforcers").gang("crows", "type: Enforcers")
    war.found("crows", offshoot("Clinic", "Squad HQ, Turf, Clinic"))
    assert war["crows"].territories == ["Clinic", "Squad HQ"]
    assert war.gang("crows", offshoot("Squad HQ", "Squad HQ"))["crows"].territories == ["Squad HQ"]
    war.gang("crows", offshoot("Clinic", "Squad HQ, Clinic")).refuses("offshoot-share", "home")


def test_a_kept_territory_keeps_its_item_or_text():
    estate = "{name: Supplier, item: Grav gun}, {name: Well, text: Deep.}, Turf"
    war = War().found("wasps", offshoot("Supplier, Well", estate))
    supplier, well = war.campaign.state.gangs["wasps"].territories
    assert (supplier.item, well.text) == ("Grav gun", "Deep.")


def test_veterans_fill_slots_and_obey_the_hero_ratio():
    veteran = "type: Gang Matriarch, xp: 0"
    war = War().found("wasps", offshoot(None), Sting=veteran, Una=veteran)
    assert war["wasps"].credits == 1500 - 440 - 100
    war.gang("wasps", Tri="type: Gang Matriarch").refuses("no-slot", "Champion")
    war.gang("wasps", Tri=veteran).refuses("no-slot-for-veteran", "Champion")
    assert war.under("gang-war-1")["wasps"].credits == 1500 - 440 - 200
    war.gang("wasps", Tri=None, Ada=None, Bo=None, Cleo=None).refuses("too-many-heroes")


def test_two_offshoots_share_out_veterans_and_copies():
    estate = "Turf, Turf, Clinic"
    war = War().found("wasps", offshoot("Turf, Clinic", estate), Ada="xp: 1")
    war.gang("yellows", "opening: null, " + offshoot("Turf", estate), like="wasps")
    assert war["yellows"].territories == ["Turf"]
    war.gang("yellows", Ada="xp: 1").refuses("offshoot-share", "Ada", "Sump Wasps")
    war.gang("yellows", offshoot("Clinic", estate), Ada=None).refuses("offshoot-share", "Clinic")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (offshoot(None), "not both"),
        ("pact: Ten heads", "Only Spyrers"),
        ("opening: null, " + offshoot(None, more="credits: 9000"), "credits"),
    ],
)
def test_keys_that_are_not_for_this_gang_are_refused(keys, words):
    War().gang("wasps", keys).refuses("spare-answer", words)


def spyrers(keys=""):
    war = War("allow: [Spyrers], leadership_challenges: true")
    hunter = described("spyrer", "Jakara", 350)
    return war.found("crows", f"type: Spyrers, pact: A trophy, {keys}", **NO_CROWS, Lady=hunter)


def test_spyrers_have_no_leader_no_territory_and_a_stated_purse():
    war = spyrers("offshoot: {of: Last Hunt, reputation: 5, credits: 1250}")
    crows = war.battle("winner: wasps", crows="")["crows"]
    assert (crows.credits, crows.reputation, crows.rating) == (900, 3, 350)
    assert (crows.leader, crows.territories, war["Lady"].xp) == (None, [], 1)
    spyrers("offshoot: {of: Last Hunt, reputation: 5}").refuses("missing-answer", "credits")


def test_spyrers_keep_to_their_own_kind():
    spyrers().gang("crows", Lad=described("ganger")).refuses("not-for-hire", "Ganger")
    War().found("wasps", Lady=described("spyrer")).refuses("not-for-hire", "Spyrer")


def test_spyrers_pillage_and_never_gain():
    war = spyrers().holds("wasps", "Turf")
    war.battle("winner: crows", crows="territory: [{pillage: Turf, credits: 20}]")
    assert war["crows"].credits == 670
    war.battle(crows="territory: [{gain: Turf}]").refuses("territory-limit", "0 territories")


def test_spyrers_advance_as_stated_or_on_a_house_table():
    war = spyrers().battle(crows="extra_xp: {Lady: 5}, advances: [{fighter: Lady, take: S}]")
    war.refuses("missing-answer", "xp")
    war = spyrers().ruling(
        """house_rules: {gang_types: {Spyrers: {advancement_table: Suit}},
        tables: {Suit: {die: D3, rows: {1-3: {name: Sharper Claws, value: 25}}}}}"""
    )
    war.battle(crows="extra_xp: {Lady: 5}, advances: [{fighter: Lady, roll: 2}]")
    assert (war["Lady"].value, war["Lady"].skills) == (375, ["Sharper Claws"])


def test_a_first_deck_is_twenty_different_cards():
    assert War().found("wasps", f"tactics: {DECK}")["wasps"].tactics == DECK
    War().found("wasps", f"tactics: {DECK[1:]}").refuses("bad-deck", "has 19")
    War().found("wasps", f"tactics: {[*DECK[1:], 'trick 7']}").refuses("bad-deck", "Trick 7")


def with_deck(cards=""):
    tricks = ", ".join(f"{card}: {{tier: 1, neutral: true}}" for card in DECK)
    return War(f"house_rules: {{tactics: {{cards: {{{tricks}, {cards}}}}}}}").gang(
        "wasps", f"tactics: {DECK}"
    )


def test_a_won_card_displaces_another_and_a_swap_may_bring_a_copy():
    change = "tactics: {won: Ace, drop: Trick 1, swap: {out: Trick 2, in: Trick 20}}"
    assert with_deck().battle(wasps=change)["wasps"].tactics == [*DECK[2:], "Ace", "Trick 20"]


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ("won: Ace", "bad-deck", "Drop 1"),
        ("drop: Trick 1", "bad-deck", "has 19"),
        ("won: Ace, drop: Joker", "not-held", "Joker"),
        ("swap: [{out: Trick 1, in: A}, {out: Trick 2, in: B}]", "bad-deck", "1 swap"),
        ("swap: {out: Trick 1, in: Own}", "bad-deck", "not a Neutral"),
        ("swap: {out: Trick 1, in: Big}", "bad-deck", "Tier 2"),
        ("won: Theirs, drop: Trick 1", "bad-deck", "Orlock only"),
        ("won: Charge, drop: Trick 1", "bad-deck", "Jakara armour"),
    ],
)
def test_a_deck_keeps_its_limits(change, code, words):
    cards = """Own: {tier: 1}, Big: {tier: 2, neutral: true},
        Theirs: {gang_type: Orlock}, Charge: {armour: Jakara}"""
    with_deck(cards).battle(wasps=f"tactics: {{{change}}}").refuses(code, words)


def test_a_neutral_card_of_the_same_tier_is_swapped_in():
    war = with_deck("Duck: {tier: 1, neutral: true}")
    assert (
        war.battle(wasps="tactics: {swap: {out: Trick 1, in: duck}}")["wasps"].tactics[-1] == "Duck"
    )
