"""Two phones that each kept one side of a battle, and the one draft that has both."""

import json

from gangwar.form.drafts.draft import Draft, Json
from gangwar.form.night.seat import NOTES
from gangwar.names import fold

_AGREED = ("scenario", "game", "skirmish")


def join(mine: Draft, theirs: Draft) -> Json:
    """The keys of `mine` once it has their sides too, or a refusal that says what differs."""
    if mine.winner and theirs.winner and set(mine.winner) != set(theirs.winner):
        return _differ("who won")
    own = {key: text for key, text in mine.heading.items() if text.strip()}
    for key in _AGREED:
        if key in own and fold(theirs.heading.get(key) or own[key]) != fold(own[key]):
            return _differ(f"the {key}")
    for key, value in theirs.answers.items():
        if not _side(key) and value is not None and mine.answers.get(key) not in (None, value):
            return _differ(f"the {json.loads(key)[0]}")
    stories = dict.fromkeys(filter(None, (d.heading.get("story") for d in (mine, theirs))))
    new = [gang for gang in theirs.sides if gang not in mine.sides]
    return {
        "own": [*mine.sides, *new],
        "winner": mine.winner or theirs.winner,
        "heading": theirs.heading | own | {"story": "\n\n".join(stories)},
        "answers": {key: value for key, value in mine.answers.items() if _side(key) not in new}
        | {k: v for k, v in theirs.answers.items() if v is not None and _side(k) in (*new, None)},
    }


def _side(key: str) -> str | None:
    """None for an answer that is about the whole battle."""
    root, gang, *_ = json.loads(key)
    return str(gang) if root in ("gangs", NOTES) else None


def _differ(what: str) -> Json:
    return {"refusal": f"This report and yours disagree on {what}. Change one, and try again."}
