"""The baseline that learns spans from the project's gold. Its models last for one run."""

from base.i18n import later
from base.progress import Progress
from llm.baselines.base import Baseline, Library, Predictor


def _prepare(library: Library, progress: Progress) -> Predictor:
    from llm.baselines.tagger.folds import HeldOutTagger

    return HeldOutTagger(library, progress).find


BASELINE = Baseline(
    "tagger",
    later("Learns from the gold of the project's other debates. Takes some seconds a debate."),
    _prepare,
)
