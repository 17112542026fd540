import pytest

from app.sample import ensure_sample
from app.workspace import Workspace
from argumentation.audit import audit
from base import i18n
from base.errors import TribunaError
from storage.db.runs import delete_run
from storage.sample import sample_debate


def test_the_sample_has_both_baselines_beside_its_gold(cli, home):
    rows = cli("export", ensure_sample(), "scores").rows
    pooled = {(r["run"], r["label"]): r for r in rows if r["debate"] == "pooled"}
    assert {row["coverage"] for row in pooled.values()} <= {"1", "1.0"}
    assert int(pooled["baseline:whole-turn", "argument"]["tp"]) > 0
    assert 0 < float(pooled["baseline:cues", "claim"]["f1"]) < 1
    assert [path.name for path in home.glob("*sample*")] == ["sample.tribuna"]


def test_it_is_built_once_so_that_changes_last():
    with Workspace.open(ensure_sample()) as workspace:
        delete_run(workspace.project, workspace.runs()[0].id)
    with Workspace.open(ensure_sample()) as workspace:
        assert len(workspace.runs()) == 1


def test_its_note_says_model_labelled_and_is_stored_untranslated(monkeypatch):
    monkeypatch.setattr(i18n._catalogue, "gettext", str.upper)
    assert "model-labelled" in sample_debate().note


def test_its_gold_is_sound():
    debate = sample_debate()
    assert len(debate.utterances) >= 25
    assert {span.label for span in debate.gold.spans} == set(debate.scheme.names)
    assert audit(debate) == []


def test_a_folder_that_cannot_be_written_is_named(home):
    home.write_bytes(b"")
    with pytest.raises(TribunaError, match=r"Cannot write .*sample\.tribuna"):
        ensure_sample()
