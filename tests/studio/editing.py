"""Edits a game folder as the Studio's page does."""

from tuckbox.game.loading import load_game
from tuckbox.studio.rowedits import RowEdits
from tuckbox.studio.workshop import Outcome, Save, SectionEdit, Workshop

SAVED = Outcome()


def opened(folder):
    return Workshop(load_game(folder))


def row_edits(files, name=None, **edits):
    rows = next(each for each in files.sets if name in (None, each.name))
    return RowEdits(rows.name, rows.version, **edits)


def section_edits(files, **sections):
    return {key: SectionEdit(files.schema.get(key), now) for key, now in sections.items()}


def save_rows(workshop, **edits):
    return workshop.save(Save(sets=[row_edits(workshop.files(), **edits)]))


def save_sections(workshop, **sections):
    return workshop.save(Save(section_edits(workshop.files(), **sections)))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
