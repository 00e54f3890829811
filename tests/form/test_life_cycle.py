"""Which filing is which, and what comes first: the sequences of a club night, one by one."""

import pytest

from gangwar.engine.replay.timeline import NEAREST_MILESTONE
from gangwar.files.portable import unportable
from tests.form.club import FILES, TODAY, wages
from tests.form.formats import founded
from tests.form.handset import READY, Handset, site_of
from tests.form.player import everyone

ON_THE_SITE = "This is on the site"
TOMORROW = "2027-01-10"


@pytest.fixture
def site():
    return site_of(FILES)


def game(phone, credits, enemy=None, **options):
    """The phone's own side of a battle that the Dogs won, unless another winner is named."""
    enemy = enemy or ("queens" if phone.gang == "dogs" else "dogs")
    screen = everyone(phone.battle(enemy, **{"winner": "dogs"} | options))
    return screen.answer("Credits won", credits)


def with_my_side(screen, credits):
    screen.change(own=[*screen.draft["own"], screen.service.gang])
    key = next(q["key"] for q in everyone(screen).items("question") if _is_my_purse(screen, q))
    return screen.set(key, credits)


def _is_my_purse(screen, question):
    return question["label"] == "Credits won" and f'"{screen.service.gang}"' in question["key"]


def buy(screen, item):
    return screen.take("Buy an item").answer("The item", item)


def states(phone):
    return [draft["state"] for draft in phone.drafts.values()]


# Which filing is which


def test_a_report_goes_through_its_states(site, dogs):
    first = game(dogs, 40)
    assert states(dogs.reload(site)) == ["draft"]
    one, two = first.ready(), game(dogs, 5).ready()
    assert states(dogs.reload(site)) == ["finished", "waiting"]
    assert states(dogs.reload(site.merge(one))) == ["on the site", "finished"]
    assert states(dogs.reload(site.merge(one, two))) == ["on the site", "on the site"]


def test_a_merged_report_is_on_the_site_under_any_name_and_in_its_link(site, dogs, queens):
    screen = game(dogs, 40)
    file, link = screen.ready(), screen.link()
    merged = site.merge(file | {"path": "battles/renamed.yml"})
    assert queens.reload(merged).look_at(link).finish()["state"] == "on the site"
    assert dogs.reload(merged).open(screen.id).finish()["state"] == "on the site"


def test_a_draft_that_someone_else_completed_is_not_a_second_game(site, dogs, queens):
    unfinished = dogs.battle("queens")
    merged = site.merge(with_my_side(queens.take_in(unfinished.link()), 10).ready())
    assert dogs.reload(merged).open(unfinished.id).finish()["title"] == ON_THE_SITE


def test_the_opponent_s_side_survives_a_reload_of_the_last_screen(site, dogs, queens):
    screen = game(dogs, 40)
    merged = site.merge(with_my_side(queens.take_in(screen.link()), 10).ready())
    shown = dogs.reload(merged).open(screen.id).finish()
    assert (shown["state"], shown["corrections"]) == ("on the site", [])


def test_a_report_is_overtaken_by_one_that_has_both_sides(site, dogs, queens):
    screen = game(dogs, 40)
    screen.ready()
    theirs = queens.battle("dogs", "dogs", own=["queens", "dogs"])
    merged = site.merge(everyone(theirs).answer("Credits won", 10, nth=0).ready())
    screen = dogs.reload(merged).open(screen.id)
    assert (screen.finish()["title"], screen.settled["state"]) == (ON_THE_SITE, "overtaken")
    corrected = merged.merge(screen.correct_with(["dogs"]).ready())
    assert (corrected.gang("dogs").credits, corrected.gang("queens").credits) == (140, 210)
    assert corrected.gang("dogs").battles == 1


def test_a_battle_that_another_phone_reported_is_asked_about(site, dogs, queens):
    merged = site.merge(everyone(queens.battle("dogs", own=["queens", "dogs"])).ready())
    same, other = game(dogs.reload(merged), 40), game(Handset("dogs", merged), 40)
    assert same.finish()["title"] == "Not ready yet"
    assert same.choose("The same battle").finish()["title"] == ON_THE_SITE
    assert "game: 2" in other.choose("Another game").ready()["text"]


def test_an_edit_after_the_merge_is_a_correction_only_when_asked_for(site, dogs):
    screen = game(dogs, 40)
    merged = site.merge(screen.ready())
    screen.answer("Credits won", 5)  # The phone has not seen the merge.
    screen = dogs.reload(merged).open(screen.id)
    assert screen.finish()["state"] == "overtaken"
    assert merged.merge(screen.correct_with(["dogs"]).ready()).gang("dogs").credits == 105


def test_only_the_missing_side_is_handed_in_once_the_other_is_merged(site, dogs, queens):
    first = game(dogs, 40)
    both = with_my_side(queens.take_in(first.link()), 10)
    both.ready()
    merged = site.merge(first.ready())
    rest = queens.reload(merged).open(both.id).choose("Go on with just the side of Ash Queens")
    after = merged.merge(rest.ready())
    assert [(g.credits, g.battles) for g in map(after.gang, ("dogs", "queens"))] == [
        (140, 1),
        (210, 1),
    ]


def test_the_first_game_stays_first_when_it_is_reopened_or_changed(site, dogs):
    first = game(dogs, 40)
    one, two = first.ready(), game(dogs, 5).ready()
    again = dogs.reload(site).open(first.id)
    assert (again.ready()["text"], again.credits) == (one["text"], 140)
    changed = again.answer("Credits won", 50).ready()
    assert (changed["path"], list(changed["waitsFor"])) == (one["path"], [])
    assert site.merge(changed, two).gang("dogs").credits == 155


def test_a_game_is_not_finished_ahead_of_an_earlier_one_unasked(dogs):
    first, second = game(dogs, 40), game(dogs, 5, "slabs")
    assert "Iron Dogs v Ash Queens was begun" in second.finish()["queries"][0]["text"]
    first.ready()
    assert "game: 2" in second.look().ready()["text"]


def test_the_opponent_s_half_is_not_taken_for_the_wrong_game(site, dogs, queens):
    merged = site.merge(game(queens, 10).ready())
    first, second = game(dogs.reload(merged), 40), game(dogs, 5)
    assert second.finish()["title"] == "Not ready yet"
    first.choose("Another game").choose("The same battle")
    after = merged.merge(first.ready(), second.look().ready())
    assert (after.gang("dogs").battles, after.gang("queens").open_sides[1:]) == (2, [])


def test_a_link_for_a_second_game_has_the_sender_s_file(site, dogs, queens):
    first = game(dogs, 50, "slabs").hire("Gunner", "Zed").ready()
    second = game(dogs, 5)
    sent, seen = second.ready(), queens.look_at(second.link()).ready()
    assert (seen["text"], list(seen["waitsFor"])) == (sent["text"], [first["path"]])
    whole = with_my_side(queens.take_in(second.link()), 10).ready()
    assert site.merge(first, whole).gang("dogs").fighters["zed"].xp == 1


def test_a_second_game_still_follows_a_first_that_the_opponent_completed(site, dogs, queens):
    link = game(dogs, 40).link()
    second = game(dogs, 5, "slabs").ready()
    whole = with_my_side(queens.take_in(link), 10).ready()
    assert site.merge(whole, second).gang("dogs").credits == 145


def test_a_file_whose_foundation_is_deleted_says_so_and_can_be_mended(site, dogs):
    first, second = game(dogs, 40), game(dogs, 5, "slabs")
    path = first.ready()["path"]
    second.ready()
    del dogs.drafts[first.id]
    assert path in second.finish()["reasons"][0]
    assert site.merge(second.change().ready()).gang("dogs").credits == 105


def test_a_trip_that_clashes_with_the_site_is_named_and_blocks_nothing(site, dogs):
    stale = buy(dogs.trip(date="2027-01-08"), "Plasma gun")  # All of the Dogs' 100 credits.
    stale.ready()
    spent = f"date: {TODAY}\ngangs: {{dogs: {{buy: [Autogun]}}}}"
    dogs.reload(site.merge({"path": "downtime/spent.yml", "text": spent}))
    assert dogs.drafts[stale.id]["stale"]
    later = game(dogs, 40)
    assert "the downtime of Iron Dogs (8 Jan 2027)" in later.review["notices"][0]
    assert (later.credits, list(later.ready()["waitsFor"])) == (100 - 15 + 40, [])
    assert dogs.correction("downtime/spent.yml").finish()["title"] == READY


def test_finish_for_finds_the_half_that_the_phone_has(site, dogs, queens):
    first, second = game(dogs, 40), game(dogs, 5)
    first.ready(), second.ready()
    halves = [game(queens, credits).ready() for credits in (10, 20)]
    dogs.reload(site.merge(*halves))
    drafts = list(dogs.drafts.values())
    found = [dogs.ask("other_half", half["path"], "dogs", drafts)["id"] for half in halves]
    assert found == [first.id, second.id]


def test_a_new_gang_is_known_by_its_name(site, dogs):
    def founding(phone, player):
        heading = {"name": "Aux", "player": player, "type": "Orlock"}
        screen = phone.keep({"kind": "gangs", "heading": heading})
        return screen.hire("Road Captain", "A", "Add a fighter").hire(
            "Gunner", "B", "Add a fighter"
        )

    rivals = Handset("other", site)
    ours, theirs = founding(dogs, "one"), founding(rivals, "another")
    file = ours.ready()
    theirs.ready()
    assert unportable(file["path"]) is None
    merged = site.merge(file)
    assert dogs.reload(merged).open(ours.id).finish()["state"] == "on the site"
    assert rivals.reload(merged).open(theirs.id).finish()["title"] == "That name is taken"


def test_a_gang_can_fight_before_the_site_has_it(site, dogs, queens):
    heading = {"name": "New Dogs", "player": "new", "type": "Orlock"}
    screen = dogs.keep({"kind": "gangs", "heading": heading})
    founding = (
        screen.hire("Road Captain", "A", "Add a fighter")
        .hire("Gunner", "B", "Add a fighter")
        .ready()
    )
    dogs.gang = "new-dogs"
    report = everyone(dogs.battle("queens"))
    battle = report.ready()
    assert list(battle["waitsFor"]) == [founding["path"]]
    assert site.merge(founding, battle).gang("new-dogs").wins == 1

    # Both phones call it by its name, and not by its id.
    assert "New Dogs v Ash Queens" in dogs.trip().review["notices"][0]
    assert queens.take_in(report.link()).draft["names"] == {"new-dogs": "New Dogs"}


def test_long_names_still_make_a_portable_path(site):
    names = ["ж" * 50, "ш" * 50]
    gang = FILES["gangs/dogs.yml"]
    files = {f"gangs/{n}.yml": gang.replace("Iron Dogs", n).replace("south", n) for n in names}
    phone = Handset(names[0], site.plus(files))
    assert unportable(everyone(phone.battle(names[1])).ready()["path"]) is None


# Joining


@pytest.mark.parametrize("date", [TODAY, TOMORROW])
@pytest.mark.parametrize("ticked", [["queens"], ["queens", "dogs"]])
def test_two_phones_join(site, dogs, queens, date, ticked):
    mine = queens.battle("dogs", "dogs", ticked, date=date, story="Ours.", photos="q-1.jpg")
    link = game(dogs, 40, story="Theirs.", photos="d-1.jpg").link()
    assert queens.partners(link) == [{"id": mine.id, "disputes": {}}]
    file = everyone(queens.take_in(link)).ready()
    [battle] = site.merge(file).campaign.folder.sound({file["path"]}).values()
    assert (str(battle.data.date), battle.data.photos) == (TODAY, ("q-1.jpg", "d-1.jpg"))
    assert battle.data.story.split() == ["Ours.", "Theirs."]
    assert site.merge(file).gang("dogs").credits == 140


def test_a_second_link_brings_its_side_and_keeps_the_other(site, dogs, queens):
    sender, mine = game(dogs, 40), game(queens, 10)
    queens.take_in(sender.link())
    link = sender.answer("Credits won", 45).link()
    assert queens.partners(link) == [{"id": mine.id, "disputes": {"dogs": "theirs"}}]
    joined = queens.take_in(link)
    merged = site.merge(joined.ready())
    assert (merged.gang("dogs").credits, merged.gang("queens").credits) == (145, 210)
    undone = queens.replace(joined.draft["previous"])
    assert site.merge(undone.ready()).gang("dogs").credits == 140


def test_an_old_link_takes_nothing_back_and_unfinishes_nothing(dogs):
    screen = game(dogs, 40)
    old = screen.link()
    file = screen.answer("Credits won", 45).ready()
    joined = dogs.take_in(old)
    assert joined.draft["file"] == {"path": file["path"], "text": file["text"]}
    assert dogs.take_in(old, dogs="theirs").credits == 140


def test_phones_that_disagree_on_the_result_are_asked(dogs, queens):
    link = game(dogs, 40).link()
    game(queens, 10, winner="queens")
    assert queens.partners(link)[0]["disputes"] == {"": "mine"}
    assert queens.take_in(link, **{"": "theirs"}).draft["winner"] == ["dogs"]


def test_a_link_for_the_second_game_is_not_joined_with_the_first(dogs, queens):
    game(queens, 10)
    queens.take_in(game(dogs, 40).link())
    assert queens.partners(game(dogs, 5).link()) == []


# What comes first


@pytest.fixture
def resting():
    """A Dominion whose Downtime began today."""
    ruling = {"path": "rulings/rest.yml", "text": f"date: {TODAY}\nreason: Rest\ncycle: 4"}
    return site_of(founded("dominion-2")).merge(ruling)


def test_shopping_on_the_day_that_downtime_begins_spends_the_grant(resting):
    trip = Handset("ants", resting).trip().hire("Gunner", "New")
    assert resting.merge(trip.ready()).gang("ants").credits == 600
    assert resting.merge(trip.choose("Before").ready()).gang("ants").credits == 600 - 45


def test_a_battle_on_the_day_of_a_ruling_is_asked_which_came_first(resting):
    screen = everyone(Handset("ants", resting).battle("bats"))
    assert screen.finish()["title"] == "Not ready yet"
    assert "after: [rulings/rest.yml]" in screen.choose("After").ready()["text"]
    assert "after" not in screen.choose("Before").finish()["text"]


def test_a_file_names_only_what_matters_to_it(site, dogs):
    today = {
        "rulings/news.yml": "title: Cake next week",
        "rulings/theirs.yml": "reason: Owed\nadjust: {slabs: {credits: 5}}",
        "rulings/ours.yml": "reason: Prize\nadjust: {dogs: {credits: 5}}",
        "downtime/theirs.yml": "gangs: {slabs: {buy: [Axe]}}",
        "downtime/gift.yml": "gangs: {queens: {give: [{to: dogs, credits: 20}]}}",
    }
    dogs.reload(site.plus({path: f"date: {TODAY}\n{text}" for path, text in today.items()}))
    file = buy(dogs.trip(), "Axe").ready()
    assert "after: [downtime/gift.yml, rulings/ours.yml]" in file["text"]
    [change] = file["changes"]
    assert (change["before"]["credits"], change["after"]["credits"]) == (125, 115)
    assert len(change["lines"]) == 2  # What was paid, and what was bought.


def test_another_gang_s_trip_of_the_day_is_not_on_the_last_screen(site, dogs, queens):
    dogs.reload(site.merge(buy(queens.trip(), "Lasgun").ready()))
    assert [gang["name"] for gang in buy(dogs.trip(), "Axe").ready()["changes"]] == ["Iron Dogs"]


def test_a_second_trip_gives_what_the_first_moved(site, dogs):
    first = buy(dogs.trip(), "Axe").answer("Who takes", "Gus").ready()
    body = {"move": [{"item": "Axe", "from": "Gus"}]}
    second = dogs.trip().adopt({"gangs": {"dogs": body}}).ready()
    third = dogs.trip().adopt({"gangs": {"dogs": {"give": [{"to": "queens", "items": ["Axe"]}]}}})
    assert (third.review["errors"], third.review["pending"]) == (0, 0)
    stash = site.merge(first, second, third.ready()).gang("queens").stash
    assert [item.name for item in stash] == ["Axe"]


def test_a_battle_can_field_who_was_hired_earlier_that_day(site, dogs):
    trip = dogs.trip().hire("Gunner", "Zed").ready()
    assert site.merge(trip, game(dogs, 0).ready()).gang("dogs").fighters["zed"].xp == 1


def test_play_finds_the_running_tally_after_midnight(dogs):
    tally, hour = dogs.battle("queens"), 60 * 60 * 1000

    def resumed(hours):
        now = tally.draft["updated"] + hours * hour
        return dogs.ask("under_way", ["queens", "dogs"], [tally.draft], TOMORROW, now)["id"]

    assert (resumed(1), resumed(20)) == (tally.id, None)


def test_a_wrong_year_offline_is_turned_away_at_the_date():
    phone = Handset("dogs", site_of(FILES | wages(NEAREST_MILESTONE * 3)), "2028-01-09")
    phone.online = False
    screen = phone.battle("queens", date="2027-01-09")
    assert "Check the date" in screen.review["refusals"]["date"]
    assert screen.change(heading={"date": "2028-01-09"}).credits == 100 + NEAREST_MILESTONE * 3


def test_the_day_after_a_long_night_needs_no_older_reports():
    wage = "date: {}\nreason: Wage {}\nadjust: {{dogs: {{credits: 1}}}}"
    days = ["2027-01-05", TODAY] * NEAREST_MILESTONE * 2
    rulings = {f"rulings/{n}.yml": wage.format(day, n) for n, day in enumerate(days)}
    phone = Handset("dogs", site_of(FILES | rulings), TOMORROW)
    phone.online = False
    assert game(phone, 0).credits == 100 + len(days)


# What version 0.2.0 left

OLD_FILE = {
    "path": "battles/2027-01-09-dogs-v-queens-by-dogs-7902.yml",
    "text": "date: 2027-01-09\nwinner: dogs\ngangs:\n  dogs:\n    crew: [Gus]\n"
    "  queens:\n    unfinished: true\n",
}
OLD_DRAFT = {
    "id": "7",
    "kind": "battles",
    "heading": {"date": TODAY},
    "gangs": ["dogs", "queens"],
    "own": ["dogs"],
    "winner": ["dogs"],
    "answers": {'["gangs","dogs","crew",[]]': ["Gus"]},
}
OLD_LINK = (
    "eNpNjEEOwiAQRe_y1zTBbhq5gIcAFlgmSDTTCDQsGu4u1MS4e_P-_H8geigsEHhGHnh3pbwod_Eg5yMHqAPeFerZLO"
    "dlkpdJXtEEguOQoTT8Fsb_eyfiDCuwVf75ftbITOnfOM6VUh7T2nyHDIQ58xPWRLWDtnbUbntvtfYBwRY1mA"
)


def test_a_finished_draft_of_0_2_keeps_its_file(site, dogs):
    screen = dogs.keep(OLD_DRAFT | {"file": OLD_FILE, "handed": [OLD_FILE], "receipt": ""})
    assert screen.ready()["text"] == OLD_FILE["text"]
    assert list(game(dogs, 5, "slabs").ready()["waitsFor"]) == [OLD_FILE["path"]]
    dogs.reload(site.merge(OLD_FILE | {"path": "battles/renamed.yml"}))
    assert states(dogs)[0] == "on the site"


def test_a_link_of_0_2_opens_and_is_known_once_merged(site, queens):
    assert "crew: [Gus]" in queens.look_at(OLD_LINK).ready()["text"]
    queens.reload(site.merge(OLD_FILE))
    assert queens.look_at(OLD_LINK).finish()["title"] == ON_THE_SITE
