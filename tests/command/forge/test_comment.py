"""`comment`, against a mock of GitHub."""

import json

import pytest

from gangwar.forge.comment import MARKER
from tests.command.club import battle
from tests.command.forge.github import TOKEN, mock_github


@pytest.fixture
def github(tmp_path):
    with mock_github(tmp_path) as forge:
        yield forge


def post(club, github, token=TOKEN, status=0):
    return club.run("comment", "../summary.json", status=status, GITHUB_TOKEN=token, **github.env)


def check(club, status=0):
    (club.root.parent / "summary.json").unlink(missing_ok=True)
    return club.summary("--summary-file", "../summary.json", status=status)


def test_one_comment_is_kept_up_to_date(club, github):
    github.say("brown", f"{MARKER} I can type that too")
    for _ in range(120):
        github.say("yellow", "Well played")
    club.commit().write("battles/one.yml", battle(1, "wasp"))
    check(club, status=1)
    post(club, github)
    assert "The referee refuses this" in github.comments[-1]["body"]
    summary = check(club.edit("battles/one.yml", "wasp\n", "wasps\n"))
    post(club, github)
    assert len(github.comments) == 122
    assert github.comments[-1]["body"].strip() == f"{MARKER}\n{summary}".strip()
    assert github.comments[0]["body"].endswith("I can type that too")


def test_a_check_that_has_been_overtaken_posts_nothing(club, github):
    github.push(7, "a later commit")
    check(club.commit())
    assert "nothing is posted" in post(club, github).stdout
    assert github.comments == []


def test_a_forged_summary_is_still_only_text(club, github):
    forged = [{"title": "@everyone <script>", "points": [{"text": "[x](y) " * 999}] * 50}]
    (club.root.parent / "summary.json").write_text(json.dumps(forged))
    post(club, github)
    [body] = [comment["body"] for comment in github.comments]
    assert not any(live in body for live in ("@everyone", "<script", "[x]"))
    assert len(body) < 65_536


@pytest.mark.parametrize("content", [None, "## Markdown", '[{"title": 3}]', "[" * 300])
def test_a_missing_or_broken_summary_replaces_the_last(club, github, content):
    github.say("github-actions[bot]", f"{MARKER}\nThe referee accepts this")
    if content:
        (club.root.parent / "summary.json").write_text(content)
    post(club, github)
    assert "The referee did not finish" in github.comments[0]["body"]


def test_a_token_that_cannot_write_is_explained(club, github):
    said = post(club, github, token="read-only", status=1).stderr
    assert "Resource not accessible by integration. Check the job's `permissions`." in said
    assert "read-only" not in said
