"""Refreshes a game's linked sheets: a set's `sheet` is a copy of what its `source` leads to."""

import posixpath
import time
from collections.abc import Collection
from itertools import count
from pathlib import Path, PurePosixPath

from msgspec import Struct

from tuckbox.exchange.common.downloading import NotDownloaded
from tuckbox.exchange.common.sheet_links import FetchedSheet, fetch_sheet
from tuckbox.game.loading.folder import load_folder
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import GameError, Problem, problems_of
from tuckbox.studio.files.game_file import settings_in, value_at
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.writing import replace_files, staged_files
from tuckbox.studio.library.link_notes import ApprovedLink, changing_notes, digest_of, notes_of
from tuckbox.studio.library.listing import SHEET_SUFFIXES

SECONDS_BETWEEN_FETCHES = 20
SECONDS_AFTER_A_FAILURE = 120

NOT_APPROVED = "The owner of this server has not approved this link, so it was not fetched."


class LinkedSheet(Struct, rename="camel"):
    sheet: str
    source: str
    sets: list[str]
    is_approved: bool = False
    fetched_at: float = 0
    problem: str = ""
    changed: bool = False
    """The refresh just now changed the game."""
    kept_as: str = ""
    """The copy had been edited, so the refresh just now kept it under this name."""
    warnings: list[str] = []
    """Those that the refresh just now has brought, as when a column that a layout prints is gone."""


class LinkedSheets(Struct, rename="camel"):
    sheets: list[LinkedSheet]
    keep_fresh: bool


class _Tried(Struct):
    revision: str = ""
    errors: Collection[Problem] = ()
    warnings: Collection[Problem] = ()


def linked_sheets(game_file: Path) -> LinkedSheets:
    """The game need not load, as its copies may be missing."""
    try:
        settings = settings_in(game_file.name, game_file.read_bytes())
    except OSError:
        settings = None
    components, notes = value_at(settings, ("components",)), notes_of(game_file.parent)
    found: dict[tuple[str, str], LinkedSheet] = {}
    for name, component in components.items() if isinstance(components, dict) else ():
        sheet, source = (value_at(component, (key,)) for key in ("sheet", "source"))
        if isinstance(sheet, str) and isinstance(source, str):
            note = notes.of(source)
            state = (True, note.fetched_at, note.problem) if note else (False, 0, "")
            found.setdefault((sheet, source), LinkedSheet(sheet, source, [], *state)).sets.append(name)
    return LinkedSheets(list(found.values()), notes.keep_fresh)


def approve(folder: Path, link: str, fetched: FetchedSheet | None = None) -> None:
    """Only ever at the owner's word. `fetched` is what the game's copy has just been made from."""
    with changing_notes(folder) as notes:
        note = notes.approve(link)
        if fetched:
            _note_success(note, fetched)


def set_keep_fresh(folder: Path, keep_fresh: bool) -> None:
    with changing_notes(folder) as notes:
        notes.keep_fresh = keep_fresh


def refresh(game_file: Path, only_if_due: bool = False) -> LinkedSheets:
    """A sheet that fails keeps its last good copy, and does not hold the others back."""
    with changing_notes(game_file.parent) as notes:
        linked, fetched = linked_sheets(game_file), dict[str, FetchedSheet]()
        for each in linked.sheets:
            if (note := notes.of(each.source)) is None:
                each.problem = NOT_APPROVED
                continue
            pause = SECONDS_AFTER_A_FAILURE if note.problem else SECONDS_BETWEEN_FETCHES
            if only_if_due and each.source not in fetched and 0 <= time.time() - note.tried_at < pause:
                continue
            try:
                file = _path_of_copy(game_file.parent, each.sheet)
                if each.source not in fetched:
                    fetched[each.source] = fetch_sheet(each.source, note.is_public)
                _replace_copy(game_file, file, fetched[each.source].content, note, each)
                _note_success(note, fetched[each.source])
            except (NotDownloaded, NotSaved) as failure:
                note.tried_at, note.problem = time.time(), str(failure)
            each.fetched_at, each.problem = note.fetched_at, note.problem
    return linked


def _note_success(note: ApprovedLink, fetched: FetchedSheet) -> None:
    note.fetched_at = note.tried_at = time.time()
    note.is_public, note.problem = note.is_public or fetched.is_public, ""
    note.digests = tuple(dict.fromkeys((digest_of(fetched.content), *note.digests)))[:10]


def _path_of_copy(folder: Path, sheet: str) -> str:
    try:
        file = GameFolder(folder).find(sheet) or posixpath.normpath(sheet.strip().replace("\\", "/"))
    except ForbiddenPath as reason:
        raise NotSaved(f"The copy {reason}.") from None
    if not file.lower().endswith(SHEET_SUFFIXES) or any(part.startswith(".") for part in file.split("/")):
        raise NotSaved("The copy needs the name of a spreadsheet, such as data/cards.csv.")
    return file


def _replace_copy(game_file: Path, file: str, content: bytes, note: ApprovedLink, outcome: LinkedSheet) -> None:
    folder = game_file.parent.resolve()
    try:
        old = (folder / file).read_bytes() if (folder / file).exists() else None
        if old == content:
            return
        with staged_files({file: content}) as scratch:
            before, after = _tried(game_file, None), _tried(game_file, scratch)
    except OSError as error:
        raise NotSaved(f"The copy cannot be replaced: {error.strerror}.") from None
    for error_now in (each for each in after.errors if each.file == file or each not in before.errors):
        raise NotSaved(f"The game would not load with the sheet as it is now. {error_now}")
    files = {file: content}
    if old is not None and digest_of(old) not in note.digests:
        path = PurePosixPath(file)
        names = (str(path.with_stem(f"{path.stem} (before refresh {number})")) for number in count(1))
        files[kept_as := next(name for name in names if not (folder / name).exists())] = old
    replace_files(folder, files)
    outcome.changed, outcome.kept_as = before.revision != after.revision, kept_as if len(files) > 1 else ""
    known = {each.message for each in before.warnings}
    outcome.warnings = [str(each) for each in after.warnings if each.message not in known]


def _tried(game_file: Path, staged: Path | None) -> _Tried:
    try:
        game = load_folder(game_file.parent, game_file.name, staged)
    except GameError as error:
        return _Tried(errors=problems_of(error))
    return _Tried(Revision(game.definition).id, warnings=game.warnings)
