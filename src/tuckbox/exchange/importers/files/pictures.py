"""Imports a folder with one picture for each card. Each folder inside it is a set of its own."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.decks import NO_BACK, Pictured, add_pictured, given_back
from tuckbox.exchange.importers.files.source_files import (
    added_picture,
    files_in,
    is_picture,
    name_of,
    picture_at,
    refusal,
)
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.text.characters import storable
from tuckbox.game.text.labels import readable
from tuckbox.game.text.paths import GameFolder, slug

_BACK = r"(?:card[-_ .]?)?(?:back(?:side)?s?|verso|dos|r(?:ü|ue|u)ckseiten?|dorsos?|reversos?)"
_FRONT = r"(?:fronts?|faces?|recto|vorderseiten?|anversos?)"
_ONLY_BACK = re.compile(rf"(?:[0-9]+|deck)?[-_ .]*{_BACK}[-_ .]*[0-9]*", re.IGNORECASE)
_BACK_OF = re.compile(rf"(.+?)[-_ .\[(]+{_BACK}[\])]?|{_BACK}[-_ .]+(.+)", re.IGNORECASE)
_FRONT_OF = re.compile(rf"(.+?)[-_ .\[(]+{_FRONT}[\])]?|{_FRONT}[-_ .]+(.+)", re.IGNORECASE)
_COUNTS = (
    re.compile(r"(?P<count>[0-9]{1,3}) ?[x×][-_ ]+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.*[^-_ (\[])(?:[-_ (\[]+x|[-_ (\[]*×) ?(?P<count>[0-9]{1,3})[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.*[^-_ (\[])[-_ (\[]+(?P<count>[0-9]{1,3})x[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.*[^-_ ])[-_ ]*\[(?:face, ?)?(?P<count>[0-9]{1,3})\]", re.IGNORECASE),
)
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_RANKS = {"a": "Ace", "1": "Ace", "j": "Jack", "q": "Queen", "k": "King", "t": "10"}
_PLAYING_CARD = re.compile(r"([cdhs])[-_ ]?(10|[1-9ajqkt])|(10|[1-9ajqkt])[-_ ]?([cdhs])", re.IGNORECASE)
_FEWEST_PLAYING_CARDS = 32


@dataclass
class _Front:
    file: Path
    name: str
    count: int
    back: Path | None = None


def recognises(source: Path) -> bool:
    """A game folder that has lost its game file has pictures too."""
    return source.is_dir() and not (source / "data").is_dir() and any(map(is_picture, files_in(source, most=2_000)))


def read(source: Path, options: ImportOptions, builder: Builder) -> None:
    within, chosen = GameFolder(source), given_back(source, options, builder)
    files, groups = files_in(source), dict[tuple[str, ...], list[Path]]()
    linked = _linked_by(files, within)
    for file in files:
        if file.relative_to(source).as_posix() in linked:
            builder.report.skip(name_of(file), "This is drawn inside an SVG that links to it, so it is not a card.")
        elif not is_picture(file):
            builder.report.skip(name_of(file), "This is not a PNG, JPEG, WebP, GIF or SVG picture.")
        elif not (chosen and file.resolve() == (source / str(options.back)).resolve()):
            folders = file.relative_to(source).parts[:-1]
            groups.setdefault(tuple(each for each in folders if not _is_a_side(each)), []).append(file)
    sorted_out = {folders: _sort_out(group, source, options) for folders, group in groups.items()}
    total, done, cards = sum(len(fronts) for fronts, _ in sorted_out.values()), 0, []
    backs = {
        folders: chosen or _shared_back(found, source, options, builder) for folders, (_, found) in sorted_out.items()
    }
    for folders, (fronts, _) in sorted_out.items():
        component = " ".join(name_of(Path(each)) for each in folders) or "cards"
        shared = backs[folders] or backs.get(())
        for front in fronts:
            builder.progress("Copying pictures", done := done + 1, total)
            if art := added_picture(front.file, builder, within):
                own = added_picture(front.back, builder, within) if front.back else None
                cards.append(Pictured(component, front.name, art, own or shared, front.count))
    if not cards:
        raise refusal(source, "None of the pictures in this folder can be used as the front of a card.")
    if any(card.copies != 1 for card in cards):
        builder.report.guessed.append(Guess("A number such as x3 in a file's name was read as its quantity."))
    add_pictured(source, builder, cards, options)


def is_a_back(file: Path) -> bool:
    return is_picture(file) and _ONLY_BACK.fullmatch(file.stem) is not None


def _linked_by(files: list[Path], within: GameFolder) -> set[str]:
    linked: set[str] = set()
    for file in files:
        with suppress(UnusablePicture):
            linked.update(picture_at(file, within).links if file.suffix.lower() == ".svg" else ())
    return linked


def _is_a_side(folder: str) -> bool:
    return re.fullmatch(f"{_BACK}|{_FRONT}", folder, re.IGNORECASE) is not None


def _sort_out(files: list[Path], source: Path, options: ImportOptions) -> tuple[list[_Front], list[Path]]:
    """The fronts, each with any back of its own, and the other backs."""
    in_backs = {file for file in files if file.parent != source and _ONLY_BACK.fullmatch(file.parent.name)}
    is_a_pack = sum(bool(_PLAYING_CARD.fullmatch(file.stem)) for file in files) >= _FEWEST_PLAYING_CARDS
    stems = {file: _name_and_count(Path(name_of(file)).stem) for file in files}
    owners = {file: _without(_BACK_OF, stem) for file, (stem, _) in stems.items()}
    has_pairs = any(owners[file] != stem for file, (stem, _) in stems.items())
    fronts = {}
    for file, (stem, count) in stems.items():
        name = _without(_FRONT_OF, stem) if has_pairs else stem
        fronts[file] = _Front(file, _playing_card(name) if is_a_pack else readable(name) or name, count)
    by_stem = {
        slug(_without(_FRONT_OF, stem), stem): fronts[file]
        for file, (stem, _) in stems.items()
        if file not in in_backs and owners[file] == stem
    }
    plain, doubtful = [], []
    for file, (stem, _) in stems.items():
        owner = by_stem.get(slug(owners[file], stem)) if file in in_backs or owners[file] != stem else None
        if owner and not owner.back:
            owner.back = fronts.pop(file).file
        elif file in in_backs or is_a_back(file) or (is_a_pack and re.fullmatch(r"(?i)b[-_ ]?[0-9]?|[0-9]b", stem)):
            plain.append(file)
        elif owners[file] != stem and " " not in stem:
            doubtful.append(file)
    # "fight_back" is a card where the set has a back already.
    backs = plain or ([] if options.back else doubtful)
    left_out = set(backs)
    return [front for file, front in fronts.items() if file not in left_out], backs


def _shared_back(backs: list[Path], source: Path, options: ImportOptions, builder: Builder) -> str | None:
    names = [storable(file.relative_to(source).as_posix()) for file in backs]
    for name in names[0 if options.back else 1 :]:
        builder.report.skip(name, "This is a back that no card uses.")
    if options.back or not backs:
        return None
    builder.report.guessed.append(Guess(f"`{names[0]}` is the back.", "back", names[0], (*names[:50], NO_BACK)))
    return added_picture(backs[0], builder, GameFolder(source))


def _name_and_count(stem: str) -> tuple[str, int]:
    found = next(filter(None, (pattern.fullmatch(stem) for pattern in _COUNTS)), None)
    return (found["name"], int(found["count"])) if found else (stem, 1)


def _without(side: re.Pattern[str], stem: str) -> str:
    found = side.fullmatch(stem)
    return (found[1] or found[2]) if found else stem


def _playing_card(stem: str) -> str:
    if found := _PLAYING_CARD.fullmatch(stem.lower()):
        suit, rank = found[1] or found[4], found[2] or found[3]
        return f"{_RANKS.get(rank, rank)} of {_SUITS[suit]}"
    return "Joker" if re.fullmatch(r"(?i)j[-_ ]?[0-9]|[0-9]j", stem) else readable(stem) or stem
