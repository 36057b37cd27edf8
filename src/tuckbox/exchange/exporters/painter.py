"""Draws faces on a PDF's pages, with real text. Lengths are millimetres from the page's top left corner."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFFormXObject, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from tuckbox.exchange.exporters.bleed import along_the_edge, carried_on, runs_past_the_edge
from tuckbox.exchange.exporters.pdf_text import Lettering
from tuckbox.exchange.exporters.printables import Side
from tuckbox.faces.model.display import Box, GroupEnd, GroupStart, Halo, Oval, Picture, Polygon, Shading, Text
from tuckbox.faces.model.rect import Rect, whole_of
from tuckbox.faces.pictures.art import UnreadableArt, for_print
from tuckbox.faces.pictures.coloring import shaded
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import picture_content
from tuckbox.geometry.outline import Outline, corners
from tuckbox.geometry.pose import Point, Pose, Size

# Writing streams as ASCII takes most of the time of a PDF with art, and makes it a quarter larger.
rl_config.useA85 = 0

_MOST_PIXELS_ACROSS = 8_000
_FAR = 10**7


class _Canvas(Canvas):  # type: ignore[misc]
    def _setXObjects(self, thing: Any) -> None:
        """ReportLab leaves a form's graphics states out of its resources, so see-through colours would print solid."""
        super()._setXObjects(thing)
        if isinstance(thing, PDFFormXObject):
            resources = thing.Resources = PDFResourceDictionary()
            resources.basicFonts()
            resources.allProcs()
            resources.XObject, resources.ExtGState = thing.XObjects or {}, getattr(thing, "ExtGState", None) or {}


class Painter:
    def __init__(self, game: LoadedGame, target: Path | io.BytesIO, dpi: int, notes: dict[str, None]) -> None:
        """Pictures are reduced to `dpi`. `notes` gathers a sentence for each thing that cannot be drawn."""
        self.canvas = _Canvas(str(target) if isinstance(target, Path) else target, invariant=True)
        self._game, self._dpi, self._notes = game, dpi, notes
        self._lettering = Lettering(self.canvas, game, notes, self._ink)
        self._forms: dict[object, str] = {}
        self._opacities = [1.0]

    @contextmanager
    def page(self, size: Size) -> Iterator[None]:
        self.canvas.setPageSize((size[0] * mm, size[1] * mm))
        self.canvas.transform(mm, 0, 0, -mm, 0, size[1] * mm)
        yield
        self.canvas.showPage()

    @contextmanager
    def at(self, pose: Pose) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(pose.x, pose.y)
        self.canvas.rotate(pose.rotation)
        yield
        self.canvas.restoreState()

    def clip(self, outline: Outline, radius: float = 0) -> None:
        self.canvas.clipPath(self._path(outline, radius), stroke=0)

    def stroke(self, outline: Outline, color: str, width: float) -> None:
        self._ink(color, width)
        self.canvas.drawPath(self._path(outline, 0))

    def line(self, start: Point, end: Point, dashed: bool = False) -> None:
        self._ink("#000000", 0.1)
        self.canvas.setDash([1.5, 1.5] if dashed else [])
        self.canvas.line(*start, *end)

    def caption(self, text: str, x: float, y: float) -> None:
        with self.at(Pose(x, y)):
            self.canvas.scale(0.01, 0.01)
            self._lettering.caption(text, 240, "#666666")

    def side(self, side: Side, size: Size | None = None, bleed: float = 0, rounded: bool = False) -> None:
        """About the origin, scaled to cover `size`. It goes `bleed` further: with what runs there, or mirrored."""
        canvas, (width, height) = self.canvas, size or side.size
        scale = max(width / side.face.width, height / side.face.height)
        # Where corners are cut square, a picture of a rounded card must not leave them bare.
        square = side.shape == "rectangle" and not rounded
        is_drawn_past = bool(bleed) and runs_past_the_edge(side.face)

        def draw(form: str, size: Size, x: float = 0, y: float = 0, across: float = 1, down: float = 1) -> None:
            with self.at(Pose(x, y)):
                canvas.scale(across, down)
                cut = tuple((x * scale, y * scale) for x, y in side.face.rim) if rounded else ()
                self.clip(Outline("polygon" if cut else side.shape, size, cut), side.radius * rounded)
                canvas.scale(scale, scale)
                canvas.translate(-side.face.width / 2, -side.face.height / 2)
                canvas.doForm(form)

        if is_drawn_past:
            # The face may be a little larger than `size` one way, but never smaller.
            draw(self._form(side, True, square, math.ceil(bleed / scale) + 1), (width + 2 * bleed, height + 2 * bleed))
            return
        ground, whole = self._form(side, False, square) if bleed else "", self._form(side, True, square)
        if bleed:
            with self.at(Pose(0, 0)):
                self.clip(Outline(side.shape, (width + 2 * bleed, height + 2 * bleed)))
                inked = wide, high = width + 2 * side.face.bleed * scale, height + 2 * side.face.bleed * scale
                # Beneath the mirror images too, where it fills the hairlines between them.
                draw(ground, inked, across=(width + 2 * bleed) / wide, down=(height + 2 * bleed) / high)
                for column, row in product((-1, 0, 1), repeat=2) if side.shape == "rectangle" else [(0, 0)]:
                    draw(ground, inked, column * wide, row * high, -1 if column else 1, -1 if row else 1)
        draw(whole, (width, height))

    def _form(self, side: Side, with_text: bool, square: bool, bleed: int = 0) -> str:
        """Each face is in the file once, however many copies there are."""
        if (key := (side, with_text, square, bleed)) not in self._forms:
            face = carried_on(side.face, bleed, self._game.definition.art) if bleed else side.face
            face = face if with_text or side.shape != "rectangle" else along_the_edge(face)
            past = bleed or face.bleed
            drawn = [item for item in face.printed_items if isinstance(item, Picture)]
            pictures = {id(item): self._picture(item, square and face.is_filled_by(item)) for item in drawn}
            pictures |= {id(item): self._shading(item) for item in face.items if isinstance(item, Shading)}
            name = self._forms[key] = f"f{len(self._forms)}"
            self.canvas.beginForm(name, -past, -past, face.width + past, face.height + past)
            if face.paper:
                self._shape(Box(-past, -past, face.width + 2 * past, face.height + 2 * past, face.paper))
            for item in face.printed_items:
                if isinstance(item, GroupStart):
                    self._start_group(item)
                elif isinstance(item, GroupEnd):
                    self._opacities.pop()
                    self.canvas.restoreState()
                elif isinstance(item, Picture | Shading):
                    self._place(item, pictures[id(item)])
                elif not isinstance(item, Text | Halo):
                    self._shape(item)
                elif with_text:
                    self._lettering.write(item)
            self.canvas.endForm()
        return self._forms[key]

    def _picture(self, item: Picture, square_corners: bool) -> str:
        """A form of one unit square, or "" if the picture cannot be read."""
        art = self._game.definition.art[item.art]
        whole = self._whole(item)
        long_side = (
            max(abs(whole.width) / art.width, abs(whole.height) / art.height) * max(art.width, art.height) / 2540
        )
        # In steps, so that an icon at several sizes is kept once.
        pixels = min(64 * (int(long_side * self._dpi) // 64 + 1), _MOST_PIXELS_ACROSS)
        if (key := (item.art, pixels, square_corners, item.tint)) not in self._forms:
            try:
                original = picture_content(self._game.folder, item.art)
                content = for_print(original, pixels, square_corners=square_corners, tint=item.tint)
            except (UnreadableArt, UnusablePicture):
                self._notes[f"The picture `{item.art}` cannot be read, so it is left out."] = None
                return self._forms.setdefault(key, "")
            self._keep_image(key, content)
        return self._forms[key]

    def _shading(self, item: Shading) -> str:
        """As a picture, since PDF's own gradients cannot fade to nothing."""
        if (key := repr(item)) not in self._forms:
            self._keep_image(key, shaded(item))
        return self._forms[key]

    def _keep_image(self, key: object, content: bytes) -> None:
        name = self._forms[key] = f"f{len(self._forms)}"
        self.canvas.beginForm(name, 0, 0, 1, 1)
        self.canvas.transform(1, 0, 0, -1, 0, 1)
        self.canvas.drawImage(ImageReader(io.BytesIO(content)), 0, 0, 1, 1, mask="auto")
        self.canvas.endForm()

    def _whole(self, item: Picture | Shading) -> Rect:
        if isinstance(item, Shading):
            return Rect(item.x, item.y, item.width, item.height)
        return whole_of(item, self._game.definition.art[item.art])

    def _place(self, item: Picture | Shading, form: str) -> None:
        whole = self._whole(item)
        with self.at(Pose(0, 0)):
            self._ink("#000000")
            self.canvas.clipPath(self._path_of(Box(item.x, item.y, item.width, item.height, "")), stroke=0)
            self.canvas.transform(whole.width, 0, 0, whole.height, whole.x, whole.y)
            if form:
                self.canvas.doForm(form)

    def _start_group(self, group: GroupStart) -> None:
        self._opacities.append(self._opacities[-1] * group.opacity)
        self.canvas.saveState()
        if group.rotation:
            self.canvas.translate(group.x, group.y)
            self.canvas.rotate(group.rotation)
            self.canvas.translate(-group.x, -group.y)
        if group.mirrored:
            self.canvas.transform(-1, 0, 0, 1, 2 * group.x, 0)
        if group.clip:
            self.canvas.clipPath(self._path_of(group.clip), stroke=0)

    def _shape(self, item: Box | Oval | Polygon) -> None:
        self._ink(item.color, item.stroke)
        self.canvas.setLineJoin(1 if isinstance(item, Polygon) else 0)
        self.canvas.drawPath(self._path_of(item), stroke=int(item.stroke > 0), fill=int(not item.stroke))

    def _path_of(self, item: Box | Oval | Polygon) -> PDFPathObject:
        if isinstance(item, Polygon):
            return self._path(Outline("polygon", (0, 0), item.points), 0)
        outline = Outline("rectangle" if isinstance(item, Box) else "ellipse", (item.width, item.height))
        return self._path(outline, getattr(item, "radius", 0), (item.x + item.width / 2, item.y + item.height / 2))

    def _path(self, outline: Outline, radius: float, centre: Point = (0, 0)) -> PDFPathObject:
        path, (width, height) = self.canvas.beginPath(), map(abs, outline.size)
        box = centre[0] - width / 2, centre[1] - height / 2, width, height
        if outline.shape == "ellipse":
            path.ellipse(*box)
        elif outline.shape == "rectangle" and radius:
            path.roundRect(*box, min(radius, width / 2, height / 2))
        elif outline.shape == "rectangle":
            path.rect(*box)
        else:
            first, *rest = corners(outline)
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            path.close()
        return path

    def _ink(self, color: str, width: float = 0) -> None:
        digits = color[1:] if len(color) > 4 else "".join(digit * 2 for digit in color[1:])
        ink, alpha = HexColor(f"#{digits[:6]}"), int(digits[6:] or "ff", 16) / 255 * self._opacities[-1]
        if width:
            self.canvas.setStrokeColor(ink, alpha)
            self.canvas.setLineWidth(width)
        else:
            self.canvas.setFillColor(ink, alpha)
