"""What holds in every legal campaign, tried on simulated ones."""

import datetime as dt
import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import is_dataclass
from itertools import chain, pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from ruamel.yaml import YAML

from gangwar.engine.formats.dominion import progress as dominion_progress
from gangwar.engine.formats.gang_war import progress
from gangwar.engine.formats.gang_war.progress import HadApotheosis, Inherited
from gangwar.engine.formats.n26 import progress as n26_progress
from gangwar.engine.formats.n26.progress import (
    Befell,
    CycleClosed,
    Enrolled,
    RankReached,
    SequenceBegan,
    TacticsOwed,
)
from gangwar.engine.model.events import belongings, fighters, gangs, growth, wounds
from gangwar.engine.model.events.belongings import (
    ItemGained,
    ItemLost,
    Repriced,
    TerritoryGained,
    TerritoryLost,
)
from gangwar.engine.model.events.fighters import Defended, FighterEvent, ForHire, Joined
from gangwar.engine.model.events.gangs import Casualty, Credits, FellShort, Reputation
from gangwar.engine.model.ledger import Event
from gangwar.engine.model.state import pieces
from gangwar.engine.replay.campaign import Campaign, replay_both
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import Timeline
from gangwar.engine.rules.leadership.succession import contenders
from gangwar.engine.rules.territory.holdings import is_home
from gangwar.engine.season import progress as season_progress
from gangwar.engine.season.progress import LandBrought
from gangwar.files.folder import read
from gangwar.ruleset import edition
from gangwar.views.export import export
from gangwar.views.next_season import plan_next_season
from tests.simulator import play_out, simulate
from tests.simulator.clubs import LISTED
from tests.simulator.player import MOST_FIGHTERS, MOST_TERRITORIES
from tests.support import encoded, referee

pytestmark = pytest.mark.slow

SEASON, N26 = 7, 6
"""The seeds of the Dominion campaign and of the 2026 edition's."""
CAMPAIGNS = {
    1: {"battles": 90, "gangs": 10},
    2: {"battles": 60, "gangs": len(LISTED), "types": LISTED},
    SEASON: {"battles": 49, "gangs": 9, "ruleset": "dominion-2"},
    N26: {"battles": 42, "gangs": 8, "ruleset": "n26-1"},
}
SEEDS = tuple(CAMPAIGNS)
BOOKKEEPING = {Inherited, Casualty, Defended, HadApotheosis, Enrolled, Befell, RankReached}
BOOKKEEPING |= {TacticsOwed, SequenceBegan, CycleClosed, LandBrought}
NEVER_IN_A_SOUND_WAR = {FellShort}
ONLY_IN_AN_IMPORT = {growth.PastKills}
BY_LUCK = {fighters.PutToWork}
"""It takes a captive and a mine at once, which some seasons never see."""


@pytest.fixture(scope="module")
def seasons():
    def season(seed):
        simulation = play_out(seed, conclude=True, **CAMPAIGNS[seed])
        files = simulation.files
        trees = {path: YAML(typ="safe").load(text) for path, text in files.items()}
        played = {"referee": simulation.referee, "campaign": referee(files)}
        return SimpleNamespace(files=files, trees=trees, outcome=outcome(trees), **played)

    return {seed: season(seed) for seed in SEEDS}


@pytest.fixture(params=SEEDS)
def season(request, seasons):
    return seasons[request.param]


def outcome(trees):
    campaign = referee({path: json.dumps(tree, default=str) for path, tree in trees.items()})
    assert not campaign.errors
    return export(campaign), history(campaign)


def history(campaign):
    return [
        (entry.gang, entry.rule, entry.dice, entry.event.told(campaign.state))
        for entry in campaign.ledger
    ]


def battles(trees):
    return {path: tree for path, tree in trees.items() if path.startswith("battles/")}


def test_the_files_replay_to_the_state_that_the_simulation_reached(season):
    assert not season.campaign.errors
    assert season.campaign.state.progress.phase == "concluded"
    assert export(season.campaign) == export(Campaign(None, season.referee, [], []))


def test_the_simulator_keeps_gangs_to_a_likely_size(season):
    for gang in season.campaign.state.gangs.values():
        assert len(gang.roster) <= MOST_FIGHTERS
        fixed_pool = season.campaign.settings.territories
        assert fixed_pool or len(gang.territories) <= MOST_TERRITORIES
        assert len(gang.stash) <= 30


def test_the_simulator_reaches_every_kind_of_event(seasons):
    """The 2026 edition's own are rarer, and have tests of their own."""
    reached = {type(e.event) for season in seasons.values() for e in season.campaign.ledger}
    reached = {kind for kind in reached if kind.__module__ != n26_progress.__name__}
    shared = (belongings, fighters, gangs, growth, wounds)
    modules = (*shared, progress, season_progress, dominion_progress)
    kinds = {kind for module in modules for kind in vars(module).values() if is_dataclass(kind)}
    events = {kind for kind in kinds if issubclass(kind, Event)}
    events -= {FighterEvent, belongings.TerritoryEvent}
    assert events - NEVER_IN_A_SOUND_WAR - ONLY_IN_AN_IMPORT == reached | BY_LUCK


SIGNS_OF_BOONS = {
    "reputation": "Drinking Hole: Gained [12] Reputation",
    "volunteers": "Settlement: .* joined",
    "retainers": "serves for as long as",
    "equipment": "Sludge Sea: Choke gas grenade went to the Stash",
    "haggle": "haggling",
    "remedy": "Sprawl saved|Sprawl: .* is rid of",
}


def boons_reached(campaign):
    for entry, following in pairwise(campaign.ledger):
        match entry.event, following.event:
            case TerritoryGained(territory), _:
                yield f"holding {territory.name}"
            case Credits(), _ if entry.territory:
                yield f"income from {entry.territory.name}"
            case Credits(amount), ItemGained(item) if entry.rule == "Buying":
                yield from ["supply"] * (-amount == -(-item.value // 2) > 5)
    story = "\n".join(f"{rule}: {told}" for _, rule, _, told in history(campaign))
    yield from (boon for boon, sign in SIGNS_OF_BOONS.items() if re.search(sign, story))


def test_the_simulator_reaches_every_territory_and_kind_of_boon(seasons):
    """One season seldom has them all, so it plays a few more while any is missing."""
    first = seasons[SEASON].campaign
    listed = first.rules.territories
    wanted = {"supply", *SIGNS_OF_BOONS, *(f"holding {name}" for name in listed)}
    wanted |= {f"income from {name}" for name, kind in listed.items() if kind.boons.pays}
    more = (referee(simulate(SEASON + n, **CAMPAIGNS[SEASON])) for n in range(1, 6))
    for campaign in chain([first], more):
        if not (wanted := wanted - set(boons_reached(campaign))):
            break
    assert not wanted


def timeline_of(files):
    return Timeline(read(encoded(files)))


def mornings(files):
    """Each day of a campaign, with the referee as it stands before that day's files."""
    timeline = timeline_of(files)
    for day in sorted({chapter.round.day for chapter in timeline.chapters}):
        timeline.play(timeline.before_day(day))
        yield day, timeline.referee


@pytest.mark.parametrize("seed", [SEASON, N26])
def test_every_territory_of_a_season_is_in_one_place(seasons, seed):
    def inspect(_, judge):
        state, rules = judge.state, judge.rules
        held = [t for g in state.gangs.values() for t in g.territories if not is_home(t, g, rules)]
        names = sorted(territory.name for territory in (*held, *state.unclaimed))
        pool, brought = judge.settings.territories, len(state.gangs) if seed == N26 else 0
        assert Counter(names) >= Counter(pool) or not state.gangs
        assert len(names) == len(pool) + brought or not state.gangs
        for gang in state.gangs.values():
            own = {None, *(territory.id for territory in gang.territories)}
            kit = [*gang.stash, *(item for fighter in gang.roster for item in fighter.gear)]
            assert own >= {item.lent_by for item in kit} | {f.patron for f in gang.roster}

    for day, judge in mornings(seasons[seed].files):
        inspect(day, judge)


def test_every_event_has_words_unless_it_is_bookkeeping(season):
    for entry in season.campaign.ledger:
        event = entry.event
        hired = isinstance(event, ForHire) and not event.offered
        assert event.told(season.campaign.state) or type(event) in BOOKKEEPING or hired, event


def test_credits_are_conserved_between_the_parties(seasons):
    deals = defaultdict(list)
    for season in seasons.values():
        for entry in season.campaign.ledger:
            if entry.rule in ("Ransom", "Trade") and isinstance(entry.event, Credits):
                deals[entry.place].append(entry.event.amount)
    assert any(any(amounts) for amounts in deals.values())
    assert all(sum(amounts) == 0 for amounts in deals.values())


def test_what_one_gang_hands_over_another_receives(seasons):
    given, taken = Counter(), Counter()
    for entry in (entry for season in seasons.values() for entry in season.campaign.ledger):
        match entry.event:
            case ItemLost(item) if entry.rule == "Trade":
                given[entry.place, item] += 1
            case ItemGained(item) if entry.rule == "Trade":
                taken[entry.place, item] += 1
            case TerritoryLost(territory, taker) if taker:
                given[entry.gang, taker, territory] += 1
            case TerritoryGained(territory, giver) if giver:
                taken[giver, entry.gang, territory] += 1
    assert given
    assert given == taken


def priced(items):
    return Counter(piece.name for piece in pieces(items) if piece.own_value)


def test_every_item_of_value_is_somewhere_unless_the_ledger_lost_it(season):
    state, events = season.campaign.state, [entry.event for entry in season.campaign.ledger]
    kept = [gang.stash for gang in state.gangs.values()]
    kept += [f.gear for f in state.fighters.values()]
    held = priced(item for items in kept for item in items)
    held.update(priced(e.item for e in events if isinstance(e, ItemLost)))
    # A Leader who is hired elsewhere is a new record, with a copy of their kit.
    rehired = (e.newcomer for e in events if isinstance(e, Joined) and e.paid is not None)
    for fighter in rehired:
        old = next(
            f
            for f in state.fighters.values()
            if (f.gang_id, f.name) == (fighter.ousted_from, fighter.name)
        )
        held.subtract(priced(old.gear))
    # So is one who is transferred.
    held.subtract(priced(i for f in state.fighters.values() if f.transferred for i in f.gear))
    gained = [e.item for e in events if isinstance(e, ItemGained)]
    repriced = (e for e in events if isinstance(e, Repriced) and not e.item.own_value)
    gained += [e.item._replace(own_value=e.own_value, fittings=()) for e in repriced]
    assert held == priced(gained)


def test_a_replay_goes_on_from_a_snapshot_that_has_been_through_json(season):
    day, timeline = dt.date(2027, 2, 15), timeline_of(season.files)
    taken = json.dumps(timeline.seek(timeline.before_day(day + dt.timedelta(1))).as_data())
    start = Snapshot.from_data(json.loads(taken), edition(season.referee.rulebook.edition))
    later = {
        p: text.encode()
        for p, text in season.files.items()
        if season.trees[p].get("date", day) > day
    }
    rest = Timeline(read(later), start)
    rest.play()
    assert export(Campaign.of(rest)) == export(season.campaign)


def test_two_versions_share_their_past_and_end_as_each_would_alone(season):
    last = max(battles(season.trees))
    new = read(encoded(season.files))
    fewer = {path: text for path, text in season.files.items() if path != last}
    before, after = replay_both(read(dict.fromkeys(fewer, b""), known=new.sound(fewer)), new)
    moment = next(chapter.round for chapter in after.chapters if chapter.sources[0].file == last)
    shared = [chapter.round for chapter in after.chapters].index(moment)
    assert before.chapters[shared - 1] is after.chapters[shared - 1]
    assert (export(before), export(after)) == (export(referee(fewer)), export(season.campaign))


def test_making_offers_changes_nothing(season):
    """A listener has every entry tried that could be added, and takes none."""
    offered = []
    idle = dict.fromkeys(("begin", "owed", "question"), lambda *_: None)
    onlooker = SimpleNamespace(**idle, attends=lambda _: True, offers=offered.extend)
    onlooker.has_pickers = lambda: False
    day = dt.date(2027, 1, 25)
    heard = timeline_of(season.files)
    heard.referee.listener = onlooker
    heard.play(heard.before_day(day + dt.timedelta(1)))
    assert offered
    assert (
        Snapshot.of(heard.referee).state
        == Snapshot.of(referee(season.files, until=day).referee).state
    )


def test_credits_and_reputation_are_never_negative(season):
    credits, reputation = Counter(), Counter()
    for entry in season.campaign.ledger:
        if isinstance(entry.event, Credits):
            credits[entry.gang] += entry.event.amount
        if isinstance(entry.event, Reputation):
            reputation[entry.gang] += entry.event.change
        assert min(credits[entry.gang], reputation[entry.gang]) >= 0
    for gang in season.campaign.state.gangs.values():
        assert (gang.credits, gang.reputation) == (credits[gang.id], reputation[gang.id])


def test_a_gang_with_an_heir_has_one_leader_or_is_told_to_choose(season):
    def inspect(day, judge):
        waiting = [p.message for p in judge.problems if str(p.code) == "leader-wanted"]
        for gang in judge.state.gangs.values():
            leaders = sum(fighter.category == "leader" for fighter in gang.roster)
            told = any(message.startswith(f"{gang.name} has lost") for message in waiting)
            assert leaders <= 1
            if not judge.rules.gang_types[gang.type].has_leader:
                continue
            assert leaders or not contenders(gang) or told or gang.withdrawn, (day, gang)

    for day, judge in mornings(season.files):
        inspect(day, judge)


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
    assert outcome(mixed) == season.outcome


def test_adding_skirmishes_changes_nothing(season):
    copies = {
        path.replace(".yml", "-again.yml"): tree | {"game": 2, "skirmish": "Practice"}
        for path, tree in battles(season.trees).items()
    }
    assert outcome(season.trees | copies) == season.outcome


def test_filing_each_side_on_its_own_changes_nothing(season):
    trees = dict(season.trees)
    for path, tree in battles(season.trees).items():
        del trees[path]
        for gang, side in tree["gangs"].items():
            sides = {other: {"unfinished": True} for other in tree["gangs"]} | {gang: side}
            trees[path.replace(".yml", f"-by-{gang}.yml")] = tree | {"gangs": sides}
    assert outcome(trees) == season.outcome


@pytest.mark.parametrize("weeks", [1, 3, 5])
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


@pytest.mark.parametrize("as_they_stand", [False, True])
def test_every_card_comes_over_to_the_next_season_as_it_was(season, as_they_stand):
    last = referee(season.files, until=dt.date(2027, 2, 15))
    plan, were = plan_next_season(last, "Next", None, as_they_stand), export(last)["gangs"]
    files = {f"gangs/{gang_id}.yml": each.text for gang_id, each in plan.successors.items()}
    new = referee(files | {"campaign.yml": plan.settings})
    assert new.errors == []
    for gang_id, gang in export(new)["gangs"].items():
        assert gang["fighters"]
        for name, card in gang["fighters"].items():
            was = were[gang_id]["fighters"][name]
            # Where the format retires a Leader, an heir takes over.
            is_heir = not as_they_stand and name == gang["leader"]
            assert is_heir or card["category"] == was["category"], name
            for key in ("stats", "xp", "kills", "injuries"):
                assert card[key] == was[key], (name, key)


def test_the_example_campaign_is_legal_and_in_apotheosis():
    root = Path(__file__).parents[2] / "campaign"
    files = {p.relative_to(root).as_posix(): p.read_text("utf-8") for p in root.rglob("*.yml")}
    campaign = referee(files)
    assert (campaign.errors, campaign.state.progress.phase) == ([], "apotheosis")
