"""Reads a file as text, however it was saved, and says where a file is wrong."""

import codecs
import re
import stat
import unicodedata
from pathlib import Path

from argumentation.tidying import comparable, one_line
from base.errors import TribunaError
from base.i18n import tr
from storage.formats import limits

BOM = "\ufeff"
LINE_END = re.compile(r"\r{0,2}\n|\r")
# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# What Excel writes for "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_LEGACY = ("cp1252", "mac_roman", "cp850")
_USUAL = re.compile("[áàâãçéêíóôõúüñ]|(?<![a-z])[ÁÀÂÃÇÉÊÍÓÔÕÚ“‘]|[”…–—](?![a-z])|’(?=[stdlmrv]\\b)")
_STRAY = re.compile("[\udc80-\udcff]")


class OtherFileError(TribunaError):
    """The file is sound but holds no debate. In a folder it is passed over, with a warning."""


def fault(path: Path, cause: str) -> TribunaError:
    return TribunaError(tr("{file}: {cause}", file=path, cause=cause))


def line_fault(path: Path, line: int, cause: str) -> TribunaError:
    return TribunaError(tr("{file}, line {line}: {cause}", file=path, line=line, cause=cause))


def row_fault(path: Path, row: int, cause: str) -> TribunaError:
    return TribunaError(tr("{file}, row {row}: {cause}", file=path, row=row, cause=cause))


def other_file(path: Path, cause: str) -> OtherFileError:
    return OtherFileError(str(fault(path, cause)))


def shortened(text: str, size: int = 60) -> str:
    """On one line, and short enough for a message."""
    text = one_line(text[: 4 * size])
    return text if len(text) <= size else text[: size - 1] + "…"


def folded(name: str) -> str:
    """A name without its case, accents and punctuation: `Transcrição ` is `transcricao`."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z0-9]+", plain))


def tidy(name: str) -> str:
    """A speaker's or a file's name, the same whichever system wrote it."""
    return comparable(_mended(name))


def folder_name(path: Path) -> str:
    """Names the corpus of a file that does not say which it belongs to."""
    return tidy(path.parent.resolve().name) or "corpus"


def exists(path: Path) -> bool:
    """False also for a name that is too long to exist, where `Path.exists` raises."""
    try:
        return path.exists()
    except OSError:
        return False


def sibling(path: Path, name: str, suffix: str) -> Path:
    """The file beside `path`, with its suffix in either case; in lower case if there is none."""
    usual, upper = path.with_name(name + suffix), path.with_name(name + suffix.upper())
    return upper if not exists(usual) and exists(upper) else usual


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise other_file(path, tr("This is not an ordinary file."))
        if status.st_size > limits.FILE_MEGABYTES * limits.MEGABYTE:
            cause = tr("The file is over the limit of {limit} MB.", limit=limits.FILE_MEGABYTES)
            raise fault(path, cause)
        return path.read_bytes()
    except OSError as error:
        message = tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror or error)
        raise TribunaError(message) from error


def read_text(path: Path) -> str:
    """With its line ends as they are, and without a byte order mark."""
    return decode(path, read_bytes(path)).lstrip(BOM)


def few_lines(path: Path, text: str) -> str:
    """The text, for a reader that will look at each of its lines."""
    if max(text.count("\n"), text.count("\r")) > limits.LINES:
        raise fault(path, tr("The file is over the limit of {limit} lines.", limit=limits.LINES))
    return text


def decode(path: Path, data: bytes) -> str:
    """A byte order mark stays as the first character, since brat's offsets count it."""
    if wide := _wide_encoding(data):
        try:
            text = data.decode(wide)
        except UnicodeDecodeError:
            raise fault(path, tr("The file is damaged or cut short.")) from None
    else:
        text = _decode_narrow(data)
    # DOS ends a file with Ctrl+Z, and some programs pad it with zeros.
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        cause = tr("This is not a text file: line {line} holds a zero byte.", line=line)
        raise other_file(path, cause)
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 3 and min(even, odd) < len(head) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode("utf-8", "surrogateescape")
    # UTF-8 with a few lines pasted in from elsewhere has more sound sequences than stray bytes.
    strays = len(_STRAY.findall(text))
    if len(data) - len(text) > strays:
        return _mended(text)
    sample = data[: limits.MEGABYTE]
    best = max(_LEGACY, key=lambda encoding: len(_USUAL.findall(_legacy(sample, encoding))))
    return _legacy(data, best)


def _legacy(data: bytes, encoding: str = _LEGACY[0]) -> str:
    return data.decode(encoding, "replace")


def _mended(text: str) -> str:
    """Bytes that were no UTF-8, in a file or in its name, read as Windows wrote them."""
    return _STRAY.sub(lambda stray: _legacy(bytes([ord(stray[0]) - 0xDC00])), text)
