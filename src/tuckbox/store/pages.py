"""Keeps the pages of published games, from which visitors start tables of their own. Every function may block."""

import base64
import secrets

from msgspec import Struct, json

from tuckbox.store import clock
from tuckbox.store.contract import Store


class PublishedPage(Struct, frozen=True, rename="camel"):
    key: str
    """Whoever knows it can open the page. It stays the same until the page is withdrawn."""
    lineage: str
    title: str
    revision: int
    digest: str
    """Of that revision, which no purge takes while it is published."""
    blurb: str
    question: str
    """What the designer wants to learn."""
    has_own_cover: bool
    published_at: float


def all_pages(store: Store) -> list[PublishedPage]:
    return [json.decode(text, type=PublishedPage) for text in store.facts("page").values()]


def page_by_key(store: Store, key: str) -> PublishedPage | None:
    return json.decode(text, type=PublishedPage) if (text := store.fact("page", key)) else None


def page_of(store: Store, lineage: str) -> PublishedPage | None:
    return next((page for page in all_pages(store) if page.lineage == lineage), None)


def new_page(lineage: str) -> PublishedPage:
    return PublishedPage(secrets.token_hex(13), lineage, "", 0, "", "", "", False, clock.now())


def save_page(store: Store, page: PublishedPage, cover: bytes | None) -> None:
    """With no `cover`, it keeps the one that it has."""
    if cover:
        store.set_fact("cover", page.key, base64.b64encode(cover).decode())
    store.set_fact("page", page.key, json.encode(page).decode())


def cover_of(store: Store, page: PublishedPage) -> bytes:
    return base64.b64decode(store.fact("cover", page.key))


def withdraw(store: Store, key: str) -> None:
    store.set_fact("page", key, None)
    store.set_fact("cover", key, None)


def tables_from(store: Store, page: PublishedPage) -> set[str]:
    """Deleted ones too, until they are erased."""
    return {table for table, key in store.facts("blind").items() if key == page.key}
