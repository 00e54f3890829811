"""Names, stories, numbers and dates as people type them, in every place that they can stand."""

import pytest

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

both_styles = pytest.mark.parametrize("style", STYLES)

NAMES = [
    *("No", "Null", "true", "007", "1e3", "2027-01-01", "Boss #2", "Unit 7 #2", "C#"),
    *("!Bang", "!Bang Bob", "'Ard Ned", "‘Ard Ned", "O'Hara", '"Mad Dog" McGee', "“Mad Dog” McGee"),
    *("'Mad' Jo", 'Jo "Mad Dog"', "Vex: the Red", "What?", "?Who", "@Vex", "%er", "`Tick"),
    *("*Star", "&Co", "&Co Ltd", "Hit & Run", "|Pipe", ">Arrow", "-Dash", "=", "Zoë", "毒蛇", "🐀"),
]


@both_styles
@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_as_typed(name, style):
    slots = ("title", "gang", "fighter", "item")
    files = club(style, **dict.fromkeys(slots, name))
    # Between brackets, `['Ard Ned, Smokin']` is YAML for one name; the club lists Smokin' first.
    result = exported(files)
    assert result == exported(club(**dict.fromkeys(slots, quoted(name))))
    gang = result["gangs"]["queens"]
    assert (result["name"], gang["name"], gang["leader"]) == (name, name, name)
    assert gang["fighters"][name]["gear"] == [name, name]
    assert gang["fighters"][name]["xp"] == 5


STORIES = [
    "Round one: we won.",
    "Result: a draw: nobody won",
    "They came for Boss #2 and left.",
    "We won #winning",
    "#1 gang in the hive",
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
        ("story: It began\n  at the bridge: Boss #2 fell", "It began at the bridge: Boss #2 fell"),
        ("story:\n  It began\n  'twixt two  # a note", "It began 'twixt two"),
        ("story: |\n  # One\n  a: 'b #c\n\n  !d\n", "# One\na: 'b #c\n\n!d\n"),
        ("story: >-  # folded\n  a:b\n  “c”\n", "a:b “c”"),
        ('story: "One\ntwo # three"', "One two # three"),
        ("story: Done.  # a note", "Done."),
        ("{story: Late, but fair: a draw}", None),
        ("{story: Late, but fair}", "Late, but fair"),
    ],
)
def test_a_longer_story(text, meant):
    assert tree(text) == ({"story": meant} if meant else {"story": "Late", "but fair": "a draw"})


@pytest.mark.parametrize(
    "text",
    [
        "name: Boss #two",
        "name: Boss # 2",
        "name: Boss  #2",
        "fighter: Boss #two",
        "crew:\n- Boss #two",
        "story: Vex is # one",
        "story: We won.  #winning",
        "reason: Rule # 4 was broken",
        "hire: [{name: Boss # 2, type: Sister}]",
    ],
)
def test_a_hash_that_reads_two_ways_is_refused_and_never_cut(text):
    code, line = tree(text)
    assert (str(code), line) == ("needs-quotes", text.count("\n") + 1)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("name: Vex # the leader", {"name": "Vex"}),
        ("name: Vex  #leader", {"name": "Vex"}),
        ("name: Vex # 120 credits", {"name": "Vex"}),
        ("name: #1 Fan", {"name": "#1 Fan"}),
        ("name: [Boss] Ned", {"name": "[Boss] Ned"}),
        ("type: Escher #house", {"type": "Escher"}),
        ("roll: 44 #2 was cocked", {"roll": "44"}),
        ("colour: #a23b2c", {"colour": "#a23b2c"}),
        ("colour: #a23b2c # rust", {"colour": "#a23b2c"}),
        ("buy: #2 things\n- Lasgun # 15", {"buy": ["Lasgun"]}),
        ("hire:\n- #1\n  name: Pip", {"hire": [{"name": "Pip"}]}),
        ("crew: [Boss #two, #1 Fan]", {"crew": ["Boss #two", "#1 Fan"]}),
        ("crew: [Vex, #Kit,\n  Odd] #3", {"crew": ["Vex", "Odd"]}),
        ("crew: [Vex, # it's: [her\n  Odd]", {"crew": ["Vex", "Odd"]}),
        ("extra_xp:\n  Boss #two: 1", {"extra_xp": {"Boss #two": "1"}}),
        ("a: [{name: 'Ard}, {name: Smokin'}]", {"a": [{"name": "'Ard"}, {"name": "Smokin'"}]}),
        ("a:\n- 'Ard\n- Smokin'", {"a": ["'Ard", "Smokin'"]}),
        ("a:\n  'Ard:\n    b: Smokin'", {"a": {"'Ard": {"b": "Smokin'"}}}),
        ('stats: [5, -, 4+, 5", -]', {"stats": ["5", "-", "4+", '5"', "-"]}),
        ("use: {roll: 2,5, 6, d3: 1}", {"use": {"roll": "2,5, 6", "d3": "1"}}),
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
@pytest.mark.parametrize("number", ["1.000", "1,00", "7O", "70.5", "0x46", "lots"])
@pytest.mark.parametrize(
    ("path", "old"),
    [(CAMPAIGN, " 70"), (GANG, " 70"), (BATTLE, " 1000"), (DOWNTIME, " 70"), (RULING, " -20")],
)
def test_what_is_not_plainly_a_number_is_one_error(path, old, number, style):
    files = changed(path, old, f" {number}", style)
    only_error(files, "bad-value", path, line_of(files[path], number), number)


@pytest.mark.parametrize("path", [BATTLE, DOWNTIME, RULING])
def test_a_mistyped_year_is_an_error_that_can_be_waived(path):
    files = changed(path, "2027", "2028")
    only_error(files, "far-date", path, 1, "year")
    files[path] += "waive: {Far Date: We took a break, for a year}\n"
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
