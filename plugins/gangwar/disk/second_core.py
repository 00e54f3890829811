"""Putting a second core to work beside this one."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


def side_by_side(ours: Callable[[], T], theirs: Callable[[], object]) -> T:
    """Do `ours`, while a fork does `theirs` if it can.

    The fork reports nothing. Its work must be something that the caller can do again, or without.
    """
    # Only a fork starts with the campaign in memory, and only a lone thread on Linux forks safely.
    if sys.platform != "linux" or threading.active_count() > 1:
        return ours()
    import multiprocessing

    def quietly() -> None:
        with suppress(Exception, KeyboardInterrupt):
            theirs()

    other = multiprocessing.get_context("fork").Process(target=quietly)
    try:
        other.start()
    except OSError:  # The machine has no memory to spare, or allows no more processes.
        return ours()
    try:
        return ours()
    finally:
        other.join()
