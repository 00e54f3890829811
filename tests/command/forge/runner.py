"""As much of a GitHub runner as it takes to run a job's own steps on this machine."""

import os
import re
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML
from uv import find_uv_bin

from tests.command.club import GIT, git
from tests.command.forge.github import TOKEN

CONTEXT = {
    "github.event.pull_request.user.login": "yellow",
    "github.token": TOKEN,
    "github.server_url": "https://forge.example",
    "github.repository": "club/war",
    "github.ref_name": "main",
    "steps.pages.outputs.base_url": "https://club.example/war",
}


class Machine:
    """A new virtualenv with uv in it, and a shell that does not see the tests' own."""

    def __init__(self, venv):
        self.venv = venv
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        (venv / "bin/uv").symlink_to(find_uv_bin())
        ours = str(Path(sys.executable).parent)
        path = [str(venv / "bin"), *(p for p in os.environ["PATH"].split(":") if p != ours)]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "COV"))}
        self.env = inherited | GIT | {"PATH": ":".join(path), "VIRTUAL_ENV": str(venv)}

    def run(self, folder, script, **env):
        return subprocess.run(
            ["bash", "-e", "-c", script],
            cwd=folder,
            env=self.env | env,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def sh(self, folder, script, **env):
        done = self.run(folder, script, **env)
        assert done.returncode == 0, f"{script}\n{done.stdout}"
        return done.stdout

    def job(self, clone, job, context=CONTEXT, fails=False, **env):
        """Run a job's `run` steps in a clone, and return the log. Its actions are left out."""

        def filled(text):
            return re.sub(r"\$\{\{ (.*?) \}\}", lambda match: context[match[1]], text)

        log, failed = "", False
        for step in job["steps"]:
            if "run" in step and failed == (step.get("if") == "failure()"):
                own = {key: filled(value) for key, value in step.get("env", {}).items()}
                done = self.run(clone, step["run"], **own, **env)
                log += done.stdout
                failed |= done.returncode != 0 and not step.get("continue-on-error")
        assert failed == fails, log
        return log


def workflow_of(root, name):
    return YAML(typ="safe").load(root / f".github/workflows/{name}.yml")


def job_of(root, workflow, name):
    return workflow_of(root, workflow)["jobs"][name]


def check_out(origin, branch, job, clone):
    """Clone a branch, as shallow as the job's `actions/checkout` makes it."""
    depth = job["steps"][0].get("with", {}).get("fetch-depth", 1)
    shallow = ["--depth", depth] if depth else []
    git(clone.parent, "clone", *shallow, "--branch", branch, origin.as_uri(), clone)
    return clone
