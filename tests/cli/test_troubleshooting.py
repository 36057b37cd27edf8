"""The troubleshooting page quotes what `tuckbox check` really prints, so a reader's search finds it."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from tuckbox.cli import app

PAGE = (Path(__file__).parents[2] / "docs" / "troubleshooting.md").read_text(encoding="utf-8")
GAME = "format: 1\nname: Game\n"
DECK = f"{GAME}spaces:\n  deck: {{at: [0, 0]}}\n"
SHORT_DEAL = f"""{DECK}  hand: {{scope: perSeat, role: hand, view: owner}}
setup:
  - deal: {{from: deck, to: hand}}
"""
MISTAKES = {
    "`Count` and `Copies` give different quantities.": "Name,Count,Copies\nA,1,2\nB,3,1\n",
    "No column gives quantities, so each row is one card.": "Name,Text\nA,x\n",
    "A quantity must be a whole number, 0 or more, not `2.5`.": "Name,Count\nA,2.5\nB,3\n",
    "A cell starts with a quote that is never closed.": 'Name,Text\nA,"open\nB,x\n',
    "The picture `knight.png` was not found, so it is left out.": "Name,Art\nA,knight.png\n",
    "the text does not fit even at the smallest size, and is cut short": f"Name,Text\nA,{'word ' * 2000}\n",
    "no font has 士 (U+58EB)": "Name,Text\n士,x\n",
    "This is not valid YAML. YAML is indented with spaces, not tabs.": f"{GAME}spaces:\n\tdeck: {{}}\n",
    "Unknown key `arangement`. Did you mean `arrangement`?": f"{DECK}  pile: {{at: [200, 0], arangement: stack}}\n",
    "There is no space called `dekc`. Did you mean `deck`?": f"{DECK}setup:\n  - shuffle: {{space: dekc}}\n",
    "`discard` overlaps `deck` (line 4).": f"{DECK}  discard: {{at: [20, 0]}}\n",
    "This step fails with 1 player.": SHORT_DEAL,
}


@pytest.mark.parametrize("message", MISTAKES)
def test_check_prints_the_message_that_the_page_quotes(tmp_path, monkeypatch, message):
    text = MISTAKES[message]
    is_folder = text.startswith(GAME)
    file = tmp_path / ("game.yaml" if is_folder else "cards.csv")
    file.write_text(text, encoding="utf-8")
    arguments = ["check", str(tmp_path if is_folder else file)]
    monkeypatch.setattr("sys.argv", ["tuckbox", *arguments])
    assert message in CliRunner().invoke(app, arguments).output
    assert f'"{message}"' in PAGE
