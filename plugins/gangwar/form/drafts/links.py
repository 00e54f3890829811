"""A draft as text for an address's fragment, which a browser never sends to a server."""

import base64
import zlib
from collections.abc import Callable

from gangwar.form.drafts.draft import Draft

MOST_BYTES = 100_000
"""Of a draft, unpacked."""
MOST_ENTRIES = 200

_STAYS_ON_THE_PHONE = {"handed", "names", "state", "begun_at", "updated"}


class BadLink(Exception):
    pass


def pack(draft: Draft) -> str:
    text = draft.model_dump_json(exclude_defaults=True, exclude=_STAYS_ON_THE_PHONE)
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(text: str, is_readable: Callable[[str, str], object]) -> Draft:
    """Anyone can write a link, so it may be anything at all."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(f"{text}=="), MOST_BYTES)
        draft = Draft.model_validate_json(data) if inflater.eof else None
    except (ValueError, zlib.error):
        data, draft = b"", None
    if len(data) == MOST_BYTES or (draft and len(draft.entries) > MOST_ENTRIES):
        raise BadLink(
            f"A link may hold {MOST_BYTES:,} bytes and {MOST_ENTRIES} entries, and this has more."
        )
    files = [*draft.brought, *filter(None, [draft.file])] if draft else []
    misfiled = draft and draft.file and not draft.file.path.startswith(draft.kind)
    if not draft or misfiled or not all(is_readable(file.path, file.text) for file in files):
        raise BadLink("This link is damaged, or was cut short on its way. Ask for it again.")
    return draft.model_copy(update={"handed": [draft.file] if draft.file else [], "state": ""})
