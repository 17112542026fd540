"""Labels components by their words: TF-IDF and logistic regression, with each debate held out."""

from dataclasses import replace
from functools import cache

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from threadpoolctl import threadpool_limits

from argumentation.debate import Debate
from argumentation.structure import StructureItem, gold_components
from argumentation.tidying import comparable
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from llm.baselines.base import Library

ONE_BY_ONE, FOLDS = 20, 5
"""Up to that many debates, each is held out alone; beyond, a fifth of them at a time."""
FEWEST_COMPONENTS, MOST_COMPONENTS = 20, 20_000


class HeldOutLabeller:
    def __init__(self, library: Library, progress: Progress) -> None:
        self._library, self._progress = library, progress
        self._models: dict[int, Pipeline] = {}
        self._examples, self._trained = cache(self._load_examples), cache(self._train)

    def answer(self, debate: Debate, item: StructureItem) -> StructureItem:
        if debate.id not in self._models:
            self._models[debate.id] = self._model_for(debate)
        (label,) = self._models[debate.id].predict([comparable(item.shown[0].text)])
        return replace(item, label=str(label))

    def _model_for(self, debate: Debate) -> Pipeline:
        alike = [
            info.id
            for info in self._library.infos
            if (set(info.scheme.names), info.language)
            == (set(debate.scheme.names), debate.language)
        ]
        folds = len(alike) if len(alike) <= ONE_BY_ONE else FOLDS
        held_out = (
            alike[alike.index(debate.id) % folds :: folds] if debate.id in alike else [debate.id]
        )
        model = self._trained(tuple(key for key in alike if key not in held_out), tuple(held_out))
        if model is None:
            message = tr(
                "There is too little gold to train the tagger for “{debate}”. It needs {fewest} "
                "components, with two labels or more, from other debates with the same labels "
                "and language. Import or annotate more debates.",
                debate=debate.name,
                fewest=FEWEST_COMPONENTS,
            )
            raise TribunaError(message)
        return model

    def _train(self, others: tuple[int, ...], held_out: tuple[int, ...]) -> Pipeline | None:
        unseen = {text for key in held_out for text, _ in self._examples(key)}
        examples: list[tuple[str, str]] = []
        for found in map(self._examples, others):
            # A debate that shares most of its components is a copy, and would give them away.
            if 2 * sum(text in unseen for text, _ in found) <= len(found):
                examples += found
            if len(examples) >= MOST_COMPONENTS:
                break
        if len(examples) < FEWEST_COMPONENTS or len({label for _, label in examples}) < 2:
            return None
        words = TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2), sublinear_tf=True)
        model = make_pipeline(
            words, LogisticRegression(C=10, class_weight="balanced", max_iter=500)
        )
        with threadpool_limits(1):  # So that it sums in the same order everywhere.
            return model.fit(*map(list, zip(*examples, strict=True)))

    def _load_examples(self, debate_id: int) -> list[tuple[str, str]]:
        self._progress.check()
        debate = self._library.load(debate_id)
        return [
            (comparable(part.text), part.label)
            for turn in debate.utterances
            for part in gold_components(debate, turn.number)
        ]
