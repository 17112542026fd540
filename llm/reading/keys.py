"""Tells which label a key names, however the model or the file spelled it."""

import re
import unicodedata
from functools import lru_cache

from rapidfuzz.distance import OSA

from argumentation.scheme import LabelScheme

_PLURAL = re.compile(r"(?:oes|ao|ies|y|es|e|s)$")
_PADDING = re.compile(r"[\W_]+(?:spans?|texts?|list|quotes?|\d+)$")


class Keys:
    def __init__(self, scheme: LabelScheme) -> None:
        self._names = scheme.names
        titles = {stem(t): part.name for part in scheme.labels for t in part.titles.values()}
        self._stems = titles | {stem(name): name for name in scheme.names}

    def label(self, key: str) -> str | None:
        """Return the label that a key stands for, despite case, accents, plural or a slip."""
        if key in self._names:
            return key
        part = stem(key) if stem(key) in self._stems else stem(_PADDING.sub("", key[:80].lower()))
        if part in self._stems:
            return self._stems[part]
        near = {
            name
            for known, name in self._stems.items()
            if len(known) >= 5 and OSA.distance(part, known, score_cutoff=1) <= 1
        }
        return near.pop() if len(near) == 1 else None


@lru_cache(maxsize=512)
def stem(key: str) -> str:
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", key).casefold()))
    return _PLURAL.sub("", plain) or plain
