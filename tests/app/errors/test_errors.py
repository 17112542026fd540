import pytest

from app.errors.index import PairIndex
from app.errors.query import Listing, Query, run_query
from argumentation.prediction import Status
from argumentation.verdicts import Verdict
from base.progress import Progress
from metrics.counts import Rule
from tests.support.builders import store_run
from tests.support.judging import PREMISE, fill, judge


@pytest.fixture
def project(workspace):
    return fill(workspace)


def answer_to(workspace, runs, listing=Listing.ERRORS, **filters):
    debates = PairIndex(workspace).load(runs, Rule(), Progress())
    return run_query(workspace, debates, Query(tuple(runs), listing, **filters), Rule(), Progress())


def listed(*arguments, **filters):
    return [(own.utterance, own.label) for own in answer_to(*arguments, **filters).listed]


@pytest.mark.parametrize(
    ("listing", "wanted"),
    [
        (Listing.MISSED_BY_ALL, [(0, "premise")]),
        (Listing.PROPOSED_BY_ALL, [(2, "claim")]),
        (Listing.FIXED, [(0, "claim")]),
        (Listing.BROKEN, [(1, "claim")]),
    ],
)
def test_ready_lists(workspace, project, listing, wanted):
    assert listed(workspace, project[1:], listing) == wanted


@pytest.mark.parametrize("listing", [Listing.MISSED_BY_ALL, Listing.FIXED, Listing.BROKEN])
def test_a_run_without_an_answer_proves_nothing(workspace, project, listing):
    debate, zebra, _ = project
    silent = store_run(workspace, "silent", (debate, {2: {"claim": Status.FAILED}}))
    answer = answer_to(workspace, [zebra, silent], listing)
    assert (answer.listed, answer.answered) == ([], {zebra.id: 3, silent.id: 0})


def test_a_spurious_quote_is_fixed_when_it_goes(workspace, project):
    debate, zebra, _ = project
    better = store_run(workspace, "better", (debate, {0: {"premise": [PREMISE]}, 2: {}}))
    assert listed(workspace, [zebra, better], Listing.FIXED) == [(0, "premise"), (2, "claim")]


@pytest.mark.parametrize(
    ("filters", "wanted"),
    [
        ({}, [(0, "premise"), (0, "claim"), (1, "claim"), (2, "claim")]),
        ({"label": "premise"}, [(0, "premise")]),
        ({"cause": "spurious"}, [(2, "claim")]),
        ({"cause": "negation"}, [(1, "claim")]),
        ({"speaker": "Rui"}, [(1, "claim")]),
        ({"verdict": "model-right"}, [(0, "claim")]),
        ({"verdict": "unjudged", "speaker": "Ana"}, [(0, "premise")]),
        ({"tag": "EDGE"}, [(0, "claim")]),
        ({"text": "ATENCAO"}, [(2, "claim")]),
        ({"text": "muito  tempo"}, [(0, "premise")]),
        ({"text": "basta"}, [(0, "claim")]),
    ],
)
def test_filters(workspace, project, filters, wanted):
    judge(workspace, project[1], 0, "claim", Verdict.MODEL_RIGHT, note="Já basta", tags=("edge",))
    assert listed(workspace, project[1:2], **filters) == wanted


def test_the_counts_keep_every_cause_in_sight(workspace, project):
    (counts,) = answer_to(workspace, project[1:2], cause="spurious").by_cause.values()
    columns = ("unmatched", "too-short", "missed", "spurious", "negation")
    assert [counts.items(column) for column in columns] == [4, 2, 1, 1, 1]
    assert counts.pairs["unmatched"] == 3
