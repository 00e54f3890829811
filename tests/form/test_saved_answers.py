"""An answer is kept under whom its question is about, and not under the question's words."""

import pytest

from gangwar.engine.asking.questions import Question
from gangwar.form.interviews.interview import Interview
from gangwar.form.interviews.keys import named_in_label
from tests.form.club import FILES, TODAY
from tests.form.player import Player, battle, service_for
from tests.simulator import player as simulator
from tests.simulator import simulate
from tests.support import NEWEST

WITH_A_DOC = FILES | {"gangs/dogs.yml": FILES["gangs/dogs.yml"].replace("Brakk", "Doc")}


def test_rewording_every_label_loses_no_answer(monkeypatch):
    player = battle(service_for(FILES)).hurt("Gus", 55).answer("escape", 2).answer("webbed", True)
    before = player.answer("Brakk: extra XP", 2).text()
    hear = Interview.question

    def reworded(self, question: Question):
        return hear(self, question._replace(label="something else"))

    monkeypatch.setattr(Interview, "question", reworded)
    assert Player(service_for(FILES), **player.draft).text() == before


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", NEWEST)
def test_a_question_that_names_a_fighter_is_about_them(ruleset, monkeypatch):
    hear, named = simulator.Player.question, []

    def checked(self, question):
        names = named_in_label(question, self.gang)
        assert set(names) <= {fighter.name for fighter in question.about}, question.label
        named.extend(names)
        return hear(self, question)

    monkeypatch.setattr(simulator.Player, "question", checked)
    simulate(1, battles=30, gangs=4, ruleset=ruleset)
    assert named


def test_a_draft_of_0_2_0_keeps_its_answers():
    """That version took "the Doc's fee" to be about a fighter called Doc."""
    answers = {
        '["gangs","dogs","crew",[]]': ["Doc", "Gus"],
        '["gangs","dogs","extra_xp","Gus",["Gus"]]': "2",
        '["gangs","dogs","took_out","Gus",["Gus"]]': ["Kit"],
        '["gangs","dogs","injuries",0]': {"fighter": "Gus"},
        '["gangs","dogs","injuries",0,"roll",["Gus","D66"]]': 61,
        '["gangs","dogs","actions",0]': {"action": "Medical Escort"},
        '["gangs","dogs","actions",0,"patient",[]]': "Gus",
        '["gangs","dogs","actions",0,"fighter",[]]': "Doc",
        '["gangs","dogs","actions",0,"fee",["Doc","2D6"]]': 3,
        '["gangs","dogs","actions",0,"roll",["Doc","Gus","D6"]]': 6,
    }
    sides = {"gangs": ["dogs", "queens"], "own": ["dogs"], "winner": ["dogs"]}
    player = Player(
        service_for(WITH_A_DOC), "battles", heading={"date": TODAY}, answers=answers, **sides
    )
    kills = player.question("Gus: enemies")
    assert [c["label"] for c in kills["choices"] if c["value"] in kills["answer"]] == ["Kit"]
    dogs = player.after(WITH_A_DOC)["dogs"]
    assert (dogs.credits, dogs.kills, dogs.fighters["gus"].status) == (100 - 30, 1, "active")
