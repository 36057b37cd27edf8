"""The report's figures, against counts that the bots keep themselves."""

import csv
import json
import runpy
from collections import Counter
from contextlib import closing
from random import Random

import pytest

import tuckbox
from tests.game.folders import write
from tests.server.live.test_live_changes import ROWS, Playing, names
from tests.server.routes.test_replays import Replay
from tests.servers import tuckbox_command
from tuckbox.game.loading.load import EXAMPLES
from tuckbox.playtest.report.estimates import mean, rate
from tuckbox.playtest.report.figures import report_of
from tuckbox.protocol.messages import Done, Notes, Refusal
from tuckbox.store.identity import lineage_at
from tuckbox.store.sqlite import SqliteStore

POWERS = {"Ant": 1, "Bee": 2, "Cat": 3, "=Dog()": 2, "Eel": 1, "Dragon": 6, "Fox": 3, "Gnu": 2, "Hen": 1, "Ibis": 2}


def bot_games(folder, count):
    """Each of two seats draws four cards and plays three. The greater power wins."""
    rows = "".join(f"{name},1,{power}\n" for name, power in POWERS.items())
    sheet, counts = write(folder, {"zoo.csv": f"name,count,power\n{rows}"}) / "zoo.csv", Counter()
    game = tuckbox.load(sheet)
    for seed in range(count):
        table, random, plays = game.start(2, seed=seed, report=f"sqlite:///{folder}/tables.db"), Random(seed), {}
        for number in (1, 2):
            seat = table.seat(number)
            seat.draw("deck", 4)
            kept, *played = random.sample(seat.view().space("hand").pieces, 4)
            if seed % 10 == 0:
                seat.send(kept, "discard")
                for step in (seat.undo, seat.redo, seat.undo):
                    step()
            for index, card in enumerate(played):
                seat.move(card, (80 * index - 80, 400 * number - 600))
            plays[number] = [card.card for card in played]
            counts.update([("left", kept.card), *(("drawn", card.card) for card in (kept, *played))])
        scores = [sum(map(POWERS.get, plays[number])) for number in (1, 2)]
        winner = 1 if scores[0] > scores[1] else 2
        counts.update([("wins", winner), *(("won", key) for key in plays[winner])])
        counts.update(("played", key) for keys in plays.values() for key in keys)
        table.host().end_game([winner], scores)
    return sheet, counts


def report_command(sheet, *flags):
    return tuckbox_command("report", sheet, "--store", f"sqlite:///{sheet.parent}/tables.db", *flags).stdout


def test_over_200_games_the_overpowered_card_comes_first_and_every_count_is_right(tmp_path):
    sheet, counts = bot_games(tmp_path, 200)
    [group] = json.loads(report_command(sheet, "--json"))["groups"]
    assert (group["players"], group["games"], group["caution"], group["moves"]["value"]) == ("bots", 200, "", 8)
    assert [seat["wins"] for seat in group["seats"]] == [counts["wins", 1], counts["wins", 2]]
    assert [card["name"] for card in group["cards"] if card["standsOut"] == "strong"][:1] == ["Dragon"]
    assert group["cards"][0]["name"] == "Dragon"
    assert {card["key"] for card in group["cards"]} == POWERS.keys()
    for card in group["cards"]:
        own = [counts[kind, card["key"]] for kind in ("drawn", "played", "left", "won")]
        assert [card[part] for part in ("drawn", "played", "leftInHand", "playedByWinner")] == own
        assert (card["winRate"]["n"], card["winRate"]["value"]) == (own[1], own[3] / own[1])


def test_five_games_are_too_few_and_the_report_outlasts_the_game(tmp_path):
    sheet, counts = bot_games(tmp_path, 5)
    sheet.unlink()
    assert "The sample is too small" in report_command(sheet)
    rows = list(csv.DictReader(report_command(sheet, "--csv", "cards").removeprefix("\ufeff").splitlines()))
    assert {row["card"]: int(row["drawn"]) for row in rows}["'=Dog()"] == counts["drawn", "=Dog()"]
    assert {row["stands out"] for row in rows} == {""}


def test_intervals_match_worked_values():
    assert [round(end, 4) for end in (rate(8, 10).low, rate(8, 10).high, rate(0, 20).high)] == [0.4902, 0.9433, 0.1611]
    assert (mean([1, 2, 3, 4, 5]).low, mean(range(21)).high) == pytest.approx((1.037, 12.824), abs=0.01)


def test_people_leave_notes_and_answers_and_a_secret_note_waits_for_the_end(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game")
    host, guest = playing.host, playing.guest
    game_file = (playing.folder / "game.yaml").read_text()
    playing.save(game_file + "survey: [{question: 'Fun?'}, {question: 'Why?', answer: text}]\n", "game.yaml")
    playing.changes("applied")

    def report():
        with closing(SqliteStore(playing.server.store)) as store:
            return report_of(store, lineage_at(store, playing.folder))

    [top] = [piece.id for piece in guest.picture.pieces.values() if piece.card is None]
    assert "whose face you see" in guest.act("pinNote", text="What is it?", piece=top).reason
    guest.act("pinNote", text="Too dear", piece=guest.id_of("w"))
    guest.act("pinNote", text="Too cheap", piece=guest.id_of("k"))
    heard = host.news()
    assert [note.text for each in heard if isinstance(each, Notes) for note in each.notes] == ["Too cheap"]
    assert "dear" not in repr([heard, Replay(playing, host, 1).steps, report()])

    host.act("nameCheckpoint", name="Even")
    guest.act("send", pieces=[guest.id_of("w")], space=guest.space("deck"))
    host.act("draw", space=host.space("deck"), count=3)
    replay = Replay(playing, host, 1)
    playing.post(f"{replay.route}/{replay.step_of('Even')}/rewind").raise_for_status()
    playing.save(ROWS.replace("Knight", "Paladin"))
    playing.changes("applied")
    assert isinstance(guest.act("answerSurvey", answers=[4, "Quick"]), Refusal)
    host.act("endGame", winners=[2])
    host.act("endGame", winners=[1])
    assert isinstance(guest.act("answerSurvey", answers=[6, None]), Refusal)
    assert isinstance(guest.act("answerSurvey", answers=[4, "Quick"]), Done)

    found = report()
    [group] = found.groups
    assert (group.revision, group.players, group.games, group.revised_in_play) == (3, "people", 1, 1)
    counts = {card.name: (card.drawn, card.played, card.left_in_hand, card.played_by_winner) for card in group.cards}
    assert counts == {"Page": (0, 0, 0, 0), "Squire": (0, 0, 0, 0), "Wizard": (1, 0, 1, 0), "Paladin": (1, 1, 0, 1)}
    assert [(each.figure.value, each.answers) for each in group.survey] == [(4, []), (None, [("Guest", "Quick")])]
    assert [(note.card, note.text) for note in found.notes] == [("Wizard", "Too dear"), ("Knight", "Too cheap")]


def test_a_card_that_was_renamed_and_then_rewritten_is_the_same_card_after_a_rewind(serve, tmp_path):
    rows = ROWS.replace(",id,", ",code,")
    playing = Playing(serve, tmp_path / "game", rows)
    playing.host.act("nameCheckpoint", name="Even")
    for row, told in (("Paladin,1,3,Charge", "renamed"), ("Paladin,1,4,Smite", "Smite")):
        playing.save(rows.replace("Knight,1,3,Charge", row))
        while told not in str(playing.changes("applied").applied):
            pass
    replay = Replay(playing, playing.host, 1)
    playing.post(f"{replay.route}/{replay.step_of('Even')}/rewind").raise_for_status()
    playing.host.act("endGame", winners=[1])
    assert names(playing.host) == ["Paladin"]
    with closing(SqliteStore(playing.server.store)) as store:
        [group] = report_of(store, lineage_at(store, playing.folder)).groups
    assert ({card.name for card in group.cards if card.played}, group.revised_in_play) == ({"Paladin"}, 1)


def test_the_example_bot_plays_a_hand_by_itself_and_a_card_at_a_running_table(serve):
    bot = runpy.run_path(str(EXAMPLES / "hearts" / "bot.py"))
    assert sum(bot["play_a_hand"](1)) == 26
    with tuckbox.connect(serve("hearts").invite, seat=3) as seat:
        bot["take_turn"](seat, 3)
        assert (seat.view().turn, seat.view().space("hand").count, seat.view().space("trick").count) == (4, 12, 1)
