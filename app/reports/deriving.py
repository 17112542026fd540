"""Works out all that a report needs of a debate while it is loaded, so that it is loaded once."""

from collections.abc import Sequence
from itertools import combinations

from app.compare.agreement import in_order, packed_agreement, reference_coder
from app.compare.baselines import is_stored
from app.compare.views.agreement import usual_pairs
from app.compare.views.overlap import character_cells
from app.corpus.description import tally_of
from app.corpus.markers import markers_in, outcomes_in
from app.corpus.reading import Scope
from app.verdicts.pairs import diagnose_runs
from app.workspace import Workspace
from argumentation.prediction import LAYER, Run
from metrics.counts import Rule


def derive(
    rule: Rule, workbook: bool, workspace: Workspace, debate_id: int, runs: Sequence[Run]
) -> None:
    """Fill the store of derived results for one debate. What this misses is only slower."""
    stored = in_order([run for run in runs if is_stored(run)])
    for run in runs:
        character_cells(workspace, run, debate_id, rule.as_imported)
    diagnose_runs(rule, workspace, debate_id, stored)
    annotators = [*reference_coder(workspace), *(run for run in stored if run.provider == LAYER)]
    others = [run for run in stored if run.provider != LAYER]
    every_pair = combinations([*annotators, *others], 2)
    for pair in every_pair if workbook else usual_pairs(annotators, others):
        packed_agreement(workspace, pair, debate_id, rule.as_imported)
    scope = Scope.of_debate(workspace, debate_id, [run for run in runs if is_stored(run)], rule)
    (info,) = scope.debates
    tally_of(scope, info)
    markers_in(scope, info)
    outcomes_in(scope, info)
