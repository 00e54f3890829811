"""The campaign as it stood on certain days, so that a browser need not replay its history."""

import datetime as dt

from gangwar.engine.referee import Referee
from gangwar.files.folder import Folder


class Checkpoints:
    """Give one to `replay` as `at_dawn`."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    def __call__(self, day: dt.date, referee: Referee) -> None:
        pass
