"""Works out what the Compare view shows, repeating only the steps that a change affects."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.blocks import Block, Paragraph
from app.compare import Choice, notes
from app.compare.lineup import Comparison
from app.compare.scored import Scored
from app.compare.survey import Survey, Surveyor
from app.compare.views import Options
from app.compare.views.catalogue import VIEWS
from app.memo import Memo
from app.workspace import Workspace
from argumentation.prediction import Run
from base.progress import Progress
from metrics.counts import Rule
from metrics.scores import ALL


@dataclass(frozen=True, slots=True)
class Question:
    runs: Sequence[Run]
    """All of the project's, in the order to show them."""
    edition: int
    """Must change whenever the project's debates, gold, runs or results do."""
    choice: Choice
    rule: Rule
    view: str
    options: Options


@dataclass(frozen=True, slots=True)
class Answer:
    scored: Scored
    view: str
    options: Options
    """As asked, less a label that this corpus lacks."""
    basis: str
    cautions: Sequence[Paragraph]
    blocks: Sequence[Block]


class Answerer:
    def __init__(self, workspace: Workspace) -> None:
        self._surveyor = Surveyor(workspace)
        self._survey: Memo[Survey] = Memo(1)
        self._comparison: Memo[Comparison] = Memo(1)

    def answer(self, question: Question, progress: Progress) -> Answer:
        scored = Scored(self._compare(question, progress), question.rule, question.choice, progress)
        view, options = VIEWS[question.view], question.options
        if options.label not in scored.labels:
            options = replace(options, label=ALL)
        if not view.needs_gold:
            return Answer(scored, question.view, options, "", [], view.build(scored, options))
        if not len(scored.comparison.rows):
            why = Paragraph(notes.why_empty(scored.comparison))
            return Answer(scored, question.view, options, "", [], [why])
        basis = notes.basis(scored)
        blocks = view.build(scored, options)
        return Answer(scored, question.view, options, basis, notes.cautions(scored), blocks)

    def _compare(self, question: Question, progress: Progress) -> Comparison:
        choice, as_imported = question.choice, question.rule.as_imported
        survey = self._survey.get(
            None,
            (question.edition, choice.corpus, choice.debates, as_imported),
            lambda: self._surveyor.survey(question.runs, choice, as_imported, progress),
        )
        version = (survey, choice.runs, tuple((choice.titles or {}).items()))
        return self._comparison.get(None, version, lambda: Comparison(survey, choice))
