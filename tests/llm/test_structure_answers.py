"""Replies about labels, links and wordings are read in any usual form, and never guessed at."""

from dataclasses import replace

import pytest

from argumentation.prediction import Status
from argumentation.request import Finish, Reply
from argumentation.structure import WHOLE_DEBATE, StructureItem, gold_components, label_items
from llm.structure.framing import FRAMING, MOST_CLAIMS, claim_item, turn_items
from llm.structure.labels import LABELS
from llm.structure.links import EXCHANGES, RELATIONS, moderators_questions, nearest_claims
from tests.support.arguments import PLAIN
from tests.support.builders import make_debate
from tests.support.structure import linked_debate

DEBATE = linked_debate()
TURN = StructureItem(1, gold_components(DEBATE, 1))


def read(asking, item, text):
    answered = asking.answered(DEBATE, item, Reply(text))
    return answered if answered.status is Status.OK else None


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ('{"label": "premise"}', "premise"),
        ('<think>{"label": "claim"}</think>```json\n{"Rótulo": "Premissa",}\n```', "premise"),
        ("{'label': ['Evidence']}", "evidence"),
        ("claim", "claim"),
        ("**Afirmação**.", "claim"),
        ("The label is: evidence", "evidence"),
        ('{"label": "claim"} or perhaps {"label": "premise"}', None),
        ('{"label": ["claim", "premise"]}', None),
        ("It is not a claim but a premise", None),
        ("not a claim", None),
        ('{"label": "argument"}', None),
        ('{"label": "..."}', None),
        ('{"label": 2}', None),
        ("", None),
    ],
)
def test_a_label(text, label):
    answered = read(LABELS, label_items(DEBATE, {})[0], text)
    assert (answered and answered.label) == label


ONE = [("s2", "s1", "support")]


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ('{"links": [{"from": 2, "to": 1, "type": "support"}]}', ONE),
        (
            'So [2].\n{"Relations": [{"source": "[2]", "target": "1", "type": "Supports"}]}',
            ONE,
        ),
        ('[{"de": 2, "para": 1, "tipo": "apoio"}, {"de": 2, "para": 1, "tipo": "apoio"}]', ONE),
        ('{"links": [[2, 1, "support"]]}', ONE),
        ('{"support": [[2, 1]], "attack": []}', ONE),
        ('{"from": 2, "to": 1, "type": "support"}', ONE),
        (
            '{"links": [{"from": [2, 3], "to": 1, "type": "support"}]}',
            [*ONE, ("s3", "s1", "support")],
        ),
        ('{"links": [{"from": 9, "to": 1, "type": "attack"}]}', [("[9]", "s1", "attack")]),
        ('{"links": []}', []),
        ('{"links": [{"from": 2, "to": 1}]}', None),
        ('{"links": [{"from": 2, "to": 1, "type": "rephrase"}]}', None),
        ('{"links": [{"from": true, "to": 1, "type": "support"}]}', None),
        ('{"links": [{"from": -2, "to": 1, "type": "support"}]}', None),
        ('{"links": [{"from": 2, "to": 1, "type": "support"}, {"from": 3, "to', None),
        ('{"links": []} {"links": [[2, 1, "support"]]}', None),
        ("[2] supports [1]", None),
        ("{}", None),
    ],
)
def test_links(text, links):
    answered = read(RELATIONS, TURN, text)
    assert (answered and list(answered.links)) == links


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ('{"links": [{"to": 1, "type": "disagree"}]}', [("2", "1", "disagree")]),
        ('{"links": [{"to": 0, "type": "partially_agree"}]}', [("2", "0", "partially agree")]),
        ('{"agree": [1], "questioning": []}', [("2", "1", "agree")]),
        ('{"links": [{"from": 0, "to": 1, "type": "questioning"}]}', None),
    ],
)
def test_exchanges(text, links):
    answered = read(EXCHANGES, StructureItem(2), text)
    assert (answered and list(answered.links)) == links


def test_a_reply_that_is_cut_off_is_unreadable_and_a_failed_one_is_no_answer():
    statuses = [
        RELATIONS.answered(DEBATE, TURN, Reply('{"links": []}', finish)).status for finish in Finish
    ]
    assert statuses == [Status.OK, Status.UNREADABLE, Status.FAILED]


def test_reading_again_forgets_the_earlier_answer():
    first = read(RELATIONS, TURN, '{"links": [[2, 1, "support"]]}')
    assert RELATIONS.answered(DEBATE, first, Reply("?")).links == ()


def test_sides_are_taken_only_where_they_were_asked_and_there_is_a_major_claim():
    item = turn_items(DEBATE)[0]
    text = '{"1": {"wording": " Ajuda\\n muito ", "side": "contra"}, '
    text += '"2": {"wording": "...", "side": "for"}}'
    answered = read(FRAMING, replace(item, claim="Tese"), text)
    assert (answered.sides, answered.wordings) == ({"s1": "attack"}, {"s1": "Ajuda muito"})
    assert read(FRAMING, item, text).sides == {"s1": ""}
    for claim in ("...", "de novo e " * 30):
        assert read(FRAMING, StructureItem(WHOLE_DEBATE), f'{{"claim": "{claim}"}}') is None


def test_the_major_claim_is_drawn_from_all_over_a_long_debate():
    turns = [("Ana", f"Ponto {n}", {"claim": [f"Ponto {n}"]}) for n in range(10 * MOST_CLAIMS)]
    shown = claim_item(turn_items(make_debate(*turns, scheme=PLAIN))).shown
    assert [part.text for part in shown] == [f"Ponto {10 * n}" for n in range(MOST_CLAIMS)]


def test_the_nearest_claim_is_the_earlier_on_a_tie():
    spans = {"claim": [(0, 2), (6, 8), (20, 22)], "premise": [(3, 5), (16, 19)]}
    debate = make_debate(("Ana", "aa bb cc dd ee fgggg hh", spans))
    found = nearest_claims(debate, StructureItem(0, gold_components(debate, 0)))
    assert [link[:2] for link in found.links] == [("s4", "s1"), ("s5", "s3")]


def test_a_moderator_questions_only_a_long_answer():
    long = "palavra " * 30
    debate = make_debate(("Moderadora", "E?"), ("Ana", long), ("Moderador", "E?"), ("Rui", "Sim."))
    found = [moderators_questions(debate, StructureItem(n)).links for n in range(4)]
    assert found == [(("0", "1", "questioning"),), (), (), ()]
