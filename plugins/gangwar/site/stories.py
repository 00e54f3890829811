"""Players' stories: Markdown without HTML, pictures from elsewhere, or links that could run."""

from collections.abc import Sequence
from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_LONGEST_TEASER = 200


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Allow only whole addresses, since a story is shown on several pages."""
        return url.lower().startswith(("https://", "http://", "mailto:"))


_MARKDOWN = _Markdown("gfm-like", {"html": False}).disable("image")
# Without a scheme, "he ran.So did she" would be taken for an address.
_MARKDOWN.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]
# A wide table scrolls, so that its words need not be broken.
_SCROLLER = '<div class="scroll" tabindex="0" role="group" aria-label="Table">'
_MARKDOWN.add_render_rule("table_open", lambda *_: f"{_SCROLLER}<table>")
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


class Story(NamedTuple):
    html: Markup
    words: str
    """The whole story as plain text."""


@lru_cache(maxsize=1 << 12)
def story(text: str) -> Story:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        # A story's headings must not join the outline of the page.
        if token.type.startswith("heading"):
            token.tag = "p"
            token.attrs = {"class": "crosshead"} if token.nesting == 1 else {}
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    words = " ".join(_plain(token.children) for token in tokens if token.children)
    return Story(Markup(html), words)


def teaser(texts: Sequence[str]) -> str:
    """The first words of the first of some stories."""
    return _shortened(story(texts[0]).words) if texts else ""


def _plain(tokens: Sequence[Token]) -> str:
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def _shortened(words: str) -> str:
    if len(words) <= _LONGEST_TEASER:
        return words
    cut = shorten(words[: 2 * _LONGEST_TEASER], _LONGEST_TEASER, placeholder="…")
    # Not every script has spaces to cut at.
    return cut if len(cut) > 1 else words[:_LONGEST_TEASER] + cut
