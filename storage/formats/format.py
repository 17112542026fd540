"""What a file format is, and the file that it is given: as text, a table, JSON or XML."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from argumentation.debate import Debate
from base.errors import TribunaError
from base.i18n import tr
from storage.formats import limits
from storage.formats.table import SPEAKER, TABLE_SUFFIXES, TEXT, InputTable, header_of, read_table
from storage.formats.text import fault, line_fault, read_text

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class ImportChoices:
    """What the user says about the files. Whatever is left unsaid is found in each file."""

    format: str | None = None
    encoding: str | None = None


@dataclass
class InputFile:
    """A file that is parsed once, however many formats look at it."""

    path: Path
    choices: ImportChoices

    @cached_property
    def text(self) -> str:
        return read_text(self.path, self.choices.encoding)

    @cached_property
    def json(self) -> Any:
        return _parse_json(self.path, self.text)

    @cached_property
    def xml(self) -> Element:
        return _parse_xml(self.path, self.text)

    @cached_property
    def table(self) -> InputTable:
        return read_table(self.path, self.choices.encoding)

    @cached_property
    def is_table(self) -> bool:
        """Tell whether it has columns. Excel's "Unicode text" is a table in a .txt file."""
        return self.path.suffix.lower() in TABLE_SUFFIXES or {TEXT, SPEAKER}.issubset(
            header_of(self.path, self.choices.encoding)
        )


@dataclass(frozen=True)
class FileFormat:
    name: str
    """As `--format` takes it."""
    suffixes: tuple[str, ...]
    read: Callable[[InputFile], Debate]
    recognise: Callable[[InputFile], bool] = lambda _: True
    """Tells it from the later formats of the list that have the same suffix."""
    is_transcript: bool = False
    """Whether it holds speech and no gold."""
    has_free_labels: bool = False
    """Whether the files name their own labels, so that a corpus has those of all its files."""

    def may_hold(self, path: Path) -> bool:
        """Tell whether the file's name allows this format."""
        return path.name.lower().endswith(self.suffixes)


def _parse_json(path: Path, text: str) -> Any:
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if any(depth > limits.NESTING for depth in depths):
        raise _too_deep(path)
    try:
        return json.loads(text, strict=False, parse_float=_number)
    except ValueError as error:
        cause = tr("This is not valid JSON, or the file is cut short.")
        raise line_fault(path, getattr(error, "lineno", 1), cause) from None


def _number(text: str) -> float:
    """Read 12.0 as 12, since some programs write whole numbers so."""
    return int(number) if (number := float(text)).is_integer() else number


def json_text(value: object) -> str:
    """Return a value as text, without the half emoji or zero byte that JSON can hold."""
    return "" if value is None else _SURROGATE.sub("\ufffd", str(value).replace("\0", ""))


def _parse_xml(path: Path, text: str) -> Element:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser

    parser = DefusedXMLParser(target=_ShallowBuilder(path))
    try:
        parser.feed(text.lstrip())
        root: Element = parser.close()
    except DefusedXmlException:
        raise fault(path, tr("The file declares XML entities, which are not read.")) from None
    except ParseError as error:
        cause = tr("This is not valid XML, or the file is cut short.")
        raise line_fault(path, error.position[0], cause) from None
    return root


class _ShallowBuilder(TreeBuilder):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._depth = 0

    def start(self, tag: Any, attributes: dict[Any, Any], /) -> Element:
        self._depth += 1
        if self._depth > limits.NESTING:
            raise _too_deep(self._path)
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def _too_deep(path: Path) -> TribunaError:
    return fault(path, tr("The file is nested over the limit of {n} levels.", n=limits.NESTING))
