"""The fonts of a graph, and its texts broken into lines."""

import re
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

LINE_HEIGHT = 17
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def font(small: bool = False) -> QFont:
    """Return a font sized in pixels and unhinted, so lines break alike at any zoom and in SVG."""
    made = QFont()
    made.setPixelSize(11 if small else 13)
    made.setBold(small)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


@lru_cache(maxsize=50_000)
def width_of(text: str, small: bool = False) -> float:
    return QFontMetricsF(font(small)).horizontalAdvance(text)


def shortened(text: str, width: float, small: bool = False) -> str:
    text = _UNPRINTABLE.sub(" ", text)
    if width_of(text, small) <= width:
        return text
    return QFontMetricsF(font(small)).elidedText(text, Qt.TextElideMode.ElideRight, width)


def wrapped(text: str, width: float, most: int) -> list[str]:
    """Break a text into at most `most` lines, the last with an ellipsis if words are left."""
    lines: list[str] = []
    space, used = width_of(" "), width
    for word in _UNPRINTABLE.sub(" ", text[: int(width) * most]).split():
        needed = width_of(word)
        if used + space + needed <= width:
            lines[-1] += f" {word}"
            used += space + needed
        elif len(lines) < most:
            lines.append(word if needed <= width else shortened(word, width))
            used = needed
        else:
            lines[-1] = shortened(f"{lines[-1]} {word}…", width)
            break
    return lines
