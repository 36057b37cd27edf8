"""Finds a PlayingCards.io room's pictures (packed, built in or linked), and merges each template's into one."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from PIL import Image, ImageOps

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.importers.pcio.package import Package
from tuckbox.exchange.importers.tabletop import french_deck
from tuckbox.exchange.importers.tabletop.links import LinkedPictures
from tuckbox.exchange.importers.tabletop.pixels import kept, opened
from tuckbox.faces.pictures.svg import rasterised
from tuckbox.game.content.svg_files import is_xml
from tuckbox.geometry.pose import Size

_PACKED = "package://"
_SITE = re.compile(r"(https?://(www\.)?playingcards\.io)?/img/")
_STANDARD_CARD = re.compile(r"/cards[\w-]*/(clubs|diamonds|hearts|spades)-([2-9ajqk]|10)\.svg")
_LONG_SIDE = 900

Rect = tuple[float, float, float, float]


class PictureLayer(NamedTuple):
    rect: Rect
    """Its left, top, width and height, as fractions of the card."""
    color: str | None
    link: str

    def covers(self, x: float, y: float) -> bool:
        left, top, width, height = self.rect
        return left <= x <= left + width and top <= y <= top + height

    @property
    def covers_the_card(self) -> bool:
        return all(abs(side - whole) < 0.03 for side, whole in zip(self.rect, (0, 0, 1, 1), strict=True))


class RoomArt:
    def __init__(self, package: Package, links: LinkedPictures, builder: Builder) -> None:
        self._package, self._links, self._builder = package, links, builder
        self._files: dict[str, str | None] = {}
        self._laid: dict[tuple[tuple[PictureLayer, ...], Size], str | None] = {}
        self._opened: set[str] = set()
        self._image = lru_cache(maxsize=16)(self._open)

    def file(self, link: str, name: str) -> str | None:
        """Its path in the game's folder."""
        if link not in self._files:
            content = self._content(link) if link else None
            self._files[link] = None if content is None else self._builder.add_art(name, content)
        return self._files[link]

    def has(self, link: str) -> bool:
        """Of a picture that has been asked for."""
        return bool(self._files.get(link)) or link in self._opened

    def laid(self, layers: Sequence[PictureLayer], size: Size, name: str) -> str | None:
        """One picture of them all, from the bottom up."""
        key = (tuple(layers), size)
        if key not in self._laid:
            self._laid[key] = self._lay(layers, size, name)
        return self._laid[key]

    def _lay(self, layers: Sequence[PictureLayer], size: Size, name: str) -> str | None:
        width, height = (max(round(side * _LONG_SIDE / max(size)), 1) for side in size)
        card, is_painted = Image.new("RGB", (width, height), "white"), False
        for layer in layers:
            left, top, across, down = (
                round(part * side) for part, side in zip(layer.rect, (width, height) * 2, strict=True)
            )
            image = self._image(layer.link) if layer.link else None
            if min(across, down) < 1 or (layer.link and image is None):
                continue
            is_painted = True
            if layer.color:
                card.paste(layer.color, (left, top, left + across, top + down))
            if image:
                fitted = ImageOps.fit(image, (across, down))
                card.paste(fitted, (left, top), fitted if fitted.mode == "RGBA" else None)
        picture = kept(card, name, self._builder) if is_painted else None
        return picture.path if picture else None

    def _open(self, link: str) -> Image.Image | None:
        content = self._content(link)
        if content and is_xml(content):
            try:
                content = rasterised(content, _LONG_SIDE)
            except ValueError as reason:
                self._builder.report.skip(link[:200], f"It cannot be drawn: {reason}.")
                return None
        image = None if content is None else opened(content, link, self._builder)
        if image:
            self._opened.add(link)
            image.thumbnail((2 * _LONG_SIDE, 2 * _LONG_SIDE))
        return image

    def _content(self, link: str) -> bytes | None:
        if link.startswith(_PACKED):
            name = link.removeprefix(_PACKED)
            content = self._package.asset(name) or self._package.asset(unquote(name))
            why = "The picture is missing from the room, damaged, or too large."
        elif _SITE.match(link):
            card = _STANDARD_CARD.search(link)
            content = french_deck.card_face(card[2].upper(), card[1]) if card else None
            why = "The site's own art is not in the room, so a plain face is used."
        else:
            return self._links.content(link)
        if content is None:
            self._builder.report.skip(link[:200], why)
        return content
