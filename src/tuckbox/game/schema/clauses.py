"""Declares the clause: one test of one field, as layouts, regions, attachment rules and steps use it."""

import re
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import model_validator

from tuckbox.game.schema.model import Model, described_as
from tuckbox.game.schema.name_marks import FieldName

Comparison = Literal["lessThan", "atMost", "greaterThan", "atLeast"]
TAKES_NO_VALUE = ("empty", "notEmpty")
PLAYERS = "players"
_NO_AMOUNT = " (only a step can work out an amount)"
_NUMBER = re.compile(r"[-+−]?[0-9]*[.,]?[0-9]+(e[-+][0-9]+)?")


class Clause(Model):
    takes_amounts: ClassVar[bool] = False

    field: FieldName
    """The field of the card to test."""
    op: Literal["equals", "notEquals", "contains", Comparison, "empty", "notEmpty"]
    """The test. Letter case is ignored, and a cell with no number in it is neither less nor greater than a number."""
    value: Annotated[bool | str | int | float, described_as(f"text or a number{_NO_AMOUNT}")] | None = None
    """What to compare with. `empty` and `notEmpty` take none."""

    @model_validator(mode="after")
    def _has_its_value(self) -> "Clause":
        if self.value is None and self.op not in TAKES_NO_VALUE:
            raise ValueError(f"needs a `value` to go with `{self.op}`")
        if self.takes_amounts and self.has_an_amount:
            if self.op == "contains" and self.value != PLAYERS:
                raise ValueError("looks for text with `contains`, so its `value` cannot be an amount")
        elif self.compares_numbers and not _NUMBER.fullmatch(str(self.value).strip()):
            hint = " or an amount" if self.takes_amounts else _NO_AMOUNT * self.has_an_amount
            raise ValueError(f"compares numbers with `{self.op}`, so its `value` must be a number{hint}")
        return self

    @property
    def compares_numbers(self) -> bool:
        return self.op in get_args(Comparison)

    @property
    def has_an_amount(self) -> bool:
        return self.value == PLAYERS or isinstance(self.value, Model)
