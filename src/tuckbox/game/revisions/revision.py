"""Defines a revision of a game, and how a table that is in play moves to another revision."""

import hashlib
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any
from weakref import WeakValueDictionary

from tuckbox.game.content.definition import Definition, PieceSet
from tuckbox.game.revisions.name_identity import retouched_field_names
from tuckbox.game.revisions.row_identity import new_value_names
from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.model import Model
from tuckbox.game.schema.picks import Measure
from tuckbox.game.schema.steps import AdjustStep, SortStep, Step

_WHERE_IT_WAS_WRITTEN = {
    "configuration": True,
    "sets": {"__all__": {"line": True, "cards": {"__all__": {"file", "line"}}}},
}


class Revision:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition

    @cached_property
    def body(self) -> bytes:
        return self.definition.to_json()

    def read(self) -> bytes:
        return self.body

    @cached_property
    def digest(self) -> str:
        """What `body` is stored under."""
        return hashlib.sha256(self.body).hexdigest()

    @cached_property
    def id(self) -> str:
        """The same after a comment is added to a file, and after tuckbox has gained a setting."""
        content = self.definition.model_dump_json(exclude=_WHERE_IT_WAS_WRITTEN, exclude_defaults=True)  # type: ignore[arg-type]
        return hashlib.sha256(content.encode()).hexdigest()[:16]


_in_use: WeakValueDictionary[int, Revision] = WeakValueDictionary()


def revision_of(definition: Definition) -> Revision:
    """The same one for as long as it is in use, so that it is written out only once."""
    return _in_use.setdefault(id(definition), Revision(definition))


@lru_cache(maxsize=8)
def stored_revision(body: bytes) -> Revision:
    """Tables of one game share it."""
    revision = Revision(Definition.from_json(body))
    revision.body = body
    return revision


def carried_over(in_play: Revision, published: Revision, retired_as: Mapping[tuple[str, str], str]) -> Revision:
    """The published cards, art and rules, with the spaces, setup and sequences that the table was laid out by.

    It keeps every row and component that a piece on the table may still be one of. `retired_as` has other keys,
    by component and key, for removed rows whose own have passed to a namesake.
    """
    old, new = in_play.definition, published.definition
    sets = {name: _set_carried_over(old.sets.get(name), each, retired_as) for name, each in new.sets.items()}
    sets |= {name: each for name, each in old.sets.items() if name not in sets}
    used = {path for each in sets.values() for path in pictures_of(each)}
    is_laid_out_alike = (old.file, old.variant_spaces, old.configuration) == (
        new.file,
        new.variant_spaces,
        new.configuration,
    )
    if is_laid_out_alike and sets == new.sets:
        return published
    art = {path: art for path, art in old.art.items() if path in used or not is_laid_out_alike} | new.art
    file = old.file.model_copy(
        update={"name": new.file.name, "survey": new.file.survey, "sequences": _sequences_following(old, new)}
    )
    kept = {"file": file, "variant_spaces": old.variant_spaces, "configuration": old.configuration}
    return Revision(new.model_copy(update={**kept, "sets": sets, "art": art}))


def _sequences_following(old: Definition, new: Definition) -> dict[str, tuple[Step, ...]]:
    """Those in play, with the names that the cards' fields and counters have now."""
    values = new_value_names(old.card_schema, new.card_schema)
    pairs = ((each, new.sets[name]) for name, each in old.sets.items() if name in new.sets)
    fields = {was: now for pair in pairs for was, now in retouched_field_names(*pair).items()}

    def followed(part: Any) -> Any:
        match part:
            case tuple():
                return tuple(map(followed, part))
            case Model():
                keys = {key: followed(value) for key, value in part if key in part.model_fields_set}
                if isinstance(part, Clause | Measure) and part.field in fields:
                    keys["field"] = fields[part.field]
                if isinstance(part, SortStep) and part.by in fields.keys() - {"name", "catalogue"}:
                    keys["by"] = fields[part.by]
                if isinstance(part, AdjustStep) and (name := values.get(part.name or "")):
                    keys["name"] = name
                return part.model_copy(update=keys)
        return part

    sequences = old.file.sequences
    return {name: followed(steps) for name, steps in sequences.items()} if values or fields else sequences


def pictures_of(pieces: PieceSet) -> list[str]:
    rows = (row.art for row in pieces.cards.values())
    looks = [each.art for each in pieces.states] + [each.art for each in pieces.pages]
    return [
        path for path in (pieces.art, pieces.back, *pieces.own_backs, *pieces.pictures.values(), *rows, *looks) if path
    ]


def _set_carried_over(old: PieceSet | None, new: PieceSet, retired_as: Mapping[tuple[str, str], str]) -> PieceSet:
    if old is None:
        return new.model_copy(update={"triggers": ()})
    if (old.kind, old.two_sided) != (new.kind, new.two_sided):
        return old
    cards, backs = dict(new.cards), list(new.own_backs)
    for row in old.cards.values():
        if (key := retired_as.get((old.name, row.key), row.key)) not in cards:
            if row.back:
                backs.append(old.own_backs[row.back - 1])
            cards[key] = row.model_copy(
                update={"key": key, "count": 0, "retired": True, "back": row.back and len(backs)}
            )
    pictures = old.pictures | new.pictures if len(cards) > len(new.cards) else new.pictures
    kept = {"triggers": old.triggers, "spaces": old.spaces, "supplies": old.supplies, "pictures": pictures}
    return new.model_copy(update={**kept, "cards": cards, "own_backs": tuple(backs)})
