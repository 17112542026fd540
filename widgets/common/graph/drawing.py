"""A graph once it is measured and laid out: what lies where, and what lies next to it."""

from widgets.common.graph import lettering
from widgets.common.graph.layered import layered_layout
from widgets.common.graph.model import Graph, Rect
from widgets.common.graph.timeline import timeline_layout

PADDING = 10
TITLE_HEIGHT = 18
_LABEL_HEIGHT = 20
_WIDEST_LABEL = 260
_MARGIN = 18


class GraphDrawing:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.boxes = {box.key: box for box in graph.boxes}
        room = graph.box_width - 2 * PADDING
        self.text = {box.key: lettering.wrapped(box.text, room, graph.lines) for box in graph.boxes}
        sizes: dict[str, tuple[float, float]] = {
            arrow.key: (
                min(lettering.width_of(arrow.label, True), _WIDEST_LABEL) + 16,
                _LABEL_HEIGHT,
            )
            for arrow in graph.arrows
        }
        for key, lines in self.text.items():
            height = TITLE_HEIGHT + len(lines) * lettering.LINE_HEIGHT + PADDING + 4
            sizes[key] = (graph.box_width, height)
        layout = (timeline_layout if graph.timeline else layered_layout)(graph, sizes)
        self.places, self.lines = layout.places, layout.lines
        self.arrows = {arrow.key: arrow for arrow in graph.arrows if arrow.key in self.lines}
        self.reaches = {
            key: Rect.around([point for line in lines for point in line])
            for key, lines in self.lines.items()
        }
        self.bounds = _around([*self.places.values(), *self.reaches.values()])

    def key_at(self, x: float, y: float) -> str | None:
        point = Rect(x - 2, y - 2, x + 2, y + 2)
        return next((key for key, place in self.places.items() if place.meets(point)), None)

    def neighbour(self, key: str | None, right: int, down: int) -> str | None:
        """Return the nearest box or label in a direction; the first one if none is selected."""
        if key not in self.places:
            return next(iter(self.places), None)
        here = self.places[key]

        def distance(place: Rect) -> float | None:
            dx = max(place.left - here.right, here.left - place.right, 0)
            dy = max(place.top - here.bottom, here.top - place.bottom, 0)
            ahead = (place.x - here.x) * right + (place.y - here.y) * down
            along, across = (dx, dy) if right else (dy, dx)
            return along + 4 * across + abs(place.y - here.y) / 100 if ahead > 0 < along else None

        near = ((distance(place), other) for other, place in self.places.items())
        return min(((far, other) for far, other in near if far is not None), default=(0, key))[1]

    def describe(self, key: str) -> str:
        """Describe a box or an arrow in full, for tooltips and screen readers."""
        if box := self.boxes.get(key):
            return f"{box.title}\n{box.text[:2000]}".strip()
        arrow = self.arrows[key]
        target = self.boxes.get(arrow.target)
        sources = [self.boxes[source].text[:200] for source in arrow.sources]
        end = target.text[:200] if target else self.arrows[arrow.target].label
        return "\n".join([*sources, f"→ {arrow.label} →", end])


def _around(rects: list[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects or [Rect(0, 0, 0, 0)], strict=True)
    return Rect(
        min(lefts) - _MARGIN, min(tops) - _MARGIN, max(rights) + _MARGIN, max(bottoms) + _MARGIN
    )
