"""Two small debates and a run, for questions about “porque”."""

from dataclasses import replace

from tests.support.builders import make_debate, store, store_run

CLAIM, PREMISE = "Eu acho que a IA ajuda", "porque poupa tempo"
EVIDENCE = "Porque a minha irmã aprendeu frações"
FIRST = f"{CLAIM}, {PREMISE}. {EVIDENCE}."
SECOND = "Não sei o porquê, mas discordo porque custa caro."


def fill(workspace):
    """The run takes every “porque” for a premise. It did not answer d2, which is half annotated."""
    gold = {"argument": [FIRST], "claim": [CLAIM], "premise": [PREMISE], "evidence": [EVIDENCE]}
    turns = [("DEBATER1", FIRST, gold), ("DEBATER2", SECOND, {"claim": ["discordo"]})]
    first = store(workspace, make_debate(*turns, name="d1"))
    other = make_debate(("DEBATER1", "Sim, porque sim."), ("DEBATER1", "Porque não."), name="d2")
    second = store(workspace, replace(other, gold=replace(other.gold, annotated=frozenset({0}))))
    answers = {
        0: {"claim": [CLAIM], "premise": [PREMISE, EVIDENCE]},
        1: {"premise": ["porque custa caro"], "claim": ["zebras voam baixo demais"]},
    }
    return first, second, store_run(workspace, "model", (first, answers))
