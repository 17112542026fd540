"""Finds the pieces of JSON in a reply, among thinking, prose and code fences."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from llm.reading.syntax import DECODER, TOKEN, mend

DEEPEST = 12

_TAG = r"(?:think|thinking|thought|reasoning)"
_THOUGHT_OPENS = re.compile(rf"<{_TAG}>|\[THINK\]", re.IGNORECASE)
_THOUGHT_CLOSES = re.compile(rf"</{_TAG}>|\[/THINK\]", re.IGNORECASE)
_START = re.compile(r"[{\[]")
_LOOKS_LIKE_JSON = re.compile(r"""[\[\s]*(?:\{\s*(?:["'“/]|[\w -]{1,40}:|\Z)|\[\s*["'“])""")


@dataclass(frozen=True, slots=True)
class Block:
    start: int
    end: int
    value: Any
    """None where it is cut off or beyond repair."""
    mended: bool = False
    closed: bool = True
    """False where only the last brace is missing, so that more keys may have been meant."""


def without_thinking(reply: str) -> str:
    """What follows the thinking; nothing if that never ends. Some models omit its opening tag."""
    if _whole_json(reply):
        return reply
    if closing := _THOUGHT_CLOSES.search(reply):
        reply = reply[closing.end() :]
        while _THOUGHT_OPENS.match(reply.lstrip()) and (closing := _THOUGHT_CLOSES.search(reply)):
            reply = reply[closing.end() :]
    opening, data = _THOUGHT_OPENS.search(reply), reply.find("{")
    return "" if opening and not 0 <= data < opening.start() else reply


def blocks(text: str) -> Iterator[Block]:
    """The outermost objects and arrays, in order."""
    at = 0
    while start := _START.search(text, at):
        block = _block(text, start.start())
        at = block.end if block else start.end()
        if block:
            yield block


def _block(text: str, start: int) -> Block | None:
    try:
        value, end = DECODER.raw_decode(text, start)
    except RecursionError:
        return Block(start, len(text), None)
    except ValueError:
        return _faulty(text, start) if _LOOKS_LIKE_JSON.match(text, start, start + 200) else None
    return Block(start, end, value if _depth_allowed(value, DEEPEST) else None)


def _faulty(text: str, start: int) -> Block:
    opened: list[str] = []
    end = start
    for token in TOKEN.finditer(text, start):
        end = token.end()
        if token[0] in ("{", "["):
            opened.append(token[0])
        elif token[0] in ("}", "]") and opened.pop() + token[0] not in ("{}", "[]"):
            return Block(start, len(text), None)
        if len(opened) > DEEPEST:
            return Block(start, len(text), None)
        if not opened:
            return Block(start, end, mend(text[start:end]), mended=True)
    if opened == ["{"] and text[end - 1] == "]" and not text[end:].strip("` \r\n\t"):
        return Block(start, end, mend(text[start:end] + "}"), mended=True, closed=False)
    return Block(start, len(text), None)


def _whole_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _depth_allowed(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_depth_allowed(part, levels - 1) for part in inner)
