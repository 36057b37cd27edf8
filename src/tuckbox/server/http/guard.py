"""Keeps other web sites out: checks Host and Origin on the way in, and sets protective headers on the way out."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tuckbox.server.http.site import Site

_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        objection = self._objection(Headers(scope=scope))
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if objection else self._app(scope, receive, send))
        else:
            app = PlainTextResponse(objection, 403) if objection else self._app
            await app(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._site.answers_to(host):
            return "tuckbox does not answer to this name. If it is yours, start the server with it as --public-url."
        if origin is not None and not self._site.trusts(origin, host):
            return "tuckbox does not take requests from other sites."
        return None
