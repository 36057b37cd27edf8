"""Who may replay what, and going back to a past moment."""

import shutil

import httpx
import pytest

from tests.server.live.test_live_changes import ROWS, Playing, in_the_deck, names
from tests.servers import Wire
from tuckbox.client.picture import TablePicture
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Done, Refusal
from tuckbox.protocol.views import QuestionView


class Replay:
    def __init__(self, playing, who, seat, **more):
        self._playing, self._who = playing, who
        [timeline] = messages_in(playing.post("/replays", who, seat=seat, **more).raise_for_status().content)
        self.steps, self.route = timeline.steps, f"/replays/{timeline.replay}"

    def at(self, step, who=None):
        address = f"{self._playing.server.invite.split('#')[0]}{self.route}/{step % len(self.steps)}"
        reply = httpx.get(
            address, headers={"Authorization": f"Bearer {(who or self._who).token}"}, trust_env=False, timeout=60
        )
        self.picture, self.messages = TablePicture(), list(messages_in(reply.raise_for_status().content))
        for message in self.messages:
            self.picture.apply(message)
        return self

    def step_of(self, words):
        return next(index for index, step in enumerate(self.steps) if words in step.text)


@pytest.fixture
def playing(serve, tmp_path):
    return Playing(serve, tmp_path / "game")


def test_until_the_game_ends_each_replays_only_what_they_saw(playing):
    host, guest = playing.host, playing.guest
    steps = len(Replay(playing, host, 1).steps)
    assert isinstance(guest.act("flip", pieces=[guest.id_of("w")]), Done)
    own = Replay(playing, guest, 2)
    assert (len(Replay(playing, host, 1).steps), len(own.steps)) == (steps, steps + 1)
    assert (names(own.at(0)), names(own.at(-2)), names(own.at(-1))) == ([], ["Knight", "Wizard"], ["Knight"])
    assert names(Replay(playing, guest, 0).at(-1)) == ["Knight"]
    with pytest.raises(httpx.HTTPStatusError, match="404"):
        own.at(-2, host)
    for who, seat in [(guest, 1), (guest, "all"), (host, 2), (host, "all")]:
        assert playing.post("/replays", who, seat=seat).status_code == 403
    assert playing.post("/replays", guest, seat=1, unfinished=1).status_code == 403

    assert "Wizard" in names(Replay(playing, host, 2, unfinished=1).at(-3))
    assert isinstance(guest.act("endGame"), Refusal)
    assert guest.picture.log[-1] == "Host is replaying seat 2 up to now, including hidden cards."

    host.act("endGame", winners=[2], scores=[3, 7.5])
    assert host.picture.log[-1].startswith("Host ended the game. The winner is Guest. Scores: Host 3, Guest 7.5.")
    host.act("playAgain")
    host.act("draw", space=host.space("deck"), count=2)
    for seat in (1, "all"):
        assert Replay(playing, guest, seat).steps[-1].mark == "ended"
    assert names(Replay(playing, guest, "all").at(-1)) == ["Knight", "Squire", "Wizard"]


def test_a_rewind_has_the_present_cards_loses_nothing_and_needs_no_folder(playing):
    host, guest = playing.host, playing.guest
    host.act("nameCheckpoint", name="Even")
    guest.act("draw", space=guest.space("deck"), count=2)
    playing.save(ROWS.replace("Knight", "Paladin"))
    playing.changes("applied")
    shutil.rmtree(playing.folder)
    playing.server.restart()
    host, guest = (Wire(playing.server.invite, seat=None, token=wire.token, client="again") for wire in (host, guest))

    replay = Replay(playing, host, 1)
    even = replay.step_of("Even")
    assert (names(replay.at(even)), names(replay.at(-1))) == (["Knight"], ["Paladin"])
    assert playing.post(f"{replay.route}/{even}/rewind", guest).status_code == 401
    ids = set(guest.picture.pieces)
    playing.post(f"{replay.route}/{even}/rewind").raise_for_status()
    guest.news()
    assert (names(guest), in_the_deck(guest), ids & set(guest.picture.pieces)) == (["Paladin", "Wizard"], 3, set())
    assert guest.picture.log[-1] == "Host rewound the table to “Even”."
    assert isinstance(guest.act("undo"), Refusal)

    replay = Replay(playing, host, 1)
    assert [step.abandoned for step in replay.steps[even:]] == [False, True, True, True, False]
    link = playing.post(f"{replay.route}/{replay.step_of('Before a rewind')}/branch").json()["link"]
    assert names(Wire(playing.server.origin + link, "Host", 2)) == ["Page", "Paladin", "Squire", "Wizard"]
    guest.news()
    assert (in_the_deck(guest), "including hidden cards" in guest.picture.log[-1]) == (3, True)


def mark(playing, name):
    playing.host.act("nameCheckpoint", name=name)


def rewind_to(playing, name):
    replay = Replay(playing, playing.host, 1)
    playing.post(f"{replay.route}/{replay.step_of(name)}/rewind").raise_for_status()
    playing.host.news()


def opened(playing):
    """The checkpoints in what a guest may replay of another seat."""
    return [step.text for step in Replay(playing, playing.guest, 1).steps if step.mark == "checkpoint"]


def test_correcting_the_result_opens_nothing_that_was_played_after_the_ending(playing):
    host, guest = playing.host, playing.guest
    host.act("endGame", winners=[1])
    host.act("draw", space=host.space("deck"), count=2)
    host.act("endGame", winners=[2])
    for seat, shown in [(1, ["Knight"]), ("all", ["Knight", "Squire", "Wizard"])]:
        replay = Replay(playing, guest, seat)
        assert [step.mark for step in replay.steps].count("ended") == 1
        assert names(replay.at(-1)) == shown


def test_an_ending_after_a_rewind_opens_only_the_game_that_was_gone_back_to(playing):
    host = playing.host
    mark(playing, "First game")
    host.act("endGame")
    mark(playing, "Played on")
    host.act("playAgain")
    mark(playing, "Second game")
    rewind_to(playing, "First game")
    mark(playing, "Tried again")
    assert opened(playing) == ["First game"]
    host.act("endGame")
    assert opened(playing) == ["First game", "Tried again"]


def test_an_ending_that_is_taken_back_opens_no_more_until_the_game_is_ended_again(playing):
    mark(playing, "Before")
    playing.host.act("endGame")
    mark(playing, "Played on")
    playing.host.act("takeEndingBack")
    mark(playing, "Resumed")
    assert opened(playing) == ["Before"]
    playing.host.act("endGame")
    assert opened(playing) == ["Before", "Played on", "Resumed"]


def test_asking_for_a_moment_opens_nothing_to_a_guest_nor_the_game_under_way_to_a_host(playing):
    host, guest = playing.host, playing.guest
    host.act("playAgain", players=4)
    host.act("endGame")
    guest.news()
    guest.act("draw", space=guest.space("deck"), count=1)
    mark(playing, "Drawn")
    first, *_, last = (step.at for step in Replay(playing, host, 0).steps)
    for at in (first, last):
        assert [step.mark for step in Replay(playing, guest, 1, at=at).steps] == ["began", "ended"]
    assert [playing.post("/replays", seat=2, at=at).status_code for at in (last, "soon")] == [403, 400]
    earlier = Replay(playing, host, 4, at=first)
    assert (names(earlier.at(0)), earlier.steps[-1].mark) == ([], "ended")


def test_a_replay_carries_nothing_of_an_earlier_game_that_never_ended(playing):
    host = playing.host
    host.act("draw", space=host.space("deck"), count=1)
    assert "Squire" in host.picture.log[-1]
    host.act("playAgain")
    host.act("endGame")
    replay = Replay(playing, playing.guest, 1).at(-1)
    assert "Squire" not in repr([replay.steps, replay.messages])


def test_a_secret_note_stays_with_its_writer(playing):
    host, guest = playing.host, playing.guest
    guest.act("pinNote", text="Too dear", piece=guest.id_of("w"))
    host.act("endGame")

    def replayed(who, seat):
        replay = Replay(playing, who, seat).at(-1)
        return ["Too dear" in repr(part) for part in (replay.steps, replay.messages)]

    watcher = Wire(playing.server.invite, "Watcher")
    assert [replayed(who, seat) for who in (watcher, host) for seat in (2, "all")] == [[False, False]] * 4
    assert replayed(guest, 2) == [True, True]

    assert isinstance(host.act("assignSeat", seat=2, person=0), Done)
    playing.server.restart()
    heir = Wire(playing.server.invite, "Heir", 2)
    assert "Wizard" in names(heir)
    assert "Too dear" not in repr(heir.greeting) and replayed(heir, 2) == [False, False]
    assert "Too dear" in repr(Wire(playing.server.invite, seat=None, token=guest.token, client="again").greeting)


def test_a_vote_outlasts_a_restart_and_no_replay_or_rewind_tells_an_answer(playing):
    playing.guest.act("callVote", text="Rest?", options=["Aye", "Nay"], anonymous=True)
    [vote] = playing.guest.picture.questions
    playing.guest.act("choose", question=vote, option=1)
    mark(playing, "Halfway")
    playing.server.restart()
    playing.host = host = Wire(playing.server.invite, seat=None, token=playing.host.token, client="again")
    assert host.picture.questions[vote].waiting == (1,)
    host.act("choose", question=vote, option=0)
    assert host.picture.log[-1] == "The vote “Rest?” ended. Aye: 1; Nay: 1."

    host.act("endGame")
    replay = Replay(playing, host, "all")
    halfway = replay.at(replay.step_of("Guest voted.")).picture.questions[vote]
    assert halfway == QuestionView(vote, "Rest?", ("Aye", "Nay"), anonymous=True, waiting=(1,))
    rewind_to(playing, "Halfway")
    host.news()
    assert host.picture.questions[vote].waiting == (1, 2)
