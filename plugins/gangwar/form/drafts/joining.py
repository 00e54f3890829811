"""Two phones' drafts of one report, and the one draft that has the best of both.

A draft is joined part by part. Each gang's side is a part, and so is all the rest.
"""

import json
from collections.abc import Mapping
from typing import Literal

from gangwar.form.drafts.draft import Draft, Json
from gangwar.form.drafts.headings import comma_list
from gangwar.names import fold

THE_REST = ""
Whose = Literal["mine", "theirs"]

_WINNER = "winner"
_ADDED_UP = ("story", "photos")


def disputes(mine: Draft, theirs: Draft) -> dict[str, Whose]:
    """The parts in which taking one version loses answers of the other, and who wrote last."""
    found = {}
    for part in (*dict.fromkeys([*mine.sides, *theirs.sides]), THE_REST):
        later = _later(mine, theirs, part)
        kept, lost = (
            _said(d, part) for d in ((mine, theirs) if later == "mine" else (theirs, mine))
        )
        if part == THE_REST and mine.kind == "battles":  # Each fills in what the other left blank.
            lost = {key: value for key, value in lost.items() if key in kept}
            if set(mine.ids).isdisjoint(theirs.ids):
                lost.pop("date", None)
        same_version = part in mine.edited and mine.edited[part] == theirs.edited.get(part)
        if not same_version and any(not _alike(kept.get(key), v) for key, v in lost.items()):
            found[part] = later
    return found


def join(mine: Draft, theirs: Draft, chosen: Mapping[str, Whose]) -> Draft:
    """`chosen` says whose version of a part to keep. Otherwise the one written last is kept."""

    def source(part: str) -> Draft:
        return mine if chosen.get(part, _later(mine, theirs, part)) == "mine" else theirs

    first, second = source(THE_REST), theirs if source(THE_REST) is mine else mine
    gangs = list(dict.fromkeys([*first.gangs, *(second.gangs if mine.kind != "battles" else ())]))
    answers = {
        key: value
        for draft in (mine, theirs)
        for key, value in draft.answers.items()
        if source(_part(draft, key)) is draft
    }
    heading = _typed(first)
    if mine.kind == "battles":
        heading = _typed(second) | heading
        answers |= {
            key: value
            for key, value in second.answers.items()
            if _part(second, key) == THE_REST and answers.get(key) is None
        }
        if set(mine.ids).isdisjoint(theirs.ids):  # The later date was written after midnight.
            heading["date"] = min(draft.heading["date"] for draft in (mine, theirs))
        heading |= _added_up(mine, theirs)
    parts = {*mine.edited, *theirs.edited}
    joined = mine.model_copy(
        update={
            "shared": [min(mine.ids[0], theirs.ids[0]), *sorted({*mine.ids, *theirs.ids})],
            "apart": sorted({*mine.apart, *theirs.apart} - {*mine.marks, *theirs.marks}),
            "order": second.order | first.order,
            "heading": heading,
            "gangs": gangs,
            "own": list(dict.fromkeys([*mine.sides, *theirs.sides])),
            "winner": first.winner or second.winner,
            "answers": answers,
            "edited": {part: source(part).edited.get(part, 0) for part in parts},
            "brought": list(dict.fromkeys([*theirs.brought, *mine.brought])),
            "names": mine.names | theirs.names,
            "state": "",
        }
    )
    # A finished file that says all of it stays as it is.
    whole = (draft for draft in (mine, theirs) if draft.file and _meant(draft) == _meant(joined))
    file = next((draft.file for draft in whole), None)
    # Their file's name is the one to keep, since their later reports may wait for it.
    files = [*mine.handed, *filter(None, (theirs.file, file))]
    handed = list(dict.fromkeys(reversed(files)))[::-1]
    return joined.model_copy(update={"file": file, "handed": handed})


def laid_over(mine: Draft, published: Draft, sides: list[str]) -> Draft:
    """A correction of a published report, with the heading and some sides of an overtaken draft."""
    correcting = {"corrects": published.corrects, "shared": mine.ids, "state": ""}
    if mine.kind != "battles" or set(mine.gangs) != set(published.gangs):
        return mine.without_files().model_copy(update=correcting)
    chosen: dict[str, Whose] = {gang: "mine" if gang in sides else "theirs" for gang in mine.gangs}
    joined = join(mine.without_files(), published, chosen | {THE_REST: "mine"})
    place = {key: published.heading.get(key, "") for key in ("date", "game", "counts_from")}
    if not set(published.corrects).isdisjoint(mine.marks):  # Its player may have changed the date.
        place["date"] = mine.heading["date"]
    own = list(dict.fromkeys([*published.own, *sides]))
    stays = {"heading": joined.heading | place, "own": own, "left_open": published.left_open}
    return joined.model_copy(update=correcting | stays)


def _part(draft: Draft, key: str) -> str:
    root, gang, *_ = json.loads(key)
    return str(gang) if root == draft.root or gang in draft.gangs else THE_REST


def _typed(draft: Draft) -> dict[str, str]:
    return {key: text for key, text in draft.heading.items() if text.strip()}


def _said(draft: Draft, part: str) -> Json:
    """What a draft says in one part."""
    said: Json = {
        key: value
        for key, value in draft.answers.items()
        if value is not None and _part(draft, key) == part
    }
    if part != THE_REST:
        return said if part in draft.sides else {}
    apart = _ADDED_UP if draft.kind == "battles" else ()
    said |= {key: text for key, text in _typed(draft).items() if key not in apart}
    return said | ({_WINNER: sorted(draft.winner)} if draft.winner else {})


def _later(mine: Draft, theirs: Draft, part: str) -> Whose:
    """Whose version of a part was written last. A blank one never beats one with answers."""
    ours, their = ((bool(_said(d, part)), d.edited.get(part, 0)) for d in (mine, theirs))
    return "theirs" if their > ours else "mine"


def _alike(one: object, other: object) -> bool:
    both_text = isinstance(one, str) and isinstance(other, str)
    return fold(str(one)) == fold(str(other)) if both_text else one == other


def _added_up(mine: Draft, theirs: Draft) -> dict[str, str]:
    ours, their = (draft.heading.get("story", "").strip() for draft in (mine, theirs))
    story = ours if their in ours else their if ours in their else f"{ours}\n\n{their}"
    photos = (name for d in (mine, theirs) for name in comma_list(d.heading.get("photos", "")))
    added = {"story": story, "photos": ", ".join(dict.fromkeys(photos))}
    return {key: text for key, text in added.items() if text}


def _meant(draft: Draft) -> object:
    sides = {gang: _said(draft, gang) for gang in draft.sides}
    return sides, _said(draft, THE_REST), _typed(draft), set(draft.gangs)
