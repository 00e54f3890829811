"""Rewording problems for one format, since a file is read before its format is known."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gangwar.engine.asking.foreign import of_another_format
from gangwar.files.folder import KINDS, kind_of
from gangwar.files.source import Source, key_hint, keys_at
from gangwar.names import either, find, fold, nearest
from gangwar.problems import Code, Fault, Problem
from gangwar.schema.base import Model, inner_model
from gangwar.schema.fighters import CATEGORIES
from gangwar.schema.formats import foreign_keys, own_keys
from gangwar.schema.games import Game
from gangwar.schema.reports import BattleSide, DowntimeSide

_MISREAD = (
    *(Code.BAD_VALUE, Code.UNKNOWN_KEY, Code.MISSING_KEY),
    *(Code.UNKNOWN_NAME, Code.SPARE_ANSWER),
)
"""The problems that another format's key can cause, before it is known to be that."""


@dataclass(frozen=True)
class OwnTerms:
    """The keys and categories of the format with this `title`."""

    title: str
    game: Game
    sources: Mapping[str, Source]

    def reword(self, problem: Problem) -> Problem:
        """The problem, with a hint that suggests no other format's words.

        Every problem under another format's key becomes the same error for that key.
        """
        source, kind = self.sources.get(problem.file), kind_of(problem.file)
        if not (problem.code in _MISREAD and problem.path and source and kind):
            return problem
        for depth in range(1, len(problem.path) + 1):
            path = problem.path[:depth]
            if fault := self._foreign(inner_model(KINDS[kind], path[:-1]), str(path[-1])):
                return replace(problem, path=path, line=source.locate(path).line, **fault._asdict())
        if problem.code is Code.UNKNOWN_KEY:
            return replace(problem, hint=self._key_hint(problem, KINDS[kind]))
        if (problem.code, problem.path[-1]) == (Code.UNKNOWN_NAME, "category"):
            return replace(problem, hint=self._category_hint(problem, source))
        return problem

    def _foreign(self, block: type[Model] | None, typed: str) -> Fault | None:
        """The fault of a block's key, if it is another format's or the other edition's."""
        if not (block and (key := block.spellings.get(fold(typed)))):
            return None
        owner = find(key, foreign_keys(block, self.title))
        return of_another_format(key, owner, self.title) if owner else self.game.foreign_key(key)

    def _key_hint(self, problem: Problem, file: type[Model]) -> str:
        above, typed = problem.path[:-1], str(problem.path[-1])
        block, keys = inner_model(file, above), keys_at(file, above)
        if block is BattleSide and typed in own_keys(DowntimeSide, self.title):
            return "Move it to the gang's side of a downtime file."
        own = [key for key in keys if not self._foreign(block, key)]
        # The reader's hint may go on to something else, such as a colon in a name.
        return problem.hint.replace(key_hint(typed, keys), key_hint(typed, own))

    def _category_hint(self, problem: Problem, source: Source) -> str:
        if nearest(str(source.locate(problem.path).value), CATEGORIES) in self.game.categories:
            return problem.hint
        brutes = "A Brute or a pet is `special`, with what it is under `subtypes`."
        return f"Choose from {either(self.game.categories)}. {brutes}"
