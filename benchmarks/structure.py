"""A real model beside the baselines, on the same labels, links and exchanges of one debate.

    python -m benchmarks.structure PROJECT DEBATE --model ollama:NAME [--base-url URL]
                                   [--kind KIND]... [--first N] [--last N]

Only the turns that the gold can score are asked, from number `--first` to `--last`. The
runs stay in the project, whose other debates train the tagger.
"""

import argparse
from pathlib import Path

from app.compare import Choice
from app.compare.structure import compare_structure
from app.runs.execution import RunObserver, execute_run
from app.runs.experiments import Experiment, plan_experiment
from app.runs.kinds import KINDS
from app.runs.models import ModelChoice, Options
from app.runs.plans import store_plans
from app.runs.summary import Summaries
from app.structure.scores import SCORERS, instant_baseline, score_run
from app.workspace import Workspace
from argumentation.prediction import BASELINE, RunKind, RunState
from base.progress import Progress
from metrics.counts import Rule
from metrics.scores import ALL
from metrics.structure import counts_of


def measure(workspace, info, kind, arguments):
    scorable = score_run(workspace, instant_baseline(kind), [info], Rule(), Progress()).items
    turns = list(dict.fromkeys(item.utterance for item in scorable))
    turns = [number for number in turns if arguments.first <= number <= arguments.last]
    models = [ModelChoice(BASELINE, name) for name in KINDS[kind].baselines]
    models.append(ModelChoice.parse(arguments.model, arguments.base_url))
    options = Options(timeout=3600)
    experiment = Experiment(models, [KINDS[kind].strategy], {info.id: turns}, options, kind=kind)
    runs = store_plans(workspace, plan_experiment(workspace, experiment))
    for run in runs:
        run = execute_run(workspace, run, RunObserver())
        assert run.state is RunState.DONE, run.message
    ids = {run.id for run in runs}
    choice = Choice(ticks=tuple((run.id, run.id in ids) for run in workspace.runs(kind)))
    compared = compare_structure(workspace, kind, [info], choice, Rule(), Progress())
    print(f"{kind}, {len(turns)} turns: {compared.basis()}")
    for sheet in compared.sheets:
        figures = (
            f"{title} {sheet.value(group, figure) or 0:.3f}"
            for title, group, figure in compared.measures[:2]
        )
        counts = "TP {} FP {} FN {}".format(*counts_of(sheet.ticks, ALL))
        links = [counts] if SCORERS[kind].level else []
        print(f"  {sheet.run.name}:", *figures, *links, f"unreadable {sheet.unreadable}", sep="  ")
    usage = Summaries(workspace).of(runs[-1]).usage
    tokens = f"{usage.prompt_tokens} prompt tokens, {usage.answer_tokens} answer tokens"
    print(f"  {usage.replies} requests, {usage.seconds:.0f} s, {tokens}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("project", type=Path)
    parser.add_argument("debate")
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url", default="")
    parser.add_argument("--kind", action="append", type=RunKind, choices=list(SCORERS))
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--last", type=int, default=10**9)
    arguments = parser.parse_args()
    with Workspace.open(arguments.project) as workspace:
        (info,) = workspace.find_debates([arguments.debate])
        for kind in arguments.kind or SCORERS:
            measure(workspace, info, kind, arguments)


if __name__ == "__main__":
    main()
