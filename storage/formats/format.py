"""What a file format is, and what it is given to read."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from argumentation.debate import Debate
from storage.formats.table import SPEAKER, TABLE_SUFFIXES, TEXT, Table, header_of, read_table
from storage.formats.text import read_text
from storage.formats.trees import parse_json, parse_xml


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
        return parse_json(self.path, self.text)

    @cached_property
    def xml(self) -> Element:
        return parse_xml(self.path, self.text)

    @cached_property
    def table(self) -> Table:
        return read_table(self.path, self.choices.encoding)

    @cached_property
    def is_table(self) -> bool:
        """Tell whether it has columns. Excel's "Unicode text" is a table in a .txt file."""
        return self.path.suffix.lower() in TABLE_SUFFIXES or {TEXT, SPEAKER}.issubset(
            header_of(self.path, self.choices.encoding)
        )


@dataclass(frozen=True)
class Format:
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
