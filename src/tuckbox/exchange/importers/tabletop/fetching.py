"""Downloads the pictures that an imported file links to, only when the user asks."""

import time
import urllib.request
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote

from tuckbox.game.content.picture_sizes import MAX_PICTURE_BYTES

SECONDS_OF_SILENCE = 15
SECONDS_FOR_ONE = 60
SECONDS_FOR_ALL = 1_800
BYTES_FOR_ALL = 2_000_000_000


class NotFetched(Exception):
    """The text is a sentence that says why."""


class Fetcher:
    def __init__(self) -> None:
        # The usual opener would also follow a link or a redirect to FTP or to a local file.
        self._opener = urllib.request.OpenerDirector()
        for handler in (
            urllib.request.ProxyHandler, urllib.request.HTTPHandler, urllib.request.HTTPSHandler,
            urllib.request.HTTPRedirectHandler, urllib.request.HTTPDefaultErrorHandler,
            urllib.request.HTTPErrorProcessor, urllib.request.UnknownHandler,
        ):  # fmt: skip
            self._opener.add_handler(handler())
        self._opener.addheaders = [("User-Agent", "tuckbox")]
        self._end, self._bytes = time.monotonic() + SECONDS_FOR_ALL, 0

    def fetch(self, link: str) -> bytes:
        if time.monotonic() > self._end or self._bytes > BYTES_FOR_ALL:
            limits = f"{SECONDS_FOR_ALL // 60} minutes or {BYTES_FOR_ALL // 10**9} GB"
            raise NotFetched(f"Downloading stops after {limits}.")
        end, content = time.monotonic() + SECONDS_FOR_ONE, bytearray()
        try:
            with self._opener.open(quote(link, safe="%/:?&=#+,;@!$'()*[]~"), timeout=SECONDS_OF_SILENCE) as reply:
                while part := reply.read1(2**16):
                    content += part
                    self._bytes += len(part)
                    if len(content) + (reply.length or 0) > MAX_PICTURE_BYTES:
                        raise NotFetched(f"The picture is larger than {MAX_PICTURE_BYTES // 1_000_000} MB.")
                    if time.monotonic() > end:
                        raise NotFetched(f"The download took more than {SECONDS_FOR_ONE} seconds.")
        except HTTPError as error:
            error.close()
            raise NotFetched(f"The download was refused with status {error.code}.") from None
        except (OSError, HTTPException, ValueError):
            raise NotFetched("The download failed: the host is gone, or did not answer.") from None
        return bytes(content)
