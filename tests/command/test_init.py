"""`init`, and the workflows that it and this repository have."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from gangwar.scaffold import package
from tests.command.club import ROOT, Club


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("sump-war"))
    club.said = club.run("init", ".", "--name", 'The "Sump": #1').stdout
    return club


def workflows(root):
    files = sorted((root / ".github/workflows").iterdir())
    return {file.stem: YAML(typ="safe").load(file) for file in files}


def snapshot(root):
    return {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}


def test_a_new_campaign_passes_and_says_what_is_left_to_do(made):
    assert made.export()["name"] == 'The "Sump": #1'
    assert "\nruleset: gang-war-3\n" in made.read("campaign.yml")
    assert "Settings > Pages" in made.said
    assert "report/" in (made.root / "README.md").read_text()
    assert (made.root / ".github/pull_request_template.md").is_file()


def test_the_steps_start_with_the_virtualenv_if_that_is_not_on_the_path(empty):
    assert "bin/activate\n  cd new\n" in empty.run("init", "new", PATH="").stdout


def test_the_templates_make_a_legal_battle(made, empty):
    gang, report = ((made.root / f"templates/{n}.yml").read_text() for n in ("gang", "battle"))
    empty.write("campaign.yml", made.read("campaign.yml").replace("\n# ", "\n"))
    empty.write("gangs/my-gang.yml", gang).write("battles/one.yml", report)
    empty.write("gangs/their-gang.yml", gang.replace("My Gang", "Theirs").replace("my-name", "b"))
    assert [problem["code"] for problem in empty.problems()] == ["unfinished-side"]


def test_editors_are_pointed_at_schemas_that_are_there(made):
    settings = json.loads((made.root / ".vscode/settings.json").read_text())
    assert all((made.root / schema).is_file() for schema in settings["yaml.schemas"])
    pointer = re.search(r"\$schema=(.*)", made.read("campaign.yml"))[1]
    assert "minimum_battles" in json.loads(made.read(pointer))["properties"]


def test_the_example_is_this_repository_s(empty):
    empty.run("init", ".", "--example")
    assert empty.export() == empty.export(ROOT / "campaign")
    first_line = empty.run("report", "null-set", "last-candle").stdout.splitlines()[0]
    assert (empty.folder / "battles" / first_line.partition("$schema=")[2]).is_file()
    assert "already" in empty.run("init", ".", "--example", status=2).stderr


def test_nothing_is_overwritten(club):
    (club.root / "README.md").write_text("Ours")
    before = snapshot(club.root)
    assert "README.md" in club.run("init", ".").stdout
    assert before.items() < snapshot(club.root).items()
    assert (club.root / "mkdocs.yml").is_file()


def test_upgrading_writes_what_is_missing_in_the_campaign_s_own_format(empty):
    empty.write("campaign.yml", "name: Dust Falls\nruleset: Dominion-2\nterritories: [Tunnels]")
    empty.run("init", ".")
    readme = (empty.root / "README.md").read_text()
    assert readme.startswith("# Dust Falls\n\nA Necromunda Dominion campaign")
    assert "stake:" in (empty.root / "templates/battle.yml").read_text()


def test_upgrading_writes_the_tool_s_folder_again_and_keeps_to_its_forge(empty):
    empty.run("init", ".", "--gitlab")
    before = snapshot(empty.root)
    shutil.rmtree(empty.root / ".gangwar")
    empty.run("init", ".")
    assert snapshot(empty.root).keys() == before.keys()
    assert not (empty.root / ".github").exists()


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        (
            {"url": "https://example.org/gw.git", "vcs_info": {"vcs": "git", "commit_id": "c0de"}},
            "gangwar @ git+https://example.org/gw.git@c0de",
        ),
        (
            {"url": "https://example.org/g.whl", "archive_info": {"hashes": {"sha256": "f00d"}}},
            "gangwar @ https://example.org/g.whl#sha256=f00d",
        ),
        *(
            ({"url": url, "vcs_info": {"vcs": "git", "commit_id": "c0de"}}, None)
            for url in (
                "file:///home/me/gangwar",
                "ssh://git@example.org/gw.git",
                "https://me:secret@example.org/gw.git",
                "https://localhost/gw.git",
                "https://192.168.1.2/gw.git",
            )
        ),
        ({"url": "file:///home/me/gangwar", "dir_info": {"editable": True}}, None),
        ({}, None),
    ],
)
def test_only_an_origin_that_a_forge_can_reach_is_named(origin, requirement):
    assert package.requirement_for(origin) == requirement


def test_a_reachable_origin_needs_no_copy(empty, monkeypatch):
    requirement = "gangwar @ git+https://example.org/gw.git@c0de"
    monkeypatch.setattr("gangwar.scaffold.reachable", lambda: requirement)
    empty.run("init", "named")
    empty.run("init", "copied", "--vendor")
    assert requirement in (empty.root / "named/.gangwar/requirements.txt").read_text()
    assert [wheel.parts[-3] for wheel in empty.root.rglob("*.whl")] == ["copied"]


def test_this_repository_has_a_club_s_workflows(made):
    """A copy of it becomes a club's own, and a workflow's token cannot change a workflow."""
    for file in made.root.glob(".github/workflows/*"):
        ours = (ROOT / ".github/workflows" / file.name).read_text()
        assert ours == file.read_text().replace(f'"{package.PYTHON}"', '"3.11"')


def test_the_workflows_pass_zizmor():
    zizmor = [Path(sys.executable).with_name("zizmor"), "--offline", "--strict-collection"]
    done = subprocess.run([*zizmor, ROOT / ".github/workflows"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_nothing_from_a_fork_runs_with_a_write_token():
    found = workflows(ROOT)
    assert {"check", "comment", "merge", "publish"} <= found.keys()
    for name, workflow in found.items():
        assert "pull_request_target" not in workflow["on"]
        for job in workflow["jobs"].values():
            writes = "write" in job.get("permissions", workflow["permissions"]).values()
            assert not (writes and "pull_request" in workflow["on"]), name
            for step in job["steps"]:
                assert "ref" not in step.get("with", {})
                assert "${{" not in step.get("run", "")
                assert not (writes and "mkdocs" in step.get("run", ""))
                assert not re.search(r"install (\S+ )*gangwar\b", step.get("run", ""))


@pytest.mark.skipif(not shutil.which("actionlint"), reason="no actionlint")
def test_the_workflows_pass_actionlint():
    files = ROOT.glob(".github/workflows/*")
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_pre_commit_hooks_run_the_check(made, club):
    [shipped] = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    [local] = YAML(typ="safe").load(made.root / ".pre-commit-config.yaml")["repos"][0]["hooks"]
    for hook in (shipped, local):
        program, *words = hook["entry"].split()
        assert (program, hook["pass_filenames"], hook["always_run"]) == ("gangwar", False, True)
        club.start().run(*words)
        club.edit("gangs/wasps.yml", "Escher", "Esher").run(*words, status=1)


def test_a_draft_that_is_marked_as_ready_is_checked_and_so_considered_for_merging(made):
    check, merge = (
        YAML(typ="safe").load(made.root / f".github/workflows/{name}.yml")
        for name in ("check", "merge")
    )
    assert {"opened", "synchronize", "ready_for_review"} <= {*check["on"]["pull_request"]["types"]}
    clock = workflows(made.root)["clock"]
    assert merge["on"]["workflow_run"]["workflows"] == [check["name"], clock["name"]]
