import base64
import io
import re

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat

from tuckbox.faces.pictures.art import UnreadableArt
from tuckbox.faces.pictures.levels import ScreenPicture, Tile, screen_picture
from tuckbox.faces.pictures.raster import decoded
from tuckbox.faces.pictures.tiles import draw_tiles
from tuckbox.game.content.picture_sizes import measure
from tuckbox.game.schema.set_parts import Art

RED = (255, 0, 0, 255)


def saved(image, kind, **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def for_screen(data, size=(20, 20)):
    return draw_tiles(data, ScreenPicture("", *size), [Tile(0)])[Tile(0)]


def shown(data, size=(20, 20)):
    return Image.open(io.BytesIO(for_screen(data, size)), formats=["WEBP"])


def centre(data):
    image = shown(data).convert("RGBA")
    return image.getpixel((image.width // 2, image.height // 2))


def svg(inside, size='viewBox="0 0 10 10"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {size}>{inside}</svg>".encode()


def embedded(data, media_type):
    return f'<image width="10" height="10" href="data:{media_type};base64,{base64.b64encode(data).decode()}"/>'


RED_PNG = saved(Image.new("RGB", (4, 4), "red"), "PNG")
RED_SQUARE = '<rect width="10" height="10" fill="red"/>'


@pytest.mark.parametrize(
    ("path", "own", "room", "size"),
    [
        ("a.png", (1500, 2100), (63, 88), (744, 1042)),
        ("a.png", (30, 40), (63, 88), (30, 40)),
        ("a.jpg", (6000, 4000), (840, 560), (6000, 4000)),
        ("a.svg", (84, 56), (840, 560), (9921, 6614)),
        ("a.svg", (9000, 9), (63, 88), (16384, 16)),
    ],
)
def test_a_picture_is_as_sharp_as_its_file_or_as_print_at_its_size(path, own, room, size):
    assert screen_picture(path, Art(digest="", width=own[0], height=own[1]), room)[1:] == size


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "SVG"])
def test_the_tiles_of_every_level_make_up_the_picture(kind):
    original = Image.radial_gradient("L").resize((2600, 700)).convert("RGB")
    data = (
        svg(
            embedded(saved(original, "PNG"), "image/png").replace('width="10" height="10"', 'width="26" height="7"'),
            'viewBox="0 0 26 7"',
        )
        if kind == "SVG"
        else saved(original, kind)
    )
    picture = ScreenPicture("", 2340, 630)
    tiles = {
        tile: content for batch in picture.batches for tile, content in draw_tiles(data, picture, batch.tiles).items()
    }
    for level in picture.levels:
        whole = Image.new("RGB", picture.size_of(level))
        for tile, box in picture.boxes(level).items():
            whole.paste(Image.open(io.BytesIO(tiles[tile])), box)
        assert ImageStat.Stat(ImageChops.difference(whole, original.resize(whole.size))).mean[0] < 1.5


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "the traitor"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = Image.new("RGB", (40, 20))
    photo.paste("white", (0, 0, 20, 20))
    data = saved(photo, "JPEG", exif=exif, comment="the traitor", icc_profile=profile)
    assert [shown(data, (20, 40)).convert("L").getpixel((15, y)) > 128 for y in (5, 35)] == [True, False]
    assert b"traitor" not in for_screen(data)
    assert not {"exif", "icc_profile", "xmp"} & shown(data).info.keys()


def with_late_exif(photo):
    """After the pixels, where browsers do not look."""
    (exif := Image.Exif())[0x0112] = 6
    early, plain = saved(photo, "PNG", exif=exif), saved(photo, "PNG")
    return plain[:-12] + early[early.index(b"eXIf") - 4 : early.index(b"IDAT") - 4] + plain[-12:]


@pytest.mark.parametrize(
    "save",
    [
        with_late_exif,
        lambda photo: saved(photo, "JPEG", xmp=b'<rdf:Description tiff:Orientation="6"/>'),
        lambda photo: saved(photo, "JPEG", exif=b"Exif\0\0left by an editor"),
        lambda photo: saved(photo, "PNG", exif=b"Exif\0\0left by an editor"),
    ],
    ids=["late exif", "xmp", "damaged exif in a jpeg", "damaged exif in a png"],
)
def test_a_picture_is_drawn_the_way_up_that_it_is_measured(save):
    photo = Image.new("RGB", (40, 20))
    photo.paste("white", (0, 0, 20, 20))
    art = measure(data := save(photo))
    assert (art.width, art.height) == decoded(data).size == (40, 20)
    assert [shown(data, (40, 20)).convert("L").getpixel((x, 5)) > 128 for x in (5, 35)] == [True, False]


def test_a_picture_for_print_keeps_its_colours_inside_an_svg():
    photo = saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG")
    assert centre(svg(embedded(photo, "image/jpeg"))) == pytest.approx(RED, abs=3)


@pytest.mark.parametrize(
    ("mode", "kind", "color", "expected"),
    [
        ("CMYK", "JPEG", (0, 255, 255, 0), RED),
        ("I;16", "PNG", 0x8080, (128, 128, 128, 255)),
        ("RGBA", "PNG", (255, 0, 0, 100), (255, 0, 0, 100)),
        ("LA", "PNG", (50, 100), (50, 50, 50, 100)),
        ("1", "PNG", 1, (255, 255, 255, 255)),
    ],
)
def test_colours_and_alpha_survive(mode, kind, color, expected):
    assert centre(saved(Image.new(mode, (8, 8), color), kind)) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize("size", ['viewBox="0 0 10 20"', 'width="1in" height="50.8mm"', 'width="5e3" height="1e4"'])
def test_an_svg_fills_its_size_whatever_its_units(size):
    assert shown(svg('<rect width="100%" height="50%"/>', size), (50, 100)).getbbox() == (0, 0, 50, 50)


def test_svg_text_is_drawn_even_in_a_font_that_is_not_bundled():
    assert shown(svg('<text y="8" font-size="8" font-family="Nowhere">Hi</text>')).getbbox() is not None


@pytest.mark.parametrize(
    "data",
    [
        svg(f'<defs><g id="a">{RED_SQUARE}</g></defs><use xlink:href="#a"/>'),
        svg(embedded(RED_PNG, "image/png")),
        svg(embedded(svg(RED_SQUARE), "image/svg+xml")),
        svg('<style>rect { fill: red }</style><rect width="10" height="10"/>'),
        b'<!DOCTYPE svg [<!ENTITY ink "red">]>' + svg('<rect width="10" height="10" fill="&ink;"/>'),
        f'<svg viewBox="0 0 10 10">{RED_SQUARE}</svg>'.encode("utf-16"),
    ],
    ids=["use", "embedded png", "embedded svg", "style", "entity", "utf-16 without a namespace"],
)
def test_an_svg_may_use_what_is_inside_it(data):
    assert centre(data) == RED


@pytest.mark.parametrize("is_nested", [False, True])
@pytest.mark.parametrize(
    "link",
    [
        '<image width="10" height="10" href="{path}"/>',
        '<image width="10" height="10" xlink:href="{path}"/>',
        '<image width="10" height="10" href="{uri}"/>',
        '<image width="10" height="10" href="private.png"/>',
        '<filter id="f"><feImage href="{path}"/></filter><rect width="10" height="10" filter="url(#f)"/>',
    ],
)
def test_an_svg_cannot_read_a_local_file(tmp_path, monkeypatch, link, is_nested):
    private = tmp_path / "private.png"
    private.write_bytes(RED_PNG)
    monkeypatch.chdir(tmp_path)
    data = svg(link.format(path=private, uri=private.as_uri()))
    assert shown(svg(embedded(data, "image/svg+xml")) if is_nested else data).getbbox() is None


def test_an_svg_cannot_read_a_local_file_through_an_entity(tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("secret")
    with pytest.raises(UnreadableArt):
        for_screen(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{private.as_uri()}">]>'.encode() + svg("<text>&e;</text>"))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not a picture",
        RED_PNG[:45],
        b"<html/>",
        svg("<g>"),
        svg("<g>" * 5000 + "</g>" * 5000),
        saved(Image.new("RGB", (4, 4)), "TIFF"),
    ],
    ids=["empty", "text", "truncated", "html", "unclosed", "too deep", "tiff"],
)
def test_bad_data_is_one_kind_of_error(data):
    with pytest.raises(UnreadableArt):
        for_screen(data)


def lines_of_ink(flow):
    """The left and right end of each line of text, on a drawing that is 110 units wide."""
    frame = '<flowRegion><rect x="10" y="10" width="50" height="90"/></flowRegion>'
    image = shown(
        svg(f'<g font-size="6"><flowRoot>{frame}{flow}</flowRoot></g>', 'viewBox="0 0 110 110"'), (1100, 1100)
    )
    ink = image.convert("RGBA").getchannel("A")
    rows = [found.span() for found in re.finditer(b"\x01+", bytes(ink.getprojection()[1]))]
    return [[end / 10 for end in ink.crop((0, top, ink.width, bottom)).getbbox()[::2]] for top, bottom in rows]


def test_inkscapes_flowed_text_is_wrapped_and_aligned_in_its_frame():
    lines = lines_of_ink(
        '<flowPara>Ferry hauls <flowSpan style="font-weight:bold">the</flowSpan> crate to the dock</flowPara>'
    )
    assert len(lines) == 2 and all(10 <= left < 11 and 40 < right <= 60 for left, right in lines)
    [(left, right)] = lines_of_ink('<flowPara style="text-align:center;font-size:200%">HH</flowPara>')
    assert ((left + right) / 2, right - left) == pytest.approx((35, 15.5), abs=0.5)
