"""Keeps the rows of a spreadsheet that a component's `where` asks for."""

from collections.abc import Sequence
from dataclasses import replace

from tuckbox.game.checks.cells import not_a_number
from tuckbox.game.content.catalogue import WrittenCatalogue
from tuckbox.game.content.matching import holds
from tuckbox.game.schema.clauses import Clause
from tuckbox.game.text.document import Document
from tuckbox.game.text.findings import no_such


def chosen_rows(
    name: str, where: Sequence[Clause], catalogue: WrittenCatalogue, document: Document
) -> WrittenCatalogue | None:
    """None if there is an error."""
    if not where:
        return catalogue
    place, fields = ("components", name, "where"), {key: None for entry in catalogue.entries for key in entry.fields}
    for index, clause in enumerate(where):
        if clause.field not in fields:
            document.error((*place, index, "field"), no_such("field", clause.field, fields, f" in `{catalogue.file}`"))
            return None
    for entry in catalogue.entries:
        if fault := not_a_number(entry, where, f"`{name}`"):
            document.findings.errors.append(catalogue.problem(entry, fault))
    entries = tuple(entry for entry in catalogue.entries if all(holds(clause, entry) for clause in where))
    if not entries:
        document.error(place, f"No row of `{catalogue.file}` passes this `where`, so `{name}` has no pieces.")
    return replace(catalogue, entries=entries) if entries else None
