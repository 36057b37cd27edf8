"""Declares the stock pieces, which players can add at any table, whatever its game declares."""

from functools import cache

from tuckbox.game.content.definition import ANNOTATION, STOCK_BOWL, STOCK_MARK, PieceSet
from tuckbox.game.content.piece_sets import piece_set
from tuckbox.game.schema import kinds


@cache
def stock_sets() -> dict[str, PieceSet]:
    components: dict[str, kinds.AnyComponent] = {
        "bowl": kinds.BowlComponent(kind="bowl"),
        "token": kinds.TokenComponent(kind="token"),
        "block": kinds.TokenComponent(kind="token", shape="block"),
        "pawn": kinds.TokenComponent(kind="token", shape="pawn"),
        "ring": kinds.TokenComponent(kind="token", shape="ring"),
        "die": kinds.DieComponent(kind="die"),
        "counter": kinds.CounterComponent(kind="counter"),
        "timer": kinds.TimerComponent(kind="timer"),
        "sheet": kinds.SheetComponent(kind="sheet"),
        "bag": kinds.BagComponent(kind="bag"),
        "sleeve": kinds.SleeveComponent(kind="sleeve"),
    }
    annotation = PieceSet(
        name=ANNOTATION, kind="annotation", label="Annotation", size=(1, 1), two_sided=False, made_face_up=True
    )
    sets = {ANNOTATION: annotation}
    for word, component in components.items():
        name = STOCK_MARK + word
        sets[name] = piece_set(word, component, lambda *_: None).model_copy(update={"name": name})
    # It is made from a piece at the table, and supplies whatever that was.
    sets[STOCK_BOWL] = sets[STOCK_BOWL].model_copy(update={"supplies": None})
    return sets
