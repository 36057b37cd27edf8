"""Turning a component into a set of pieces, with the defaults of its kind."""

import posixpath
from collections.abc import Callable
from typing import Any, NamedTuple

from tuckbox.game import components as kinds
from tuckbox.game.definition import STOCK_TOKEN, Art, Counting, Form, Page, PieceSet, State
from tuckbox.game.document import Place
from tuckbox.game.labels import readable
from tuckbox.geometry.pose import Size


class FoundArt(NamedTuple):
    path: str
    art: Art


FindArt = Callable[[str | None, Place], FoundArt | None]
"""Takes a picture as it is written, and its place within the component."""

_Settings = dict[str, Any]


class _Usual(NamedTuple):
    form: Form
    size: Size
    color: str | None


_BY_KIND = {
    "card": _Usual("rectangle", kinds.CARD_SIZES["poker"], None),
    "counter": _Usual("rectangle", (66, 34), "#3d5a80"),
    "timer": _Usual("rectangle", (66, 34), "#a8553a"),
    "button": _Usual("rectangle", (60, 26), "#c8862f"),
    "sheet": _Usual("rectangle", (100, 140), "#4a6785"),
    "book": _Usual("rectangle", (105, 148), "#7d3438"),
    "bag": _Usual("image", (70, 80), "#9a6b45"),
    "bowl": _Usual("disc", (64, 64), "#b98a58"),
    "sleeve": _Usual("rectangle", (67, 92), "#4f6f9c"),
}
_BY_SHAPE = {
    "tile": {
        "rectangle": _Usual("rectangle", (50, 50), "#d9c7a0"),
        "disc": _Usual("disc", (50, 50), "#d9c7a0"),
        "hexagon": _Usual("hexagon", (60, 51.96), "#d9c7a0"),
    },
    "token": {
        "disc": _Usual("disc", (22, 22), "#dcb463"),
        "block": _Usual("block", (18, 18), "#d2a56d"),
        "pawn": _Usual("pawn", (22, 22), "#c2503f"),
        "ring": _Usual("ring", (26, 26), "#e2c15a"),
        "image": _Usual("image", (30, 30), "#d2a56d"),
    },
}
_IVORY = "#f5efe0"
_DICE = {
    4: _Usual("image", (26, 23), _IVORY),
    6: _Usual("block", (18, 18), _IVORY),
    8: _Usual("hexagon", (20.8, 24), _IVORY),
    10: _Usual("image", (24, 24), _IVORY),
    20: _Usual("hexagon", (22.5, 26), _IVORY),
}
_ROUND_DIE = _Usual("disc", (24, 24), _IVORY)


def piece_set(name: str, component: kinds.AnyComponent, find: FindArt) -> PieceSet:
    """Without its catalogue, if it has one."""
    usual = _usual(component)
    settings: _Settings = {
        "name": name,
        "kind": component.kind,
        "label": component.label or readable(name) or name,
        "form": usual.form,
        "size": component.measures or usual.size,
        "color": component.color or usual.color,
        "tags": component.tags,
        "triggers": component.triggers,
        "two_sided": False,
        "made_face_up": True,
    }
    return PieceSet(**(settings | _of_its_kind(component, settings["size"], find)))


def _usual(component: kinds.AnyComponent) -> _Usual:
    if isinstance(component, kinds.TileComponent | kinds.TokenComponent):
        return _BY_SHAPE[component.kind][component.shape]
    if isinstance(component, kinds.DieComponent):
        return _DICE.get(len(component.faces or ()) or component.sides or 6, _ROUND_DIE)
    return _BY_KIND[component.kind]


def _of_its_kind(component: kinds.AnyComponent, size: Size, find: FindArt) -> _Settings:
    match component:
        case kinds.CardComponent():
            own: _Settings = {"corner_rounding": component.corner_rounding, "browsable": component.browsable}
            return _with_two_faces(component, find) | own | {"spaces": component.spaces}
        case kinds.TileComponent():
            return _with_two_faces(component, find) | _with_art(component, size, find) | {"spaces": component.spaces}
        case kinds.TokenComponent():
            own = {"text": component.text, "two_sided": bool(component.back) or component.has_catalogue}
            return _with_two_faces(component, find) | _with_art(component, size, find) | own
        case kinds.DieComponent():
            return {"states": _die_faces(component, find)}
        case kinds.CounterComponent():
            least, most = component.min, component.max
            start = min(max(0, least), most) if component.start is None else component.start
            return {"counting": Counting(start=start, least=least, most=most, step=component.step)}
        case kinds.TimerComponent():
            return {"seconds": component.seconds}
        case kinds.ButtonComponent():
            return {"art": _path(find(component.art, ("art",)))}
        case kinds.SheetComponent():
            return {"fields": component.fields, "two_sided": True}
        case kinds.BookComponent():
            return _book(component, size, find)
        case kinds.BowlComponent():
            return {"supplies": (component.of or STOCK_TOKEN, component.card or "")}
        case kinds.SleeveComponent():
            return {"back": _path(find(component.back, ("back",))), "two_sided": True}
        case kinds.BagComponent():
            return {}


def _with_two_faces(component: kinds.CatalogueComponent, find: FindArt) -> _Settings:
    states = (
        State(name=state.name, text=state.text, color=state.color, art=_path(find(state.art, ("states", index, "art"))))
        for index, state in enumerate(component.states)
    )
    return {
        "back": _path(find(component.back, ("back",))),
        "back_art_in_stacks": component.back_art_in_stacks,
        "states": tuple(states),
        "two_sided": True,
        # By what is declared, so that a picture gone missing does not show what was meant to be hidden.
        "made_face_up": not (component.back or component.has_catalogue),
    }


def _with_art(component: kinds.TileComponent | kinds.TokenComponent, size: Size, find: FindArt) -> _Settings:
    """With no `size`, a rectangle or an image takes its art's proportions."""
    found = find(component.art, ("art",))
    if found and component.size is None and component.shape in ("rectangle", "image"):
        scale = max(size) / max(found.art.width, found.art.height)
        size = max(round(found.art.width * scale, 2), 1), max(round(found.art.height * scale, 2), 1)
    return {"art": _path(found), "size": size}


def _die_faces(die: kinds.DieComponent, find: FindArt) -> tuple[State, ...]:
    if not die.faces:
        return tuple(State(name=str(number), text=str(number)) for number in range(1, (die.sides or 6) + 1))
    faces = []
    for index, face in enumerate(die.faces):
        art = _path(find(face.art, ("faces", index, "art")))
        picture = posixpath.splitext(posixpath.basename((face.art or "").replace("\\", "/")))[0]
        text = face.text if face.text is not None else "" if art else face.name or picture
        faces.append(State(name=face.name or text.strip() or picture or "blank", text=text, color=face.color, art=art))
    return tuple(faces)


def _book(book: kinds.BookComponent, size: Size, find: FindArt) -> _Settings:
    pages = [
        Page(text=page.text, art=_path(find(page.art, ("pages", index, "art"))))
        for index, page in enumerate(book.pages)
    ] or [Page(), Page()]
    spreads = (
        State(name=f"{left}-{left + 1}" if left < len(pages) else str(left), size=(2 * size[0], size[1]))
        for left in range(1, len(pages) + 1, 2)
    )
    return {"art": _path(find(book.art, ("art",))), "pages": tuple(pages), "states": (State(name="cover"), *spreads)}


def _path(found: FoundArt | None) -> str | None:
    return found.path if found else None
