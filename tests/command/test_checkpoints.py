"""Whatever is kept from earlier runs, a campaign comes out as it does from a fresh one."""

import datetime as dt
import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from gangwar.disk import cache, checkpoints, files_in
from gangwar.disk.checkpoints import DiskStore, resume
from gangwar.engine.replay.campaign import replay
from gangwar.engine.replay.checkpoints import CheckpointStore
from gangwar.engine.replay.snapshots import Snapshot
from gangwar.engine.replay.timeline import Timeline
from gangwar.files.folder import read
from gangwar.views.export import export
from gangwar.views.problems import describe
from tests.command.club import Club
from tests.files.frozen import FROZEN
from tests.simulator import simulate
from tests.support import War, encoded, write

pytestmark = pytest.mark.slow
DATE = re.compile(r"\d{4}-\d\d-\d\d")


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("GANGWAR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/checkpoints"


@pytest.fixture(scope="module", params=["gang-war-3", "dominion-2"])
def season(request):
    return simulate(seed=1, battles=32, gangs=6, ruleset=request.param)


@pytest.fixture
def quiet_war():
    war = War()
    for _ in range(70):
        war.battle(wasps="rewards: {credits: 10}")
    return war.files


def outcome(campaign):
    return [describe(problem, campaign, ".") for problem in campaign.problems], export(campaign)


def played(campaign):
    return sum(bool(chapter.phase) for chapter in campaign.chapters)


def edited(files, dice):
    """The files after one change, of a kind that can reach back or forward in time."""
    dated = sorted((path for path in files if DATE.search(path)), key=lambda p: DATE.search(p)[0])
    path = dice.choice(dice.choice([dated, dated[-12:], dated[-12:]]))
    text, new = files[path], path.replace(".yml", f"-{dice.randrange(999)}.yml")
    day = dt.date.fromisoformat(DATE.search(text)[0]) + dt.timedelta(dice.choice([-30, -2, 1, 400]))
    gang, other = dice.choice([p for p in files if p.startswith("gangs/")]), dice.choice(dated)
    number = dice.choice(list(re.finditer(r"\d+", text)))
    ruling = f"date: {day}\nreason: Why not\n"
    changes = [
        {path: text[: number.start()] + str(dice.randint(1, 6)) + text[number.end() :]},
        {path: None},
        {path: None, new: text},
        {path: f"# A remark.\n{text}"},
        {path: text[: len(text) // 2]},
        {path: DATE.sub(str(day), text, count=1)},
        {path: f"{text}after: {other}\n"},
        {path: f"{text}counts_from: {day}\n"},
        {path: f"{text}id: x\n", other: f"{files[other]}id: x\n"},
        {path: re.sub(r"(?m)^(  crew-\d+:)$", r"\1\n    unfinished: true", text, count=1)},
        {new: DATE.sub(str(day), text, count=1)},
        {new: f"{text}replaces: {path}\n"},
        {"rulings/odd.yml": ruling + "house_rules: {rating_per_territory: 7}\n"},
        {"rulings/odd.yml": ruling + "withdraw: crew-2\n"},
        {"rulings/odd.yml": ruling + "settings: {name: Renamed}\n"},
        {gang: files[gang].replace("player: ", "player: not-")},
        {"campaign.yml": files["campaign.yml"] + "waive: {unused-territory: We forget}\n"},
    ]
    return {p: text for p, text in (files | dice.choice(changes)).items() if text is not None}


def damage(kept, dice):
    file, other = (dice.choice(sorted(kept.iterdir())) for _ in range(2))
    content = file.read_bytes()
    cut = dice.randrange(len(content) + 1)
    nudged = re.sub(rb'(credits\\?": ?"?)', rb"\g<1>1", content)
    file.write_bytes(dice.choice([b"", content[:cut], nudged, other.read_bytes()]))


def test_any_edit_and_any_damage_give_what_a_fresh_run_does(season, kept, tmp_path):
    dice, in_memory, files, resumed = random.Random(1), CheckpointStore(), season, 0
    for _ in range(12):
        fresh = replay(read(encoded(files)))
        from_disk = resume(tmp_path / "campaign", encoded(files))
        assert outcome(from_disk) == outcome(fresh)
        assert outcome(replay(read(encoded(files)), store=in_memory)) == outcome(fresh)
        resumed += played(from_disk) < played(fresh)
        files = edited(season if fresh.errors else files, dice)
        if dice.random() < 0.3:
            damage(kept, dice)
    assert resumed > 2


def test_only_the_last_chapters_are_refereed_after_a_new_report(quiet_war, tmp_path):
    resume(tmp_path / "campaign", encoded(quiet_war))
    report = json.loads(quiet_war["battles/70.yml"]) | {"date": "2028-08-01"}
    files = quiet_war | {"battles/new.yml": json.dumps(report)}
    campaign = resume(tmp_path / "campaign", encoded(files))
    assert campaign.state.gangs["wasps"].credits == 300 + 71 * 10
    assert 16 <= played(campaign) < 32


@pytest.mark.usefixtures("may_fork")
@pytest.mark.parametrize(("named_by", "is_spared"), [("{day}", True), ("{backwards}", False)])
def test_a_first_check_has_a_head_start_if_names_give_the_order(
    named_by, is_spared, tmp_path, monkeypatch
):
    monkeypatch.setattr(checkpoints, "WORTH_A_HEAD_START", 100)
    war = War()
    for _ in range(160):
        war.battle(wasps="rewards: {credits: 10}")
    files = {path: text for path, text in war.files.items() if not path.startswith("battles/")}
    for path in war.files.keys() - files.keys():
        day = dt.date.fromisoformat(DATE.search(war.files[path])[0])
        name = named_by.format(day=day, backwards=(dt.date.max - day).days)
        files[f"battles/{name}.yml"] = war.files[path]
    campaign = resume(tmp_path / "campaign", encoded(files))
    assert campaign.state.gangs["wasps"].credits == 300 + 160 * 10
    assert (played(campaign) < len(campaign.chapters)) is is_spared


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda folder: folder.name)
def test_nothing_is_lost_by_going_through_the_disk_after_every_chapter(frozen, kept):
    folder, store = read(files_in(frozen / "campaign")), DiskStore(cache.Cache(kept))
    for position in range(1, Timeline(folder).end):
        Timeline(folder, store=store).seek(position)
    resumed = replay(folder, store=store)
    assert played(resumed) == 1
    assert outcome(resumed) == outcome(replay(folder))


def test_a_snapshot_keeps_a_setting_that_is_stated_as_its_default():
    taken = Snapshot.of(War("leadership_challenges: true").campaign.referee)
    back = Snapshot.from_data(json.loads(json.dumps(taken.as_data())), taken.rulebook)
    assert back.settings.model_fields_set == taken.settings.model_fields_set


def test_another_engine_does_not_use_them(quiet_war, tmp_path, monkeypatch):
    first = resume(tmp_path / "campaign", encoded(quiet_war))
    monkeypatch.setattr(cache, "_engine", lambda: "a later one")
    assert played(resume(tmp_path / "campaign", encoded(quiet_war))) == played(first)


def test_a_cache_that_cannot_be_written_is_done_without(quiet_war, kept, tmp_path):
    kept.parent.write_text("A file, where a folder should be.")
    assert resume(tmp_path / "campaign", encoded(quiet_war)).state.gangs["wasps"].credits == 1000


def test_runs_side_by_side_agree_and_the_cache_stays_within_its_limit(
    quiet_war, kept, tmp_path, monkeypatch
):
    monkeypatch.setattr(cache, "MOST_BYTES", 30_000)
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda _: resume(tmp_path / "campaign", encoded(quiet_war)), range(8))
        assert {run.state.gangs["wasps"].credits for run in runs} == {1000}
    cache.Cache(kept).put("one more", "x" * 20_000)
    assert 0 < sum(file.stat().st_size for file in kept.iterdir()) <= 30_000


def test_a_workflow_keeps_nothing_and_nor_does_a_repository(quiet_war, kept, tmp_path):
    club = Club(tmp_path / "club")
    write(club.folder, quiet_war)
    club.commit().run("check", GANGWAR_CACHE=str(club.root / ".cache"))
    assert not (club.root / ".cache").exists()
    club.run("check", "--format", "github")
    club.run("check", "--base", "HEAD")
    assert not kept.exists()
    assert club.run("check").stdout == club.run("check").stdout
    assert any(kept.iterdir())
