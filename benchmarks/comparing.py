"""What each step in Compare costs on a large project, as a share of opening the view.

python -m benchmarks.comparing DEBISS_FOLDER [--copies N] [--keep PROJECT]
"""

import argparse
import tempfile
import time
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

from app.comparison import Choice
from app.comparison.answering import Answerer, Question
from app.comparison.views import Options
from app.comparison.views.catalogue import VIEWS
from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.placing import place_quotes
from argumentation.prediction import IMPORTED, Prediction, Predictions, Run, RunState, Status
from argumentation.progress import Progress
from metrics.counts import Rule
from storage.formats import read_debates
from storage.predictions import save_predictions
from storage.revisions import add_debate
from storage.runs import add_run

RUNS = 5


def shortened(debate: Debate, seed: int) -> Predictions:
    """The gold, with each span cut at a random length."""
    dice = Random(seed)

    def answer(number: int, label: str) -> Prediction:
        texts = [debate.text_of(s) for s in debate.gold.spans_in(number) if s.label == label]
        quotes = [text[: round(len(text) * dice.uniform(0.4, 1))] for text in texts]
        return Prediction(Status.OK, place_quotes(debate.utterance(number).text, quotes))

    numbers = [turn.number for turn in debate.utterances]
    return {n: {label: answer(n, label) for label in debate.scheme.names} for n in numbers}


def build(workspace: Workspace, debates: list[Debate], copies: int) -> None:
    project = workspace.project
    with project.write():
        sources = {
            add_debate(project, replace(debate, name=f"{debate.name}-{copy}")): at
            for copy in range(copies)
            for at, debate in enumerate(debates)
        }
        for seed in range(RUNS):
            run = Run(f"run {seed}", IMPORTED, "", state=RunState.DONE)
            run = add_run(project, run, dict.fromkeys(sources))
            answers = [shortened(debate, seed) for debate in debates]
            for debate_id, at in sources.items():
                save_predictions(project, run.id, debate_id, answers[at])


def measure(workspace: Workspace) -> None:
    answerer, runs = Answerer(workspace), workspace.runs()
    opening = Question(runs, 0, Choice(), Rule(), "scores", Options())
    steps = {
        "opening": opening,
        "another threshold": replace(opening, rule=Rule(Fraction(1, 2))),
        **{f"view {key}": replace(opening, view=key) for key in VIEWS},
        "a run less": replace(opening, choice=Choice(runs=tuple(run.id for run in runs[1:]))),
        "after a change": replace(opening, edition=1),
    }
    seconds: dict[str, float] = {}
    for name, question in steps.items():
        start = time.perf_counter()
        answerer.answer(question, Progress())
        seconds[name] = time.perf_counter() - start
        print(f"{name:20} {seconds[name]:7.2f} s {seconds[name] / seconds['opening']:7.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--copies", type=int, default=100)
    parser.add_argument("--keep", type=Path, help="Build this project once, and use it again.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = arguments.keep or Path(folder) / "large.tribuna"
        with Workspace.open(path, create=True) as workspace:
            if not workspace.debates():
                build(workspace, read_debates(arguments.corpus), arguments.copies)
            measure(workspace)


if __name__ == "__main__":
    main()
