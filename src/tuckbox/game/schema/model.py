"""Defines the base class and the value types that the models of a game's files share."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    WrapValidator,
)
from pydantic import ValidatorFunctionWrapHandler as Handler
from pydantic.alias_generators import to_camel

from tuckbox.game.schema.seat_colors import OF_ITS_SEAT

MAX_SEATS = 12
MAX_PIECES = 50_000
MAX_LENGTH = 100_000
MAX_WRITING = 4_000
"""Characters in an annotation, on a blank card, or in one field of a sheet."""
MAX_STROKE = 1_000
"""Points in a drawn annotation."""
MAX_INK = 8_000
"""Points in all the lines on one piece."""
MAX_NUMBER = 999_999_999

ComponentKind = Literal[
    "card", "tile", "token", "die", "counter", "timer", "button", "sheet", "book", "bag", "bowl", "sleeve",
    "scorepad",
]  # fmt: skip
"""Each is declared in `kinds.py`."""
Kind = Literal[ComponentKind, "pile"]
SetKind = Literal[ComponentKind, "annotation"]
PieceKind = Literal[Kind, "annotation"]


def _refuse_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _refuse_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must have some text")
    return text


def hex_colour(text: str) -> str:
    """A CSS colour as `#rrggbb`. A canvas ignores a colour that it does not know, so none may reach it."""
    colour = text.strip().lower()
    if re.fullmatch(r"#[0-9a-f]{6}", colour):
        return colour
    if re.fullmatch(r"#[0-9a-f]{3}", colour):
        return "#" + "".join(digit * 2 for digit in colour[1:])
    from PIL import ImageColor

    if colour not in ImageColor.colormap:
        raise ValueError('must be a colour, such as red or "#cc3322"')
    return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(colour))


def colour_or_seat(text: str) -> str:
    if text.strip().lower() == OF_ITS_SEAT:
        return OF_ITS_SEAT
    try:
        return hex_colour(text)
    except ValueError:
        raise ValueError('must be a colour, such as red or "#cc3322", or `seat`') from None


def described_as(expected: str) -> WrapValidator:
    """One complaint about a value that may take several forms, in place of one for each form."""

    def validate(value: object, handler: Handler) -> object:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"must be {expected}") from None

    return WrapValidator(validate)


def or_keys(expected: str, model: type["Model"]) -> WrapValidator:
    """For a plain value that may instead be keys with values. A mistake among those is told at its own key."""
    plainly: Callable[..., object] = described_as(expected).func

    def validate(value: object, handler: Handler) -> object:
        return model.model_validate(value) if isinstance(value, dict | model) else plainly(value, handler)

    return WrapValidator(validate)


def one_or_more(value: object) -> object:
    """Lets one entry stand for a list of it."""
    return value if value is None or isinstance(value, list | tuple) else [value]


@cache
def _text() -> TypeAdapter[str]:
    return TypeAdapter(str)


def short_for(key: str) -> Callable[[object], object]:
    """Lets a bare word stand for `{key: word}`. A number is refused as text, and so is read again as typed."""

    def spelled_out(value: object) -> object:
        if isinstance(value, dict | Model):
            return value
        return {key: "" if value is None else _text().validate_python(value)}

    return spelled_out


@dataclass(frozen=True)
class Shorthand:
    """Tells the JSON Schema of another way to write a value, which a validator beside it spells out."""

    written: object
    """A type."""
    key: str | None = None
    """The key that it is the value of, if it stands for keys with values."""


NUMERIC = BeforeValidator(_refuse_truth_value)

Name = Annotated[str, AfterValidator(_refuse_blank)]
NinePoints = Literal["topLeft", "top", "topRight", "left", "centre", "right", "bottomLeft", "bottom", "bottomRight"]
Anchor = Annotated[
    NinePoints, BeforeValidator(lambda word: "centre" if word == "center" else word), Shorthand(Literal["center"])
]
Colour = Annotated[str, AfterValidator(hex_colour)]
Coordinate = Annotated[float, Field(ge=-MAX_LENGTH, le=MAX_LENGTH), NUMERIC]
Length = Annotated[float, Field(ge=1, le=MAX_LENGTH), NUMERIC]
Angle = Annotated[float, Field(ge=-360, le=360), NUMERIC]
RotationStep = Annotated[float, Field(ge=1, le=180), NUMERIC]
Count = Annotated[int, Field(ge=0, le=MAX_PIECES), NUMERIC]
SeatNumber = Annotated[int, Field(ge=1, le=MAX_SEATS), NUMERIC]
Point = Annotated[tuple[Coordinate, Coordinate], described_as(f"[x, y], two numbers within {MAX_LENGTH:,} of 0")]
Size = Annotated[tuple[Length, Length], described_as(f"[width, height], two numbers from 1 to {MAX_LENGTH:,}")]


class Model(BaseModel):
    """Keys are camelCase in files, and an unknown one is an error."""

    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", frozen=True, allow_inf_nan=False)
