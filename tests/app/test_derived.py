"""What is kept between openings never changes a figure, and spares all but what has changed."""

import shutil
from contextlib import suppress
from fractions import Fraction
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import workspace as workspaces
from app.compare import Choice
from app.compare.scored import compare
from app.compare.views import ViewOptions, overlap
from app.gold.edits import edit_debate
from app.tables import Selection
from app.tables.catalogue import TABLES
from app.workspace import Workspace
from argumentation.editing import spans
from argumentation.prediction import Prediction, Status
from base.errors import TribunaError
from metrics.counts import Counting, Rule
from storage.db.predictions import save_predictions
from storage.db.runs import delete_run
from storage.derived import DerivedStore
from tests.support.comparing import add_annotator, add_run, fill, rows_of

_ACTIONS = ("move", "relabel", "delete", "unmark", "layer", "undo", "run", "drop", "reply", "rule")
_FOLDERS = count()


def figures(workspace, rule):
    """Return every table and view that rests on kept results."""
    selection = Selection(workspace, rule)
    names = ("scores", "cases", "pairs", "differences", "agreement")
    scored = compare(workspace, Choice(), rule)
    shown = rows_of(overlap.overlap(scored, ViewOptions())) if len(scored.comparison.rows) else []
    with workspace.project.read():
        return shown, [list(TABLES[name].rows(selection)) for name in names]


def afresh(workspace, rule):
    """Return the same from a copy of the project, with nothing kept at all."""
    copy = workspace.project.path.with_name("copy.tribuna")
    workspace.project.copy_to(copy)
    with (
        patch.object(DerivedStore, "get", lambda _, key, version, compute: compute()),
        patch("app.memo.Memo.get", lambda _, key, version, compute: compute()),
        Workspace.open(copy) as fresh,
    ):
        return figures(fresh, rule)


def edit(workspace, action, dice):
    info = workspace.debates()[dice % 2]
    debate = workspace.debate(info.id, "Bia" if action == "layer" else None)
    if not debate.gold.spans:
        return None
    span = debate.gold.spans[dice % len(debate.gold.spans)]
    change = {
        "move": lambda d: spans.move_edges(d, span.key, (span.start + span.end) // 2, span.end),
        "relabel": lambda d: spans.relabel(d, span.key, "premise"),
        "unmark": lambda d: spans.mark_not_annotated(d, span.utterance),
    }.get(action, lambda d: spans.delete_spans(d, [span.key]))
    with suppress(TribunaError):
        return edit_debate(workspace, debate, change, action)


@settings(max_examples=3)
@given(st.permutations(_ACTIONS), st.lists(st.integers(0, 99), min_size=10, max_size=10))
def test_any_sequence_of_changes_gives_the_figures_of_scoring_afresh(tmp_path, actions, throws):
    path = tmp_path / str(next(_FOLDERS)) / "study.tribuna"
    workspace, rule, steps = Workspace.open(path, create=True), Rule(), []
    debates, runs = fill(workspace, debates=2, names=("heron",))
    add_annotator(workspace, "Bia", debates)
    for at, (action, dice) in enumerate(zip(actions, throws, strict=True)):
        # Each step finds the results of the step before in the store.
        figures(workspace, rule)
        if action == "undo" and steps:
            steps.pop().undo()
        elif action == "run":
            runs.append(add_run(workspace, "new", debates, dice, statuses=True))
        elif action == "drop" and runs[1:]:
            delete_run(workspace.project, runs.pop().id)
        elif action == "reply":
            answers = dict.fromkeys(debates[0].scheme.names, Prediction(list(Status)[dice % 4]))
            save_predictions(workspace.project, runs[0].id, debates[0].id, {1 + dice % 3: answers})
        elif action == "rule":
            rule = Rule(Fraction(dice, 100), list(Counting)[dice % 2], dice % 3 == 0, dice % 5 == 0)
        elif step := edit(workspace, action, dice):
            steps.append(step)
        if at % 5 == 4:
            workspace.close()
            with Workspace.open(path) as reopened:
                assert figures(reopened, rule) == afresh(reopened, rule)
            workspace, steps = Workspace.open(path), []
    workspace.close()


@pytest.fixture
def matched():
    """Counts the times that one run is matched with one debate."""
    with patch.object(workspaces, "match_packed", wraps=workspaces.match_packed) as counter:
        yield counter


def scores(workspace):
    scored = compare(workspace, Choice(), Rule())
    return [scored.scores(run) for run in scored.runs]


def test_only_the_debate_that_changed_is_scored_again(tmp_path, matched):
    with Workspace.open(tmp_path / "study.tribuna", create=True) as workspace:
        debates, runs = fill(workspace)
        before = scores(workspace)
    assert matched.call_count == 12
    with Workspace.open(tmp_path / "study.tribuna") as workspace:
        assert (scores(workspace), matched.call_count) == (before, 12)
        edit(workspace, "delete", 0)
        assert (scores(workspace) != before, matched.call_count) == (True, 14)
        answer = {1: {"claim": Prediction(Status.OK)}}
        save_predictions(workspace.project, runs[0].id, debates[3].id, answer)
        scores(workspace)
        assert matched.call_count == 15


def test_a_restored_backup_that_is_edited_otherwise_meets_no_old_result(tmp_path):
    path, backup = tmp_path / "study.tribuna", tmp_path / "backup.tribuna"
    with Workspace.open(backup, create=True) as workspace:
        fill(workspace, debates=2)
    for dice in (0, 2):
        shutil.copy(backup, path)
        with Workspace.open(path) as workspace:
            edit(workspace, "delete", dice)
            assert figures(workspace, Rule()) == afresh(workspace, Rule())


@pytest.mark.parametrize("fault", ["rubbish", "flipped", "no folder"])
def test_a_store_that_is_damaged_or_cannot_be_written_only_costs_time(tmp_path, fault):
    with Workspace.open(tmp_path / "study.tribuna", create=True) as workspace:
        fill(workspace, debates=2)
        before, kept = scores(workspace), workspace.derived.path
    data = bytearray(kept.read_bytes())
    data[8192::97] = bytes(255 - byte for byte in data[8192::97])
    kept.write_bytes(data if fault == "flipped" else b"rubbish" * 999)
    if fault == "no folder":
        shutil.rmtree(kept.parent)
        kept.parent.touch()
    with Workspace.open(tmp_path / "study.tribuna") as workspace:
        assert scores(workspace) == before
