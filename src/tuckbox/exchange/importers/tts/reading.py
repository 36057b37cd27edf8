"""Imports a Tabletop Simulator save, saved object or Workshop download, from the file to the finished table."""

from pathlib import Path

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess, ImportReport
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.tabletop.records import JsonRecord, Unfit, is_bson, one_line, parsed, require_small
from tuckbox.exchange.importers.tabletop.scene import ImportedTable
from tuckbox.exchange.importers.tabletop.sets import BOARD, Made, size_of
from tuckbox.exchange.importers.tts.art import AtlasCell, gather_art
from tuckbox.exchange.importers.tts.bbcode import plain
from tuckbox.exchange.importers.tts.notebook import rules_of
from tuckbox.exchange.importers.tts.objects import CARDS, DECKS, MM_PER_UNIT, Inventory, TtsObject, link, note_scripts
from tuckbox.exchange.importers.tts.pieces import Pieces
from tuckbox.exchange.importers.tts.placing import HAND_ZONE, ObjectPlacer
from tuckbox.exchange.importers.tts.snap_points import snap_points
from tuckbox.game.schema.model import MAX_SEATS
from tuckbox.game.schema.space_settings import MAX_SPACES
from tuckbox.geometry.pose import Pose

_TABLES = {"Table_Custom": (88, 52), "Table_Custom_Square": (56, 56)}
"""Those that can have a picture, and their sizes in units."""


def read(path: Path, options: ImportOptions, builder: Builder) -> None:
    report = builder.report
    save, inventory = JsonRecord(_contents(path), "the save", report), Inventory(report)
    builder.game["name"] = one_line(plain(save.text("SaveName"))) or builder.game["name"]
    things = [inventory.thing(record) for record in save.records("ObjectStates")]
    inventory.settle_sideways_cards()
    hands = [thing for thing in things if thing.kind == HAND_ZONE] or _old_hands(save, report)
    _count(save, things, hands, inventory, report)
    note_scripts(save, report)
    for key, what in (("VectorLines", "lines drawn on the table"), ("Decals", "decals")):
        if save.values.get(key):
            report.skip(what, "Drawings are not imported.")
    if save.record("Grid").flag("Snapping"):
        report.skip("the table's grid", "Pieces do not snap to it. Set `table.grid` for that.")
    builder.rules = rules_of(save, report)

    table = link(save, "TableURL") if save.text("Table") in _TABLES else ""
    art, scene = gather_art(inventory.all, table, path, options, builder), ImportedTable(builder)
    scene.add_hands()
    size = size_of(*(side * MM_PER_UNIT for side in _TABLES.get(save.text("Table"), (0, 0))))
    if table:
        scene.cover(Pose(0, 0), (size[0], size[1]))
    if AtlasCell(table) in art:
        cloth = scene.sets.new(
            "table", {"kind": "tile", "size": size, "art": art[AtlasCell(table)].path, "tags": [BOARD]}
        )
        scene.lay([Made(cloth)], Pose(0, 0), locked=True)
    for point, space in snap_points(save.records("SnapPoints"), (1, -1), MAX_SPACES - MAX_SEATS, report):
        scene.add_space("snap", Pose(*point), space)
    pieces = Pieces(scene.sets, art, builder)
    ObjectPlacer(scene, pieces, builder).lay_out(things, hands)
    scene.finish()
    report.guessed.append(Guess(f"A save has no real sizes: a unit is {MM_PER_UNIT} mm, which makes cards poker size."))
    if pieces.models:
        report.guessed.append(Guess(f"3D models ({pieces.models:,}) became flat pieces in their colours."))


def _contents(path: Path) -> dict[str, object]:
    require_small(path.stat().st_size, "The save")
    content = path.read_bytes()
    save = _from_bson(content) if is_bson(content, len(content)) else parsed(content, "The save")
    if isinstance(save, dict) and "ObjectStates" not in save and "Transform" in save:
        return {"ObjectStates": [save]}
    if not isinstance(save, dict) or not isinstance(save.get("ObjectStates"), list):
        raise Unfit("The save has no list of objects (`ObjectStates`).")
    return save


def _from_bson(content: bytes) -> object:
    import bson

    try:
        return bson.decode(content)
    except (bson.errors.BSONError, RecursionError):
        raise Unfit("This Workshop file is damaged or cut short. Load it in the game and save it again.") from None


def _old_hands(save: JsonRecord, report: ImportReport) -> list[TtsObject]:
    """Up to version 12 they were not objects."""
    zones = (
        {"Name": HAND_ZONE, "Transform": hand.values.get("Transform"), "FogColor": hand.text("Color")}
        for hand in save.record("Hands").records("HandTransforms")
    )
    apart = Inventory(report)
    return [apart.thing(JsonRecord(zone, "a hand", report)) for zone in zones]


def _count(
    save: JsonRecord, things: list[TtsObject], hands: list[TtsObject], inventory: Inventory, report: ImportReport
) -> None:
    loose = [thing for thing in things if thing.kind in CARDS]
    sheets = {card.sheet for thing in inventory.all for card in thing.cards if card.sheet and card.sheet.face}
    report.counts |= {
        "top-level objects": len(things),
        "cards": sum(len(thing.cards) for thing in inventory.all),
        "decks": sum(thing.kind in DECKS for thing in inventory.all),
        "loose cards": len(loose),
        "loose cards face down": sum(not thing.face_up for thing in loose),
        "face sheets": len({sheet.face for sheet in sheets}),
        "face sheets with UniqueBack": len({sheet.face for sheet in sheets if sheet.has_own_backs}),
        "snap points": len(save.entries("SnapPoints")),
        "attached snap points": sum(len(thing.record.entries("AttachedSnapPoints")) for thing in inventory.all),
        "hand zones": len(hands),
        **{f"{kind} objects": count for kind, count in inventory.kinds.items()},
    }
    kinds = ", ".join(f"{kind or 'no kind'} {count:,}" for kind, count in inventory.kinds.most_common(30))
    report.read.append(f"Objects in the save: {kinds or 'none'}.")
