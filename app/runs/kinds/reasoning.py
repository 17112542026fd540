"""Runs that answer reasoning questions: one request for each question."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random

from app.reasoning.bank import QuestionBank
from app.runs.kinds.kind import Coverage, KindOfRun
from app.workspace import Workspace
from argumentation.prediction import Run
from argumentation.reasoning.document import Document, reading
from argumentation.reasoning.question import Posed, Question, context_of, pose, question_id
from argumentation.reasoning.sets import Key, circle_of, gives_away, set_id_of
from argumentation.request import Finish, Prompt
from base.i18n import later, tr_count
from base.progress import Progress
from llm.job import Item, Replies
from llm.reasoning.baselines import CHOICE_BASELINES, find_baseline
from llm.reasoning.prompts import build_prompt, prompt_language
from llm.reasoning.reading import CHOICE_READER_VERSION, read_choice
from storage.db.choices import count_choices, save_choices
from storage.db.questions import load_document, load_questions
from storage.db.runs import targets_of

STEP = "question"


class ReasoningJob:
    reader = CHOICE_READER_VERSION

    def __init__(self, workspace: Workspace, run: Run) -> None:
        self._project, self._run = workspace.project, run
        self._bank, self._set_id = QuestionBank(workspace), set_id_of(run)
        self._example = cache(self._load_example)

    def items(
        self, debate_id: int, numbers: Sequence[int] | None, seen: Mapping[int, int]
    ) -> list[Item]:
        document = self._bank.document(self._set_id, debate_id)
        wanted = set(numbers or ())
        stored = load_questions(self._project, self._set_id, debate_id)
        questions = [part for part in stored if numbers is None or part.number in wanted]
        readings = {reading(part.text) for part in document.components}
        tasks = {question.task for question in questions}
        examples = {task: self._examples(document, task, readings) for task in tasks}
        return [self._item(debate_id, document, part, examples[part.task]) for part in questions]

    def _item(
        self, debate_id: int, document: Document, question: Question, examples: Sequence[Posed]
    ) -> Item:
        def prompt(_: str) -> Prompt:
            settings = self._run.settings
            language = settings["prompt_language"] or prompt_language(document.language)
            context, posed = context_of(document, question), pose(document, question)
            return build_prompt(settings["wordings"][language], context, posed, examples)

        def record(replies: Replies) -> None:
            if (reply := replies.get(STEP)) and reply.finish is not Finish.FAILED:
                choice = read_choice(reply, pose(document, question).options)
                save_choices(self._project, self._run.id, {(debate_id, question.number): choice})

        return Item(debate_id, question.number, [[STEP]], prompt, record=record)

    def _examples(self, document: Document, task: str, readings: set[str]) -> list[Posed]:
        settings = self._run.settings
        keys = settings["example_keys"].get(circle_of(document.language, document.corpus, task), ())
        drawn = (self._example(tuple(key)) for key in keys)
        return [example for example in drawn if example and not gives_away(example, readings)][
            : settings["examples"]
        ]

    def _load_example(self, key: Key) -> Posed | None:
        question = self._bank.question(self._set_id, key)
        return pose(self._bank.document(self._set_id, key[0]), question) if question else None


def answer_baseline(
    workspace: Workspace, run: Run, progress: Progress, on_saved: Callable[[], object]
) -> None:
    """Answer all or none. Each question has its own draw, so a sample agrees with the whole."""
    project, set_id, baseline = workspace.project, set_id_of(run), find_baseline(run.model)
    choices = {}
    for debate_id, numbers in progress.track(targets_of(project, run.id).items()):
        document, wanted = load_document(project, set_id, debate_id), set(numbers or ())
        for question in load_questions(project, set_id, debate_id):
            if question.number in wanted:
                name = question_id(document.corpus, document.name, question.number)
                random = Random(f"baseline/{run.settings['question_seed']}/{name}")
                choices[debate_id, question.number] = baseline.choose(
                    pose(document, question), random
                )
    save_choices(project, run.id, choices)
    on_saved()


def _count(workspace: Workspace, run: Run) -> Coverage:
    asked = QuestionBank(workspace).keys_of(run)
    return Coverage(len(asked), *count_choices(workspace.project, run.id))


KIND = KindOfRun(
    title=later("Reasoning"),
    task=later("Answer reasoning questions"),
    job=ReasoningJob,
    baselines={name: baseline.description for name, baseline in CHOICE_BASELINES.items()},
    run_baseline=answer_baseline,
    count=_count,
    coverage=later("{n} of {total} questions answered."),
    unreadable=lambda n: tr_count("{n} reply is unreadable.", "{n} replies are unreadable.", n),
    page="reasoning",
    compared=False,
    tables=("reasoning",),
)
