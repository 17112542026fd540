"""Which locutions of an AIF map were said, by whom, and in what order."""

import heapq
import re

from storage.db.debates import natural_order
from storage.formats.aif.graph import Graph, Node
from storage.formats.text import tidy

_SPEAKER = re.compile(r"([^:\n]{1,80}):(?!//|\d)\s*")


def speaker_and_words(locution: Node) -> tuple[str, str]:
    match = _SPEAKER.match(locution.text)
    if match and (words := locution.text[match.end() :].strip()):
        return tidy(match[1]), words
    return "", locution.text.strip()


def said_locutions(graph: Graph) -> list[Node]:
    """Without the annotators' copies, and without speech that another locution reports."""
    locutions = graph.of_type("L")
    said = [node for node in locutions if _was_said(graph, node)] or locutions
    if all(node.id in graph.times for node in said):
        return sorted(_by_transitions(graph, said), key=lambda node: graph.times[node.id])
    return _by_transitions(graph, said)


def contents(graph: Graph, locution: Node) -> list[Node]:
    """The propositions that it puts forward, also by reporting someone's words."""
    own = _put_forward(graph, locution)
    reported = [node for node in own if node.type == "L" and not _in_dialogue(graph, node)]
    found = own + [inner for node in reported for inner in _put_forward(graph, node)]
    return [node for node in found if node.type == "I"]


def _put_forward(graph: Graph, locution: Node) -> list[Node]:
    return [
        node for act in _acts(graph.after(locution, "YA")) for node in graph.after(act, "I", "L")
    ]


def _acts(nodes: list[Node]) -> list[Node]:
    """`Analysing` is the annotator's act, not a speaker's."""
    return [node for node in nodes if node.text.strip().lower() != "analysing"]


def _in_dialogue(graph: Graph, node: Node) -> bool:
    return bool(graph.before(node, "TA") or graph.after(node, "TA"))


def _was_said(graph: Graph, node: Node) -> bool:
    reporters = [x for act in _acts(graph.before(node, "YA")) for x in graph.before(act, "L")]
    return _in_dialogue(graph, node) or (bool(_put_forward(graph, node)) and not reporters)


def _by_transitions(graph: Graph, said: list[Node]) -> list[Node]:
    """Each after those that lead to it; otherwise, and in a cycle, in the order of their ids."""
    nodes = sorted(said, key=lambda node: natural_order(node.id))
    rank = {node.id: index for index, node in enumerate(nodes)}
    following = [
        {rank[x.id] for step in graph.after(node, "TA") for x in graph.after(step, "L")} - {index}
        for index, node in enumerate(nodes)
    ]
    waits = [0] * len(nodes)
    for index in (index for own in following for index in own):
        waits[index] += 1
    queue = sorted((wait > 0, index) for index, wait in enumerate(waits))
    order: dict[int, Node] = {}
    while queue:
        _, index = heapq.heappop(queue)
        if index in order:
            continue
        order[index] = nodes[index]
        for later in following[index]:
            waits[later] -= 1
            if not waits[later]:
                heapq.heappush(queue, (False, later))
    return list(order.values())
