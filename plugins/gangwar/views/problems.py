"""Problems as text, the same from the command and from a build."""

from gangwar.engine.replay import Campaign
from gangwar.problems import Problem


def describe(problem: Problem, campaign: Campaign, folder: str) -> str:
    """`folder` is the campaign folder, as the reader would type it."""
    where = f"{folder}/{problem.file}:{problem.line}"
    return f"{where}: {problem.severity}: {problem.message} [{problem.code}]\n  {problem.hint}"
