"""A club's repository as GitHub hosts it: what people do in the browser, and the jobs that follow.

Only the workflows' own steps run, and in the order in which their triggers would start them.
"""

import shutil
from contextlib import ExitStack
from urllib.parse import parse_qs, urlsplit

from tests.browser import serve
from tests.command.club import ROOT, Club, git
from tests.command.forge.github import mock_github
from tests.command.forge.runner import CONTEXT, check_out, job_of, workflow_of


class Hosted(ExitStack):
    """A repository that was made with "Use this template", and its site."""

    def __init__(self, home, name, machine):
        super().__init__()
        self.home, self.machine = home, machine
        self.club, self.pages = Club(home / name), home / f"{name}-pages"
        for path in git(ROOT, "ls-files", "--cached", "--others", "--exclude-standard").split("\n"):
            if (ROOT / path).is_file():
                (self.club.root / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / path, self.club.root / path)
        self.club.commit().git("config", "receive.denyCurrentBranch", "updateInstead")
        self.forge = self.enter_context(mock_github(home, self.club.root))
        self.site = self.enter_context(serve(self.pages))
        self.context = CONTEXT | {
            "github.server_url": "https://github.example",
            "steps.pages.outputs.base_url": self.site.rstrip("/"),
            "needs.build.outputs.site": self.site.rstrip("/"),
        }
        self._installed = None

    def start(self, **answers):
        """Run the workflow Start from the Actions tab."""
        inputs = workflow_of(self.club.root, "start")["on"]["workflow_dispatch"]["inputs"]
        defaults = {name: str(each.get("default", "")).lower() for name, each in inputs.items()}
        self.context |= {f"inputs.{name}": text for name, text in (defaults | answers).items()}
        self._run("start", "start", GITHUB_SERVER_URL=self.home.as_uri())
        self._publish_if_started()

    def open_pull_request(self, link, account):
        """Follow the form's link to GitHub's page for a new file, and propose it."""
        query = parse_qs(urlsplit(link).query)
        self.club.git("switch", "--force-create", "proposal", "main")
        self.club.write(f"../{query['filename'][0]}", query["value"][0]).commit()
        self.club.git("switch", "main")
        return self.forge.open(self.club.git("rev-parse", "proposal"), account)

    def check(self, fails=False):
        """Run Check on the newest pull request."""
        self.club.git("switch", "--force-create", "as-merged", "main")
        self.club.git("merge", "--no-ff", "--no-edit", "proposal")
        self.club.git("switch", "main")
        self._run("check", "referee", "as-merged", fails=fails)

    def merge(self):
        """Run Merge, which follows each Check and each push by a person."""
        self._run("merge", "merge")
        self._publish_if_started()

    def merge_by_hand(self, number):
        squash = {"merge_method": "squash", "commit_title": "Merge"}
        status, _ = self.forge.answer("PUT", f"pulls/{number}/merge", {}, squash)
        assert status == 200

    def edit_by_hand(self, path, more):
        with (self.club.root / path).open("a", encoding="utf-8") as file:
            file.write(more)
        self.club.commit()

    def add_secret(self, name, value):
        self.context[f"secrets.{name}"] = value

    def comment(self, number):
        return "".join(each["body"] for each in self.forge.comments if each["number"] == number)

    def publish(self):
        """A push by a person starts this, and so does a workflow's call."""
        built = self._run("publish", "build") / "site"
        shutil.rmtree(self.pages, ignore_errors=True)
        shutil.copytree(built, self.pages)
        if "secrets.DISCORD_WEBHOOK" in self.context:
            self._run("publish", "announce")

    def _publish_if_started(self):
        if self.club.git("rev-parse", "main") in self.forge.published:
            self.publish()

    def _run(self, workflow, name, branch="main", **options):
        job, clone, temp = job_of(self.club.root, workflow, name), *map(self._new, ("job", "temp"))
        check_out(self.club.root, branch, job, clone)
        # The jobs share a machine, so the same gangwar is installed only once.
        wanted = self.club.git("rev-parse", f"{branch}:.gangwar")
        if self._installed == wanted:
            job["steps"] = [step for step in job["steps"] if "uv pip" not in step.get("run", "")]
        self._installed = wanted
        env = self.forge.env | {"RUNNER_TEMP": str(temp)}
        self.machine.job(clone, job, self.context, **env, **options)
        return clone

    def _new(self, name):
        shutil.rmtree(self.home / name, ignore_errors=True)
        (self.home / name).mkdir()
        return self.home / name
