"""Tries a strategy on one utterance, and stores nothing."""

from dataclasses import dataclass

from app.runs.backlog import Size
from app.runs.consent import Consent, Outgoing, agreed_to
from app.runs.models import ModelChoice, look_up
from app.runs.plans import settled
from argumentation.debate import Debate, Utterance
from argumentation.prediction import Answers
from argumentation.request import Reply, Request, RoundTrip
from base.progress import Progress
from llm.loop import run_stoppable
from llm.providers import connect
from llm.providers.base import Options, estimate_tokens
from llm.retry import Asker
from llm.strategy import Strategy


@dataclass(frozen=True, slots=True)
class Trial:
    answers: Answers
    round_trips: list[RoundTrip]


def try_strategy(
    strategy: Strategy,
    debate: Debate,
    utterance: Utterance,
    choice: ModelChoice,
    progress: Progress,
    consent: Consent | None = None,
) -> Trial:
    """Without `consent`, only a model on this computer is asked."""
    destination = look_up(choice, progress)
    steps = [step for stage in strategy.stages(debate) for step in stage]
    prompts = {step: strategy.prompt(step, debate, utterance) for step in steps}
    if destination.host:
        size = Size(len(steps), sum(map(estimate_tokens, prompts.values())))
        (consent or agreed_to(()))(Outgoing(destination, size))
    replies: dict[str, Reply] = {}

    async def ask() -> None:
        async with connect(destination.endpoint) as provider:
            asker = Asker(
                provider,
                choice.name,
                settled(Options(), choice),
                lambda note: progress.report(len(replies), len(steps), note),
            )
            for step in steps:
                progress.report(len(replies), len(steps))
                if strategy.is_needed(step, debate, utterance, replies):
                    replies[step] = await asker.ask(prompts[step])

    run_stoppable(ask(), progress)
    round_trips = [
        RoundTrip(Request(debate.id, utterance.number, s, prompts[s], utterance.revision), reply)
        for s, reply in replies.items()
    ]
    return Trial(strategy.read(debate, utterance, replies), round_trips)
