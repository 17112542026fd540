"""Works out what the Compare view shows, repeating only the steps that a change affects."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.blocks import Block, Paragraph
from app.compare import Choice, notes
from app.compare.comparison import Comparison
from app.compare.matches import CorpusMatches, read_matches
from app.compare.scored import Scored
from app.compare.views import ViewOptions
from app.compare.views.catalogue import VIEWS
from app.memo import Memo
from app.workspace import Workspace
from argumentation.prediction import Run
from base.progress import Progress
from metrics.counts import Rule
from metrics.scores import ALL


@dataclass(frozen=True, slots=True)
class ViewRequest:
    runs: Sequence[Run]
    """All of the project's, in the order to show them."""
    edition: int
    """Must change whenever the project's debates, gold, runs or results do."""
    choice: Choice
    rule: Rule
    view: str
    options: ViewOptions


@dataclass(frozen=True, slots=True)
class ViewContent:
    scored: Scored
    view: str
    options: ViewOptions
    """As asked, less a label that this corpus lacks."""
    basis: str
    cautions: Sequence[Paragraph]
    blocks: Sequence[Block]


class Comparer:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._matches: Memo[CorpusMatches] = Memo(1)
        self._comparison: Memo[Comparison] = Memo(1)

    def build(self, request: ViewRequest, progress: Progress) -> ViewContent:
        scored = Scored(self._compare(request, progress), request.rule, request.choice, progress)
        view, options = VIEWS[request.view], request.options
        if view.needs_gold and options.label not in scored.labels:
            options = replace(options, label=ALL)
        if not view.needs_gold:
            return ViewContent(scored, request.view, options, "", [], view.build(scored, options))
        if not len(scored.comparison.rows):
            why = Paragraph(notes.why_empty(scored.comparison))
            return ViewContent(scored, request.view, options, "", [], [why])
        basis = notes.basis(scored)
        blocks = view.build(scored, options)
        return ViewContent(scored, request.view, options, basis, notes.cautions(scored), blocks)

    def _compare(self, request: ViewRequest, progress: Progress) -> Comparison:
        choice, as_imported = request.choice, request.rule.as_imported
        matches = self._matches.get(
            None,
            (request.edition, choice.corpus, choice.debates, as_imported),
            lambda: read_matches(self._workspace, request.runs, choice, as_imported, progress),
        )
        missed = request.rule.unanswered_missed
        version = (matches, missed, choice.runs, tuple((choice.titles or {}).items()))
        return self._comparison.get(None, version, lambda: Comparison(matches, choice, missed))
