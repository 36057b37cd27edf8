"""Draws the pictures that the example `skirmish` names: an illustration for each card, and the frames."""

import csv
import math
from pathlib import Path
from random import Random
from typing import NamedTuple

GAME = Path(__file__).parent.parent / "src" / "tuckbox" / "examples" / "skirmish"
PARCHMENT, GOLD = "#f7efdc", "#e9c46a"


class Palette(NamedTuple):
    frame: str
    sky: str
    horizon: str
    far: str
    near: str


PALETTES = {
    "ember": Palette("#5c1d16", "#7a2a2e", "#f6a24b", "#a4452c", "#4a1a17"),
    "tide": Palette("#14384f", "#1d3f6b", "#8fd6d0", "#2f7590", "#12324a"),
    "place": Palette("#33402a", "#4d6480", "#ead9a0", "#7d8f5a", "#35452c"),
}

# Each fills a square of 100, by the even-odd rule.
EMBLEMS = {
    "sword": "M50 2 58 14V64H72V72H55V86Q62 92 50 99Q38 92 45 86V72H28V64H42V14ZM49 18V60H51V18Z",
    "shield": "M50 6Q68 18 86 16Q90 72 50 96Q10 72 14 16Q32 18 50 6ZM46 26V42H30V50H46V76H54V50H70V42H54V26Z",
    "bow": "M30 4Q88 50 30 96L28 92V52H14L6 58 10 50 6 42 14 48H28V8ZM31 13V48H51Q49 28 31 13ZM31 52V87Q49 72 51 52Z"
    "M60 48H80V42L96 50 80 58V52H60Z",
    "axe": "M46 6H54V20Q70 20 80 8Q96 34 80 60Q70 46 54 44V96H46V44Q30 46 20 60Q4 34 20 8Q30 20 46 20Z",
    "hammer": "M18 12H82L88 18V38L82 44H55V96H45V44H18L12 38V18ZM26 18V38H29V18ZM71 18V38H74V18Z",
    "helm": "M50 4Q84 14 84 50V86L58 96V58H74V46H26V58H42V96L16 86V50Q16 14 50 4ZM48 14V40H52V14Z",
    "crown": "M14 76 6 24 30 46 50 12 70 46 94 24 86 76ZM14 80H86V90H14ZM50 48 43 58 50 68 57 58Z",
    "banner": "M20 2H27V10H86L72 34 86 58H27V98H20ZM48 22 38 34 48 46 58 34Z",
    "tower": "M24 6H35V15H44V6H56V15H65V6H76V28L68 34 74 96H58V78Q50 66 42 78V96H26L32 34 24 28ZM46 40V56H54V40Z",
    "flame": "M52 2Q50 24 70 40Q74 34 72 26Q96 60 78 84Q66 98 50 98Q18 96 18 62Q18 46 30 34Q30 46 36 48Q30 18 52 2Z"
    "M50 54Q34 74 42 86Q50 92 58 86Q66 74 50 54Z",
    "bolt": "M60 2 20 56H44L34 98 82 38H56L72 2Z",
    "wave": "M4 84Q18 78 24 54Q34 14 68 16Q90 20 88 40Q78 30 66 38Q54 52 70 68Q82 78 96 76V92H4Z",
    "moon": "M58 6A45 45 0 1 0 92 68A36 36 0 0 1 58 6ZM76 22 79 31 88 34 79 37 76 46 73 37 64 34 73 31Z",
    "fox": "M12 6 38 28H62L88 6 86 46 96 60 62 76 50 94 38 76 4 60 14 46ZM28 50 42 60 40 50ZM72 50 58 60 60 50Z"
    "M44 78 50 85 56 78Z",
    "bird": "M50 18 57 28 56 38Q72 18 98 20Q90 34 92 40L82 42 82 50 72 50 70 58 58 58 66 88 50 80 34 88 42 58"
    " 30 58 28 50 18 50 18 42 8 40Q10 34 2 20Q28 18 44 38L43 28Z",
    "fish": "M2 52Q20 30 42 30L54 16 58 34Q68 38 76 46L98 28Q90 52 98 76L76 58Q62 72 50 72L50 84 38 72Q18 70 2 52Z"
    "M18 48A3 3 0 1 0 24 48A3 3 0 1 0 18 48Z",
    "boat": "M48 4H52V68H94Q84 92 66 92H34Q16 92 6 68H48ZM56 12Q84 34 86 62H56ZM44 24V62H18Q34 46 44 24Z",
}


def _emblem(name: str, x: float, y: float, size: float, fill: str, line: str) -> str:
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    style = f'fill="{fill}" fill-rule="evenodd" stroke="{line}" stroke-width="2.5" stroke-linejoin="round"'
    return f'<path transform="{place}" d="{EMBLEMS[name]}" {style}/>'


def _hills(random: Random, width: int, top: int, bottom: int, rise: int, color: str, is_water: bool) -> str:
    if is_water:
        swells = "".join(f"q20 {-rise} 40 -4t40 4" for _ in range(0, width + 80, 80))
        return f'<path d="M{-random.randint(0, 70)} {top}{swells}V{bottom}H-80Z" fill="{color}"/>'
    peaks = " ".join(f"{x} {top + random.randint(-rise, rise)}" for x in range(0, width + 50, 50))
    return f'<path d="M0 {bottom} {peaks} {width} {bottom}Z" fill="{color}"/>'


def illustration(name: str) -> str:
    """Wider than its window, so that the layout has something to crop."""
    (side, emblem), random, (width, height) = name.split("-"), Random(name), (800, 500)
    palette, x, y, size = PALETTES[side], width / 2, height * 0.46, 260 if side == "place" else 320
    sky = f'<stop stop-color="{palette.sky}"/><stop offset=".8" stop-color="{palette.horizon}"/>'
    glow = '<stop stop-color="#fff" stop-opacity=".55"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>'
    turns = (math.tau * (ray + random.random() / 2) / 14 for ray in range(14))
    rays = "".join(
        f"M{x:g} {y:g}"
        + "".join(f"L{x + 600 * math.cos(a):.0f} {y + 600 * math.sin(a):.0f}" for a in (turn, turn + 0.14))
        for turn in turns
    )
    sparks = "".join(f"M{random.randint(0, width)} {random.randint(0, 300)}h.1" for _ in range(40))
    layers = ((340, 46, f"{palette.far}90"), (395, 30, palette.far), (455, 18, palette.near))
    lines = [
        f'<linearGradient id="sky" x2="0" y2="1">{sky}</linearGradient>'
        f'<radialGradient id="glow">{glow}</radialGradient>',
        f'<rect width="{width}" height="{height}" fill="url(#sky)"/>',
        f'<path d="{rays}" fill="#fff" fill-opacity=".07"/>',
        f'<path d="{sparks}" stroke="{PARCHMENT}" stroke-opacity=".7" stroke-width="4" stroke-linecap="round"/>',
        f'<circle cx="{x:g}" cy="{y:g}" r="250" fill="url(#glow)"/>',
        *(_hills(random, width, top, height, rise, color, side == "tide") for top, rise, color in layers),
        _emblem(emblem, x + 9, y + 11, size, f"{palette.near}80", "none"),
        _emblem(emblem, x, y, size, PARCHMENT, palette.near),
    ]
    return _svg(width, height, lines)


def frame(side: str, size: tuple[int, int], window: tuple[int, int, int, int]) -> str:
    """Clear where the illustration shows through. `window` is its left, top, right and bottom."""
    palette, (width, height), (left, top, right, bottom) = PALETTES[side], size, window
    arch = (
        f"M{left} {bottom}V{top + 34}Q{left + 34} {top + 34} {left + 34} {top}H{right - 34}"
        f"Q{right - 34} {top + 34} {right} {top + 34}V{bottom}Z"
    )
    metal = "".join(
        f'<stop offset="{at}" stop-color="{color}"/>'
        for at, color in ((0, palette.near), (0.3, palette.frame), (0.62, palette.far), (1, palette.near))
    )
    around = f'd="M0 0H{width}V{height}H0Z{arch}" fill-rule="evenodd"'
    studs = "".join(f"M{x} {y - 9}l9 9-9 9-9-9Z" for x in (left, right) for y in (top + 34, bottom))
    lines = [
        f'<linearGradient id="metal" x2="1" y2="1">{metal}</linearGradient>',
        '<pattern id="weave" width="28" height="28" patternUnits="userSpaceOnUse">'
        '<path d="M14 0 28 14 14 28 0 14Z" fill="none" stroke="#000" stroke-opacity=".13" stroke-width="2"/></pattern>',
        f'<path d="{arch}" fill="none" stroke="#000" stroke-opacity=".3" stroke-width="22"/>',
        f'<path {around} fill="url(#metal)"/>',
        f'<path {around} fill="url(#weave)"/>',
        f'<path d="{arch}" fill="none" stroke="{GOLD}" stroke-width="5"/>',
        f'<rect x="14" y="14" width="{width - 28}" height="{height - 28}" rx="26" fill="none" stroke="{GOLD}" '
        'stroke-opacity=".55" stroke-width="2.5"/>',
        f'<path d="{studs}" fill="{GOLD}"/>',
    ]
    return _svg(width, height, lines)


def _svg(width: int, height: int, lines: list[str]) -> str:
    body = "".join(f"  {line}\n" for line in lines)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n{body}</svg>\n'


def back() -> str:
    halves = [
        f'<path d="M0 0H500L0 700Z" fill="{PALETTES["ember"].frame}"/>',
        f'<path d="M500 0V700H0Z" fill="{PALETTES["tide"].frame}"/>',
        f'<rect x="24" y="24" width="452" height="652" rx="16" fill="none" stroke="{GOLD}" stroke-width="5"/>',
        f'<circle cx="250" cy="350" r="140" fill="#221c22" stroke="{GOLD}" stroke-width="7"/>',
    ]
    blades = [
        f'<g transform="rotate({turn} 250 350)">{_emblem("sword", 250, 350, 220, GOLD, "#221c22")}</g>'
        for turn in (-35, 35)
    ]
    return _svg(500, 700, halves + blades)


def token(emblem: str, color: str) -> str:
    disc = f'<circle cx="50" cy="50" r="47" fill="{color}" stroke="{PARCHMENT}" stroke-width="5"/>'
    return _svg(100, 100, [disc, _emblem(emblem, 50, 50, 62, PARCHMENT, color)])


def main() -> None:
    with (GAME / "data" / "army.csv").open(encoding="utf-8", newline="") as file:
        pictures = {row["art"]: illustration(row["art"].removesuffix(".svg")) for row in csv.DictReader(file)}
    pictures |= {"back.svg": back(), "damage.svg": token("bolt", "#c62f2f"), "shield.svg": token("shield", "#2f6fc6")}
    pictures |= {
        f"frames/{side}.svg": frame(side.lower(), (635, 889), (38, 128, 597, 520)) for side in ("Ember", "Tide")
    }
    pictures["frames/Location.svg"] = frame("place", (889, 635), (38, 122, 851, 452))
    (GAME / "art" / "frames").mkdir(exist_ok=True)
    for name, text in pictures.items():
        (GAME / "art" / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
