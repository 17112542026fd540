"""Finds the pieces of JSON in a reply, among thinking, prose and code fences."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from llm.reading.syntax import DECODER, TOKEN, mend

DEEPEST = 12

_TAG = r"(?:\w+:)?(?:think|thinking|thoughts?|reasoning|analysis|reflection|scratchpad)"
_THOUGHT_OPENS = re.compile(
    rf"[<\[◁]\|?(?:begin_of_)?{_TAG}\|?[>\]▷]|<\|channel\|?>(?:analysis|thought)", re.IGNORECASE
)
_THOUGHT_CLOSES = re.compile(
    rf"[<\[◁]\|?(?:/|end_of_){_TAG}\|?[>\]▷]|<channel\|>|assistantfinal"
    r"|<\|channel\|>final[^{\[]{0,40}?<\|message\|>",
    re.IGNORECASE,
)
_BRACELESS = re.compile(r'\s*"[^"\n]{1,40}"\s*:.*\][\s,]*', re.DOTALL)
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
    """Return what follows the thinking, which may lack its opening tag; nothing if it never ends.

    Tags that come after the first piece of JSON are left alone: they may be inside a quote.
    """
    if _whole_json(reply):
        return reply
    while True:
        opening, closing = _THOUGHT_OPENS.search(reply), _THOUGHT_CLOSES.search(reply)
        opens_first = opening and not 0 <= reply.find("{") < opening.start()
        if closing and (opens_first or not opening or closing.start() < opening.start()):
            reply = reply[closing.end() :]
        else:
            return "" if opens_first else reply


def unwrapped(reply: str) -> str:
    """Return JSON that was written inside a string, or without its braces, as plain JSON."""
    if reply.lstrip().startswith('"') and _whole_json(reply):
        return str(json.loads(reply))
    return f"{{{reply}}}" if _BRACELESS.fullmatch(reply) else reply


def blocks(text: str) -> Iterator[Block]:
    """Yield the outermost objects and arrays, in order."""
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
