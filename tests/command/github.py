"""As much of GitHub's API as the comment needs, on this machine."""

import json
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

TOKEN = "a-made-up-token"
EVENT = {
    "repository": {"full_name": "club/war"},
    "workflow_run": {
        "head_sha": "abc",
        "head_branch": "patch-1",
        "head_repository": {"full_name": "yellow/war"},
        # As GitHub leaves it for a fork.
        "pull_requests": [],
    },
}


class _Api(BaseHTTPRequestHandler):
    def answer(self):
        forge, address = self.server.forge, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        path = address.path.removeprefix("/repos/club/war/")
        status, reply = 200, {}
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            status = 403
        elif (self.command, path) == ("GET", "pulls"):
            head = {"sha": forge.head, "repo": {"full_name": "yellow/war"}}
            reply = [{"number": 7, "head": head}] * (query["head"] == "yellow:patch-1")
        elif (self.command, path) == ("GET", "issues/7/comments"):
            size = int(query["per_page"])
            reply = forge.comments[(int(query["page"]) - 1) * size :][:size]
        elif (self.command, path) == ("POST", "issues/7/comments"):
            forge.say("github-actions[bot]", body["body"])
        elif self.command == "PATCH" and (match := re.fullmatch(r"issues/comments/(\d+)", path)):
            forge.comments[int(match[1])] |= body
        else:
            status = 404
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_GET = do_POST = do_PATCH = answer

    def log_message(self, *_):
        pass


@contextmanager
def mock_github(folder):
    """Yields its pull request 7, and the `env` that a `workflow_run` job would have."""
    event = folder / "event.json"
    event.write_text(json.dumps(EVENT))
    comments = []

    def say(login, body):
        comments.append({"id": len(comments), "user": {"login": login}, "body": body})

    with HTTPServer(("127.0.0.1", 0), _Api) as server:
        env = {
            "GITHUB_API_URL": f"http://127.0.0.1:{server.server_port}",
            "GITHUB_EVENT_PATH": str(event),
            "no_proxy": "127.0.0.1",
        }
        server.forge = SimpleNamespace(head="abc", comments=comments, say=say, env=env)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.forge
        finally:
            server.shutdown()
