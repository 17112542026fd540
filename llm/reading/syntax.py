"""Parses faulty JSON, and refuses a repair that would lose any of the model's words."""

import json
import re
from collections.abc import Iterator
from typing import Any

_COMMENT = re.compile(r"(?<=[\s,\[{])(?://[^\n]*|/\*.*?\*/)", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrtbf\\])")
_CONSTANT = re.compile(r"null|none|true|false")


def _keeping_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key would hide its earlier value, so it gets a space and stays."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        while key in found:
            key += " "
        found[key] = value
    return found


DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_keeping_repeats)


def mend(source: str) -> Any:
    """None where it cannot be mended."""
    import json_repair

    try:
        value = json_repair.loads(source, skip_json_loads=True)
    except Exception:  # It is a heuristic parser, and this is the input that it was not made for.
        return None
    kept = _letters("".join(_leaves(value)))
    written = (_letters(_unescaped(own)) for own in (source, _COMMENT.sub("", source)))
    return value if isinstance(value, dict | list) and kept in written else None


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [part for pair in value.items() for part in pair]
    if isinstance(value, list):
        for inner in value:
            yield from _leaves(inner)
    else:
        yield str(value)


def _unescaped(source: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else "", source)


def _letters(text: str) -> str:
    return _CONSTANT.sub("", "".join(filter(str.isalnum, text)).lower())
