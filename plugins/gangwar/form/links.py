"""A draft as text for an address's fragment, which a browser never sends to a server."""

import base64
import zlib

from gangwar.form.draft import Draft

MOST_BYTES = 100_000
"""Of a draft, unpacked. A long report of two sides has about 10,000."""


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
        if len(data) == MOST_BYTES:
            raise BadLink(f"This link holds more than {MOST_BYTES:,} bytes, which no report needs.")
        if inflater.eof:
            return Draft.model_validate_json(data)
    except (ValueError, zlib.error):
        pass
    raise BadLink("This link is damaged, or was cut short on its way. Ask for it again.")
