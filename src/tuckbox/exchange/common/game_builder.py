"""Builds the game folder of an import. Each importer fills one in."""

import csv
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.common.progress import Progress, unwatched
from tuckbox.game.content import yaml_style
from tuckbox.game.content.picture_sizes import measure
from tuckbox.game.content.rasters import UnusablePicture, raster_format
from tuckbox.game.loading.folder import RULES_FILE, SCHEMA_FILE
from tuckbox.game.schema.set_parts import Art
from tuckbox.game.text.paths import slug
from tuckbox.sheets.card_sheet import as_text_cell
from tuckbox.sheets.grid import MAX_CELL_CHARACTERS

_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "WebP": ".webp", "GIF": ".gif", None: ".svg"}


class Builder:
    def __init__(self, folder: Path, name: str, progress: Progress = unwatched) -> None:
        """`folder` is a new scratch folder, which is thrown away if the import fails."""
        self.folder, self.progress, self.report = folder, progress, ImportReport()
        self.game: dict[str, Any] = {"format": 1, "name": name}
        """As `game.yaml` has it."""
        self.card_schema: dict[str, Any] = {}
        self.rules = ""
        self.pictures: dict[str, Art] = {}
        """The measurements of each, by its path."""
        self._art: dict[bytes, str] = {}
        self._taken: dict[str, set[str]] = {}
        self._numbers: dict[tuple[str, str], count[int]] = {}
        folder.mkdir()

    def unused(self, among: str, wanted: str, otherwise: str) -> str:
        """A plain name that is not yet taken `among` the components, spaces, sequences or a folder's files."""
        taken, stem = self._taken.setdefault(among, set()), slug(wanted, otherwise).replace("-", "_")
        numbers = self._numbers.setdefault((among, stem), count(1))
        name = next(name for number in numbers if (name := stem if number == 1 else f"{stem}_{number}") not in taken)
        taken.add(name)
        return name

    def add_art(self, name: str, content: bytes) -> str | None:
        """Its path. The same picture is kept once. One that cannot be used is reported as skipped."""
        digest = hashlib.sha256(content).digest()
        if digest not in self._art:
            try:
                art = measure(content)
            except UnusablePicture as reason:
                self.report.skip(name, f"The picture {reason}.")
                return None
            path = f"art/{self.unused('art', name, 'picture')}{_SUFFIXES[raster_format(content)]}"
            (file := self.folder / path).parent.mkdir(exist_ok=True)
            file.write_bytes(content)
            self.pictures[path] = art
            self._art[digest] = path
        return self._art[digest]

    def add_catalogue(self, component: str, rows: Iterable[Mapping[str, object]]) -> dict[str, Any]:
        """The settings by which a component reads these rows. Use the columns key, name, count, art and backArt."""
        rows = list(rows)
        columns = list(dict.fromkeys(["name", "count", *(column for row in rows for column in row)]))
        cells = ([row.get(column, 1 if column == "count" else "") for column in columns] for row in rows)
        return {**self.add_sheet(component, columns, cells), "nameColumn": "name", "countColumn": "count"}

    def add_sheet(self, component: str, headers: Sequence[str], rows: Iterable[Iterable[object]]) -> dict[str, Any]:
        path = f"data/{self.unused('data', component, 'cards')}.csv"
        (self.folder / "data").mkdir(exist_ok=True)
        # The mark makes Excel read it as UTF-8.
        with (self.folder / path).open("w", encoding="utf-8-sig", newline="") as stream:
            csv.writer(stream).writerows(map(_cell, row) for row in chain([headers], rows))
        return {"sheet": path, "separator": "comma", "headerRow": 1}

    def finish(self) -> None:
        sections = [yaml_style.pair(key, value, 0) for key, value in self.game.items() if value]
        text = "".join(("\n" if "\n" in each else "") + each + "\n" for each in sections)
        (self.folder / "game.yaml").write_bytes(text.encode())
        if self.card_schema:
            (self.folder / "data").mkdir(exist_ok=True)
            schema = json.dumps({"format": 1, **self.card_schema}, indent=2, ensure_ascii=False)
            (self.folder / SCHEMA_FILE).write_bytes(f"{schema}\n".encode())
        if self.rules:
            (self.folder / RULES_FILE).write_bytes(self.rules.encode())


def _cell(value: object) -> str:
    return "" if value is None else as_text_cell(str(value)[: MAX_CELL_CHARACTERS - 1])
