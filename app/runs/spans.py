"""Plans runs that find spans: models by strategies by repeats, and the baselines."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from app.runs.models import ModelChoice
from app.runs.plans import Plan, batch_name, options_of, plan_runs, seeded
from app.strategies.recipes import freeze_strategy
from app.workspace import Workspace
from argumentation.prediction import BASELINE, Run, RunKind, Targets
from base.errors import TribunaError
from base.i18n import tr, tr_count
from llm.baselines import BASELINES
from llm.providers.base import Options
from llm.strategies.bundled import DEFAULT_STRATEGY
from storage.db.runs import targets_of


@dataclass(frozen=True, slots=True)
class Experiment:
    models: Sequence[ModelChoice]
    strategies: Sequence[str]
    targets: Targets
    options: Options = Options()  # noqa: RUF009
    repeats: int = 1
    name: str = ""
    screen: bool = False
    """Whether each utterance is first asked about in one word."""


def plan_experiment(workspace: Workspace, experiment: Experiment) -> list[Plan]:
    """Plan the runs model by model, so that a local server loads each once."""
    if not experiment.targets:
        raise TribunaError(tr("The project has no debates. Import some first."))
    asking = [choice for choice in experiment.models if choice.provider != BASELINE]
    baselines = [choice for choice in experiment.models if choice.provider == BASELINE]
    frozen = {
        name + "+screen" * experiment.screen: freeze_strategy(
            workspace, name, list(experiment.targets), experiment.screen
        )
        for name in (experiment.strategies if asking else ())
    }
    several = len(baselines) + len(asking) * len(frozen) > 1
    name_for = partial(batch_name, experiment.name, several)
    plans = [_baseline(choice, experiment.targets, name_for(choice.name)) for choice in baselines]
    # One seed for all, so that strategies share their identical steps at any temperature.
    options = seeded(experiment.options)
    for choice in asking:
        for strategy, data in frozen.items():
            plans += plan_runs(
                choice,
                experiment.targets,
                kind=RunKind.SPANS,
                options=options,
                strategy=strategy,
                settings={"strategy": data},
                name=name_for(choice.name, strategy),
                repeats=experiment.repeats,
            )
    return plans


def joined_to_earlier(workspace: Workspace, plan: Plan) -> Plan:
    """Add a plan for single utterances to the earlier run of that set-up, if there is one."""
    anew = plan.named or plan.run.series or not options_of(plan.run).cache
    if anew or None in plan.targets.values():
        return plan
    for run in reversed(workspace.runs()):
        if _setup(run) != _setup(plan.run):
            continue
        old = targets_of(workspace.project, run.id)
        if None not in old.values():
            more = {
                debate: sorted({*(old.get(debate) or ()), *(numbers or ())})
                for debate, numbers in plan.targets.items()
            }
            return replace(plan, run=run, targets={**old, **more})
    return plan


def _setup(run: Run) -> tuple[object, ...]:
    return run.provider, run.model, run.strategy, run.series, json.loads(json.dumps(run.settings))


def _baseline(choice: ModelChoice, targets: Targets, name: str) -> Plan:
    if choice.name not in BASELINES:
        message = tr(
            "There is no baseline named “{name}”. Baselines: {names}.",
            name=choice.name,
            names=", ".join(BASELINES),
        )
        raise TribunaError(message)
    return Plan(Run(name or str(choice), BASELINE, choice.name), targets, named=bool(name))


def usual_strategies(known: Sequence[str], wanted: Sequence[str]) -> list[str]:
    """Return the wanted strategies that still exist, or else the default."""
    return [name for name in known if name in wanted] or [DEFAULT_STRATEGY]


def missing_choice(experiment: Experiment) -> str:
    """Say what has to be chosen before the experiment can start; nothing if it can."""
    if not experiment.models:
        return tr("Tick a model or a baseline.")
    if not experiment.strategies and any(
        choice.provider != BASELINE for choice in experiment.models
    ):
        return tr("Tick a strategy.")
    return "" if experiment.targets else tr("Tick a debate. If there is none, open a corpus first.")


def describe_size(experiment: Experiment, utterances: int) -> str:
    baselines = sum(choice.provider == BASELINE for choice in experiment.models)
    asking = (len(experiment.models) - baselines) * len(experiment.strategies) * experiment.repeats
    parts = [
        tr_count("{n} run", "{n} runs", baselines + asking),
        tr_count("{n} utterance", "{n} utterances", utterances),
    ]
    if asking and experiment.repeats > 1 and not experiment.options.temperature:
        parts.append(tr("At temperature 0, repeats will hardly differ."))
    return " · ".join(parts)
