"""Run model: models by strategies by repeats, on some of the project's text."""

from dataclasses import replace

from app import preferences
from app.running.plans import Plan
from app.running.spans import DEFAULT_STRATEGY, Experiment, joined_to_earlier, plan_experiment
from app.strategies import describe_strategy, strategy_names
from app.window.failures import show_failure
from app.window.main_window import MainWindow
from app.window.running.options import OptionsForm
from app.window.running.picker import ModelPicker
from app.window.running.queue import run_queue
from app.window.running.scope import ScopeForm
from app.window.tasks import Task
from argumentation.errors import Stopped, TribunaError
from argumentation.i18n import tr, tr_count
from argumentation.prediction import BASELINE, Run
from argumentation.progress import Progress
from llm.baselines import BASELINES
from widgets.checklist import Checklist
from widgets.controls import STRETCH, button, column, label, line_edit, panel, row, with_role
from widgets.dialogs import Dialog


class RunDialog(Dialog):
    """It stays open until the runs are stored, so a refusal costs none of the user's choices."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, tr("Run model"))
        self._window, self._workspace = window, window.session.workspace
        self._checking: Task | None = None
        self.picker = ModelPicker(window, BASELINES)
        self.strategies = Checklist(tr("Strategies"))
        self._about = label("", "muted", wrap=True)
        self._about.setMinimumHeight(4 * self._about.fontMetrics().lineSpacing())
        edit = button(tr("See and edit the prompts…"), self._edit_strategies, "link")
        heading = label(tr("Strategies"), "heading")
        asking = panel(column(heading, self.strategies, self._about, row(edit, STRETCH), gap=4))
        self.scope = ScopeForm(window.session)
        self.options = OptionsForm()
        self.name = line_edit(tr("Name of the run"), tr("Name of the run (optional)"))
        self.name.setMinimumWidth(280)
        self.status = label(wrap=True)
        lists = row(self.picker, asking, self.scope, gap=16)
        for at, share in enumerate((4, 3, 3)):
            lists.setStretch(at, share)
        self.lay_out(lists, self.options, self.status, action=tr("Run"), extra=(self.name,))
        self.resize(960, 560)
        self.strategies.currentTextChanged.connect(self._describe)
        self._fill_strategies(preferences.get("strategies", [DEFAULT_STRATEGY]))
        for part in (self.picker, self.scope, self.options):
            part.changed.connect(self._check)
        self.strategies.ticks_changed.connect(self._check)
        self.picker.models.setFocus()
        self._check()

    def accept(self) -> None:
        experiment = self._experiment()

        def plan(_: Progress) -> list[Plan]:
            plans = plan_experiment(self._workspace, experiment)
            return [joined_to_earlier(self._workspace, own) for own in plans]

        self._checking = run_queue(self._window).launch(plan, self._started, self._refused, self)
        self.main_button.setEnabled(False)
        with_role(self.status, "muted").setText(tr("Checking the models…"))

    def reject(self) -> None:
        if self._checking:
            self._checking.abandon()
        super().reject()

    def _experiment(self) -> Experiment:
        return Experiment(
            self.picker.chosen(),
            self.strategies.ticked(),
            self.scope.targets(),
            self.options.options(),
            self.options.repeats.value(),
            self.name.text(),
        )

    def _started(self, runs: list[Run]) -> None:
        self.picker.remember()
        self.scope.remember()
        preferences.remember("strategies", self.strategies.ticked() or [DEFAULT_STRATEGY])
        # Review brings new runs into sight by itself, but not one that an utterance has joined.
        review, session = self._window.page("review"), self._window.session
        if session.place and review.isVisible() and not session.blind:
            session.go_to(replace(session.place, run_id=runs[0].id))
        super().accept()

    def _refused(self, error: Exception) -> None:
        self._checking = None
        self._check()
        if not isinstance(error, TribunaError):
            show_failure(self, error)
        elif not isinstance(error, Stopped):
            with_role(self.status, "error").setText(str(error))

    def _check(self) -> None:
        if self._checking:
            return
        experiment = self._experiment()
        missing = _missing(experiment)
        self.main_button.setEnabled(not missing)
        utterances = self.scope.utterances()
        with_role(self.status, "muted").setText(missing or _size(experiment, utterances))

    def _fill_strategies(self, ticked: list[str]) -> None:
        names = strategy_names(self._workspace)
        ticked = [name for name in names if name in ticked] or [DEFAULT_STRATEGY]
        self.strategies.fill([(name, name) for name in names], ticked)
        self.strategies.setCurrentRow(names.index(ticked[0]))

    def _describe(self, name: str) -> None:
        self._about.setText(f"{name}: {describe_strategy(name)}")

    def _edit_strategies(self) -> None:
        self._window.menus.trigger("strategies")
        self._fill_strategies(self.strategies.ticked())
        self._check()


def _missing(experiment: Experiment) -> str:
    if not experiment.models:
        return tr("Tick a model or a baseline.")
    if not experiment.strategies and any(own.provider != BASELINE for own in experiment.models):
        return tr("Tick a strategy.")
    return "" if experiment.targets else tr("Tick a debate. If there is none, open a corpus first.")


def _size(experiment: Experiment, utterances: int) -> str:
    baselines = sum(own.provider == BASELINE for own in experiment.models)
    asking = (len(experiment.models) - baselines) * len(experiment.strategies) * experiment.repeats
    parts = [
        tr_count("{n} run", "{n} runs", baselines + asking),
        tr_count("{n} utterance", "{n} utterances", utterances),
    ]
    if asking and experiment.repeats > 1 and not experiment.options.temperature:
        parts.append(tr("At temperature 0, repeats will hardly differ."))
    return " · ".join(parts)
