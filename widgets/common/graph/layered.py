"""Lays a graph out in columns: conclusions at the left, what bears on them to their right.

Every label and every box owns a horizontal band that holds all that hangs from it, so nothing
overlaps, and a line that skips columns has a free lane. Nothing here recurses.
"""

from collections import defaultdict

from widgets.common.graph.model import (
    Arrow,
    Graph,
    GraphLayout,
    Polyline,
    Rect,
    Sizes,
    drawable_arrows,
)

_ROW_GAP = 12
_GROUP_GAP = 18
_HEAD_ROOM = 46
"""Between a box and the labels of the arrows that end at it."""
_TAIL_ROOM = 26
_LANE = 12
_DEEPEST_DROP = 170
"""A parent is centred on its children, but stays in sight of the first when they are many."""

Link = tuple[str, str]
"""An arrow's key and one of its sources."""


def layered_layout(graph: Graph, sizes: Sizes) -> GraphLayout:
    return _Layered(graph, sizes).layout


class _Layered:
    def __init__(self, graph: Graph, sizes: Sizes) -> None:
        self.layout = GraphLayout()
        self.sizes = sizes
        self.width = graph.box_width
        self.incoming: dict[str, list[Arrow]] = defaultdict(list)
        for arrow, box in drawable_arrows(graph):
            self.incoming[box].append(arrow)
        arrows = [arrow for arriving in self.incoming.values() for arrow in arriving]
        self.labels = {arrow.key for arrow in arrows}
        self.label_width = max((sizes[arrow.key][0] for arrow in arrows), default=0)
        self.pitch = self.width + _HEAD_ROOM + self.label_width + _TAIL_ROOM
        self.column: dict[str, int] = {}
        self.backward: dict[Link, float] = {}
        """The links that close a cycle, with the height of the lane that each returns by."""
        self.lanes: dict[Link, float] = {}
        self.top = 0.0

        sources = {source for arrow in arrows for source in arrow.sources}
        keys = [box.key for box in graph.boxes]
        joined = [key for key in keys if key in sources or key in self.incoming]
        self._assign_columns(sorted(joined, key=sources.__contains__))
        for group in self._groups(joined):
            self._place_group(group)
        self._place_loose([key for key in keys if key not in self.column])
        for box, arriving in self.incoming.items():
            self._route(box, arriving)

    def _links_into(self, box: str) -> list[Link]:
        return [(arrow.key, s) for arrow in self.incoming.get(box, ()) for s in arrow.sources]

    def _assign_columns(self, starts: list[str]) -> None:
        """Find the links that close cycles, depth first; then the longest path to each box."""
        finished: list[str] = []
        for start in starts:
            if start in self.column:
                continue
            self.column[start] = 0
            path = {start: iter(self._links_into(start))}
            while path:
                link = next(path[next(reversed(path))], None)
                if link is None:
                    finished.append(path.popitem()[0])
                elif link[1] in path:
                    self.backward[link] = 0
                elif link[1] not in self.column:
                    self.column[link[1]] = 0
                    path[link[1]] = iter(self._links_into(link[1]))
        for box in reversed(finished):
            for link in self._links_into(box):
                if link not in self.backward:
                    self.column[link[1]] = max(self.column[link[1]], self.column[box] + 1)

    def _groups(self, keys: list[str]) -> list[list[str]]:
        """Return the connected parts, each in the order of its columns."""
        near = defaultdict(list)
        for box in self.incoming:
            for _, source in self._links_into(box):
                near[box].append(source)
                near[source].append(box)
        order = {key: at for at, key in enumerate(keys)}
        groups, seen = [], set()
        for key in keys:
            if key not in seen:
                seen.add(key)
                group = [key]
                for member in group:
                    new = [other for other in dict.fromkeys(near[member]) if other not in seen]
                    seen.update(new)
                    group += new
                groups.append(sorted(group, key=lambda k: (self.column[k], order[k])))
        return groups

    def _place_group(self, group: list[str]) -> None:
        children = self._hang(group)
        bands: dict[str | Link, float] = {}
        for node in reversed(children):
            height = self.sizes[node][1] + _ROW_GAP if isinstance(node, str) else _LANE
            bands[node] = max(height, sum(bands[child] for child in children[node]))
        tops: dict[str | Link, float] = {}
        for root in (key for key in group if self.column[key] == 0):
            tops[root] = self.top
            self.top += bands[root]
        self.top += _GROUP_GAP
        for node, own_children in children.items():
            top = tops[node] + (bands[node] - sum(bands[child] for child in own_children)) / 2
            for child in own_children:
                tops[child] = top
                top += bands[child]
            self._place(node, tops[node], bands[node])

    def _hang(self, group: list[str]) -> dict[str | Link, list[str | Link]]:
        """Build a forest, parents first. A box hangs from one label; its other links get lanes."""
        children: dict[str | Link, list[str | Link]] = {}
        hung = set()
        for box in group:
            arrows = self.incoming.get(box, [])
            children[box] = [arrow.key for arrow in arrows]
            for arrow in arrows:
                self.column[arrow.key] = self.column[box]
                children[arrow.key] = []
                for source in arrow.sources:
                    link = (arrow.key, source)
                    if link in self.backward:
                        self.backward[link] = self.top
                        self.top += _LANE
                    elif source not in hung and self.column[source] == self.column[box] + 1:
                        hung.add(source)
                        children[arrow.key].append(source)
                    else:
                        children[arrow.key].append(link)
                        children[link] = []
        return children

    def _place(self, node: str | Link, top: float, band: float) -> None:
        middle = top + band / 2
        if not isinstance(node, str):
            self.lanes[node] = middle
            return
        width, height = self.sizes[node]
        left = self.column[node] * self.pitch
        if node in self.labels:
            left += self.width + _HEAD_ROOM + (self.label_width - width) / 2
        middle = min(middle, top + max(_DEEPEST_DROP, (height + _ROW_GAP) / 2))
        self.layout.places[node] = Rect.at(left, middle - height / 2, (width, height))

    def _place_loose(self, keys: list[str]) -> None:
        """Put the boxes with no arrow in rows underneath."""
        pitch = self.width + 2 * _ROW_GAP
        drawn = max(self.column.values(), default=0) * self.pitch
        across = min(max(int(drawn // pitch) + 1, 3), 5)
        for start in range(0, len(keys), across):
            row = keys[start : start + across]
            for at, key in enumerate(row):
                self.layout.places[key] = Rect.at(at * pitch, self.top, self.sizes[key])
            self.top += max(self.sizes[key][1] for key in row) + 2 * _ROW_GAP

    def _route(self, box: str, arrows: list[Arrow]) -> None:
        places = self.layout.places
        target = places[box]
        direct = [arrow.key for arrow in arrows if arrow.target == box]
        step = min((target.bottom - target.top - 16) / len(direct), 16)
        ports = {
            key: target.y + (at - (len(direct) - 1) / 2) * step for at, key in enumerate(direct)
        }
        for at, arrow in enumerate(arrows):
            label = places[arrow.key]
            if arrow.key in ports:
                bend = target.right + _HEAD_ROOM - 6
                port = ports[arrow.key]
                head = [(label.left, label.y), (bend, label.y), (target.right + 16, port)]
                head.append((target.right, port))
            else:
                head = _onto_label(label, places[arrow.target], arrows[at - 1].key == arrow.target)
            tails = [self._tail((arrow.key, source)) for source in arrow.sources]
            self.layout.lines[arrow.key] = [*tails, head]

    def _tail(self, link: Link) -> Polyline:
        label, source = (self.layout.places[key] for key in link)
        turn = (self.column[link[0]] + 1) * self.pitch - _TAIL_ROOM
        end = [(turn + 4, label.y), (label.right, label.y)]
        if link in self.backward:
            lane, out, back = self.backward[link], source.left - 12, turn + 12
            corners = [(out, source.y), (out, lane), (back, lane), (back, label.y)]
            return [(source.left, source.y), *corners, end[-1]]
        start = [(source.left, source.y), (source.left - 6, source.y)]
        if link in self.lanes and source.left > turn + 2 * _TAIL_ROOM:
            lane = self.lanes[link]
            return [*start, (source.left - _TAIL_ROOM + 4, lane), (turn + 20, lane), *end]
        return [*start, *end]


def _onto_label(label: Rect, target: Rect, adjacent: bool) -> Polyline:
    """Route an arrow up to another arrow's label, going round any label in between."""
    if adjacent:
        return [(label.x, label.top), (target.x, target.bottom)]
    side, under = min(label.left, target.left) - 10, target.bottom + 16
    corners = [(side, label.y), (side, under), (target.left + 12, under)]
    return [(label.left, label.y), *corners, (target.left + 12, target.bottom)]
