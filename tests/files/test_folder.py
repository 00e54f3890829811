"""Which files are read, and what is said of the rest."""

import pytest

from tests.files.club import (
    BATTLE,
    CAMPAIGN,
    DOWNTIME,
    GANG,
    KINDS,
    RULING,
    changed,
    club,
    exported,
    only_error,
    refereed,
)


def moved(old, new):
    files = club()
    files[new] = files.pop(old)
    return files


@pytest.mark.parametrize("path", KINDS)
@pytest.mark.parametrize("ending", [".yaml", ".YML", ".Yaml"])
def test_either_ending_in_any_case(path, ending):
    assert exported(moved(path, path.replace(".yml", ending))) == exported(club())


@pytest.mark.parametrize("path", KINDS[1:])
def test_subfolders_and_capitalised_folders(path):
    assert exported(moved(path, path.capitalize().replace("/", "/2027/spring/"))) == exported(
        club()
    )


@pytest.mark.parametrize(
    "clutter",
    [
        *(".DS_Store", "battles/.DS_Store", "battles/._one.yml", ".git/config", "gangs/.gitkeep"),
        *("README.md", "battles/readme.txt", "gangs/README.yml", "battles/Thumbs.db"),
        *("images/bridge.jpg", "images/my.yellow.gang.png"),
    ],
)
def test_clutter_is_ignored(clutter):
    assert exported(club() | {clutter: b"\xff\0"}) == exported(club())


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        *((path, f"{path}.txt", "end in .yml") for path in KINDS),
        (BATTLE, "battles/one", "end in .yml"),
        (BATTLE, "battles/readme-first.yml.txt", "end in .yml"),
        (BATTLE, "battle/one.yml", "battle/ to battles/"),
        (BATTLE, "one.yml", "Move it"),
        (BATTLE, "images/one.yml", "Move it"),
        (BATTLE, "downtime/one.yml", "Move it to battles/"),
        (BATTLE, "gangs/one.yml", "Move it to battles/"),
        (RULING, "battles/three.yml", "Move it to rulings/"),
        (DOWNTIME, "down time/two.yml", "to downtime/"),
    ],
)
def test_what_could_be_a_lost_report_is_an_error(old, new, advice):
    files = moved(old, new)
    if old == GANG:  # A file that is never opened can only be known by its id.
        files = {path: text.replace("Ash Queens", "queens") for path, text in files.items()}
    only_error(files, "stray-file", new, 1, advice)


def test_a_key_from_another_kind_of_file_is_only_an_unknown_key():
    files = changed(DOWNTIME, "story:", "reason:")
    only_error(files, "unknown-key", DOWNTIME, 2, "reason")


@pytest.mark.parametrize("path", KINDS)
def test_two_names_that_differ_only_in_case(path):
    files = club()
    files[path.upper()] = files[path]
    only_error(files, "duplicate-name", path, 1, path.upper())


def test_a_folder_without_settings():
    files = club()
    del files[CAMPAIGN]
    only_error(files, "missing-file", CAMPAIGN, 1, "gangwar init")


def test_both_players_filing_the_whole_battle_is_never_counted_twice():
    files = club() | {"battles/ours.yml": club("flow")[BATTLE]}
    assert {str(error.code) for error in refereed(files).errors} == {"finished-twice"}


def test_each_player_may_file_their_own_half():
    head, sides = club()[BATTLE].split("gangs:\n")
    ours, theirs = sides.split("  dogs:\n")
    files = club() | {
        BATTLE: f"{head}gangs:\n{ours}  dogs: {{unfinished: true}}\n",
        "battles/ours.yml": f"{head}gangs:\n  queens: {{unfinished: yes}}\n  Iron Dogs:\n{theirs}",
    }
    assert exported(files) == exported(club())


@pytest.mark.parametrize("line", ["format: 2", "Format: +2", "format: 1.1", "ruleset: gang-war-9"])
def test_what_is_newer_says_to_upgrade(line):
    files = changed(CAMPAIGN, "story:", f"{line}\nstory:")
    only_error(files, "newer-format", CAMPAIGN, 2, "Upgrade")


def test_a_newer_format_is_not_blamed_for_its_keys():
    files = changed(CAMPAIGN, "story:", "format: 2\nweather:")
    files[BATTLE] += "weather: ash\n"
    only_error(files, "newer-format", CAMPAIGN, 2, "format 2")
