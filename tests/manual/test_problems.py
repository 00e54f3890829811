"""docs/problems.md has every code, and each sample gives its own."""

import pytest

from gangwar.problems import Code
from tests.manual.samples import run, sections

_, *CODES = SECTIONS = sections("problems.md")


def test_every_code_is_there():
    assert sorted(CODES) == sorted(map(str, Code))


def test_the_base_campaign_has_no_error_or_warning(tmp_path):
    assert {problem.severity for problem in run("", tmp_path).problems} <= {"note"}


@pytest.mark.parametrize("code", Code, ids=str)
def test_a_sample_gives_its_problem_and_no_other_error(code, tmp_path):
    words, sample = SECTIONS[str(code)]
    assert words.startswith(f"**{code.kind.value.capitalize()}.**")
    campaign = run(sample, tmp_path)
    assert (code, code.severity) in [(found.code, found.severity) for found in campaign.problems]
    assert [str(error.code) for error in campaign.errors] == [str(code)] * (
        code.severity == "error"
    )
