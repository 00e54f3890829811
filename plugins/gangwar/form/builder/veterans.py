"""Last season's fighters, from whom a gang that was carried over can pick its own veterans."""

from collections.abc import Iterator

from pydantic import TypeAdapter

from gangwar.form.drafts.draft import Json, entry_key, question_key
from gangwar.form.interviews.adopting import flattened
from gangwar.problems import Path
from gangwar.schema.gang import GangFile


def read_veterans(text: bytes) -> dict[str, list[Json]]:
    """Each gang's entries, by its id, from the file that `gangwar next-season` leaves."""
    return {
        gang_id: [
            fighter.model_dump(by_alias=True, exclude_unset=True, mode="json", warnings=False)
            for fighter in gang.fighters
        ]
        for gang_id, gang in TypeAdapter(dict[str, GangFile]).validate_json(text).items()
    }


def enlisting(veteran: Json, entry: Path) -> Json:
    """What a draft is to say for it to have a veteran's whole entry at an address."""

    def keys() -> Iterator[tuple[str, object]]:
        for (_, _, *within), value in flattened({"fighters": [veteran]}):
            at = (*entry, *within)
            yield entry_key(at) if isinstance(value, dict) else question_key(at, []), value

    return dict(keys())
