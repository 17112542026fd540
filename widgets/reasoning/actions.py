"""Generating, exporting and asking the questions from the window."""

from collections.abc import Callable
from enum import IntEnum

from app.reasoning.exporting import export_questions
from app.reasoning.generating import current_set, generate_set
from app.reasoning.library import Contents, Library
from argumentation.reasoning.generate import Recipe
from argumentation.reasoning.sets import QuestionSet
from base.i18n import tr, tr_count
from base.progress import Progress
from widgets.common.dialogs import show_notice
from widgets.common.files import ask_to_save
from widgets.reasoning.ask_dialog import AskDialog
from widgets.reasoning.generate_dialog import GenerateDialog
from widgets.shell.main_window import MainWindow


class Tab(IntEnum):
    RESULTS = 0
    QUESTIONS = 1
    COUNTS = 2


class Actions:
    def __init__(
        self,
        window: MainWindow,
        library: Library,
        shown_id: Callable[[], int | None],
        show: Callable[[QuestionSet, Tab], object],
    ) -> None:
        self._window, self._session, self._library = window, window.session, library
        self._shown_id, self._show = shown_id, show

    def generate(self) -> None:
        dialog = GenerateDialog(self._window, self._recipe())
        if dialog.ask():
            self._generate(dialog.recipe())

    def update(self) -> None:
        """With the same settings, from the gold as it is now."""
        self._generate(self._recipe())

    def export(self) -> None:
        self._with_contents(self._export)

    def ask(self) -> None:
        self._with_contents(self._ask)

    def _shown(self) -> QuestionSet | None:
        sets = self._library.sets()
        return next((own for own in sets if own.id == self._shown_id()), next(iter(sets), None))

    def _recipe(self) -> Recipe:
        return shown.recipe if (shown := self._shown()) else Recipe()

    def _generate(self, recipe: Recipe) -> None:
        def work(progress: Progress) -> Contents:
            return self._library.contents(generate_set(self._library.workspace, recipe, progress))

        self._session.tasks.start(tr("Generating questions"), work, self._generated)

    def _generated(self, contents: Contents) -> None:
        self._show(contents.of, Tab.COUNTS)
        count = len(contents.entries)
        self._session.said.emit(
            tr_count("{n} question is ready.", "{n} questions are ready.", count)
        )

    def _with_contents(self, then: Callable[[Contents], object]) -> None:
        """Of the set on show. A project that has none gets its first, with the usual settings."""
        shown = self._shown()

        def work(progress: Progress) -> Contents:
            return self._library.contents(shown or current_set(self._library.workspace, progress))

        def done(contents: Contents) -> None:
            if shown is None:
                self._generated(contents)
            then(contents)

        self._session.tasks.start("" if shown else tr("Generating questions"), work, done)

    def _export(self, contents: Contents) -> None:
        workspace, title = self._library.workspace, tr("Export questions")
        name = f"{workspace.project.path.stem}-questions"
        if path := ask_to_save(self._window, title, name, {".jsonl": tr("JSON Lines")}):
            self._session.tasks.start(
                title,
                lambda progress: export_questions(workspace, contents.of.id, path, progress),
                lambda _: self._session.said.emit(tr("Saved {path}.", path=path)),
            )

    def _ask(self, contents: Contents) -> None:
        dialog = AskDialog(self._window, contents)
        if dialog.ask():
            self._show(contents.of, Tab.RESULTS)
            if dialog.warnings:
                show_notice(self._window, "\n\n".join(dialog.warnings))
