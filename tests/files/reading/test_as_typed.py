"""Names, stories, numbers and dates as people type them, in every place that they can stand."""

import re

import pytest

from gangwar.views.export import export
from tests.files.club import (
    BATTLE,
    CAMPAIGN,
    DOWNTIME,
    GANG,
    RULING,
    STYLES,
    changed,
    club,
    exported,
    line_of,
    only_error,
    quoted,
    refereed,
    tree,
)
from tests.support import referee

both_styles = pytest.mark.parametrize("style", STYLES)

PLAIN_NAMES = [
    *("No", "Null", "true", "007", "1e3", "2027-01-01", "C#", "‘Ard Ned", "O'Hara", "=", "Zoë"),
    *("“Mad Dog” McGee", 'Jo "Mad Dog"', "Hit & Run", "-Dash", "毒蛇", "🐀"),
]
NAMES = [
    *PLAIN_NAMES,
    *("Boss #2", "Unit 7 #2", "!Bang", "!Bang Bob", "'Ard Ned", '"Mad Dog" McGee', "'Mad' Jo"),
    *("Vex: the Red", "@Vex", "%er", "`Tick", "*Star", "&Co", "&Co Ltd", "|Pipe", ">Arrow"),
]


@both_styles
@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_as_typed_or_is_refused(name, style):
    slots = ("title", "gang", "fighter", "item")
    result = exported(club(style, **dict.fromkeys(slots, quoted(name))))
    gang = result["gangs"]["queens"]
    assert (result["name"], gang["name"], gang["leader"]) == (name, name, name)
    assert gang["fighters"][name]["gear"] == [name, name]
    assert gang["fighters"][name]["xp"] == 5
    files = club(style, **dict.fromkeys(slots, name))
    campaign = referee(files)
    assert bool(campaign.errors) == (name not in PLAIN_NAMES)
    assert campaign.errors or export(campaign) == result


@pytest.mark.parametrize("name", [name for name in NAMES if not re.search(" #|^&", name)])
def test_a_name_on_a_line_of_its_own_needs_no_quotes(name):
    assert tree(f"fighters:\n  - name: {name}  # a note\n    type: Sister") == {
        "fighters": [{"name": name, "type": "Sister"}]
    }


STORIES = [
    "Round one: we won.",
    "Result: a draw: nobody won",
    "It ended thus:",
    '"Run," she said, "now"',
    '"Run": that was all',
    "'Twas a dark night",
    "“Run,” she said.",
    "*Boom* went the bridge & all on it!",
    "[The map](https://example.org/a#b) shows it",
    "- and then nothing",
    "> 3 rounds, at 50% strength, {or so}",
    "At 10:30, a:b",
]


@pytest.mark.parametrize("story", STORIES)
def test_a_one_line_story_is_kept_whole(story):
    campaign = refereed(club(story=story))
    assert not campaign.errors
    folder = campaign.folder
    told = [folder.campaign, folder.gangs[1], *folder.battles, *folder.downtime]
    assert [file.story for _, file in told] + [folder.rulings[0].data.reason] == [story] * 5


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("story:\n  It began\n  'twixt two  # a note", "It began 'twixt two"),
        ("story: |\n  # One\n  a: 'b #c\n\n  !d\n", "# One\na: 'b #c\n\n!d\n"),
        ("story: >-  # folded\n  a:b\n  “c”\n", "a:b “c”"),
        ('story: "One\ntwo # three"', "One two # three"),
        ("story: Done: at last  # a note", "Done: at last"),
    ],
)
def test_a_longer_story(text, meant):
    assert tree(text) == {"story": meant}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("name: Vex # the leader", {"name": "Vex"}),
        ("name: Vex  #leader", {"name": "Vex"}),
        ("name: Vex # 120 credits", {"name": "Vex"}),
        ("name: [Boss] Ned", {"name": "[Boss] Ned"}),
        ("name: ‘Ard Smokin’", {"name": "‘Ard Smokin’"}),
        ("roll: 44 #2 was cocked", {"roll": "44"}),
        ("skirmish:  #2nd game, this one counts\na: b", {"a": "b"}),
        ("buy: #2 things\n- Lasgun  # 15", {"buy": ["Lasgun"]}),
        ("hire:\n- #1\n  name: Pip", {"hire": [{"name": "Pip"}]}),
        ("crew: [Vex, #Kit,\n  Odd] #3", {"crew": ["Vex", "Odd"]}),
        ("crew: [Vex, # it's: [her\n  Odd]", {"crew": ["Vex", "Odd"]}),
        ("a: 'Ard\n# it's him\nb: c", {"a": "'Ard", "b": "c"}),
        ("a:\n- b: 'Ard\n- b: Smokin'", {"a": [{"b": "'Ard"}, {"b": "Smokin'"}]}),
        ('stats: [5, -, 4+, 5", -]', {"stats": ["5", "-", "4+", '5"', "-"]}),
        ("waive:\n  overspend: agreed by: all", {"waive": {"overspend": "agreed by: all"}}),
    ],
)
def test_what_reads_only_one_way(text, meant):
    assert tree(text) == meant


@both_styles
@pytest.mark.parametrize(
    "spellings",
    [
        {"two": "+2", "seventy": "070", "minus": "−20", "thousand": "1,000"},
        {"two": "2.0", "seventy": "70 credits", "minus": "–20", "thousand": "1,000 credits"},
        {"two": "'2'", "seventy": "70c", "minus": "- 20 Credits", "thousand": "+1\u202f000"},
        {"date": "2027/1/9"},
        {"date": "9 Jan 2027"},
        {"date": "9th January 2027"},
        {"date": "Jan 9, 2027"},
        {"date": "2027-1-9"},
        {"date": "2027‑01‑09"},
        {"date": "2027-01-09 19:30"},
    ],
    ids=str,
)
def test_numbers_and_dates_in_any_spelling(spellings, style):
    if style == "flow":  # Between braces, a comma ends a value.
        spellings = {k: quoted(v) if "," in v or " C" in v else v for k, v in spellings.items()}
    files = club(style, **spellings)
    assert exported(files) == exported(club())
    folder = refereed(files).folder
    days = [file.date for _, file in (*folder.battles, *folder.downtime, *folder.rulings)]
    assert {str(day) for day in [*days, folder.gangs[1].data.joined]} == {"2027-01-09"}


@pytest.mark.parametrize("path", [GANG, BATTLE, DOWNTIME, RULING])
@pytest.mark.parametrize(
    ("date", "cause"),
    [
        ("2027-02-30", "not in the calendar"),
        ("30 February 2027", "not in the calendar"),
        ("01/09/2027", "two ways"),
        ("9 Jan", "no date"),
        ("0001-01-01", "no date"),
        ("[2027-01-09]", "A list"),
    ],
)
def test_a_bad_date_names_its_cause(path, date, cause):
    files = changed(path, "2027-01-09", date)
    only_error(files, "bad-date", path, line_of(files[path], date), cause)


@both_styles
@pytest.mark.parametrize("number", ["1.000", "'1,00'", "7O", "70.5", "0x46", "lots"])
@pytest.mark.parametrize(
    ("path", "old"),
    [(CAMPAIGN, " 70"), (GANG, " 70"), (BATTLE, " 1000"), (DOWNTIME, " 70"), (RULING, " -20")],
)
def test_what_is_not_plainly_a_number_is_one_error(path, old, number, style):
    files = changed(path, old, f" {number}", style)
    only_error(files, "bad-value", path, line_of(files[path], number), number.strip("'"))


@pytest.mark.parametrize("path", [BATTLE, DOWNTIME, RULING])
def test_a_mistyped_year_is_an_error_that_can_be_waived(path):
    files = changed(path, "2027", "2028")
    only_error(files, "far-date", path, 1, "year")
    files[path] += "waive: {Far Date: 'We took a break, for a year'}\n"
    campaign = refereed(files)
    assert not campaign.errors
    assert "We took a break, for a year" in [problem.waiver for problem in campaign.problems]


@both_styles
@pytest.mark.parametrize(
    ("path", "key", "typo"),
    [
        (CAMPAIGN, "name", "nmae"),
        (CAMPAIGN, "price", "prise"),
        (GANG, "player", "playr"),
        (GANG, "gear", "geer"),
        (GANG, "fighters", "figters"),
        (BATTLE, "date", "dat"),
        (BATTLE, "winner", "winer"),
        (BATTLE, "crew", "crews"),
        (BATTLE, "roll", "rol"),
        (DOWNTIME, "credits", "credit"),
        (RULING, "reason", "reson"),
        (RULING, "xp", "exp"),
    ],
)
def test_a_misspelt_key_is_one_error_with_the_nearest(path, key, typo, style):
    files = changed(path, f"{key}:", f"{typo}:", style)
    only_error(files, "unknown-key", path, line_of(files[path], f"{typo}:"), f"mean {key}?")


def test_a_misspelt_waiver_is_placed_at_its_code():
    files = changed(BATTLE, "gangs:", "waive:\n  rematch: Fine\n  overspent: Agreed\ngangs:")
    only_error(files, "unknown-name", BATTLE, 6, "overspend")


def test_a_blank_name_in_a_list_is_an_error():
    files = changed(GANG, "type: Sister", "type: Sister\n    injuries: [' ']")
    only_error(files, "bad-value", GANG, 13, "empty")


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("injuries", "Hobbled, Eye Injury"),
        ("injuries", "Hobbled; Eye Injury"),
        ("injuries", "['Hobbled, Eye Injury']"),
        ("injuries", '"Hobbled\\nEye Injury"'),
        *((key, "Hobbled,Eye Injury") for key in ("skills", "advances", "formerly", "primary")),
    ],
)
def test_two_names_on_a_line_never_become_one(key, typed):
    files = changed(GANG, "type: Sister", f"type: Sister\n    {key}: {typed}")
    only_error(files, "bad-value", GANG, 13, "`[Hobbled, Eye Injury]`")


def test_one_name_may_have_a_comma():
    files = club(gang='"Blood, Sweat"')
    files[BATTLE] += "outsiders: ['Mo, the Maw']\n"
    assert exported(files)["gangs"]["queens"]["wins"] == 1
    files[BATTLE] = files[BATTLE].replace("['Mo, the Maw']", "Mo, the Maw")
    only_error(files, "bad-value", BATTLE, 26, '`["Mo, the Maw"]`')


def test_null_is_no_skill():
    files = changed(GANG, "type: Sister", "type: Sister\n    skills: null")
    assert exported(files) == exported(club())


def test_a_gang_with_nothing_after_it_is_asked_for_its_crew():
    files = club()
    files[BATTLE] = files[BATTLE].partition("    crew: all")[0]
    [error] = refereed(files).errors
    assert (error.file, error.line) == (BATTLE, line_of(files[BATTLE], "dogs:"))
    assert "crew" in error.message + error.hint
