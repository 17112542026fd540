from dataclasses import replace

import pytest

from app.gold.auditing import drift_warning
from app.importing.debates import import_paths
from argumentation.debate import Gold, Level, Relation
from storage.db.revisions import save_edit
from tests.support.builders import make_debate, store, store_run
from tests.support.corpus_files import row, write_debiss


@pytest.fixture
def debates(workspace, tmp_path):
    """A drifted one and a sound one."""
    rows = [row(number, "Ela erra.", claim=[("claim_1", 0, 7)]) for number in range(5)]
    paths = [write_debiss(tmp_path, rows), write_debiss(tmp_path, name="debate2")]
    report = import_paths(workspace, paths)
    assert "debate1 seems to have drifted" in report.warnings[0]
    return [workspace.debate(own) for own in report.new_ids]


def test_the_command_and_the_table_list_the_same_entries(cli, workspace, debates):
    path = workspace.project.path
    listed, rows = cli("audit", path), cli("export", path, "audit").rows
    assert [(r["utterance"], r["kind"]) for r in rows[:2]] == [("", "drift"), ("0", "past-end")]
    assert [line.split(": ", 2)[2] for line in listed.out.splitlines()] == [
        r["message"] for r in rows
    ]
    first, count = listed.err.splitlines()
    assert first.startswith("The gold of debate1 seems to have drifted")
    assert (listed.status, count) == (0, "Audit entries: 6 (past-end 5, drift 1).")
    assert cli("audit", path, "--debate", "debate2") == (0, "", "The audit found nothing.\n")


def test_scores_say_when_they_rest_on_drifted_gold(cli, workspace, debates):
    store_run(workspace, "both", *[(debate, {1: {}}) for debate in debates])
    store_run(workspace, "sound", (debates[1], {turn.number: {} for turn in debates[1].utterances}))
    done = cli("export", workspace.project.path, "scores", "--run", "both")
    assert "debate1 seems to have drifted" in done.err
    marks = {r["debate"]: r["drifted_gold"] for r in done.rows}
    assert marks == {"debate1": "debate1", "debate2": "", "mean": "debate1", "pooled": "debate1"}
    assert not cli("export", workspace.project.path, "scores", "--run", "sound").err


def test_the_warning_ends_with_a_repair_but_not_for_the_gold_as_imported(workspace, debates):
    ids = [debate.id for debate in debates]
    assert drift_warning(workspace, ids)
    save_edit(workspace.project, [replace(debates[0], gold=Gold())], "edit")
    assert not drift_warning(workspace, ids)
    assert drift_warning(workspace, ids, as_imported=True)


def test_the_relations_table_has_a_row_per_source(cli, workspace):
    relations = [
        Relation("r1", Level.MICRO, "support", ("s2", "s3"), "s1"),
        Relation("r2", Level.MICRO, "attack", ("s4",), "r1"),
        Relation("r3", Level.MACRO, "disagree", ("1",), "0"),
    ]
    first = ("Ana", "a b c", {"claim": ["a"], "premise": ["b", "c"]})
    store(workspace, make_debate(first, ("Rui", "d", {"claim": ["d"]}), relations=relations))
    rows = cli("export", workspace.project.path, "relations").rows
    columns = ("level", "type", "source", "target", "source_text", "target_utterance")
    assert [tuple(r[name] for name in columns) for r in rows] == [
        ("micro", "support", "s2", "s1", "b", "0"),
        ("micro", "support", "s3", "s1", "c", "0"),
        ("micro", "attack", "s4", "r1", "d", ""),
        ("macro", "disagree", "1", "0", "", "0"),
    ]
