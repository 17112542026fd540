"""A reasoning run's work: one request for each of its questions."""

from collections.abc import Mapping, Sequence
from functools import cache

from app.reasoning.library import Library
from app.workspace import Workspace
from argumentation.prediction import Run
from argumentation.reasoning.document import Document, reading
from argumentation.reasoning.examples import circle_of, gives_away
from argumentation.reasoning.question import Posed, Question, context_of, pose
from argumentation.reasoning.sets import Key, set_id_of
from argumentation.request import Finish, Prompt
from llm.job import Item, Replies
from llm.reasoning.prompts import build_prompt, prompt_language
from llm.reasoning.reading import CHOICE_READER_VERSION, read_choice
from storage.db.choices import save_choices
from storage.db.questions import load_questions

STEP = "question"


class ReasoningJob:
    reader = CHOICE_READER_VERSION

    def __init__(self, workspace: Workspace, run: Run) -> None:
        self._project, self._run = workspace.project, run
        self._library, self._set_id = Library(workspace), set_id_of(run)
        self._example = cache(self._load_example)

    def items(
        self, debate_id: int, numbers: Sequence[int] | None, seen: Mapping[int, int]
    ) -> list[Item]:
        document = self._library.document(self._set_id, debate_id)
        wanted = set(numbers or ())
        stored = load_questions(self._project, self._set_id, debate_id)
        questions = [own for own in stored if numbers is None or own.number in wanted]
        readings = {reading(own.text) for own in document.components}
        tasks = {question.task for question in questions}
        examples = {task: self._examples(document, task, readings) for task in tasks}
        return [self._item(debate_id, document, own, examples[own.task]) for own in questions]

    def size(self, debate_id: int) -> int:
        return len(load_questions(self._project, self._set_id, debate_id))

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
        return [own for own in drawn if own and not gives_away(own, readings)][
            : settings["examples"]
        ]

    def _load_example(self, key: Key) -> Posed | None:
        question = self._library.question(self._set_id, key)
        return pose(self._library.document(self._set_id, key[0]), question) if question else None


job = ReasoningJob
