"""The baselines of labels, links and exchanges on DEBISS-Arg."""

import pytest

NAME = "debate1_argument_data.csv"


def test_the_baselines_give_the_known_values(cli, corpora, tmp_path):
    project = tmp_path / "debiss.tribuna"
    assert cli("import", project, corpora / "debiss").status == 0
    assert cli("reanchor", project, "debate1", corpora / "debiss-earlier" / NAME).status == 0
    for kind, name in (
        ("labels", "majority"),
        ("labels", "tagger"),
        ("relations", "nearest"),
        ("exchanges", "nearest"),
    ):
        assert cli("run", project, "--kind", kind, "--model", f"baseline:{name}").status == 0

    def figures(row, *names):
        return [float(row[name]) for name in names]

    majority, tagger = (
        r for r in cli("export", project, "label_scores").rows if r["label"] == "all"
    )
    assert figures(majority, "items", "accuracy", "f1") == pytest.approx([820, 0.4, 0.19], abs=5e-4)
    assert figures(tagger, "accuracy", "f1") == pytest.approx([0.56, 0.55], abs=0.02)
    assert float(tagger["accuracy_low"]) > float(majority["accuracy"])
    micro, macro = (r for r in cli("export", project, "relation_scores").rows if r["type"] == "all")
    counts = ("tp", "fp", "fn", "utterances", "f1")
    assert figures(micro, *counts) == pytest.approx([143, 148, 63, 115, 0.575], abs=5e-4)
    assert figures(macro, *counts) == pytest.approx([86, 64, 107, 475, 0.501], abs=5e-4)
