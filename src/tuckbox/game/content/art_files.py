"""Finds the art that a game uses, measures each picture once, and reports problems briefly."""

import posixpath
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tuckbox.game.content.measured_pictures import Measured, MeasuredPictures
from tuckbox.game.content.picture_sizes import SUFFIXES
from tuckbox.game.schema.set_parts import Art
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import Problem
from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.workbooks.pictures import workbook_of

_NAMED_IN_A_SUMMARY = 3


class ArtFiles:
    def __init__(
        self, folder: GameFolder, findings: Findings, *, forbidden_is_error: bool, staged: Path | None = None
    ) -> None:
        """A workbook in `staged` stands in for the game's own, and so do the pictures in it."""
        self.art: dict[str, Art] = {}
        self.linked_files: set[str] = set()
        """Sheets that are written elsewhere, where a link to a picture is usual and must not stop the game."""
        self._folder = folder
        self._staged = GameFolder(staged) if staged else None
        self._findings = findings
        self._forbidden_is_error = forbidden_is_error
        self._pictures = MeasuredPictures(folder)
        self._measured: dict[str, Measured] = {}
        self._found: dict[tuple[str, str], str | None] = {}
        self._complaints: dict[tuple[str, str], dict[str, int | None]] = {}

    def read_ahead(self, names: Iterable[str], beside: str) -> None:
        """Measures together the pictures that are about to be added one by one."""
        paths: dict[str | None, None] = {}
        for written in filter(None, names):
            with suppress(ForbiddenPath):
                paths[self._find(written, beside)] = None
        self._measured |= self._read([path for path in paths if path and path not in self._measured])

    def add(self, written: str, file: str, line: int | None, beside: str = "") -> str | None:
        """The key of the picture that `file` names at `line`, if it can be used. `beside` is one more folder to try."""
        if not written.strip():
            return None
        try:
            path = self._find(written.strip(), beside)
        except ForbiddenPath as reason:
            if self._forbidden_is_error and file not in self.linked_files:
                message = f"The picture `{shortened(written)}` {reason}. Put the file in the game's folder."
                self._findings.errors.append(Problem(file, line, message))
                return None
            path, cause = None, str(reason)
        else:
            cause = "was not found" if path is None else self._measure(path)
        for complaint in [f"{cause}, so it is left out"] if cause else self._measured[str(path)].losses:
            self._complaints.setdefault((file, complaint), {}).setdefault(written, line)
        return None if cause else path

    def look_up(self, written: str, beside: str) -> tuple[str | None, tuple[str, ...]]:
        """Like `add`, but it gives what is wrong with the picture and reports nothing."""
        try:
            path = self._find(written, beside)
        except ForbiddenPath as reason:
            return None, (f"{reason}, so it is left out",)
        if cause := "was not found" if path is None else self._measure(path):
            return None, (f"{cause}, so it is left out",)
        return path, tuple(self._measured[str(path)].losses)

    def report(self) -> None:
        """Adds one warning for each file and cause, however many pictures share it."""
        self._pictures.write_down(self._measured)
        for (file, cause), lines in self._complaints.items():
            first, *others = lines
            problem = Problem(file, lines[first], f"The picture `{shortened(first)}` {cause}.")
            if others:
                named = ", ".join(f"`{shortened(other)}`" for other in others[:_NAMED_IN_A_SUMMARY])
                etc = ", …" if len(others) > _NAMED_IN_A_SUMMARY else "."
                problem = replace(
                    problem, message=f"{problem.message} The same is true for {len(others):,} more: {named}{etc}"
                )
            self._findings.warnings.append(problem)

    def _measure(self, path: str) -> str:
        """Why the picture is of no use, or nothing when it is fine."""
        if path not in self._measured:
            self._measured |= self._read([path])
        if not (measured := self._measured[path]).fault and path not in self.art:
            self.art[path] = measured.art
        return measured.fault

    def _workbook(self, written: str, beside: str) -> str | None:
        folders = [self._staged, self._folder] if self._staged else [self._folder]
        return next(filter(None, (folder.find(written, start) for start in (beside, "") for folder in folders)), None)

    def _read(self, paths: list[str]) -> dict[str, Measured]:
        staged, found = self._staged, dict[str, Measured]()
        if staged and (inside := [path for path in paths if (book := workbook_of(path)) and staged.find(book)]):
            found = MeasuredPictures(staged).of(inside)
        return found | self._pictures.of(path for path in paths if path not in found)

    def _find(self, written: str, beside: str) -> str | None:
        if (written, beside) not in self._found:
            self._found[written, beside] = self._search(written, beside)
        return self._found[written, beside]

    def _search(self, written: str, beside: str) -> str | None:
        if (workbook := workbook_of(written)) and (found := self._workbook(workbook, beside)):
            return found + written.removeprefix(workbook)
        from_sheet = posixpath.normpath(posixpath.join(beside, written.replace("\\", "/")))
        # From a sheet in data/, ../art/ship.png is an ordinary way to name the game's own art.
        climbs_to_a_sibling = written.startswith(("../", "..\\")) and from_sheet.startswith("art/")
        names = [written] if written.lower().endswith(SUFFIXES) else [written, *(written + end for end in SUFFIXES)]
        forbidden = None
        for start in dict.fromkeys(("", "art", beside)):
            for name in names:
                try:
                    if path := self._folder.find(name, start):
                        return path
                except ForbiddenPath as reason:
                    forbidden = reason
        if forbidden and not climbs_to_a_sibling:
            raise forbidden
        return self._folder.find(from_sheet) if forbidden else None
