"""The YAML library's parsers, each as a function that gives a text's next event."""

from collections.abc import Callable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

Events = Callable[[str], Callable[[], Any]]

PARSER_ERRORS = (YAMLError, ValueError, OverflowError)
"""The last two are the pure parser's, on an escape such as `\\U99999999`."""


def pure_events(text: str) -> Callable[[], Any]:
    return YAML(typ="safe", pure=True).parse(text).__next__  # type: ignore[no-any-return]


try:
    from _ruamel_yaml import CParser
except ImportError:  # A browser has no C parser.
    fastest_events: Events = pure_events
else:

    def fastest_events(text: str) -> Callable[[], Any]:
        return CParser(text).get_event  # type: ignore[no-any-return]
