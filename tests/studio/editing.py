"""Edits a game folder as the Studio's page does."""

from msgspec import structs

from tuckbox.game.loading.load import load_game
from tuckbox.studio.files.row_edits import RowEdits
from tuckbox.studio.revising.operations import ReviseRequest
from tuckbox.studio.workshop.saving import Save, SaveOutcome, SectionEdit, Workshop

SAVED = SaveOutcome()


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


class Page:
    """Unsaved work, as a page of the Studio holds it. Each operation is made in one tab, which takes only its parts."""

    def __init__(self, folder):
        self.workshop, self.renames = opened(folder), []
        self.saved = self.parts = self.workshop.originals().parts

    def revise(self, operation, tab=("game",)):
        schema = {key: value for key, value in self.parts.items() if key != "game"}
        revised = ReviseRequest(operation, self.parts["game"], schema, self.renames).answer(self.workshop.originals())
        self.parts = self.parts | {key: value for key, value in revised.parts.items() if key in tab}
        self.renames += [structs.replace(each, followed_in=tab) for each in revised.changes]
        return revised

    def save(self, **more):
        edits = {key: SectionEdit(self.saved.get(key), now or None) for key, now in self.parts.items()}
        edits = {key: edit for key, edit in edits.items() if edit.was != edit.now}
        game = edits.pop("game", None)
        outcome = self.workshop.save(Save(edits, game=game, renames=self.renames, **more))
        self.saved = self.parts = self.workshop.originals().parts
        return outcome


def tab_of(place):
    tabs = [("fields", "roles", "filters", "formats"), ("layouts", "counters", "attachments", "icons")]
    return next((tab for tab in tabs if place[0] in tab), ("game",))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
