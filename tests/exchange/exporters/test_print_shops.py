"""Pictures for print shops, regions in the bleed, and the offset for a printer's backs."""

import json

import pypdfium2
import pytest
from PIL import Image

from tests.exchange.exporters.test_printing import BACKS, PER_MM, box_of, coloured, printed  # noqa: F401
from tests.game.folders import write
from tests.servers import tuckbox_command
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.game.loading.load import load_game

GAME = """\
format: 1
name: Order
components:
  ships: {kind: card, size: poker, cards: [{name: "Ark [old]", count: 2}, {name: Brig}]}
  maps: {kind: card, size: [120, 70], ownBacks: true, cards: [{name: Bay}, {name: Cape}]}
  odd: {kind: card, size: [30, 100], cards: [{name: Oar}]}
"""
ON_THE_BACK = {"components": "maps", "regions": [{"rect": [0, 0, 1, 1], "bind": {"field": "name"}, "face": "both"}]}


def ordered(folder, shop):
    files = {"game.yaml": GAME, "data/cardSchema.json": json.dumps({"format": 1, "layouts": [ON_THE_BACK]})}
    done = tuckbox_command("export", write(folder / "game", files), "--for", shop, "--to", out := folder / "out")
    images = {path.relative_to(out).as_posix(): Image.open(path) for path in out.rglob("*.png")}
    assert {image.mode for image in images.values()} == {"RGB"}
    return {path: image.size for path, image in images.items()}, " ".join(done.stdout.split())


def test_the_game_crafter_gets_its_sizes_and_quantities_in_the_names(tmp_path):
    sizes, said = ordered(tmp_path, "thegamecrafter")
    poker = ["back.png", "cards/1-ark-old[face,2].png", "cards/2-brig[face,1].png"]
    tarot = [f"cards/{name}[{side}].png" for name in ("1-bay", "2-cape") for side in ("face,1", "back")]
    assert sizes == {
        **{f"ships-poker-deck/{file}": (825, 1125) for file in poker},
        **{f"maps-tarot-deck/{file}": (900, 1500) for file in tarot},
        **{f"odd-custom-size/{file}": (429, 1256) for file in ("back.png", "cards/1-oar[face,1].png")},
    }
    assert "`odd` is 30 by 100 mm, and tuckbox knows no product" in said and "`maps` is 70 by 120 mm, so it is" in said


def test_makeplayingcards_gets_a_file_for_each_copy(tmp_path):
    sizes, _ = ordered(tmp_path, "makeplayingcards")
    poker = ["back.png", "fronts/1-ark-old.png", "fronts/2-ark-old.png", "fronts/3-brig.png"]
    tarot = [f"{side}/{name}.png" for name in ("1-bay", "2-cape") for side in ("fronts", "backs")]
    assert {path: size for path, size in sizes.items() if "odd" not in path} == {
        **{f"ships-poker/{file}": (822, 1122) for file in poker},
        **{f"maps-tarot/{file}": (897, 1497) for file in tarot},
    }


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "--as"),
        (("--for", "thegamecrafter", "--bleed", "2"), "leave out"),
        (("--as", "pdf", "--duplex-offset", "9"), "two"),
    ],
)
def test_flags_that_make_no_sense_are_refused(tmp_path, flags, cause):
    done = tuckbox_command("export", "hearts", "--to", tmp_path / "out", *flags)
    assert done.returncode == 2 and cause in done.stderr and not (tmp_path / "out").exists()


def test_regions_past_the_edge_are_printed_there_and_those_at_the_edge_go_on(tmp_path):
    strip = Image.new("RGB", (660, 100), "blue")
    strip.paste("yellow", (0, 0, 30, 100))
    strip.save(tmp_path / "strip.png")
    regions = [
        {"rect": [-0.05, 0.4, 1.1, 1 / 9], "bind": {"image": "strip.png"}},
        {"rect": [0, 0, 1, 0.2], "background": "red"},
        {"rect": [0.9, 0.7, 0.2, 0.2], "background": "lime", "shape": "diamond"},
    ]
    files = {
        "game.yaml": "format: 1\nname: Cut\ncomponents: {cards: {kind: card, size: [60, 90], cards: [{name: A}]}}",
        "data/cardSchema.json": json.dumps({"format": 1, "layouts": [{"background": "black", "regions": regions}]}),
    }
    export(load_game(write(tmp_path, files)), Export("images", bleed=8, dpi=127), tmp_path / "out")
    image = Image.open(tmp_path / "out/cards/1-a.png").convert("RGB")
    points = [(0.6, 41), (-1.5, 41), (-5, 41), (-7, 41), (-7.6, -7.6), (-4, 30), (64, 72), (64, 64)]
    seen = ["#{:02x}{:02x}{:02x}".format(*image.getpixel((round(5 * x + 40), round(5 * y + 40)))) for x, y in points]
    assert seen == ["#0000ff", "#ffff00", "#ffff00", "#0000ff", "#ff0000", "#000000", "#00ff00", "#000000"]


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_the_offset_moves_only_the_backs(coloured, tmp_path, backs):  # noqa: F811
    (moved := tmp_path / "moved").mkdir()
    (front, back), _ = printed(coloured, tmp_path, backs=backs)
    (same_front, moved_back), _ = printed(coloured, moved, backs=backs, duplex_offset=(2, -1))
    shifts = [now - was for now, was in zip(box_of(moved_back, BACKS[0]), box_of(back, BACKS[0]), strict=True)]
    assert front == same_front and shifts == pytest.approx([2, -1, 2, -1], abs=1.1 / PER_MM)


def test_the_test_sheets_cross_lies_behind_the_zero_of_each_scale(coloured, tmp_path):  # noqa: F811
    export(coloured, Export("duplex-test"), tmp_path / "test.pdf")
    with pypdfium2.PdfDocument(tmp_path / "test.pdf") as document:
        front, back = (page.render(scale=10 * 25.4 / 72).to_pil().convert("L") for page in document)

    def middle_of_the_ink(page, box):
        left, top, right, bottom = page.crop(box).point(lambda grey: 255 * (grey < 200)).getbbox()
        return box[0] + (left + right) / 2, box[1] + (top + bottom) / 2

    x, y = 1050, 1485
    for axis, box in enumerate([(x - 70, y - 315, x + 70, y - 305), (x + 305, y - 70, x + 315, y + 70)]):
        behind = middle_of_the_ink(front.transpose(Image.Transpose.FLIP_LEFT_RIGHT), box)
        assert middle_of_the_ink(back, box)[axis] == pytest.approx(behind[axis], abs=1.5)
