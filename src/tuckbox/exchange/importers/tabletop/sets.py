"""Collects the components of an imported table. Objects that are alike share one."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.game.schema.model import ComponentKind
from tuckbox.geometry.pose import Size

Settings = dict[str, Any]

BOARD = "board"
"""The tag of what lies under everything else, and so is kept out of the spaces that lie on it."""


class Made(NamedTuple):
    """One piece."""

    component: str
    key: str = ""
    state: str = ""


@dataclass
class _Catalogue:
    rows: dict[str, Settings] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)
    """By what a row holds."""


def size_of(width: float, height: float) -> list[float]:
    return [round(min(max(side, 4), 20_000), 1) for side in (width, height)]


def given(settings: Settings) -> Settings:
    """Without the keys that say nothing."""
    return {key: value for key, value in settings.items() if value not in (None, "", [], {})}


class Sets:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self.components: dict[str, Settings] = {}
        self._known: dict[str, str] = {}
        self._catalogues: dict[str, _Catalogue] = {}

    def new(self, name: str, settings: Settings) -> str:
        name = self._builder.unused("components", name, settings["kind"])
        self.components[name] = given(settings)
        return name

    def alike(self, name: str, settings: Settings, apart: object = None) -> str:
        """The component with these settings, made if need be. `apart` is whatever else tells two apart."""
        identity = json.dumps([settings, apart])
        if identity not in self._known:
            self._known[identity] = self.new(name, settings)
        return self._known[identity]

    def row(self, component: str, fields: Settings, apart: object = None, count: int = 1) -> Made:
        """Adds copies of a row to the component's catalogue."""
        catalogue, identity = self._catalogues.setdefault(component, _Catalogue()), json.dumps([fields, apart])
        if identity not in catalogue.keys:
            key = catalogue.keys[identity] = self._builder.unused(f"rows of {component}", fields["name"], "card")
            catalogue.rows[key] = {"key": key, **fields, "count": 0}
        key = catalogue.keys[identity]
        catalogue.rows[key]["count"] += count
        return Made(component, key)

    def size(self, component: str) -> Size:
        width, height = self.components[component].get("size", (24, 24))
        return width, height

    def kind(self, component: str) -> ComponentKind:
        return cast(ComponentKind, self.components[component]["kind"])

    def is_whole_set(self, component: str, keys: list[str]) -> bool:
        """Whether these are all its pieces, in the order of its catalogue."""
        rows = self._catalogues[component].rows
        if len(set(keys)) != len(rows):
            return False
        return keys == [key for key, row in rows.items() for _ in range(row["count"])]

    def finish(self) -> None:
        for name, catalogue in self._catalogues.items():
            self.components[name] |= self._builder.add_catalogue(name, catalogue.rows.values())
        self._builder.game["components"] = self.components
