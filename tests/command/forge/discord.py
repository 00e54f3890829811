"""A Discord webhook on this machine, as Discord's reference describes one."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

SECRET = "a-made-up-webhook-token"


class Chat:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/api/webhooks/1/{SECRET}"
        self.posts, self.queries = [], []
        self.answers = []
        """A status and headers for each of the next requests. After those, all is well."""

    @property
    def text(self):
        """All that was posted, as a reader sees it."""
        posted = "\n\n".join(post["content"] for post in self.posts)
        return posted.replace("\u2060", "").replace("\\", "")

    def answer(self, path, agent, body):
        address = urlsplit(path)
        self.queries.append(dict(parse_qsl(address.query)))
        if not agent.startswith("DiscordBot ("):
            return 403, {}
        if address.path != urlsplit(self.address).path:
            return 401, {}
        if not 0 < len(body["content"].encode("utf-16-le")) // 2 <= 2000:
            return 400, {}
        status, headers = self.answers.pop(0) if self.answers else (200, {})
        if status == 200:
            self.posts.append(body)
        return status, headers


class _Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, headers = self.server.chat.answer(self.path, self.headers["User-Agent"], body)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def mock_discord():
    with HTTPServer(("127.0.0.1", 0), _Webhook) as server:
        server.chat = Chat(server.server_port)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.chat
        finally:
            server.shutdown()
