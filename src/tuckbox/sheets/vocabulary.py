"""Lists what people call their columns and sheets, in English, French, German and Spanish."""

import re
import unicodedata
from typing import Literal

Part = Literal["name", "count", "amount", "number", "key", "art", "icon", "type", "text", "other"]
"""An `amount` is usually a quantity; a `number` is as often a card's own number."""

# Within a part, an earlier word is the better name for it.
_WORDS: dict[Part, str] = {
    "name": (
        "name title cardname cardtitle nom titre kartenname titel nombre titulo nome naam bezeichnung intitule "
        "card carte karte carta"
    ),
    "count": (
        "quantity qty count copies duplication duplicates repeat repeats qt qte qnt qnty quant quantite "
        "exemplaires anzahl menge stuck stuckzahl exemplare kopien cantidad cant copias ejemplares unidades "
        "quantidade quantita aantal nb nbr nbre numcards"
    ),
    "amount": "amount amt frequency freq copy",
    "number": "number no num numero # n",
    "key": "key id cardid cardkey slug uid uuid identifier cle identifiant schlussel kennung clave identificador",
    "art": (
        "art image artwork picture img illustration pic photo face front bild grafik imagen ilustracion arte visuel"
    ),
    "icon": "icon icone icono symbol symbole simbolo avatar background back file filename template",
    "type": "type cardtype kind category typ kartentyp kategorie categorie tipo categoria",
    "text": (
        "text description desc rules rule effect effects ability abilities body flavor flavour question answer "
        "prompt texte effet regles beschreibung effekt regeln texto descripcion efecto reglas"
    ),
    "other": (
        "cost level rank suit value power attack defense defence health color colour rarity faction tags traits "
        "notes points vp price strength set class subtype cout niveau valeur couleur kosten stufe wert farbe "
        "nummer nr coste costo nivel valor"
    ),
}
_PARTS = {word: (part, rank) for part, words in _WORDS.items() for rank, word in enumerate(words.split())}

_SINGULAR = {"card", "carte", "karte", "carta"}
_PLURAL = {"cards", "cartes", "karten", "cartas", "deck"}
_FILLER = {"of", "in", "the", "per", "to", "print", "total", "de", "d", "du", "la", "der", "im", "en", "s"}
_FILE_WORDS = {"file", "filename", "path", "url", "name", "link", "fichier", "datei", "archivo"}
_NOT_CARDS = re.compile(
    r"\b(settings?|config(uration)?|notes?|read ?me|change ?log|to ?do|instructions|summary|stats|statistics|lookups?"
    r"|defines|parametres|reglages|einstellungen|notizen|ajustes|configuracion|notas)$"
)
_TOTALS = {"total", "totals", "sum", "grandtotal", "totalcards", "somme", "totaux", "summe", "gesamt", "suma"}
_LONGEST_HEADER = 48

_NUMBER = re.compile(r"[-+−]?\d+([.,]\d+)*%?")
_PICTURE = re.compile(r"[^\n]*\.(png|jpe?g|webp|gif|svg|bmp|tiff?|psd|pdf)(\?\S*)?", re.IGNORECASE)


def part_of(header: str) -> Part | None:
    return ranked_part(header)[0]


def ranked_part(header: str) -> tuple[Part | None, int]:
    """What a header says that its column holds. Of two with the same part, the lower number is the likelier."""
    words = _words(header) if len(header) <= _LONGEST_HEADER else []
    if "".join(words) in _PARTS:
        return _PARTS["".join(words)]
    core = [word for word in words if word not in _SINGULAR | _PLURAL | _FILLER]
    parts = {"number" if word == "nombre" else _PARTS.get(word, (None,))[0] for word in core}
    if parts and parts <= {"count", "amount", "number"}:
        if "count" in parts or (_PLURAL.intersection(words) and "total" not in words and words[0] != "deck"):
            return "count", 0
        if "nombre" not in core:
            return ("amount" if "amount" in parts else "other"), 0
    if len(core) == 1 and core[0] in _PARTS:
        return _PARTS[core[0]]
    if "art" in parts and all(word in _FILE_WORDS or part_of(word) == "art" for word in core):
        return "art", len(_PARTS)
    return ("text", len(_PARTS)) if core and _PARTS.get(core[-1], (None,))[0] == "text" else (None, 0)


def names_a_side_sheet(worksheet: str) -> bool:
    return _NOT_CARDS.search(" ".join(_words(worksheet))) is not None


def is_total_label(cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADER and "".join(_words(cell)) in _TOTALS


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_picture(cell: str) -> bool:
    return _PICTURE.fullmatch(cell) is not None


def _words(header: str) -> list[str]:
    """`Qté`, `numCards`, `@count` and `image (img,path)` as plain lower-case words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(?<=.)[(\[].*", "", header.strip()))
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", spaced.casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+|#(?![a-z])", unaccented)
