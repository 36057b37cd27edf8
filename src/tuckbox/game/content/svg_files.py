"""Reads an SVG, puts the pictures that it links to inside it, and finds what in it cannot be drawn."""

import base64
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from tuckbox.game.content.rasters import MAX_PICTURE_BYTES, UnusablePicture, open_raster, raster_format, require_small
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.workbooks.pictures import picture_bytes

MAX_LINKS = 500
CANNOT_BE_OPENED = "cannot be opened"
_DEEPEST_LINK = 4
_XML_START = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")
_NOT_DRAWN = {
    "foreignObject": "HTML in a `foreignObject`, which is not drawn. Turn it into SVG text",
    "meshgradient": "a mesh gradient, which is not drawn. Turn it into a bitmap",
    "hatch": "a hatch fill, which is not drawn. Turn it into a pattern",
    "script": "a script, which is not run",
}
_NOT_APPLIED = {
    re.compile(r"var\(\s*--"): "CSS variables such as `var(--ink)`, which are not applied. Write their values instead",
    re.compile(r"@import"): "a linked style sheet, which is not applied. Put its rules in the file",
    re.compile(r"@font-face"): "a font of its own, which is replaced by a bundled one. Turn that text into paths",
}


class WholePicture(NamedTuple):
    content: bytes
    """It needs no other file. A picture that links to none is just its file's bytes."""
    links: tuple[str, ...] = ()
    """The paths of the files that were put inside it."""
    losses: tuple[str, ...] = ()
    """What will not be drawn. Each completes a sentence that starts with the picture's name."""


def is_xml(content: bytes) -> bool:
    return _XML_START.match(content) is not None


def parsed_svg(content: bytes) -> Element:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        # Illustrator declares entities in ordinary drawings. The parser limits how far they may expand.
        root: Element = ElementTree.fromstring(content.lstrip(), forbid_entities=False, forbid_external=True)
    except DefusedXmlException:
        raise UnusablePicture("has an XML entity that names another file (save it as plain SVG)") from None
    except (SyntaxError, ValueError, LookupError) as error:
        raise UnusablePicture(f"is not a readable SVG picture ({error})") from None
    if (kind := local_name(root.tag)) != "svg":
        raise UnusablePicture(f"is not a readable picture (it is {'a web page' if kind == 'html' else 'other XML'})")
    return root


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def flow_frame(flow: Element) -> Element | None:
    """The rectangle that Inkscape's flowed text fills, if it fills just one."""
    shapes = [shape for region in flow if local_name(region.tag) == "flowRegion" for shape in region]
    return shapes[0] if [local_name(each.tag) for each in shapes] == ["rect"] else None


def whole_picture(folder: GameFolder, path: str) -> WholePicture:
    """Of any format. Links are followed only to pictures within `folder`."""
    reader = _LinkReader(folder)
    return WholePicture(reader.read(path, ()), tuple(reader.links), tuple(reader.losses))


def picture_content(folder: Path, path: str) -> bytes:
    """What a game's picture is stored and drawn from."""
    return whole_picture(GameFolder(folder), path).content


def file_content(file: Path) -> bytes:
    try:
        content = picture_bytes(file, MAX_PICTURE_BYTES + 1)
    except OSError:
        raise UnusablePicture(CANNOT_BE_OPENED) from None
    require_small(len(content))
    return content


class _LinkReader:
    def __init__(self, folder: GameFolder) -> None:
        self.links: dict[str, None] = {}
        self.losses: dict[str, None] = {}
        self._folder, self._followed, self._bytes = folder, 0, 0

    def read(self, path: str, linked_from: tuple[str, ...]) -> bytes:
        content = file_content(self._folder.root / path)
        self._bytes += len(content)
        if self._bytes > MAX_PICTURE_BYTES:
            raise UnusablePicture(f"would make it larger than {MAX_PICTURE_BYTES // 1_000_000} MB")
        if not is_xml(content):
            return content
        root, has_changed = parsed_svg(content), False
        self.losses |= dict.fromkeys(f"has {what}" for what in _not_drawn(root))
        for element, name in _outward_links(root):
            written = element.attrib[name].strip()
            try:
                element.set(name, self._embedded(element, written, (*linked_from, path)))
                has_changed = True
            except (ForbiddenPath, UnusablePicture) as reason:
                self.losses[f"is drawn without `{shortened(written)}`, which {reason}"] = None
        try:
            return tostring(root, encoding="unicode").encode() if has_changed else content
        except RecursionError:
            raise UnusablePicture("is nested too deeply") from None

    def _embedded(self, element: Element, written: str, linked_from: tuple[str, ...]) -> str:
        if local_name(element.tag) not in ("image", "feImage"):
            raise UnusablePicture("is a part of another file, and only whole pictures can be linked")
        self._followed += 1
        if self._followed > MAX_LINKS or len(linked_from) > _DEEPEST_LINK:
            raise UnusablePicture(f"is past the limit of {MAX_LINKS} links, {_DEEPEST_LINK} deep")
        beside = posixpath.dirname(linked_from[-1])
        path = self._folder.find(unquote(written), beside) or self._folder.find(written, beside)
        if path is None or path in linked_from:
            raise UnusablePicture("links back to it" if path else "was not found")
        content = self.read(path, linked_from)
        if not is_xml(content):
            with open_raster(content) as image:
                image.verify()
        self.links[path] = None
        return f"data:image/{(raster_format(content) or 'svg+xml').lower()};base64,{base64.b64encode(content).decode()}"


def _outward_links(root: Element) -> Iterator[tuple[Element, str]]:
    for element in root.iter():
        if local_name(element.tag) in ("image", "feImage", "use"):
            for name, link in list(element.attrib.items()):
                if local_name(name) == "href" and link.strip() and not link.strip().startswith(("#", "data:")):
                    yield element, name


def _not_drawn(root: Element) -> Iterator[str]:
    # All but the last in a `switch` have something to take their place.
    optional = {child for each in root.iter() if local_name(each.tag) == "switch" for child in each[:-1]}
    styles: list[str] = []
    for element in root.iter():
        if (tag := local_name(element.tag)) in _NOT_DRAWN and element not in optional:
            yield _NOT_DRAWN[tag]
        elif tag == "flowRoot" and flow_frame(element) is None and "".join(element.itertext()).strip():
            yield "text that flows in a shape other than one rectangle, which is not drawn. Convert it to plain text"
        styles += (
            [element.text or ""] if tag == "style" else [text for text in element.attrib.values() if "var(" in text]
        )
    style = "\n".join(styles)
    yield from (what for sign, what in _NOT_APPLIED.items() if sign.search(style))
