import unicodedata

import pytest

from base.errors import TribunaError
from base.progress import Progress
from llm import baselines
from llm.baselines import cues, whole_turn
from storage.schemes import bundled_scheme
from tests.support.builders import make_debate

PADDING = " Blá" + " blá" * 30


def found(baseline, *turns, scheme="debiss"):
    debate = make_debate(*turns, scheme=bundled_scheme(scheme))
    return [
        {label: [q.text for q in own.quotes] for label, own in answers.items() if own.quotes}
        for answers in baselines.predict(baseline.find, debate).values()
    ]


def test_whole_turn_needs_thirty_words_and_no_moderator():
    long = " ".join(["sim"] * 30)
    turns = [("Ana", f" {long}\n"), ("Ana", long[4:]), ("MODERADORA", long)]
    assert found(whole_turn, *turns) == [{"argument": [long]}, {}, {}]


def test_without_a_containing_label_the_turn_is_a_claim():
    assert found(whole_turn, ("Ana", PADDING), scheme="aaec") == [{"claim": [PADDING.strip()]}]


@pytest.mark.parametrize(
    "parts",
    [
        (
            "Na minha opinião a IA ajuda,",
            "já que ela poupa muito tempo.",
            "Por exemplo, eu a uso já.",
        ),
        ("I think that it helps,", "because it saves much time.", "For instance, I use it daily."),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_cues_run_to_the_next_marker_or_the_end_of_the_sentence(parts, form):
    claim, premise, evidence = (unicodedata.normalize(form, part) for part in parts)
    text = f"{claim} {premise} {evidence}{PADDING}"
    expected = {"argument": [text], "claim": [claim], "premise": [premise], "evidence": [evidence]}
    assert found(cues, ("Ana", text), ("Moderador", text)) == [expected, {}]


def test_a_baseline_is_not_shown_the_gold():
    seen = []
    debate = make_debate(("Ana", "A IA ajuda", {"claim": ["A IA"]}))
    baselines.predict(lambda own: seen.append(own.gold.spans) or {}, debate)
    assert seen == [()]


def test_an_unknown_baseline_lists_the_known_ones():
    with pytest.raises(TribunaError, match="whole-turn, cues"):
        baselines.prepare("oracle", None, Progress())


def test_whole_turn_gives_the_known_values_on_debiss(corpora, cli, tmp_path):
    project = tmp_path / "debiss.tribuna"
    assert cli("import", project, corpora / "debiss").status == 0
    assert cli("run", project, "--model", "baseline:whole-turn").status == 0

    def scores(counting):
        rows = cli("export", project, "scores", "--counting", counting).rows
        return {row["debate"]: row for row in rows if row["label"] == "argument"}

    strict, lenient = scores("strict"), scores("lenient")
    assert [strict["pooled"][n] for n in ("tp", "fp", "fn", "tn")] == ["138", "74", "42", "261"]
    assert [round(float(own["mean"]["f1"]), 2) for own in (strict, lenient)] == [0.70, 0.73]
