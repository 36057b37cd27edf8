import shutil

from tests.game.folders import write
from tuckbox.folder_walk import entries_in, files_under


def test_a_folder_that_goes_while_it_is_listed_ends_the_list(tmp_path):
    folder = write(tmp_path / "game", {"a.png": "", "deep/b.png": "", "deep/er/c.png": ""})
    assert [each.name for each in files_under(folder)] == ["a.png", "b.png", "c.png"]
    assert [each.name for each in entries_in(folder)] == ["a.png", "deep"]
    walk = files_under(folder)
    assert next(walk).name == "a.png"
    shutil.rmtree(folder)
    assert (list(walk), entries_in(folder)) == ([], [])
