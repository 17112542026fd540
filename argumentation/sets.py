"""Named sets of debates, such as development and test, and the record of their seals."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class DebateSet:
    name: str
    debates: frozenset[int] = frozenset()
    sealed: bool = False
    """Its debates can be run, but not shown or learnt from, whatever other set has them."""
    id: int = 0


@dataclass(frozen=True, slots=True)
class SealEvent:
    """The sealing of some of a set's debates, or the opening of all of them."""

    set_id: int
    set_name: str
    sealed: bool
    debates: frozenset[int]
    last_run: int
    """The id of the newest run at that moment. Ids order runs even if a clock was wrong."""
    author: str
    created: str
