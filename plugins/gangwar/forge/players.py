"""The club's players, by the forge's numeric id: a login can be given up, or imitated."""

from pydantic import PositiveInt, TypeAdapter, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from gangwar.names import fold

PLAYERS = ".github/players.yml"
"""The list's path. It is outside the campaign folder, so no change to it can merge itself."""


class BadList(Exception):
    """The list of players cannot be read. The exception's text says why."""


def players_with(account: int, content: bytes) -> set[str]:
    """The folded names that the list gives an account. A parent may file for a child, too."""
    try:
        listed = TypeAdapter(dict[str, PositiveInt]).validate_python(
            YAML(typ="base").load(content) or {}
        )
    except (YAMLError, ValidationError):
        hint = "Give each player once, on a line such as `sump-rat: 1234567`."
        raise BadList(f"{PLAYERS} cannot be read. {hint}") from None
    return {fold(player) for player, number in listed.items() if number == account}
