"""Small saves and rooms of our own, and a way to import one and look at its table."""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from PIL import Image

import tuckbox
from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.importing import import_into
from tuckbox.game.loading.load import load_game

COLOURS = ["red", "lime", "blue", "yellow"]
FACES, BACK = "https://art.invalid/faces.png", "https://art.invalid/back.png"


@dataclass
class Imported:
    folder: Path
    report: ImportReport

    def __post_init__(self):
        self.game = tuckbox.load(self.folder)
        self.table = self.game.start(seed=1)
        self.cards = {(card.component, card.key): card for card in self.game.cards}

    @property
    def sets(self):
        return load_game(self.folder).definition.own_sets

    @property
    def skipped(self):
        return "\n".join(f"{what}: {why}" for why, things in self.report.skipped.items() for what in things)

    def pieces(self, *kinds):
        """Also those inside others, from the bottom up."""
        return [piece for piece in self.table.inspect().pieces if piece.kind in kinds]

    def names(self, pieces):
        return [self.cards[piece.component, piece.card].name for piece in pieces]

    def drawn_from(self, pile):
        """The names of its cards, from the top."""
        seat, names = self.table.seat(1), []
        [source] = [piece for piece in seat.view().pieces if (piece.kind, piece.x, piece.y) == ("pile", pile.x, pile.y)]
        for _ in range(pile.count - 1):
            seat.draw(source)
            names += self.names(seat.view().space("hand").pieces[-1:])
        seat.draw(next(piece for piece in seat.view().pieces if (piece.x, piece.y) == (pile.x, pile.y)))
        return names + self.names(seat.view().space("hand").pieces[-1:])

    def colour(self, art):
        """Each of red, green and blue as 0 or 1, in the picture's middle."""
        with Image.open(self.folder / art) as image:
            return tuple(round(part / 255) for part in image.getpixel((image.width // 2, image.height // 2))[:3])


def imported(source, scratch, **options):
    folder = Path(mkdtemp(dir=scratch)) / "game"
    return Imported(folder, import_into(source, folder, ImportOptions(**options)))


def picture(colours, columns=1, cell=(50, 70)):
    image = Image.new("RGB", (cell[0] * columns, cell[1] * (len(colours) // columns)))
    for slot, colour in enumerate(colours):
        left, top = slot % columns * cell[0], slot // columns * cell[1]
        image.paste(colour, (left, top, left + cell[0], top + cell[1]))
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def thing(kind, name="", x=0, z=0, place=None, **keys):
    transform = {"posX": x, "posY": 1, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 0, "scaleX": 1, "scaleZ": 1}
    return {"Name": kind, "Nickname": name, "Transform": transform | (place or {}), **keys}


def sheet(face=FACES, back=BACK, **keys):
    return {"1": {"FaceURL": face, "BackURL": back, "NumWidth": 2, "NumHeight": 2, **keys}}


def card(name, number=100, sheets=None, **keys):
    return thing("Card", name, CardID=number, CustomDeck=sheets or sheet(), **keys)


def deck(names, sheets=None, face_down=True, **keys):
    """Each letter is a card, and A is the sheet's first."""
    numbers = [100 + ord(name) - ord("A") for name in names]
    inside = [thing("Card", name, CardID=number) for name, number in zip(names, numbers, strict=True)]
    place = {"rotZ": 180 * face_down}
    return thing("Deck", place=place, DeckIDs=numbers, CustomDeck=sheets or sheet(), ContainedObjects=inside, **keys)


def tile(name, front, back="", kind="Custom_Tile", **keys):
    return thing(kind, name, CustomImage={"ImageURL": front, "ImageSecondaryURL": back}, **keys)


def point(x, z, **keys):
    return {"Position": {"x": x, "y": 1, "z": z}, **keys}


def write_save(folder, objects, **keys):
    (folder / "save").mkdir(exist_ok=True)
    (path := folder / "save" / "mod.json").write_text(json.dumps({"SaveName": "Mod", "ObjectStates": objects, **keys}))
    return path


def write_room(folder, widgets, assets=None):
    with zipfile.ZipFile(path := folder / "room.pcio", "w") as archive:
        archive.writestr("widgets.json", json.dumps(widgets))
        for name, content in (assets or {}).items():
            archive.writestr(f"userassets/{name}", content)
    return path


def literal(**arguments):
    return {key: {"type": "literal", "value": value} for key, value in arguments.items()}


def whole_save():
    """Nearly every kind of object, as version 13 writes them."""
    turned = [{"Value": "Sun", "Rotation": {"x": 0, "z": 0}}, {"Value": "Moon", "Rotation": {"x": 0, "z": 180}}]
    zone = {"posY": 4, "scaleX": 10, "scaleY": 6, "scaleZ": 4}
    nested = thing("Bag", "Inner", ContainedObjects=[thing("Die_20"), deck("CD")])
    objects = [
        thing("HandTrigger", z=20, place=zone, FogColor="Blue"),
        thing("HandTrigger", z=-20, place=zone, FogColor="White"),
        card("Held", 103, z=20, place={"posY": 4}, GMNotes="the traitor"),
        deck("ABAC", x=-8, LuaScript="print(1)"),
        thing("CardCustom", "[b]Lone[/b]", x=-4, CardID=500, CustomDeck={"5": sheet("one.png")["1"]}),
        tile("Coin", "coin.png", kind="Custom_Token_Stack", x=4, Number=5),
        tile("Day", "day.png", x=8, States={"1": tile("Dawn", "dawn.png"), "3": tile("Dusk", "dusk.png")}),
        tile("Mat", "mat.png", z=8, place={"scaleX": 3, "scaleZ": 3}, AttachedSnapPoints=[point(0.5, 0.25)]),
        thing("Bag", "Pouch", x=12, ContainedObjects=[thing("BlockSquare"), card("B", 101), nested]),
        thing("Infinite_Bag", "Wood", x=16, ContainedObjects=[thing("Custom_Model", "Log", ColorDiffuse={"g": 0})]),
        thing("Custom_Dice", "Sky", z=-4, place={"rotZ": 179.6}, RotationValues=turned),
        thing("Counter", "Life", x=4, z=-4, Counter={"value": 20}),
        thing("Notecard", "Hint", x=10, z=-6, Description="[ff0000]Go[-] [i]north[/i]"),
        thing("3DText", z=-8, place={"rotY": 0, "rotX": 90}, Text={"Text": "Harbour", "fontSize": 64}),
        thing("PlayerPawn", x=-8, z=-8, ChildObjects=[thing("Chip_10", x=2)]),
        thing("Custom_PDF", "Manual"),
    ]
    tabs = {
        "0": {"title": "Rules", "body": "[b]Win.[/b]\nThen stop.", "color": "Grey"},
        "1": {"title": "Black", "body": "the butler", "color": "Black"},
    }
    return {"ObjectStates": objects, "TabStates": tabs, "SnapPoints": [point(-8, 0), point(-12, 0)]}


def whole_room():
    """Nearly every kind of widget, as schema 6 writes them."""

    def step(function, **arguments):
        return {"branches": [{"func": function, "args": literal(**arguments)}]}

    def button(label, x, *steps):
        return {
            "id": label,
            "type": "automationButton",
            "label": label,
            "x": x,
            "clickRoutine": {"steps": list(steps)},
        }

    def shown(kind, value, dynamic=True, **keys):
        return {"type": kind, "value": value, "valueType": "dynamic" if dynamic else "static", **keys}

    icon = "package://userassets/icon"
    types = {name: {"label": name, "Rule": f"Do {name}", "count": "many", "icon": icon} for name in "ABCD"}
    face = [
        shown("image", "", dynamic=False, color="rgb(0, 0, 255)"),
        shown("image", "icon", x=30, y=60, w=43, h=40),
        shown("text", "Rule", y=110, fontSize="14", color="#fff"),
        shown("text", "count", h=20, textAlign="left"),
    ]
    back = [shown("image", "/img/cardback-red.svg", dynamic=False), shown("text", "Quests", dynamic=False)]
    templates = {"faceTemplate": {"objects": face}, "backTemplate": {"objects": back}}
    cards = [{"deck": "deck", "cardType": name, "parent": "pile", "z": z} for z, name in enumerate("ABCAB")]
    move = "MOVE_CARDS_BETWEEN_HOLDERS"
    return [
        {"id": "hand", "type": "hand"},
        *({"id": f"seat{index}", "type": "seat", "seatIndex": index} for index in range(2)),
        {"id": "pile", "type": "holder", "label": "Quests", "x": 100, "y": 200, "hasShuffleButton": True},
        {"id": "row", "type": "holder", "label": "Market", "x": 211, "y": 200, "width": 400, "layoutType": "spread"},
        {"id": "deck", "type": "cardDeck", "parent": "pile", "cardTypes": types, **templates},
        *cards,
        {"type": "piece", "deck": "deck", "cardType": "C", "parent": "gone", "x": 700, "faceup": True, "r": 90},
        {"type": "card", "deck": "deck", "cardType": "B", "parent": "hand", "owner": "seat1"},
        {"id": "score", "type": "counter", "label": "Score", "x": 900, "counterValue": 3, "counterMax": 9},
        {"id": "spin", "type": "spinner", "x": 1100, "options": ["Left", "Right"], "value": "Right"},
        {"id": "faces", "type": "cardDeck", "cardTypes": {"a": {"label": "Hit"}, "b": {"label": "Miss"}}},
        {"id": "die", "type": "dice", "x": 1300, "deck": "faces", "diceValue": "b"},
        {"type": "board", "x": 900, "y": 300, "width": 400, "height": 400, "boardImage": "package://userassets/icon"},
        {"type": "labelText", "x": 100, "y": 600, "labelContent": "Welcome", "textSize": 30},
        {"type": "gamePiece", "pieceType": "checkers", "color": "red", "kinged": True, "x": 1000, "y": 400},
        {"type": "urlButton", "label": "Shop"},
        button("Offer", 0, step(move, **{"from": ["pile"]}, to=["row"], quantity=2, moveFlip="faceUp"),
               step("CHANGE_COUNTER", counters=["score"], changeNumber=2, counterChangeMode="add"), step("SING")),
        button("Deal", 100, step(move, **{"from": ["pile"]}, to=["seat0", "seat1"])),
        button("Reset", 200, step("RECALL_CARDS", decks=["deck"]), step("SHUFFLE_CARDS", holders=["pile"]),
               step("FLIP_CARDS", holders=["pile"], flipFace="faceUp", flipMode="top"),
               step("ROLL_DICE", dice=["die"])),
    ]  # fmt: skip
