"""Edits the gold of the utterance that Review shows, by key, by mouse and from its menus."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from app.review.focus import Focus
from app.review.trail import Place
from argumentation.debate import Debate
from argumentation.editing import spans
from argumentation.editing.details import label_keys
from base.errors import TribunaError
from base.i18n import tr, tr_count
from widgets.common.controls import menu_text
from widgets.common.dialogs import confirm
from widgets.gold.editing import Show, may_edit, perform_edit
from widgets.review.page import ReviewPage


class Editor(QObject):
    def __init__(self, page: ReviewPage) -> None:
        super().__init__(page)
        self._page, self._session = page, page.session
        page.focus_changed.connect(self._follow_focus)
        page.text_selected.connect(self._name_the_keys)
        page.edge_dragged.connect(self.move_edges)
        page.menu_requested.connect(self._fill_menu)
        keys: dict[str, Callable[[], object]] = {
            **{letter: partial(self._letter_pressed, letter) for letter in ascii_uppercase},
            **dict.fromkeys(("Del", "Backspace"), self.delete),
            **dict.fromkeys(("Return", "Enter"), self.accept),
        }
        for key, pressed in keys.items():
            for shortcut in page.add_key(key, pressed):
                shortcut.setAutoRepeat(False)

    def label(self, name: str) -> None:
        """The selected words become a span; with none, the selected span is relabelled."""
        focus, words = self._page.focus, self._page.text_selection
        if focus is None:
            return
        debate, number = focus.debate, focus.utterance.number
        title = debate.scheme.label(name).title()
        if words:
            text = tr("Mark as “{label}” in utterance {n}", label=title, n=number)
            edit = partial(spans.add_span, debate, number, name, words)
            self._apply(focus, text, edit, spans.next_key(debate))
        elif focus.span:
            text = tr("Relabel as “{label}” in utterance {n}", label=title, n=number)
            key = focus.span.key
            self._apply(focus, text, partial(spans.relabel, debate, key, name), key)
        else:
            self._say(tr("Select some words or a gold span first."))

    def move_edges(self, key: str, start: int, end: int) -> None:
        if focus := self._page.focus:
            text = tr("Move a span in utterance {n}", n=focus.utterance.number)
            self._apply(focus, text, partial(spans.move_edges, focus.debate, key, start, end), key)

    def move_to_selection(self) -> None:
        focus, words = self._page.focus, self._page.text_selection
        if focus and focus.span and words:
            self.move_edges(focus.span.key, *words)
        else:
            self._say(tr("Select a gold span first, and then the words that it should cover."))

    def delete(self) -> None:
        focus = self._page.focus
        if focus is None or focus.span is None:
            self._say(tr("Select a gold span first."))
            return
        key, title = focus.span.key, focus.debate.scheme.label(focus.span.label).title()
        text = tr("Delete “{label}” in utterance {n}", label=title, n=focus.utterance.number)
        self._apply(focus, text, partial(spans.delete_spans, focus.debate, [key]), key)

    def accept(self, as_new: bool = False) -> None:
        """The quote takes its gold partner's place where they overlap; otherwise it is added."""
        focus = self._page.focus
        if focus is None or focus.quote is None or focus.label is None:
            self._say(tr("Select a quote in a run's pane first."))
            return
        debate, number = focus.debate, focus.utterance.number
        old = None if as_new else _overlapped(focus)
        # The history never names the run, which blind mode may be hiding.
        text = tr("Accept a quote as gold in utterance {n}", n=number)
        edit = partial(spans.accept_quote, debate, number, focus.label, focus.quote, old)
        self._apply(focus, text, edit, old or spans.next_key(debate))

    def mark_without_spans(self) -> None:
        if (focus := self._page.focus) and self._may_empty(focus):
            number = focus.utterance.number
            text = tr("Mark utterance {n} as having no spans", n=number)
            self._apply(focus, text, partial(spans.mark_without_spans, focus.debate, number))

    def mark_not_annotated(self) -> None:
        if (focus := self._page.focus) and self._may_empty(focus):
            number = focus.utterance.number
            text = tr("Mark utterance {n} as not annotated", n=number)
            self._apply(focus, text, partial(spans.mark_not_annotated, focus.debate, number))

    def list_labels(self, menu: QMenu) -> None:
        if (focus := self._page.focus) is None:
            return
        keys = label_keys(focus.debate.scheme)
        for own in focus.debate.scheme.labels:
            text = f"{menu_text(own.title())}\t{keys.get(own.name, '')}"
            menu.addAction(text, partial(self.label, own.name))

    def _may_empty(self, focus: Focus) -> bool:
        held = len(focus.debate.gold.spans_in(focus.utterance.number))
        question = tr_count(
            "This deletes the utterance's {n} gold span.",
            "This deletes the utterance's {n} gold spans.",
            held,
        )
        return may_edit(self._session) and (not held or confirm(self._page, question, tr("Delete")))

    def _apply(
        self, focus: Focus, text: str, edit: Callable[[], Debate], key: str | None = None
    ) -> None:
        try:
            edited = edit()
        except TribunaError as error:
            self._say(str(error))
            return
        if edited == focus.debate:
            self._say(tr("The gold is like that already."))
        elif perform_edit(self._session, edited, text, shower(self._page, focus, key)):
            self._say(tr("Saved: {edit}. Ctrl+Z undoes it.", edit=text))

    def _letter_pressed(self, letter: str) -> None:
        keys = label_keys(self._page.focus.debate.scheme) if self._page.focus else {}
        if name := next((name for name, own in keys.items() if own == letter), None):
            self.label(name)
        else:
            self._name_the_keys()

    def _name_the_keys(self) -> None:
        focus = self._page.focus
        if focus and self._page.text_selection and not self._session.rule.as_imported:
            scheme = focus.debate.scheme
            keys = (f"{key} {scheme.label(own).title()}" for own, key in label_keys(scheme).items())
            self._say(tr("To make these words gold, press: {keys}", keys="  ·  ".join(keys)))

    def _follow_focus(self) -> None:
        self._page.view.board.gold.editable = not self._session.rule.as_imported
        self._page.view.board.gold.update()

    def _fill_menu(self, menu: QMenu) -> None:
        focus, words = self._page.focus, self._page.text_selection
        actions = self._page.main.menus.actions
        if focus is None or self._session.rule.as_imported:
            menu.addAction(actions["as-imported"])
            return
        if words or focus.span:
            self.list_labels(menu.addMenu(tr("Mark the words as") if words else tr("Relabel as")))
        if words and focus.span:
            menu.addAction(actions["move-span"])
        if focus.quote and focus.quote.start is not None and not words:
            self._offer_quote(menu, focus)
        if focus.span and not words:
            menu.addActions([actions["span-details"], actions["delete-span"]])
        menu.addSeparator()
        menu.addActions([actions[key] for key in ("correct-text", "no-spans", "not-annotated")])

    def _offer_quote(self, menu: QMenu, focus: Focus) -> None:
        add = tr("Add the quote to the gold")
        if _overlapped(focus):
            menu.addAction(tr("Move the gold span onto the quote") + "\tEnter", self.accept)
            menu.addAction(add, lambda: self.accept(as_new=True))
        else:
            menu.addAction(f"{add}\tEnter", self.accept)

    def _say(self, message: str) -> None:
        self._session.said.emit(message)


def shower(page: ReviewPage, focus: Focus, key: str | None = None) -> Show:
    """Selects the edited span, so that an undo never changes the gold out of sight."""
    place = Place(focus.debate.id, focus.utterance.number, span=key)
    layer = page.walk.layer

    def show() -> None:
        if page.isVisible():
            if page.walk.layer != layer:
                page.walk.layer = layer
                page.walk.reload()
            page.view.board.clear_text_selection()
            page.select(place)

    return show


def _overlapped(focus: Focus) -> str | None:
    """The scorer also pairs unrelated texts, and those must not replace each other."""
    span, quote = focus.span, focus.quote
    if span and quote and quote.start is not None and quote.end is not None:
        return span.key if span.start < quote.end and quote.start < span.end else None
    return None
