"""A web server on loopback that stands in for wherever a designer keeps their sheet."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CARDS = "name,count,text\nKnight,2,Charge\nPage,1,Fetch\n"
SIGN_IN = "<!DOCTYPE html><html><head><title>Sign in</title></head><body>Email, password</body></html>"

# How the server answers, and words that the message must have.
FAILURES = {
    "sign-in page": ({"body": SIGN_IN}, "private"),
    "unauthorised": ({"status": 401, "body": SIGN_IN}, "private"),
    "deleted": ({"status": 404}, "no sheet at this link"),
    "rate limit": ({"status": 429}, "too many requests"),
    "error": ({"status": 500}, "error (status 500)"),
    "empty": ({"body": "\r\n"}, "empty"),
    "oversized": ({"headers": {"Content-Length": str(10**10)}}, "larger than"),
    "cut short": ({"body": CARDS[:-8], "headers": {"Content-Length": str(len(CARDS))}}, "broke off"),
    "silence": ({"stalls": True}, "timed out"),
    "no cards": ({"body": "name,count\n"}, "would not load"),
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, body, headers, stalls = self.server.reply
        if stalls:
            self.server.closed.wait()
            return
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **headers}.items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class SheetServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.asked, self.closed = [], threading.Event()
        self.link = f"http://127.0.0.1:{self.server_port}/s3cr3t/knights.csv"
        self.answer(CARDS)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, body="", status=200, headers=None, stalls=False):
        self.reply = status, body if isinstance(body, bytes) else body.encode(), headers or {}, stalls

    def __exit__(self, *details):
        self.closed.set()
        self.shutdown()
        super().__exit__(*details)
