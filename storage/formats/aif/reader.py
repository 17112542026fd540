"""Reads an AIF map: locutions become utterances, and propositions the spans on them."""

from collections import Counter
from pathlib import Path

from argumentation import findings
from argumentation.debate import ATTACK, SUPPORT, Debate, Finding, Gold, Span, Utterance
from base.i18n import later
from storage.formats.aif.graph import Graph, Node
from storage.formats.aif.locutions import contents, said_locutions, speaker_and_words
from storage.formats.language import guess_language
from storage.formats.links import Links
from storage.formats.text import folder_name, shortened, tidy
from storage.formats.trees import read_json
from storage.schemes import bundled_scheme

_TYPES = {"RA": SUPPORT, "CA": ATTACK, "MA": "rephrase", "PA": "preference"}
_NODES = ("I", "L", "YA", "TA", *_TYPES)
_CORPORA = {"us2016": "US2016", "qt30": "QT30"}
_COPIES = later("Locutions that are annotators' copies or reported speech were left out: {n}.")
_UNKNOWN = later("Nodes of a type that AIF does not have were left out: {n}.")
_LOOSE = later("Edges that lead to no node of the map were left out: {n}.")
_UNPLACED = later(
    "Propositions that no locution puts forward: {n}. They keep their links, but have no place in "
    "the text, and utterances without a proposition count as not annotated."
)
_SEVERAL = later("“{text}” is put forward by {n} locutions. It is marked in the first.")
_SELF = later("The link {name} leads from a proposition to itself.")


def read_aif(path: Path) -> Debate:
    graph = Graph(path, read_json(path))
    said = said_locutions(graph)
    if said:
        turns = [speaker_and_words(node) for node in said]
        held = [contents(graph, node) for node in said]
    else:
        # A map without a dialogue has no text but its propositions.
        turns = [("", node.text.strip()) for node in graph.of_type("I")]
        held = [[node] for node in graph.of_type("I")]
    utterances = tuple(Utterance(number, *turn) for number, turn in enumerate(turns))
    spans, found = _spans(graph, utterances, held)
    unplaced = sum(span.utterance is None for span in spans.values())
    counts = (
        (findings.LEFT_OUT, _COPIES, len(graph.of_type("L")) - len(said)),
        (findings.LEFT_OUT, _LOOSE, graph.loose_edges),
        (findings.LEFT_OUT, _UNKNOWN, len(graph.nodes) - len(graph.of_type(*_NODES))),
        (findings.UNPLACED, _UNPLACED, unplaced),
    )
    found += [Finding(kind, None, template, {"n": n}) for kind, template, n in counts if n]
    links = _links(graph, spans)
    # Scoring an utterance whose proposition is marked elsewhere would blame a right answer.
    marked = {span.utterance for span in spans.values()}
    annotated = frozenset(
        n for n, own in enumerate(held) if n in marked or (spans and not own and not unplaced)
    )
    return Debate(
        name=tidy(path.stem),
        corpus=_CORPORA.get(folder_name(path).lower(), folder_name(path)),
        topic="",
        language=guess_language(" ".join(words for _, words in turns)),
        scheme=bundled_scheme("aif"),
        utterances=utterances,
        gold=Gold(tuple(spans.values()), links.relations, annotated, (*found, *links.findings)),
    )


def _spans(
    graph: Graph, utterances: tuple[Utterance, ...], held: list[list[Node]]
) -> tuple[dict[str, Span], list[Finding]]:
    first: dict[str, Utterance] = {}
    uses: Counter[str] = Counter()
    for turn, nodes in zip(utterances, held, strict=True):
        for node in dict.fromkeys(nodes if turn.text else ()):
            first.setdefault(node.id, turn)
            uses[node.id] += 1
    spans: dict[str, Span] = {}
    found = []
    for node in graph.of_type("I"):
        key, own = f"s{len(spans) + 1}", first.get(node.id)
        number, ranges = (own.number, ((0, len(own.text)),)) if own else (None, ())
        spans[node.id] = Span(key, "proposition", number, ranges, "", node.text.strip(), node.id)
        if uses[node.id] > 1:
            values: dict[str, str | int] = {"text": shortened(node.text), "n": uses[node.id]}
            found.append(Finding(findings.REPAIRED, number, _SEVERAL, values, key))
    return spans, found


def _links(graph: Graph, spans: dict[str, Span]) -> Links:
    links = Links()
    keys = {name: span.key for name, span in spans.items()}
    # A link is read once its target has a key, so an undercutter follows the link it attacks.
    ready = graph.of_type("I")
    for target in ready:
        for node in graph.before(target, *_TYPES):
            premises = [spans[own.id] for own in graph.before(node, "I")]
            if not premises:
                continue
            sources, number = tuple(span.key for span in premises), premises[0].utterance
            names = (" + ".join(span.name for span in premises), target.id)
            key = links.add(
                _TYPES[node.type], sources, keys[target.id], names=names, utterance=number
            )
            if keys[target.id] in sources:
                values = {"name": node.id}
                links.findings.append(Finding(findings.SELF_LINK, number, _SELF, values, key))
            if node.id not in keys:
                keys[node.id] = key
                ready.append(node)
    for node in graph.of_type(*_TYPES):
        if node.id not in keys:
            ends = graph.before(node, "I") + graph.after(node, "I")
            links.broken(node.id, spans[ends[0].id].utterance if ends else None)
    return links
