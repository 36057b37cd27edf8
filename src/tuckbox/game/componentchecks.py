"""Whether each component's keys make sense together."""

from collections.abc import Mapping, Sequence

from tuckbox.game import components as kinds
from tuckbox.game.definition import EXHAUSTED, STOCK_MARK, STOCK_TOKEN, PieceSet
from tuckbox.game.document import Document, Place
from tuckbox.game.findings import suggestion
from tuckbox.game.gamefile import GameFile
from tuckbox.game.stock import stock_sets
from tuckbox.sheets.cardsheet import shortened

_SUPPLIED = ("card", "tile", "token", "die")


def check_components(game: GameFile, document: Document) -> None:
    for name, component in game.components.items():
        place = ("components", name)
        if name.startswith(STOCK_MARK):
            message = f"Names that start with {STOCK_MARK} are kept for the stock pieces. Rename `{shortened(name)}`."
            document.error(place, message)
        if isinstance(component, kinds.CatalogueComponent):
            _check_states(component.states, (*place, "states"), document)
        match component:
            case kinds.TokenComponent():
                _check_token(component, place, document)
            case kinds.DieComponent():
                _check_die(component, place, document)
            case kinds.CounterComponent():
                _check_counter(component, place, document)
            case kinds.SheetComponent():
                if not component.fields:
                    document.error((*place, "fields"), "A sheet needs at least one field.")
                _check_distinct("field", component.fields, (*place, "fields"), document)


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
    elif source.kind not in _SUPPLIED:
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


def _check_states(states: Sequence[kinds.Appearance], place: Place, document: Document) -> None:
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


def _check_token(token: kinds.TokenComponent, place: Place, document: Document) -> None:
    has_art = token.art or token.has_catalogue or (token.states and token.states[0].art)
    if token.shape == "image" and not has_art:
        document.error((*place, "shape"), "A token with `shape: image` needs `art`.")


def _check_die(die: kinds.DieComponent, place: Place, document: Document) -> None:
    if die.faces is None:
        return
    if len(die.faces) < 2:
        document.error((*place, "faces"), "A die needs at least 2 faces.")
    elif die.sides not in (None, len(die.faces)):
        message = f"`sides` is {die.sides}, but `faces` lists {len(die.faces)}. With `faces`, leave `sides` out."
        document.error((*place, "sides"), message)


def _check_counter(counter: kinds.CounterComponent, place: Place, document: Document) -> None:
    if counter.min > counter.max:
        document.error((*place, "min"), f"`min` is {counter.min}, which is more than `max`, {counter.max}.")
    elif counter.start is not None and counter.start < counter.min:
        document.error((*place, "start"), f"`start` is {counter.start}, which is less than `min`, {counter.min}.")
    elif counter.start is not None and counter.start > counter.max:
        document.error((*place, "start"), f"`start` is {counter.start}, which is more than `max`, {counter.max}.")
