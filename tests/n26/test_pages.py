"""The site of an N26 campaign."""

import pytest

from gangwar.views.chronicle.history import History
from gangwar.views.formats import overview_of
from tests.n26.support import INCOME, Season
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


def test_a_gang_s_page_has_no_row_for_slots_that_the_game_lacks(example):
    assert "Free slots" not in example["gangs/glass-vipers/"].text


def test_the_gang_lists_are_in_alphabetical_order(example):
    text = example["campaign-rules/"].text
    assert text.index("Cawdor") < text.index("Chaos Helots") < text.index("Delaque")


def test_a_harness_is_not_named_among_its_own_rivals(example):
    rivals = "Not with a second one, Full servo-harness or Servo-claw."
    assert rivals in example["campaign-rules/prices/"].text


@pytest.mark.parametrize("page", ["", "history/", "credits/"])
def test_a_ransom_is_not_titled_as_the_captor_s_own_sequence(page):
    captured = "winnings: 1, injuries: {fighter: Bo, roll: 61, escape: 3, ransom: 4}"
    war = Season().fight("winner: moles", wasps=captured, moles="winnings: [1, 1]")
    site = Rendered(war.post_cycle(wasps="pay_ransom: [Bo]").files)
    assert "After cycle 1" in site[f"gangs/wasps/{page}"].text
    assert "After cycle" not in site[f"gangs/moles/{page}"].text
    assert "Between battles" in site[f"gangs/moles/{page}"].text


def test_a_day_s_dealings_are_titled_for_each_gang_by_its_own_part():
    war = Season().crows("Escher", Rook="Gang Queen")
    war.downtime(wasps="claim: {territory: Tunnels, declined_by: moles}", crows="post_cycle: 1")
    [day] = (e for e in History(overview_of(war.campaign)).episodes if e.kind == "downtime")
    titles = {gang.id: day.title_for(gang) for gang in day.gangs}
    claim = "Sump Wasps claim Tunnels as Slag Moles decline"
    assert titles == {"wasps": claim, "moles": claim, "crows": "After cycle 1"}


class TestASequenceThatIsFiledLate:
    def ruins_lost(self):
        """The Moles have filed up to cycle 3, and held the Old Ruins until cycle 5."""
        war = Season().holds("moles", "Old Ruins").ruling("cycle: 4").post_cycle(3, moles="")
        claim = "claim: {territory: Old Ruins, declined_by: moles}"
        return war.ruling("cycle: 5").downtime(wasps=claim)

    def test_the_gang_s_page_gives_the_income_of_that_cycle(self):
        war = self.ruins_lost()
        text, before = Rendered(war.files)["gangs/moles/"].text, war["moles"].credits
        # To decline cost them 1 Reputation too.
        assert f"Income {INCOME - 10} credits a cycle, but {INCOME + 20} for cycle 4" in text
        assert "Still to file for cycles 4 and 5" in text
        assert war.post_cycle(4, moles="")["moles"].credits == before + INCOME + 20
        assert "a cycle, but" not in Rendered(war.files)["gangs/moles/"].text

    def test_a_lost_territory_counts_what_it_paid_its_former_holder(self):
        war = self.ruins_lost().post_cycle(4, moles="")
        assert "Old Ruins Earned 80 credits" in Rendered(war.files)["sector/"].text

    def test_the_front_page_says_when_it_is_wanted(self):
        assert "File it after the gang's last battle" in Rendered(Season().files)[""].text
        text = Rendered(self.ruins_lost().files)[""].text
        assert "Cycle 4, overdue File it before the gang's next battle." in text

    def test_the_arbitrator_is_not_told_that_downtime_s_credits_are_lost(self):
        war = Season().ruling("cycle: 4")
        [decision] = overview_of(war.campaign).decisions()
        assert "yet to file for Downtime has its credits" in decision.outcome
        war.ruling("cycle: 5").post_cycle(4, wasps="buy: Lasgun")
        assert war["wasps"].credits == 300 + 4 * INCOME
