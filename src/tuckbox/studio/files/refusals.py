"""Defines the reasons why the Studio refuses a save."""

from msgspec import Struct


class Objection(Struct, frozen=True):
    message: str
    place: tuple[str | int, ...] = ()
    """As in ("layouts", 0, "regions", 2) of the card schema, ("game", "spaces", "deck"), or ("rows", a set, a row)."""


class NotSaved(Exception):
    """The text is a sentence for the designer."""


class ChangedOnDisk(Exception):
    """What an edit started from is no longer there. The editor takes in the files, and asks if it must."""
