"""How verdicts change the counts. The cases, TN and coverage stay as they were."""

from argumentation.verdicts import Verdict
from metrics.counts import Counting, Counts, tp_fp_fn
from metrics.diagnosis import Diagnosis


def counts_of(row: Diagnosis, counting: Counting, verdict: Verdict | None = None) -> Counts:
    """Return what the row adds to TP, FP and FN. Unjudged rows sum to the scorer's counts."""
    if verdict is Verdict.GOLD_WRONG:
        # A faulty reference is no ground for credit or for blame.
        return Counts()
    gold, quoted = int(row.gold is not None), int(row.quote is not None)
    if verdict is Verdict.MODEL_RIGHT or (verdict is None and row.cause is None):
        return Counts(*tp_fp_fn(quoted, quoted, quoted, quoted, counting))
    return Counts(*tp_fp_fn(gold, quoted, int(row.gold_paired), 0, counting))


def adjudicated(counts: Counts, row: Diagnosis, counting: Counting, verdict: Verdict) -> Counts:
    """Return `counts` with the row as it was judged, in place of the row as it was scored."""
    before, after = counts_of(row, counting), counts_of(row, counting, verdict)
    return Counts(*(n - b + a for n, b, a in zip(counts, before, after, strict=True)))
