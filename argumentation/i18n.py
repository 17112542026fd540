"""Marks the texts that users read. The window plugs in Qt's translator; elsewhere all is English.

Templates must be string literals, so that the catalogue can be extracted from the source.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str
_language = "en"


def install(language: str, translate: Callable[[str], str]) -> None:
    global _language, _translate
    _language, _translate = language, translate


def language() -> str:
    """The interface language: `en` or `pt`."""
    return _language


def tr(template: str, /, **values: object) -> str:
    """Translate `template` and fill its `{named}` fields. The values are never translated."""
    translated = _translate(template)
    return translated.format(**values) if values else translated


def tr_count(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate the singular or the plural template; both may use `{n}`."""
    return tr(one if n == 1 else many, n=n, **values)


def later(template: str, /) -> str:
    """Mark a template that is kept in a constant or stored, and given to `tr` when shown."""
    return template


def decimal(value: float | None, places: int = 2) -> str:
    """A figure for the screen, with the language's decimal mark; a dash where it is undefined."""
    if value is None:
        return "–"
    shown = f"{value:.{places}f}"
    return shown.replace(".", ",") if _language == "pt" else shown
