"""Long commands say how far they are, even where there is no terminal."""

from tests.tables import write_game
from tuckbox.cli import terminal
from tuckbox.cli.check import check_game
from tuckbox.game.loading.load import ReadOptions


def test_check_tells_of_each_part_of_its_work_apart_from_its_answer(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(terminal, "_SECONDS_BETWEEN_LINES", -1)
    assert check_game(str(write_game(tmp_path, more="players: {min: 2, max: 4}")), ReadOptions(), as_json=False)
    answer, progress = capsys.readouterr()
    assert {"Reading cards: 5 of 6", "Trying setups: 2 of 3", "Checking faces: 5 of 6"} <= set(progress.splitlines())
    assert answer.count("\n") == 1
