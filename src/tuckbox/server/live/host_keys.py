"""Keeps the link keys of each open table the same as those in the store.

The store decides what a table's host key is. So a renewal by another server or by `tuckbox renew-link` reaches the
table wherever it is open, and one that a crash cut short is finished when the table opens next.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakKeyDictionary

from tuckbox.room.membership import Person
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.store.contract import Store, StoreError

_BETWEEN_LOOKS = 0.5


class HostKeys:
    def __init__(self, store: Store, open_rooms: Callable[[], dict[str, LiveRoom]]) -> None:
        self._store, self._open_rooms = store, open_rooms
        # Without turns, an answer that was overtaken by a renewal would bring the old key back.
        self._turns: WeakKeyDictionary[LiveRoom, asyncio.Lock] = WeakKeyDictionary()
        self._watching = asyncio.create_task(self._watch())

    async def follow(self, table: str, room: LiveRoom) -> None:
        async with self._turns.setdefault(room, asyncio.Lock()):
            keys = await asyncio.to_thread(self._store.table_keys, table)
            if keys and room.is_listening:
                room.designers_secrets = {"owner": keys.owner, **({"editor": keys.editor} if keys.editor else {})}
                if keys.host != room.ledger.membership.host_key:
                    await room.apart(room.renew_host_link, keys.host, None)

    async def renew(self, table: str, room: LiveRoom, renewer: Person) -> bool:
        """Returns False if someone else has renewed it first."""
        async with self._turns.setdefault(room, asyncio.Lock()):
            membership = room.ledger.membership
            if not membership.is_host(renewer.id):
                return False
            key = await asyncio.to_thread(self._store.renew_host_key, table, membership.host_key)
            if key and room.is_listening:
                await room.apart(room.renew_host_link, key, renewer)
            return bool(key)

    def close(self) -> None:
        self._watching.cancel()

    async def _watch(self) -> None:
        """This is for those who are connected already. Every new visit follows the store by itself."""
        seen = ""
        while True:
            await asyncio.sleep(_BETWEEN_LOOKS)
            with suppress(StoreError):
                if self._open_rooms() and (latest := await asyncio.to_thread(self._store.last_renewal)) != seen:
                    for table, room in self._open_rooms().items():
                        await self.follow(table, room)
                    seen = latest
