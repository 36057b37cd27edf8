"""The deck's colours, and the few SVG elements that it is made of."""

PAPER, BLACK, RED = "#fffdf8", "#1b1f2a", "#c8202f"
GOLD, NAVY, TEAL, PLUM, WINE, SILVER = "#e9b33b", "#23406e", "#1f7a78", "#5b3577", "#8c1c2e", "#dfe3ea"


def fill(outline: str, color: str) -> str:
    return f'<path d="{outline}" fill="{color}"/>'


def pen(line: str, color: str, width: float) -> str:
    return f'<path d="{line}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0-{2 * radius} 0Z"


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def mirrored(*parts: str) -> str:
    return "".join(parts) + moved("scale(-1 1)", *parts)


def outlined(*parts: str) -> str:
    return f'<g stroke="{BLACK}" stroke-width="3">{"".join(parts)}</g>'


def pip(x: float, y: float, scale: float, color: str) -> str:
    return f'<use href="#pip" transform="translate({x} {y}) scale({scale})" fill="{color}"/>'


def card(pip_outline: str, half: str, under: str = "", over: str = "") -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-250 -350 500 700" '
        'stroke-linecap="round" stroke-linejoin="round">\n'
        f'<defs><path id="pip" d="{pip_outline}"/></defs>\n'
        f"{fill('M-250-350H250V350H-250Z', PAPER)}{under}\n"
        f'<g id="half">{half}</g>\n<use href="#half" transform="rotate(180)"/>{over}\n</svg>\n'
    )
