"""Writes the sheet that measures how far a printer puts the back of a page from its front."""

from pathlib import Path

from tuckbox.exchange.exporters.page_layout import MAX_OFFSET, PageLayout
from tuckbox.exchange.exporters.painter import Painter
from tuckbox.exchange.exporters.pdf import advise_the_printer
from tuckbox.game.content.definition import LoadedGame
from tuckbox.geometry.pose import Pose

_ARM = 60
_TO_A_SCALE = 30


def write_duplex_test(game: LoadedGame, target: Path, press: PageLayout) -> int:
    """The front has a cross, and the back two scales that it shows through. Returns how many pages it has."""
    edge = "short" if press.backs == "duplex-short" else "long"
    painter, middle = Painter(game, target, 0, {}), Pose(press.page[0] / 2, press.page[1] / 2)
    advise_the_printer(painter, "Duplex test", "duplex-short" if edge == "short" else "duplex")
    with painter.page(press.page), painter.at(middle):
        _say(painter, f"Print this at actual size, on both sides, flipped on the {edge} edge. Then turn it over.")
        for beside in (-0.08, 0, 0.08):
            painter.line((-_ARM, beside), (_ARM, beside))
            painter.line((beside, -_ARM), (beside, _ARM))
    with painter.page(press.page), painter.at(middle):
        _say(
            painter,
            "Hold this side towards you, against the light, with these words upright.",
            "Read where the cross on the other side meets each scale, in millimetres.",
            "Give the two numbers as the duplex offset: across first, then down.",
        )
        for halves in range(-2 * MAX_OFFSET, 2 * MAX_OFFSET + 1):
            at, length = halves / 2, 2 if halves % 2 else 4 if halves % 4 else 6
            painter.line((at, -_TO_A_SCALE), (at, -_TO_A_SCALE - length))
            painter.line((_TO_A_SCALE, at), (_TO_A_SCALE + length, at))
            if halves % 4 == 0:
                painter.caption(f"{at:g}", _TO_A_SCALE + 7, at + 0.85)
                with painter.at(Pose(at, -_TO_A_SCALE - 7, -90)):
                    painter.caption(f"{at:g}", 0, 0.85)
        painter.caption("across", MAX_OFFSET + 2, -_TO_A_SCALE - 1)
        painter.caption("down", _TO_A_SCALE, MAX_OFFSET + 4)
    painter.canvas.save()
    return 2


def _say(painter: Painter, *lines: str) -> None:
    with painter.at(Pose(-_ARM - 10, -_ARM - 30)):
        painter.canvas.scale(1.5, 1.5)
        for number, line in enumerate(lines):
            painter.caption(line, 0, 4 * number)
