"""A file that names another under `replaces` counts in its place."""

import pytest

from tests.form.club import FILES
from tests.support import referee


def ruling(amount, replaces=None):
    top = f"replaces: {replaces}\n" if replaces else ""
    return f"{top}date: 2027-01-03\nreason: Owed\nadjust: {{dogs: {{credits: {amount}}}}}"


def played(**rulings):
    return replayed({f"rulings/{name}.yml": text for name, text in rulings.items()})


def replayed(files):
    return referee(FILES | files)


@pytest.mark.parametrize("name", ["b", "B.yml", "rulings/b.yml", "campaign/rulings/b.yml", "[b]"])
def test_only_the_last_of_a_chain_counts_under_the_first_s_name(name):
    campaign = played(c=ruling(1), b=ruling(20, "c"), a=ruling(300, name))
    assert (campaign.errors, campaign.state.gangs["dogs"].credits) == ([], 100 + 300)
    assert [source.stem for source, _ in campaign.folder.rulings] == ["c"]


def test_a_gang_keeps_its_id():
    text = "replaces: slabs\n" + FILES["gangs/slabs.yml"].replace("credits: 50", "credits: 70")
    campaign = replayed({"gangs/mended.yml": text})
    assert (campaign.errors, campaign.state.gangs["slabs"].credits) == ([], 70)


def test_what_was_wrong_with_a_replaced_file_goes_with_it():
    assert played(a="date: [", b=ruling(5, "a")).errors == []


@pytest.mark.parametrize(
    ("rulings", "message"),
    [
        (
            {"a": ruling(1), "b": ruling(2, "a"), "c": ruling(3, "a")},
            "rulings/c.yml and rulings/b.yml both replace rulings/a.yml.",
        ),
        ({"a": ruling(1, "nothing")}, "rulings/ has no such file"),
        ({"a": ruling(1, "battles/opener.yml")}, "rulings/ has no such file"),
        ({"a": ruling(1, "a")}, "replaces itself"),
        ({"a": ruling(1, "b"), "b": ruling(2, "a")}, "replace each other"),
    ],
)
def test_a_tangle_is_one_error(rulings, message):
    [error] = played(**rulings).errors
    assert message in error.message
    assert error.line == 1
