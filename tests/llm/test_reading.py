import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argumentation.prediction import Placement, Status
from argumentation.repairs import Repair, describe_repair
from llm.reading import read_quotes, read_ranges
from storage.schemes import bundled_scheme

TEXT = "A IA ajuda, porque poupa tempo, mas erra."


def read(reply, labels=("claim",), reader=read_quotes):
    """Each label's quotes; None where it is unreadable."""
    answers = reader(reply, TEXT, bundled_scheme(), labels)
    return {
        label: [quote.text for quote in own.quotes] if own.status is Status.OK else None
        for label, own in answers.items()
    }


@pytest.mark.parametrize(
    ("reply", "repairs"),
    [
        ('{"claim": ["A IA"]}', ""),
        ('\ufeff {"claim": ["A IA"]}\n', ""),
        ('```json\n{"claim": ["A IA"]}\n```', "fence"),
        ('Veja [1]: {"claim": ["A IA"]} Espero ter ajudado!', "prose"),
        ('talvez {"claim": ["x"]}</think>{"claim": ["A IA"]}', "thinking"),
        ('{"claim": ["x"]} Não, melhor: {"claim": ["A IA"]}', "prose several-answers"),
        ('```\n{"claim": ["A IA"]}\n``` Senão: {"claim": []}', "fence prose several-answers"),
        ('{claim: ["A IA"] // a tese\n}', "syntax"),
        ("{“claim”: [“A IA”]}", "syntax"),
        ('{"claim": ["A IA"]', "syntax"),
        ('{"claim": ["A IA"], "claim": [],}', "syntax key"),
        ('["A IA"]', "shape"),
        ('{"result": {"claim": [{"text": "A IA", "why": "é a tese"}]}}', "shape"),
        ('[{"type": "Claim", "quote": "A IA"}]', "shape"),
    ],
)
def test_the_final_answer_is_read_and_each_repair_recorded(reply, repairs):
    answer = read_quotes(reply, TEXT, bundled_scheme(), ["claim"])["claim"]
    assert [quote.text for quote in answer.quotes] == ["A IA"]
    assert answer.repairs == tuple(repairs.split())


@pytest.mark.parametrize(
    ("reply", "quotes"),
    [
        ('{"claim": [""sim" é a resposta", "erra"]}', ['"sim" é a resposta', "erra"]),
        ('{"claim": ["ele disse "não", e saiu"]}', ['ele disse "não", e saiu']),
        ('{"claim": [""sim" [risos] "sim" ajuda"]}', ['"sim" [risos] "sim" ajuda']),
        ("{“claim”: [“disse “oi” e saiu”]}", ["disse “oi” e saiu"]),
        ("{'claim': ['copo d'água', 'd\\'ela']}", ["copo d'água", "d'ela"]),
        ('{"claim": ["veja http://a.b # já",]}', ["veja http://a.b # já"]),
        ('{"claim": ["um \\\\"\n"] } dois"]}', ["um \\", "] } dois"]),
        ('{"claim": ["\\ud83d\\ude00 e \\ud83d",]}', ["😀 e \ufffd"]),
    ],
)
def test_mending_never_splits_joins_or_changes_a_quote(reply, quotes):
    assert read(reply) == {"claim": quotes}


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Não há afirmações nesta fala.",
        "{}",
        '{"claim": ["A IA aju',
        '{"claim": ["A IA", ',
        '{"claim": ["..."]} é o formato. Resposta: {',
        '<think>{"claim": []}',
        '{"premise": ["poupa tempo"]}',
        '{"claim": [3]}',
        '{"claim": [{"start": "?"}]}',
        '{"claim": [A IA ajuda, porque poupa]}',
        '{"claim": ["disse "sim", "não" e saiu"]}',
        'I cannot help with that. {"claim": []}',
        '{"error": "overloaded", "claim": []}',
        pytest.param("[" * 5000, id="deep"),
    ],
)
def test_what_cannot_be_read_is_never_an_empty_answer(reply):
    assert read(reply) == {"claim": None}


@pytest.mark.parametrize(
    ("reply", "premises"),
    [
        ('{"claim": ["A IA"]}', []),
        ('{"claim": ["A IA"], "motivos": ["poupa tempo"]}', None),
        ('{"claim": ["A IA"]', None),
        ('Formato: {"premise": ["..."]}. Resposta: {"claim": ["A IA"]', None),
        ('{"claim": ["A IA"]}\n{"premissas": ["poupa tempo"]}', ["poupa tempo"]),
    ],
)
def test_a_label_that_is_left_out_is_empty_only_in_a_complete_answer(reply, premises):
    assert read(reply, ["claim", "premise"]) == {"claim": ["A IA"], "premise": premises}


@pytest.mark.parametrize(
    ("ranges", "quotes"),
    [
        ("[[1, 1], [2, 3]]", ["A IA ajuda,", "porque poupa tempo, mas erra."]),
        ("[[3, 2]]", ["porque poupa tempo, mas erra."]),
        ("[[0, 99]]", [TEXT]),
        ('["1-3",]', [TEXT]),
        ("[[1, 2, 3]]", [TEXT]),
        ('[{"start": 3, "end": 3}]', ["mas erra."]),
        ("[[1, 1], [3, 3],]", ["A IA ajuda,", "mas erra."]),
        ("[[1, 3, 7]]", None),
        ('["A IA"]', None),
    ],
)
def test_ranges_of_clauses(ranges, quotes):
    assert read(f'{{"claim": {ranges}}}', reader=read_ranges) == {"claim": quotes}


def test_a_range_beyond_the_text_counts_as_an_invented_quote():
    answer = read_ranges('{"claim": [[8, 9]]}', TEXT, bundled_scheme(), ["claim"])["claim"]
    assert [quote.placement for quote in answer.quotes] == [Placement.NONE]
    assert answer.repairs == ("range",)


def test_every_repair_has_a_description():
    assert all(describe_repair(repair).endswith(".") for repair in Repair)


_BITS = ["a IA", '"sim"', "d'água", ", ", ": ", "{x}", "]", "```", "\\", "\n", "😀", "//", "null"]
_QUOTES = st.lists(st.lists(st.sampled_from(_BITS)).map(lambda bits: "".join(["x ", *bits])))


@given(_QUOTES, st.sampled_from(["%s", "Aqui:\n```json\n%s\n```"]), st.sampled_from(["}", ",}"]))
def test_any_quotes_survive_a_fence_and_a_trailing_comma(quotes, wrapping, end):
    assert read(wrapping % (json.dumps({"claim": quotes})[:-1] + end)) == {"claim": quotes}


@given(_QUOTES, st.data())
def test_an_answer_cut_anywhere_is_never_read_as_a_shorter_one(quotes, data):
    reply = json.dumps({"claim": quotes})
    assert read(reply[: data.draw(st.integers(0, len(reply)))])["claim"] in (None, quotes)
