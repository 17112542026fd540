"""One strategy on one whole debate, with and without Screen first, on a real model.

    python -m benchmarks.screening PROJECT DEBATE --model ollama:NAME [--base-url URL] [--pid N]

No reply is reused. The two runs stay in the project. On Linux, `--pid` names the process that
runs the model, whose CPU seconds say more than the time does on a busy computer.
"""

import argparse
import os
import time
from pathlib import Path

from app.runs.execution import RunObserver, execute_run
from app.runs.experiments import Experiment, plan_experiment
from app.runs.models import ModelChoice, Options
from app.runs.plans import store_plans
from app.workspace import Workspace
from metrics.counts import Rule, count_all
from metrics.matching import gold_texts, match_debate
from storage.db.usage import usage_of


def cpu_seconds(pid):
    if not pid:
        return 0
    fields = Path(f"/proc/{pid}/stat").read_text("ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(workspace, debate, arguments, screen):
    choice = ModelChoice.parse(arguments.model, arguments.base_url)
    options = Options(cache=False, timeout=3600)
    targets = {debate.id: None}
    experiment = Experiment([choice], [arguments.strategy], targets, options, screen=screen)
    (run,) = store_plans(workspace, plan_experiment(workspace, experiment))
    started, spent = time.perf_counter(), cpu_seconds(arguments.pid)
    run = execute_run(workspace, run, RunObserver())
    seconds, cpu = time.perf_counter() - started, cpu_seconds(arguments.pid) - spent
    usage = usage_of(workspace.project, run.id)
    print(f"{run.name}: {run.state} {run.message}")
    print(f"  {usage.replies} requests, {usage.failed} failed; {seconds:.0f} s; {cpu:.0f} CPU s")
    print(f"  {usage.prompt_tokens} prompt tokens, {usage.answer_tokens} answer tokens")
    predictions = workspace.predictions(run, debate.id)
    stopped = [n for n, found in predictions.items() if not any(p.asked for p in found.values())]
    lost = sum(bool(debate.gold.spans_in(number)) for number in stopped)
    print(f"  {len(stopped)} of {len(predictions)} turns stopped, {lost} of them with gold")
    for label, cells in match_debate(gold_texts(debate), predictions).items():
        counts = count_all(list(cells.values()), Rule())
        figures = f"precision {counts.precision or 0:.3f}  F1 {counts.f1 or 0:.3f}"
        print(f"  {label:10}TP {counts.tp}  FP {counts.fp}  FN {counts.fn}  {figures}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("project", type=Path)
    parser.add_argument("debate")
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url", default="")
    parser.add_argument("--strategy", default="clauses")
    parser.add_argument("--pid", type=int)
    arguments = parser.parse_args()
    with Workspace.open(arguments.project) as workspace:
        debate = workspace.debate(workspace.find_debates([arguments.debate])[0].id)
        for screen in (True, False):
            measure(workspace, debate, arguments, screen)


if __name__ == "__main__":
    main()
