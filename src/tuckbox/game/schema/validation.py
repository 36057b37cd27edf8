"""Checks a document against a model, and says in plain words where they differ."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar, get_args

from pydantic import ValidationError

from tuckbox.game.schema.model import Model
from tuckbox.game.text.document import Document, Fault, Node, Place
from tuckbox.game.text.findings import suggestion
from tuckbox.sheets.card_sheet import shortened

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

FORMAT = 1

Checked = TypeVar("Checked", bound=Model)

_EXPECTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "tuple": "a list in square brackets",
    "dict": "keys with values",
    "model": "keys with values",
}
_NOT_A_CHOICE = {
    ("kind", "pile"): "A pile is not a component. Make one in `setup`, with `place` and `pile: true`.",
}


def validated(document: Document, model: type[Checked]) -> Checked | None:
    """The document as a model. Otherwise None, with the reasons added to the document's findings."""
    if not _is_readable_format(document):
        return None
    # Each round can uncover more to fix, as when an empty section turns out to need a key.
    while True:
        try:
            return model.model_validate(document.root.plain())
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        fixed = [error for error in errors if _fix(document, error)]
        if not fixed:
            _report(document, model, errors)
            return None


def first_fault(failure: ValidationError) -> Fault:
    """For settings that come from no file."""
    error = failure.errors(include_url=False)[0]
    place = error["loc"]
    if not place:
        return (), "The settings must be keys with values, in JSON."
    if error["type"] in ("extra_forbidden", "missing"):
        return place, f"{'Unknown' if error['type'] == 'extra_forbidden' else 'Missing'} key {_subject(place)}."
    return place, _wrong_value(error)


def _is_readable_format(document: Document) -> bool:
    if not isinstance(document.root.value, dict):
        start = "is empty" if document.root.value is None else "does not hold keys with values"
        document.error((), f"The file {start}. It starts with the key `format`, set to {FORMAT}.")
        return False
    version = document.node(("format",))
    if version and re.fullmatch(r"[0-9]{1,9}", version.text):
        version.value = int(version.text)
    if version and isinstance(version.value, int | float) and version.value > FORMAT:
        message = f"This file is in format {version.value}, and this tuckbox reads format {FORMAT}."
        document.error(("format",), f"{message} It needs a newer tuckbox.")
        return False
    return True


def _fix(document: Document, error: "ErrorDetails") -> bool:
    """Takes `name: 1984` as text, and a section with nothing under it as empty."""
    node = document.node(error["loc"])
    if node is None:
        return False
    if error["type"] == "string_type" and isinstance(node.value, int | float):
        node.value = node.text
    elif error["type"] in ("dict_type", "model_type", "tuple_type") and node.value is None:
        node.value = [] if error["type"] == "tuple_type" else {}
    else:
        return False
    return True


def _report(document: Document, model: type[Model], errors: list["ErrorDetails"]) -> None:
    offered: set[tuple[Place, str]] = set()
    for error in sorted(errors, key=lambda error: error["type"] == "missing"):
        place = error["loc"]
        around, key = place[:-1], str(place[-1])
        if error["type"] == "extra_forbidden":
            hint = suggestion(key, _keys_at(model, document.root, around), otherwise="The keys here are")
            if key.lstrip("-").isdigit():
                hint = ' If it is the end of a value with a comma, put that in quotes, as in "2,0".'
            offered.add((around, hint))
            document.error(place, f"Unknown key `{shortened(key)}`.{hint}")
        elif error["type"] != "missing":
            document.error(place, _wrong_value(error))
        elif (around, suggestion(key, [key])) not in offered:
            subject = _subject(around) if around else "The file"
            document.error(place, f"{subject} needs the key `{key}`.")


def _wrong_value(error: "ErrorDetails") -> str:
    kind, context, given = error["type"], error.get("ctx", {}), error["input"]
    if remark := _NOT_A_CHOICE.get((str(error["loc"][-1]), str(given))):
        return remark
    if kind in ("too_long", "string_too_long"):
        what = "entries" if kind == "too_long" else "characters"
        return f"{_subject(error['loc'])} has {len(given):,} {what}, and the limit is {context['max_length']:,}."
    hint = ""
    if kind == "value_error":
        rule = str(context["error"])
    elif kind == "literal_error":
        choices = str(context["expected"]).replace("'", "")
        rule = f"must be {choices}"
        hint = suggestion(str(given), choices.replace(" or ", ", ").split(", ")) if isinstance(given, str) else ""
    elif kind == "greater_than_equal":
        rule = f"must be at least {context['ge']:,.10g}"
    elif kind == "less_than_equal":
        rule = f"must be at most {context['le']:,.10g}"
    else:
        rule = f"must be {_EXPECTED.get(kind.split('_')[0], 'something else')}"
    if given is None or given == "":
        return f"{_subject(error['loc'])} {rule}, but has no value."
    shown = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)
    return f"{_subject(error['loc'])} {rule}, not `{shortened(shown)}`.{hint}"


def _subject(place: Place) -> str:
    last = place[-1]
    return f"`{shortened(last)}`" if isinstance(last, str) else f"Entry {last + 1} of {_subject(place[:-1])}"


def _keys_at(model: type[Model], node: Node | None, place: Place) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    if not place:
        return list(fields)
    choices = list(_models_in(fields[str(place[0])].annotation, 1))
    steps = choices[0][1]
    for step in place[:steps]:
        node = node and node.child(step)
    kind = node and node.child("kind")
    inner = next(choice for choice, _ in choices if len(choices) == 1 or (kind and kind.value in _kinds(choice)))
    return _keys_at(inner, node, place[steps:])


def _kinds(model: type[Model]) -> tuple[object, ...]:
    return get_args(model.model_fields["kind"].annotation)


def _models_in(annotation: object, steps: int) -> Iterator[tuple[type[Model], int]]:
    """The models that an annotation holds, each with the number of steps of a place that lead to it."""
    origin = getattr(annotation, "__origin__", None)
    if origin is None and isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation, steps
    for argument in get_args(annotation):
        yield from _models_in(argument, steps + (origin in (dict, tuple)))
