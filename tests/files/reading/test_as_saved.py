"""What editors, phones and git do to a whole file."""

import re
import unicodedata

import pytest

from tests.files.club import (
    BATTLE,
    CAMPAIGN,
    DOWNTIME,
    GANG,
    KINDS,
    RULING,
    STYLES,
    changed,
    club,
    exported,
    line_of,
    only_error,
    refereed,
)

every_kind = pytest.mark.parametrize("path", KINDS)
both_styles = pytest.mark.parametrize("style", STYLES)


def indented(text, unit):
    return re.sub(r"(?m)^(?:  )+", lambda indent: unit * (len(indent[0]) // 2), text)


def each_key(change):
    return lambda text: re.sub(r"(?<!Sump )\b[a-z_]+(?=:\s)", lambda key: change(key[0]), text)


HARMLESS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "Notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip(),
    "tabs to indent": lambda text: indented(text, "\t"),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "tabs after dashes": lambda text: text.replace("- ", "-\t"),
    "tabs at line ends": lambda text: text.replace("\n", "\t\n\t\n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "narrow spaces": lambda text: text.replace(" ", "\u202f"),
    "zero-width spaces": lambda text: text.replace(":", "\u200b:"),
    "spaces at line ends": lambda text: text.replace("\n", "  \n"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "all indented": lambda text: re.sub(r"(?m)^", "  ", text),
    "capital letters": each_key(str.capitalize),
    "shouting": each_key(str.upper),
    "spaces in keys": each_key(lambda key: key.replace("_", " ")),
    "hyphens in keys": each_key(lambda key: key.replace("_", "-")),
    "quoted keys": each_key(lambda key: f'"{key}"'),
    "curly keys": each_key(lambda key: f"“{key}”"),
    "space before colons": each_key(lambda key: f"{key} "),
    "no space after commas": lambda text: text.replace(", ", ","),
    "spaces in brackets": lambda text: re.sub(r"(?<=[\[{])|(?=[\]},])", " ", text),
    "last commas": lambda text: re.sub(r"(?=[\]}])", ",", text),
    "comments": lambda text: text.replace("\n", '  # it\'s: "so" [far\n'),
    "comment lines": lambda text: text.replace("\n", "\n#date: 'then\n"),
    "leading ---": lambda text: "---\n" + text,
    "--- at both ends": lambda text: f"# A note\n--- # here\n{text}---\n",
    "directive and ...": lambda text: f"%YAML 1.1\n---\n{text}...\n",
}


def test_the_club_comes_to_what_the_rules_say():
    gangs = exported(club())["gangs"]
    # Founding: Queen 125, Sister 50, hook 70, charm 70. Then 1000, the Turf's (4 + 1) x 10,
    # a gift of 70, another hook, and a fine of 20.
    assert gangs["queens"]["credits"] == 1000 - 315 + 1000 + 50 - 70 - 70 - 20
    assert gangs["queens"]["fighters"]["Vex"]["xp"] == 1 + 2 + 2
    assert gangs["dogs"]["credits"] == 1000 - 105 - 45 - 20 + 70
    assert exported(club("flow"))["gangs"] == gangs


@both_styles
@pytest.mark.parametrize("form", HARMLESS)
def test_a_harmless_form_reads_as_the_clean_files(form, style):
    files = {path: HARMLESS[form](text) for path, text in club(style).items()}
    assert exported(files) == exported(club())


def test_names_match_whatever_the_phone_does_to_them():
    files = club(fighter="Zoë D'Arc")
    typed = unicodedata.normalize("NFD", "ZOË-d’arc")
    retyped = {path: files[path].replace("Zoë D'Arc", typed) for path in (BATTLE, DOWNTIME, RULING)}
    retyped[BATTLE] = retyped[BATTLE].replace("all", "All").replace("the Turf", "The turf")
    assert exported(files | retyped) == exported(files)


def test_a_name_between_a_phones_quotes_still_matches():
    assert exported(changed(BATTLE, "roll: 44", "roll: “Eye Injury”")) == exported(club())


def test_an_accent_is_exported_in_one_form():
    files = club(fighter="Zoe\u0308")
    files["gangs/que\u0301ens.yml"] = files.pop(GANG)
    assert "Zo\u00eb" in exported(files)["gangs"]["qu\u00e9ens"]["fighters"]


@pytest.mark.parametrize(
    ("path", "after", "empty"),
    [
        (CAMPAIGN, "name: Sump War\n", "allow:\nminimum_battles: ~\nruleset:   # none\n"),
        (GANG, "type: Escher\n", "opening:\ntactics:\n  -\ncolour: # later\n"),
        (
            BATTLE,
            "    crew: all\n",
            "    buy:\n    challenge:\n    expect: {credits: , rating: }\n",
        ),
        (DOWNTIME, "        for: Vex\n", "        price:\n      -\n    hire:\n"),
        (RULING, "date: 2027-01-09\n", "game:\nhouse_rules:\nwithdraw:\n"),
    ],
)
def test_an_empty_key_is_as_if_absent(path, after, empty):
    assert exported(changed(path, after, after + empty)) == exported(club())


@every_kind
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_another_encoding_is_told_to_become_utf_8(path, encoding):
    files = club(gang="queens")
    files[path] = ("# Zoë\n" + files[path]).encode(encoding)
    only_error(files, "unreadable-file", path, 1, "UTF-8")


@every_kind
@both_styles
def test_two_documents_are_refused(path, style):
    files = club(style)
    line = files[path].count("\n") + 2
    files[path] += "---\n" + files[path]
    only_error(files, "bad-yaml", path, line, "second document")


@every_kind
@both_styles
def test_conflict_markers_are_named(path, style):
    files = club(style)
    first, rest = files[path].split("\n", 1)
    files[path] = f"#\n<<<<<<< HEAD\n{first}\n=======\n{first}\n>>>>>>> theirs\n{rest}"
    only_error(files, "merge-conflict", path, 2, "conflict")


@every_kind
@pytest.mark.parametrize("text", ["", "\n\n", "# To do\n", "---\n"])
def test_an_empty_file_is_an_error(path, text):
    only_error(club(gang="queens") | {path: text}, "bad-yaml", path, 1, "empty")


@every_kind
@pytest.mark.parametrize("spell", [str, str.upper])
def test_a_repeated_key_names_both_lines(path, spell):
    files = club()
    key, value = files[path].split("\n")[0].split(":")
    files[path] += f"{spell(key)}:{value}\n"
    only_error(files, "repeated-key", path, files[path].count("\n"), "line 1")


@pytest.mark.parametrize(
    ("old", "new"),
    [("{Vex: 2}", "{Vex: 2, VEX: 1}"), ("roll: 4}", "roll: 4, Roll: 5}")],
)
def test_a_repeated_key_between_braces(old, new):
    files = changed(BATTLE, old, new, "flow")
    only_error(files, "repeated-key", BATTLE, line_of(files[BATTLE], new))


def test_a_characteristic_under_both_its_names_is_repeated():
    files = changed(RULING, "xp: 2", "stats: {M: 1, Movement: -1}")
    only_error(files, "repeated-key", RULING, 8, "Movement")


def test_one_tab_among_spaces_is_read_where_only_one_width_fits():
    assert exported(changed(BATTLE, "    extra_xp:", "\textra_xp:", "flow")) == exported(club())


def test_a_tab_whose_width_matters_is_refused():
    files = changed(RULING, "    fighters:", "\tfighters:")
    only_error(files, "bad-yaml", RULING, 6, "tab")


def test_a_tab_in_a_story_is_no_fault():
    files = changed(BATTLE, "A quiet night.", "|\n  A list:\n  \t- one")
    assert refereed(files).folder.battles[0].data.story == "A list:\n  - one\n"


@pytest.mark.parametrize(
    ("old", "new", "code", "cause"),
    [
        ("[Smokin', Vex]", "[Smokin', Vex", "bad-yaml", "not closed"),
        ("[Smokin', Vex]", "[Smokin', Vex}", "bad-yaml", "not closed"),
        ("{Vex: 2}", "{Vex: 2", "bad-yaml", "not closed"),
        ("{Vex: 2}", "{Vex 2}", "needs-quotes", "no colon"),
        ("Turf, roll: 4", "Turf roll: 4", "bad-yaml", "Turf, roll: 4"),
        ("    crew: all", "    crew all", "bad-yaml", "colon"),
        ("    crew: all", "```", "bad-yaml", "fence"),
        ("    rewards: {credits: -20}", "     rewards: {credits: -20}", "bad-yaml", "indent"),
        ("A quiet night.", '"In C:\\Users"', "bad-yaml", "backslash"),
        ("A quiet night.", '"\\UFFFFFFFF"', "bad-yaml", "backslash"),
        ("A quiet night.", "A quiet\x07 night.", "unreadable-file", "U+0007"),
        ("A quiet night.", '"A quiet\\0 night."', "unreadable-file", "U+0000"),
    ],
)
def test_a_slip_of_layout_names_its_cause_and_line(old, new, code, cause):
    files = changed(BATTLE, old, new, "flow")
    only_error(files, code, BATTLE, line_of(files[BATTLE], new), cause)
