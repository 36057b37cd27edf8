"""Tells a game's webhook of turns and ended games, in a form that Discord and Slack both take. No move waits for it."""

import asyncio
import json
import logging
import queue
import threading
from contextlib import suppress

from tuckbox.exchange.common.downloading import NotDownloaded, download
from tuckbox.room.headline import Headline, headline_of, standing_of
from tuckbox.server.http.site import Site
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.store.contract import Store, StoreError

_SECONDS_TO_SETTLE, _SECONDS_TO_NOTICE = 2, 60
"""News that is overtaken sooner is not sent. A player who has the table open gets the longer time to move."""
_MOST_WAITING, _LONGEST_TEXT, _LONGEST_REPLY = 100, 900, 100_000
_HARMLESS = str.maketrans("@<>[]/&", "＠‹›［］∕＆")
"""With look-alikes of these, words can neither mention anyone nor hide a link."""

_logger = logging.getLogger("tuckbox")


def send(address: str, text: str, link: str = "") -> str:
    """It blocks. Gives the reason if it was not delivered. That never holds the address, which is a secret."""
    line = f"{text[:_LONGEST_TEXT].translate(_HARMLESS)} {link}".strip()
    body = {"content": line, "allowed_mentions": {"parse": []}, "text": line, "mrkdwn": False}
    try:
        download(address, _LONGEST_REPLY, posting=json.dumps(body).encode())
    except NotDownloaded as failure:
        return f"refused the message with status {failure.status}" if failure.status else "did not answer"
    return ""


class Webhooks:
    def __init__(self, store: Store, site: Site) -> None:
        self._store, self._site = store, site
        self._waiting = queue.Queue[tuple[str, Headline]](_MOST_WAITING)
        self._sender = threading.Thread(target=self._send_all, name="webhooks", daemon=True)

    def tell(self, table: str, headline: Headline) -> None:
        if self._sender.ident is None:
            self._sender.start()
        with suppress(queue.Full):
            self._waiting.put_nowait((table, headline))

    def _send_all(self) -> None:
        while True:
            table, (game, news, _) = self._waiting.get()
            with suppress(StoreError):
                address = self._store.fact("webhook", self._store.source(table)[1])
                # With no key, the link opens only for those who have been at the table.
                if address and (fault := send(address, f"{game}: {news}", f"{self._site.shared}/t/{table}")):
                    _logger.warning("The webhook of %s %s.", game, fault, extra={"event": "webhook_failed"})


class NewsWatch:
    """Of one open table."""

    def __init__(self, webhooks: Webhooks, table: str, room: LiveRoom) -> None:
        self._webhooks, self._table, self._room = webhooks, table, room
        self._seen = standing_of(room.ledger)
        self._timer: asyncio.TimerHandle | None = None

    def look(self) -> None:
        """The room must be free."""
        room = self._room
        if (standing := standing_of(room.ledger)) != self._seen:
            self._seen = standing
            if self._timer:
                self._timer.cancel()
            if headline := headline_of(room.ledger, room.present):
                seconds = _SECONDS_TO_NOTICE if headline.is_heard else _SECONDS_TO_SETTLE
                self._timer = asyncio.get_running_loop().call_later(seconds, self._webhooks.tell, self._table, headline)
