"""Made-up files of each kind, of any number of cards. Each function writes into a folder and returns what to open."""

import csv
import io
import json
import zipfile
from pathlib import Path
from random import Random
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Drawing
from PIL import Image, ImageDraw
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

WORDS = ["draw", "a", "card", "move", "one", "ship", "to", "the", "harbour", "gain", "two", "coins", "each", "turn"]
CELL = (250, 350)


def cards(count: int) -> list[dict[str, Any]]:
    random = Random(1)
    return [
        {
            "name": f"{random.choice(WORDS).title()} {number}",
            "type": random.choice(("Ship", "Crew", "Event")),
            "cost": random.randrange(9),
            "text": " ".join(random.choices(WORDS, k=14)),
        }
        for number in range(count)
    ]


def spreadsheet(folder: Path, count: int) -> Path:
    with (path := folder / "cards.csv").open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(cards(1)[0]))
        writer.writeheader()
        writer.writerows(cards(count))
    return path


def xlsx(folder: Path, count: int) -> Path:
    """Each row has a formatted number and a bold word. Each ten share a merged type, and one has a picture."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.append(["Name", "Type", "Cost", "Text", "Art"])
    for line, card in enumerate(cards(count), 2):
        text = CellRichText(TextBlock(InlineFont(b=True), "Haste."), f" {card['text']}")
        sheet.append([card["name"], card["type"], card["cost"] / 3, text])
        sheet.cell(line, 3).number_format = '"$"0.00'
        if line % 10 == 1:
            sheet.merge_cells(f"B{line - 9}:B{line}")
            sheet.add_image(Drawing(io.BytesIO(_small_picture(line))), f"E{line}")
    book.save(path := folder / "cards.xlsx")
    return path


def ods(folder: Path, count: int) -> Path:
    """The same."""

    def cell(text: str, attributes: str = "") -> str:
        return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"

    rows = ["".join(map(cell, ("Name", "Type", "Cost", "Text", "Art")))]
    with zipfile.ZipFile(path := folder / "cards.ods", "w", zipfile.ZIP_DEFLATED) as archive:
        for index, card in enumerate(cards(count)):
            kind, art, cost = "<table:covered-table-cell/>", "", card["cost"] / 3
            if index % 10 == 0:
                archive.writestr(name := f"Pictures/{index}.png", _small_picture(index))
                kind = cell(card["type"], 'table:number-rows-spanned="10"')
                art = cell(f'<draw:frame><draw:image xlink:href="{name}"/></draw:frame>')
            price = cell(f"${cost:.2f}", f'office:value-type="currency" office:value="{cost}"')
            text = cell(f'<text:span text:style-name="bold">Haste.</text:span> {card["text"]}')
            rows.append(cell(card["name"]) + kind + price + text + art)
        bold = '<style:style style:name="bold"><style:text-properties fo:font-weight="bold"/></style:style>'
        table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
        archive.writestr(
            "content.xml", f'<office:body>{bold}<table:table table:name="Cards">{table}</table:table></office:body>'
        )
    return path


def _small_picture(number: int) -> bytes:
    Image.new("RGB", (40, 20), (number % 256, number // 256 % 256, 0)).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def catalogue(folder: Path, count: int) -> Path:
    (path := folder / "cards.json").write_text(json.dumps({"cards": cards(count)}), encoding="utf-8")
    return path


def deck_list(folder: Path, count: int) -> Path:
    """It names every card of the catalogue beside it."""
    catalogue(folder, count)
    (folder / "deck.txt").write_text("".join(f"1 {card['name']}\n" for card in cards(count)), encoding="utf-8")
    return folder


def _face(number: int) -> Image.Image:
    random, face = Random(number), Image.new("RGB", CELL, "black")
    draw = ImageDraw.Draw(face)
    draw.rectangle((8, 8, CELL[0] - 9, CELL[1] - 9), "#" + random.randbytes(3).hex())
    draw.text((20, 20), f"Card {number}", "white")
    return face


def pictures(folder: Path, count: int) -> Path:
    for number in range(count):
        _face(number).save(folder / f"card {number}.jpg")
    return folder


def grid(folder: Path, count: int) -> Path:
    """It has no grid in its name, so the cells have to be found."""
    columns = max(each for each in range(1, int(count**0.5) + 1) if count % each == 0)
    sheet = Image.new("RGB", (CELL[0] * columns, CELL[1] * (count // columns)))
    for number in range(count):
        sheet.paste(_face(number), (number % columns * CELL[0], number // columns * CELL[1]))
    sheet.save(path := folder / "sheet.jpg")
    return path


def pdf(folder: Path, count: int) -> Path:
    """Nine framed cards to a page, as another program would set them."""
    canvas = Canvas(str(path := folder / "cards.pdf"), A4)
    for number, card in enumerate(cards(count)):
        x, y = (9 + number % 3 * 64) * mm, (193 - number % 9 // 3 * 89) * mm
        canvas.rect(x, y, 63 * mm, 88 * mm)
        canvas.drawString(x + 5 * mm, y + 78 * mm, card["name"])
        if number % 9 == 8:
            canvas.showPage()
    canvas.save()
    return path


def save(folder: Path, count: int) -> Path:
    """For each 20 cards: a deck of 17, a loose one, a bag with two, and a tile with a snap point. It has no art."""

    def thing(kind: str, name: str, group: int, offset: float = 0, **keys: object) -> dict[str, object]:
        place = {"posX": group % 25 * 16 + offset - 200, "posY": 1, "posZ": group // 25 * 6, "rotY": 180}
        return {"Name": kind, "Nickname": name, "Transform": place, **keys}

    objects, rows = [], cards(count)
    for group in range(count // 20):
        sheets = {str(group + 1): {"FaceURL": f"faces-{group}.png", "BackURL": "back.png"}}
        ids = [100 * (group + 1) + slot for slot in range(20)]
        own = [
            thing("Card", row["name"], group, 4, CardID=number, CustomDeck=sheets, Description=row["text"])
            for number, row in zip(ids, rows[20 * group : 20 * group + 20], strict=True)
        ]
        snap = {"AttachedSnapPoints": [{"Position": {"x": 0, "y": 0, "z": 0}}]}
        objects += [
            thing("Deck", "", group, DeckIDs=ids[:17], CustomDeck=sheets, ContainedObjects=own[:17]),
            own[17],
            thing("Bag", f"Bag {group}", group, 8, ContainedObjects=own[18:]),
            thing("Custom_Tile", f"Mat {group}", group, 12, CustomImage={"ImageURL": f"mat-{group}.png"}, **snap),
        ]
    (path := folder / "save.json").write_text(json.dumps({"SaveName": "Mod", "ObjectStates": objects}), "utf-8")
    return path


def room(folder: Path, count: int) -> Path:
    """One deck with a text template, and a holder for each 50 cards."""
    types = {str(number): {"label": row["name"], "text": row["text"]} for number, row in enumerate(cards(count))}
    face = {"objects": [{"type": "text", "valueType": "dynamic", "value": "text", "x": 5, "y": 5, "w": 93, "h": 150}]}
    widgets: list[dict[str, object]] = [{"id": "deck", "type": "cardDeck", "cardTypes": types, "faceTemplate": face}]
    widgets += [
        {"id": f"holder{number}", "type": "holder", "x": number % 20 * 130, "y": number // 20 * 190}
        for number in range(count // 50)
    ]
    widgets += [{"type": "card", "deck": "deck", "cardType": key, "parent": f"holder{int(key) // 50}"} for key in types]
    with zipfile.ZipFile(path := folder / "room.pcio", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("widgets.json", json.dumps(widgets))
    return path
