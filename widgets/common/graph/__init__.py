"""A zoomable box-and-arrow view: describe a `Graph`, and give it to a `GraphView`."""

from widgets.common.graph.drawing import GraphDrawing
from widgets.common.graph.model import Arrow, ArrowStyle, ArrowVerdict, Box, Emphasis, Graph
from widgets.common.graph.view import GraphView

__all__ = [
    "Arrow",
    "ArrowStyle",
    "ArrowVerdict",
    "Box",
    "Emphasis",
    "Graph",
    "GraphDrawing",
    "GraphView",
]
