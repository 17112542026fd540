"""Parses faulty JSON, and refuses a repair that would lose, split or join the model's quotes."""

import json
import re
from collections.abc import Iterable
from typing import Any

_COMMENT = r"(?://[^\n]*|/\*.*?(?:\*/|\Z))"
# Models leave quotation marks unescaped, so only one that JSON goes on after closes a string.
_GOES_ON = (
    r"""(?=\s*(?:[\]}]|\Z|/[/*])|\s+["'“]"""
    r"""|\s*[,:]\s*(?:["'“\[\]{}]|/[/*]|\Z|\w+\s*:|[-\d.]+\s*[,\]}]|(?i:null|none|true|false)\b))"""
)
_STRING = "|".join(
    rf"{opens}(?:\\.|[^\\])*?(?:{closes}{_GOES_ON}|\\?\Z)" for opens, closes in ('""', "''", "“”")
)
TOKEN = re.compile(rf"(?P<comment>{_COMMENT})|(?<!\w)(?P<string>{_STRING})|[\[\]{{}}]", re.DOTALL)
"""A comment, a string or a bracket."""

_ESCAPE = re.compile(r"""\\(?:u[0-9a-fA-F]{4}|[nrtbf/\\"'])""")
_CONSTANT = re.compile(r"null|none|true|false")
_BARE_VALUE = re.compile(r"[\d\s.,–-]*")
_STAND_IN = "\ue000"


def _keeping_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Return the pairs as a dict, where a repeated key gets a space so as to hide nothing."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        while key in found:
            key += " "
        found[key] = value
    return found


DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_keeping_repeats)


def mend(source: str) -> Any:
    """Parse faulty JSON, or return None. The library mends the frame, and never sees a quote."""
    import json_repair

    strings: dict[str, str] = {}

    def set_aside(token: re.Match[str]) -> str:
        if not token["string"]:
            return " " if token["comment"] else token[0]
        name = f"{_STAND_IN}{len(strings)}"
        strings[name] = _ESCAPE.sub(_unescaped, token[0][1:-1])
        return f'"{name}"'

    if not all(_is_balanced(token[0]) for token in TOKEN.finditer(source) if token["string"]):
        return None
    frame = TOKEN.sub(set_aside, source)
    try:
        value = json_repair.loads(frame, skip_json_loads=True)
        whole = _letters(json.dumps(value, ensure_ascii=False)) == _letters(frame)
        return _restored(value, strings) if whole and isinstance(value, dict | list) else None
    except Exception:  # It is a heuristic parser, and this is the input that it was not made for.
        return None


def _is_balanced(string: str) -> bool:
    """Tell whether no inner quotation is left open, as in a string ended at a wrong place."""
    plain = _ESCAPE.sub("", string)
    if plain[0] == "“":
        return plain.count("“") == plain.count("”")
    return plain[0] == "'" or plain.count('"') % 2 == 0


def _restored(value: Any, strings: dict[str, str]) -> Any:
    """Put the strings back; raise for bare words, since nothing tells where such quotes end."""
    if isinstance(value, dict):
        return _keeping_repeats(
            (strings[key] if _STAND_IN in key else key, _restored(part, strings))
            for key, part in value.items()
        )
    if isinstance(value, list):
        return [_restored(part, strings) for part in value]
    return strings[value] if isinstance(value, str) and not _BARE_VALUE.fullmatch(value) else value


def _unescaped(escape: re.Match[str]) -> str:
    return "'" if escape[0] == r"\'" else str(json.loads(f'"{escape[0]}"'))


def _letters(text: str) -> str:
    return _CONSTANT.sub("", "".join(filter(str.isalnum, text)).lower())
