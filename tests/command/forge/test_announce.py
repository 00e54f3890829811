"""`announce`, against mocks of GitHub and Discord."""

import json
import re

import pytest

from gangwar.forge.discord import FeedItem, messages
from tests.command.club import MOLES, battle
from tests.command.forge.discord import SECRET, mock_discord
from tests.command.forge.github import TOKEN

pytestmark = pytest.mark.slow

SITE = "https://club.example/war"
OPEN = "unfinished: true"
WON = {"battles/new one.yml": battle(15, "wasps")}


@pytest.fixture
def chat():
    with mock_discord() as chat:
        yield chat


@pytest.fixture
def publish(season, chat):
    """Commit some files and announce them. Returns what the chat gains, and keeps the log."""

    def publish(files=None, commit="origin/main", webhook=chat.address):
        if files:
            season.arbitrate(files)
        season.runner.git("fetch")
        season.runner.git("switch", "--detach", commit)
        chat.posts.clear()
        env = season.forge.env | {"GITHUB_TOKEN": TOKEN, "DISCORD_WEBHOOK": webhook}
        publish.log = season.runner.run("announce", SITE_URL=SITE, **env).output
        assert SECRET not in publish.log
        return chat.text

    return publish


def test_each_half_brings_its_own_news_and_a_rebuild_brings_none(publish):
    wasps = "rewards: {reputation: 3}, territory: [{steal: Turf, from: moles}]"
    first = publish({"battles/a half.yml": battle(15, "wasps", wasps, OPEN)})
    assert "**Sump Wasps beat Slag Moles**\n- Sump Wasps: Took over Turf from Slag Moles." in first
    assert f"<{SITE}/battles/a%20half/>" in first
    assert publish() == ""
    moles = "injuries: [{fighter: Gaffer, roll: 66}], new_leader: Dig"
    second = publish({"battles/b.yml": battle(15, "wasps", OPEN, moles)})
    assert "Slag Moles: Gaffer died" in second
    assert "Slag Moles: Dig became Leader." in second
    assert "Turf" not in second
    assert publish({"../README.md": "Hello"}) == ""


def test_news_a_new_phase_and_new_top_dogs_are_told_and_a_plain_ruling_is_not(publish):
    assert (
        publish({"rulings/a.yml": "date: 2027-03-09\nreason: Owed\nadjust: {rats: {credits: 1}}"})
        == ""
    )
    ruling = (
        "date: 2027-03-10\ntitle: Time is up\nphase: apotheosis\nadjust: {rats: {reputation: 9}}"
    )
    said = publish({"rulings/time.yml": ruling})
    assert f"**Time is up**\n<{SITE}/rulings/time/>" in said
    assert "A new phase begins: Apotheosis." in said
    assert re.search(f"The Top Dogs are now Rats and .*\n<{SITE}/>", said)
    assert publish({"rulings/time.yml": f"{ruling}\nstory: As agreed."}) == ""


def test_a_correction_is_told_only_if_it_changes_the_news(publish):
    publish(WON)
    richer = battle(15, "wasps", "rewards: {credits: 5}", top="replaces: new one")
    assert (
        publish({"battles/fix.yml": richer, "gangs/moles.yml": MOLES.replace("Slag", "Ash")}) == ""
    )
    said = publish({"battles/again.yml": battle(15, "moles", top="replaces: fix")})
    assert "Corrected: Ash Moles beat Sump Wasps" in said


def test_commits_that_no_run_published_are_told_together_and_an_old_run_is_silent(season, publish):
    publish()
    season.arbitrate(WON)
    said = publish({"battles/next.yml": battle(22, "moles")})
    assert said.index("Sump Wasps beat") < said.index("Slag Moles beat")
    assert publish(commit="origin/main^") == ""


def test_a_name_stays_text_and_mentions_nobody(publish, chat):
    name = "@everyone <@1> **a** ||b|| [c](https://d.example) discord.gg/e :skull: `f`"
    publish({"gangs/moles.yml": MOLES.replace("Slag Moles", json.dumps(name))})
    assert name in publish({"battles/new.yml": battle(15, "moles")})
    for post in chat.posts:
        assert post["allowed_mentions"] == {"parse": []}
        ours = re.sub(rf"(?m)^\*\*|\*\*$|<{SITE}\S*>", "", post["content"])
        assert not re.search(r"@\w|<@|//|gg/e|[*|`\[:]", re.sub(r"\\.", "", ours))


def test_it_waits_as_discord_asks_and_keeps_to_a_thread(publish, chat, pauses):
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.25"}
    chat.answers = [(429, {"Retry-After": "7"}), (502, {}), (200, spent)]
    assert publish(WON, webhook=f"{chat.address}?thread_id=9\n").count("beat") == 1
    assert pauses == [7, 5, 0.25]
    assert chat.queries[-1] == {"thread_id": "9", "wait": "true"}


@pytest.mark.parametrize(
    ("answers", "requests"),
    [([(404, {})], 1), ([(500, {})] * 3, 3), ([(429, {"Retry-After": "1337"})], 1)],
)
def test_a_failure_is_a_warning_and_the_next_run_tells_all(publish, chat, answers, requests):
    publish()
    chat.answers, chat.queries = list(answers), []
    assert publish(WON) == ""
    assert publish.log.startswith("::warning::")
    assert len(chat.queries) == requests
    assert publish({"battles/next.yml": battle(22, "moles")}).count("beat") == 2


def test_a_bad_secret_or_an_outage_at_github_is_a_warning(season, publish, chat):
    for webhook in (SECRET, f"{chat.address} and more", f"http://[{SECRET}"):
        publish(WON if webhook == SECRET else None, webhook=webhook)
        assert publish.log.startswith("::warning::")
    season.forge.outages = {f"commits/{season.club.git('rev-parse', 'main')}/statuses": 3}
    assert publish() == ""
    assert "503" in publish.log
    publish(webhook="")
    assert "nothing is posted" in publish.log


def test_a_backlog_is_cut_to_five_messages_within_the_limit():
    item = FeedItem("🐀*" * 500, ["🐀_" * 500] * 40, f"{SITE}/battles/a/")
    packed = messages([item] * 30, SITE)
    assert len(packed) == 5
    assert max(len(message.encode("utf-16-le")) // 2 for message in packed) <= 2000
    assert packed[0].endswith(f"more.\n<{SITE}/battles/a/>")
    assert "more on the site" in packed[-1]
