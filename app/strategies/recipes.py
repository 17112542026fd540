"""The strategies that a run can use: the bundled ones and the project's own."""

from collections.abc import Iterable
from typing import Any

from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.prediction import Run
from argumentation.tidying import comparable
from base.errors import TribunaError
from base.i18n import tr
from llm.strategies.bundled import BUNDLED, bundled_recipe
from llm.strategies.bundled import DEFAULT_STRATEGY as DEFAULT_STRATEGY
from llm.strategies.examples import Example as Example
from llm.strategies.examples import gold_example
from llm.strategies.frozen import FrozenRecipe
from llm.strategies.prompts import Setting
from llm.strategies.recipe import PART_TITLES as PART_TITLES
from llm.strategies.recipe import Pick as Pick
from llm.strategies.recipe import Recipe as Recipe
from storage.db import strategies as stored


def strategy_names(workspace: Workspace) -> list[str]:
    return [*BUNDLED, *stored.list_strategies(workspace.project)]


def is_bundled(name: str) -> bool:
    return name in BUNDLED


def describe_strategy(name: str) -> str:
    return tr(BUNDLED[name].description) if name in BUNDLED else tr("A strategy of this project.")


def load_recipe(workspace: Workspace, name: str) -> Recipe:
    if name in BUNDLED:
        return bundled_recipe(name)
    data = stored.load_strategy(workspace.project, name)
    if data is None:
        names = ", ".join(strategy_names(workspace))
        message = tr("No strategy is named “{name}”. Strategies: {names}.", name=name, names=names)
        raise TribunaError(message)
    return Recipe.from_data(data)


def freeze_strategy(workspace: Workspace, name: str, debate_ids: Iterable[int]) -> dict[str, Any]:
    """Return all that the prompts for these debates are made of, as JSON data."""
    frozen = freeze_recipe(workspace, load_recipe(workspace, name), debate_ids)
    try:
        frozen.check()
    except TribunaError as error:
        message = tr("Mend the strategy “{name}” first. {cause}", name=name, cause=error)
        raise TribunaError(message) from error
    return frozen.to_data()


def freeze_recipe(workspace: Workspace, recipe: Recipe, debate_ids: Iterable[int]) -> FrozenRecipe:
    wanted = set(debate_ids)
    with workspace.project.read():
        topics = stored.debate_topics(workspace.project)
        settings = {
            info.id: Setting(info.scheme, topics[info.id], recipe.language_for(info.language))
            for info in workspace.all_debates()
            if info.id in wanted
        }
        return FrozenRecipe.of(
            recipe, settings, list(picked_examples(workspace, recipe.picks).values())
        )


def picked_examples(workspace: Workspace, picks: Iterable[Pick]) -> dict[Pick, Example]:
    """Return the examples with today's gold, without any whose debate or annotation is gone."""
    with workspace.project.read():
        known = {info.id for info in workspace.open_debates()}
        found = [(workspace.debate(key), number) for key, number in picks if key in known]
    return {
        (debate.id, number): gold_example(debate, number)
        for debate, number in found
        if debate.has_utterance(number) and number in debate.gold.annotated
    }


def example_quotes(run: Run, debate: Debate) -> frozenset[str]:
    """Return what a model could have copied from its examples, as comparable texts."""
    data = run.settings.get("strategy")
    if not isinstance(data, dict):
        return frozenset()
    frozen = FrozenRecipe.from_data(data)
    if frozen.recipe.numbers_clauses:
        return frozenset()
    steps = frozen.recipe.steps(frozen.setting(debate).scheme)
    shown = [example for step in steps for example in frozen.examples(debate, step)]
    return frozenset(comparable(text) for example in shown for text in _texts(example))


def _texts(example: Example) -> list[str]:
    return [example.text, *[quote for label in example.spans for quote in example.quotes(label)]]
