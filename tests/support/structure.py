"""A small debate with links of both levels, and a model that answers every kind of run on it."""

import json
import re

from argumentation.debate import Level, Relation
from tests.support.arguments import links
from tests.support.builders import make_debate

HELPS = "A IA ajuda, porque poupa tempo, por exemplo nas provas."
HARMS = "A IA atrapalha, porque inventa fontes."
CLAIM = "A IA deve entrar na escola."
SPANS = {
    HELPS: {"claim": ["A IA ajuda"], "premise": ["poupa tempo"], "evidence": ["nas provas"]},
    HARMS: {"claim": ["A IA atrapalha"], "premise": ["inventa fontes"]},
}


def linked_debate(name="debate"):
    """Claims s1 and s4. Ana's turn has s2 + s1 and s3 + s2; Rui's components are not linked."""
    return make_debate(
        ("Moderador", "A IA deve entrar na escola?"),
        ("Ana", HELPS, SPANS[HELPS]),
        ("Rui", HARMS, SPANS[HARMS]),
        name=name,
        relations=[
            *links("s2 + s1", "s3 + s2"),
            Relation("m1", Level.MACRO, "questioning", ("0",), "1"),
            Relation("m2", Level.MACRO, "disagree", ("2",), "1"),
        ],
    )


def transcript():
    return make_debate(("Moderador", "A IA deve entrar na escola?"), ("Ana", HELPS), ("Rui", HARMS))


def asked(call):
    return call.body["messages"][-1]["content"]


def model(call):
    """It takes evidence for a premise, links all to the claim, and has Rui agree with Ana."""
    system, item = call.body["messages"][0]["content"], asked(call)
    numbers = [int(number) for number in re.findall(r"^\[(\d+)\]", item, re.MULTILINE)]
    if "Trecho:" in item:
        return json.dumps({"label": "claim" if "IA" in item.split("Trecho:")[1] else "premise"})
    if '"from"' in system:
        return json.dumps({"links": [{"from": n, "to": 1, "type": "support"} for n in numbers[1:]]})
    if turn := re.search(r"falas \[(\d)\]", item):
        said = {"0": [{"to": 1, "type": "questioning"}], "2": [{"to": 1, "type": "agree"}]}
        return json.dumps({"links": said.get(turn[1], [])})
    if "Afirmações:" in item:
        return json.dumps({"claim": CLAIM})
    if '"wording"' in system:
        who, side = ("Ana", "for") if "ajuda" in item else ("Rui", "against")
        return json.dumps({n: {"wording": f"{who} diz {n}.", "side": side} for n in numbers})
    found = next((spans for text, spans in SPANS.items() if text in item), {})
    return json.dumps({"argument": [], "claim": [], "premise": [], "evidence": []} | found)
