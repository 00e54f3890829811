"""A player who brings a gang from YakTribe."""

import json


def bring(club, content, *words, status=0):
    """Import a gang, or the bytes of a whole export, into a club."""
    file = club.root / "export.json"
    file.write_bytes(
        content if isinstance(content, bytes) else json.dumps({"gang": content}).encode()
    )
    return club.run("import", "yaktribe", "export.json", "--player", "wick", *words, status=status)
