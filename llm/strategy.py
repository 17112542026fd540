"""What the runner needs of a strategy. `llm.strategies` builds the real ones."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from argumentation.debate import Debate, Utterance
from argumentation.prediction import Answers
from argumentation.request import Prompt, Reply

Stages = Sequence[Sequence[str]]
"""Names of steps, in stages: a step depends only on the replies of earlier stages."""


class Strategy(Protocol):
    def stages(self, debate: Debate) -> Stages: ...

    def is_needed(
        self, step: str, debate: Debate, utterance: Utterance, replies: Mapping[str, Reply]
    ) -> bool:
        """Whether to ask this step, given the utterance's replies so far, by step."""

    def prompt(self, step: str, debate: Debate, utterance: Utterance) -> Prompt:
        """Fixed text first and the utterance last, so that a server can reuse the prefix."""

    def read(self, debate: Debate, utterance: Utterance, replies: Mapping[str, Reply]) -> Answers:
        """Every label's status and placed quotes, from the replies so far."""
