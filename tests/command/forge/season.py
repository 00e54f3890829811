"""A club's repository on the mock of GitHub, with pull requests to open and Merge to run."""

from pathlib import Path

from tests.command.club import Club, git
from tests.command.forge.github import TOKEN

YELLOW, BROWN = {"id": 11, "login": "yellow"}, {"id": 22, "login": "mole-keeper"}
GREY = {"id": 33, "login": "grey"}
PLAYERS = "../.github/players.yml"


class Season:
    """The club's repository on the forge, and the clone in which the workflow runs."""

    def __init__(self, club, forge):
        self.club, self.forge = club, forge
        git(club.root.parent, "clone", club.root, "runner")
        self.runner = Club(club.root.parent / "runner")

    def commit(self, files, on="main"):
        """By path from the campaign folder: text, bytes, a link's target, or None to delete."""
        self.club.git("switch", "--detach", on)
        for path, content in files.items():
            file = self.club.folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                file.unlink()
            elif isinstance(content, Path):
                file.symlink_to(content)
            else:
                file.write_bytes(content.encode() if isinstance(content, str) else content)
        sha = self.club.commit().git("rev-parse", "HEAD")
        self.club.git("switch", "main")
        return sha

    def propose(self, files, author=YELLOW, **details):
        return self.forge.open(self.commit(files), author, **details)

    def arbitrate(self, files):
        self.club.git("merge", self.commit(files))

    def sweep(self):
        """The pull requests that are merged by now."""
        self.runner.run("merge", GITHUB_TOKEN=TOKEN, **self.forge.env)
        assert not self.runner.git("status", "--porcelain")
        return self.forge.merged()

    def comment(self, number):
        [body] = [each["body"] for each in self.forge.comments if each["number"] == number]
        return body.replace("\u2060", "").replace("\\", "")

    def why_it_waits(self, files, author=YELLOW, **details):
        number = self.propose(files, author, **details)
        assert number not in self.sweep()
        return self.comment(number)
