"""As much of GitHub's API as the workflows need, on this machine, as its reference describes it."""

import json
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

from tests.command.club import git

TOKEN = "a-made-up-token"
EVENT = {
    "repository": {"full_name": "club/war", "default_branch": "main"},
    "workflow_run": {
        "head_sha": "abc",
        "head_branch": "patch-1",
        "head_repository": {"full_name": "yellow/war"},
        # As GitHub leaves it for a fork.
        "pull_requests": [],
    },
}


def _repository(owner):
    return {"id": 9000 + owner["id"], "full_name": f"{owner['login']}/war", "owner": owner}


class Forge:
    """`origin` is a repository with `main` checked out, in which pull requests are merged."""

    def __init__(self, origin):
        self.origin = origin
        self.pulls, self.comments, self.published, self.writes = {}, [], [], 0
        self.before_merging = lambda: None
        """Called as a request to merge arrives. It may return GitHub's refusal."""
        self.after_merging = lambda: None
        """Called once a merge has landed. It may return what GitHub answers all the same."""
        self.disabled = set()
        """The workflows that have been turned off."""
        self.statuses = {}
        """By commit."""
        self.outages = {}
        """How many more times each path answers 503."""
        self.checks = {}
        """Whether `referee` passed, by commit. No move of main checks a commit again."""
        self.requires_check = False
        self.strict = True
        """Whether branches must be up to date, as they must by default if a check is required."""

    def merged(self):
        return [number for number, pull in self.pulls.items() if pull.get("merged")]

    def open(self, sha, user, fork_owner=None, number=None, draft=False):
        number = number or len(self.pulls) + 1
        self.pulls[number] = {
            "number": number,
            "state": "open",
            "draft": draft,
            "user": user,
            "head": {"ref": "patch-1", "repo": _repository(fork_owner or user)},
            "base": {"ref": "main", "sha": "", "repo": _repository({"id": 1, "login": "club"})},
        }
        self.push(number, sha)
        return number

    def push(self, number, sha):
        self.pulls[number]["head"]["sha"] = sha
        if self.origin:
            git(self.origin, "update-ref", f"refs/pull/{number}/head", sha)

    def say(self, login, body, number=7):
        comment = {"id": len(self.comments), "user": {"login": login}, "body": body}
        self.comments.append(comment | {"number": number})

    def answer(self, method, path, query, body):
        self.writes += method != "GET"
        if self.outages.get(path):
            self.outages[path] -= 1
            return 503, {"message": "Service Unavailable"}
        number = int(found[0]) if (found := re.search(r"\d+", path)) else None
        match method, re.sub(r"\d+", "N", path):
            case "GET", "pulls":
                newest_first = query.get("direction") != "asc"
                pulls = [self.pulls[n] for n in sorted(self.pulls, reverse=newest_first)]
                return 200, _page([pull for pull in pulls if _matches(pull, query)], query)
            case "GET", "issues/N/comments":
                return 200, _page([c for c in self.comments if c["number"] == number], query)
            case "POST", "issues/N/comments":
                self.say("github-actions[bot]", body["body"], number)
                return 201, {}
            case "PATCH", "issues/comments/N":
                self.comments[number] |= body
                return 200, {}
            case "PUT", "pulls/N/merge":
                return self.before_merging() or self._merge(self.pulls[number], body)
            case "PATCH", "pulls/N":
                if self.pulls[number].get("merged"):
                    return 422, {"message": "Validation Failed"}
                self.pulls[number] |= body
                return 200, self.pulls[number]
            case "GET", "actions/workflows/publish.yml/runs":
                return 200, {"total_count": self.published.count(query["head_sha"])}
            case "POST", "actions/workflows/publish.yml/dispatches":
                self.published.append(git(self.origin, "rev-parse", body["ref"]))
                return 204, None
            case "PUT", call if call.endswith("/disable"):
                self.disabled.add(call.split("/")[2])
                return 204, None
            case "GET", call if call.endswith("/statuses"):
                return 200, _page(self.statuses.get(path.split("/")[1], []), query)
            case "POST", call if call.startswith("statuses/"):
                self.statuses.setdefault(path.split("/")[1], []).append(body)
                return 201, body
        return 404, {"message": "Not Found"}

    def _merge(self, pull, body):
        head = pull["head"]["sha"]
        if body.get("sha", head) != head:
            return 409, {"message": "Head branch was modified. Review and try the merge again."}
        if pull["state"] != "open":
            return 405, {"message": "Pull Request is not mergeable"}
        if self.requires_check:
            behind = git(self.origin, "rev-list", "--max-count=1", "main", f"^{head}")
            if head not in self.checks or (self.strict and behind):
                return 405, {"message": 'Required status check "referee" is expected.'}
            if not self.checks[head]:
                return 405, {"message": 'Required status check "referee" is failing.'}
        how = "--squash" if body.get("merge_method") == "squash" else "--no-commit"
        git(self.origin, "merge", how, head)
        git(self.origin, "commit", "-m", body["commit_title"])
        pull |= {"state": "closed", "merged": True}
        return self.after_merging() or (200, {"merged": True})


def _matches(pull, query):
    head = f"{pull['head']['repo']['owner']['login']}:{pull['head']['ref']}"
    facts = {"state": pull["state"], "head": head, "base": pull["base"]["ref"]}
    return all(query.get(key, value) == value for key, value in facts.items())


def _page(things, query):
    size = int(query["per_page"])
    return things[(int(query["page"]) - 1) * size :][:size]


class _Api(BaseHTTPRequestHandler):
    def answer(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        path = address.path.removeprefix("/repos/club/war/")
        status, reply = 403, {"message": "Resource not accessible by integration"}
        if self.headers["Authorization"] == f"Bearer {TOKEN}":
            status, reply = self.server.forge.answer(self.command, path, query, body)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(b"" if reply is None else json.dumps(reply).encode())

    do_GET = do_POST = do_PATCH = do_PUT = answer

    def log_message(self, *_):
        pass


@contextmanager
def mock_github(folder, origin=None):
    """Yields a `Forge` with a job's `env`. With no `origin`, it has the event's pull request."""
    event = folder / "event.json"
    event.write_text(json.dumps(EVENT))
    with HTTPServer(("127.0.0.1", 0), _Api) as server:
        server.forge = forge = Forge(origin)
        forge.env = {
            "GITHUB_API_URL": f"http://127.0.0.1:{server.server_port}",
            "GITHUB_EVENT_PATH": str(event),
            "no_proxy": "127.0.0.1",
        }
        if not origin:
            forge.open("abc", {"id": 11, "login": "yellow"}, number=7)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield forge
        finally:
            server.shutdown()
