"""Exports a set of questions as JSON Lines."""

import json
from collections.abc import Iterator
from pathlib import Path

from app.workspace import Workspace
from argumentation.reasoning.document import Document
from argumentation.reasoning.question import Question, context_of, pose, question_id
from argumentation.reasoning.tasks import TASKS
from base.progress import Progress
from storage.db import questions
from storage.exports.atomic import replacing

# JSON leaves these as they are, but many readers of lines break at them.
_LINE_BREAKS = ("\x85", "\u2028", "\u2029")


def export_questions(
    workspace: Workspace, set_id: int, path: Path, progress: Progress | None = None
) -> None:
    with (
        replacing(path) as draft,
        draft.open("w", encoding="utf-8", errors="replace", newline="") as file,
    ):
        file.writelines(question_lines(workspace, set_id, progress))


def question_lines(
    workspace: Workspace, set_id: int, progress: Progress | None = None
) -> Iterator[str]:
    project = workspace.project
    with project.read():
        for source in (progress or Progress()).track(questions.load_sources(project, set_id)):
            document = questions.load_document(project, set_id, source.debate_id)
            for question in questions.load_questions(project, set_id, source.debate_id):
                yield _line(document, question)


def _line(document: Document, question: Question) -> str:
    posed, task = pose(document, question), TASKS[question.task]
    record = {
        "id": question_id(document.corpus, document.name, question.number),
        "debate": document.name,
        "task": task.name,
        "context": context_of(document, question),
        "given": list(posed.given.values()),
        "options": posed.options,
        "answer": posed.answer,
        "corpus": document.corpus,
        "language": document.language,
        "structure": task.structure,
        "roles": list(posed.given),
        "links": [f"{'+'.join(premises)}→{conclusion}" for premises, conclusion in posed.links],
        "borrowed": question.borrowed,
    }
    line = json.dumps(record, ensure_ascii=False)
    for character in _LINE_BREAKS:
        line = line.replace(character, f"\\u{ord(character):04x}")
    return line + "\n"
