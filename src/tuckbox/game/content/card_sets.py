"""Turns a catalogue into a set, with each card's key, name, art and shape."""

import posixpath
from collections import Counter
from collections.abc import Callable, Iterable

from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.catalogue import CatalogueEntry, WrittenCatalogue
from tuckbox.game.content.definition import BACK_FIELD, CardRow, PieceSet, shown_value
from tuckbox.game.schema.components import CARD_SIZES
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.game.schema.set_parts import Art
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.progress import report_progress
from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.workbooks.pictures import workbook_of

Size = tuple[float, float]

USUAL_SIZE = CARD_SIZES["poker"]
_NARROWEST = 15.0
_LONGEST_MADE_UP_NAME = 60


def with_catalogue(
    piece_set: PieceSet,
    declared: Size | None,
    catalogue: WrittenCatalogue,
    gallery: ArtFiles,
    findings: Findings,
    *,
    fills_face: Callable[[WrittenCatalogue, CatalogueEntry, Art], bool],
) -> PieceSet:
    """Only a card takes its shape from its art, or has art that is less than its whole face."""
    is_card = piece_set.kind == "card"
    names = [_name(entry, catalogue, number) for number, entry in enumerate(catalogue.entries, 1)]
    cards, backs = dict[str, CardRow](), dict[str, int]()
    pictures = (_text(entry, field) for entry in catalogue.entries for field in (catalogue.roles.art, BACK_FIELD))
    gallery.read_ahead(pictures, posixpath.dirname(catalogue.file))
    for entry, card_name, key in zip(catalogue.entries, names, _keys(catalogue, names, findings), strict=True):
        report_progress("Reading cards", len(cards), len(names))
        written = _text(entry, catalogue.roles.art)
        art = gallery.add(written, catalogue.file, entry.line, posixpath.dirname(catalogue.file))
        face = gallery.art[art] if art and (not is_card or fills_face(catalogue, entry, gallery.art[art])) else None
        back = gallery.add(_text(entry, BACK_FIELD), catalogue.file, entry.line, posixpath.dirname(catalogue.file))
        cards[key] = CardRow(
            key=key,
            name=card_name,
            count=entry.count,
            fields=entry.fields,
            looks=entry.looks,
            art=art,
            size=card_size(declared, face, piece_set.bleed) if is_card else piece_set.size,
            full_art=face is not None,
            back=backs.setdefault(back, len(backs) + 1) if back and back != piece_set.back else 0,
            file=catalogue.file,
            line=entry.line,
        )
    outline = declared or most_common(card.size for card in cards.values())
    found = {"roles": catalogue.roles, "hidden_columns": catalogue.hidden_columns, "own_backs": tuple(backs)}
    return piece_set.model_copy(update={"size": outline, "cards": cards, **found})


def check_total(catalogues: Iterable[WrittenCatalogue], findings: Findings) -> None:
    total = 0
    for catalogue in catalogues:
        for entry in catalogue.entries:
            total += entry.count
            if total > MAX_PIECES:
                message = f"With this row the game has {total:,} cards, and the limit is {MAX_PIECES:,}."
                findings.errors.append(catalogue.problem(entry, message))
                return


def _text(entry: CatalogueEntry, field: str | None) -> str:
    return "" if field is None else str(shown_value(entry, field)).strip()


def _unformatted(entry: CatalogueEntry, field: str | None) -> str:
    return "" if field is None else entry.unformatted.get(field) or str(entry.fields.get(field, "")).strip()


def _name(entry: CatalogueEntry, catalogue: WrittenCatalogue, number: int) -> str:
    roles = catalogue.roles
    if given := _text(entry, roles.title) or _text(entry, roles.key):
        return given
    art = _text(entry, roles.art).replace("\\", "/")
    picture = "" if workbook_of(art) else posixpath.splitext(posixpath.basename(art))[0]
    return picture[:_LONGEST_MADE_UP_NAME] or f"Card {number}"


def _keys(catalogue: WrittenCatalogue, names: list[str], findings: Findings) -> list[str]:
    """A row's own key, or else its name. The second Knight is `Knight (2)`, wherever other rows come and go."""
    given = [_unformatted(entry, catalogue.roles.key) for entry in catalogue.entries]
    lines: dict[str, int] = {}
    for key, entry in zip(given, catalogue.entries, strict=True):
        if key in lines:
            message = f"The key `{shortened(key)}` is already used on line {lines[key]}. Each card needs its own."
            findings.errors.append(catalogue.problem(entry, message))
        elif key:
            lines[key] = entry.line
    named = zip(catalogue.entries, names, strict=True)
    plain_names = [" ".join((_unformatted(entry, catalogue.roles.title) or name).split()) for entry, name in named]
    reserved = {*lines, *plain_names}
    uses = Counter(lines.keys())
    keys = []
    for key, name in zip(given, plain_names, strict=True):
        if not key:
            uses[name] += 1
            while uses[name] > 1 and f"{name} ({uses[name]})" in reserved:
                uses[name] += 1
        keys.append(key or (name if uses[name] == 1 else f"{name} ({uses[name]})"))
    return keys


def card_size(declared: Size | None, face: Art | None, bleed: float = 0) -> Size:
    if face is None or (declared and face.width == face.height):
        return declared or USUAL_SIZE
    if declared:
        short, long = sorted(declared)
    else:
        long = max(USUAL_SIZE)
        short = max(round(face.short_side(long, bleed), 2), _NARROWEST)
    return (long, short) if face.width > face.height else (short, long)


def most_common(sizes: Iterable[Size]) -> Size:
    """Upright wins a tie."""
    uses = Counter(sizes)
    return max(uses, key=lambda size: (uses[size], size[1] >= size[0]), default=USUAL_SIZE)
