"""`merge`, on local repositories and a mock of GitHub."""

import io
from pathlib import Path

import pytest
from PIL import Image

from gangwar.forge import merge
from tests.command.club import MOLES, Club, battle, git, located_photo
from tests.command.forge.github import TOKEN, mock_github

YELLOW, BROWN = {"id": 11, "login": "yellow"}, {"id": 22, "login": "mole-keeper"}
GREY = {"id": 33, "login": "grey"}
PLAYERS = "../.github/players.yml"
OPEN = "unfinished: true"
REPORT = {"battles/new.yml": battle(15, "wasps", "rewards: {credits: 70}")}


def downtime(sides, day=16):
    return {f"downtime/{day}.yml": f"date: 2027-03-{day}\ngangs: {{{sides}}}\n"}


def photo():
    content = io.BytesIO()
    Image.new("RGB", (8, 8)).save(content, "JPEG")
    return content.getvalue()


class Season:
    """The club's repository on the forge, and the clone in which the workflow runs."""

    def __init__(self, club, forge):
        self.club, self.forge = club, forge
        git(club.root.parent, "clone", club.root, "runner")
        self.runner = Club(club.root.parent / "runner")

    def commit(self, files, on="main"):
        """By path from the campaign folder: text, bytes, a link's target, or None to delete."""
        self.club.git("switch", "--detach", on)
        for path, content in files.items():
            file = self.club.folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                file.unlink()
            elif isinstance(content, Path):
                file.symlink_to(content)
            else:
                file.write_bytes(content.encode() if isinstance(content, str) else content)
        sha = self.club.commit().git("rev-parse", "HEAD")
        self.club.git("switch", "main")
        return sha

    def propose(self, files, author=YELLOW, **details):
        return self.forge.open(self.commit(files), author, **details)

    def arbitrate(self, files):
        self.club.git("merge", self.commit(files))

    def sweep(self):
        """The pull requests that are merged by now."""
        self.runner.run("merge", GITHUB_TOKEN=TOKEN, **self.forge.env)
        assert not self.runner.git("status", "--porcelain")
        return [number for number, pull in self.forge.pulls.items() if pull["state"] == "closed"]

    def comment(self, number):
        [body] = [each["body"] for each in self.forge.comments if each["number"] == number]
        return body.replace("\u2060", "").replace("\\", "")

    def why_it_waits(self, files, author=YELLOW, **details):
        number = self.propose(files, author, **details)
        assert number not in self.sweep()
        return self.comment(number)


@pytest.fixture
def season(club, tmp_path, monkeypatch):
    """The Wasps have 675 credits, and the Moles and Rats 805. The first two have met once."""
    monkeypatch.setattr(merge, "_PAUSES", (0, 0))
    club.write("gangs/rats.yml", MOLES.replace("Slag Moles", "Rats").replace("brown", "grey"))
    club.write(PLAYERS, "Yellow: 11\nbrown: 22\ngrey: 33\n").write("battles/old.yml", battle(8))
    club.write("../.github/workflows/check.yml", "name: Check\n")
    with mock_github(tmp_path, club.commit().root) as forge:
        yield Season(club, forge)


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


def test_a_passing_refusal_is_tried_again_and_a_lasting_one_is_told(season):
    refusals = [(405, {"message": 'Required status check "referee" is expected.'})] * 4
    season.forge.before_merging = lambda: refusals and refusals.pop()
    assert "Required status check" in season.why_it_waits(REPORT)
    assert season.sweep() == [1]
    assert "Merged" in season.comment(1)


def test_a_failure_to_start_publish_is_told_and_holds_up_no_other_report(season, monkeypatch):
    monkeypatch.setattr(merge, "PUBLISH", "renamed.yml")
    season.propose(REPORT)
    season.propose(downtime("wasps: {buy: [Lasgun]}"))
    assert season.sweep() == [1, 2]
    assert "Merged, but not published" in season.comment(1)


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
        *("after the Triumphs", "no photo", "broken main"),
    ],
)
def test_what_needs_a_decision_waits(season, past, files, author, reason):
    if past:
        season.arbitrate(past)
    assert reason in season.why_it_waits(files, author)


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
