"""The baseline that learns. Its models live in memory for one run and are never stored."""

from base.i18n import later
from base.progress import Progress
from llm.baseline import Library, Predictor

DESCRIPTION = later(
    "Learns from the gold of the project's other debates. Takes some seconds a debate."
)


def prepare(library: Library, progress: Progress) -> Predictor:
    from llm.tagger.folds import HeldOutTagger

    return HeldOutTagger(library, progress).find
