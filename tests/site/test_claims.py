"""Whatever a page claims or forecasts is put to the engine, by playing what it describes."""

import re
from copy import deepcopy
from itertools import combinations

import pytest

from tests.n26.support import Season
from tests.site.clubs import Rendered
from tests.support import War


def club(players, settings="minimum_battles: 1"):
    """Escher gangs that are level in everything. `players` is by gang id."""
    war = War(settings)
    for gang_id, player in players.items():
        war.gang(gang_id, f"player: {player}", like="wasps")
    del war.trees["gangs/wasps.yml"], war.trees["gangs/moles.yml"]
    return war


def win(war, winner, loser, reputation=1, keys="", **sides):
    sides = {winner: f"rewards: {{reputation: {reputation}}}", loser: ""} | sides
    return war.battle(f"winner: {winner}, {keys}", **sides)


def finish(war):
    for tree in war.trees.values():
        for side in tree.get("gangs", {}).values():
            side.pop("unfinished", None)
    return war


def to_the_end_with_two_gangs_for_one_player():
    war = club({"a": "ann", "b": "ann", "c": "cat", "d": "dot"})
    yield war
    yield win(war, "a", "c", keys="skirmish: Demo")
    yield win(war, "a", "c", 5)
    yield win(war, "b", "d", 4)
    yield war.ruling("house_rules: {score: {loss: 0}}")
    yield win(war, "a", "d")
    yield win(war, "c", "b", b="unfinished: true")
    yield finish(war)
    yield war.ruling("adjust: {d: {reputation: 20}}")
    yield war.battle(a="", c="")
    yield win(war, "c", "a")


def through_ties_and_withdrawals():
    players = {"a": "ann", "b": "bob", "c": "cat", "d": "dot", "e": "eve"}
    war = club(players, "minimum_battles: 1, ruleset: gang-war-2")
    yield win(war, "a", "e", 3, e="unfinished: true")
    yield war.battle(b="", c="", d="")
    yield war.ruling("withdraw: [e]")
    yield war.ruling("pass: [a]")
    yield war.ruling("pass: [b, c, d]")
    yield war.ruling("tiebreak: [b]")
    yield war.ruling("withdraw: [b]")
    yield war.ruling("withdraw: [c, d]")
    yield war.ruling("overlord: a")


def until_nobody_is_left():
    players = {"a": "ann", "b": "ann", "c": "ann", "d": "dot"}
    war = club(players, "minimum_battles: 1, house_rules: {gangs_per_player: 3}")
    yield war.battle(a="", b="", c="", d="")
    yield war.ruling("withdraw: [d]")
    yield war.ruling("withdraw: [a, b, c]")


def errors(war):
    return war.codes("error")


def ids(text):
    """Each gang's name is its id as a capital."""
    return [name.lower() for name in re.findall(r"\b[A-E]\b", text)]


def pairings_can_be_played_and_none_is_missed(war, site):
    state, text = war.campaign.state, site["schedule/"].text
    pairs = re.findall(r"(\w) v \w+ (\w) They have .*? in rating\.( It would be a rematch)?", text)
    for first, second, rematch in pairs:
        after = deepcopy(war).battle(**dict.fromkeys((first + second).lower(), "unfinished: true"))
        assert errors(after) == []
        said = {str(p.code) for p in after.campaign.problems if f"/{after.weeks}." in p.file}
        assert "own-gangs-meet" not in said
        assert ("rematch" in said) == bool(rematch)
    if state.progress.phase == "apotheosis":
        due = [gang for gang in state.gangs.values() if may_fight(war, gang.id)]
        games = [pair for pair in combinations(due, 2) if pair[0].player != pair[1].player]
        most = max(
            n for n in range(3) for some in combinations(games, n) if len({*sum(some, ())}) == 2 * n
        )
        assert len(pairs) == most
        assert text.count("or pass: the Arbitrator rules") == len(due) - 2 * most


def may_fight(war, gang_id):
    state = war.campaign.state
    others = [dog for dog in state.progress.top_dogs if dog != gang_id][:1]
    sides = dict.fromkeys([gang_id, *others], "unfinished: true")
    return not errors(deepcopy(war).battle("" if others else "outsiders: [Guest]", **sides))


def only_a_gang_with_a_battle_ahead_is_told_of_one(war, site):
    for gang_id in war.campaign.state.gangs:
        text = site[f"gangs/{gang_id}/"].text
        ahead = may_fight(war, gang_id) or (
            not war.export.overlord
            and gang_id in deepcopy(war).ruling(f"tiebreak: [{gang_id}]").export.top_dogs
        )
        assert ("Free slots" in text) == ahead
        assert ("After the battle" in site[f"gangs/{gang_id}/roster/"].text) == ahead
        assert ahead or "next battle" not in text


def the_titles_are_the_engines(war, site):
    export, text = war.export, site[""].text
    rows = re.split(r" \d [A-E]+\d? (?=[A-E] Escher)", text.partition("Ranked by")[0])[1:]
    assert [row[0].lower() for row in rows] == export.standings
    dogs = [row[0].lower() for row in rows if re.search("(?<!Not a )(?<!Tied for )Top Dog", row)]
    if tied := [row[0].lower() for row in rows if "Tied for Top Dog" in row]:
        assert len(tied) > 1
        for gang_id in tied:
            assert gang_id in deepcopy(war).ruling(f"tiebreak: [{gang_id}]").export.top_dogs
        return
    fought = any(gang.battles for gang in war.campaign.state.gangs.values())
    assert set(dogs) == set(export.top_dogs if fought and not export.overlord else ())
    assert [row[0].lower() for row in rows if "Overlord" in row] == [export.overlord][
        : bool(export.overlord)
    ]
    last = max(map(export.standings.index, dogs), default=0)
    for place, row in enumerate(rows):
        assert ("Not a Top Dog, since" in row) == (place < last and row[0].lower() not in dogs)


def the_front_page_says_what_moves_the_campaign_on(war, site):
    text, after = site[""].text, deepcopy(war)
    phase, playing = (
        war.export.phase,
        [g.id for g in war.campaign.state.gangs.values() if not g.withdrawn],
    )
    owing = {
        name.lower(): int(n)
        for name, n in re.findall(r"\b([A-E]) (\d) battles?", text.partition("Who owes")[2])
    }
    if said := re.search(r"Showdown: (\w) v (\w)", text):
        first, second = ids(said[0])
        assert win(after, second, first).export.overlord == second
    elif said := re.search(r"waits for (.*) to finish reporting", text):
        assert ids(said[1]) == [g.id for g in war.campaign.state.gangs.values() if g.open_sides]
        assert (phase, finish(after).export.phase) == ("apotheosis", "showdown")
    elif said := re.search(r"((?:[A-E],? |and )+)are fully tied for Top Dog", text):
        assert len(after.ruling(f"tiebreak: {ids(said[1])}").campaign.state.progress.top_dogs) == 2
    elif "has no other player's gang to fight" in text:
        [lone] = war.export.top_dogs
        assert deepcopy(war).ruling(f"overlord: {lone}").export.overlord == lone
        after.gang("late", "player: zed, joined: 2027-07-01", like="wasps")
        assert len(after.campaign.state.progress.top_dogs) == 2
    elif said := re.search(r"That leaves (\d)", text):
        assert len(owing) == int(said[1])
        assert deepcopy(war).ruling(f"pass: {list(owing)[1:]}").export.phase == "apotheosis"
        shown = ids(" ".join(re.findall(r"(\w) Escher", text.partition("Standings")[0])))
        finish(after).ruling(f"pass: {list(owing)}, tiebreak: {war.export.standings}")
        assert after.export.phase == "showdown"
        seated = after.export.top_dogs
        assert set(seated) <= set(shown) if "Tied for" in text else seated == shown
    elif said := re.search(r"Still short: (\d)", text):
        assert len(owing) == int(said[1])
        for gang_id, battles in owing.items():
            assert after.export.phase == "war"
            after.ruling(f"adjust: {{{gang_id}: {{draws: {battles}}}}}")
        assert after.export.phase == "apotheosis"
    elif "The campaign is over" in text:
        assert f"{war.export.overlord.upper()}: Overlord of the Sector" in text
        assert not any(may_fight(war, gang_id) for gang_id in playing)
        assert "play next" not in text + site["schedule/"].text
    else:
        assert "Every gang has withdrawn" in text
        assert playing == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "story",
    [to_the_end_with_two_gangs_for_one_player, through_ties_and_withdrawals, until_nobody_is_left],
)
def test_at_every_turn_the_pages_say_what_the_engine_then_does(story):
    for war in story():
        site = Rendered(war.files)
        pairings_can_be_played_and_none_is_missed(war, site)
        only_a_gang_with_a_battle_ahead_is_told_of_one(war, site)
        the_titles_are_the_engines(war, site)
        the_front_page_says_what_moves_the_campaign_on(war, site)


def test_a_full_tie_as_apotheosis_ends_favours_neither_gang():
    war = win(club({"a": "ann", "b": "bob", "c": "cat"}).battle(b="", c=""), "a", "c")
    war.ruling("adjust: {b: {losses: 1}}").ruling("pass: [a, b, c]")
    site = Rendered(war.files)
    assert "Passed on its Apotheosis battle" in site["gangs/a/"].text
    assert site["schedule/"].text.count("Passed") == 3
    for gang_id in "bc":
        assert "Tied for Top Dog" in site[f"gangs/{gang_id}/"].text
        assert "After the battle" in site[f"gangs/{gang_id}/roster/"].text


def test_a_gang_is_invited_only_while_it_could_join():
    war = War("minimum_battles: 1")
    for _ in ("war", "apotheosis"):
        late = deepcopy(war).gang("crows", "joined: 2027-07-01")
        links = Rendered(war.files)["player-help/"].values("href")
        assert ("../report/#found" in links) == (errors(late) == [])
        war.battle()


def test_standings_are_final_only_when_every_side_is_finished():
    war = War("minimum_battles: 0").ruling("pass: [wasps, moles], tiebreak: [wasps]")
    war.battle("winner: wasps", moles="unfinished: true")
    assert "Final standings" not in Rendered(war.files)[""].text
    assert "Final standings" in Rendered(finish(war).files)[""].text


HURT = "injuries: [{fighter: Sting, roll: 44}]"
DEFENDED = "challenge: {roll: 3, winner: Regina, fate: keep, injuries: {fighter: Sting, roll: 22}}"


@pytest.mark.parametrize(
    ("settings", "before"),
    [
        ("", ""),
        ("", HURT),
        ("campaign_week: calendar", HURT),
        ("house_rules: {challenges: {loss: -3}}", ""),
        ("", "injuries: [{fighter: Regina, roll: 44}]"),
        ("", f"injuries: [{{fighter: Ada, roll: 66}}], {DEFENDED}"),
        ("campaign_week: calendar", f"injuries: [{{fighter: Ada, roll: 66}}], {DEFENDED}"),
    ],
)
def test_the_leaders_grip_foretells_each_challenge(settings, before):
    war = War(f"leadership_challenges: true, {settings}").gang("moles", Gaffer="stats: {Ld: 2}")
    war.battle("winner: moles" if DEFENDED in before else "winner: wasps", wasps=before)
    text = Rendered(war.files)["gangs/wasps/"].text
    cells = re.findall(r"(Challenge|Just safe|Safe by \d) Ld (\d+)\+", text)
    battles = [
        deepcopy(war).battle(f"winner: {winner}", wasps=side)
        for winner in ("wasps", "draw", "moles")
        for side in ("", "injuries: [{fighter: Mite, roll: 66}]")
    ]
    for (forecast, score), after in zip(cells, battles, strict=True):
        assert errors(after) == ["challenge-due"] * (forecast == "Challenge")
        assert all(f": {score}+. Sting" in error.message for error in after.campaign.errors)


def test_a_captive_leader_is_forecast_no_challenge():
    war = War("leadership_challenges: true").gang("moles", Gaffer="stats: {Ld: 2}")
    war.battle(wasps="injuries: [{fighter: Regina, roll: 55, escape: 1}]")
    text = Rendered(war.files)["gangs/wasps/"].text
    assert "cannot be challenged until freed" in text
    assert "Just safe" not in text
    assert errors(war.battle("winner: moles", wasps="injuries: [{fighter: Mite, roll: 66}]")) == []


def test_a_pet_in_the_stash_is_in_the_working_of_wealth_and_not_of_rating():
    war = War().gang("wasps", Puss="type: Phyrr Cat, owner: Sting").downtime(wasps="retire: Sting")
    text = Rendered(war.files)["gangs/wasps/"].text
    assert "Puss In the Stash, so not counted 0" in text
    assert "Rating 340 Credits 300 Stash: Puss 120 Wealth 760" in text


@pytest.mark.parametrize(("least", "named"), [(55, True), (56, False)])
def test_a_battle_names_an_underdog_only_where_the_rules_have_one(least, named):
    """The ratings are 370 and 315."""
    season = Season(f"house_rules: {{underdog_from: {least}}}")
    site = Rendered(season.fight(wasps="winnings: [1]", moles="winnings: [1]").files)
    [page] = [path for path in site.files if path.startswith("battles/")]
    assert ("Underdog" in site[page.removesuffix("index.html")].text) == named


@pytest.mark.parametrize("xp", [2, 4, 6, 9])
def test_a_card_offers_the_characteristics_that_can_be_bought(xp):
    war = War().ruling(f"adjust: {{wasps: {{fighters: {{Regina: {{xp: {xp}}}}}}}}}")
    card = Rendered(war.files)["gangs/wasps/fighters/regina/"].text.partition("Career")[0]
    offered = re.findall(r"\w+", card.partition("Can buy")[2])
    for stat in ("M", "BS", "T", "W", "I", "Ld", "Wil"):
        after = deepcopy(war).downtime(wasps=f"advances: [{{fighter: Regina, take: {stat}}}]")
        assert (errors(after) == []) == (stat in offered)


@pytest.mark.parametrize("reputation", [4, 30])
def test_the_free_slots_can_be_filled_and_no_more(reputation):
    war = War("house_rules: {composition: {hero_ratio: false}}")
    war.gang("wasps", f"opening: {{credits: 2000, reputation: {reputation}}}")
    free = int(re.search(r"Champion: (\d)", Rendered(war.files)["gangs/wasps/"].text)[1])
    for count, refused in ((free, []), (free + 1, ["no-slot"])):
        hires = [{"name": f"New {n}", "type": "Gang Matriarch"} for n in range(count)]
        assert errors(deepcopy(war).downtime(wasps=f"hire: {hires}")) == refused
