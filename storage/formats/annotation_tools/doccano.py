"""doccano's JSONL, old and new, and the zip of one file for each annotator that it exports."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from argumentation import findings
from argumentation.debate import Debate
from base.i18n import later, tr
from storage.formats.annotation_tools.texts import (
    MarkedText,
    add_span,
    annotator_name,
    count_code_points,
    debates_of,
    is_offset,
)
from storage.formats.format import FileFormat, InputFile, json_text, parse_json
from storage.formats.standoff import Annotations, MarkedLink
from storage.formats.text import BOM, LINE_END, decode, few_lines, line_fault, other_file, tidy

_SPAN_KEYS = ("label", "labels", "entities", "annotations")
_NUMBERED = later(
    "This old export gives its labels as numbers. Give them titles in the label scheme."
)
_UNMARKED = later(
    "Texts without a span count as annotated, with nothing in them: {n}. doccano does not say "
    "whether they were read; mark any that were not as not annotated."
)


def _recognise(file: InputFile) -> bool:
    suffix = file.path.suffix.lower()
    if suffix == ".zip":
        return any(name.endswith(".jsonl") for name in file.unpacked)
    return suffix == ".jsonl" or (
        isinstance(file.json, list) and any(map(_is_record, file.json[:1]))
    )


def _is_record(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and isinstance(record.get("text", record.get("data")), str)
        and any(isinstance(record.get(key), list) for key in _SPAN_KEYS)
    )


def _read(file: InputFile) -> list[Debate]:
    texts: dict[tuple[str, int], MarkedText] = {}
    for path, annotator, records in _exports(file):
        seen: Counter[str] = Counter()
        for index, (line, record) in enumerate(records):
            if not _is_record(record):
                cause = tr("This is not a text with its spans, as doccano exports them.")
                raise line_fault(path, line, cause) if index else other_file(path, cause)
            words = json_text(record.get("text", record.get("data")))
            seen[words] += 1
            meta = record["meta"] if isinstance(record.get("meta"), dict) else {}
            name = f"{tidy(file.path.stem)}-{tidy(json_text(record.get('id', index + 1)))}"
            text = texts.setdefault(
                (words, seen[words]), MarkedText(name, words, {}, record | meta)
            )
            try:
                _add_annotations(file, text, record, annotator)
            except (KeyError, TypeError, ValueError):
                cause = tr("A span or a relation lacks its offsets, its label or an end.")
                raise line_fault(path, line, cause) from None
    marked = list(texts.values())
    _settle_unmarked(file, marked)
    count_code_points(file, marked)
    return debates_of(file, marked)


def _exports(file: InputFile) -> Iterator[tuple[Path, str, Iterator[tuple[int, Any]]]]:
    """Yield each annotator's file, name and records."""
    suffix = file.path.suffix.lower()
    if suffix == ".zip":
        for name, data in file.unpacked.items():
            if name.endswith(".jsonl") and not name.startswith("__MACOSX"):
                path = file.path / name
                yield path, PurePosixPath(name).stem, _records(path, decode(path, data).lstrip(BOM))
    else:
        yield file.path, "", _records(file.path, file.text)


def _records(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    if text.lstrip().startswith("["):
        yield from enumerate(parse_json(path, text), 1)
        return
    for number, line in enumerate(LINE_END.split(few_lines(path, text)), 1):
        if line.strip(f"{BOM} \t"):
            yield number, parse_json(path, line.lstrip(BOM), number)


def _add_annotations(file: InputFile, text: MarkedText, record: dict[str, Any], user: str) -> None:
    def layer_of(item: Any) -> Annotations:
        name = item.get("user", user) if isinstance(item, dict) else user
        return text.layers.setdefault(annotator_name(name), Annotations())

    if "annotations" not in record:
        layer_of(record)
    items = [
        item for key in _SPAN_KEYS if isinstance(record.get(key), list) for item in record[key]
    ]
    for number, item in enumerate(items, 1):
        if isinstance(item, str):  # A category of the whole text.
            layer_of(item).others += 1
            continue
        key = json_text(item.get("id", number)) if isinstance(item, dict) else str(number)
        fields = ("start_offset", "end_offset", "label")
        start, end, label = (item[name] for name in fields) if isinstance(item, dict) else item
        if not (is_offset(start) and is_offset(end)):
            raise ValueError
        if isinstance(label, int):
            label = f"label_{label}"
            file.note(findings.DOUBT, _NUMBERED)
        add_span(layer_of(item), key, label, start, end)
    for number, link in enumerate(record.get("relations") or (), 1):
        source, target = json_text(link["from_id"]), json_text(link["to_id"])
        kind = tidy(json_text(link.get("type"))).lower()
        layer_of(link).links.append(
            MarkedLink(json_text(link.get("id", number)), kind, source, target)
        )


def _settle_unmarked(file: InputFile, texts: list[MarkedText]) -> None:
    """Drop the annotators who marked nothing at all, and doubt the others' empty texts."""
    active = {name for text in texts for name, layer in text.layers.items() if layer.marks}
    others = sum(layer.others for text in texts for layer in text.layers.values())
    for text in texts:
        text.layers = {name: layer for name, layer in text.layers.items() if name in active}
    if others and not active:
        raise other_file(
            file.path, tr("The file labels whole texts, and Tribuna reads only spans.")
        )
    if empty := sum(not all(layer.marks for layer in text.layers.values()) for text in texts):
        file.note(findings.DOUBT, _UNMARKED, n=empty)


FORMAT = FileFormat(
    "doccano",
    later("doccano"),
    (".jsonl", ".json", ".zip"),
    _read,
    _recognise,
    has_free_labels=True,
)
