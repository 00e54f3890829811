"""A fixture starts game night with its gangs and scenario."""

from playwright.sync_api import expect

from tests.browser import serve
from tests.form.club import FILES, TODAY, build
from tests.form.phone import phone_at

PLANS = f"""
date: 2027-01-08
reason: January's games
fixtures:
  - {{date: 2027-01-08, gangs: [queens, dogs], scenario: Sabotage}}
  - {{date: {TODAY}, gangs: [queens, dogs], scenario: Stand-off}}
away: {{gang: dogs, until: 2027-01-20}}
"""


def test_a_fixture_on_the_first_screen_starts_its_game(browser, tmp_path):
    build(tmp_path, FILES | {"rulings/plans.yml": PLANS})
    with serve(tmp_path / "site") as address, phone_at(browser, address) as phone:
        form = phone.page.locator("#form")
        expect(form).to_contain_text("Iron Dogs: away until 20 Jan 2027.")
        expect(form).not_to_contain_text("Sabotage")  # By the phone's clock, that one is past.
        phone.tap("Ash Queens v Iron Dogs")
        phone.tap("Ash Queens", "Which is yours?")
        expect(form).to_contain_text("Stand-off")
