"""The edits that are made in a dialog: a span, an utterance, a debate's details, its scheme."""

from app.gold.schemes import replace_schemes
from app.review.focus import Focus
from argumentation.debate import Debate, Span
from argumentation.editing import details, spans
from argumentation.editing.text import correct_text
from base.changes import Change
from base.i18n import tr, tr_count
from widgets.common.dialogs import confirm
from widgets.gold.details_dialog import DetailsDialog
from widgets.gold.editing import commit_edit, record, require_editable
from widgets.gold.editor import shower
from widgets.gold.form import Declined
from widgets.gold.scheme_dialog import SchemeDialog
from widgets.gold.span_dialog import SpanDialog
from widgets.gold.text_dialog import TextDialog
from widgets.review.page import ReviewPage


def edit_selected_span(page: ReviewPage, focus: Focus) -> None:
    if focus.span:
        edit_span(page, focus, focus.span)
    else:
        page.session.said.emit(tr("Select a gold span first."))


def edit_span(page: ReviewPage, focus: Focus, span: Span) -> None:
    dialog = SpanDialog(page, focus.debate, span)

    def save() -> None:
        edited = spans.relabel(focus.debate, span.key, dialog.label.currentData())
        subtype, wording = dialog.subtype.currentText(), dialog.wording.toPlainText()
        edited = spans.describe_span(edited, span.key, subtype, wording)
        show = shower(page, focus, span.key)
        commit_edit(page.session, edited, tr("Change a span's details"), show)

    dialog.ask_to(save)


def correct_utterance(page: ReviewPage, focus: Focus) -> None:
    debate, number = focus.debate, focus.utterance.number
    dialog = TextDialog(page, focus.utterance, details.speaker_counts(debate))

    def save() -> None:
        edited = correct_text(debate, number, dialog.text)
        if lost := len(debate.gold.spans) - len(edited.gold.spans):
            question = tr_count(
                "{n} gold span loses all of its words, and will be deleted.",
                "{n} gold spans lose all of their words, and will be deleted.",
                lost,
            )
            if not confirm(dialog, question, tr("Save")):
                raise Declined
        if (speaker := dialog.speaker.currentText()) != focus.utterance.speaker:
            edited = details.set_speaker(edited, number, speaker)
        text = tr("Correct utterance {number}", number=number)
        commit_edit(page.session, edited, text, shower(page, focus))

    dialog.ask_to(save)


def edit_details(page: ReviewPage, focus: Focus) -> None:
    debate = focus.debate
    dialog = DetailsDialog(page, debate, details.likely_speakers(debate))

    def save() -> None:
        fields = (dialog.name.text(), dialog.topic.text(), dialog.language.currentText())
        edited = details.rename_speakers(details.set_details(debate, *fields), dialog.speaker_names)
        commit_edit(page.session, edited, _details_change(debate, edited))

    dialog.ask_to(save)


def edit_scheme(page: ReviewPage, focus: Focus) -> None:
    debate, workspace = focus.debate, page.workspace
    # A debate that was given a scheme of its own keeps it.
    alike = {
        info.id: info.scheme
        for info in workspace.debates()
        if (info.corpus, info.scheme) == (debate.corpus, debate.scheme)
    }
    offer = tr(
        "Change all {n} debates of “{corpus}” that have this scheme",
        n=len(alike),
        corpus=debate.corpus,
    )
    dialog = SchemeDialog(page, debate.scheme, debate.language, offer * (len(alike) > 1))

    def save() -> None:
        require_editable(page.session)
        details.check_scheme(scheme := dialog.scheme)
        if scheme == debate.scheme:
            return
        old = alike if dialog.whole_corpus.isChecked() else {debate.id: debate.scheme}
        new, text = dict.fromkeys(old, scheme), tr("Change the label scheme")
        replace_schemes(workspace, old, new, text)
        record(
            page.session,
            text,
            Change.GOLD | Change.DEBATES,
            redo=lambda entry: replace_schemes(workspace, old, new, entry),
            undo=lambda entry: replace_schemes(workspace, new, old, entry),
        )

    dialog.ask_to(save)


def _details_change(old: Debate, new: Debate) -> str:
    """The history keeps earlier texts and spans, but these values only in its descriptions."""
    changes = [
        text
        for was, now, text in (
            (old.name, new.name, tr("Rename {old} to {new}", old=old.name, new=new.name)),
            (old.topic, new.topic, tr("Change the topic from “{old}”", old=old.topic)),
            (old.language, new.language, tr("Change the language from {old}", old=old.language)),
            (old.utterances, new.utterances, tr("Rename speakers")),
        )
        if was != now
    ]
    return " · ".join(changes)
