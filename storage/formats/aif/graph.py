"""The nodes and edges of an AIF map."""

from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from base.i18n import tr
from storage.formats.text import fault, folded, other_file
from storage.formats.trees import json_text


class Node(NamedTuple):
    id: str
    type: str
    text: str


class Graph:
    def __init__(self, path: Path, data: Any) -> None:
        data = data.get("AIF", data.get("aif", data)) if isinstance(data, dict) else None
        if not isinstance(data, dict) or "nodes" not in data:
            raise other_file(path, tr("This JSON file is neither an AIF map nor CDCP."))
        self.nodes: dict[str, Node] = {}
        for name, kind, text in _records(path, data, "nodes", "nodeID", "type", "text"):
            node = Node(name, folded(kind).upper(), text)
            if self.nodes.setdefault(node.id, node) != node:
                raise fault(path, tr("The id “{name}” is used twice.", name=node.id))
        self._before: dict[str, list[Node]] = defaultdict(list)
        self._after: dict[str, list[Node]] = defaultdict(list)
        self.loose_edges = 0
        for source, target in dict.fromkeys(_records(path, data, "edges", "fromID", "toID")):
            if source in self.nodes and target in self.nodes:
                self._after[source].append(self.nodes[target])
                self._before[target].append(self.nodes[source])
            else:
                self.loose_edges += 1
        said = data.get("locutions")
        self.times = {
            json_text(own.get("nodeID")): str(own["start"])
            for own in (said if isinstance(said, list) else [])
            if isinstance(own, dict) and own.get("start")
        }

    def of_type(self, *types: str) -> list[Node]:
        return [node for node in self.nodes.values() if node.type in types]

    def before(self, node: Node, *types: str) -> list[Node]:
        return [other for other in self._before.get(node.id, ()) if other.type in types]

    def after(self, node: Node, *types: str) -> list[Node]:
        return [other for other in self._after.get(node.id, ()) if other.type in types]


def _records(path: Path, data: dict[str, Any], name: str, *fields: str) -> list[tuple[str, ...]]:
    """Each record needs its first two fields."""
    records = data.get(name)
    if not isinstance(records, list):
        raise fault(path, tr("The map has no list of “{name}”.", name=name))
    for number, record in enumerate(records, 1):
        for field in fields[:2]:
            if not isinstance(record, dict) or record.get(field) is None:
                cause = tr(
                    "Item {n} of “{name}” has no “{field}”.", n=number, name=name, field=field
                )
                raise fault(path, cause)
    return [tuple(json_text(record.get(field)) for field in fields) for record in records]
