"""One strategy on one whole debate, with and without Screen first, on a real model.

    python -m benchmarks.screening PROJECT DEBATE --model ollama:NAME [--base-url URL] [--pid N]

Each request is sent and measured once, and counts for every run that needs it: first the screen,
then the turns that it lets through, then those that it stops. Start from a project with no model
runs; the two runs stay in it. On Linux, `--pid` names the process that runs the model, whose CPU
seconds say more than the time does on a busy computer.
"""

import argparse
import os
from pathlib import Path

from app.runs.execution import RunObserver, execute_run
from app.runs.experiments import Experiment, plan_experiment
from app.runs.models import ModelChoice, Options
from app.runs.plans import store_plans
from app.workspace import Workspace
from argumentation.prediction import RunState
from metrics.counts import Rule, count_all
from metrics.matching import gold_texts, match_debate
from storage.db.replies import load_replies


def cpu_seconds(pid):
    if not pid:
        return 0
    fields = Path(f"/proc/{pid}/stat").read_text("ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def run_once(workspace, debate, arguments, screen):
    """Return the run, and the model's CPU seconds at its start and after each of its replies."""
    choice = ModelChoice.parse(arguments.model, arguments.base_url)
    options, targets = Options(timeout=3600), {debate.id: None}
    experiment = Experiment([choice], [arguments.strategy], targets, options, screen=screen)
    (run,) = store_plans(workspace, plan_experiment(workspace, experiment))
    marks = [cpu_seconds(arguments.pid)]
    observer = RunObserver(on_saved=lambda: marks.append(cpu_seconds(arguments.pid)))
    run = execute_run(workspace, run, observer)
    assert run.state is RunState.DONE, run.message
    return run, marks


def report(workspace, debate, run, cpu):
    stored = load_replies(workspace.project, run.id, debate.id).by_item
    replies = [reply for steps in stored.values() for reply in steps.values()]
    prompt = sum(reply.prompt_tokens or 0 for reply in replies)
    answer = sum(reply.answer_tokens or 0 for reply in replies)
    seconds = sum(reply.seconds for reply in replies)
    print(f"{run.name}: {len(replies)} requests, {seconds:.0f} s, {cpu:.0f} CPU s")
    print(f"  {prompt} prompt tokens, {answer} answer tokens")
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
        screened, first = run_once(workspace, debate, arguments, screen=True)
        report(workspace, debate, screened, first[-1] - first[0])
        plain, rest = run_once(workspace, debate, arguments, screen=False)
        report(workspace, debate, plain, rest[-1] - first[len(debate.utterances)])


if __name__ == "__main__":
    main()
