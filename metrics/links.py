"""Tells which gold span and which quote are about the same words.

The scorer pairs whatever is left, however unlike. Causes and verdicts need to know which of its
pairs mean something, and which near misses it parted.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from argumentation.debate import Range, Span
from argumentation.prediction import Quote
from argumentation.tidying import comparable
from metrics.matching import Pair, compare

_LEAST_OVERLAP = 0.25
_ALIKE_IF_REWORDED = 0.5
_ALIKE_ANYWHERE = 0.7


class Item(NamedTuple):
    """A gold span or a quote."""

    at: int
    """The index among the utterance's gold spans, or quotes, of its label."""
    text: str
    """As it is compared."""
    nth: int
    """How many earlier ones have the same text."""
    ranges: tuple[Range, ...]
    """Empty for a quote that has no place in the utterance."""
    verbatim: bool = True
    key: str | None = None
    """A gold span's key."""

    @property
    def size(self) -> int:
        return sum([end - start for start, end in self.ranges])


class Link(NamedTuple):
    """A match, a near miss, or a gold span or a quote on its own."""

    gold: Item | None
    quote: Item | None
    pair: Pair | None = None
    matched: bool = False


def gold_items(spans: Iterable[Span], text: str) -> list[Item]:
    items: list[Item] = []
    for at, span in enumerate(spans):
        compared = comparable(span.text_in(text))
        items.append(Item(at, compared, _nth(compared, items), span.ranges, key=span.key))
    return items


def quote_items(quotes: Iterable[Quote], text: str) -> list[Item]:
    items: list[Item] = []
    for at, quote in enumerate(quotes):
        compared = comparable(quote.text)
        ranges = () if quote.start is None or quote.end is None else ((quote.start, quote.end),)
        verbatim = bool(ranges) and comparable(text[quote.start : quote.end]) == compared
        items.append(Item(at, compared, _nth(compared, items), ranges, verbatim))
    return items


def shared(first: Sequence[Range], second: Sequence[Range]) -> int:
    """Count the characters that lie in both."""
    return sum([max(0, min(b, d) - max(a, c)) for a, b in first for c, d in second])


def share_in(part: Item, whole: Item) -> float:
    """Return how much of `part` lies in `whole`, from 0 to 1."""
    return shared(part.ranges, whole.ranges) / (part.size or 1)


def coincidence(first: Item, second: Item) -> float:
    """Return how much of the longer lies in the shorter, from 0 to 1."""
    return shared(first.ranges, second.ranges) / (max(first.size, second.size) or 1)


def overlap(first: Item, second: Item) -> bool:
    both = shared(first.ranges, second.ranges)
    return both > 0 and both >= _LEAST_OVERLAP * min(first.size, second.size)


def related(gold: Item, quote: Item, pair: Pair) -> bool:
    """Tell whether the two are about the same words, whatever the threshold."""
    alike = _ALIKE_ANYWHERE if quote.verbatim else _ALIKE_IF_REWORDED
    # Words that occur twice are placed at the first occurrence, which need not be the gold's.
    return pair.similarity > alike or overlap(gold, quote) or f" {quote.text}" in f" {gold.text}"


def link_up(
    gold: Sequence[Item], quotes: Sequence[Item], pairs: Iterable[Pair], threshold: Fraction
) -> list[Link]:
    """Put each gold span and each quote in exactly one link. The matches are the scorer's."""
    free_gold, free_quotes = dict(enumerate(gold)), dict(enumerate(quotes))
    links: list[Link] = []

    def join(pair: Pair, matched: bool) -> None:
        links.append(Link(free_gold.pop(pair.gold), free_quotes.pop(pair.quote), pair, matched))

    for pair in pairs:
        matched = pair.matches(threshold)
        if matched or related(gold[pair.gold], quotes[pair.quote], pair):
            join(pair, matched)
    near = [(g, q) for g in free_gold.values() for q in free_quotes.values() if overlap(g, q)]
    for g, q in sorted(near, key=lambda both: (-coincidence(*both), both[0].at, both[1].text)):
        if g.at in free_gold and q.at in free_quotes:
            join(compare(g.text, q.text, g.at, q.at), False)
    links += [Link(item, None) for item in free_gold.values()]
    links += [Link(None, item) for item in free_quotes.values()]
    return sorted(links, key=_reading_order) if len(links) > 1 else links


def _reading_order(link: Link) -> tuple[bool, tuple[Range, ...], str]:
    item = link.gold or link.quote
    assert item is not None
    return not item.ranges, item.ranges, item.text


def _nth(text: str, earlier: list[Item]) -> int:
    return sum([item.text == text for item in earlier])
