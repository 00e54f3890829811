"""No damage to a campaign gives a traceback, or a problem without a place."""

import pytest

from tests.files.mutations import campaigns, mutated, survive


def test_the_campaigns_start_out_valid():
    assert all(survive(files) for files in campaigns())


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 400, 100))
def test_a_hundred_mutations(first):
    passed = [survive(mutated(seed)) for seed in range(first, first + 100)]
    # Some damage is caught, and some is harmless and so reaches the export.
    assert set(passed) == {True, False}
