"""Which card is which after a save, in a sheet with no key column."""

from random import Random

import pytest

from tests.game.folders import write
from tuckbox.game.loading.load import load_game
from tuckbox.game.revisions.changes import card_changes, changes_in_words

HEADER = "Name,Type,Cost,Power,Text"
KNIGHT, RED_IMP, BLUE_IMP = "Knight,Unit,3,4,Charge", "Imp,Red,1,1,Burn", "Imp,Blue,2,1,Chill"


def game_of(folder, rows):
    return load_game(write(folder, {"cards.csv": "\n".join([HEADER, *rows])}) / "cards.csv").definition


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ([BLUE_IMP, KNIGHT, RED_IMP], []),
        ([KNIGHT, "Imp,Green,5,5,Grow", RED_IMP, BLUE_IMP], ["Imp: added"]),
        ([KNIGHT, BLUE_IMP, "Imp,Red,9,1,Burn"], ["Imp: cost 1 to 9"]),
        (["Paladin,Unit,5,4,Charge", RED_IMP, BLUE_IMP], ["Knight: renamed to Paladin, cost 3 to 5"]),
        (["Dragon,Unit,9,9,Charge", RED_IMP, BLUE_IMP], ["Dragon: added", "Knight: removed"]),
        (
            ["Paladin,Unit,5,4,Charge", "Lancer,Unit,2,4,Charge", RED_IMP, BLUE_IMP],
            ["Paladin: added", "Lancer: added", "Knight: removed"],
        ),
    ],
)
def test_a_card_is_known_by_its_other_cells_where_its_name_does_not_tell(tmp_path, rows, told):
    before = game_of(tmp_path, [KNIGHT, RED_IMP, BLUE_IMP])
    assert changes_in_words(before, game_of(tmp_path, rows)) == told


def test_sorting_rows_of_one_name_leaves_each_copy_as_it_was(tmp_path):
    rows = [f"Imp,Red,{cost},1,Burn" for cost in range(8)]
    before, after = game_of(tmp_path, rows), game_of(tmp_path, Random(1).sample(rows, len(rows)))
    changes = card_changes(before, after)
    assert changes and all(change.before.fields == change.after.fields for change in changes)
    assert {change.before.key for change in changes} == {change.after.key for change in changes}


@pytest.mark.parametrize("seed", range(20))
def test_namesakes_are_matched_by_content_through_any_mix_of_edits(tmp_path, seed):
    random = Random(seed)
    rows = [f"{random.choice(['Imp', 'Elf'])},Kind {n},{n},{n},Text {n}" for n in range(8)]
    kept = random.sample(rows, random.randint(1, 7))
    kept[0] += " retouched"
    before, after = game_of(tmp_path, rows), game_of(tmp_path, kept)
    changes = card_changes(before, after)
    assert all(each.before.fields["Type"] == each.after.fields["Type"] for each in changes if each.after)
    removed = [each for each in changes if not each.after]
    assert len(removed) == len(rows) - len(kept)
    assert {each.key for each in removed}.isdisjoint(after.sets["cards"].cards)
