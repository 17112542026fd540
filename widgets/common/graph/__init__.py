"""A zoomable box-and-arrow view: describe a `Graph`, and give it to a `GraphView`."""

from widgets.common.graph.model import Arrow, Box, Graph, Look, Mark
from widgets.common.graph.view import GraphView

__all__ = ["Arrow", "Box", "Graph", "GraphView", "Look", "Mark"]
