"""`check --base`, on real git repositories."""

import json
import re
import shutil

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from tests.command.club import MOLES, Club, battle, git

RICH = "rewards: {credits: 70, reputation: 2}"


@pytest.fixture
def club(club):
    """The Wasps have won 70 credits, and then spent all 745."""
    club.write("battles/one.yml", battle(1, "wasps", RICH))
    club.write("battles/two.yml", battle(8, wasps="buy: [{item: Crown, price: 745}]"))
    return club.commit()


def section(summary, title):
    """The text under a heading, or nothing if there is none."""
    parts = re.split(r"^#+ (.*)\n", summary, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True)).get(title, "")


def flags(summary):
    return section(summary, "For the Arbitrator to look at")


def past(summary):
    return section(summary, "It rewrites the past")


def test_a_new_report_gives_each_gang_before_and_after(club):
    moles = """rewards: {credits: 40, reputation: 5}, territory: [{steal: Turf, from: wasps}]"""
    club.write("battles/3.yml", battle(15, "moles", "injuries: [{fighter: Ada, roll: 44}]", moles))
    summary = club.summary()
    assert "| Slag Moles | 805 → 845 | 1 → 6 | 245 → 295 | 2 → 1 |" in summary
    assert "| Sump Wasps | 0 | 3 | 375 → 325 | 1 → 2 |" in summary
    assert "Ada: Eye Injury (BS 1 worse)" in summary
    assert "Took over Turf from Sump Wasps" in summary
    assert not past(summary)
    assert club.commit().summary(base="HEAD^1") == summary


def test_xp_stats_kit_and_wealth_are_told(club):
    # A Multi-melta is worth 180, whatever was paid. The Moles had 805 credits and a rating of 245.
    moles = "buy: [{item: Multi-melta, price: 180, paid: 0, waive: {not-on-sale: Found}}]"
    club.write("battles/3.yml", battle(15, "draw", "injuries: [{fighter: Ada, roll: 44}]", moles))
    summary = club.summary()
    assert "| 1050 → 1230 |" in summary
    assert "Kit: the Stash gains Multi-melta." in summary
    assert "Stats: Ada BS 4+ → 5+." in summary
    # She has 1 XP for each of three battles.
    club.commit().edit("battles/one.yml", "rewards:", "extra_xp: {Regina: 30}, rewards:")
    assert "Sump Wasps: XP: Regina 3 → 33." in club.summary()


def test_a_note_is_for_the_arbitrator(club):
    hurt = "injuries: [{fighter: Ada, name: Smashed Leg, stats: {M: -1}}]"
    summary = club.write(
        "battles/3.yml", battle(15, wasps=hurt, moles="unfinished: true")
    ).summary()
    assert re.search(r"battles/3.yml.*Smashed Leg", flags(summary))
    assert "Smashed Leg" not in club.commit().summary()


def test_a_late_report_that_breaks_a_later_one_is_offered_counts_from(club):
    spent = "buy: [{item: Sceptre, price: 10}]"
    club.write("battles/late.yml", battle(4, wasps=spent, moles="rewards: {credits: 5}"))
    said = club.run("check", "--base", "HEAD", status=1).stdout
    [line] = re.findall(r"battles/late.yml is a late report, add `(.*?)`", said)
    assert line == "counts_from: 2027-03-09"
    assert "2027-03-09</code>" in club.summary(status=1)
    club.edit("battles/late.yml", "gangs:", f"{line}\ngangs:")
    club.edit("battles/late.yml", "crew: all, buy", "crew: all, rewards: {credits: 10}, buy")
    assert not past(club.summary())


def test_it_appends_to_the_step_summary(club, tmp_path):
    page = tmp_path / "page.md"
    page.write_text("An earlier step\n")
    club.run("check", "--format", "github", "--base", "main", GITHUB_STEP_SUMMARY=str(page))
    assert page.read_text().startswith("An earlier step\n## The referee accepts this")


def test_a_challenge_a_waiver_and_a_change_of_phase_are_told(club):
    club.edit("campaign.yml", "false\nminimum_battles: 9", "true\nminimum_battles: 3").commit()
    wasps = """injuries: [{fighter: Ada, roll: 66}], challenge: {roll: 6},
        buy: [{item: Lasgun, waive: {overspend: On the slate}}]"""
    summary = club.write("battles/3.yml", battle(15, "moles", " ".join(wasps.split()))).summary()
    assert "A challenge is triggered. Regina, Ld 5+" in summary
    assert "Ada died." in summary
    assert re.search(r"3.yml:5 waives overspend.*On the slate", section(summary, "Waivers"))
    assert "The phase changes from war to apotheosis." in summary


def test_a_problem_is_pinned_to_its_line_from_the_repository_s_root(club):
    club.write("battles/50%, a:b.yml", battle(15, wasps="extra_xp: {100%: 1}"))
    inside = Club(club.folder / "gangs")
    said = inside.run("check", "..", "--format", "github", status=1).stdout
    [command] = [line for line in said.splitlines() if line.startswith("::error")]
    place = "file=campaign/battles/50%25%2C a%3Ab.yml,line=5,title=unknown-fighter"
    assert command.startswith(f"::error {place}::")
    assert "100%25" in command
    assert "%0A" in command


def test_an_edit_of_the_past_lists_the_results_that_move(club):
    moves = past(club.edit("battles/one.yml", "70", "90").summary())
    assert "It edits battles/one.yml at line 5. 1 later result moves" in moves
    assert "battles/two.yml: Sump Wasps credits 0 → 20." in moves


def test_a_correction_is_a_change_to_the_past_and_so_is_the_next(club):
    first = club.read("battles/one.yml")
    club.write("battles/fix.yml", f"replaces: battles/one.yml\n{first.replace('70', '90')}")
    moves = past(club.summary())
    assert "It replaces battles/one.yml with battles/fix.yml. 1 later result moves" in moves
    assert "battles/two.yml: Sump Wasps credits 0 → 20." in moves
    club.commit().write("battles/again.yml", f"replaces: fix\n{first.replace('70', '75')}")
    moves = past(club.summary())
    assert "It replaces battles/fix.yml with battles/again.yml." in moves
    assert "battles/two.yml: Sump Wasps credits 20 → 5." in moves


def test_a_corrected_winner_moves_records_and_places(club):
    club.write("battles/3.yml", battle(15, "wasps")).commit()
    moves = past(club.write("battles/fix.yml", battle(15, "moles", top="replaces: '3'")).summary())
    assert "Only the standings move" in moves
    assert re.search(r"Slag Moles: wins (\d) → (?!\1)\d, losses", moves)


@pytest.mark.parametrize("base", [(), ("--base", "HEAD")])
def test_an_edit_of_a_replaced_file_is_refused_unless_it_is_only_a_comment(club, base):
    club.write("battles/fix.yml", f"replaces: one\n{club.read('battles/one.yml')}").commit()
    club.edit("battles/one.yml", "date:", "# Or so I recall.\ndate:").run("check", *base)
    said = club.edit("battles/one.yml", "70", "90").run("check", *base, status=1).stdout
    assert "This edit would be lost, since battles/fix.yml counts" in said


def test_a_half_with_a_later_date_is_compared_from_the_day_of_its_battle(club):
    club.write("battles/w.yml", battle(15, moles="unfinished: true", top="id: x")).commit()
    club.write("battles/m.yml", battle(29, wasps="unfinished: true", top="id: x\noutsiders: Rats"))
    assert "It adds battles/m.yml" in past(club.summary())


def test_a_file_that_only_waits_is_not_called_refused(club):
    summary = club.write("battles/3.yml", battle(15, top="after: trip")).summary(status=1)
    assert "This waits for another file" in summary


def test_a_correction_of_both_halves_is_compared_with_both(club):
    club.write("battles/w.yml", battle(15, moles="unfinished: true"))
    club.write("battles/m.yml", battle(15, wasps="unfinished: true", moles=RICH)).commit()
    both = "replaces: [w, m]"
    club.write("battles/fix.yml", battle(15, wasps=RICH, moles=RICH, top=both))
    summary = club.summary("--author", "yellow")
    assert "It replaces battles/w.yml and battles/m.yml with battles/fix.yml." in past(summary)
    assert not flags(summary)
    club.write("battles/fix.yml", battle(15, wasps=RICH, top=both))
    assert "yellow edits the side of Slag Moles" in flags(club.summary("--author", "yellow"))


def test_renaming_a_gang_and_a_fighter_moves_no_result(club):
    captured = "injuries: [{fighter: Dig, roll: 55, escape: 1}]"
    club.write("battles/3.yml", battle(15, "wasps", moles=captured)).commit()
    club.edit("gangs/wasps.yml", "Sump Wasps", "Hornets")
    club.edit("gangs/moles.yml", "name: Dig,", "name: Dig Deep, formerly: Dig,")
    summary = club.summary()
    assert "No later result moves." in past(summary)
    assert "Dig" not in summary


def test_a_later_report_whose_xp_differs_has_moved(club):
    # In Recovery, Ada misses the second battle and its 1 XP.
    club.edit("battles/one.yml", "rewards:", "injuries: [{fighter: Ada, roll: 44}], rewards:")
    assert "battles/two.yml: its fighters fare differently." in past(club.summary())


def test_a_report_slipped_in_earlier_rewrites_the_past(club):
    summary = club.write("battles/0.yml", battle(4, moles="rewards: {credits: 5}")).summary()
    assert "battles/two.yml: Slag Moles credits 805 → 810." in past(summary)


def test_a_new_half_that_voids_a_battle_rewrites_the_past(club):
    open_side = "unfinished: true"
    half = battle(8, wasps=open_side, moles=open_side, top="skirmish: Changed my mind")
    assert "It adds battles/half.yml." in past(club.write("battles/half.yml", half).summary())


def test_reports_that_the_base_has_gained_since_do_not_look_deleted(club):
    club.git("branch", "mine")
    club.write("battles/3.yml", battle(15)).commit().git("switch", "mine")
    assert "Nothing: the campaign is as it was." in club.summary(base="main")


def test_a_deleted_report_is_undone(club):
    (club.folder / "battles/two.yml").unlink()
    summary = club.summary()
    assert "It deletes battles/two.yml." in past(summary)
    assert "| Sump Wasps | 0 → 745 |" in summary
    assert "Undone: Drew the battle." in summary


def test_renaming_or_retyping_a_file_changes_nothing(club):
    club.git("mv", "campaign/battles/one.yml", "campaign/battles/first.yaml")
    retyped = "\ufeff# Tidied\n" + club.read("battles/two.yml").replace("\n", "\r\n")
    (club.folder / "battles/two.yml").write_bytes(retyped.encode())
    summary = club.summary()
    assert "Nothing: the campaign is as it was." in summary
    assert not flags(summary) + past(summary)


def test_a_story_is_no_rewrite(club):
    summary = club.edit("battles/one.yml", "gangs:", "story: It rained.\ngangs:").summary()
    assert not flags(summary) + past(summary)


def test_a_file_renamed_and_edited_at_once_is_one_edit(club):
    club.git("mv", "campaign/battles/one.yml", "campaign/battles/first.yml")
    summary = club.edit("battles/first.yml", "70", "90").summary()
    assert "It edits battles/first.yml at line 5. 1 later" in past(summary)
    assert "Undone" not in summary


def test_a_broken_later_report_names_the_one_edit_that_did_it(club):
    club.edit("gangs/moles.yml", "Delve", "Dredge").edit("battles/one.yml", "70", "60")
    club.write("battles/later.yml", battle(22))
    broken = section(club.summary(status=1), "It breaks a report that it does not touch")
    assert "two.yml:5 now fails, because this change edits battles/one.yml at line 5." in broken
    assert "moles" not in broken
    assert "later" not in broken


def test_a_report_that_breaks_in_two_places_is_named_once(club):
    side = "extra_xp: {Bo: 1},\n    buy: [{item: Lasgun, for: Ada, price: 0}]"
    club.write("battles/3.yml", battle(15, wasps=side)).commit()
    club.edit("gangs/wasps.yml", "Bo,", "Zed,").edit("gangs/wasps.yml", "Ada,", "Yaz,")
    broken = section(club.summary(status=1), "It breaks a report that it does not touch")
    assert broken.count("3.yml") == 1
    assert "It also fails at line 6." in broken


def test_a_missing_photo_is_not_blamed_on_an_innocent_edit(club):
    club.edit("battles/one.yml", "gangs:", "photos: [gone.jpg]\ngangs:").commit()
    assert "now fails" not in club.write("battles/3.yml", battle(15)).summary()


def test_deleting_a_photo_that_a_report_shows_is_a_new_error(club):
    (club.folder / "images").mkdir()
    Image.new("RGB", (8, 8)).save(club.folder / "images/a.jpg")
    club.edit("battles/one.yml", "gangs:", "photos: [a.jpg]\ngangs:").commit()
    (club.folder / "images/a.jpg").unlink()
    assert "The base has this too" not in club.summary(status=1)


def test_a_deeper_debt_under_an_old_waiver_is_shown_again(club):
    club.edit("battles/two.yml", "745}", "750, waive: {overspend: A fiver}}").commit()
    assert "A fiver" not in club.write("battles/3.yml", battle(15)).summary()
    assert "A fiver" in section(club.edit("battles/two.yml", "750", "5000").summary(), "Waivers")


def test_a_deletion_can_be_what_broke_it(club):
    (club.folder / "battles/one.yml").unlink()
    assert "because this change deletes battles/one.yml." in club.summary(status=1)


def test_a_base_with_errors_is_not_blamed_on_the_change(club):
    club.edit("battles/one.yml", "70", "60").commit()
    summary = club.write("battles/3.yml", battle(15)).summary()
    assert "The referee accepts this" in summary
    assert "The base has this too." in summary
    assert "battles/two.yml" in section(summary, "The campaign had errors already")
    assert "site is not published" in club.run("check", "--base", "HEAD").stdout
    club.run("check", status=1)
    club.write("battles/4.yml", battle(22, "nobody")).summary(status=1)
    (club.folder / "battles/4.yml").unlink()
    assert "now fails" not in summary
    mended = club.edit("battles/one.yml", "60", "80").summary()
    assert "The base has 1 error, which this change mends." in mended
    assert "| Sump Wasps | 10 | 3 | 375 | 1 |" in mended


def test_a_base_that_cannot_be_read_at_all(club):
    good = club.read("battles/one.yml")
    club.write("battles/one.yml", "<<<<<<< ours\n").write("campaign.yml", "[").commit()
    assert "which this change mends" in club.start().write("battles/one.yml", good).summary()


def test_a_base_from_before_the_campaign(empty):
    (empty.root / "README.md").write_text("Soon")
    summary = empty.commit().start().summary()
    assert "| Sump Wasps | 675 | 1 | 375 | 1 |" in summary
    assert not past(summary)


def test_rulings_and_house_rules_are_for_the_arbitrator(club):
    club.write("rulings/gift.yml", "date: 2027-03-09\nreason: Owed\nadjust: {moles: {credits: 5}}")
    club.edit("campaign.yml", "name:", "house_rules: {starting_credits: 1100}\nname:")
    summary = club.summary()
    assert "It adds a ruling, rulings/gift.yml: Owed." in flags(summary)
    assert "It changes the house rules." in flags(summary)
    assert "starting\\_credits: 1000 → 1100" in section(summary, "What it does to the rules")
    assert "battles/two.yml: Slag Moles credits 805 → 905" in past(summary)


def test_moving_up_an_edition_shows_what_it_changes(club):
    summary = club.edit("campaign.yml", "gang-war-1", "gang-war-2").summary()
    rules = section(summary, "What it does to the rules")
    assert "The ruleset changes from gang-war-1 to gang-war-2." in rules
    assert "It changes ruleset in campaign.yml." in flags(summary)


def test_files_outside_the_campaign_are_for_the_arbitrator(club):
    (club.root / "mkdocs.yml").write_text("hooks: [mine.py]")
    assert "outside the campaign: mkdocs.yml" in flags(club.commit().summary(base="HEAD^"))


def test_one_s_own_side_raises_no_flag(club):
    club.write("battles/3.yml", battle(15, moles="unfinished: true"))
    assert not flags(club.summary("--author", "Yellow")) + flags(club.summary())
    club.commit().edit("battles/3.yml", "unfinished: true", "crew: all")
    summary = club.summary("--author", "brown")
    assert not flags(summary) + past(summary)


def test_another_player_s_side_is_flagged(club):
    club.edit("battles/one.yml", "moles: {crew: all}", "moles: {crew: [Dig]}")
    edit = "edits the side of Slag Moles, played by brown, in battles/one.yml"
    assert f"another player's side: yellow {edit}" in flags(club.summary("--author", "yellow"))
    assert f"may touch another player's side: it {edit}" in flags(club.summary("--author", "who"))
    assert not flags(club.summary("--author", "brown"))


def test_the_result_belongs_to_both_sides(club):
    club.edit("battles/two.yml", "winner: draw", "winner: wasps")
    assert "Slag Moles, played by brown" in flags(club.summary("--author", "yellow"))


def test_taking_over_a_gang_does_not_make_it_one_s_own(club):
    club.edit("gangs/moles.yml", "player: brown", "player: yellow")
    assert "Slag Moles, played by brown" in flags(club.summary("--author", "yellow"))


def test_a_gang_whose_id_changes_is_the_same_gang(empty):
    empty.start().commit().git("mv", "campaign/gangs/moles.yml", "campaign/gangs/voles.yml")
    assert "No gang's figures change." in empty.summary()


@pytest.mark.parametrize(
    "name",
    [
        "@everyone #12 GH-3 :skull: me@example.com",
        "<img src=x> [a](https://example.com) ![b](c) www.example.com",
        "*a* _b_ `c` ~~d~~ | $e$ \\ &amp;",
        "::error::x ##[error]y %0A::warning::z",
        "1. # one",
    ],
)
def test_a_name_stays_text(club, name):
    text = MOLES.replace("Slag Moles", json.dumps(name)).replace("brown", json.dumps(name))
    club.write("gangs/odd.yml", text.replace("Dig", json.dumps(name)))
    odd = battle(15, moles="injuries: [{fighter: Gaffer, roll: 44}]").replace("moles", "odd")
    sound = club.write("battles/3.yml", odd).summary()
    club.edit("battles/3.yml", "Gaffer", json.dumps(f"{name}!"))
    for summary in (sound, club.summary(status=1)):
        tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(summary)
        inline = [child for token in tokens for child in token.children or () if child.content]
        assert {token.content for token in inline if token.type != "text"} <= {"<br>"}
        assert not any(token.type == "ordered_list_open" for token in tokens)
        shown = "\n".join(token.content for token in inline)
        assert name in shown.replace("\u2060", "")
        assert not re.search(r"@\w|#\d|GH-\d|://|www\.|:\w+:", shown)
    log = club.run("check", "--format", "github", "--base", "HEAD", status=1).stdout
    assert len(re.findall(r"^\s*::", log, re.MULTILINE)) == len(club.problems(status=1))
    assert "##[" not in log


def test_a_flood_of_problems_gives_a_short_summary(club):
    for number in range(60):
        club.write(f"battles/{number}.txt", "x")
    assert "And 20 more." in club.summary(status=1)


def test_a_shallow_clone_works_if_it_has_the_base_and_says_so_if_not(club, tmp_path):
    club.write("battles/3.yml", battle(15, moles="rewards: {credits: 5}")).commit()
    for depth in (1, 2):
        git(tmp_path, "clone", "--depth", depth, club.root.as_uri(), depth)
    assert "805 → 810" in Club(tmp_path / "2").summary(base="HEAD^1")
    refused = Club(tmp_path / "1").run("check", "--base", "HEAD^1", status=2)
    assert "shallow" in refused.stderr


def test_a_campaign_deep_in_its_repository_or_at_its_root(club, tmp_path):
    for name, place in (("deep", "clubs/ñ one"), ("flat", ".")):
        shutil.copytree(club.folder, tmp_path / name / place)
        other = Club(tmp_path / name).commit()
        (other.root / place / "battles/two.yml").unlink()
        assert "0 → 745" in other.summary(place)


@pytest.mark.parametrize("ref", ["nonesuch", "--all", "", "HEAD:campaign"])
def test_a_bad_ref_is_a_wrong_call(club, ref):
    assert "Git knows no commit" in club.run("check", f"--base={ref}", status=2).stderr


def test_without_git_or_a_repository_only_base_is_refused(club):
    assert "not installed" in club.run("check", "--base", "main", status=2, PATH="").stderr
    shutil.rmtree(club.root / ".git")
    assert "not a git repository" in club.run("check", "--base", "main", status=2).stderr
    assert "The referee accepts this" in club.run("check", "--format", "github").stdout


def test_text_and_json_tell_the_change_too(club):
    club.edit("battles/one.yml", "70", "90")
    assert re.search(r"Sump Wasps +0 → 20 +3 +375 +1", club.run("check", "--base", "main").stdout)
    told = json.loads(club.run("check", "--base", "main", "--format", "json").stdout)
    assert ["Sump Wasps", "0 → 20", "3", "375", "1", "1120 → 1140"] in told["change"][-1]["table"]
