"""Fetches the spreadsheet that a link stands for: a Google Sheets link in any usual form, or a plain link to a file."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from tuckbox.exchange.common.downloading import NotDownloaded, download
from tuckbox.game.text.characters import storable
from tuckbox.sheets.grid import MAX_FILE_BYTES
from tuckbox.sheets.workbooks.opening import is_workbook

MAX_LINK_LENGTH = 2_000
TOO_MANY_REQUESTS = 429

_FORMATS = ("csv", "tsv", "xlsx", "ods")
_A_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(/.*)?", re.ASCII)
_A_FILE_ON_DRIVE = re.compile(r"/file(?:/u/\d+)?/d/([\w-]+)(/.*)?", re.ASCII)
_A_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|!--|\?xml|html|head|body|meta|script|title)\b", re.IGNORECASE)
_PRIVATE = (
    "The sheet is private: the link leads to a sign-in page, or another web page, and not to a spreadsheet. "
    "In Google Sheets, choose Share, then “Anyone with the link”. Elsewhere, use the link that downloads the file."
)
_GONE = "There is no sheet at this link any more (status {}). It, or its tab, may have been deleted."
_BY_STATUS = {
    400: _GONE, 401: _PRIVATE, 403: _PRIVATE, 404: _GONE, 410: _GONE,
    TOO_MANY_REQUESTS: "The sheet's server has had too many requests (status {}). Try again in a few minutes.",
}  # fmt: skip


class FetchedSheet(NamedTuple):
    content: bytes
    file_name: str
    is_public: bool


def is_a_link(written: str) -> bool:
    return written.strip().lower().startswith(("http://", "https://"))


def is_one_tab_as_text(link: str) -> bool:
    return (address := download_address(link)) != link.strip() and address.endswith("=csv")


def download_address(link: str) -> str:
    """A Google Sheets link that names a tab gives that tab as CSV. One that does not gives the whole workbook."""
    link = link.strip()
    try:
        parts = urlsplit(link)
        is_sound = is_a_link(link) and parts.hostname and parts.port != 0 and len(link) <= MAX_LINK_LENGTH
    except ValueError:
        is_sound = False
    if not is_sound:
        raise NotDownloaded("This is not a link to a sheet. A link starts with https:// and has a server's name.")
    if "@" in parts.netloc:
        raise NotDownloaded("A link cannot hold a user name or a password.")
    # The part after # follows the tab that is open, so it wins.
    query = dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))
    kept = {key: query[key] for key in ("resourcekey", "gid") if key in query}
    if parts.hostname == "drive.google.com" and (file := _A_FILE_ON_DRIVE.fullmatch(parts.path)):
        return f"https://drive.google.com/uc?{urlencode({'export': 'download', 'id': file[1]} | kept)}"
    if parts.hostname == "drive.google.com" and parts.path == "/open" and "id" in query:
        parts = parts._replace(netloc="docs.google.com", path=f"/spreadsheets/d/{query['id']}")
    sheet = _A_SHEET.fullmatch(parts.path) if parts.hostname == "docs.google.com" else None
    if not sheet or query.get("format", query.get("output")) in _FORMATS or "out:csv" in query.get("tqx", ""):
        return link
    home, form = (
        f"https://docs.google.com/spreadsheets/d/{sheet[1] or ''}{sheet[2]}",
        "csv" if "gid" in kept else "xlsx",
    )
    if sheet[1] or (sheet[3] or "").startswith("/pub"):
        return f"{home}/pub?{urlencode(kept | ({'single': 'true'} if 'gid' in kept else {}) | {'output': form})}"
    return f"{home}/export?{urlencode(kept | {'format': form})}"


def fetch_sheet(link: str, only_public: bool = False) -> FetchedSheet:
    address = download_address(link)
    try:
        content, suggested, is_public = download(address, MAX_FILE_BYTES, only_public)
    except NotDownloaded as failure:
        if not (status := failure.status):
            raise
        reason = _BY_STATUS.get(status, "The sheet's server answered with an error (status {}). Try again later.")
        raise NotDownloaded(reason.format(status), status) from None
    if not content.strip(b"\xef\xbb\xbf \t\r\n,;"):
        raise NotDownloaded("The reply was empty: the sheet has nothing in it.")
    if _A_PAGE.match(content):
        raise NotDownloaded(_PRIVATE)
    return FetchedSheet(content, _file_name(suggested or unquote(urlsplit(address).path), content), is_public)


def _file_name(suggested: str, content: bytes) -> str:
    """The end of an address that does not look like a file's name may be a key, and players see the name."""
    path = PurePosixPath(storable(suggested).replace("\\", "/"))
    suffixes = (".xlsx", ".ods", ".xls") if is_workbook(content) else (".csv", ".tsv", ".txt")
    if path.suffix.lower() not in suffixes:
        return f"Cards{suffixes[0]}"
    return (re.sub(r"[^\w ()'+-]", "_", path.stem)[:80].strip() or "Cards") + path.suffix.lower()
