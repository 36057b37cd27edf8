"""Every key of the game's files that holds text is either in the index of references, or known to hold no name."""

from types import UnionType
from typing import Annotated, Union, get_args, get_origin

from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.configuration import Configuration
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.model import Model, colour_or_seat, hex_colour
from tuckbox.game.schema.name_marks import Declares, Overrides, Refers
from tuckbox.game.schema.references import Index, Thing, hints_of

FILES_AND_HEADINGS = """
    CatalogueComponent.source TableSettings.art
    CatalogueComponent.sheet CatalogueComponent.back CatalogueComponent.encoding CatalogueComponent.separator
    CatalogueComponent.nameColumn CatalogueComponent.countColumn CatalogueComponent.worksheet InlineCard.art
    GridSettings.art TileComponent.footprint
    Appearance.art BookPage.art TileComponent.art TokenComponent.art ButtonComponent.art BookComponent.art
    SheetComponent.art
    SleeveComponent.back CellSettings.art Counter.art CardSchema.icons CardSchema.fonts CardField.column
"""
WORDS_FOR_PEOPLE = """
    GameFile.name Variant.name Variant.description Annotation.text SurveyQuestion.question SpaceSettings.label
    CellSettings.label LandingRow.name Trigger.ask CardField.label Counter.label Filter.label Region.name Layout.name
    Attachment.name Section.name Format.name Configuration.name SavedPiece.writing SavedPiece.values
"""
# What a cell holds, a kind, a colour, and a cell's coordinates.
VALUES = """
    Region.font Region.group Keyword.words VoteStep.ask VoteStep.options
    CardField.options Clause.value
    StepClause.value Layout.types Section.types Accepts.kinds Accepts.colors GridSettings.cells:key
"""
NO_NAMES = set(f"{FILES_AND_HEADINGS} {WORDS_FOR_PEOPLE} {VALUES}".split())


def unmarked_in(hint, key, seen):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        notes = arguments[1:]
        is_a_colour = any(getattr(note, "func", None) in (hex_colour, colour_or_seat) for note in notes)
        if not is_a_colour and not any(isinstance(note, Declares | Refers | Overrides) for note in notes):
            yield from unmarked_in(arguments[0], key, seen)
    elif origin is dict:
        yield from unmarked_in(arguments[0], f"{key}:key", seen)
        yield from unmarked_in(arguments[1], key, seen)
    elif origin in (Union, UnionType, tuple):
        for each in arguments:
            yield from unmarked_in(each, key, seen)
    elif hint in (str, object):
        yield key
    elif isinstance(hint, type) and issubclass(hint, Model) and hint not in seen:
        seen.add(hint)
        for name, (alias, inner) in zip(hint.model_fields, hints_of(hint).items(), strict=True):
            owner = next(each for each in hint.__mro__ if name in each.__annotations__)
            yield from unmarked_in(inner, f"{owner.__name__}.{alias}", seen)


def unmarked(*models):
    return {key for model in models for key in unmarked_in(model, "", set())}


def test_every_key_that_holds_a_name_is_in_the_index():
    """A new key that names something gets a mark from `game/schema/name_marks.py`. Any other text is listed above."""
    assert unmarked(GameFile, CardSchema, Configuration) == NO_NAMES


def test_a_new_key_with_no_mark_is_noticed():
    class Refill(Model):
        source: tuple[str, ...] | None = None
        target: Annotated[str, Refers("space")]

    class Larger(GameFile):
        refills: tuple[Refill, ...] = ()

    assert unmarked(Larger) - NO_NAMES == {"Refill.source"}


def test_names_are_found_in_shorthand_and_in_what_is_half_made():
    steps = [{"run": "rest"}, {"deal": {"from": "sack", "to": ["pit2", "here"]}}, {"move": 3}, None, {"flip": [[]]}]
    game = {
        "components": {"sack": {"kind": "bag"}, "odd": 7, "pawn": {"kind": "token", "states": ["plain", {}]}},
        "spaces": {
            "pit": {"layout": {"columns": 2}, "variants": {"big": {"dropPolicy": {"token": [{"state": "plain"}]}}}}
        },
        "variants": {"big": None},
        "sequences": {"rest": steps},
    }
    assert Index({"game": game}).uses().keys() == {
        Thing("sequence", "rest"),
        Thing("component", "sack"),
        Thing("space", "pit2"),
        Thing("variant", "big"),
        Thing("state", "plain", "pawn"),
    }
