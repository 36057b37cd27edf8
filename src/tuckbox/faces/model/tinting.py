"""Tints a face in a seat's colour, for print. `web/src/cards/seatTint.ts` does the same at the table."""

from msgspec.structs import replace

from tuckbox.faces.model.display import AnyItem, Face, GroupEnd, GroupStart, Picture, Shading


def tinted_face(face: Face, tint: str) -> Face:
    return replace(face, paper=_multiplied(face.paper, tint), items=tuple(_tinted(each, tint) for each in face.items))


def _tinted(item: AnyItem, tint: str) -> AnyItem:
    match item:
        case Picture():
            return replace(item, tint=_multiplied(item.tint or "#fff", tint))
        case Shading():
            return replace(item, colors=tuple(_multiplied(color, tint) for color in item.colors))
        case GroupStart() | GroupEnd():
            return item
    return replace(item, color=_multiplied(item.color, tint))


def _multiplied(color: str, tint: str) -> str:
    if not color:
        return color
    digits = "".join(digit * 2 for digit in color[1:]) if len(color) == 4 else color[1:]
    bands = zip(bytes.fromhex(digits), bytes.fromhex(tint[1:] + "ff"), strict=False)
    return "#" + bytes(round(one * other / 255) for one, other in bands).hex()
