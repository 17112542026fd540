"""Gathers each label's items from parsed JSON, in the arrangements that models use."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from argumentation.repairs import Repair
from llm.reading.keys import Keys, stem

_TEXT_KEYS = [stem(key) for key in ("text", "texto", "quote", "span", "trecho", "content")]
_RANGE_KEYS = [stem(key) for key in ("range", "clauses")]
_EDGE_KEYS = (("start", "end"), ("first", "last"), ("from", "to"), ("inicio", "fim"))
_KIND_KEYS = {stem(key) for key in ("label", "type", "tipo", "rótulo", "category")}
_LIST_KEYS = {
    *_TEXT_KEYS,
    *[stem(key) for key in ("answer", "result", "output", "resposta", "resultado", "passages")],
}
_FAULT_KEYS = {stem(key) for key in ("error", "erro", "refusal")}
_NOTHING = {"none", "null", "na", "nenhum", "nenhuma"}


@dataclass(slots=True)
class LabelItems:
    items: list[Any] = field(default_factory=list)
    repairs: set[Repair] = field(default_factory=set)


class Gathered:
    """All labels of the scheme are gathered, so that one is never taken for another."""

    def __init__(self, keys: Keys, asked: Sequence[str], value: Any) -> None:
        self.entries: dict[str, LabelItems] = {}
        self.has_strays = False
        """Whether there was content under a key that names no label."""
        self.has_fault = False
        self._keys = keys
        self._only = asked[0] if len(asked) == 1 else None
        self._walk(value, nested=False)

    def _walk(self, value: Any, nested: bool) -> None:
        if isinstance(value, list):
            for inner in value:
                self.has_strays |= not isinstance(inner, dict | list)
                self._walk(inner, nested=True)
        elif isinstance(value, dict):
            if (label := self._kind(value)) and (item := _item(value)) is not None:
                self._add(label, [item], {Repair.SHAPE})
                return
            for key, inner in value.items():
                self._field(key, inner, nested)

    def _field(self, key: str, value: Any, nested: bool) -> None:
        label = self._keys.label(key)
        if label is None and stem(key) in _LIST_KEYS and _is_plain_list(value):
            label = self._only
        if label:
            repairs = {Repair.SHAPE} if nested else set()
            self._add(label, value, repairs if key == label else repairs | {Repair.KEY})
        elif stem(key) in _FAULT_KEYS:
            self.has_fault |= bool(value)
        else:
            self._walk(value, nested=True)

    def _add(self, label: str, value: Any, repairs: set[Repair]) -> None:
        entry = self.entries.setdefault(label, LabelItems())
        entry.repairs |= repairs
        if not isinstance(value, list):
            entry.repairs.add(Repair.NOT_A_LIST)
            value = [] if _is_nothing(value) else [value]
        for item in value:
            if isinstance(item, dict):
                entry.repairs.add(Repair.SHAPE)
                self._add_object(label, entry, item)
            else:
                entry.items.append(item)

    def _add_object(self, label: str, entry: LabelItems, value: dict[str, Any]) -> None:
        """Such as an argument with its text and its components."""
        inner = {key: part for key, part in value.items() if self._keys.label(key)}
        if not any(self._keys.label(key) == label for key in inner):
            item = _item(value)
            # An object without text stays as it is, and makes the label unreadable.
            entry.items.append(value if item is None else item)
        self._walk(inner, nested=True)

    def _kind(self, value: dict[str, Any]) -> str | None:
        kinds = (part for key, part in value.items() if stem(key) in _KIND_KEYS)
        return next((self._keys.label(kind) for kind in kinds if isinstance(kind, str)), None)


def _item(value: dict[str, Any]) -> Any:
    """The text or the range that an object holds."""
    fields = {stem(key): part for key, part in value.items()}
    for key in (*_TEXT_KEYS, *_RANGE_KEYS):
        if key in fields:
            return fields[key]
    for first, last in _EDGE_KEYS:
        if stem(first) in fields and stem(last) in fields:
            return [fields[stem(first)], fields[stem(last)]]
    return None


def _is_plain_list(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(part, dict) for part in value)


def _is_nothing(value: Any) -> bool:
    if isinstance(value, str):
        return "".join(filter(str.isalnum, value)).casefold() in _NOTHING
    return value is None or value == {}
