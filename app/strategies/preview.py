"""What a strategy would send for one utterance, built just as a run builds it."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.strategies.recipes import freeze_recipe
from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.request import Prompt
from base.i18n import tr, tr_count
from llm.providers.base import estimate_tokens
from llm.strategies.frozen import FrozenRecipe
from llm.strategies.recipe import Recipe, Step
from llm.strategies.strategy import Strategy


@dataclass(frozen=True, slots=True)
class StepPreview:
    step: Step
    title: str
    prompt: Prompt
    note: str


def strategy_for(workspace: Workspace, recipe: Recipe, debate_id: int) -> Strategy:
    return Strategy.from_data(_checked(workspace, recipe, debate_id).to_data())


def preview(workspace: Workspace, recipe: Recipe, debate_id: int, number: int) -> list[StepPreview]:
    """Return each step's prompt for one utterance, or raise what is wrong with a template."""
    debate, frozen = workspace.debate(debate_id), _checked(workspace, recipe, debate_id)
    strategy, previews = Strategy.from_data(frozen.to_data()), []
    for step in recipe.steps(debate.scheme):
        prompt = strategy.prompt(step.name, debate, debate.utterance(number))
        title = ", ".join(debate.scheme.label(name).title() for name in step.labels)
        note = " ".join(_notes(frozen, debate, step, prompt))
        previews.append(StepPreview(step, title, prompt, note))
    return previews


def _checked(workspace: Workspace, recipe: Recipe, debate_id: int) -> FrozenRecipe:
    frozen = freeze_recipe(workspace, recipe, [debate_id])
    frozen.check()
    return frozen


def _notes(frozen: FrozenRecipe, debate: Debate, step: Step, prompt: Prompt) -> Iterator[str]:
    yield tr("About {n} tokens.", n=round(estimate_tokens(prompt), -1))
    if step.gated:
        yield tr("Sent only if the first request finds something.")
    shown = frozen.examples(debate, step)
    from_gold = sum(example.debate_id is not None for example in shown)
    if from_gold:
        yield tr_count("{n} example from your gold.", "{n} examples from your gold.", from_gold)
    elif shown:
        yield tr("The examples are those that come with Tribuna.")
    if left_out := len(frozen.chosen) - from_gold:
        yield tr_count(
            "{n} of your examples is left out: it is from this debate, or has other labels.",
            "{n} of your examples are left out: they are from this debate, or have other labels.",
            left_out,
        )
