"""Compares the ratings of generated and of human dialogues, statement by statement."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from argumentation.dialogue.study import CONDITIONS, STATEMENTS, Rating, Statement


@dataclass(frozen=True, slots=True)
class StatementResult:
    """Pairs are (agent, human). A figure is None where a group has no answers."""

    statement: Statement
    sizes: tuple[int, int]
    medians: tuple[float | None, float | None]
    u: float | None
    """Mann-Whitney U of the agent group."""
    p: float | None
    """Two-sided."""


def compare_ratings(ratings: Sequence[Rating]) -> list[StatementResult]:
    results = []
    for at, statement in enumerate(STATEMENTS):
        agent, human = (
            [answer for r in ratings if r.condition is kind and (answer := r.answers[at])]
            for kind in CONDITIONS
        )
        sizes, medians = (len(agent), len(human)), (_median(agent), _median(human))
        results.append(StatementResult(statement, sizes, medians, *_test(agent, human)))
    return results


def _median(answers: list[int]) -> float | None:
    return float(median(answers)) if answers else None


def _test(agent: list[int], human: list[int]) -> tuple[float | None, float | None]:
    if not agent or not human:
        return None, None
    # With every answer the same the ranks have no variance, and nothing tells the groups apart.
    if len({*agent, *human}) == 1:
        return len(agent) * len(human) / 2, 1.0
    from scipy.stats import mannwhitneyu

    result = mannwhitneyu(agent, human, alternative="two-sided")
    return float(result.statistic), float(result.pvalue)
