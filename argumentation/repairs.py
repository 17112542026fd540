"""What may have to be mended to read a reply. Predictions keep the codes."""

from enum import StrEnum

from base.i18n import later, tr


class Repair(StrEnum):
    THINKING = "thinking"
    FENCE = "fence"
    PROSE = "prose"
    SYNTAX = "syntax"
    SEVERAL = "several-answers"
    KEY = "key"
    SHAPE = "shape"
    NOT_A_LIST = "not-a-list"
    MISSING = "missing-label"
    RANGE = "range"


_DESCRIPTIONS: dict[str, str] = {
    Repair.THINKING: later("The model's thinking before the answer was left out."),
    Repair.FENCE: later("The answer was taken out of a code block."),
    Repair.PROSE: later("Text around the answer was left out."),
    Repair.SYNTAX: later("The JSON was faulty, as with single quotes or a trailing comma."),
    Repair.SEVERAL: later("The reply held several answers; the final one was read."),
    Repair.KEY: later("A label was spelled in another way."),
    Repair.SHAPE: later("The answer was arranged in another way than was asked."),
    Repair.NOT_A_LIST: later("A single value or null stood where a list was asked for."),
    Repair.MISSING: later("The answer left out this label, which was read as having no spans."),
    Repair.RANGE: later("A range of clauses was reversed, out of bounds or oddly written."),
}


def describe_repair(code: str) -> str:
    """Return a sentence for the user, or the code itself if this release does not know it."""
    return tr(_DESCRIPTIONS[code]) if code in _DESCRIPTIONS else code
