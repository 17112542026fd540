from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from app.importing.debates import import_paths
from widgets.common.graph import Arrow, Box, Graph
from widgets.common.graph.drawing import GraphDrawing
from widgets.map.graphs import component_graph, timeline_graph


def assert_readable(graph):
    drawing = GraphDrawing(graph)
    assert set(drawing.places) == {part.key for part in (*graph.boxes, *graph.arrows)}
    assert not any(a.meets(b) for a, b in combinations(drawing.places.values(), 2))


@st.composite
def graphs(draw):
    """With cycles, shared and linked premises, and undercutters of undercutters."""
    keys = [f"s{at}" for at in range(draw(st.integers(2, 8)))]
    arrows = []
    for at in range(draw(st.integers(0, 10))):
        sources = draw(st.lists(st.sampled_from(keys), min_size=1, max_size=3, unique=True))
        target = draw(st.sampled_from([*keys, *(arrow.key for arrow in arrows)]))
        arrows.append(Arrow(f"r{at}", tuple(sources), target, "supports"))
    return Graph(tuple(Box(key, "word " * draw(st.integers(0, 40))) for key in keys), tuple(arrows))


@given(graphs())
def test_everything_is_drawn_and_nothing_overlaps(graph):
    assert_readable(graph)


def test_so_it_is_for_real_debates(workspace, corpora):
    import_paths(workspace, [corpora / "debiss", corpora / "aif"])
    for info in workspace.debates():
        debate = workspace.debate(info.id)
        assert_readable(component_graph(debate, None, unlinked=True, outcomes={}))
        assert_readable(timeline_graph(debate, unlinked=True, outcomes={}))
