"""Guesses a text's language from its commonest words. The user can correct the guess."""

import re
from collections import Counter

from storage.formats.text import tidy

_WORDS = {
    "pt": "não é um uma você com muito mas isso eu os ao também em são foi né tem mais e",
    "en": "the and of to is that it in for not you are with this was be",
    "es": "el los las y es una pero muy con yo del también más la en",
    "de": "der die und ist nicht ein eine zu mit auch für von sich den",
    "fr": "le les et est une pas je vous pour dans qui sont ce",
}


def guess_language(text: str) -> str:
    counts = Counter(re.findall(r"\w+", tidy(text[:20_000]).lower()))
    return max(_WORDS, key=lambda code: sum(counts[word] for word in _WORDS[code].split()))
