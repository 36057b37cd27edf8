"""Composes the front of a piece and the back of a set, as display lists."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec import Struct

from tuckbox.faces.cards.appearance import base_look
from tuckbox.faces.cards.backs import draw_card_back, regions_left_off, regions_on_a_back
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.cards.fronts import draw_card
from tuckbox.faces.cards.regions import draw_region
from tuckbox.faces.model.colors import palette_color
from tuckbox.faces.model.display import Face, Text
from tuckbox.faces.pieces.by_kind import draw_piece, draw_piece_back
from tuckbox.faces.pieces.footprints import cut_out
from tuckbox.faces.pieces.laid_out import draw_ground
from tuckbox.faces.text.fonts import BOLD, Choice, Fonts
from tuckbox.game.checks.spaces import declared_spaces
from tuckbox.game.content.definition import CardRow, Definition, PieceSet
from tuckbox.game.text.findings import suggestion
from tuckbox.game.text.problems import Problem
from tuckbox.game.text.progress import report_progress
from tuckbox.sheets.card_sheet import shortened

_GAME_FILE = "game.yaml"
_SCHEMA_FILE = "data/cardSchema.json"
_CHARACTERS_NAMED = 12
_DOES_NOT_FIT = "does not fit even at the smallest size, and is cut short."


class FaceReport(Struct):
    faults: list[str]
    """Each is the end of a sentence."""
    shrunk: list[str]
    """The parts whose text is smaller than the designer asked."""
    cut: bool


def compose_front(
    definition: Definition, piece_set: PieceSet, row: CardRow, state: int = 0, written: Mapping[str, str] = {}
) -> Face:
    """`state` is an index into the set's states. `written` has what live fields read instead of what is printed."""
    return _draw_front(definition, piece_set, row, state, written).face(piece_set.bleed)


def compose_back(definition: Definition, piece_set: PieceSet, own: int = 0, written: Mapping[str, str] = {}) -> Face:
    """The same in every state, and for every piece of the set but those with an `own` back."""
    return _draw_back(definition, piece_set, own, written).face(piece_set.bleed)


def face_warnings(definition: Definition) -> list[Problem]:
    """Whatever will not be drawn as the designer asked."""
    sets = definition.own_sets.values()
    on_pieces = (problem for piece_set in sets for problem in _set_warnings(definition, piece_set))
    return list(dict.fromkeys((*on_pieces, *_board_warnings(definition))))


def face_report(definition: Definition, piece_set: PieceSet, row: CardRow, state: int = 0) -> FaceReport:
    """Of a piece's front, and of its back if that shows its fields."""
    sides = [_draw_front(definition, piece_set, row, state)]
    if piece_set.backs_show_fields or not piece_set.cards:
        sides.append(_draw_back(definition, piece_set, row.back, row=row))
    faults = [fault for side in sides for fault in _faults(side)]
    if unset := [character for side in sides for character in _without_a_font(side)]:
        faults.append(_no_font_has(unset))
    if unknown := [name for side in sides for name in side.unknown_icons]:
        faults.append(_no_icon_for(unknown, definition))
    shrunk = dict.fromkeys(what for side in sides for what in side.shrunk)
    return FaceReport(list(dict.fromkeys(faults)), list(shrunk), any(side.cut_short for side in sides))


def _set_warnings(definition: Definition, piece_set: PieceSet) -> Iterator[Problem]:
    unset: dict[str, CardRow] = {}
    unknown: dict[str, tuple[CardRow, str]] = {}
    shared: defaultdict[str, list[CardRow]] = defaultdict(list)
    for done, row in enumerate(piece_set.cards.values() or [piece_set.row("")]):
        report_progress("Checking faces", done, len(piece_set.cards))
        sides = {"": _draw_front(definition, piece_set, row, 0)}
        if piece_set.backs_show_fields and row.back:
            # Rows share a back that looks alike, though one may lack its picture and another have asked for none.
            sides["the back of "] = _draw_back(definition, piece_set, row.back, row=row)
        for side, drawing in sides.items():
            for fault in _faults(drawing) if row.key else ():
                if fault in drawing.faults:
                    shared[fault].append(row)
                else:
                    yield Problem(row.file, row.line, f"On {side}{_called(piece_set, row)}, {fault}")
            unset |= {character: row for character in _without_a_font(drawing) if character not in unset}
            unknown |= {
                icon: (row, what) for icon, what in sorted(drawing.unknown_icons.items()) if icon not in unknown
            }
    # One missing frame may be on every card.
    for fault, (row, *others) in shared.items():
        more = f" and {len(others):,} more" if others else ""
        yield Problem(row.file, row.line, f"On {_called(piece_set, row)}{more}, {fault}")
    if unknown:
        row, what = next(iter(unknown.values()))
        where = f"The first is on {_called(piece_set, row)}, in {what}."
        message = f'In "{piece_set.name}", {_no_icon_for(list(unknown), definition)} {where}'
        yield Problem(row.file or _GAME_FILE, row.line or piece_set.line, message)
    if unset:
        # Once for the set, at the first row that has any.
        row, message = next(iter(unset.values())), f'In "{piece_set.name}", {_no_font_has(list(unset))}'
        yield Problem(row.file or _GAME_FILE, row.line or piece_set.line, message)

    # What a state adds is the same on every row, so one is enough to try it on.
    first = next(iter(piece_set.cards.values()), piece_set.row(""))
    told = set(_faults(_draw_front(definition, piece_set, first, 0))) if first.key else set()
    for state in range(len(piece_set.states) or 1):
        for fault in _faults(_draw_front(definition, piece_set, first, state)):
            if fault not in told:
                yield Problem(_GAME_FILE, piece_set.line, f'On the {piece_set.kind} "{piece_set.name}", {fault}')
    is_card = piece_set.kind == "card"
    for sentence in regions_left_off(definition, piece_set):
        yield Problem(_SCHEMA_FILE, None, sentence)
    file, line = (_SCHEMA_FILE, None) if is_card else (_GAME_FILE, piece_set.line)
    for fault in _faults(_draw_back(definition, piece_set)):
        yield Problem(file, line, f'On the back of "{piece_set.name}", {fault}')


def _board_warnings(definition: Definition) -> Iterator[Problem]:
    fonts = Fonts(definition.fonts)
    for place, space in declared_spaces(definition.file):
        if board := space.grid:
            labels = [cell.label or "" for cell in board.named.values()]
            labels += (name for name, *_ in board.grid().nodes) if board.numbered is not False else ()
            if unset := sorted(fonts.lacking(" ".join(labels), Choice(BOLD))):
                yield Problem(_GAME_FILE, None, f'On the board "{place[-1]}", {_no_font_has(unset)}')


def _called(piece_set: PieceSet, row: CardRow) -> str:
    name = " ".join(row.name[:40].split())
    return f'the {piece_set.kind} "{name}"'


def _without_a_font(drawing: Drawing) -> list[str]:
    items = (*drawing.items, *(item for each in drawing.live for item in each.items))
    texts = [(item.text, Choice(item.font, item.own)) for item in items if isinstance(item, Text)]
    return sorted({character for text, font in texts for character in drawing.fonts.lacking(text, font)})


def _no_font_has(unset: list[str]) -> str:
    shown = unset[:_CHARACTERS_NAMED]
    named = ", ".join(f"{each} (U+{ord(each):04X})" for each in shown)
    more = f" and {len(unset) - len(shown):,} more" if len(unset) > len(shown) else ""
    advice = f"Each player's own fonts are used. To include one in the game, list it under `fonts` in {_SCHEMA_FILE}."
    return f"no font has {named}{more}. {advice}"


def _no_icon_for(names: list[str], definition: Definition) -> str:
    shown = ", ".join(f"`{{{shortened(name)}}}`" for name in names[:_CHARACTERS_NAMED])
    more = f" and {len(names) - _CHARACTERS_NAMED:,} more" if len(names) > _CHARACTERS_NAMED else ""
    hint = suggestion(names[0], definition.card_schema.icons) or f" Icons go under `icons` in {_SCHEMA_FILE}."
    return f"there is no icon for {shown}{more}, so the braces are printed.{hint}"


def _faults(drawing: Drawing) -> list[str]:
    cut = [f"{what} {_DOES_NOT_FIT}" for what in drawing.cut_short]
    left_out = (f"{what} is left out, as this shape has no room for it." for what in drawing.left_out)
    return list(dict.fromkeys((*cut, *left_out, *drawing.faults)))


def _draw_front(
    definition: Definition, piece_set: PieceSet, row: CardRow, state: int, written: Mapping[str, str] = {}
) -> Drawing:
    size = piece_set.states[state].size if piece_set.states else None
    drawing = Drawing(definition, size or row.size, "", definition.corner_rounding(piece_set, row))
    drawing.written = written
    if piece_set.kind == "card":
        draw_card(drawing, definition, piece_set, row, state, _card_color(definition, piece_set))
    else:
        draw_piece(drawing, definition, piece_set, row, state)
    if piece_set.footprint:
        cut_out(drawing, piece_set, is_back=False)
    return drawing


def _draw_back(
    definition: Definition,
    piece_set: PieceSet,
    own: int = 0,
    written: Mapping[str, str] = {},
    row: CardRow | None = None,
) -> Drawing:
    drawing = Drawing(definition, piece_set.size, "", definition.corner_rounding(piece_set))
    drawing.written = written
    picture = (own and piece_set.own_backs[own - 1]) or piece_set.back
    regions = regions_on_a_back(definition, piece_set, own, row) if piece_set.two_sided else []
    if piece_set.kind == "card":
        color = _card_color(definition, piece_set)
        draw_card_back(drawing, piece_set, picture, color, [each.region for each in regions])
    elif regions:
        draw_ground(drawing, piece_set, base_look(piece_set).color, picture)
    else:
        draw_piece_back(drawing, piece_set.model_copy(update={"back": picture}))
    for region in regions:
        draw_region(drawing, piece_set, region)
    if piece_set.footprint:
        cut_out(drawing, piece_set, is_back=True)
    return drawing


def _card_color(definition: Definition, cards: PieceSet) -> str:
    return cards.color or palette_color(list(definition.sets).index(cards.name))
