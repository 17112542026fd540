"""The agreement between any two coders: gold layers, the reference among them, and runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from app.compare.baselines import predictions_of
from app.compare.matches import Rows
from app.memo import Memo
from app.workspace import Workspace
from argumentation.debate import Debate, DebateInfo
from argumentation.prediction import LAYER, Predictions, Run, Status
from argumentation.scheme import LabelScheme
from argumentation.tidying import comparable
from base.progress import Progress
from metrics.agreement import Agreement, Marking, Markings, PackedAgreement, Words, pack_agreement
from metrics.counts import Rule
from metrics.jackknife import Estimate
from storage.db.layers import list_layers

REFERENCE_ID = -100
"""Stands for the reference among the ids of runs."""
_NOTHING = Marking()
_markings: Memo[Markings] = Memo(24)
_words: Memo[dict[int, Words]] = Memo(2)

Coders = tuple[Run, Run]


@dataclass(frozen=True, eq=False)
class CoderAgreement:
    """Two coders on the utterances and labels that both have done. `first` stands as the gold."""

    first: Run
    second: Run
    scheme: LabelScheme
    rows: Rows
    figures: Agreement

    def measures(self, rule: Rule) -> dict[str, list[Estimate]]:
        """Return each measure by its name in the `agreement` table."""
        return {
            "f1": self.figures.f1(rule),
            "token_kappa": self.figures.token_kappa,
            "unitized_alpha": self.figures.unitized_alpha,
        }

    @property
    def utterances(self) -> list[int]:
        """Return how many utterances each label rests on, and then all labels."""
        return [*self.figures.arrays.answered.sum(axis=0).tolist(), len(self.rows)]


def reference_coder(workspace: Workspace) -> list[Run]:
    """Return the reference layer as a run, if the project has one."""
    names = [layer.name for layer in list_layers(workspace.project) if layer.is_reference]
    return [Run(name, LAYER, name, id=REFERENCE_ID) for name in names]


def in_order(coders: Sequence[Run]) -> list[Run]:
    """Put the reference first, then annotators, then runs. The first's side breaks ties."""
    return sorted(
        coders,
        key=lambda run: (run.provider != LAYER, run.id != REFERENCE_ID, run.id < 0, abs(run.id)),
    )


def agreements(
    workspace: Workspace,
    debates: Sequence[DebateInfo],
    pairs: Sequence[Coders],
    as_imported: bool,
    progress: Progress,
) -> Iterator[CoderAgreement]:
    """Measure each pair's agreement on debates that share their labels.

    One pass compares every pair, so that each debate is loaded once. The results are large, so
    they are then read back a pair at a time: do that inside `project.read()`.
    """
    ordered = [(first, second) for first, second in map(in_order, pairs)]
    for info in progress.track(debates) if len(ordered) > 1 else ():
        for pair in ordered:
            packed_agreement(workspace, pair, info.id, as_imported)
    for pair in ordered:
        parts = {
            info.id: packed
            for info in progress.track(debates)
            if (packed := packed_agreement(workspace, pair, info.id, as_imported)).numbers
        }
        yield _joined(debates[0].scheme, pair, parts)


def packed_agreement(
    workspace: Workspace, pair: Coders, debate_id: int, as_imported: bool
) -> PackedAgreement:
    """Return the comparison of two coders on one debate, kept until either of them changes."""

    def compare() -> PackedAgreement:
        debate = workspace.debate(debate_id, as_imported=as_imported)
        first, second = (_markings_of(workspace, run, debate, as_imported) for run in pair)
        return pack_agreement(debate.utterances, debate.scheme.names, first, second)

    return workspace.keep(("agreement", as_imported), pair, debate_id, compare)


def _joined(scheme: LabelScheme, pair: Coders, parts: dict[int, PackedAgreement]) -> CoderAgreement:
    figures = Agreement.of(list(parts.values()), scheme.names)
    done = np.asarray(figures.arrays.answered.any(axis=0))
    rows = Rows.of({key: part.numbers for key, part in parts.items()})
    scheme = scheme.only(list(compress(scheme.names, done)))
    return CoderAgreement(*pair, scheme, rows, figures.only(done))


def _markings_of(workspace: Workspace, run: Run, debate: Debate, as_imported: bool) -> Markings:
    def find_words() -> dict[int, Words]:
        return {turn.number: Words(turn.text) for turn in debate.utterances}

    def read() -> Markings:
        words = _words.get((debate.id, as_imported), workspace.version(None, debate.id), find_words)
        if run.id == REFERENCE_ID:
            return _layer_markings(debate, words)
        if run.provider == LAYER and not as_imported:
            return _layer_markings(workspace.debate(debate.id, run.model), words)
        return _run_markings(predictions_of(workspace, run, debate.id, as_imported), words)

    return _markings.get((run.id, debate.id, as_imported), workspace.version(run, debate.id), read)


def _layer_markings(debate: Debate, words: dict[int, Words]) -> Markings:
    def marking(number: int, label: str) -> Marking:
        spans = [span for span in debate.gold.spans_in(number) if span.label == label]
        texts = [(comparable(debate.text_of(span)), at) for at, span in enumerate(spans)]
        return words[number].marking(texts, [piece for span in spans for piece in span.ranges])

    done = debate.gold.annotated & words.keys()
    return {n: {label: marking(n, label) for label in debate.scheme.names} for n in done}


def _run_markings(predictions: Predictions, words: dict[int, Words]) -> Markings:
    """Return the answers that could be read. A quote with no place in the text marks no word."""
    found: dict[int, dict[str, Marking]] = {}
    for number in predictions.keys() & words.keys():
        found[number] = markings = {}
        for label, answer in predictions[number].items():
            if answer.status is Status.OK and answer.quotes:
                quotes = answer.quotes
                texts = sorted([(comparable(quote.text), at) for at, quote in enumerate(quotes)])
                ranges = [(q.start, q.end) for q in quotes if q.start is not None and q.end]
                markings[label] = words[number].marking(texts, ranges)
            elif answer.status is Status.OK:
                markings[label] = _NOTHING
    return found
