"""`merge`, on local repositories and a mock of GitHub."""

import io
import os
from pathlib import Path
from textwrap import dedent

import pytest
from PIL import Image

from gangwar.disk import files_in
from gangwar.forge.git import Checkout
from tests.command.club import MOLES, WASPS, battle, located_photo
from tests.command.forge.season import BROWN, GREY, PLAYERS, YELLOW

pytestmark = pytest.mark.slow

PUBLISH = "actions/workflows/publish.yml/dispatches"
OPEN = "unfinished: true"
REPORT = {"battles/new.yml": battle(15, "wasps", "rewards: {credits: 70}")}


def downtime(sides, day=16):
    return {f"downtime/{day}.yml": f"date: 2027-03-{day}\ngangs: {{{sides}}}\n"}


def photo():
    content = io.BytesIO()
    Image.new("RGB", (8, 8)).save(content, "JPEG")
    return content.getvalue()


def test_a_whole_battle_with_a_photo_and_downtime_is_merged_and_published(season):
    report = battle(15, "wasps", "rewards: {credits: 70}", "buy: [Autogun]", "photos: [a.jpg]")
    gift = downtime("wasps: {give: [{to: rats, credits: 5}]}")
    season.propose({"battles/new.yml": report, "images/a.jpg": photo(), **gift})
    assert season.sweep() == [1]
    assert season.club.export()["gangs"]["wasps"]["credits"] == 675 + 70 - 5
    assert season.forge.published == [season.club.git("rev-parse", "main")]
    assert "Merged" in season.comment(1)


def test_each_player_s_halves_are_merged_though_a_night_s_games_interleave(season):
    for day in (15, 16):
        season.propose({f"battles/{day}-w.yml": battle(day, moles=OPEN)})
    for day in (15, 16):
        half = battle(day, wasps=OPEN, moles="rewards: {credits: 10}")
        season.propose({f"battles/{day}-m.yml": half}, BROWN)
    assert season.sweep() == [1, 2, 3, 4]
    assert season.club.export()["gangs"]["moles"]["credits"] == 805 + 2 * 10


def test_of_two_reports_that_clash_the_second_waits_and_holds_up_no_other(season):
    season.propose(downtime("wasps: {give: [{to: rats, credits: 600}]}", day=16))
    season.propose(downtime("wasps: {give: [{to: moles, credits: 500}]}", day=17))
    season.propose(downtime("moles: {give: [{to: rats, credits: 1}]}", day=18), BROWN)
    assert season.sweep() == [1, 3]
    assert "With the newest reports, downtime/17.yml, line 2 fails" in season.comment(2)
    assert season.club.export()["gangs"]["wasps"]["credits"] == 75


def test_of_two_files_with_one_name_the_second_waits(season):
    season.propose({"battles/new.yml": battle(15, moles=OPEN)})
    assert "rename" in season.why_it_waits({"battles/new.yml": battle(15, wasps=OPEN)}, BROWN)


def test_a_report_that_waited_for_its_photo_follows_it(season):
    season.propose({"battles/new.yml": battle(15, top="photos: [a.jpg]")})
    season.propose({"images/a.jpg": photo()})
    assert season.sweep() == [1, 2]


def test_a_push_after_the_check_is_not_merged(season):
    checked = season.commit(REPORT)
    pushed = season.commit({PLAYERS: "Yellow: 11\nbrown: 11\n"}, on=checked)
    season.forge.open(checked, YELLOW)
    season.forge.before_merging = lambda: season.forge.push(1, pushed)
    assert season.sweep() == []
    assert "Head branch was modified" in season.comment(1)
    assert season.sweep() == []
    assert "It changes or deletes .github/players.yml" in season.comment(1)
    assert season.forge.published == []


def test_it_is_judged_again_if_main_moves_before_the_merge(season):
    season.propose(REPORT)

    def overtake():
        season.arbitrate({"battles/same.yml": battle(15, "moles")})
        return 405, {"message": "Base branch was modified. Review and try the merge again."}

    season.forge.before_merging = overtake
    assert season.sweep() == []
    assert "With the newest reports" in season.comment(1)


def test_a_passing_refusal_is_tried_again(season):
    refusals = [(405, {"message": "Base branch was modified."}), (502, None)]
    season.forge.before_merging = lambda: refusals and refusals.pop()
    season.propose(REPORT)
    assert season.sweep() == [1]


@pytest.mark.parametrize("strict", [True, False], ids=["behind", "red"])
def test_a_required_check_that_stalls_a_report_is_named_as_the_cause(season, strict):
    forge = season.forge
    forge.requires_check, forge.strict = True, strict
    for files, passed in ((REPORT, True), (downtime("wasps: {buy: [Lasgun]}"), strict)):
        forge.checks[forge.pulls[season.propose(files)]["head"]["sha"]] = passed
    assert season.sweep() == [1]
    assert "let it require no status check" in season.comment(2)
    forge.requires_check = False
    assert season.sweep() == [1, 2]


@pytest.mark.parametrize("left_open", [False, True])
def test_a_merge_that_lands_behind_a_502_is_published(season, left_open):
    pull = season.forge.pulls[season.propose(REPORT)]

    def bad_gateway():
        pull.update({"state": "open", "merged": False} if left_open else {})
        return 502, None

    season.forge.after_merging = bad_gateway
    season.sweep()
    assert "Merged" in season.comment(1)
    assert pull["state"] == "closed"
    assert season.forge.published == [season.club.git("rev-parse", "main")]
    assert season.club.git("log", "--format=%s").count("Record pull request") == 1


def test_an_outage_is_outlasted_or_left_to_the_next_run(season):
    season.forge.outages = {"pulls": 2, "pulls/1/merge": 3, PUBLISH: 2}
    assert "The next run of Merge tries again" in season.why_it_waits(REPORT)
    assert season.sweep() == [1]
    assert len(season.forge.published) == 1


def test_a_failure_to_start_publish_is_told_and_holds_up_no_other_report(season):
    season.forge.outages = {PUBLISH: 3}
    season.propose(REPORT)
    season.propose(downtime("wasps: {buy: [Lasgun]}"))
    assert season.sweep() == [1, 2]
    assert "Merged, but not published" in season.comment(1)


def test_a_merge_that_was_never_published_is_published_by_the_next_run_and_only_once(season):
    season.forge.outages = {PUBLISH: 3}
    season.propose(REPORT)
    for _ in range(3):
        season.sweep()
    assert season.forge.published == [season.club.git("rev-parse", "main")]


def test_a_file_that_both_players_hand_in_is_merged_once_and_the_copy_is_closed(season):
    season.propose(REPORT)
    season.propose(REPORT, BROWN)
    assert season.sweep() == [1]
    assert season.forge.pulls[2]["state"] == "closed"
    assert "has these very files already" in season.comment(2)


def test_a_name_that_is_not_utf_8_cannot_hide_behind_its_look_alike(season):
    gift = downtime("moles: {give: [{to: wasps, credits: 800}]}")["downtime/16.yml"]
    harmless = downtime("wasps: {buy: [Lasgun]}")["downtime/16.yml"]
    files = {os.fsdecode(b"downtime/a\xe8.yml"): gift, "downtime/a\ufffd.yml": harmless}
    assert "axe8.yml: This file has an unprintable" in season.why_it_waits(files)
    season.club.git("merge", "refs/pull/1/head")
    in_git = Checkout.around(season.club.folder).files_at("main")
    assert in_git == files_in(season.club.folder)
    assert gift.encode() in in_git.values()


def test_an_unportable_name_waits_and_fails_the_check(season):
    season.arbitrate({"images/a.jpg": photo(), "images/old?.jpg": photo()})
    files = {"Battles/x.yml": battle(15), "images/A.jpg": photo(), "images/aux.jpg": photo()}
    said = season.why_it_waits(files)
    season.club.git("switch", "--detach", "refs/pull/1/head")
    checked = season.club.run("check", "--base", "main", status=1).stdout
    for told in (said, " ".join(checked.split())):
        assert "clashes with battles on Windows" in told
        assert "clashes with images/a.jpg" in told
        assert "Windows keeps for itself" in told
        assert "old?" not in told


@pytest.mark.parametrize("login", ["stranger", "yeIIow", "yellow"])
def test_an_account_that_is_not_listed_waits_whatever_its_login(season, login):
    assert "PLAYER: 99" in season.why_it_waits(REPORT, {"id": 99, "login": login})


def test_listing_a_player_frees_their_report_and_nothing_is_said_twice(season):
    season.arbitrate({PLAYERS: "# Nobody yet.\n"})
    season.why_it_waits(REPORT)
    assert (season.sweep(), season.forge.writes) == ([], 1)
    season.arbitrate({PLAYERS: "yellow: 11\n"})
    assert season.sweep() == [1]


@pytest.mark.parametrize("text", ["yellow: eleven", "[", "yellow: 11\nyellow: 12", "- 11"])
def test_a_list_that_cannot_be_read_trusts_nobody(season, text):
    season.arbitrate({PLAYERS: text})
    assert "players.yml cannot be read" in season.why_it_waits(REPORT)


def test_without_a_list_or_for_a_draft_nothing_is_done(season):
    season.propose(REPORT, draft=True)
    season.sweep()
    season.propose(REPORT)
    season.arbitrate({PLAYERS: None})
    assert (season.sweep(), season.forge.writes) == ([], 0)


def test_someone_else_s_fork_waits_and_the_club_s_own_branch_does_not(season):
    assert "else's fork" in season.why_it_waits(REPORT, fork_owner={"id": 99, "login": "other"})
    season.propose(REPORT, fork_owner={"id": 1, "login": "club"})
    assert season.sweep() == [2]


def test_anything_but_a_new_report_or_photo_waits(season):
    files = {
        "../.github/workflows/check.yml": ("name: Mine\n", "which is there already"),
        "../.github/workflows/more.yml": ("name: More\n", "is not a battle report"),
        "../campaign-2/battles/a.yml": (battle(22), "is not a battle report"),
        "battles/old.yml": (None, "which is there already"),
        "battles/link.yml": (Path("../gangs/wasps.yml"), "is a link"),
        "images/link.jpg": (Path("../campaign.yml"), "is a link"),
        "battles/.hidden.yml": (battle(22), "is not a battle report"),
        "images/page.html": ("<p>", "is not a battle report"),
        "gangs/more.yml": (MOLES, "is not a battle report"),
        "rulings/mine.yml": ("date: 2027-03-20\nreason: Mine\n", "is not a battle report"),
    }
    said = season.why_it_waits(REPORT | {path: content for path, (content, _) in files.items()})
    for path, (_, reason) in files.items():
        [line] = [line for line in said.splitlines() if path.removeprefix("../") in line]
        assert reason in line
    assert "new.yml" not in said


CAPTURE = battle(15, "wasps", moles="injuries: [{fighter: Dig, roll: 55, escape: 1}]")
RANSOM = "captives: [{ransom: Dig, credits: 300}]"
DOMINION = {
    "campaign.yml": "name: Dust\nruleset: dominion-1\nleadership_challenges: false\n"
    "territories: [Old Ruins, Narco Den]\n"
}


def unnamed(*words, **keys):
    return battle(*words, **keys).replace("scenario: Rescue Mission\n", "")


def cycle(number):
    return {"rulings/cycle.yml": f"date: 2027-03-20\nreason: Time\ncycle: {number}\n"}


@pytest.mark.parametrize(
    ("past", "files", "author", "reason"),
    [
        ({}, REPORT, GREY, "does not play in battles/new.yml"),
        ({}, {"battles/a.yml": battle(15, wasps=OPEN)}, YELLOW, "writes for Slag Moles"),
        (
            {"battles/a.yml": battle(15, moles=OPEN)},
            {"battles/b.yml": battle(15, wasps=OPEN)},
            YELLOW,
            "writes for Slag Moles",
        ),
        (
            {},
            downtime("wasps: {buy: [Lasgun]}, moles: {give: [{to: wasps, credits: 9}]}"),
            YELLOW,
            "writes for Slag Moles",
        ),
        ({"battles/a.yml": CAPTURE}, downtime(f"wasps: {{{RANSOM}}}"), YELLOW, "pay 300 credits"),
        (
            {"battles/a.yml": CAPTURE},
            {"battles/b.yml": battle(22, wasps=RANSOM, moles=OPEN)},
            YELLOW,
            "pay 300 credits",
        ),
        (
            {"battles/a.yml": CAPTURE},
            {"battles/b.yml": battle(22), **downtime(f"wasps: {{{RANSOM}}}", 23)},
            YELLOW,
            "pay 300 credits",
        ),
        ({}, downtime("wasps: {buy: [Lasgun], Waive: {overspend: In case}}"), YELLOW, "waives"),
        (
            {},
            {"battles/a.yml": battle(15, wasps="injuries: [{fighter: Ada, name: A Scratch}]")},
            YELLOW,
            "A Scratch",
        ),
        ({}, downtime("wasps: {buy: [{item: Lasgun, paid: 0}]}"), YELLOW, "Lasgun"),
        (
            {},
            {"battles/a.yml": battle(1, wasps="rewards: {credits: 5}")},
            YELLOW,
            "changes later results, in battles/old.yml",
        ),
        (
            {},
            {"battles/a.yml": battle(8, wasps=OPEN, moles=OPEN, top="skirmish: A friendly")},
            YELLOW,
            "battles/a.yml",
        ),
        (
            {},
            {"battles/a.yml": battle(8, top="replaces: old")},
            YELLOW,
            "battles/a.yml changes what had been accepted",
        ),
        (
            DOMINION | {"battles/a.yml": unnamed(15, "wasps")},
            {"battles/b.yml": unnamed(15, "wasps", OPEN, OPEN, "stake: Narco Den")},
            YELLOW,
            "battles/b.yml changes what had been accepted",
        ),
        (
            {"battles/a.yml": unnamed(15)},
            {"battles/b.yml": battle(15, wasps=OPEN, moles=OPEN)},
            YELLOW,
            "battles/b.yml changes what had been accepted",
        ),
        (
            {
                "battles/a.yml": battle(15, wasps=OPEN),
                "rulings/end.yml": "date: 2027-03-15\nreason: Time\nphase: apotheosis\n",
            },
            {"battles/b.yml": battle(15, moles=OPEN, top="after: rulings/end.yml")},
            YELLOW,
            "battles/b.yml changes what had been accepted",
        ),
        (
            DOMINION | cycle("end"),
            {"battles/a.yml": unnamed(15, "wasps", top="stake: Narco Den")},
            YELLOW,
            "changes later results, in rulings/cycle.yml",
        ),
        ({}, {"images/a.jpg": b"not a picture"}, YELLOW, "is damaged"),
        ({"battles/a.yml": battle(9, "nobody")}, REPORT, YELLOW, "has 1 error already"),
    ],
    ids=[
        *("onlooker", "only the other side", "the other half", "another's gift", "ransom"),
        *("ransom from an open side", "ransom beside a whole battle", "idle waiver", "note"),
        *("price", "late", "void", "correction", "stake afterwards", "scenario afterwards"),
        *("into the next phase", "after the Triumphs", "no photo", "broken main"),
    ],
)
def test_what_needs_a_decision_waits(season, past, files, author, reason):
    if past:
        season.arbitrate(past)
    assert reason in season.why_it_waits(files, author)


def test_a_claim_of_a_held_territory_waits_unless_its_holder_hands_it_in(season):
    won = unnamed(15, "moles", top="stake: Narco Den")
    season.arbitrate(DOMINION | cycle(5) | {"battles/a.yml": won, "battles/old.yml": None})
    claim = "claim: [{territory: Narco Den, declined_by: moles}]"
    files = downtime(f"wasps: {{{claim}}}", day=21)
    assert "takes Narco Den from Slag Moles, played by brown" in season.why_it_waits(files)
    assert "does not play in" in season.why_it_waits(files, GREY)
    more = downtime(f"wasps: {{{claim}, buy: [Lasgun]}}", day=21)
    assert "writes for Sump Wasps" in season.why_it_waits(more, BROWN)
    season.propose(files, BROWN)
    assert season.sweep() == [4]
    assert "Narco Den" in season.club.export()["gangs"]["wasps"]["territories"]


def test_a_post_cycle_sequence_merges_itself_though_it_pays_a_ransom(season):
    captured = "injuries: [{fighter: Ada, roll: 61, escape: 2, ransom: 4}]"
    season.arbitrate(
        {
            "campaign.yml": "name: Cinder\nruleset: n26-1\nterritories: [Tunnels]\n",
            "gangs/wasps.yml": dedent(WASPS).replace("Sister", "Gang Sister"),
            "battles/old.yml": unnamed(15, "moles", captured, top="stake: Tunnels"),
        }
    )
    number = season.propose(downtime("wasps: {post_cycle: 1, pay_ransom: [Ada]}"))
    assert season.sweep() == [number]
    assert season.club.export()["gangs"]["moles"]["credits"] == 1000 - (115 + 2 * 40) + 40


WORK = "actions: [{fighter: Gaffer, action: Work the Turf, roll: 4}]"
HALF = {"battles/b.yml": battle(15, "wasps", "rewards: {credits: 10}", OPEN)}


@pytest.mark.parametrize(
    ("past", "files"),
    [
        (
            {"battles/a.yml": battle(15, "wasps", OPEN, WORK)},
            {"battles/b.yml": battle(15, "wasps", "territory: [{steal: Turf, from: moles}]", OPEN)},
        ),
        ({"battles/a.yml": unnamed(15, "wasps", OPEN, "buy: [Autogun]")}, HALF),
        (DOMINION | cycle(4) | {"battles/a.yml": battle(15, "wasps", OPEN)}, HALF),
        (
            {"battles/a.yml": battle(15, "wasps", OPEN)}
            | downtime("rats: {give: [{to: wasps, credits: 5}]}"),
            HALF,
        ),
        (
            {},
            {"battles/a.yml": battle(8, "draw", OPEN, OPEN, "photos: [a.jpg]")}
            | {"images/a.jpg": photo()},
        ),
    ],
    ids=["theft of a worked Turf", "scenario", "after a ruling", "after a gift", "photo"],
)
def test_a_further_file_of_a_battle_that_leaves_what_was_settled_is_merged(season, past, files):
    if past:
        season.arbitrate(past)
    season.propose(files)
    assert season.sweep() == [1], season.comment(1)


def test_a_located_photo_waits_and_once_stripped_leaves_no_trace_on_main(season, tmp_path):
    said = season.why_it_waits({"images/a.jpg": located_photo(tmp_path / "a.jpg").read_bytes()})
    assert "gangwar strip campaign/images/a.jpg" in said
    season.forge.push(1, season.commit({"images/a.jpg": photo()}, on="refs/pull/1/head"))
    assert season.sweep() == [1]
    assert season.club.git("rev-list", "--count", "main", "--", "campaign/images") == "1"
