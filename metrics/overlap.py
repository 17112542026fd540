"""Character overlap: a second opinion that has no pairs and no threshold."""

from collections.abc import Iterable, Sequence

from argumentation.debate import Range
from argumentation.prediction import Quote


def character_counts(gold: Iterable[Range], quotes: Sequence[Quote]) -> tuple[int, int, int]:
    """TP, FP and FN in characters. A quote with no place in the text is false from end to end."""
    placed = [(q.start, q.end) for q in quotes if q.start is not None and q.end is not None]
    invented = sum(len(quote.text.strip()) for quote in quotes if quote.start is None)
    wanted, given = _as_bits(gold), _as_bits(placed)
    shared = (wanted & given).bit_count()
    return shared, given.bit_count() - shared + invented, wanted.bit_count() - shared


def _as_bits(ranges: Iterable[Range]) -> int:
    bits = 0
    for start, end in ranges:
        bits |= (1 << end) - (1 << start)
    return bits
