"""Lets an assistant read and change one game folder. A change that would break the game is not written."""

import copy
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.folder import RULES_FILE, SCHEMA_FILE, load_folder
from tuckbox.game.schema.references import GAME
from tuckbox.game.text.characters import storable
from tuckbox.game.text.document import Place
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import GameError, Problem, problems_of
from tuckbox.game.text.text_files import read_text
from tuckbox.sheets.card_sheet import SheetError, shortened
from tuckbox.studio.assistant.earlier import contents_of, replace_keeping
from tuckbox.studio.drafts.game_draft import GameDraft
from tuckbox.studio.drafts.setups import require_setup
from tuckbox.studio.files.catalogues import read_sources
from tuckbox.studio.files.game_file import Settings, settings_in, value_at, with_settings
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import settled
from tuckbox.studio.files.schema_file import NEW_SCHEMA, sections_in, with_sections
from tuckbox.studio.files.text_file import TextFile
from tuckbox.studio.files.writing import staged_files
from tuckbox.studio.library.listing import listing_of
from tuckbox.studio.library.uploads import require_picture
from tuckbox.studio.revising.operations import Operation, OtherEdit, Revised, Reviser
from tuckbox.studio.revising.originals import Originals

_NAME = r"\w[\w ()'+.-]{0,79}"
_OTHER_TEXT = re.compile(rf"(data/)?{_NAME}\.(csv|tsv)|art/({_NAME}/)?{_NAME}\.svg", re.IGNORECASE)


class GameFiles:
    def __init__(self, folder: Path, file: str) -> None:
        self.folder, self.file = folder, file

    def load(self) -> LoadedGame:
        return load_folder(self.folder, self.file)

    def paths(self) -> list[str]:
        return [path for path in (self.file, RULES_FILE, SCHEMA_FILE, *listing_of(self.folder)) if self._find(path)]

    def read(self, path: str) -> str:
        found = self._find(self._text_file(path))
        if found is None:
            raise NotSaved(f"There is no file `{shortened(path)}` in the game's folder.")
        return read_text(self.folder, found, Findings())

    def has(self, place: Place) -> bool:
        return value_at(self._settings()[1], place) is not None

    def write(self, path: str, text: str) -> None:
        path, content = self._find(self._text_file(path)) or path, storable(text).encode()
        if path.lower().endswith(".svg"):
            require_picture(path, content)
        elif problems := self._new_problems({path: content}):
            raise _refusal(map(str, problems))
        replace_keeping(self.folder, {path: content})

    def restore(self, version: int | None) -> list[str]:
        contents = contents_of(self.folder, version)
        if problems := self._new_problems(contents):
            raise _refusal(map(str, problems))
        replace_keeping(self.folder, contents)
        return list(contents)

    def edit(self, changes: Sequence[tuple[Place, Any, bool]], with_dependents: bool = False) -> Revised:
        """Each is a place, a value, and whether it goes in before what is there in a list."""
        settings = copy.deepcopy(self._settings()[1])
        for change in changes:
            _apply(settings, *change)
        places = tuple(place for place, value, inserts in changes if value is not None and not inserts)
        return self.revise(OtherEdit(settings, places), with_dependents)

    def revise(self, operation: Operation, with_dependents: bool = False) -> Revised:
        content, settings = self._settings()
        file = self._find(SCHEMA_FILE)
        written = (self.folder / file).read_bytes() if file else NEW_SCHEMA
        try:
            sources = read_sources(self.load())
        except (GameError, SheetError):
            sources = {}
        saved = Originals(self.folder, self.file, settings, sections_in(written) or {}, sources, file or SCHEMA_FILE)
        revised = Reviser(saved, saved.parts).revised(operation)
        if revised.dependents and not with_dependents:
            advice = "Nothing was written. To go ahead, call again with `with_dependents: true`."
            raise NotSaved("\n".join(["Other things depend on that:", *map(str, revised.dependents), advice]))
        changes = [structs.replace(each, followed_in=tuple(revised.parts)) for each in revised.changes]
        parts, sets, others = saved.saved_together(revised.parts, changes)
        for edits in sets:
            source = sources[edits.name]
            rows = (self.folder / source.rows.file).read_bytes()
            others[source.rows.file] = source.edited(rows, settled(edits, source.rows))
        sections = {
            key: value or None for key, value in parts.items() if key != GAME and value != saved.schema.get(key)
        }
        if sections:
            others[saved.schema_file] = with_sections(TextFile(saved.schema_file, written), sections)
        self._save(content, parts[GAME], others)
        return revised

    def _settings(self) -> tuple[bytes, Settings]:
        content = (self.folder / self.file).read_bytes()
        settings = settings_in(self.file, content)
        if settings is None:
            raise NotSaved(f"{self.file} is not valid YAML. See `check`, and fix it with `write_file`.")
        return content, settings

    def _save(self, old: bytes, settings: Settings, others: Mapping[str, bytes]) -> None:
        contents = {self.file: with_settings(self.file, old, settings), **others}
        if self._new_problems(contents):
            draft = GameDraft(self.folder, self.file, settings)
            try:
                with staged_files(others) as staged:
                    require_setup(draft.load(staged))
            except GameError as error:
                objections = draft.objections(problems_of(error))
                raise _refusal(f"At {list(each.place)}: {each.message}" for each in objections) from None
        if (self.folder / self.file).read_bytes() != old:
            raise NotSaved(f"{self.file} was changed by another program just now. Read it again.")
        replace_keeping(self.folder, contents)

    def _new_problems(self, contents: Mapping[str, bytes]) -> list[Problem]:
        """A game that is broken in several files can be fixed one file at a time."""
        with staged_files(contents) as staged:
            problems = self._problems(staged)
        if not problems or any(problem.file in contents for problem in problems):
            return problems
        return [] if self._problems(None) else problems

    def _problems(self, staged: Path | None) -> list[Problem]:
        try:
            require_setup(load_folder(self.folder, self.file, staged))
        except GameError as error:
            return list(problems_of(error))
        return []

    def _text_file(self, path: str) -> str:
        if path not in (self.file, RULES_FILE, SCHEMA_FILE) and not _OTHER_TEXT.fullmatch(path):
            allowed = f"{self.file}, {RULES_FILE}, {SCHEMA_FILE}, data/NAME.csv and art/NAME.svg"
            raise NotSaved(f"`{shortened(path)}` is not one of the game's text files. Those are {allowed}.")
        return path

    def _find(self, path: str) -> str | None:
        try:
            return GameFolder(self.folder).find(path)
        except ForbiddenPath:
            return None


def _refusal(reasons: Iterable[str]) -> NotSaved:
    return NotSaved("\n".join(["Nothing was written, as the game would not work.", *reasons]))


def _apply(settings: Settings, place: Place, value: Any, inserts: bool) -> None:
    """None takes the value out. Whatever leads to the place is made."""
    if not place:
        raise NotSaved('A place names at least one key, as in ["spaces", "deck"].')
    holder: Any = settings
    for depth, step in enumerate(place):
        is_list = isinstance(holder, list) and isinstance(step, int) and -1 <= step <= len(holder)
        if not is_list and not (isinstance(holder, dict) and isinstance(step, str)):
            raise NotSaved(f"{list(place[:depth])} has no place {step!r}.")
        step = len(holder) if step == -1 else step
        is_last, old = depth == len(place) - 1, value_at(holder, (step,))
        if value is None and (old is None or is_last):
            if old is None:
                raise NotSaved(f"There is nothing at {list(place)} to take out.")
            del holder[step]
            return
        new = value if is_last else old if old is not None else {} if isinstance(place[depth + 1], str) else []
        if is_list and (step == len(holder) or (is_last and inserts)):
            holder.insert(step, new)
        else:
            holder[step] = new
        holder = new
