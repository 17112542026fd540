"""arggraph XML, the format of the Microtexts corpus."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from argumentation import findings
from argumentation.debate import ATTACK, SUPPORT, Debate, Finding, Gold, Range, Span, Utterance
from base.i18n import later, tr
from storage.formats.format import FileFormat, InputFile
from storage.formats.links import Links
from storage.formats.text import fault, guess_language, other_file, tidy
from storage.schemes import bundled_scheme

CORPUS = "Microtexts"
_TYPES = {
    "sup": (SUPPORT, ""),
    "exa": (SUPPORT, "example"),
    "reb": (ATTACK, ""),
    "und": (ATTACK, "undercut"),
}
_NO_TEXT = later("{name} is tied to no text, so it has no place in the document.")


class _Edge(NamedTuple):
    id: str
    type: str
    source: str
    target: str


def _read(file: InputFile) -> list[Debate]:
    path, root = file.path, file.xml
    if root.tag != "arggraph":
        raise other_file(path, tr("This XML file is not an arggraph."))
    _check_ids(path, root)
    text, places = _document(root)
    edges = [
        _Edge(*(e.get(a, "") for a in ("id", "type", "src", "trg"))) for e in root.iter("edge")
    ]
    arguing = [edge for edge in edges if edge.type != "seg"]
    spans = _spans(root, _pieces(places, edges), {edge.source for edge in arguing})
    links = _links(arguing, {span.name: span.key for span in spans})
    found = [
        Finding(findings.UNPLACED, None, _NO_TEXT, {"name": span.name}, span.key)
        for span in spans
        if not span.ranges
    ]
    annotated = frozenset({0} if spans else ())
    debate = Debate(
        name=tidy(path.stem),
        corpus=CORPUS,
        topic=root.get("topic_id", "").replace("_", " "),
        language=guess_language(text),
        scheme=bundled_scheme("microtexts"),
        utterances=(Utterance(0, "", text),),
        gold=Gold(tuple(spans), links.relations, annotated, (*found, *links.findings)),
    )
    return [debate]


def _check_ids(path: Path, root: Element) -> None:
    seen = set()
    for name in filter(None, (element.get("id") for element in root)):
        if name in seen:
            raise fault(path, tr("The id “{name}” is used twice.", name=name))
        seen.add(name)


def _document(root: Element) -> tuple[str, dict[str, Range]]:
    texts, places, start = [], {}, 0
    for edu in root.iter("edu"):
        if text := "".join(edu.itertext()).strip():
            places[edu.get("id", "")] = (start, start + len(text))
            texts.append(text)
            start += len(text) + 1
    return " ".join(texts), places


def _pieces(places: dict[str, Range], edges: list[_Edge]) -> dict[str, list[Range]]:
    """Return the text of each ADU. EDUs that follow each other are one piece."""
    ties = {edge.source: edge.target for edge in edges if edge.type == "seg"}
    pieces: dict[str, list[Range]] = defaultdict(list)
    for edu, (start, end) in places.items():
        # Several EDUs may meet in a `joint` on their way to the ADU.
        unit = ties.get(edu, "")
        ranges = pieces[ties.get(unit, unit)]
        if ranges and ranges[-1][1] + 1 == start:
            start = ranges.pop()[0]
        ranges.append((start, end))
    return pieces


def _spans(root: Element, pieces: dict[str, list[Range]], sources: set[str]) -> list[Span]:
    spans = []
    for number, adu in enumerate(root.iter("adu"), 1):
        name = adu.get("id", "")
        label = "premise" if name in sources else "majorclaim"
        ranges = tuple(pieces.get(name, ()))
        utterance = 0 if ranges else None
        spans.append(Span(f"s{number}", label, utterance, ranges, adu.get("type", ""), name=name))
    return spans


def _links(edges: list[_Edge], adus: dict[str, str]) -> Links:
    links = Links()
    pointing: dict[str, list[_Edge]] = defaultdict(list)
    for edge in edges:
        pointing[edge.target].append(edge)
    keys = dict(adus)
    # An edge is read once its target has a key, so an undercutter follows the edge it attacks.
    ready = list(adus)
    for target in ready:
        for edge in pointing.pop(target, []):
            if edge.type.strip() in ("add", "") or edge.source not in adus:
                continue
            linked = _linked(edge, pointing, adus)
            kind, subtype = _TYPES.get(edge.type, (edge.type, ""))
            sources = tuple(dict.fromkeys(adus[joined.source] for joined in linked))
            names = (edge.source, edge.target)
            key = links.add(kind, sources, keys[target], subtype, names=names, utterance=0)
            keys.update({joined.id: key for joined in linked})
            ready += [joined.id for joined in linked]
    for edge in edges:
        if edge.id not in keys:
            links.broken(edge.id, 0)
    return links


def _linked(edge: _Edge, pointing: dict[str, list[_Edge]], adus: dict[str, str]) -> list[_Edge]:
    """Return the edge, and the `add` edges that join it, even by way of each other."""
    linked = [edge]
    for joined in linked:
        adds = [other for other in pointing.get(joined.id, []) if other.type == "add" and joined.id]
        linked += [other for other in adds if other.source in adus]
    return linked


FORMAT = FileFormat("arggraph", later("arggraph"), (".xml",), _read)
