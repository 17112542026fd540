"""Lays boxes out in one column, in their order. Arrows run beside them, each in a free lane."""

from bisect import bisect_left, insort
from collections import defaultdict

from widgets.common.graph.model import Arrow, Graph, GraphLayout, Rect, Sizes, drawable_arrows

_GAP = 8
_PORT = 13
_LANE = 11
_TAIL = 22


def timeline_layout(graph: Graph, sizes: Sizes) -> GraphLayout:
    arrows = [arrow for arrow, box in drawable_arrows(graph) if arrow.target == box]
    layout, ports = _place(graph, arrows, sizes)
    places = layout.places
    first_lane = max((places[arrow.key].right for arrow in arrows), default=0) + 16
    lanes = _lanes({arrow.key: (places[arrow.key].y, ports[arrow.key]) for arrow in arrows})
    for arrow in arrows:
        label, port = places[arrow.key], ports[arrow.key]
        lane = first_lane + lanes[arrow.key] * _LANE
        head = [(label.right, label.y), (lane, label.y), (lane, port), (graph.box_width, port)]
        tails = [
            [(graph.box_width, places[source].y if at else label.y), (label.left, label.y)]
            for at, source in enumerate(arrow.sources)
        ]
        layout.lines[arrow.key] = [*tails, head]
    return layout


def _place(graph: Graph, arrows: list[Arrow], sizes: Sizes) -> tuple[GraphLayout, dict[str, float]]:
    """Place the boxes, each tall enough for its labels and for the heads aimed at it."""
    leaving, arriving = defaultdict(list), defaultdict(list)
    for arrow in arrows:
        leaving[arrow.sources[0]].append(arrow.key)
        arriving[arrow.target].append(arrow.key)
    layout, ports, top = GraphLayout(), {}, 0.0
    for box in graph.boxes:
        y = top + 4
        for key in reversed(leaving[box.key]):
            layout.places[key] = Rect.at(graph.box_width + _TAIL, y, sizes[key])
            y += sizes[key][1] + 4
        for key in arriving[box.key]:
            ports[key] = y + _PORT / 2 + 2
            y += _PORT
        height = max(sizes[box.key][1], y + 8 - top)
        layout.places[box.key] = Rect.at(0, top, (graph.box_width, height))
        top += height + _GAP
    return layout, ports


def _lanes(reaches: dict[str, tuple[float, float]]) -> dict[str, int]:
    """Give each arrow a lane, the inner ones to the short arrows."""
    lanes: list[list[tuple[float, float]]] = []
    chosen = {}
    for key, ends in sorted(reaches.items(), key=lambda item: abs(item[1][0] - item[1][1])):
        reach = (min(ends) - 3, max(ends) + 3)
        free = (at for at, lane in enumerate(lanes) if _fits(lane, reach))
        chosen[key] = next(free, len(lanes))
        if chosen[key] == len(lanes):
            lanes.append([])
        insort(lanes[chosen[key]], reach)
    return chosen


def _fits(lane: list[tuple[float, float]], reach: tuple[float, float]) -> bool:
    at = bisect_left(lane, reach)
    return all(end < reach[0] or start > reach[1] for start, end in lane[max(at - 1, 0) : at + 1])
