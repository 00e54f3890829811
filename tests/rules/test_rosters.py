"""Hiring, kit, advancement and succession."""

import pytest

from tests.support import War, described

REGINA_DIES = "injuries: [{fighter: Regina, roll: 66}]"
REGINA_CAPTURED = "injuries: [{fighter: Regina, roll: 55, escape: 1}]"
SELL_REGINA = "actions: [{fighter: Shovel, action: Sell to the Guilders, captives: Regina}]"
MATRIARCH = "type: Gang Matriarch"


def hire(*types, key="hire"):
    entries = ", ".join(f"{{name: New {n}, type: {kind}}}" for n, kind in enumerate(types, 1))
    return f"{key}: [{entries}]"


def rich(reputation=4, **fighters):
    return War().gang("wasps", f"opening: {{credits: 2000, reputation: {reputation}}}", **fighters)


def test_hiring_buying_and_moving_in_one_sequence():
    side = """move: [{item: Shotgun, from: Ada, to: Una}, {item: Lasgun, to: Bo}],
        buy: [{item: Boltgun, for: Ada}, {item: Lasgun, count: 2}], discard: [Lasgun],
        hire: [{name: Una, type: Sister, gear: [Flak armour]}]"""
    war = War().gang("wasps", Ada="gear: [Shotgun]").battle(wasps=side)
    assert war["wasps"].credits == 300 - 60 - 55 - 10
    assert [war[name].value for name in ("Ada", "Bo", "Una")] == [105, 55, 90]
    assert (war["wasps"].stash, war["Una"].xp) == ([], 0)


def test_one_hired_before_the_battle_fights_in_it_but_cannot_be_paid_from_it():
    assert War().battle(wasps=hire("Sister", key="hire_before"))["New 1"].xp == 1
    side = hire("Khimerix", "Phyrr Cat", key="hire_before") + ", rewards: {credits: 500}"
    War().battle(wasps=side).refuses("overspend", "New 2")


def test_a_name_stays_taken_after_death():
    war = War().battle(wasps=f"{REGINA_DIES}, hire: [{{name: regina, type: Sister}}]")
    war.refuses("duplicate-name", "regina")


def test_a_champion_slot_opens_with_each_ten_reputation():
    rich(9, Una=MATRIARCH).battle(wasps=hire("Gang Matriarch")).refuses(
        "no-slot", "2 Champion slots"
    )
    war = rich(9, Una=MATRIARCH).battle(
        wasps=f"rewards: {{reputation: 1}}, {hire('Gang Matriarch')}"
    )
    assert war.battle(wasps="rewards: {reputation: -1}")["New 1"].status == "active"
    war.battle(wasps="retire: Una, hire: [{name: Duo, type: Gang Matriarch}]").refuses("no-slot")


def test_a_captive_keeps_a_slot():
    side = f"injuries: [{{fighter: Una, roll: 55, escape: 1}}], {hire('Gang Matriarch')}"
    rich(Una=MATRIARCH).battle(wasps=side).refuses("no-slot", "Champion")


def test_a_niche_champion_has_one_slot_of_its_own():
    war = rich(30, Una=MATRIARCH).battle(wasps=hire("Death-Maiden", "Death-Maiden"))
    war.refuses("no-slot", "1 Death-Maiden slot", "never more")
    assert rich(Una=MATRIARCH).battle(wasps=hire("Death-Maiden"))["New 1"].value == 115


def test_slots_can_grow_with_wins_which_count_from_the_wrap_up():
    rule = "{Escher: {fighter_types: {Little Sister: {slots: {start: 1, per: wins, every: 1}}}}}"

    def won(side):
        return War(f"house_rules: {{gang_types: {rule}}}").battle("winner: wasps", wasps=side)

    assert won(hire("Little Sister"))["New 1"].category == "juve"
    war = won(hire("Little Sister", key="hire_before"))
    war.refuses("no-slot", "Little Sister", "every 1 win.")


@pytest.mark.parametrize(
    ("reputation", "slots"), [(0, 1), (4, 1), (5, 2), (14, 3), (19, 4), (40, 5)]
)
def test_hangers_on_follow_reputation(reputation, slots):
    types = ["Slopper", "Dome Runner", "Narker", "Proxy", "Scabber", "Fixer"][: slots + 1]
    rich(reputation).battle(wasps=hire(*types)).refuses("no-slot", f"{slots} Hanger-on slot")


def test_an_exclusive_hanger_on_has_a_slot_apart():
    fumigator = described("hanger-on", "Fumigator") + ", exclusive: true"
    war = rich().battle(wasps=f"hire: [{{name: Una, {fumigator}}}, {{name: Duo, type: Slopper}}]")
    war.battle(wasps=hire("Fumigator")).refuses("no-slot", "Exclusive")


def test_special_fighters_have_the_tables_limit():
    rich().battle(wasps=hire("Khimerix", "Khimerix")).refuses("no-slot", "Khimerix")


def test_the_hero_ratio_is_checked_after_a_hire_and_before_a_promotion():
    def two_and_two():
        return rich(Ada=None, Bo=None, Cleo=None, Dart="advances: [Wil, Int, M]")

    two_and_two().battle(wasps=hire("Gang Matriarch")).refuses("too-many-heroes", "3 Heroes to 2")
    promote = "promote: [{fighter: Dart, to: Gang Matriarch}]"
    dart = two_and_two().battle(wasps=promote).battle()["Dart"]
    assert (dart.category, dart.type, dart.value) == ("champion", "Gang Matriarch", 45 + 20)
    assert dart.stats["Ld"] == 9
    two_and_two().battle(wasps=f"retire: Mite, {promote}").refuses("too-many-heroes")


@pytest.mark.parametrize(
    ("entry", "code", "words"),
    [
        ("fighter: Ada, to: Gang Matriarch", "not-eligible", "Prospect or Specialist"),
        ("fighter: Bo, to: Gang Matriarch", "bad-advance", "Bo has 2"),
        ("fighter: Dart, to: Sister", "unknown-type", "not a Champion"),
        ("fighter: Dart, to: Death-Maiden", "no-slot", "Death-Maiden"),
    ],
)
def test_promotion_is_checked(entry, code, words):
    war = rich(Dart="advances: [Wil, Int, M]", Bo="specialist: true, advances: [M, Dodge]")
    war.gang("wasps", Una="type: Death-Maiden").battle(wasps=f"promote: [{{{entry}}}]")
    war.refuses(code, words)


def test_no_specialist_is_hired_after_founding():
    war = War().battle(wasps="hire: [{name: Una, type: Sister, specialist: true}]")
    war.refuses("no-slot", "only at founding")


def with_guns():
    gun = described("hired-gun", "Gunsel", 70)
    return War().gang("wasps", Una=gun, Duo=f"{gun}, gear: [Shotgun]", Idle=gun)


def test_a_hired_gun_who_fought_is_paid_or_leaves_with_their_gear():
    war = with_guns().battle(wasps="crew: [Una, Duo], upkeep: [{fighter: Una, roll: 3}]")
    assert [war[name].status for name in ("Una", "Duo", "Idle")] == ["active", "left", "active"]
    assert (war["wasps"].credits, war["wasps"].stash) == (275, [])


@pytest.mark.parametrize(
    ("upkeep", "code", "words"),
    [
        ("Una", "missing-answer", "D3"),
        ("{fighter: Ada, roll: 1}", "not-eligible", "only a Hired Gun"),
        ("{fighter: Idle, roll: 1}", "not-in-crew", "Idle"),
        ("{fighter: Una, roll: 1}, {fighter: Una, roll: 1}", "spare-answer", "twice"),
    ],
)
def test_upkeep_is_checked(upkeep, code, words):
    with_guns().battle(wasps=f"crew: [Una, Ada], upkeep: [{upkeep}]").refuses(code, words)


def test_drinking_holes_pay_upkeep_then_hires_but_no_gear_and_the_rest_is_lost():
    side = """crew: [Una], upkeep: [{fighter: Una, roll: 1}],
        hire: [{name: Tri, type: Little Sister, gear: [Autopistol]}]"""
    assert with_guns().holds("wasps", "Drinking Hole").battle(wasps=side)["wasps"].credits == 280
    war = with_guns().holds("wasps", "Drinking Hole", "Drinking Hole").battle(wasps=side)
    assert (war["wasps"].credits, war["Tri"].value) == (290, 30)


def test_the_retired_leave_the_gangs_kit_and_take_their_own():
    war = with_guns().gang("wasps", Ada="gear: [Lasgun, Mesh armour]")
    war.battle(wasps="crew: [Bo], retire: [Ada, Duo]")
    assert (war["Ada"].status, war["wasps"].stash) == ("retired", ["Lasgun", "Mesh armour"])


@pytest.mark.parametrize(
    ("fighter", "item"),
    [("Ada", "Flamer"), ("Ada", "Heavy stubber"), ("Bo", "Heavy stubber"), ("Mite", "Lasgun")],
)
def test_some_weapons_are_barred(fighter, item):
    war = rich(Bo="specialist: true").battle(wasps=f"buy: [{{item: {item}, for: {fighter}}}]")
    war.refuses("cannot-carry", fighter, item)


def test_a_specialist_takes_a_special_weapon_and_a_juve_a_basic_one_from_its_list():
    war = rich(Bo="specialist: true").battle(
        wasps="buy: [{item: Flamer, for: Bo}]", moles="buy: [{item: Sawn-off shotgun, for: Pup}]"
    )
    assert (war["Bo"].gear, war["Pup"].gear) == (["Flamer"], ["Sawn-off shotgun"])


@pytest.mark.parametrize(
    ("side", "code", "words"),
    [
        ("buy: [{item: Boltgun, count: 6}]", "overspend", "330 credits for 6 × Boltgun"),
        ("buy: [Boltgunn]", "unknown-item", "Did you mean Boltgun?"),
        ("buy: [Jump booster]", "not-on-sale", "neither"),
        ("buy: [{item: Lasgun, for: Idle}]", "cannot-carry", "Hired Gun"),
        ("move: [{item: Shotgun, from: Duo}]", "cannot-carry", "Duo"),
        ("move: [{item: Shotgun, to: Ada}]", "not-held", "Stash"),
        ("discard: [{item: Shotgun, from: Ada}]", "not-held", "carried by Ada"),
        (
            "injuries: [{fighter: Ada, roll: 55, escape: 1}], buy: [{item: Lasgun, for: Ada}]",
            "not-available",
            "captive",
        ),
    ],
)
def test_kit_is_checked(side, code, words):
    with_guns().battle(wasps=f"crew: [Ada], {side}").refuses(code, words)


def test_price_is_the_value_and_paid_is_only_the_cost():
    side = "buy: [{item: Boltgun, paid: 10, for: Ada}, {item: Boltgun, price: 30, for: Bo}]"
    war = War().battle(wasps=side)
    assert (war["wasps"].credits, war["Ada"].value, war["Bo"].value) == (260, 105, 80)


def test_of_two_list_prices_the_recipients_counts_or_else_the_higher():
    war = War().battle(moles="buy: [{item: Combat shotgun, for: Dig}, Combat shotgun]")
    assert (war["moles"].credits, war["Dig"].value) == (300 - 55 - 60, 100)


def test_an_unlisted_item_that_looks_misspelt_is_a_warning():
    War().battle(wasps="buy: [{item: Lasgunn, price: 5}]").warns("nearly-listed", "Lasgun")
    side = "buy: [{item: Lamp, price: 5, fitted_to: Lasgunn}]"
    War().gang("wasps", "stash: [Lasgun]").battle(wasps=side).refuses("misfit", "Name Lasgun")


@pytest.mark.parametrize(("pick", "value"), [("", 1), (", value: 2", 2)])
def test_the_oldest_copy_moves_unless_a_value_picks_another(pick, value):
    war = War().gang("wasps", "stash: [{item: Lasgun, price: 1}, {item: Lasgun, price: 2}]")
    war.battle(wasps=f"move: [{{item: Lasgun, from: Stash, to: Ada{pick}}}]")
    assert war["Ada"].value == 50 + value


def test_an_accessory_is_refitted_without_changing_hands():
    war = War().gang("wasps", Ada="gear: [Lasgun, Shotgun, {item: Mono-sight, fitted_to: Lasgun}]")
    war.battle(wasps="move: [{item: Mono-sight, from: Ada, to: Ada, fitted_to: shotgun}]")
    gear = war.campaign.state.gangs["wasps"].fighters["ada"].gear
    assert [item.label for item in gear] == ["Lasgun", "Shotgun with Mono-sight"]


@pytest.mark.parametrize(
    ("seeker", "reputation", "needs"),
    [
        ("fighter: Regina", 9, 9),
        ("fighter: Sting", 9, 10),
        ("fighter: Sting", 20, 8),
        ("via: Marketplace", 10, 10),
    ],
)
def test_a_grav_gun_has_rarity_eleven(seeker, reputation, needs):
    def seek(roll):
        side = f"actions: [{{{seeker}, action: Seek Rare Item, roll: {roll}}}], buy: [Grav gun]"
        return rich(reputation).holds("wasps", "Marketplace").battle(wasps=side)

    assert seek(needs)["wasps"].credits == 2000 - 120
    seek(needs - 1).refuses("not-on-sale", "Grav gun has rarity 11", "total is 10")


def test_the_best_search_counts_and_only_for_its_own_sequence():
    searches = [
        f"{{fighter: {n}, action: Seek Rare Item, roll: {r}}}"
        for n, r in (("Regina", 12), ("Sting", 2))
    ]
    war = rich().battle(wasps=f"actions: [{', '.join(searches)}], buy: [Grav gun]")
    war.battle(wasps="buy: [Grav gun]").refuses("not-on-sale", "nobody has sought")


def test_a_stolen_supplier_keeps_its_item_four_points_less_rare():
    def steal(item):
        war = War().holds(
            "moles", "{name: Supplier, item: Web gun}", "{name: Supplier, item: Grav gun}"
        )
        side = f"""territory: [{{steal: Supplier, item: {item}}}], buy: [Grav gun],
            actions: [{{fighter: Sting, action: Seek Rare Item, roll: 6}}]"""
        return war.battle("winner: wasps", wasps=side)

    assert steal("Grav gun")["wasps"].stash == ["Grav gun"]
    steal("Web gun").refuses("not-on-sale", "rarity 11")


def test_a_buyer_pays_at_least_five_and_never_more_than_the_value():
    war = War().gang("wasps", "stash: [Boltgun, Boltgun, Shotgun, Extra Ammo]")
    sale = "sell: [Boltgun, Boltgun, Shotgun, Extra Ammo], roll: [1, 4, 5, 1]"
    war.battle(wasps=f"actions: [{{fighter: Sting, action: Seek Buyer, {sale}}}]")
    assert (war["wasps"].credits, war["wasps"].stash) == (300 + 45 + 15 + 5 + 0, [])


def test_each_copy_is_sold_once_and_each_marketplace_serves_once():
    def sell(*lots):
        entries = ", ".join(f"{{via: Marketplace, action: Seek Buyer, {lot}}}" for lot in lots)
        war = War().holds("wasps", "Marketplace").gang("wasps", "stash: [Lasgun, Shotgun]")
        return war.battle(wasps=f"actions: [{entries}]")

    sell("sell: [Lasgun, Lasgun], roll: [1, 1]").refuses("not-held", "no further Lasgun")
    sell("sell: Lasgun, roll: 1", "sell: Shotgun, roll: 1").refuses("already-used", "Marketplace")


def workshop(*entries):
    listed = ", ".join(f"{{{entry}, via: Workshop}}" for entry in entries)
    return War().holds("wasps", "Workshop").battle(wasps=f"buy: [{listed}]")


def test_a_workshop_takes_something_off_one_item_of_the_gangs_list():
    war = workshop("item: Boltgun, for: Ada, roll: 3")
    assert (war["wasps"].credits, war["Ada"].value) == (290, 105)
    assert workshop("item: Lasgun, count: 3, roll: 2")["wasps"].credits == 290
    workshop("item: Axe, roll: 1").refuses("not-on-sale", "Escher list")
    workshop(*["item: Lasgun, roll: 1"] * 2).refuses("already-used", "Workshop")


def bionics(side):
    war = War().holds("wasps", "Chop Shop")
    war.gang("wasps", "stash: [{item: Bionic eye, count: 2}, Lasgun]")
    return war.battle(wasps=f"injuries: [{{fighter: Ada, roll: 44}}], {side}")


def test_a_bionic_means_recovery_unless_a_chop_shop_fits_it():
    war = bionics("move: [{item: Bionic eye, to: Ada, via: Chop Shop}, {item: Bionic eye, to: Bo}]")
    assert (war["Ada"].recovering, war["Ada"].stats["BS"], war["Bo"].recovering) == (False, 4, True)


def test_a_chop_shop_serves_one_fighter_with_any_number_of_bionics():
    fit = "{item: Bionic eye, via: Chop Shop, to: %s}"
    assert not bionics(f"move: [{fit % 'Bo'}, {fit % 'Bo'}]")["Bo"].recovering
    bionics(f"move: [{fit % 'Bo'}, {fit % 'Ada'}]").refuses("already-used", "Chop Shop")
    bionics("buy: [{item: Lasgun, for: Bo, via: Chop Shop}]").refuses("spare-answer", "bionic")


def advance(fighter, xp, *entries, past=""):
    listed = ", ".join(f"{{fighter: {fighter}, {entry}}}" for entry in entries)
    war = War().gang("wasps", **{fighter: f"xp: {xp}, {past}"})
    return war.downtime(wasps=f"advances: [{listed}]")


@pytest.mark.parametrize(
    ("entry", "xp", "value"),
    [
        *((f"take: {stat}", 3, 5) for stat in ("Wil", "Int")),
        *((f"take: {stat}", 4, 10) for stat in ("Ld", "Cool")),
        *((f"take: {stat}", 5, 10) for stat in ("I", "M")),
        *((f"take: {stat}", 6, 20) for stat in ("WS", "BS")),
        *((f"take: {stat}", 8, 30) for stat in ("S", "T")),
        *((f"take: {stat}", 12, 45) for stat in ("W", "A")),
        ("random: Agility, roll: 1", 6, 20),
        ("take: Parry", 9, 20),
        ("random: Cunning, roll: 1", 9, 35),
        ("take: Evade", 12, 35),
        ("random: Driving, roll: 1", 15, 50),
        ("take: Tea-making, xp: 2, value: 7", 2, 7),
    ],
)
def test_the_cost_of_each_advancement(entry, xp, value):
    sting = advance("Sting", 20, entry, past="stats: {I: 4}")["Sting"]
    assert (sting.xp, sting.lifetime_xp, sting.value) == (20 - xp, 20, 100 + value)


def test_a_random_skill_follows_its_sets_order():
    assert advance("Sting", 6, "random: combat, roll: 4")["Sting"].skills == ["Parry"]


def test_a_repeat_costs_two_more_each_time_but_not_for_a_prospect():
    sting = advance("Sting", 20, *["take: Int"] * 3)["Sting"]
    assert (sting.xp, sting.value, sting.stats["Int"]) == (20 - 3 - 5 - 7, 115, 6 - 3)
    assert advance("Dart", 20, *["take: Int"] * 3)["Dart"].xp == 11


@pytest.mark.parametrize(
    ("entry", "past", "code", "words"),
    [
        ("take: A", "advances: [A]", "bad-advance", "already 1 above"),
        ("take: S", "advances: [S, S]", "bad-advance", "already 2 above"),
        ("take: Ld", "stats: {Ld: 3}", "bad-advance", "can be no better"),
        ("take: BS", "stats: {BS: none}", "bad-advance", "no value"),
        ("take: Jink", "", "bad-advance", "outside"),
        ("take: Parry", "skills: [Parry]", "bad-advance", "already"),
        ("random: Combat, roll: 4", "skills: [Parry]", "bad-advance", "already"),
        (
            "random: Agility, roll: 4",
            "skills: [Catfall, Clamber, Dodge, Mighty Leap, Spring Up, Sprint]",
            "bad-roll",
            "every Agility",
        ),
        ("take: Ld, xp: 30, value: 5", "", "not-enough-xp", "Sting has 20"),
        ("take: Sprnt", "", "unknown-name", "Sprint"),
    ],
)
def test_an_advancement_is_checked(entry, past, code, words):
    advance("Sting", 20, entry, past=past).refuses(code, words)


def test_an_injury_makes_room_for_another_rise():
    war = advance("Sting", 20, "take: S", past="advances: [S, S], injuries: [Spinal Injury]")
    assert war["Sting"].stats["S"] == 5


def test_a_short_skill_set_cannot_be_rolled_in():
    war = War("house_rules: {skills: {Agility: [Dodge]}}").gang("wasps", Sting="xp: 9")
    war.downtime(wasps="advances: [{fighter: Sting, random: Agility, roll: 1}]")
    war.refuses("bad-roll", "take")


def test_those_who_gain_no_xp_do_not_advance():
    war = War().gang("wasps", Odd=described("special") + ", xp: 9")
    war.downtime(wasps="advances: [{fighter: Odd, take: M}]").refuses("not-eligible", "Odd")


@pytest.mark.parametrize(
    ("roll", "take", "value"),
    [(3, "WS", 20), (4, "BS", 20), (5, "S", 30), (6, "T", 30), (7, "I", 10), (8, "Wil", 5),
     (9, "Int", 5), (10, "Ld", 10), (11, "Cl", 10)],
)  # fmt: skip
def test_gangers_roll_to_advance(roll, take, value):
    ada = advance("Ada", 7, f"roll: {roll}, take: {take}")["Ada"]
    assert (ada.xp, ada.value, ada.advances, ada.category) == (1, 50 + value, [take], "ganger")


@pytest.mark.parametrize(("roll", "past"), [(2, ""), (12, ""), (3, "stats: {WS: 2, BS: 2}")])
def test_a_two_a_twelve_or_no_legal_choice_makes_a_specialist(roll, past):
    mite = advance("Mite", 6, f"roll: {roll}, take: Parry", past=past)["Mite"]
    assert (mite.category, mite.skills, mite.value) == ("specialist", ["Parry"], 40)


@pytest.mark.parametrize(
    ("xp", "entry", "code", "words"),
    [
        (6, "take: BS", "missing-answer", "2D6"),
        (6, "roll: 8, take: BS", "bad-advance", "Wil or Int"),
        (6, "roll: 12, take: Evade", "bad-advance", "Agility or Combat"),
        (5, "roll: 7, take: M", "not-enough-xp", "6 XP"),
    ],
)
def test_a_rolled_advancement_is_checked(xp, entry, code, words):
    advance("Ada", xp, entry).refuses(code, words)


def test_an_owed_advancement_is_a_warning():
    War().gang("wasps", Mite="xp: 4").battle().warns("advance-owed", "Mite", "2D6")


@pytest.mark.parametrize(
    ("fighters", "heir"),
    [
        ({"Ada": "stats: {Ld: 3}"}, "Sting"),
        ({"Una": f"{MATRIARCH}, stats: {{Ld: 5}}"}, "Una"),
        ({"Una": f"{MATRIARCH}, advances: [Cl]"}, "Una"),
        ({"Sting": None}, "Dart"),
        ({"Sting": "can_lead: false", "Bo": "specialist: true"}, "Bo"),
        ({"Sting": None, "Dart": None, "Mite": "stats: {Ld: 6}"}, "Mite"),
    ],
)
def test_the_order_of_succession(fighters, heir):
    assert War().gang("wasps", **fighters).battle(wasps=REGINA_DIES)["wasps"].leader == heir


def test_an_heir_keeps_type_and_value():
    sting = War().battle(wasps="retire: Regina")["Sting"]
    assert (sting.category, sting.type, sting.value) == ("leader", "Gang Matriarch", 100)


def test_a_captive_neither_succeeds_nor_loses_the_lead():
    both = "injuries: [{fighter: Regina, roll: 66}, {fighter: Sting, roll: 55, escape: 1}]"
    assert War().battle(wasps=both)["wasps"].leader == "Dart"
    assert War().battle(wasps=REGINA_CAPTURED)["wasps"].leader == "Regina"


def test_the_owner_settles_a_tie_and_nothing_else():
    def tied(side):
        return rich(Una=MATRIARCH).battle(wasps=f"{REGINA_DIES}, {side}")

    tied("").refuses("missing-answer", "Sting", "Una", "new_leader")
    assert tied("new_leader: Una")["wasps"].leader == "Una"
    assert tied("new_leader: Una, retire: Una")["wasps"].leader == "Sting"
    tied("new_leader: Ada").refuses("not-heir", "Sting or Una")
    assert War().battle(wasps=f"{REGINA_DIES}, new_leader: Sting")["wasps"].leader == "Sting"
    War().battle(wasps=f"{REGINA_DIES}, new_leader: Ada").refuses("not-heir", "Sting")
    War().battle(wasps="new_leader: Sting").refuses("spare-answer", "retire")


def sold_elsewhere(**fighters):
    war = War().gang("wasps", **fighters).gang("crows").battle(wasps=REGINA_CAPTURED)
    return war.battle(moles=SELL_REGINA, crows="")


def test_a_leader_sold_elsewhere_is_succeeded_at_once_and_comes_back_a_champion():
    war = sold_elsewhere()
    assert war["wasps"].leader == "Sting"
    war.battle(
        wasps="""actions: [{fighter: Sting, action: Buy from the Guilders,
            target: Regina, credits: 9}]"""
    )
    assert (war["wasps"].leader, war["Regina"].category) == ("Sting", "champion")


def test_a_tie_elsewhere_waits_for_that_gangs_next_entry():
    sold_elsewhere(Una=MATRIARCH).warns("leader-wanted", "Sting and Una")
    sold_elsewhere(Una=MATRIARCH).battle().refuses("missing-answer", "new_leader")
    assert sold_elsewhere(Una=MATRIARCH).downtime(wasps="new_leader: Una")["wasps"].leader == "Una"


def test_a_gang_with_no_heir_hires_a_leader_before_it_fights_again():
    def wiped_out():
        return War().battle(moles="retire: [Gaffer, Shovel, Dig, Delve, Pup]")

    wiped_out().warns("leader-wanted", "hire a Leader")
    wiped_out().battle().refuses("no-leader", "hire_before")
    war = wiped_out().battle(moles=hire("Road Captain", key="hire_before"))
    assert war["moles"].leader == "New 1"
    war.battle(moles="hire: [{name: Rex, type: Road Captain}]").refuses("second-leader", "New 1")


def test_a_specialist_who_knows_every_primary_skill_takes_any_other():
    agility = "Catfall, Clamber, Dodge, Mighty Leap, Spring Up, Sprint"
    combat = "Combat Master, Counter-Attack, Disarm, Parry, Rain Of Blows, Step Aside"
    war = War().gang("wasps", Ada=f"xp: 5, skills: [{agility}, {combat}]")
    war.battle(wasps="advances: {fighter: Ada, roll: 12, take: Hurl}")
    assert (war["Ada"].category, war["Ada"].value) == ("specialist", 50 + 20)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("type: Sister, category: champion", "Sister in `category`"),
        ("type: Sister, primary: [Savant]", "Sister in `primary`"),
        (described("ganger", "Sister", 50), "Sister in `stats`"),
        (described("ganger", "Sistr", 1), "If you meant Sister"),
        (described("ganger", "Demigod", 1), "Demigod at 1 credit"),
    ],
)
def test_a_hire_that_departs_from_the_lists_is_noted_but_a_founder_is_not(keys, words):
    war = War().battle(wasps=f"hire: [{{name: New, {keys}}}]")
    [note] = war.campaign.problems
    assert note.severity == "note"
    assert words in f"{note.message} {note.hint}"
    assert not War().found("wasps", New=keys).codes("note")
    assert not War().gang("wasps", New=keys).codes("note")


def test_a_type_that_the_gang_has_described_is_noted_only_when_it_changes():
    def notes(keys):
        return War().gang("crows").downtime(crows=f"hire: [{{name: New, {keys}}}]").codes("note")

    same = "type: Wing, category: ganger, price: 30, stats: [4,4,4,3,3,1,3,1,9,7,7,7]"
    assert notes("type: Wing") == notes(same) == []
    assert notes("type: Wing, price: 1") == ["stated-outcome"]


@pytest.mark.parametrize("kind", ["Ambot", "Rogue Doc", "Phyrr Cat, owner: Regina"])
def test_a_hanger_on_brute_or_pet_buys_no_gear_at_hire(kind):
    hire = f"hire: [{{name: New, type: {kind}, gear: [Lasgun]}}]"
    War().battle(wasps=hire).refuses("off-list", "New", "Lasgun")
    War("ruleset: gang-war-1").battle(wasps=hire).warns("off-list", "New", "Lasgun")


def test_a_captured_bounty_hunter_is_not_sold_for_half_of_the_rating_that_they_add():
    war = War().gang("moles", "opening: {reputation: 5}")
    war.battle(moles="actions: {fighter: Gaffer, action: Post Bounty, target: Ada, credits: 10}")
    war.battle(
        moles="hire_before: {name: Kal, type: Bounty Hunter}, "
        "injuries: {fighter: Kal, roll: 55, escape: 1}",
        wasps="actions: {fighter: Regina, action: Sell to the Guilders, captives: Kal}",
    )
    war.refuses("not-on-sale", "Kal")
