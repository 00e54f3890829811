"""What holds in every legal campaign, tried on simulated ones."""

import datetime as dt
import json
import random
from collections import Counter, defaultdict
from pathlib import Path
from types import SimpleNamespace

import pytest
from ruamel.yaml import YAML

from gangwar.engine import ledger
from gangwar.engine.replay import Campaign
from gangwar.engine.succession import contenders
from gangwar.views.export import export
from gangwar.views.sentences import tell
from tests.simulator import MOST_FIGHTERS, MOST_TERRITORIES, play_out
from tests.support import referee

SEEDS = (1, 2)
BOOKKEEPING = {ledger.Inherited, ledger.Casualty, ledger.Defended}


@pytest.fixture(scope="module")
def seasons():
    def season(seed):
        simulation = play_out(seed, battles=90, gangs=10, conclude=True)
        files = simulation.files
        trees = {path: YAML(typ="safe").load(text) for path, text in files.items()}
        return SimpleNamespace(
            referee=simulation.referee, files=files, trees=trees, campaign=referee(files)
        )

    return {seed: season(seed) for seed in SEEDS}


@pytest.fixture(params=SEEDS)
def season(request, seasons):
    return seasons[request.param]


def outcome(trees):
    campaign = referee({path: json.dumps(tree, default=str) for path, tree in trees.items()})
    assert not campaign.errors
    return export(campaign), history(campaign)


def history(campaign):
    return [(entry.gang.id, entry.rule, entry.dice, tell(entry)) for entry in campaign.ledger]


def battles(trees):
    return {path: tree for path, tree in trees.items() if path.startswith("battles/")}


def test_the_files_replay_to_the_state_that_the_simulation_reached(season):
    assert not season.campaign.errors
    assert season.campaign.state.phase == "concluded"
    assert export(season.campaign) == export(Campaign(None, season.referee, [], []))


def test_the_simulator_keeps_gangs_to_a_likely_size(season):
    for gang in season.campaign.state.gangs.values():
        assert len(gang.roster) <= MOST_FIGHTERS
        assert len(gang.territories) <= MOST_TERRITORIES
        assert len(gang.stash) <= 30


def test_the_simulator_reaches_every_kind_of_event(seasons):
    reached = {type(e.event) for season in seasons.values() for e in season.campaign.ledger}
    kinds = {kind for kind in vars(ledger).values() if isinstance(kind, type)}
    assert {kind for kind in kinds if ledger.Event in kind.__bases__} == reached


def test_every_event_has_words_unless_it_is_bookkeeping(season):
    for entry in season.campaign.ledger:
        event = entry.event
        hired = isinstance(event, ledger.ForHire) and not event.offered
        assert tell(entry) or type(event) in BOOKKEEPING or hired, event


def test_credits_are_conserved_between_the_parties(seasons):
    deals = defaultdict(list)
    for season in seasons.values():
        for entry in season.campaign.ledger:
            if entry.rule in ("Ransom", "Trade") and isinstance(entry.event, ledger.Credits):
                deals[entry.place].append(entry.event.amount)
    assert any(any(amounts) for amounts in deals.values())
    assert all(sum(amounts) == 0 for amounts in deals.values())


def test_what_one_gang_hands_over_another_receives(seasons):
    given, taken = Counter(), Counter()
    for entry in (entry for season in seasons.values() for entry in season.campaign.ledger):
        match entry.event:
            case ledger.ItemLost(item) if entry.rule == "Trade":
                given[entry.place, item] += 1
            case ledger.ItemGained(item) if entry.rule == "Trade":
                taken[entry.place, item] += 1
            case ledger.TerritoryLost(territory, taker) if taker:
                given[entry.gang, taker, territory] += 1
            case ledger.TerritoryGained(territory, giver) if giver:
                taken[giver, entry.gang, territory] += 1
    assert given
    assert given == taken


def test_each_item_is_in_one_place_unless_the_ledger_lost_it(season):
    gangs = season.campaign.state.gangs.values()
    events = [entry.event for entry in season.campaign.ledger]
    fighters = {event.fighter for event in events if isinstance(event, ledger.Joined)}
    held = Counter(item for gang in gangs for item in gang.stash)
    held.update(item for fighter in fighters for item in fighter.gear)
    gained = Counter(event.item for event in events if isinstance(event, ledger.ItemGained))
    lost = Counter(event.item for event in events if isinstance(event, ledger.ItemLost))
    assert set(held.values()) == {1}
    assert all(held[item] == times - lost[item] for item, times in gained.items())


def test_credits_and_reputation_are_never_negative(season):
    credits, reputation = Counter(), Counter()
    for entry in season.campaign.ledger:
        if isinstance(entry.event, ledger.Credits):
            credits[entry.gang] += entry.event.amount
        if isinstance(entry.event, ledger.Reputation):
            reputation[entry.gang] += entry.event.change
        assert min(credits[entry.gang], reputation[entry.gang]) >= 0
    for gang in season.campaign.state.gangs.values():
        assert (gang.credits, gang.reputation) == (credits[gang], reputation[gang])


def test_a_gang_with_an_heir_has_one_leader_or_is_told_to_choose(season):
    def inspect(day, judge):
        waiting = [p.message for p in judge.problems if str(p.code) == "leader-wanted"]
        for gang in judge.state.gangs.values():
            leaders = sum(fighter.category == "leader" for fighter in gang.roster)
            told = any(message.startswith(f"{gang.name} has lost") for message in waiting)
            assert leaders <= 1
            assert leaders or not contenders(gang) or told or gang.withdrawn, (day, gang)

    referee(season.files, at_dawn=inspect)


def test_renaming_files_and_reordering_keys_changes_nothing(season):
    dice = random.Random(0)

    def shuffled(node):
        if isinstance(node, dict):
            return {key: shuffled(node[key]) for key in dice.sample(list(node), len(node))}
        return [shuffled(inner) for inner in node] if isinstance(node, list) else node

    def renamed(path):
        folder = path.partition("/")[0]
        dated = folder in ("battles", "downtime", "rulings")
        return f"{folder}/{dice.getrandbits(64):x}.yaml" if dated else path

    mixed = {renamed(path): shuffled(tree) for path, tree in season.trees.items()}
    assert outcome(mixed) == outcome(season.trees)


def test_adding_skirmishes_changes_nothing(season):
    copies = {
        path.replace(".yml", "-again.yml"): tree | {"game": 2, "skirmish": "Practice"}
        for path, tree in battles(season.trees).items()
    }
    assert outcome(season.trees | copies) == outcome(season.trees)


def test_filing_each_side_on_its_own_changes_nothing(season):
    trees = dict(season.trees)
    for path, tree in battles(season.trees).items():
        del trees[path]
        for gang, side in tree["gangs"].items():
            sides = {other: {"unfinished": True} for other in tree["gangs"]} | {gang: side}
            trees[path.replace(".yml", f"-by-{gang}.yml")] = tree | {"gangs": sides}
    assert outcome(trees) == outcome(season.trees)


@pytest.mark.parametrize("weeks", [1, 5, 11])
def test_later_reports_leave_earlier_history_alone(season, weeks):
    day = dt.date(2027, 1, 4) + dt.timedelta(weeks=weeks)
    so_far = {path: tree for path, tree in season.trees.items() if tree.get("date", day) <= day}
    assert len(so_far) < len(season.trees)
    state, story = outcome(so_far)
    assert history(season.campaign)[: len(story)] == story
    assert export(referee(season.files, until=day)) == state


def test_a_tally_follows_each_gang_from_chapter_to_chapter(season):
    campaign, last = referee(season.files, tally=True), {}
    for chapter in campaign.chapters:
        assert chapter.before == {gang: last[gang] for gang in chapter.after if gang in last}
        last |= chapter.after
    gangs = export(campaign)["gangs"]
    assert {gang: figures.wealth for gang, figures in last.items()} == {
        gang: gangs[gang]["wealth"] for gang in gangs
    }


def test_the_example_campaign_is_legal_and_in_apotheosis():
    root = Path(__file__).parents[2] / "campaign"
    files = {p.relative_to(root).as_posix(): p.read_text("utf-8") for p in root.rglob("*.yml")}
    campaign = referee(files)
    assert (campaign.errors, campaign.state.phase) == ([], "apotheosis")
