"""Text looks the same at the table, in a PNG and in the PDF, in every script and style."""

import io
import json

from PIL import Image, ImageChops

import tuckbox
from tests.browser import surfaces
from tests.faces.own_font import write_cjk_font, write_font
from tests.game.folders import write
from tuckbox.faces.text.families import CHOICES

HEBREW, ARABIC = "שלוף שני קלפים", "اسحب بطاقتين من الكومة"
THAI, HINDI, JAPANESE = "จั่วการ์ดสองใบจากกอง", "दो पत्ते खींचिए क्षत्रिय", "山札から一枚、引く。"
COIN = 250, 160, 0
RULES = "Pay 2 {coin} to **draw** a card with <color=red>flying</color>, and put it on top of any deck."


def rows(*regions):
    """One under the other."""
    step = 0.96 / len(regions)
    return [{"rect": [0.04, 0.02 + at * step, 0.92, step], "size": 15, **each} for at, each in enumerate(regions)]


def words(text, **style):
    return {"bind": {"text": text}, **style}


def live(field, how, **style):
    return {"bind": {"field": field, "live": how}, "changedBy": "anySeat", **style}


CARDS = {
    "Scripts": rows(
        words(f"{HEBREW} (**12** {{coin}} Oak), *ועוד* אחד.", align="right"),
        words(f"{ARABIC} ١٢، ثم بط<b>اقة</b> (واحدة)", align="right"),
        words(THAI * 2),
        words(f"{HINDI} **श्री**"),
        words("🎲⚔️❤️👍🏽👨‍👩‍👧🇫🇷1️⃣🏃‍♀️ ♥ q̃"),
        words(f"{JAPANESE}<b>山札</b><i>から</i>"),
    ),
    "Families": rows(
        *(words("AVfi **Tow** *Way*", font=each.name) for each in CHOICES),
        words("AA *A* **A** b", font="fonts/blocks.ttf"),
    ),
    "Styles": rows(
        words("Outlined", font="classical", size=22, color="gold", outline={"width": 0.5}),
        words("Blurred 🎲", color="white", outline="navy", shadow={"offset": [1, 1], "blur": 1.5}),
        words("**Sharp** 🎲 של", font="medieval", size=20, color="red", shadow={"offset": [0.8, 0.8]}),
        words("spaced office", font="serif", capitals=True, letterSpacing=0.2, align="center"),
        words("office שלום จั่วการ์ด", font="comic", letterSpacing=0.25),
        words("<size=170%>Big</size> <color=teal>small</color> haste\nline", lineHeight=0.9),
        words("Faint", font="scifi", rotation=-8, opacity=0.5, outline="red", shadow="blue"),
    ),
    "Live": rows(
        live("power", "delta", size=24),
        live("power", "delta", size=40, font="condensed", align="right", verticalAlign="bottom", outline="red"),
        live("power", "delta", size=20, shape="triangle", background="gold", rotation=40, align="center"),
        live("rules", "replace", size=11, font="serif"),
    ),
}


def game(folder, cards, rules=RULES):
    Image.new("RGB", (20, 20), COIN).save(coin := io.BytesIO(), "PNG")
    schema = {
        "format": 1,
        "fonts": ["fonts/blocks.ttf", "fonts/wedges.otf"],
        "icons": {"coin": "art/coin.png"},
        "keywords": [{"words": "haste", "color": "purple"}],
        "layouts": [{"types": [name], "regions": regions} for name, regions in cards.items()],
    }
    listed = [{"name": name, "type": name, "power": 47, "rules": rules} for name in cards]
    files = {
        "game.yaml": surfaces.in_a_row({"kind": "card", "cards": listed}, list(cards), players={"min": 1, "max": 2}),
        "data/cardSchema.json": json.dumps(schema),
        "art/coin.png": coin.getvalue(),
    }
    write_font(folder / "fonts/blocks.ttf", "A")
    write_cjk_font(folder / "fonts/wedges.otf")
    return write(folder, files)


def fonts_fetched(player):
    paths = {request.url.split("/", 3)[3] for request in player.requests if "/font" in request.url}
    return {path.removeprefix("fonts/") for path in paths}


def test_the_table_the_png_and_the_pdf_agree_and_the_pdf_can_be_searched(serve, new_player, tmp_path):
    folder, player = game(tmp_path / "game", CARDS), new_player(viewport={"width": 1700, "height": 800})
    found, text = surfaces.differences(player, serve("play", folder).host, folder, list(CARDS))
    assert max(map(max, found.values())) <= surfaces.TOLERANCE, found
    # The measure can fail: text that is half a millimetre off is outside it.
    for card in surfaces.as_images(folder, tmp_path / "again"):
        assert (
            surfaces.difference(card, card.rotate(0, translate=(0, 2.5), resample=Image.Resampling.BICUBIC))
            > surfaces.TOLERANCE
        )
    phrases = (
        HEBREW,
        ARABIC,
        THAI,
        HINDI,
        JAPANESE,
        "Outlined",
        "Blurred",
        "Sharp",
        "SPACED OFFICE",
        "Faint",
        "👍🏽",
    )
    assert {phrase: text.count(phrase) for phrase in phrases} == dict.fromkeys(phrases, 1), text


def test_a_value_that_is_written_over_is_set_as_if_printed_and_fetches_only_its_fonts(serve, new_player, tmp_path):
    cards, written = (
        {"Live": rows(live("rules", "replace", size=14))},
        f"Draw **two** cards, {HEBREW} and pay {{coin}} 🎲",
    )
    server, player = serve("play", game(tmp_path / "game", cards, "Nothing."), "--players", 2), new_player()
    [printed] = surfaces.as_images(game(tmp_path / "printed", cards, written), tmp_path / "images")
    surfaces.at_the_table(player, server.host, printed.size)
    at_first = fonts_fetched(player)
    assert all(name.startswith(("NotoSans-", "NotoSerif-")) for name in at_first), at_first

    with tuckbox.connect(server.invite, seat=2) as other:
        other.write(other.view().pieces[0], "rules", written)
    off_the_coin = ImageChops.difference(printed, Image.new("RGB", printed.size, COIN)).convert("L")
    left, top, right, bottom = off_the_coin.point(lambda off: 255 * (off == 0)).getbbox()
    assert top > 8 * surfaces.PER_MM, "It is not on the first line."

    def shows_the_coin(drawn):
        [card], scale = drawn["cards"], drawn["view"]["zoom"] / surfaces.PER_MM
        x, y = (left + right - printed.width) / 2, (top + bottom - printed.height) / 2
        screen = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
        return screen.getpixel((card["x"] + x * scale, card["y"] + y * scale)) == COIN

    player.until(shows_the_coin)
    assert fonts_fetched(player) - at_first == {"NotoSansHebrew-Regular.ttf", "Twemoji-Regular.woff"}
