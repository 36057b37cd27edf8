"""Finds the art that a game uses, measures each picture once, and reports problems briefly."""

import posixpath
from dataclasses import replace

from tuckbox.game.content.picture_sizes import SUFFIXES, measure
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import whole_picture
from tuckbox.game.schema.set_parts import Art
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import Problem
from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.workbooks.pictures import workbook_of

_NAMED_IN_A_SUMMARY = 3


class ArtFiles:
    def __init__(self, folder: GameFolder, findings: Findings, *, forbidden_is_error: bool) -> None:
        self.art: dict[str, Art] = {}
        self.linked_files: set[str] = set()
        """Sheets that are written elsewhere, where a link to a picture is usual and must not stop the game."""
        self._folder = folder
        self._findings = findings
        self._forbidden_is_error = forbidden_is_error
        self._unusable: dict[str, str] = {}
        self._losses: dict[str, tuple[str, ...]] = {}
        self._complaints: dict[tuple[str, str], dict[str, int | None]] = {}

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
        for complaint in [f"{cause}, so it is left out"] if cause else self._losses[str(path)]:
            self._complaints.setdefault((file, complaint), {}).setdefault(written, line)
        return None if cause else path

    def report(self) -> None:
        """Adds one warning for each file and cause, however many pictures share it."""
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
        if path not in self.art and path not in self._unusable:
            try:
                picture = whole_picture(self._folder, path)
                self.art[path] = measure(picture.content).model_copy(update={"links": picture.links})
                self._losses[path] = picture.losses
            except UnusablePicture as reason:
                self._unusable[path] = str(reason)
        return self._unusable.get(path, "")

    def _workbook(self, written: str, beside: str) -> str | None:
        return self._folder.find(written, beside) or self._folder.find(written)

    def _find(self, written: str, beside: str) -> str | None:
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
