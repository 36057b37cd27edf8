"""Checks that each component's keys make sense together."""

from collections.abc import Mapping, Sequence

from tuckbox.game.content.definition import EXHAUSTED, STOCK_MARK, PieceSet
from tuckbox.game.content.stock import stock_sets
from tuckbox.game.schema import kinds
from tuckbox.game.schema.components import Appearance, CatalogueComponent
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.set_parts import STOCK_TOKEN
from tuckbox.game.text.document import Document, Place
from tuckbox.game.text.findings import suggestion
from tuckbox.sheets.card_sheet import shortened


def check_components(game: GameFile, document: Document) -> None:
    for name, component in game.components.items():
        place = ("components", name)
        if name.startswith(STOCK_MARK):
            message = f"Names that start with {STOCK_MARK} are kept for the stock pieces. Rename `{shortened(name)}`."
            document.error(place, message)
        if isinstance(component, CatalogueComponent):
            _check_states(component.states, (*place, "states"), document)
        for key, fault in component.faults():
            document.error((*place, key), fault)
        if isinstance(component, kinds.SheetComponent):
            _check_distinct("field", [each.name for each in component.fields], (*place, "fields"), document)
        if isinstance(component, kinds.ScorepadComponent):
            _check_distinct("row", component.rows, (*place, "rows"), document)


def check_placed_fields(game: GameFile, sets: Mapping[str, PieceSet], document: Document) -> None:
    """A sheet's size can come from its art, so this waits for that."""
    for name, sheet in game.components.items():
        if not (isinstance(sheet, kinds.SheetComponent) and name in sets and sets[name].fields):
            continue
        width, height = sets[name].size
        boxes = {box for each in sheet.fields if len(each.names) > 1 for box in each.names}
        for index, field in enumerate(sheet.fields):
            place, called = ("components", name, "fields", index), f"`{shortened(field.name)}`"
            ends = [(2 * abs(b.at[0]) + b.size[0], 2 * abs(b.at[1]) + b.size[1]) for b in field.boxes() if b.at]
            if field.name in boxes:
                document.error(place, f"{called} is already the name of one of another field's boxes.")
            elif field.at is None and (field.size or len(field.names) > 1):
                document.error(place, f"{called} has a size or several boxes, so it needs `at` to say where.")
            elif any(across > width + 0.01 or down > height + 0.01 for across, down in ends):
                room = f"which is {width:g} × {height:g} mm. `at` is from the sheet's middle to the field's."
                document.error((*place, "at"), f"{called} runs off the sheet, {room}")


def with_bowls_filled(game: GameFile, sets: Mapping[str, PieceSet], document: Document) -> dict[str, PieceSet]:
    """`sets` lacks any component whose catalogue could not be read."""
    filled = dict(sets)
    for name, bowl in game.components.items():
        if isinstance(bowl, kinds.BowlComponent) and (supplies := _supplies(name, bowl, game, sets, document)):
            filled[name] = sets[name].model_copy(update={"supplies": supplies})
    return filled


def _supplies(
    name: str, bowl: kinds.BowlComponent, game: GameFile, sets: Mapping[str, PieceSet], document: Document
) -> tuple[str, str] | None:
    place, wanted = ("components", name), STOCK_TOKEN if bowl.of is None else bowl.of
    source = sets.get(wanted) or stock_sets().get(wanted)
    if source is None:
        if wanted not in game.components:
            hint = suggestion(wanted, [*game.components, *stock_sets()])
            document.error((*place, "of"), f"There is no component called `{shortened(wanted)}`.{hint}")
    elif not kinds.KINDS[source.kind].is_supply:
        message = f"A bowl holds cards, tiles, tokens or dice, and the kind of `{wanted}` is {source.kind}."
        document.error((*place, "of"), message)
    elif bowl.card is None and len(source.cards) > 1:
        document.error((*place, "of"), f"The pieces of `{wanted}` differ. Pick one for the bowl with `card`.")
    elif bowl.card is None:
        return wanted, next(iter(source.cards), "")
    elif bowl.card in source.cards:
        return wanted, bowl.card
    else:
        hint = suggestion(bowl.card, source.cards, otherwise="The cards are")
        document.error((*place, "card"), f"`{wanted}` has no card called `{shortened(bowl.card)}`.{hint}")
    return None


def _check_states(states: Sequence[Appearance], place: Place, document: Document) -> None:
    for index, state in enumerate(states):
        if not state.name.strip():
            document.error((*place, index), "A state needs a `name`.")
        elif state.name.strip().lower() == EXHAUSTED:
            document.error((*place, index), f"`{EXHAUSTED}` is reserved for a card's quarter turn. Rename this state.")
    _check_distinct("state", [state.name for state in states], place, document)


def _check_distinct(what: str, names: Sequence[str], place: Place, document: Document) -> None:
    for index, name in enumerate(names):
        if name.strip() and name in names[:index]:
            document.error((*place, index), f"There is already a {what} called `{shortened(name)}`.")
