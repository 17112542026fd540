"""Guesses the language of a text. The user can correct the guess."""

from functools import cache
from typing import Any

from storage.formats.text import tidy

LANGUAGES = ("pt", "en", "es", "de", "fr", "it", "nl")
"""Among all of the library's languages, a short text is often taken for a rare one."""


def guess_language(text: str) -> str:
    """Return the two-letter code of the likeliest language."""
    return str(_identifier().classify(tidy(text[:5000]).lower())[0])


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages(LANGUAGES)
    return identifier
