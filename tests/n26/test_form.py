"""The Post-cycle Sequence in the form."""

import pytest

from gangwar.engine.formats.n26.progress import account_of
from tests.browser import serve
from tests.form.club import build
from tests.form.phone import phone_at
from tests.form.player import Player, battle, service_for
from tests.n26.support import Season
from tests.support import referee


def after_a_battle(injuries=""):
    """With Training, that brings Mite and Dart a rank each."""
    wasps = f"winnings: [2, 2], injuries: [{injuries}]"
    return Season().fight("winner: wasps, date: 2027-01-08", wasps=wasps, moles="winnings: 1")


def keeping_house(season, **draft):
    keys = {"gangs": ["wasps"], "purpose": "housekeeping"} | draft
    return Player(service_for(season.files), "downtime", **keys)


def test_the_cycle_is_presumed_only_in_a_draft_that_was_begun_for_it():
    assert keeping_house(after_a_battle()).question("The cycle")["answer"] == "1"
    assert keeping_house(after_a_battle(), purpose="").question("The cycle")["answer"] is None


def test_the_doc_is_asked_for_unprompted():
    player = keeping_house(after_a_battle("{fighter: Bo, roll: 64}"))
    assert player.question("Who takes the Medical Escort")["pending"]
    assert player.items("entry")[0]["title"] == "Medical Escort · Patient Bo"


def test_a_fighter_with_two_new_ranks_is_asked_for_both_and_loses_neither():
    wasps = "winnings: [2, 2], extra_xp: {Mite: 5}"  # 1 + 1 + 5 passes the ranks at 4 and 7.
    season = Season().fight("winner: wasps, date: 2027-01-08", wasps=wasps, moles="winnings: 1")
    player = keeping_house(season)
    assert player.pending == ["Mite's advancement"] * 2
    assert "Advance Mite" not in str(player.items("offers"))

    player.answer("Mite's advancement", 8, nth=0).answer("What Mite takes", "I")
    player.set(player.items("entry")[-1]["key"], None).take("Advance Mite")
    player.answer("Mite's advancement", 9).answer("What Mite takes", "M")
    mite = player.after(season.files)["wasps"].fighters["mite"]
    assert [advance.name for advance in mite.advances] == ["I", "M"]


def test_a_random_skill_shows_the_face_that_gives_it():
    player = keeping_house(after_a_battle()).answer("Everyone else", True)
    player.answer("Dart's advancement", 9).answer("The set in which Dart", "Agility")
    faces = {c["label"]: c["detail"] for c in player.question("Dart's skill")["choices"]}
    assert (faces["Catfall"][:6], faces["Sprint"][:6]) == ("On a 1", "On a 6")


def test_a_ritual_keeps_its_god_who_can_still_be_changed():
    season = Season().crows("Chaos Helots", Rook="Cult Demagogue", Jay="Cultist")
    player = keeping_house(season, gangs=["crows"]).take("Lead Ritual").answer("Who takes", "Rook")
    player.answer("The god", "The Blood God").answer("Rook's ritual", 9)
    assert (player.pending, player.review["pending"]) == ([], 0)
    assert player.question("The god")["answer"] == "The Blood God"
    crows = player.answer("The god", "The Dark Prince").after(season.files)["crows"]
    assert account_of(crows).favour == "The Dark Prince"


def test_the_last_screen_is_in_a_player_s_words_and_says_nothing_twice():
    player = battle(service_for(Season().files), "wasps", "moles")
    file = player.answer("winnings", [2, 3]).file()
    assert "This battle has no stake, so no territory changes hands." in file["reminders"]
    assert file["changes"][0]["lines"][-1]["dice"] == "D3: 2, 3"


@pytest.mark.slow
def test_an_ordinary_sequence_takes_under_twenty_taps(browser, tmp_path):
    files = after_a_battle().files
    build(tmp_path, files)
    with serve(tmp_path / "site") as address, phone_at(browser, address) as phone:
        phone.start("File a Post-cycle Sequence")
        phone.tap("Sump Wasps", "Which gang?")
        for action, fighter in ("Work Territory", "Ada"), ("Visit Trading Post", "Regina"):
            phone.tap(action)
            phone.tap(fighter, "Who takes")
        phone.tap("Everyone else trains")
        for fighter in "Mite", "Dart":
            phone.tap(8, f"{fighter}'s advancement")
            phone.tap("I", f"What {fighter} takes")
        phone.page.get_by_text("Buying").click()
        phone.taps += 1
        phone.tap("Buy an item")
        phone.tap("Boltgun")
        phone.tap("Done")
        assert phone.is_sound()
        shown, filed = phone.figures(), phone.download()
        assert phone.taps < 20
        phone.page.get_by_role("link", name="Pass it on").click()
        phone.wait_for("#form", "Send the link to the club's chat")
        assert "opponent" not in phone.page.locator("#form").inner_text()

        # A die that need not be rolled is taken back by a second tap.
        phone.battle("Slag Moles", "Sump Wasps", winner="Sump Wasps")
        phone.tap("Everyone")
        for pay in 20, 0:
            phone.tap(2, "completed Side Job")
            assert phone.figures()["credits"] == 300 + 10 + pay
    campaign = referee(files | dict([filed]))
    assert not campaign.problems
    # Winnings of 40, income of 15 + 20 + 50, 15 for the work, and a Boltgun at 55.
    assert shown["credits"] == campaign.state.gangs["wasps"].credits == 300 + 40 + 85 + 15 - 55
