"""The keys under which a draft keeps its answers."""

import re

from gangwar.engine.asking.questions import Question
from gangwar.engine.model.state import Gang
from gangwar.form.drafts.answers import Cast
from gangwar.form.drafts.draft import question_key
from gangwar.names import fold
from gangwar.problems import Path


def answer_keys(
    question: Question, address: Path, about: list[str], cast: Cast, each: list[str]
) -> dict[str, str]:
    """An answer belongs to the fighters that its question is `about`, and to its kind of die.

    If a die is wanted for `each` of some names, each has a key of its own.
    """
    subjects = cast.identity(about)
    if about and fold(str(address[-1])) == fold(about[0]):  # As in `extra_xp: {Gus: 1}`.
        address = (*address[:-1], subjects[0])
    if question.die:
        subjects.append(question.die.value)
    if not each:
        return {question_key(address, subjects): ""}
    return {
        question_key(address, [*subjects, cast.identity(name), str(each[:n].count(name))]): name
        for n, name in enumerate(each)
    }


def named_in_label(question: Question, gang: Gang) -> list[str]:
    """Whom version 0.2.0 took a question to be about, even the Doc in "the Doc's fee"."""
    fighters = (*gang.fighters.values(), *gang.captives)
    names = [fighter.name for fighter in fighters if fighter.name in question.label]
    any_of = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.findall(rf"(?<!\w)(?:{any_of})(?!\w)", question.label) if names else []
