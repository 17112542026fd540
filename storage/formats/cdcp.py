"""The Cornell eRulemaking corpus (CDCP): `N.txt` with `N.ann.json`."""

from pathlib import Path
from typing import Any

from argumentation import findings
from argumentation.debate import SUPPORT, Debate, Finding, Gold, Range, Span, Utterance
from argumentation.tokens import trimmed
from base.i18n import later, tr
from storage.formats.format import FileFormat, InputFile, json_text
from storage.formats.labels import extended
from storage.formats.links import Links
from storage.formats.standoff import read_counted_text
from storage.formats.text import BOM, fault, guess_language, sibling, tidy
from storage.schemes import bundled_scheme

CORPUS = "CDCP"
SUFFIX = ".ann.json"
_TOPIC = "Rules for collecting consumer debt"
_PAST_END = later("{name} runs past the end of the text. It was cut to fit.")
_CUTS_WORD = later("{name} ends inside a word. The text may have been edited since.")
_NO_TEXT = later("{name} covers no text. It was left out.")


def _read(file: InputFile) -> list[Debate]:
    path, data = file.path, file.json
    offsets, labels = _propositions(path, data)
    name = path.name[: -len(SUFFIX)] if path.name.lower().endswith(SUFFIX) else path.stem
    text, found = read_counted_text(
        file, sibling(path, name, ".txt"), lambda text: _misfits(text, offsets)
    )
    skip = int(text.startswith(BOM))
    text = text[skip:]
    spans: dict[int, Span] = {}
    for index, ((start, end), label) in enumerate(zip(offsets, labels, strict=True)):
        key, values = f"s{index + 1}", {"name": f"{label} {index}"}
        if place := trimmed(text, max(start - skip, 0), max(end - skip, 0)):
            spans[index] = Span(key, label, 0, (place,), "", "", str(index), (start, end))
            if end - skip > len(text):
                found.append(Finding(findings.PAST_END, 0, _PAST_END, values, key))
            elif _misfits(text, [(start - skip, end - skip)]):
                found.append(Finding(findings.QUOTATION, 0, _CUTS_WORD, values, key))
        else:
            found.append(Finding(findings.LEFT_OUT, 0, _NO_TEXT, values))
    links = _links(path, data, spans)
    debate = Debate(
        name=tidy(name),
        corpus=CORPUS,
        topic=_TOPIC,
        language=guess_language(text),
        scheme=extended(bundled_scheme("cdcp"), labels),
        utterances=(Utterance(0, "", text.rstrip()),),
        gold=Gold(
            tuple(spans.values()), links.relations, frozenset({0}), (*found, *links.findings)
        ),
    )
    return [debate]


def _propositions(path: Path, data: Any) -> tuple[list[Range], list[str]]:
    match data:
        case {"prop_offsets": list(offsets), "prop_labels": list(labels)} if (
            len(offsets) == len(labels)
            and all(map(_is_pair, offsets))
            and all(isinstance(label, str) and label.strip() for label in labels)
        ):
            return [(a, b) for a, b in offsets], [tidy(json_text(x)).lower() for x in labels]
    cause = tr(
        "“prop_offsets” and “prop_labels” must give two offsets and a label per proposition."
    )
    raise fault(path, cause)


def _is_pair(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 2
        and all(type(number) is int and 0 <= number < 2**31 for number in value)
    )


def _misfits(text: str, offsets: list[Range]) -> int:
    """Count the propositions that do not end before white space: no quotation confirms them."""
    ends = [end for _, end in offsets]
    cut = sum(bool(text[end : end + 1].strip() and text[end - 1 : end].strip()) for end in ends)
    return cut + sum(end > len(text) for end in ends)


def _links(path: Path, data: dict[str, Any], spans: dict[int, Span]) -> Links:
    links = Links()
    for field, subtype in (("reasons", "reason"), ("evidences", "evidence")):
        for first, last, target in _entries(path, field, data.get(field) or []):
            name = str(first) if first == last else f"{first}–{last}"
            sources = range(first, last + 1)
            if sources and target in spans and all(index in spans for index in sources):
                keys = tuple(spans[index].key for index in sources)
                names = (name, str(target))
                links.add(SUPPORT, keys, spans[target].key, subtype, names=names, utterance=0)
            else:
                links.broken(f"{name} → {target}", 0)
    return links


def _entries(path: Path, field: str, entries: Any) -> list[tuple[int, int, int]]:
    if isinstance(entries, list) and all(
        isinstance(entry, list) and len(entry) == 2 and _is_pair(entry[0]) and type(entry[1]) is int
        for entry in entries
    ):
        return [(first, last, target) for (first, last), target in entries]
    raise fault(path, tr("“{field}” must list links as [[first, last], target].", field=field))


FORMAT = FileFormat("cdcp", later("CDCP"), (SUFFIX,), _read)
