"""Adds, changes and deletes relations, as edits that can be undone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from argumentation.debate import ATTACK, Debate, Finding, Level, Relation
from argumentation.editing import relations as edits
from argumentation.editing.spans import without_findings
from argumentation.relations import find_relation, types_at, verb
from base.errors import TribunaError
from base.i18n import tr
from widgets.common.controls import menu_text
from widgets.gold.editing import perform_edit, require_editable
from widgets.gold.relation_dialog import EndPicker, RelationDialog
from widgets.map.graphs import end_titles, link_titles
from widgets.shell.session import Session


class RelationEditor(QObject):
    drawn = Signal(str)
    """With the key of the relation that was added or changed."""

    def __init__(self, page: QWidget, session: Session) -> None:
        super().__init__(page)
        self._page, self._session = page, session

    def add(self, debate: Debate, level: Level, source: str, near: Sequence[str]) -> None:
        """`near` are the keys to list first."""
        draft = edits.new_relation(debate, level, types_at(debate, level)[0], source, "")
        self._ask(debate, draft, tr("Add a relation"), (near, near))

    def change(self, debate: Debate, relation: Relation, near: Sequence[str]) -> None:
        self._ask(debate, relation, tr("Change a relation"), (near, near))

    def settle(self, debate: Debate, finding: Finding) -> None:
        if link := finding.link:
            ends = (link.source_candidates, link.target_candidates)
            source, target = (keys[0] if len(keys) == 1 else "" for keys in ends)
            draft = edits.new_relation(debate, link.level, link.type, source, target)
            self._ask(debate, draft, tr("Settle an open link"), ends, finding)

    def dismiss(self, debate: Debate, finding: Finding) -> None:
        self._perform(tr("Dismiss an open link"), lambda: without_findings(debate, [finding]))

    def delete(self, debate: Debate, key: str) -> None:
        self._perform(tr("Delete a relation"), lambda: edits.delete_relation(debate, key))

    def reverse(self, debate: Debate, relation: Relation) -> None:
        turned = replace(relation, sources=(relation.target,), target=relation.sources[0])
        self._put(debate, turned, tr("Reverse a relation"))

    def offer_types(
        self, debate: Debate, level: Level, source: str, target: str, at: QPoint
    ) -> None:
        """After a drag from `source` to a box or to another relation's label."""
        on_link = find_relation(debate, target) is not None
        if on_link and level is Level.MACRO:
            self._session.said.emit(tr("Drop it on an utterance."))
            return
        menu = QMenu(self._page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for kind in [ATTACK] if on_link else types_at(debate, level):
            new = edits.new_relation(debate, level, kind, source, target)
            text = tr("undercuts this link") if on_link else menu_text(verb(level, kind))
            menu.addAction(text, partial(self._put, debate, new, tr("Add a relation")))
        if on_link:
            menu.addAction(
                tr("joins it as a linked premise"), lambda: self._link(debate, target, source)
            )
        menu.popup(at)

    def _link(self, debate: Debate, key: str, premise: str) -> None:
        self._perform(tr("Link a premise"), lambda: edits.link_premise(debate, key, premise), key)

    def _put(self, debate: Debate, relation: Relation, title: str) -> None:
        self._perform(title, lambda: edits.put_relation(debate, relation), relation.key)

    def _perform(self, title: str, edit: Callable[[], Debate], key: str = "") -> None:
        try:
            edited = edit()
        except TribunaError as error:
            self._session.tasks.failed.emit(error)
            return
        if perform_edit(self._session, edited, title) and find_relation(edited, key):
            self.drawn.emit(key)

    def _ask(
        self,
        debate: Debate,
        draft: Relation,
        title: str,
        first: tuple[Sequence[str], Sequence[str]],
        settles: Finding | None = None,
    ) -> None:
        try:
            require_editable(self._session)
        except TribunaError as error:
            self._session.tasks.failed.emit(error)
            return
        note = settles.message if settles else _advice(draft.level)
        dialog = _dialog(self._page, debate, draft, title, note, first)

        def edit() -> Debate:
            kind, target = dialog.kind.currentData() or "", "".join(dialog.target.chosen)
            answer = replace(draft, sources=dialog.sources.chosen, type=kind, target=target)
            return edits.put_relation(debate, answer, settles)

        if dialog.ask_to(edit):
            self._perform(title, edit, draft.key)


def _advice(level: Level) -> str:
    if level is Level.MACRO:
        return tr("Choose the utterance that reacts, and the one that it reacts to.")
    return tr(
        "For linked premises, choose several sources with Ctrl. "
        "For an undercutter, choose a link as the target of an attack."
    )


def _dialog(
    parent: QWidget,
    debate: Debate,
    draft: Relation,
    title: str,
    note: str,
    first: tuple[Sequence[str], Sequence[str]],
) -> RelationDialog:
    micro = draft.level is Level.MICRO
    ends = end_titles(debate, draft.level)
    links = link_titles(debate) if micro else {}
    links.pop(draft.key, None)
    kinds = dict.fromkeys([*types_at(debate, draft.level), *filter(None, [draft.type])])
    return RelationDialog(
        parent,
        title,
        note,
        EndPicker(tr("Source"), _led_by(first[0], ends), draft.sources, several=micro),
        [(verb(draft.level, kind), kind) for kind in kinds],
        draft.type,
        EndPicker(tr("Target"), _led_by(first[1], ends | links), [draft.target]),
    )


def _led_by(first: Sequence[str], titles: Mapping[str, str]) -> dict[str, str]:
    return {key: titles[key] for key in (*first, *titles) if key in titles}
