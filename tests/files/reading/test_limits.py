"""Input past a stated limit is refused by name, and input at the limit is read."""

import subprocess
import sys

import pytest

from gangwar.files.tree import parse
from tests.files.club import (
    BATTLE,
    CAMPAIGN,
    DOWNTIME,
    KINDS,
    changed,
    club,
    exported,
    only_error,
    refereed,
)

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(20))


def padded(text, size):
    return text + "#" * (size - len(text.encode()))


@pytest.mark.parametrize("path", KINDS)
def test_size(path):
    files = club(gang="queens")
    assert exported(files | {path: padded(files[path], 1_000_000)}) == exported(files)
    only_error(files | {path: padded(files[path], 1_000_001)}, "over-limit", path, 1, "1 MB")


@pytest.mark.parametrize(
    "nest",
    [
        lambda depth: "a: " + "[" * (depth - 1) + "]" * (depth - 1),
        lambda depth: "{a: " * depth + "}" * depth,
        lambda depth: "a:\n" + "- " * (depth - 1) + "x",
        lambda depth: "".join(" " * n + "a:\n" for n in range(depth)),
        lambda depth: "a: &a " + "[" * 9 + "]" * 9 + "\nb:\n" + "- " * (depth - 10) + "*a",
    ],
)
def test_nesting(nest):
    assert parse(nest(30)) is not None
    for depth in (31, 1000):
        text = nest(depth)
        line = min(text.count("\n") + 1, 31)
        only_error(club() | {BATTLE: text}, "over-limit", BATTLE, line, "30 levels")


def test_values():
    assert len(parse("a: [" + "x, " * 99_998 + "x]")["a"]) == 99_999
    text = "a: [" + "x, " * 99_999 + "x]"
    only_error(club() | {BATTLE: text}, "over-limit", BATTLE, 1, "100,000 values")


def test_aliases():
    # Line n holds 2^(n+1) - 2 values, so the sum passes 100,000 on line 15.
    only_error(club() | {BATTLE: BOMB}, "over-limit", BATTLE, 15, "aliases")


def test_digits():
    assert exported(club(minus="999,999,999"))["gangs"]["dogs"]["credits"] > 999_999_999
    for number in ("1000000000", "-1,000,000,000", "9" * 5000):
        files = changed(BATTLE, "-20", number)
        only_error(files, "over-limit", BATTLE, 25, "9 digits")
    only_error(changed(BATTLE, "roll: 44", "roll: " + "4" * 5000), "over-limit", BATTLE, 23)


def test_count():
    files = changed(DOWNTIME, "for: Vex", "count: 100\n        paid: 0")
    assert exported(files)["gangs"]["queens"]["stash"].count("Sump hook") == 100
    only_error(changed(DOWNTIME, "for: Vex", "count: 101"), "over-limit", DOWNTIME, 10, "100")


def test_entries():
    def buying(number):
        return changed(DOWNTIME, "buy:\n", "buy:\n" + "      - {item: Axe, paid: 0}\n" * number)

    assert exported(buying(999))["gangs"]["queens"]["stash"].count("Axe") == 999
    only_error(buying(1000), "over-limit", DOWNTIME, 8, "1,000 entries")


def test_accents_piled_on_one_letter():
    files = changed(BATTLE, "night", "n" + "\u0301\u0316" * 160)
    only_error(files, "over-limit", BATTLE, 3, "accents")


def test_house_rules_that_multiply_by_like():
    copies = "".join(f"    Copy {n}: {{like: Escher}}\n" for n in range(2000))
    files = changed(CAMPAIGN, "  items:", f"  gang_types:\n{copies}  items:")
    [error] = refereed(files).errors
    assert (str(error.code), error.file) == ("over-limit", CAMPAIGN)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="The cap on memory is Linux's.")
def test_the_worst_files_are_refused_under_a_cap_on_memory():
    script = """if True:
        import resource
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        from gangwar.files.folder import read
        from tests.files.reading.test_limits import BOMB
        long = "a: &a " + "x" * 500_000 + "\\nb: [" + "*a, " * 90_000 + "]"
        for text in (BOMB, long, "a: " + "[" * 999_990, "- " * 499_999):
            print(*(problem.code for problem in read({"campaign.yml": text.encode()}).problems))
    """
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["over-limit"] * 4
