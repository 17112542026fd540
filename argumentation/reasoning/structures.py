"""Finds a document's structures. The work depends on the cap, not on how many paths there are."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice
from random import Random
from typing import TypeVar

from argumentation.reasoning.document import Inference
from argumentation.reasoning.tasks import Pattern

T = TypeVar("T")
Members = tuple[int, ...]
"""Indexes of components, in the order of a task's roles."""


class SupportGraph:
    def __init__(self, edges: Iterable[tuple[int, int]]) -> None:
        self.edges = dict.fromkeys(sorted(edges))
        self.premises: dict[int, list[int]] = defaultdict(list)
        self.conclusions: dict[int, list[int]] = defaultdict(list)
        for premise, conclusion in self.edges:
            self.premises[conclusion].append(premise)
            self.conclusions[premise].append(conclusion)


def every_link(inferences: Iterable[Inference]) -> SupportGraph:
    """Return the graph with one link for each premise, linked or not."""
    return SupportGraph((premise, target) for sources, target in inferences for premise in sources)


def shuffled(items: Sequence[T], random: Random) -> Iterator[T]:
    """Yield items in random order, at a cost that follows how many are taken (Fisher–Yates)."""
    moved: dict[int, int] = {}
    for at in range(len(items)):
        other = random.randrange(at, len(items))
        yield items[moved.get(other, other)]
        moved[other] = moved.pop(at, at)


class Search:
    def __init__(self, inferences: Sequence[Inference], linked_in_chains: bool) -> None:
        self._linked = [inference for inference in inferences if len(inference[0]) > 1]
        self._single = every_link(inference for inference in inferences if len(inference[0]) == 1)
        self._serial = every_link(inferences) if linked_in_chains else self._single

    def find(self, pattern: Pattern, cap: int, random: Random) -> tuple[list[Members], bool]:
        """Return all instances or, with True, a uniform sample of `cap` where there are more."""
        found = list(islice(self._in_random_order(pattern, random), cap + 1))
        return sorted(found[:cap]), len(found) > cap

    def _in_random_order(self, pattern: Pattern, random: Random) -> Iterator[Members]:
        serial, single = self._serial, self._single
        match pattern:
            case Pattern.ONE_HOP:
                return shuffled(list(serial.edges), random)
            case Pattern.TWO_HOPS:
                return _chains(serial, [(node,) for node in _sorted(serial.premises)], random)
            case Pattern.THREE_HOPS:
                return _chains(serial, list(serial.edges), random)
            case Pattern.LINKED:
                return (_linked(inference, random) for inference in shuffled(self._linked, random))
            case Pattern.CONVERGENT:
                return ((*two, hub) for hub, two in _forks(single.premises, random))
            case Pattern.DIVERGENT:
                return ((hub, *two) for hub, two in _forks(single.conclusions, random))
            case Pattern.TWO_CHAINS:
                return _two_chains(single, random)


def _sorted(neighbours: dict[int, list[int]], least: int = 1) -> list[int]:
    return sorted(node for node, linked in neighbours.items() if len(linked) >= least)


def _linked(inference: Inference, random: Random) -> Members:
    first, second, *others = random.sample(inference[0], len(inference[0]))
    return first, second, inference[1], *sorted(others)


def _forks(neighbours: dict[int, list[int]], random: Random) -> Iterator[tuple[int, list[int]]]:
    for hub in shuffled(_sorted(neighbours, least=2), random):
        yield hub, random.sample(neighbours[hub], 2)


def _numbered(
    groups: Sequence[T], size: Callable[[T], int], rng: Random
) -> Iterator[tuple[T, int]]:
    """Yield each group with each number below its size, in random order, without listing them."""
    starts = [0, *accumulate(map(size, groups))]
    for number in shuffled(range(starts[-1]), rng):
        at = bisect_right(starts, number) - 1
        yield groups[at], number - starts[at]


def _skipping(nodes: list[int], at: int, unwanted: int) -> int:
    """Index `nodes` as if `unwanted` had been replaced by the last one."""
    return nodes[-1] if nodes[at] == unwanted else nodes[at]


def _chains(graph: SupportGraph, middles: Sequence[Members], random: Random) -> Iterator[Members]:
    """Yield each middle, of one component or two, between a premise and a conclusion."""

    def ends(middle: Members) -> tuple[int, int]:
        back = (middle[-1], middle[0]) in graph.edges
        return len(graph.premises[middle[0]]) - back, len(graph.conclusions[middle[-1]]) - back

    def size(middle: Members) -> int:
        before, after = ends(middle)
        return before * after

    for middle, number in _numbered(middles, size, random):
        after, before = divmod(number, ends(middle)[0])
        first = _skipping(graph.premises[middle[0]], before, middle[-1])
        last = _skipping(graph.conclusions[middle[-1]], after, middle[0])
        if first != last:
            yield first, *middle, last


def _two_chains(graph: SupportGraph, random: Random) -> Iterator[Members]:
    """Yield each chain a→b→w for which another one leads to w over other components."""
    supported = {
        end: [step for step in graph.premises[end] if graph.premises[step] not in ([], [end])]
        for end in _sorted(graph.premises, least=2)
    }

    def other_chain(end: int, *taken: int) -> Members:
        steps = (step for step in shuffled(supported[end], random) if step not in taken)
        chains = ((x, y) for y in steps for x in shuffled(graph.premises[y], random))
        return next((chain for chain in chains if chain[0] not in (end, *taken)), ())

    edges = [(step, end) for end in supported for step in supported[end] if other_chain(end, step)]
    for (step, end), at in _numbered(edges, lambda edge: len(graph.premises[edge[0]]), random):
        first = graph.premises[step][at]
        if first != end and (other := other_chain(end, first, step)):
            yield first, step, end, *other
