"""Checks settings that are not in a file yet. They have no lines, so a problem is reported by its path of keys."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tuckbox.game.content import yaml_style
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.folder import load_folder
from tuckbox.game.text.document import MAX_DEPTH, Document, Node, Place
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.studio.files.game_file import Settings
from tuckbox.studio.files.refusals import Objection

# Far above any real line, so that a message that cites one can be told apart.
_FIRST_LINE = 10**8
_CITED = re.compile(r" \(line 1[0-9]{8}\)|,? on line (1[0-9]{8})")
_THINGS = {"components": "Component", "spaces": "Space", "variants": "Variant", "sequences": "Sequence"}


class GameDraft:
    def __init__(self, folder: Path, file: str, settings: Settings) -> None:
        self._folder, self._file, self.settings = folder, file, settings
        self._places: list[Place] = []

    def load(self, staged: Path | None = None) -> LoadedGame:
        """Each value gets a line number of its own, which `objections` turns back into its place."""
        self._places = []
        document = Document(self._file, self._node(self.settings, ()), Findings())
        return load_folder(self._folder, self._file, staged, document)

    def objections(self, problems: Iterable[Problem]) -> list[Objection]:
        return [
            Objection(_CITED.sub(self._citation, problem.message), self._place_at(problem.line))
            if problem.file == self._file
            else Objection(str(problem))
            for problem in problems
        ]

    def _node(self, value: Any, place: Place) -> Node:
        if len(place) > MAX_DEPTH:
            raise GameError([Problem(self._file, None, f"This is nested more than {MAX_DEPTH} levels deep.")])
        line = _FIRST_LINE + len(self._places)
        self._places.append(place)
        if isinstance(value, dict):
            return Node({key: self._node(each, (*place, key)) for key, each in value.items()}, line)
        if isinstance(value, list):
            return Node([self._node(each, (*place, index)) for index, each in enumerate(value)], line)
        return Node(value, line, value if isinstance(value, str) else yaml_style.scalar(value))

    def _place_at(self, line: int | None) -> Place:
        return self._places[line - _FIRST_LINE] if line and line >= _FIRST_LINE else ()

    def _citation(self, found: re.Match[str]) -> str:
        place = self._place_at(int(found[1])) if found[1] else ()
        return f" by card {place[3] + 1}" if place[2:3] == ("cards",) and isinstance(place[3], int) else ""


def in_words(place: Place) -> str:
    """The thing that a place lies in, as in "Step 2 of setup"."""
    match place:
        case ("setup", int(index), *_):
            return f"Step {index + 1} of setup"
        case ("sequences", name, int(index), *_):
            return f"Step {index + 1} of the sequence `{name}`"
        case ("annotations", int(index), *_):
            return f"Annotation {index + 1}"
        case (str(section), name, *_) if section in _THINGS:
            return f"{_THINGS[section]} `{name}`"
    return ""


def told_in_full(objection: Objection) -> str:
    """For where its place is not on show."""
    where = in_words(objection.place)
    is_told = not where or (where.endswith("`") and where.partition(" ")[2] in objection.message)
    return objection.message if is_told else f"{where}: {objection.message}"
