"""A draft as text for an address's fragment, which a browser never sends to a server."""

import base64
import zlib

from gangwar.form.drafts.draft import Draft

MOST_BYTES = 100_000
"""Of a draft, unpacked."""
MOST_ENTRIES = 200


class BadLink(Exception):
    pass


def pack(draft: Draft) -> str:
    deflated = zlib.compress(draft.model_dump_json(exclude_defaults=True).encode(), 9)
    return base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def unpack(text: str) -> Draft:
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
    if not draft:
        raise BadLink("This link is damaged, or was cut short on its way. Ask for it again.")
    return draft
