"""Stores the keys of links, in SQLite and in PostgreSQL.

No renewal is one long transaction, which would hold up every table's commits. Each first ends the key that others are
derived from, so that nothing can be made with it while the rest are renewed.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from tuckbox.store.contract import TableKeys

# The names of settings. An editor's link is followed by its game's lineage, and an editor's table by its id.
_OWNER, _EDITOR, EDITORS_TABLE, _RENEWAL = "owner secret", "editor of game ", "editor of table ", "last renewal"

_TABLE_KEYS = f"""
    SELECT host_key, (SELECT value FROM setting WHERE name = '{_OWNER}'), (
        SELECT value FROM setting WHERE name = '{EDITORS_TABLE}' || id
        AND value = (SELECT value FROM setting WHERE name = '{_EDITOR}' || lineage))
    FROM game_table WHERE id = ?"""


class SqlLinks(ABC):
    @abstractmethod
    def _run(self, statement: str, *values: object) -> list[Sequence[Any]]:
        """As a transaction by itself."""

    def owner_secret(self) -> str:
        while not (secret := self._setting(_OWNER)):
            self._run("INSERT INTO setting VALUES (?, ?) ON CONFLICT DO NOTHING", _OWNER, secrets.token_hex(16))
        return secret

    def renew_owner_secret(self) -> str:
        self._set(_OWNER, secret := secrets.token_hex(16))
        for start in (_EDITOR, EDITORS_TABLE, "page: ", "cover: ", "webhook: "):
            self._run("DELETE FROM setting WHERE name LIKE ?", f"{start}%")
        for (table,) in self._run("SELECT id FROM game_table"):
            self._new_host_key(table)
        self._set(_RENEWAL, secrets.token_hex(8))
        return secret

    def editor_keys(self) -> dict[str, str]:
        found = self._run("SELECT name, value FROM setting WHERE name LIKE ?", f"{_EDITOR}%")
        return {name.removeprefix(_EDITOR): key for name, key in found}

    def renew_editor_key(self, lineage: str) -> None:
        self.withdraw_editor_key(lineage)
        self._set(_EDITOR + lineage, f"editor-{secrets.token_hex(16)}")

    def withdraw_editor_key(self, lineage: str) -> None:
        for (key,) in self._run("DELETE FROM setting WHERE name = ? RETURNING value", _EDITOR + lineage):
            for (name,) in self._run("DELETE FROM setting WHERE value = ? RETURNING name", key):
                self.renew_host_key(name.removeprefix(EDITORS_TABLE))

    def set_editor_of(self, table: str, key: str) -> None:
        self._set(EDITORS_TABLE + table, key)

    def table_keys(self, table: str) -> TableKeys | None:
        found = self._run(_TABLE_KEYS, table)
        return TableKeys(found[0][0], found[0][1] or self.owner_secret(), found[0][2] or "") if found else None

    def renew_host_key(self, table: str, old: str | None = None) -> str | None:
        if key := self._new_host_key(table, old):
            self._set(_RENEWAL, secrets.token_hex(8))
        return key

    def last_renewal(self) -> str:
        return self._setting(_RENEWAL)

    def _new_host_key(self, table: str, old: str | None = None) -> str | None:
        statement = "UPDATE game_table SET host_key = ? WHERE id = ? AND host_key = coalesce(?, host_key) RETURNING id"
        return key if self._run(statement, key := secrets.token_hex(13), table, old) else None

    def _setting(self, name: str) -> str:
        return next((str(value) for (value,) in self._run("SELECT value FROM setting WHERE name = ?", name)), "")

    def _set(self, name: str, value: str) -> None:
        self._run(
            "INSERT INTO setting VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value", name, value
        )
