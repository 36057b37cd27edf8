"""Declares the clause: one test of one field, as layouts, regions, attachment rules and steps use it."""

import re
from typing import Annotated, Literal, get_args

from pydantic import model_validator

from tuckbox.game.schema.model import Model, described_as
from tuckbox.game.schema.name_marks import FieldName

Comparison = Literal["lessThan", "atMost", "greaterThan", "atLeast"]
TAKES_NO_VALUE = ("empty", "notEmpty")
_NUMBER = re.compile(r"[-+−]?[0-9]*[.,]?[0-9]+(e[-+][0-9]+)?")


class Clause(Model):
    field: FieldName
    """The field of the card to test."""
    op: Literal["equals", "notEquals", "contains", Comparison, "empty", "notEmpty"]
    """The test. Letter case is ignored, and a cell with no number in it is neither less nor greater than a number."""
    value: Annotated[bool | str | int | float, described_as("text or a number")] | None = None
    """What to compare with. `empty` and `notEmpty` take none."""

    @model_validator(mode="after")
    def _has_its_value(self) -> "Clause":
        if self.value is None and self.op not in TAKES_NO_VALUE:
            raise ValueError(f"needs a `value` to go with `{self.op}`")
        if self.op in get_args(Comparison) and not _NUMBER.fullmatch(str(self.value).strip()):
            raise ValueError(f"compares numbers with `{self.op}`, so its `value` must be a number")
        return self
