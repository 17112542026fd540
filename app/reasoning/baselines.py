"""Answers a baseline run's questions."""

from random import Random

from app.workspace import Workspace
from argumentation.prediction import Run
from argumentation.reasoning.question import pose, question_id
from argumentation.reasoning.sets import set_id_of
from base.progress import Progress
from llm.reasoning.baselines import find_baseline
from storage.db import questions
from storage.db.choices import save_choices
from storage.db.runs import targets_of


def answer_baseline(workspace: Workspace, run: Run, progress: Progress) -> None:
    """All or none. Each question has its own draw, so a sample agrees with the whole."""
    project, set_id, baseline = workspace.project, set_id_of(run), find_baseline(run.model)
    choices = {}
    for debate_id, numbers in progress.track(targets_of(project, run.id).items()):
        document, wanted = questions.load_document(project, set_id, debate_id), set(numbers or ())
        for own in questions.load_questions(project, set_id, debate_id):
            if own.number in wanted:
                name = question_id(document.corpus, document.name, own.number)
                random = Random(f"baseline/{run.settings['question_seed']}/{name}")
                choices[debate_id, own.number] = baseline.choose(pose(document, own), random)
    save_choices(project, run.id, choices)
