"""Finds the columns that hold a card's name, quantity, key, art and type."""

import re
from collections.abc import Callable
from itertools import pairwise

from tuckbox.sheets.card_sheet import Columns, SheetError, shortened
from tuckbox.sheets.grid import column_index, column_letter
from tuckbox.sheets.header import HeadedGrid
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.quantities import written_quantity
from tuckbox.sheets.vocabulary import Part, is_number, is_picture, ranked_part

NO_COLUMN = "none"

_MOST_LIKELY_COPIES = 30
_SURELY_AN_ID = 200


def named_column(table: HeadedGrid, name: str | None, *, by_letter: bool = False) -> int | None:
    if name is None:
        return None
    name = " ".join(name.split())
    exact = [column for column, label in table.labels.items() if label == name]
    alike = [column for column, label in table.labels.items() if label.casefold() == name.casefold()]
    if exact or alike:
        return (exact or alike)[0]
    is_letter = by_letter and re.fullmatch("[A-Za-z]{1,3}", name)
    return column_index(name) if is_letter and column_index(name) in table.labels else None


def find_columns(table: HeadedGrid, options: ReadOptions, declared: Columns) -> Columns:
    return _ColumnFinder(table, options).find(declared)


class _ColumnFinder:
    def __init__(self, table: HeadedGrid, options: ReadOptions) -> None:
        self._table = table
        self._options = options
        self._parts = {column: ranked_part(table.heading(column)) for column in table.labels}
        self._chosen: dict[str, int | None] = {}

    def find(self, declared: Columns) -> Columns:
        options, chosen = self._options, self._chosen
        given = {"name": options.name_column, "count": options.count_column}
        for role, header in vars(declared).items():
            column = named_column(self._table, given.get(role), by_letter=True)
            chosen[role] = named_column(self._table, header) if column is None else column
        if (options.count_column or "").lower() == NO_COLUMN:
            chosen["count"] = None
        elif chosen["count"] is None:
            chosen["count"] = self._quantity()
        for role, find in (("art", self._art), ("key", self._key), ("type", self._type), ("name", self._name)):
            if chosen[role] is None:
                chosen[role] = find()
        return Columns(**{role: self._table.labels[column] for role, column in chosen.items() if column is not None})

    def _free(self) -> list[int]:
        return [column for column in self._table.labels if column not in self._chosen.values()]

    def _headed(self, part: Part) -> list[int]:
        columns = [column for column in self._free() if self._parts[column][0] == part]
        return sorted(columns, key=lambda column: self._parts[column][1])

    def _called(self, column: int) -> str:
        label = self._table.labels[column]
        return f"`{shortened(label)}`" if self._table.heading(column) else f"column {label}"

    def _spell(self, option: str, column: int) -> str:
        label = self._table.labels[column]
        return self._options.spell(option, label if label.isalnum() else column_letter(column))

    def _take(self, columns: list[int], what: str, option: str = "") -> int | None:
        if columns:
            self._table.grid.guess(f"{what} from {self._called(columns[0])}.", option=option)
        return columns[0] if columns else None

    def _share(self, column: int, test: Callable[[str], object]) -> float:
        values = self._table.values(column)
        return sum(bool(test(value)) for value in values) / max(len(values), 1)

    def _holds_quantities(self, column: int) -> bool:
        return self._share(column, lambda value: written_quantity(value) is not None) > 0.5

    def _quantity(self) -> int | None:
        # "Nombre" is a name in Spanish and a quantity in French.
        french = [column for column in self._headed("name") if self._table.heading(column).casefold() == "nombre"]
        named = self._headed("count") + list(filter(self._holds_quantities, french))
        if sure := list(filter(self._holds_quantities, named)) or named[:1]:
            self._check_they_agree(sure)
            return self._take(sure, "Quantities come", "count_column")
        for column in filter(self._holds_quantities, self._headed("amount")):
            if max(self._numbers(column)) > _MOST_LIKELY_COPIES:
                raise self._unclear(column, "an amount printed on the card")
            return self._take([column], "Quantities come", "count_column")
        for column in filter(self._holds_quantities, self._headed("number")):
            if not self._numbers_the_cards(column):
                raise self._unclear(column, "a number printed on the card")
            message = f"{self._called(column)} was read as the cards' own numbers, not as quantities."
            self._table.grid.guess(
                f"{message} Otherwise use {self._spell('count_column', column)}.", option="count_column"
            )
        hint = self._options.spell("count_column", "COLUMN")
        self._table.grid.guess(
            f"No column gives quantities, so each row is one card. To name one, use {hint}.", option="count_column"
        )
        return None

    def _numbers(self, column: int) -> list[float]:
        return [number for value in self._table.values(column) if (number := written_quantity(value)) is not None]

    def _numbers_the_cards(self, column: int) -> bool:
        numbers = self._numbers(column)
        steps = [after - before for before, after in pairwise(numbers)]
        counts_up = bool(steps) and steps.count(1) >= 0.7 * len(steps)
        all_differ = len(set(numbers)) == len(numbers) >= 8
        padded = any(re.fullmatch(r"0\d+", value) for value in self._table.values(column))
        return counts_up or all_differ or padded or max(numbers) >= _SURELY_AN_ID or set(numbers) == {1}

    def _check_they_agree(self, columns: list[int]) -> None:
        first, *others = columns
        for other in others:
            for record in self._table.body:
                if written_quantity(record.cell(first) or "1") != written_quantity(record.cell(other) or "1"):
                    message = f"{self._called(first)} and {self._called(other)} give different quantities."
                    choices = f"{self._spell('count_column', first)} or {self._spell('count_column', other)}"
                    raise self._table.grid.error(f"{message} Pick one with {choices}.", record.line)

    def _unclear(self, column: int, alternative: str) -> SheetError:
        line = self._table.header.line if self._table.header else None
        as_copies, as_field = self._spell("count_column", column), self._options.spell("count_column", NO_COLUMN)
        message = f"{self._called(column)} could be the number of copies, or {alternative}."
        return self._table.grid.error(f"{message} Use {as_copies} for copies, or {as_field} for one of each.", line)

    def _art(self) -> int | None:
        def is_file(value: str) -> bool:
            return is_picture(value) or "://" in value

        named = self._headed("art")
        backs = [column for column in self._free() if "back" in self._table.heading(column).casefold()]
        with_files = [column for column in named if self._share(column, is_file)]
        with_files += [
            column for column in self._free() if column not in backs and self._share(column, is_picture) > 0.5
        ]
        # A picture may be named without its extension; but "Art" is also German for type, and "Front" may be text.
        german = any(label.casefold() in ("anzahl", "kosten", "beschreibung") for label in self._table.labels.values())
        not_art = {"front", "face", "art"} if german else {"front", "face"}
        with_stems = [
            column
            for column in named
            if self._table.heading(column).casefold() not in not_art
            and self._share(column, lambda value: " " not in value) > 0.5
        ]
        return self._take(with_files or with_stems, "Art comes")

    def _key(self) -> int | None:
        return self._take([column for column in self._headed("key") if self._table.values(column)], "Keys come")

    def _type(self) -> int | None:
        return self._take(self._headed("type"), "Types come")

    def _name(self) -> int | None:
        named = [column for column in self._headed("name") if self._table.values(column)]
        worded = [column for column in named if self._share(column, is_number) < 1]
        if named:
            return self._take(worded or named, "Names come", "name_column")
        variety = {
            column: len(set(self._table.values(column)))
            for column in self._free()
            if self._parts[column][0] != "icon" and self._share(column, is_number) < 0.5
        }
        varied = [
            column for column, distinct in variety.items() if distinct and distinct >= 0.8 * max(variety.values())
        ]
        if not varied:
            return None
        column = min(varied, key=lambda column: self._parts[column][0] in ("text", "art"))
        hint = self._options.spell("name_column", "COLUMN")
        self._table.grid.guess(
            f"No column is headed Name, so names come from {self._called(column)}. To pick another, use {hint}.",
            option="name_column",
        )
        return column
