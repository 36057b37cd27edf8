"""Marks the model keys that define a name, and those that refer to one. `references.py` reads them."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic.fields import FieldInfo

Sort = Literal[
    "space", "layout", "component", "variant", "sequence", "state", "card", "node", "box", "tag", "space tag",
    "field", "counter", "icon",
]  # fmt: skip
"""A layout is the entry that makes numbered spaces, and a box one that players write in on a sheet."""

Loss = Literal["whole", "item", "value", "nothing"]
"""What goes with the thing that is named: the step, region or rule around the name; the name from its list, and the
whole with the last; just this value; or nothing."""


@dataclass(frozen=True)
class Declares:
    sort: Sort


@dataclass(frozen=True)
class Refers:
    sort: Sort
    loss: Loss = "whole"
    otherwise: Sort | None = None
    """What the name is of, if nothing of the first sort has it."""
    reserved: tuple[str, ...] = ()
    """Words that mean something else here, whatever has that name."""


@dataclass(frozen=True)
class Overrides:
    """On unchecked keys with values, which are read as those of the model that holds them."""


def marks_on(field: FieldInfo) -> list[Refers]:
    """Those of a key that holds one name, or perhaps none."""
    notes = [*field.metadata, field.annotation]
    for note in notes:
        notes += get_args(note)
    return [note for note in notes if isinstance(note, Refers)]


SpaceName = Annotated[str, Refers("space")]
ComponentName = Annotated[str, Refers("component")]
VariantName = Annotated[str, Refers("variant")]
SequenceName = Annotated[str, Refers("sequence")]
FieldName = Annotated[str, Refers("field")]
StateName = Annotated[str, Refers("state", "value")]
Printed = Refers("icon", "nothing")
"""On text in which `{name}` draws an icon."""
Filled = Refers("field", "nothing")
"""On text in which `{{Field}}` is a card's cell."""
