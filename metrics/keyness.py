"""How strongly a word sets one body of text apart from another."""

from math import log, log2

NOTABLE = 3.84
"""The log-likelihood that chance exceeds one time in twenty, were words independent."""


def log_likelihood(first: int, first_total: int, second: int, second_total: int) -> float:
    """Return G² of the two-by-two table of the word and all other words in two bodies of text."""
    total, uses = first_total + second_total, first + second
    cells = (
        (first, first_total * uses),
        (second, second_total * uses),
        (first_total - first, first_total * (total - uses)),
        (second_total - second, second_total * (total - uses)),
    )
    return max(0.0, 2 * sum(seen * log(seen * total / margins) for seen, margins in cells if seen))


def log_ratio(first: int, first_total: int, second: int, second_total: int) -> float:
    """Return the binary log of the ratio of the word's two rates. A zero counts as a half."""
    return log2(((first or 0.5) / first_total) / ((second or 0.5) / second_total))
