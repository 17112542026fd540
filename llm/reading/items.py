"""Turns the items that a reply lists under a label into quotes."""

import re
from typing import Any

from argumentation.clauses import clauses
from argumentation.debate import Range
from argumentation.prediction import Placement, Quote
from argumentation.repairs import Repair
from argumentation.tidying import well_formed

_WRITTEN_RANGE = re.compile(r"[\s\[]*(\d{1,9})\]?(?:\s*(?:[-–,]|\.\.|to|a)\s*\[?(\d{1,9}))?[\s\]]*")


class UnreadableError(Exception):
    """An item is neither a quote nor a range. Dropping it would hide part of the answer."""


def quote_texts(items: list[Any], repairs: set[Repair]) -> list[str]:
    texts = []
    for item in items:
        if isinstance(item, str):
            texts.append(well_formed(item))
        elif isinstance(item, list):
            repairs.add(Repair.SHAPE)
            texts += quote_texts(item, repairs)
        elif item is None:
            repairs.add(Repair.SHAPE)
        else:
            raise UnreadableError
    return texts


def clause_quotes(text: str, items: list[Any], repairs: set[Repair]) -> tuple[Quote, ...]:
    if items and all(type(item) is int for item in items):
        repairs.add(Repair.RANGE)
        items = [items]
    units = clauses(text)
    numbers = [_numbers(item, repairs) for item in items if item not in (None, [], "")]
    return tuple(_quote(text, units, first, last, repairs) for first, last in numbers)


def _numbers(item: Any, repairs: set[Repair]) -> tuple[int, int]:
    if isinstance(item, list) and len(item) == 2 and all(type(part) is int for part in item):
        return item[0], item[1]
    repairs.add(Repair.RANGE)
    parts = item if isinstance(item, list) else [item]
    if written := _WRITTEN_RANGE.fullmatch(",".join(map(str, parts))[:80]):
        return int(written[1]), int(written[2] or written[1])
    # Every clause of the range, listed one by one.
    if type(parts[0]) is int and parts == list(range(parts[0], parts[0] + len(parts))):
        return parts[0], parts[0] + len(parts) - 1
    raise UnreadableError


def _quote(text: str, units: list[Range], first: int, last: int, repairs: set[Repair]) -> Quote:
    low, high = max(min(first, last), 1), min(max(first, last), len(units))
    if (low, high) != (first, last) or low > high:
        repairs.add(Repair.RANGE)
    if low > high:
        # The model did predict a span, so it counts, as an invented quote does.
        return Quote(f"[{first}–{last}]")
    start, end = units[low - 1][0], units[high - 1][1]
    return Quote(text[start:end], Placement.EXACT, start, end)
