"""Draws the pictures that the example `skirmish` names: a frame, a landscape and an emblem for each."""

import csv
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


def _hills(random: Random, width: int, top: int, bottom: int, color: str) -> str:
    peaks = " ".join(f"{x} {top + random.randint(-22, 22)}" for x in range(0, width + 45, 45))
    return f'<path d="M0 {bottom} {peaks} {width} {bottom}Z" fill="{color}"/>'


def _scene(name: str, palette: Palette, width: int, top: int, bottom: int) -> list[str]:
    random, middle = Random(name), (top + bottom) / 2
    stops = f'<stop stop-color="{palette.sky}"/><stop offset=".85" stop-color="{palette.horizon}"/>'
    return [
        f'<linearGradient id="sky" x2="0" y2="1">{stops}</linearGradient>',
        f'<rect y="{top}" width="{width}" height="{bottom - top}" fill="url(#sky)"/>',
        f'<circle cx="{width / 2:g}" cy="{middle:g}" r="{(bottom - top) * 0.44:g}" fill="#ffffff" fill-opacity=".16"/>',
        _hills(random, width, bottom - 70, bottom, palette.far),
        _hills(random, width, bottom - 30, bottom, palette.near),
        _emblem(name.split("-")[1], width / 2, middle, (bottom - top) * 0.7, PARCHMENT, palette.near),
    ]


def _framed(width: int, height: int, palette: Palette, inside: list[str]) -> str:
    edge = f'<rect width="{width}" height="{height}" fill="none" stroke="{palette.frame}" stroke-width="44"/>'
    return _svg(
        width,
        height,
        [f'<rect width="{width}" height="{height}" fill="{palette.frame}"/>', *inside[:-2], edge, *inside[-2:]],
    )


def _svg(width: int, height: int, lines: list[str]) -> str:
    body = "".join(f"  {line}\n" for line in lines)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n{body}</svg>\n'


def card(name: str) -> str:
    palette = PALETTES[name.split("-")[0]]
    if name.startswith("place"):
        (width, height), window, panel, (x, y) = (700, 500), (108, 352), (30, 362, 640, 110), (626, 66)
    else:
        (width, height), window, panel, (x, y) = (500, 700), (106, 386), (30, 434, 440, 160), (62, 65)
    text = '<rect x="{}" y="{}" width="{}" height="{}" rx="12" fill="{}"/>'.format(*panel, PARCHMENT)
    seal = f'<circle cx="{x}" cy="{y}" r="42" fill="{GOLD}" stroke="{palette.frame}" stroke-width="6"/>'
    return _framed(width, height, palette, [*_scene(name, palette, width, *window), text, seal])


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
        pictures = {row["art"]: card(row["art"].removesuffix(".svg")) for row in csv.DictReader(file)}
    pictures |= {"back.svg": back(), "damage.svg": token("bolt", "#c62f2f"), "shield.svg": token("shield", "#2f6fc6")}
    for name, text in pictures.items():
        (GAME / "art" / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
