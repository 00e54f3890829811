"""Any file opens in the form again, and a correction takes its place."""

from gangwar.form.drafts.headings import of_format
from tests.form.club import FILES, TODAY, wages
from tests.form.player import Player, correction, service_for

FOUGHT = FILES | {
    "battles/first.yml": """
date: 2027-01-05
winner: Iron Dogs
story: A close thing.
gangs:
  Iron Dogs: {crew: all, rewards: {credits: 20}, extra_xp: {gus: 1}, expect: {credits: 120}}
  queens: {unfinished: true, injuries: [{fighter: Kit, roll: 44}]}
""",
    "downtime/shop.yml": "date: 2027-01-07\ngangs: {dogs: {buy: [Plasma gun]}}",
}
THEIRS = "date: 2027-01-05\nwinner: dogs\ngangs: {queens: {crew: all}, dogs: {unfinished: true}}"


def with_file(files, player):
    return files | {player.file()["path"]: player.text()}


def test_an_old_file_shows_what_it_moves_and_can_be_corrected_again():
    files = FOUGHT | wages(40)
    player = correction(service_for(files), "battles/first.yml").answer("Credits won", 30)
    assert "expects credits of 120" in player.items("problem")[0]["message"]
    [stale] = player.review["unasked"]
    later = player.set(stale["key"], None).file()["later"]
    assert later[0] == "Downtime, 7 Jan 2027: Iron Dogs credits 20 → 30."
    assert "A close thing." in player.text()
    assert "{fighter: Kit, roll: 44}" in player.text()

    files = with_file(files, player)
    again = correction(service_for(files), "battles/first.yml", "2").answer("Credits won", 5)
    assert f"replaces: {player.file()['path']}" in again.text()
    assert again.after(files)["dogs"].credits == 100 + 5 - 100 + 40


def test_a_correction_that_breaks_a_later_file_says_so():
    player = correction(service_for(FOUGHT), "gangs/dogs.yml").answer("Credits in hand", 50)
    assert not player.file()["sound"]
    assert any("the downtime of Iron Dogs" in fault for fault in player.file()["knockOn"])


def test_a_battle_in_two_halves_is_corrected_whole():
    files = FOUGHT | {"battles/theirs.yml": THEIRS}
    player = correction(service_for(files), "battles/theirs.yml").change(winner=["draw"])
    gangs = player.after(files)
    assert (gangs["dogs"].draws, gangs["queens"].draws, gangs["queens"].open_sides) == (1, 1, [])


def test_a_renamed_gang_and_fighter_still_answer_to_old_reports():
    player = correction(service_for(FOUGHT), "gangs/dogs.yml").answer("fighter's name", "Gustav")
    player.change(heading=player.draft["heading"] | {"name": "Rust Dogs", "colour": "#aa5500"})
    dogs = player.after(FOUGHT)["dogs"]
    assert (dogs.name, dogs.wins, dogs.fighters["gustav"].xp) == ("Rust Dogs", 1, 2)


def test_a_path_that_the_site_lacks_is_refused():
    assert (
        "no battles/x.yml"
        in service_for(FILES).ask("reopen", "battles/x.yml", "1", TODAY)["refusal"]
    )


def test_a_ruling():
    heading = {"date": TODAY, "reason": "Miscounted", "withdraw": "slabs"}
    player = Player(service_for(FILES), "rulings", heading=heading, gangs=["dogs"])
    player.answer("Credits to add", -30).take("Add an item").answer("The item", "Axe")
    player.take("Gus").answer("XP to add", 3).answer("In Recovery", "yes").answer("WS: steps", 1)
    gangs = player.take("Give gear").answer("Skills to add", "Sprint").after(FILES)
    dogs, gus = gangs["dogs"], gangs["dogs"].fighters["gus"]
    assert (dogs.credits, [item.name for item in dogs.stash]) == (70, ["Axe"])
    assert (gus.xp, gus.recovering, gus.stats["WS"], gus.skills) == (3, True, 3, ["Sprint"])
    assert gangs["slabs"].withdrawn
    assert "Gus" not in player.remove("Gus").text()


def test_a_gang_with_a_past():
    heading = {"name": "Old", "player": "old", "type": "Escher", "opening": "yes"}
    player = Player(service_for(FILES), "gangs", heading=heading).answer("Credits in hand", 35)
    player.answer("Territories", "Turf, Stronghold").hire("Gang Queen", "Ada", "Add a fighter")
    old = player.answer("XP, as", 4).answer("Lasting", "Eye Injury").after(FILES)["old"]
    assert (old.credits, len(old.territories), old.fighters["ada"].xp) == (35, 2, 4)
    player.change(heading=heading | {"opening": ""})
    assert not any(key in player.file()["text"] for key in ("opening", "xp", "injuries"))


def test_downtime_can_come_before_a_game():
    heading = {"date": "2027-01-05", "game": "1"}
    player = Player(service_for(FOUGHT), "downtime", heading=heading, gangs=["dogs"])
    assert player.credits == 100
    assert player.change(heading=heading | {"game": "2"}).credits == 120


def test_a_side_that_the_other_half_undid_is_listed_and_opens_at_the_fault():
    halves = {
        "battles/a.yml": "date: 2027-01-05\nwinner: dogs\ngangs:\n"
        "  queens: {crew: [Vex]}\n  dogs: {unfinished: true}",
        "battles/b.yml": "date: 2027-01-05\nwinner: dogs\ngangs:\n"
        "  dogs: {crew: all, took_out: {Gus: [Kit]}}\n  queens: {unfinished: true}",
    }
    service = service_for(FILES | halves)
    assert b'"reopened": {"dogs": "battles/b.yml"}' in service.site["report/index.html"]
    player = correction(service, "battles/b.yml")
    assert "Kit, who is not in the crew" in player.items("problem")[0]["message"]
    player.answer("Gus: enemies", ["Vex"])
    assert player.after(FILES | halves)["dogs"].open_sides == []


def test_a_format_s_own_heading_keys_are_offered_only_in_its_campaigns():
    assert list(of_format("rulings", "dominion")) == ["cycle"]
    assert list(of_format("rulings", "gang_war")) == ["phase", "pass", "tiebreak", "overlord"]


def test_a_heading_key_that_the_engine_asks_for_can_be_corrected():
    gangs = {
        f"gangs/{name}.yml": f"name: {name}\nplayer: {name}\ntype: Orlock\n"
        "fighters: [{name: Boss, type: Road Captain}, {name: Hand, type: Gunner}]"
        for name in ("north", "south")
    }
    files = gangs | {
        "campaign.yml": "name: D\nruleset: dominion-1\nterritories: [Old Ruins, Slag Furnace]",
        "battles/one.yml": "date: 2027-01-05\nwinner: north\nstake: Old Ruins\n"
        "gangs: {north: {crew: all}, south: {unfinished: true}}",
    }
    player = correction(service_for(files), "battles/one.yml")
    assert (player.question("at stake")["answer"], player.review["asked"]) == (
        "Old Ruins",
        ["stake"],
    )
    held = player.answer("at stake", "Slag Furnace").after(files)["north"].territories
    assert {"Old Ruins", "Slag Furnace"} & {one.name for one in held} == {"Slag Furnace"}
