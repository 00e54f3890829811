"""Making text that a person typed into YAML that says what they meant.

YAML gives meanings to `!`, `#`, `'` and `:` that a name such as `'Ard Ned` or `Boss #2` does not
intend. Each such character is swapped for a Unicode noncharacter before parsing, and swapped
back in the values that come out. Lines keep their numbers.
"""

import re
import unicodedata

from gangwar.problems import Code, Fault

_SPECIAL = "!@`%?*&#'\":|>"
_MASKS = "".join(chr(0xFDD0 + offset) for offset in range(len(_SPECIAL)))
_MASK = str.maketrans(_SPECIAL, _MASKS)
UNMASK = str.maketrans(_MASKS, _SPECIAL)

_PROSE_KEYS = ("story", "reason", "scenario", "skirmish", "pact", "text")
_AFTER_PROSE_KEY = "|".join(f"(?<={key}:)" for key in _PROSE_KEYS)
# A colon is looked at when it lacks its space, when a second follows, or when prose does.
_SUSPECT = re.compile(
    rf"""[!@`%?*&#'"“„‘|>:](?:(?<!:)|(?=\S)|(?= [^,:\n{{}}\[\]]*+:\s)|(?i:{_AFTER_PROSE_KEY}))"""
)
_VALUE_START = re.compile(r"(?:^|[\[{,]|[:-] ) *(?:&\S+ +)?$")
_VALUE_END = r"(?= *(?:[,\]}\n]|:\s| #))"
_QUOTED = re.compile(
    # An apostrophe that opens a name must not pair up with one that closes a later name.
    rf"""(?:'(?:[^'\n]|''|\n(?! *(?:- |[\w -]{{1,40}}:\s)))*+'|"(?:[^"\\]|\\.)*+"){_VALUE_END}""",
    re.DOTALL,
)
_CURLY = re.compile(rf"(?:[“„]([^“”„\n]*+)[”“]|‘((?:[^‘’\n]|’(?=\w))*+)’){_VALUE_END}")
_BLOCK = re.compile(r"[|>][-+\d]{0,2} *(?:#.*)?\n")
_PROSE_KEY = re.compile(rf" *(?:{'|'.join(_PROSE_KEYS)})", re.IGNORECASE)
_NAMED = re.compile(r"\b(?:name|player): +(?:[^,{}\[\]]*\S )?$", re.IGNORECASE)
_BARE_KEY = re.compile(r"(?:^ *(?:- +)?|[{,] *)[^\W\d][\w' -]*$")
_SECOND_COLONS = re.compile(r"(?: [^,:\n{}\[\]\"'#|>“‘][^,:\n{}\[\]#]*+:(?=\s))+")
_ANCHOR = re.compile(r"[&*]([\w-]+)")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000\u2028\u2029\x85", " ")
    | {"\ufeff": "", "\u200b": ""}
)
_LOOK_BACK = 200


class Unreadable(Exception):
    """Ends the reading of a file that cannot be understood past this line."""

    def __init__(self, line: int, code: Code, message: str, hint: str) -> None:
        self.line = line
        self.fault = Fault(code, message, hint)


def mend(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n") + "\n"
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_SPACES)
    if "<<<<<<<" in text or ">>>>>>>" in text:
        _refuse_conflict(text)
    if "\t" in text:
        text = _without_tabs(text)
    refuse_control_characters(text)
    return _Mender(text).mended()


def refuse_control_characters(text: str, first_line: int = 1) -> None:
    if found := _CONTROL.search(text):
        raise Unreadable(
            first_line + text.count("\n", 0, found.start()),
            Code.UNREADABLE_FILE,
            f"This line has an invisible control character, U+{ord(found[0]):04X}.",
            "Type the line afresh, and save it as UTF-8.",
        )


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _refuse_conflict(text: str) -> None:
    if marker := re.search(r"^(<{7}|>{7})( |$)", text, re.MULTILINE):
        raise Unreadable(
            _line_at(text, marker.start()),
            Code.MERGE_CONFLICT,
            "Git's merge conflict markers are still in this file.",
            "Keep one version of the lines between <<<<<<< and >>>>>>>, and delete the markers.",
        )


def _without_tabs(text: str) -> str:
    tabbed = re.search(r"^ *\t[ \t]*+[^\s#]", text, re.MULTILINE)
    if tabbed and re.search(r"^ {3,}+[^\s#]", text, re.MULTILINE):
        raise Unreadable(
            _line_at(text, tabbed.start()),
            Code.BAD_YAML,
            "This line is indented with a tab and others with spaces, so its depth is unclear.",
            "Replace each tab with spaces, to line up with its neighbours.",
        )
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].replace("\t", "  "), text).replace(
        "\t", " "
    )


class _Mender:
    """Visits each suspect character. A visit returns what to put there, and where to go on."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.anchors: set[str] | None = None

    def mended(self) -> str:
        text, done = self.text, 0
        pieces: list[str] = []
        while suspect := _SUSPECT.search(text, done):
            at = suspect.start()
            before = text[max(0, at - _LOOK_BACK) : at].rpartition("\n")[2]
            piece, end = self.visit(text[at], at, before)
            pieces += text[done:at], piece
            done = end
        return "".join([*pieces, text[done:]])

    def visit(self, char: str, at: int, before: str) -> tuple[str, int]:
        text = self.text
        if char == ":":
            return self.colon(at, before)
        if char == "#":
            return self.hash(at, before)
        if char == "?" and (before.strip(" -") or text[at + 1] != " "):
            return self.masked(at, at + 1)
        if not _VALUE_START.search(before[-40:] if before.strip() else ""):
            return self.kept(at, at + 1)
        if char in "'\"" and (quoted := _QUOTED.match(text, at)):
            return self.kept(at, quoted.end())
        if char in "“„‘" and (curly := _CURLY.match(text, at)):
            return "'" + (curly[1] or curly[2] or "").replace("'", "''") + "'", curly.end()
        if char in "|>" and (header := _BLOCK.match(text, at)):
            depth = len(before) - len(before.lstrip(" -"))
            body = re.compile(rf"(?: {{{depth + 1}}}.*\n| *\n)*+").match(text, header.end())
            return self.kept(at, body.end() if body else header.end())
        if (
            char == "?"
            or (char in "&*" and self.is_anchor(at))
            or text.startswith(("!!str ", "%YAML"), at)
        ):
            return self.kept(at, at + 1)
        return self.masked(at, at + 1)

    def kept(self, start: int, end: int) -> tuple[str, int]:
        return self.text[start:end], end

    def masked(self, start: int, end: int) -> tuple[str, int]:
        return self.text[start:end].translate(_MASK), end

    def is_anchor(self, at: int) -> bool:
        """`&crew` and `*crew` are YAML's own only when both are there; `*Star` is a name."""
        if self.anchors is None:
            defined, used = (set(re.findall(rf"\{sign}([\w-]+)", self.text)) for sign in "&*")
            self.anchors = defined & used
        if not (anchor := _ANCHOR.match(self.text, at)):
            return False
        opens_block = self.text.startswith((" [", " {", "\n "), anchor.end())
        return anchor[1] in self.anchors or (self.text[at] == "&" and opens_block)

    def colon(self, at: int, before: str) -> tuple[str, int]:
        text = self.text
        if not text[at + 1].isspace():
            wants_space = _BARE_KEY.search(before[-60:]) and text[at + 1] not in "/:"
            return (": " if wants_space else ":"), at + 1
        if _PROSE_KEY.fullmatch(before):
            return self.prose(at, before.strip())
        if seconds := _SECOND_COLONS.match(text, at + 1):
            return ":" + seconds[0].translate(_MASK), seconds.end()
        return self.kept(at, at + 1)

    def prose(self, at: int, key: str) -> tuple[str, int]:
        """A one-line story runs to the end of its line, whatever is in it."""
        end = self.text.index("\n", at)
        words = self.text[at + 1 : end].lstrip()
        start = end - len(words)
        quoted = _QUOTED.match(self.text, start) or _CURLY.match(self.text, start)
        whole = quoted and re.match(
            r" *(#|\n|,\n|}|, \w+: )", self.text[quoted.end() :][:_LOOK_BACK]
        )
        if (
            whole
            or _BLOCK.match(self.text, start)
            or re.match(r"$|# |~$", words)
            or words.endswith((",", "}"))
        ):
            return self.kept(at, at + 1)
        if words[0] in "&*" and self.is_anchor(start):
            return self.kept(at, at + 1)
        comment = re.search(r"(?<=  )#|(?<= )#(?!\S)", words)
        if comment and key.lower() == "story" and words[comment.start() - 2] != " ":
            raise self.comment_or_text(start + comment.start())
        words = words[: comment.start()] if comment else words
        return ": " + words.translate(_MASK), start + len(words)

    def hash(self, at: int, before: str) -> tuple[str, int]:
        text = self.text
        if before and before[-1] != " ":
            return self.masked(at, at + 1)
        if not text[at + 1].isspace():
            after_word = re.search(r"[^\W\d][\w.']* $", before[-40:])
            named = _NAMED.search(before)
            if before.rstrip().lower().endswith("colour:"):
                return self.masked(at, at + 1)
            if text[at + 1].isdigit() and (after_word or named or before.endswith((", ", "[ "))):
                return self.masked(at, at + 1)
            if named and before[-2] not in "'\"":
                raise self.comment_or_text(at)
        return self.kept(at, text.index("\n", at))

    def comment_or_text(self, at: int) -> Unreadable:
        return Unreadable(
            _line_at(self.text, at),
            Code.NEEDS_QUOTES,
            "The # on this line could start a comment, or be part of the text.",
            'To keep it, put quotes round the text, as in "Boss #two". '
            "For a comment, put two spaces before the # and one after.",
        )
