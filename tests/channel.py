"""A server on loopback in the place of Discord or Slack."""

import json
import queue
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Channel(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.heard.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.answers.wait()
        self.send_response(404 if "gone" in self.path else 204)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def listening_channel():
    with ThreadingHTTPServer(("127.0.0.1", 0), Channel) as server:
        server.heard, server.answers = queue.Queue(), threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}/hook"
        server.answers.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.answers.set()
        server.shutdown()
