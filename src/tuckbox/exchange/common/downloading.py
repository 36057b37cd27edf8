"""Downloads what a link leads to. It is the only way that tuckbox makes a request of its own."""

import ipaddress
import socket
import threading
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse
from ssl import SSLCertVerificationError
from typing import Any, NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

SECONDS_OF_SILENCE = 15
SECONDS_FOR_ONE = 60

Address = tuple[Any, ...]


class NotDownloaded(Exception):
    """The text is a sentence that says why. It never holds the link, which may be a secret."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(reason)
        self.status = status


class Download(NamedTuple):
    content: bytes
    file_name: str
    """The one that the server suggests, if any."""
    is_public: bool
    """Whether the link itself led to the open internet."""


def is_public(address: Address) -> bool:
    ip = ipaddress.ip_address(address[0])
    if isinstance(ip, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in ipaddress.ip_network("64:ff9b::/96") else None
        ip = ip.ipv4_mapped or ip.sixtofour or translated or ip
    return ip.is_global and not ip.is_multicast


def download(link: str, most_bytes: int, only_public: bool = False, posting: bytes | None = None) -> Download:
    """Once a public address has been reached, no redirect may lead to a private one. `posting` is JSON to send."""
    route = _Route(only_public)
    # The usual opener would also follow a link or a redirect to FTP or to a local file.
    opener = urllib.request.OpenerDirector()
    for handler in (
        route, urllib.request.ProxyHandler(), urllib.request.HTTPRedirectHandler(), urllib.request.UnknownHandler(),
        urllib.request.HTTPDefaultErrorHandler(), urllib.request.HTTPErrorProcessor(),
    ):  # fmt: skip
        opener.add_handler(handler)
    opener.addheaders = [("User-Agent", "tuckbox")]
    try:
        headers = {"Content-Type": "application/json"} if posting else {}
        request = urllib.request.Request(quote(link, safe="%/:?&=#+,;@!$'()*[]~"), posting, headers)
        with route.closing, opener.open(request, timeout=SECONDS_OF_SILENCE) as reply:
            content = _body(reply, most_bytes)
            if route.is_late.is_set():
                raise TimeoutError
            return Download(content, reply.headers.get_filename(""), route.were_public[0])
    except HTTPError as error:
        error.close()
        raise NotDownloaded(f"The download was refused with status {error.code}.", error.code) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if route.is_late.is_set():
            reason = f"The download timed out: it took more than {SECONDS_FOR_ONE} seconds."
        elif isinstance(cause, TimeoutError):
            reason = f"The download timed out: the server sent nothing for {SECONDS_OF_SILENCE} seconds."
        elif isinstance(cause, SSLCertVerificationError):
            reason = "The download failed: the server's certificate cannot be trusted."
        else:
            reason = "The download failed: the server cannot be reached, or broke off."
        raise NotDownloaded(reason) from None


def _body(reply: HTTPResponse, most_bytes: int) -> bytes:
    content = b"" if (reply.length or 0) > most_bytes else reply.read(most_bytes + 1)
    if max(len(content), reply.length or 0) > most_bytes:
        raise NotDownloaded(f"The file is larger than {most_bytes / 1_000_000:g} MB, which is the limit.")
    if reply.length:
        raise ConnectionError
    return content


class _Route(urllib.request.HTTPHandler, urllib.request.HTTPSHandler):
    """Looks each host up once, judges its addresses, and connects to no others."""

    def __init__(self, only_public: bool) -> None:
        super().__init__()
        self._only_public, self._sockets = only_public, list[socket.socket]()
        self.were_public, self.is_late, self.closing = list[bool](), threading.Event(), ExitStack()
        deadline = threading.Timer(SECONDS_FOR_ONE, self._hang_up)
        deadline.daemon = True
        self.closing.callback(deadline.cancel)
        deadline.start()

    def do_open(self, http_class: Callable[..., HTTPConnection], req: urllib.request.Request, **rest: Any) -> Any:
        target = urlsplit(req.full_url)
        by_proxy = urlsplit(f"//{req.host}").netloc != target.netloc
        try:
            port = target.port or (443 if target.scheme == "https" else 80)
            addresses = [each[4] for each in socket.getaddrinfo(target.hostname, port, type=socket.SOCK_STREAM)]
        except socket.gaierror:
            # Behind a proxy, outside names are often known only to the proxy.
            if not by_proxy:
                raise
            addresses = []
        if (self._only_public or any(self.were_public)) and not all(map(is_public, addresses)):
            raise NotDownloaded("The link leads from a public address to a private one, so it was not followed.")
        self.were_public.append(not addresses or any(map(is_public, addresses)))

        def connection(host: str, **settings: Any) -> HTTPConnection:
            made = http_class(host, **settings)
            made._create_connection = lambda named, *_: self._connect([named] if by_proxy else addresses)  # type: ignore[attr-defined]
            return made

        return super().do_open(connection, req, **rest)

    def _connect(self, addresses: list[Address]) -> socket.socket:
        failure: OSError = TimeoutError()
        for host, port, *_ in addresses:
            if self.is_late.is_set():
                break
            try:
                made = socket.create_connection((host, port), SECONDS_OF_SILENCE)
            except OSError as error:
                failure = error
            else:
                # TLS takes the socket over, so the deadline needs a handle of its own.
                self._sockets.append(self.closing.enter_context(made.dup()))
                return made
        raise failure

    def _hang_up(self) -> None:
        self.is_late.set()
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
