"""A zoomable box-and-arrow view: describe a `Graph`, and give it to a `GraphView`."""

from widgets.common.graph.model import Arrow, ArrowStyle, Box, Emphasis, Graph
from widgets.common.graph.view import GraphView

__all__ = ["Arrow", "ArrowStyle", "Box", "Emphasis", "Graph", "GraphView"]
