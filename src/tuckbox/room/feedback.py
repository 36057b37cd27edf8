"""Handles what players leave for the designer: notes, the result, and answers to the survey."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tuckbox.game.content.definition import field_text
from tuckbox.game.schema.game_file import SCALE, AnswerKind
from tuckbox.protocol.messages import Notes
from tuckbox.protocol.playtest_views import EndingView, NoteView, OpenSurvey, SurveyView
from tuckbox.protocol.requests import AnswerSurvey, EndGame, PinNote
from tuckbox.room.connection import Connection
from tuckbox.room.ledger import Answers, Ending, Entry, Ledger, Note, Survey
from tuckbox.room.membership import Membership, Person, one_line
from tuckbox.sight.audience import PUBLIC
from tuckbox.sight.log import LogEntry
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.selection import require_seats_exist

_BLIND_SURVEY: tuple[tuple[str, AnswerKind], ...] = (
    ("How much did you enjoy the game?", "scale"),
    ("How clear were the rules?", "scale"),
    ("What would you change?", "text"),
)
"""For a game that has none, since its designer is not there to ask."""


def pin_note(ledger: Ledger, writer: Connection, command: PinNote) -> Entry:
    """One about a card that not everyone sees is its writer's alone. It is in no log, as a log goes with the seat."""
    person, seat = ledger.membership.people[writer.person], writer.seat
    if not (text := one_line(command.text)):
        raise Refused("not_allowed", "That note is empty.")
    if command.piece is None:
        note = Note(person.name, seat, text, writer=person.id, passage=one_line(command.passage))
        return Entry(note=note, told=[LogEntry(note.line, {}, seat)])
    found = ledger.pictures.find(command.piece, writer.audience)
    if found is None:
        raise Refused("unknown_piece", "That piece is no longer there.")
    piece = ledger.state.uppermost(ledger.state.pieces[found])
    own, public = (ledger.pictures.view_of(piece.id, each) for each in (writer.audience, PUBLIC))
    if not own or own.card is None:
        raise Refused("not_allowed", "A note can be pinned only to a card whose face you see.")
    name = ledger.state.definition.sets[piece.component].row(piece.card).name
    is_secret = not public or public.card is None
    note = Note(person.name, seat, text, piece.component, piece.card, name, is_secret, person.id)
    return Entry(note=note, told=[] if is_secret else [LogEntry(note.line, {}, seat)])


def notes_for(notes: Iterable[Note], membership: Membership, reader: int) -> list[Notes]:
    """`reader` is a person, or 0."""

    def is_own(note: Note) -> bool:
        if note.writer:
            return note.writer == reader
        taker = membership.taker(note.seat)
        return taker is not None and (taker.id, taker.name) == (reader, note.name)

    seen = (each for each in notes if not each.is_secret or is_own(each))
    views = tuple(
        NoteView(n.name, n.seat, n.text, n.component, n.card, n.card_name, n.is_secret, n.passage) for n in seen
    )
    return [Notes(views)] if views else []


def end_game(ledger: Ledger, host: Person, command: EndGame) -> Entry:
    """Ending it a second time corrects the result."""
    winners, scores = tuple(sorted(set(command.winners))), command.scores
    require_seats_exist(ledger.state, [*winners, *range(1, len(scores) + 1)])
    sentences = [f"{host.name} {'corrected the result' if ledger.ending else 'ended the game'}."]
    sentences += result_in_words(Ending(winners, scores), ledger.membership)
    if not ledger.ending:
        sentences.append("Its replay now shows every card, up to this moment.")
    survey = tuple((each.question, each.answer) for each in ledger.published.definition.file.survey)
    if blind := ledger.membership.blind:
        survey = survey or _BLIND_SURVEY
        survey += ((blind.question, "text"),) if blind.question else ()
    ending = replace(ledger.ending or Ending((), (), survey), winners=winners, scores=scores)
    # With the membership, so that everyone gets a new roster.
    return Entry(ending=ending, membership=ledger.membership, told=[LogEntry(" ".join(sentences), notable=True)])


def result_in_words(ending: Ending, membership: Membership) -> Iterator[str]:
    winners, name_of, scores = ending.winners, membership.name_of, enumerate(ending.scores, 1)
    if winners:
        yield f"The {'winners are' if winners[1:] else 'winner is'} {' and '.join(map(name_of, winners))}."
    if scored := [f"{name_of(seat)} {field_text(each)}" for seat, each in scores if each is not None]:
        yield f"Scores: {', '.join(scored)}."


def take_ending_back(ledger: Ledger, host: Person) -> Entry:
    if not ledger.ending:
        raise Refused("conflict", "The game has not ended.")
    told = LogEntry(f"{host.name} took the ending back. The game goes on.", notable=True)
    return Entry(resumes=True, membership=ledger.membership, told=[told])


def answer_survey(ledger: Ledger, person: Person, command: AnswerSurvey) -> Entry:
    """Only the report shows the answers to others. A person's latest answer to each question counts."""
    if not ledger.survey or len(command.answers) != len(ledger.survey.questions):
        raise Refused("conflict", "That survey is no longer open.")
    for (question, kind), answer in zip(ledger.survey.questions, command.answers, strict=True):
        allowed = {"scale": SCALE, "yesNo": (0, 1)}.get(kind)
        if answer is not None and not (answer in allowed if allowed else isinstance(answer, str)):
            raise Refused("not_allowed", f"That is not a valid answer to “{question}”.")
    given = tuple(one_line(each) if isinstance(each, str) else each for each in command.answers)
    return Entry(answers=Answers(person.id, person.name, given), membership=ledger.membership)


def ending_view(ending: Ending | None) -> EndingView | None:
    return EndingView(ending.winners, ending.scores) if ending else None


def survey_for(survey: Survey | None, person: int) -> OpenSurvey | None:
    if not survey or not survey.questions:
        return None
    return OpenSurvey(tuple(SurveyView(*each) for each in survey.questions), survey.given.get(person, ()))
