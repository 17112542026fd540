"""Writes a debate's gold to a folder, in a format that other tools read."""

from dataclasses import replace
from pathlib import Path

from argumentation.debate import Debate
from base.errors import TribunaError
from base.i18n import tr
from storage.exports.atomic import write_text
from storage.formats.brat.reader import brat_files
from storage.formats.brat.writer import SETTINGS, SETTINGS_MARK, BratSettings, write_brat
from storage.formats.companion import Companion, Written, checksums, companion_path, read_companion
from storage.formats.debiss.files import argument_path, debiss_files
from storage.formats.debiss.writer import write_debiss
from storage.formats.text import exists, read_bytes

DEBISS = "debiss"
BRAT = "brat"
GOLD_FORMATS = (DEBISS, BRAT)


def files_for(folder: Path, name: str, format: str) -> tuple[Path, ...]:
    """Return the files of one debate's export, the main one first."""
    if format == BRAT:
        return brat_files(folder / f"{name}.ann")
    return debiss_files(argument_path(folder, name))


def check_replaceable(files: tuple[Path, ...]) -> None:
    """Refuse to replace anything but an untouched export: it may be someone's only copy."""
    if taken := next(filter(exists, files), None):
        companion = read_companion(files[0])
        if companion is None or not companion.describes(files):
            message = tr(
                "{path} exists, and is not an unchanged export of Tribuna's. "
                "Choose another folder, so that it is not lost.",
                path=taken,
            )
            raise TribunaError(message)


def write_gold(debate: Debate, files: tuple[Path, ...], format: str) -> Written:
    written = write_brat(debate) if format == BRAT else write_debiss(debate)
    companion = Companion(
        version=1,
        name=debate.name,
        corpus=debate.corpus,
        topic=debate.topic,
        language=debate.language,
        note=debate.note,
        scheme=debate.scheme,
        checksums=checksums(text.encode() for text in written.texts),
        layout=written.layout,
        gold=replace(debate.gold, layer=""),
        times={turn.number: (turn.start, turn.end) for turn in debate.utterances},
    )
    write_text(companion_path(files[0]), companion.text())
    # The main file comes last, so that an interrupted export is never read without the others.
    for path, text in reversed(list(zip(files, written.texts, strict=True))):
        write_text(path, text)
    return written


def write_settings(folder: Path, settings: BratSettings) -> None:
    """Write brat's settings, unless someone else wrote the ones that are there."""
    path = folder / SETTINGS
    if not exists(path) or read_bytes(path).startswith(SETTINGS_MARK.encode()):
        write_text(path, settings.text())
