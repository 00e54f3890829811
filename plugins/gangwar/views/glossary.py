"""The club's own explanations of traits, skills and other terms, as HTML that needs no script."""

import re
from functools import cached_property, lru_cache
from html import escape

from gangwar.names import fold
from gangwar.schema.rules.ruleset import Ruleset

_QUALIFIER = re.compile(r"^Master-crafted |( ×\d+| ?\([^()]*\))$")
"""What a card adds to a term, as in `Rapid Fire (1)` or `Frag grenades ×2`."""


@lru_cache(maxsize=4)
def _pattern(terms: tuple[str, ...], items: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern for any of the terms, as whole words that start with a capital."""
    # An item that holds a term is matched too, so that Power is not found in "Power sword".
    holders = (item for item in items if any(fold(term) in fold(item) for term in terms))
    longest_first = sorted(filter(None, (*terms, *holders)), key=len, reverse=True)
    # With an exact letter first in each, `re` skips to the few places where one could start.
    each = (
        rf"{re.escape(name[0].upper())}(?<!\w.)(?i:{re.escape(name[1:])})" for name in longest_first
    )
    return re.compile(rf"({'|'.join(each)})(?!\w)")


class Glossary:
    """The terms on one page. It remembers which were used, so that each is explained once."""

    def __init__(self, rules: Ruleset) -> None:
        self._entries, self._items = rules.glossary_index, rules.items
        self._ids: dict[str, str] = {}

    def term(self, name: str) -> str:
        """A name as HTML. If the club explains it, a tap opens the explanation."""
        key = self._key(name) if self._entries else None
        if key is None:
            return escape(name)
        target = self._ids.setdefault(key, f"term-{key.encode(errors='replace').hex()}")
        opens = f'type="button" class="term" popovertarget="{target}"'
        return f"<button {opens}>{escape(name)}</button>"

    def prose(self, text: str) -> str:
        """Sentences as HTML, in which each term that starts with a capital opens on a tap."""
        if not self._entries:
            return escape(text)
        pieces = self._names.split(text)
        return "".join(self.term(one) if n % 2 else escape(one) for n, one in enumerate(pieces))

    @cached_property
    def _names(self) -> re.Pattern[str]:
        return _pattern(tuple(name for name, _ in self._entries.values()), tuple(self._items))

    def _key(self, name: str) -> str | None:
        while fold(name) not in self._entries:
            if not _QUALIFIER.search(name):
                return None
            name = _QUALIFIER.sub("", name, count=1)
        return fold(name)

    def html(self) -> str:
        """The explanation of each term used so far. They are hidden until tapped, or printed."""
        entries = []
        for key, target in sorted(self._ids.items()):
            name, meaning = map(escape, self._entries[key])
            entries.append(f'<div id="{target}" popover><dt>{name}</dt><dd>{meaning}</dd></div>')
        return f'<dl class="glossary">{"".join(entries)}</dl>' if entries else ""
