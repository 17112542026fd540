"""Keeps the exact prompt up to date with the strategy and the chosen utterance."""

from PySide6.QtCore import Signal

from app.review.trail import Place
from app.strategies.preview import StepPreview, preview
from base.errors import TribunaError
from base.i18n import tr
from widgets.common.controls import fill_combo
from widgets.shell.failures import show_failure
from widgets.strategies.draft import Draft
from widgets.strategies.preview_pane import PreviewPane, ShownRequest


class Preview(PreviewPane):
    moved = Signal()
    """Another debate is previewed."""
    checked = Signal(bool)
    """With whether the prompts could be built."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._workspace = draft, draft.session.workspace
        self._previews: list[StepPreview] = []
        place = draft.session.place
        debates = [(title, own) for own, title in draft.debate_titles.items()]
        fill_combo(self.debate, debates, place.debate_id if place else None)
        if debates:
            self._list(place.utterance if place else None)
        self.debate.currentIndexChanged.connect(self._choose_debate)
        self.utterance.currentIndexChanged.connect(self._refresh)
        draft.opened.connect(self._refresh)
        draft.settled.connect(self._refresh)

    def language(self) -> str | None:
        """Of the prompts for the chosen debate."""
        if not self.debate.count():
            return self._draft.recipe.language or None
        debate = self._workspace.debate(self.debate.currentData())
        return self._draft.recipe.language_for(debate.language)

    def show_part(self, part: str) -> None:
        """Turn to a request that uses this template."""
        users = [at for at, own in enumerate(self._previews) if own.step.part == part]
        if users and self.steps.currentIndex() not in users:
            self.steps.setCurrentIndex(users[0])

    def _list(self, chosen: int | None) -> None:
        self.list_utterances(self._workspace.debate(self.debate.currentData()), chosen)

    def _choose_debate(self) -> None:
        self._list(None)
        self._refresh()
        self.moved.emit()

    def _refresh(self) -> None:
        if not self.utterance.count():
            self.show_problem(tr("Import a debate to see the prompts for it."), "notice")
            self.checked.emit(False)
            return
        place = self._draft.place = Place(self.debate.currentData(), self.utterance.currentData())
        recipe = self._draft.recipe
        self._draft.start(
            "preview",
            lambda _: preview(self._workspace, recipe, place.debate_id, place.utterance),
            self._show,
            self._fail,
        )

    def _show(self, previews: list[StepPreview]) -> None:
        self._previews = previews
        self.show_requests([ShownRequest(own.title, own.prompt, own.note) for own in previews])
        self.checked.emit(True)

    def _fail(self, error: Exception) -> None:
        self.checked.emit(False)
        if isinstance(error, TribunaError):
            self.show_problem(str(error))
        else:
            show_failure(self, error)
