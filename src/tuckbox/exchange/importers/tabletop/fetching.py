"""Downloads the pictures that an imported file links to, only when the user asks."""

import time

from tuckbox.exchange.common.downloading import NotDownloaded, download
from tuckbox.game.content.rasters import MAX_PICTURE_BYTES

SECONDS_FOR_ALL = 1_800
BYTES_FOR_ALL = 2_000_000_000


class Fetcher:
    def __init__(self) -> None:
        self._end, self._bytes = time.monotonic() + SECONDS_FOR_ALL, 0

    def fetch(self, link: str) -> bytes:
        if time.monotonic() > self._end or self._bytes > BYTES_FOR_ALL:
            limits = f"{SECONDS_FOR_ALL // 60} minutes or {BYTES_FOR_ALL // 10**9} GB"
            raise NotDownloaded(f"Downloading stops after {limits}.")
        content = download(link, MAX_PICTURE_BYTES).content
        self._bytes += len(content)
        return content
