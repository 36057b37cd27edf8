"""Adds to a set what its layouts need of the game's folder: the pictures that they name, and its pieces' own backs."""

import posixpath
from collections.abc import Hashable, Iterator

from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.definition import CardRow, PieceSet
from tuckbox.game.content.filled_regions import FilledRegion, RegionFiller, is_drawn
from tuckbox.game.content.matching import as_laid_out, first_match, layouts_for
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.regions import Layout, Region


def with_layouts(pieces: PieceSet, schema: CardSchema, gallery: ArtFiles) -> PieceSet:
    if not (layouts := layouts_for(schema, pieces.name, pieces.kind)):
        return pieces
    written = dict.fromkeys(_pictures_named(pieces, schema, layouts))
    beside = posixpath.dirname(next((row.file for row in pieces.cards.values()), ""))
    gallery.read_ahead(written, beside)
    found = {each: gallery.look_up(each, beside) for each in written}
    changes: dict[str, object] = {
        "pictures": {each: path for each, (path, _) in found.items() if path},
        "picture_faults": {each: faults for each, (_, faults) in found.items() if faults},
    }
    if pieces.kind == "token" and any(each.face != "front" for layout in layouts for each in layout.regions):
        changes["two_sided"] = True
    if pieces.kind == "card" and any(layout.landscape for layout in layouts):
        changes["cards"] = {
            key: _turned(row, first_match(layouts, pieces.roles, row)) for key, row in pieces.cards.items()
        }
    pieces = pieces.model_copy(update=changes)
    return _with_own_backs(pieces, schema, gallery) if pieces.backs_show_fields else pieces


def back_regions(schema: CardSchema, pieces: PieceSet, row: CardRow) -> list[FilledRegion]:
    """Of one piece's own back. A live value is left to the rule on who may see it."""
    card = as_laid_out(pieces, row, 0)
    layout = first_match(layouts_for(schema, pieces.name, pieces.kind), pieces.roles, card)
    filled = RegionFiller(schema, pieces, card).side(layout, "back")
    return [each._replace(text="") if each.region.bind.live else each for each in filled]


def look_of(region: Region) -> Region:
    """Without what makes no difference to how it is drawn."""
    unseen = {"name": "", "face": "back", "visible_when": None, "changed_by": None, "locked": False, "group": ""}
    return region.model_copy(update=unseen)


def _turned(row: CardRow, layout: Layout | None) -> CardRow:
    return row.model_copy(update={"size": (max(row.size), min(row.size))}) if layout and layout.landscape else row


def _pictures_named(pieces: PieceSet, schema: CardSchema, layouts: list[Layout]) -> Iterator[str]:
    fields = {each.key for each in schema.fields if each.type == "image"}
    regions = {id(each): [it for it in each.regions if it.bind.image or it.bind.field in fields] for each in layouts}
    if not any(regions.values()):
        return
    states = range(len(pieces.states) or 1) if pieces.kind != "card" else (0,)
    for row in pieces.cards.values() or [pieces.row("")]:
        for card in (as_laid_out(pieces, row, state) for state in states):
            if layout := first_match(layouts, pieces.roles, card):
                filler = RegionFiller(schema, pieces, card)
                drawn = (filler.region(each) for each in regions[id(layout)] if is_drawn(each, card))
                yield from (each.picture for each in drawn if each.picture and each.copies)


def _with_own_backs(pieces: PieceSet, schema: CardSchema, gallery: ArtFiles) -> PieceSet:
    """Rows whose backs look alike share one number, since everyone is told the number."""
    numbers: dict[Hashable, int] = {}
    cards, backs = {}, []

    def digest(path: str | None) -> str:
        return gallery.art[path].digest if path in gallery.art else path or ""

    for key, row in pieces.cards.items():
        picture = pieces.own_backs[row.back - 1] if row.back else ""
        regions = back_regions(schema, pieces, row)
        looks = (_as_seen(each, digest(each.art or pieces.pictures.get(each.picture))) for each in regions)
        drawn = tuple(filter(None, looks))
        if (look := (digest(picture or pieces.back), drawn)) not in numbers:
            backs.append(picture)
            numbers[look] = len(backs)
        cards[key] = row.model_copy(update={"back": numbers[look]})
    return pieces.model_copy(update={"cards": cards, "own_backs": tuple(backs)})


def _as_seen(filled: FilledRegion, picture: str) -> Hashable:
    """None if it draws nothing. What it is filled from no longer matters, nor the style of what it does not hold."""
    region = filled.region
    bind = region.bind if region.bind.live or region.bind.counters else None
    has_words, has_a_box = filled.text or bind, region.background or region.gradient or region.border
    if not (filled.copies and region.opacity and (has_words or picture or has_a_box)):
        return None
    unseen: dict[str, object] = {"condition": (), "bind": bind, "repeat": bool(region.repeat)}
    unseen |= {} if has_words else dict.fromkeys(("color", "outline", "shadow"))
    unseen |= {} if picture else dict.fromkeys(("tint", "focus"))
    return look_of(region).model_copy(update=unseen), filled.text, picture, filled.copies
