"""What a run still has to ask, and about how much text that is."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.runs.kinds import job_for
from app.runs.plans import Plan
from app.workspace import Workspace
from base.progress import Progress
from llm.providers.base import estimate_tokens
from llm.runner import Work, without_failures
from storage.db.replies import load_replies

_SAMPLED_ITEMS = 400


@dataclass(frozen=True, slots=True)
class Size:
    requests: int
    """At most: a first step may rule others out, and the cache may hold some."""
    tokens: int
    """An estimate for those requests' prompts."""


class Backlog:
    """Reads one debate at a time, so a large project is never held whole."""

    def __init__(self, workspace: Workspace, plan: Plan) -> None:
        self._workspace, self._plan = workspace, plan
        self.job = job_for(workspace, plan.run)
        self.waiting = 0
        """How many items the last pass of `ready` had to leave out."""

    def stored(self, progress: Progress) -> Iterator[list[Work]]:
        """Yield each debate's items, with all their replies."""
        for debate_id, numbers in self._plan.targets.items():
            progress.check()
            known = load_replies(self._workspace.project, self._plan.run.id, debate_id)
            items = self.job.items(debate_id, numbers, known.revisions)
            yield [Work(item, known.by_item.get(item.number, {})) for item in items]

    def debates(self, progress: Progress) -> Iterator[list[Work]]:
        """Yield each debate's items without their failed replies, so these are asked again."""
        for works in self.stored(progress):
            yield [
                Work(work.item, kept)
                for work in works
                for kept in [without_failures(work.replies)]
                if len(kept) < len(work.replies) or not self._plan.only_failed
            ]

    def ready(self, progress: Progress) -> Iterator[list[Work]]:
        """Yield each debate's items as `debates` does, but none that waits for another answer."""
        self.waiting = 0
        for works in self.debates(progress):
            self.waiting += sum(work.item.waits for work in works)
            yield [work for work in works if not work.item.waits]

    def size(self, progress: Progress) -> Size:
        requests, tokens = 0, 0.0
        share = max(_SAMPLED_ITEMS // max(len(self._plan.targets), 1), 1)
        for works in self.debates(progress):
            lacking = [(work.item, steps) for work in works if (steps := work.open_steps())]
            count = sum(len(steps) for _, steps in lacking)
            stride = max(len(lacking) // share, 1)
            sample = [
                estimate_tokens(item.prompt(step))
                for item, steps in lacking[stride // 2 :: stride]
                for step in steps
            ]
            requests += count
            tokens += count * sum(sample) / max(len(sample), 1)
        return Size(requests, round(tokens))
