"""A file's bytes as clean text, whichever editor or phone saved them. Lines keep their numbers."""

import re
import unicodedata

from gangwar.problems import Code, Fault

MOST_BYTES = 1_000_000
MOST_LEVELS = 30
MOST_VALUES = 100_000
MOST_MARKS = 300

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile("[\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_MARK = "(?:[^\\w\x00-\x7f]|[\uff9e\uff9f])"
_PILE = re.compile(f"[^\x00-\x7f](?<!{_MARK}.){_MARK}{{{MOST_MARKS}}}")
_CONFLICT = re.compile(r"^(?:<{7}|>{7}|={7})(?: |$)", re.MULTILINE)


class Unreadable(Exception):
    """Ends the reading of a file that cannot be understood past this line."""

    def __init__(self, line: int, code: Code, message: str, hint: str) -> None:
        self.line = line
        self.fault = Fault(code, message, hint)


def too_many_values(line: int) -> Unreadable:
    message = f"This file is past the limit of {MOST_VALUES:,} values, aliases included."
    return Unreadable(line, Code.OVER_LIMIT, message, "Write less, and use fewer aliases.")


def too_deep(line: int) -> Unreadable:
    message = f"This is past the limit of {MOST_LEVELS} levels of nesting."
    return Unreadable(line, Code.OVER_LIMIT, message, "Check the brackets.")


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def decode(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        message = "This file is past the size limit of 1 MB."
        raise Unreadable(1, Code.OVER_LIMIT, message, "Make it smaller; photos go in images/.")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise Unreadable(
            content.count(b"\n", 0, error.start) + 1,
            Code.UNREADABLE_FILE,
            "This file's encoding is not UTF-8.",
            "Open it and save it as UTF-8; in Notepad that is under Save as, Encoding.",
        ) from None


def evened(text: str) -> str:
    """Text with one kind of line ending and one kind of space."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    return _ODD_SPACE.sub(" ", text).replace("\ufeff", "").replace("\u200b", "")


def cleaned(text: str, first_line: int = 1) -> str:
    """Text that is evened, in one Unicode form, and free of control characters."""
    text = evened(text)
    if found := CONTROL.search(text):
        raise Unreadable(
            first_line - 1 + line_at(text, found.start()),
            Code.UNREADABLE_FILE,
            f"This line has an invisible control character, U+{ord(found[0]):04X}.",
            "Type the line afresh, and save it as UTF-8.",
        )
    if text.isascii():
        return text
    # Normalising a pile of accents takes quadratic time.
    if len(text.encode()) - len(text) >= MOST_MARKS and (found := _PILE.search(text)):
        message = f"This line is past the limit of {MOST_MARKS} accents or symbols in a row."
        line = first_line - 1 + line_at(text, found.start())
        raise Unreadable(line, Code.OVER_LIMIT, message, "Use fewer.")
    return unicodedata.normalize("NFC", text)


def refuse_conflict(text: str) -> None:
    if ("<<<<" in text or ">>>>" in text or "====" in text) and (found := _CONFLICT.search(text)):
        raise Unreadable(
            line_at(text, found.start()),
            Code.MERGE_CONFLICT,
            "Git's merge conflict markers are still in this file.",
            "Keep one version of the lines between <<<<<<< and >>>>>>>, and delete the markers.",
        )


def without_tabs(text: str, width: int) -> str:
    return re.sub(r"(?m)^ *+\t[ \t]*", lambda tabs: tabs[0].expandtabs(width), text).replace(
        "\t", " "
    )


def unclear_tab(text: str) -> Unreadable | None:
    """For text that indents with both tabs and spaces: the refusal, should a tab's width matter."""
    tabbed = re.search(r"(?m)^ *+\t[ \t]*+[^\s#]", text)
    if not tabbed or not re.search(r"(?m)^ [ \t]*+[^\s#]", text):
        return None
    return Unreadable(
        line_at(text, tabbed.start()),
        Code.BAD_YAML,
        "This line is indented with a tab and others with spaces, so its depth is unclear.",
        "Replace each tab with spaces, to line up with its neighbours.",
    )
