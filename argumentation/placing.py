"""Finds where in an utterance each quote stands. Gold is never used to choose a place."""

from collections.abc import Iterable

from argumentation.prediction import Placement, Quote


def place_quotes(text: str, quotes: Iterable[str]) -> tuple[Quote, ...]:
    """Place one label's quotes, in the order given. Blank ones are dropped."""
    return tuple(
        Quote(quote, Placement.EXACT, at, at + len(quote))
        if (at := text.find(quote)) >= 0
        else Quote(quote)
        for quote in quotes
        if quote.strip()
    )
