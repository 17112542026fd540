import pytest

from app.gold.edits import store_edit
from app.gold.reanchoring import plan_reanchoring
from app.importing.debates import import_paths
from argumentation.audit import has_drift
from argumentation.editing import spans
from argumentation.editing.reanchoring import Fate
from argumentation.editing.text import correct_text
from base.errors import TribunaError
from tests.support.builders import make_debate, store
from tests.support.drift import EARLIER, write_debate, write_versions

NAME = "debate1_argument_data.csv"


def imported(workspace, path):
    return workspace.debate(import_paths(workspace, [path]).debate_ids[0])


def words(debate, number, label):
    return [debate.text_of(s) for s in debate.gold.spans_in(number) if s.label == label]


def past_end(debate):
    return sum(finding.kind == "past-end" for finding in debate.gold.findings)


@pytest.fixture
def drifted(workspace, tmp_path):
    present, earlier = write_versions(tmp_path)
    return imported(workspace, present), earlier


def test_real_debate_1(workspace, corpora, cli):
    before = imported(workspace, corpora / "debiss" / NAME)
    assert (has_drift(before), past_end(before)) == (True, 47)
    command = ("reanchor", workspace.project.path, "debate1", corpora / "debiss-earlier" / NAME)
    assert "89 of 135 spans move" in cli(*command).out
    after = workspace.debate(before.id)
    assert words(after, 12, "claim")[0].startswith("Então, acho que a pauta")
    # The arguments of utterances 27 and 37 run past the end of the earlier text too.
    assert (has_drift(after), past_end(after)) == (False, 2)
    assert set(after.gold.relations) == set(before.gold.relations)
    assert "0 of 135 spans move" in cli(*command).out
    assert workspace.debate(before.id).revision == after.revision


def test_positions_are_read_before_clamping(workspace, drifted):
    debate, earlier = drifted
    assert (words(debate, 0, "claim"), past_end(debate)) == (["ajuda, porque poupa"], 1)
    after = plan_reanchoring(workspace, debate.id, earlier).after
    assert words(after, 0, "claim") == ["A IA ajuda,"]
    assert (words(after, 0, "premise"), past_end(after)) == (["porque poupa muito tempo."], 0)


def test_a_span_that_the_user_moved_is_left_alone(workspace, drifted):
    debate, earlier = drifted
    (claim,) = (span for span in debate.gold.spans if span.label == "claim")
    store_edit(workspace, spans.move_edges(debate, claim.key, 2, 10), "move")
    plan = plan_reanchoring(workspace, debate.id, earlier)
    assert (plan.count(Fate.EDITED), plan.count(Fate.MOVED)) == (1, 1)
    assert words(plan.after, 0, "claim") == ["IA ajuda"]


def test_spans_that_only_followed_a_correction_are_still_repaired(workspace, drifted):
    debate, earlier = drifted
    store_edit(workspace, correct_text(debate, 0, "Bom. " + debate.utterance(0).text), "text")
    after = plan_reanchoring(workspace, debate.id, earlier).after
    assert words(after, 0, "claim") == ["A IA ajuda,"]


def test_the_present_text_as_the_earlier_one_settles_nothing(workspace, drifted, tmp_path):
    plan = plan_reanchoring(workspace, drifted[0].id, write_versions(tmp_path)[0])
    assert not plan.changes_anything


def test_a_plain_transcript_serves_as_the_earlier_version(workspace, drifted, tmp_path):
    plain = tmp_path / "earlier.txt"
    plain.write_text(f"DEBATER1: {EARLIER}\nMODERATOR: Obrigado.\n", encoding="utf-8")
    assert plan_reanchoring(workspace, drifted[0].id, plain).count(Fate.MOVED) == 2


def test_preview_and_refusals_store_nothing(workspace, drifted, tmp_path, cli):
    debate, earlier = drifted
    start = ("reanchor", workspace.project.path, debate.name)
    assert "- ajuda, porque poupa\n+ A IA ajuda,\n" in cli(*start, earlier, "--preview").out
    other = write_debate(tmp_path / "other.csv", "Eu prefiro comer pizza no domingo de tarde")
    refused = cli(*start, other)
    assert refused.status == 1
    assert "other.csv" in refused.err and "not an earlier version" in refused.err
    assert cli(*start, tmp_path / "missing.csv").status == 1
    assert workspace.debate(debate.id).revision == 0


def test_gold_without_token_positions_is_refused(workspace, drifted):
    debate = store(workspace, make_debate(("Ana", EARLIER, {"claim": ["a IA"]})))
    with pytest.raises(TribunaError, match="cannot be re-anchored"):
        plan_reanchoring(workspace, debate.id, drifted[1])
