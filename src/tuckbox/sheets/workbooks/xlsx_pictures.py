"""Finds the pictures of an XLSX workbook: those placed in cells, and those that float over them."""

from tuckbox.sheets.workbooks.package import Attributes, Package, elements, walk
from tuckbox.sheets.workbooks.worksheet import CROPPED, LINKED, Worksheet
from tuckbox.sheets.workbooks.xlsx_parts import linked, links_of

_UNITS_IN_A_POINT = 12_700
_ANCHORS = ("twoCellAnchor", "oneCellAnchor", "absoluteAnchor")
_RELATIONS = "xl/richData/richValueRel.xml"


def pictures_in_cells(package: Package) -> dict[str, str]:
    """By a cell's `vm`, which leads through three lists to the picture."""
    if _RELATIONS not in package:
        return {}
    links = links_of(package, _RELATIONS)
    paths = [linked(each, links).path for each in elements(package.part(_RELATIONS), "rel")]
    keys = [keys for _, keys in _lists(package.part("xl/richData/rdrichvaluestructure.xml"), "s", "k")]
    pictures = []
    for attributes, values in _lists(package.part("xl/richData/rdrichvalue.xml"), "rv", "v"):
        relation = dict(zip(keys[int(attributes["s"])], values, strict=False)).get("_rvRel:LocalImageIdentifier")
        pictures.append(relation and package.picture_name(paths[int(relation)]))
    metadata = package.part("xl/metadata.xml")
    kinds = [each.get("name") for each in elements(metadata, "metadataType")]
    blocks = [int(each["i"]) for each in elements(metadata, "rvb")]
    records: list[Attributes] = []

    def start(name: str, attributes: Attributes) -> None:
        # The records of values come last, after any of cells.
        if name == "valueMetadata":
            records.clear()
        elif name == "rc":
            records.append(attributes)

    walk(metadata, start)
    return {
        str(number): name
        for number, record in enumerate(records, 1)
        if kinds[int(record["t"]) - 1] == "XLRICHVALUE" and (name := pictures[blocks[int(record["v"])]])
    }


def _lists(part: bytes, outer: str, inner: str) -> list[tuple[Attributes, list[str]]]:
    """Each outer element, with the name or else the text of each inner one."""
    found: list[tuple[Attributes, list[str]]] = []
    is_inside = False

    def start(name: str, attributes: Attributes) -> None:
        nonlocal is_inside
        is_inside = name == inner and bool(found)
        if name == outer:
            found.append((attributes, []))
        elif is_inside:
            found[-1][1].append(attributes.get("n", ""))

    def end(_: str) -> None:
        nonlocal is_inside
        is_inside = False

    def text(text: str) -> None:
        if is_inside:
            found[-1][1][-1] += text

    walk(part, start, end, text)
    return found


def add_floating_pictures(package: Package, drawing: str, sheet: Worksheet) -> None:
    links = links_of(package, drawing)
    corner: dict[str, str] = {}
    path: list[str] = []

    def start(name: str, attributes: Attributes) -> None:
        path.append(name)
        if name in _ANCHORS:
            corner.clear()
        elif name == "pos":
            corner.update(colOff=attributes["x"], rowOff=attributes["y"])
        elif "pic" not in path[-4:] or "Fallback" in path[:8]:
            return
        elif name == "blip":
            if picture := package.picture_name(linked(attributes, links, "embed").path):
                sheet.add_picture(*place(), picture)
            else:
                sheet.note(*place(), LINKED)
        elif name in ("srcRect", "xfrm") and any(value not in ("0", "false") for value in attributes.values()):
            sheet.note(*place(), CROPPED)

    def text(text: str) -> None:
        if path[-2:-1] == ["from"]:
            corner[path[-1]] = corner.get(path[-1], "") + text

    def place() -> tuple[int, int]:
        row, down, column, across = (int(corner.get(key, 0)) for key in ("row", "rowOff", "col", "colOff"))
        return (
            sheet.heights.under(row + 1, down / _UNITS_IN_A_POINT),
            sheet.widths.under(column, across / _UNITS_IN_A_POINT),
        )

    def end(_: str) -> None:
        path.pop()

    walk(package.part(drawing), start, end, text)
