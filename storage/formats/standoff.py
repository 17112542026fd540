"""The text that stand-off offsets count, even where the file has been saved again since."""

import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

from argumentation import findings
from argumentation.debate import Finding
from base.i18n import later, tr
from storage.formats.text import BOM, LINE_END, decode, fault, few_lines, read_bytes

_RESAVED = later(
    "The offsets count other line ends, accents or a byte order mark than the text file has. "
    "The text was read as they count it."
)


def read_counted_text(
    annotations: Path, path: Path, misfits: Callable[[str], int]
) -> tuple[str, list[Finding]]:
    """The text as it is, unless the offsets fit it better as another program would save it."""
    if not path.exists():
        cause = tr("Its text, {name}, is not in the same folder.", name=path.name)
        raise fault(annotations, cause)
    text = few_lines(path, decode(path, read_bytes(path)))
    best = min(_savings(text), key=misfits) if misfits(text) else text
    return best, [] if best == text else [Finding(findings.REPAIRED, None, _RESAVED)]


def _savings(text: str) -> Iterator[str]:
    """The text itself comes first, so that it wins a tie."""
    for form in dict.fromkeys([text, *(unicodedata.normalize(f, text) for f in ("NFC", "NFD"))]):
        for lines in dict.fromkeys([form, LINE_END.sub("\n", form), LINE_END.sub("\r\n", form)]):
            yield lines
            yield lines[1:] if lines.startswith(BOM) else BOM + lines
