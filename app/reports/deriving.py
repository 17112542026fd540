"""Works out all that a report needs of a debate while it is loaded, so that it is loaded once."""

from collections.abc import Sequence
from itertools import combinations

from app.compare.agreement import in_order, packed_agreement, reference_coder
from app.compare.baselines import is_stored
from app.compare.views.agreement import usual_pairs
from app.compare.views.overlap import character_cells
from app.tables import Selection
from app.verdicts.pairs import diagnoses
from argumentation.prediction import LAYER, Run


def derive(selection: Selection, workbook: bool, debate_id: int, runs: Sequence[Run]) -> None:
    """Fill the store of derived results for one debate. What this misses is only slower."""
    workspace, rule = selection.workspace, selection.rule
    stored = in_order([run for run in runs if is_stored(run)])
    for run in runs:
        character_cells(workspace, run, debate_id, rule.as_imported)
    for run in stored:
        diagnoses(workspace, run, debate_id, rule)
    annotators = [*reference_coder(workspace), *(run for run in stored if run.provider == LAYER)]
    others = [run for run in stored if run.provider != LAYER]
    every_pair = combinations([*annotators, *others], 2)
    for pair in every_pair if workbook else usual_pairs(annotators, others):
        packed_agreement(workspace, pair, debate_id, rule.as_imported)
