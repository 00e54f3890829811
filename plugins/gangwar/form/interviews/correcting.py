"""A published file as a draft again, and what correcting it does to all that came after."""

from typing import Any

from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.replay.chapters import Battle
from gangwar.files.folder import Document, kind_of
from gangwar.form.drafts import headings
from gangwar.form.drafts.draft import Draft, Json, Sheet
from gangwar.form.records.calendar import Calendar
from gangwar.names import fold
from gangwar.views.review.outline import Point, shortened


def reopened(calendar: Calendar, path: str, draft_id: str) -> tuple[Draft, Json]:
    """A draft with the file's heading, and the body that is still to become its answers."""
    documents = _with_its_halves(calendar, path)
    data: Json = {}
    for document in documents:
        data = _joined(data, _as_data(calendar, document))
    corrects = [source.file for source, _ in documents]
    draft = Draft.model_validate({"id": draft_id, "kind": kind_of(path), "corrects": corrects})
    draft.heading = headings.typed(draft.kind, data) | {
        "opening": "yes" if "opening" in data else ""
    }
    sides = data.get(draft.root) or {}
    open_ = {gang: side for gang, side in sides.items() if side.get("unfinished")}
    draft.gangs, draft.own = list(sides), [gang for gang in sides if gang not in open_]
    parties = {fold(name): name for name in (*data.get("outsiders", ()), "draw")}
    draft.winner = [parties.get(fold(n)) or calendar.id_of(n) for n in data.get("winner", ())]
    draft.left_open, draft.house_rules = open_, data.get("house_rules")
    own = {gang: sides[gang] | {"unfinished": None} for gang in draft.own}
    body = {k: v for k, v in data.items() if k not in draft.outline() or k == "opening"}
    return draft, body | dict.fromkeys(("id", "after", "replaces")) | {draft.root: own}


def _with_its_halves(calendar: Calendar, path: str) -> list[Document[Any]]:
    """A battle is corrected whole, since its files must agree. The one with its page is first."""
    for chapter in calendar.chapters(calendar.past(calendar.archive.day_of(path))):
        if isinstance(chapter, Battle) and any(source.file == path for source in chapter.sources):
            return list(chapter.halves)
    return [calendar.archive.document(path)]


def _as_data(calendar: Calendar, document: Document[Any]) -> Json:
    data: Json = document.data.model_dump(
        mode="json", by_alias=True, exclude_unset=True, exclude_none=True, warnings=False
    )
    for root in {"gangs", "adjust"} & data.keys():
        data[root] = {calendar.id_of(name): side for name, side in data[root].items()}
    return data


def _joined(one: Json, other: Json) -> Json:
    if not one:
        return other
    both = (one, other)
    sides = {
        gang: min(
            (half["gangs"][gang] for half in both), key=lambda s: (s.get("unfinished", 0), -len(s))
        )
        for gang in one["gangs"]
    }
    joined = {
        "story": "\n\n".join(dict.fromkeys(filter(None, (half.get("story") for half in both)))),
        "waive": other.get("waive", {}) | one.get("waive", {}),
    } | {
        key: list({fold(name): name for half in both for name in half.get(key, ())}.values())
        for key in ("photos", "outsiders")
    }
    stated = {key: value for key, value in (*other.items(), *one.items(), *joined.items()) if value}
    return stated | {"gangs": sides}


def keep_old_names(sheet: Sheet, data: Json, original: Any) -> None:
    """Later reports still call a gang and its fighters what its first file did."""
    pairs = [(data, original)]
    for number, fighter in enumerate(original.fighters):
        if path := sheet.paths.get(("fighters", number)):
            pairs.append((data["fighters"][path[1]], fighter))
    for now, was in pairs:
        names = {fold(name): name for name in (*now.get("formerly", ()), was.name)}
        names.pop(fold(now.get("name") or was.name), None)
        now["formerly"] = list(names.values()) or None


def later_results(before: Campaign, after: Campaign) -> list[str]:
    # Imported here, since most visits correct nothing and the page waits for every import.
    from gangwar.views.review import later
    from gangwar.views.review.changes import Comparison

    change = Comparison({}, before, {}, after)
    lines = [*later.records_and_places(change), *later.later_results(change)]
    return [point.text for point in shortened(list(map(Point, lines)))]
