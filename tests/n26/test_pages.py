"""The site of an N26 campaign."""

import pytest

from tests.site.clubs import Rendered


@pytest.fixture(scope="module")
def example():
    return Rendered.example("n26")


def test_a_lead_that_wealth_decides_says_so(example):
    text = example[""].text
    assert "Most territories: 3. Next is Glass Vipers, with 3 and less Wealth." in text
    assert "Most Reputation: 3. Next is Glass Vipers, with 2." in text


def test_the_help_says_when_to_file_the_post_cycle_sequence(example):
    assert "after your last battle of the cycle" in example["player-help/"].text
