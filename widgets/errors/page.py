"""The Errors view: counts per cause and run, above the list of the errors themselves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedLayout

from app.errors import choices
from app.errors.index import IndexedPair, PairIndex, ProjectPairs
from app.errors.query import Listing, Query, QueryResult, run_query, with_cause
from app.review.trail import Trail
from argumentation.prediction import Run
from base.changes import Change
from base.i18n import tr, tr_count
from base.progress import Progress
from metrics.counts import Rule
from widgets.common.controls import STRETCH, button, card, column, empty_state, label, panel, row
from widgets.common.table import Cells, Table
from widgets.errors import rows
from widgets.errors.filters import ErrorFilters
from widgets.shell.main_window import MainWindow, Page

_RUNS_IN_SIGHT = 6
_WAIT_MS = 300


@dataclass(frozen=True)
class _Shown:
    query: Query = field(default_factory=lambda: Query(()))
    rule: Rule = field(default_factory=Rule)
    debates: ProjectPairs = ()
    found: choices.Offered = field(default_factory=lambda: choices.Offered([], [], []))
    answer: QueryResult = field(default_factory=lambda: QueryResult([], 0, {}, {}, {}))
    ready: bool = False


class ErrorsPage(Page):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._index = PairIndex(self.workspace)
        self._runs: dict[int, Run] = {}
        self._titles: dict[int, str] = {}
        self._shown = _Shown()
        self._stale, self._was_blind = True, False
        self.filters = ErrorFilters(choices.listings())
        self.counts = Table(tr("Errors by cause and run"), by_cell=True)
        self.list = Table(tr("Errors"))
        self._summary = label(role="heading")
        self._state = label(role="muted")
        self._uneven = label(role="muted", wrap=True)
        self._review = button(tr("Judge in Review"), self._open_list, "primary")
        self._waiting = QTimer(self, interval=_WAIT_MS)
        self._lay_out()
        self.takes_over["search"] = self.filters.search.setFocus
        self.filters.changed.connect(self._ask)
        self.counts.opened.connect(self._open_count)
        self.list.opened.connect(lambda at, _: self._open_list(at))
        self._waiting.timeout.connect(self._show_progress)

    def refresh(self, change: Change) -> None:
        if self.session.blind and not self._was_blind:
            # The user knows which runs they chose, and in which rows they stood.
            self.filters.forget_runs()
            self._shown = _Shown()
        self._was_blind = self.session.blind
        if Change.RUNS in change:
            self._runs = {run.id: run for run in self.session.runs()}
            self._titles = self.session.run_titles()
            self.filters.show_runs([(title, run_id) for run_id, title in self._titles.items()])
            self._stack.setCurrentIndex(1 if self._runs else 0)
            # At once, since names must not wait for the work below.
            self._show_tables()
        if change != Change.THEME:
            self._stale = True
            self._ask()

    def _lay_out(self) -> None:
        trigger = self.main.menus.trigger
        self.filters.offer("cause", tr("Any cause"), choices.causes())
        self.filters.offer("verdict", tr("Any verdict"), choices.verdicts())
        for text, key in (
            (tr("Merge verdicts…"), "merge-verdicts"),
            (tr("Disagreements…"), "disagreements"),
        ):
            self.filters.actions_row.addWidget(button(text, partial(trigger, key)))
        heading = row(self._summary, self._state, STRETCH, self._review, gap=12)
        counts = card(self.counts, self._uneven, margin=6)
        content = column(self.filters, counts, card(heading, self.list))
        content.setStretch(2, 1)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(
            empty_state(
                tr("No runs yet"),
                tr("Run a model or a baseline. Its errors will be listed here, with their causes."),
                button(tr("Run model…"), lambda: trigger("run-model"), "primary"),
            )
        )
        self._stack.addWidget(panel(content))
        self._offer(self._shown.found)

    def _query(self) -> Query:
        filters, listing = self.filters, Listing(self.filters.listing.currentData())
        filters.take_two_runs(listing.takes_two_runs)
        ids = filters.runs.ticked()
        if listing.takes_two_runs:
            ids = [filters.before.currentData(), filters.after.currentData()]
            ids = ids if ids[0] != ids[1] else []
        return Query(tuple(self._runs[run_id] for run_id in ids), listing, **filters.values())

    def _ask(self) -> None:
        query, rule, before = self._query(), self.session.rule, self._shown
        reusable = not self._stale and query.runs == before.query.runs

        def work(progress: Progress) -> _Shown:
            debates = before.debates if reusable else self._index.load(query.runs, rule, progress)
            found = before.found if reusable else choices.offered_by(debates)
            answer = run_query(self.workspace, debates, query, rule, progress)
            return _Shown(query, rule, debates, found, answer, ready=True)

        self.compute(work, self._show)
        self._waiting.start()

    def _show_progress(self) -> None:
        """Grey out the old figures while a large project is worked through."""
        task = self.computation
        self.counts.setEnabled(task.finished)
        self.list.setEnabled(task.finished)
        if task.finished:
            self._waiting.stop()
            self._show_tables()
        else:
            done = tr("Working… {done} of {total} debates", done=task.done, total=task.total)
            self._state.setText(done)

    def _show(self, shown: _Shown) -> None:
        self._shown, self._stale = shown, False
        self._offer(shown.found)
        self._show_progress()

    def _offer(self, found: choices.Offered) -> None:
        self.filters.offer("label", tr("Any label"), found.labels)
        self.filters.offer("speaker", tr("Any speaker"), found.speakers)
        self.filters.offer("tag", tr("Any tag"), found.tags)

    def _show_tables(self) -> None:
        runs, answer = self._shown.query.erring, self._shown.answer
        counts = [rows.count_row(self._title(run.id), answer.by_cause[run.id]) for run in runs]
        self.counts.show_rows(rows.count_columns(), counts)
        self.counts.setFixedHeight(
            self.counts.horizontalHeader().sizeHint().height()
            + self.counts.verticalHeader().defaultSectionSize() * min(len(runs), _RUNS_IN_SIGHT)
            + self.counts.horizontalScrollBar().sizeHint().height()
        )
        answered = {self._title(run.id): answer.answered[run.id] for run in runs}
        self._uneven.setText(rows.uneven_note(answered))
        self._uneven.setVisible(bool(self._uneven.text()))
        self.list.show_lazily(rows.list_columns(), len(answer.listed), self._list_row)
        self._summary.setText(tr_count("{n} pair", "{n} pairs", len(answer.listed)))
        self._state.setText(self._advice() or tr("Judged: {n}", n=answer.judged))
        self._review.setEnabled(bool(answer.listed))

    def _advice(self) -> str:
        query = self._shown.query
        if not self._shown.ready:
            return tr("Working…")
        if not query.runs:
            two = query.listing.takes_two_runs
            return tr("Choose two different runs.") if two else tr("Tick at least one run.")
        if self._shown.answer.listed:
            return ""
        if any(self.filters.values().values()):
            return tr("Nothing passes these filters. Clear them to see more.")
        return tr("Nothing is in this list. Only utterances with gold and an answer are judged.")

    def _title(self, run_id: int) -> str:
        return self._titles.get(run_id, "")

    def _list_row(self, at: int) -> Cells:
        shown = self._shown
        pair = shown.answer.listed[at]
        run = next(run for run in shown.query.runs if run.id == pair.run_id)
        return rows.list_row(self.workspace, pair, run, self._title(run.id), shown.rule)

    def _open_count(self, at: int, column: int) -> None:
        run, counted = self._shown.query.erring[at], rows.COUNTED[max(column - 1, 0)]
        pairs = with_cause(self._shown.answer.counted[run.id], counted)
        # No run in the title: it would stay on screen after blind mode is turned on.
        self._follow(rows.counted_title(counted), pairs, 0)

    def _open_list(self, at: int | None = None) -> None:
        """Open the list in Review at the given row, or at the first that has no verdict."""
        query, pairs = self._shown.query, self._shown.answer.listed
        if at is None:
            at = next((n for n, pair in enumerate(pairs) if not pair.mark.opinion), 0)
        title = choices.listing_title(query.listing)
        if query.cause:
            title = f"{title} · {rows.counted_title(query.cause)}"
        self._follow(title, pairs, at)

    def _follow(self, title: str, pairs: Sequence[IndexedPair], start: int) -> None:
        self.compute(
            lambda _: Trail(title, tuple([pair.place for pair in pairs])),
            lambda trail: self.session.follow(trail, start),
            "trail",
        )
