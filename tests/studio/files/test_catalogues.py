"""Reading a set's rows for the Studio."""

import pytest

import tuckbox
from tests.tables import write_game
from tuckbox.game.loading.load import load_game
from tuckbox.studio.files.catalogues import read_sources


def test_a_save_between_loading_and_reading_is_an_ordinary_error(tmp_path):
    game = load_game(folder := write_game(tmp_path / "game"))
    (folder / "game.yaml").write_text("format: 1\nname: Other\n")
    with pytest.raises(tuckbox.GameError, match="saved again"):
        read_sources(game)
