"""Makes up the games that the art benchmark plays."""

from pathlib import Path

from PIL import Image, ImageDraw

CARDS, COLUMNS = 300, 25


def painting(size: tuple[int, int], grain: int) -> Image.Image:
    """Noise, which packs about as badly as a scanned painting."""
    small = size[0] // grain, size[1] // grain
    return Image.merge("RGB", [Image.effect_noise(small, 70).resize(size, Image.Resampling.BICUBIC) for _ in "RGB"])


def write_art_game(folder: Path, with_art: bool = True) -> Path:
    """300 cards of 1500 by 2100 pixels, all face up, above a board of 6000 by 4000."""
    (folder / "art").mkdir(parents=True)
    base = painting((1500, 2100), 3)
    for number in range(CARDS if with_art else 0):
        ImageDraw.Draw(card := base.copy()).text((300, 700), str(number), "white", font_size=500)
        card.save(folder / f"art/{number}.jpg", quality=98)
    if with_art:
        painting((6000, 4000), 6).save(folder / "art/board.jpg", quality=95)
    rows = "".join(f"{n},Card {n},{f'{n}.jpg' if with_art else ''}\n" for n in range(CARDS))
    (folder / "cards.csv").write_text(f"id,name,art\n{rows}")
    spots = ([(n % COLUMNS - COLUMNS // 2) * 70, n // COLUMNS * 95 - 800] for n in range(CARDS))
    steps = "".join(
        f"  - place: {{component: cards, card: '{n}', at: {at}, faceUp: true}}\n" for n, at in enumerate(spots)
    )
    (folder / "game.yaml").write_text(
        "format: 1\nname: Art\nplayers: {min: 1, max: 1}\ntable: {size: [1900, 1800]}\ncomponents:\n"
        "  cards: {kind: card, size: poker, sheet: cards.csv}\n"
        f"  board: {{kind: tile, size: [840, 560]{', art: board.jpg' if with_art else ''}}}\n"
        f"setup:\n  - place: {{component: board, at: [0, 600]}}\n{steps}"
    )
    return folder


def write_huge_game(folder: Path) -> Path:
    """Two boards of 8000 by 8000 pixels."""
    (folder / "art").mkdir(parents=True)
    for name in ("east", "west"):
        painting((8000, 8000), 2000).save(folder / f"art/{name}.png", compress_level=1)
    (folder / "game.yaml").write_text(
        "format: 1\nname: Huge\nplayers: {min: 1, max: 1}\ntable: {size: [1600, 900]}\ncomponents:\n"
        "  east: {kind: tile, size: [700, 700], art: east.png}\n  west: {kind: tile, size: [700, 700], art: west.png}\n"
        "setup:\n  - place: {component: east, at: [380, 0]}\n  - place: {component: west, at: [-380, 0]}\n"
    )
    return folder
