"""Hard replies, from a server on loopback to the exported tables."""

import json

import pytest

from app.strategies.recipes import strategy_names
from llm.strategies.examples import bundled_examples
from storage.db.predictions import load_predictions
from tests.support.builders import make_debate, store
from tests.support.fake_server import FakeServer, Say

TEXT = "Eu acho que a IA, né, é é muito útil na escola"


@pytest.fixture(params=["ollama", "compatible"])
def run(request, workspace, cli):
    """Runs a strategy on a one-turn debate, and returns a function that exports a table."""

    def run_(turn, answer, strategy="few-shot"):
        store(workspace, make_debate(("Ana", *turn)))
        project = workspace.project.path
        with FakeServer(answer if callable(answer) else lambda call: answer) as server:
            url = server.url if request.param == "ollama" else server.v1
            model = ("--model", f"{request.param}:tiny", "--base-url", url)
            result = cli("run", project, *model, "--strategy", strategy)
        assert result.status == 0, result.err
        run_.calls = server.calls
        return lambda table: [
            r for r in cli("export", project, table).rows if r["label"] == "claim"
        ]

    return run_


def claims(*quotes):
    return json.dumps({"claim": quotes})


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_quotes_are_placed_or_listed_and_an_invented_one_is_a_false_positive(run):
    reply = claims("Eu acho que a IA é muito útil", "Eu prefiro comer pizza no domingo")
    export = run((TEXT, {"claim": [(0, 36)]}), reply)
    placed = columns(export("predictions"), "placement", "start", "end")
    assert placed == [("approximate", "0", "36"), ("none", "", "")]
    assert columns(export("cases"), "tp", "fp") == [("1", "1")]


def test_gold_never_chooses_between_two_places(run):
    export = run(("é ruim, e repito, é ruim", {"claim": [(18, 24)]}), claims("é ruim", "é ruim"))
    assert columns(export("predictions"), "start", "end") == [("0", "6"), ("18", "24")]


def test_a_quote_copied_from_an_example_is_a_false_positive_with_that_cause(run):
    copied = bundled_examples("pt", make_debate().scheme)[0].quotes("claim")[0]
    export = run((TEXT,), claims(copied))
    assert columns(export("pairs"), "fp", "cause") == [("1", "copied-example")]


def test_a_dropped_negation_matches_and_is_flagged(run):
    text = "a IA não vai substituir os professores"
    (pair,) = run((text, {"claim": [text]}), claims(text.replace("não ", "")))("pairs")
    assert round(float(pair["similarity"]), 2) == 0.89
    assert (pair["tp"], pair["drops_negation"]) == ("1", "1")


@pytest.mark.parametrize("finish", ["length", "stop"])
def test_a_cut_reply_is_unreadable_and_no_true_negative(run, finish):
    export = run((TEXT,), Say('{"claim": ["A IA aju', finish))
    assert columns(export("cases"), "status", "case", "tn") == [("unreadable", "", "0")]


def test_untidy_replies_are_read_and_their_repairs_recorded(run, workspace):
    replies = iter(
        [
            '<think>{"argument":["x"]}</think>Aqui está:\n```json\n{"argument": ["Eu acho"]}\n```',
            "{'premisse': ['na escola',],}",
            '{"evidence": null}',
            '{"Claims": "muito útil"}',
        ]
    )
    run((TEXT,), lambda call: next(replies), "four-prompts")
    answers = load_predictions(workspace.project, workspace.runs()[0].id, workspace.debates()[0].id)
    assert {n: ([q.text for q in own.quotes], own.repairs) for n, own in answers[0].items()} == {
        "argument": (["Eu acho"], ("thinking", "fence", "prose")),
        "premise": (["na escola"], ("syntax", "key")),
        "evidence": ([], ("not-a-list",)),
        "claim": (["muito útil"], ("key", "not-a-list")),
    }


def test_markup_in_an_utterance_goes_out_and_comes_back_as_text(run):
    text = "Use ``` e {{ x }} ou <b> e <script>"
    export = run((text, {"claim": [text]}), f"```json\n{claims(text)}\n```")
    assert run.calls[0].text.endswith(text)
    assert columns(export("predictions"), "quote", "placement") == [(text, "exact")]


def test_clauses_sends_numbers_and_a_schema_and_keeps_the_offsets(run):
    export = run(("é ruim, é ruim, sim",), '{"claim": [[2, 2]]}', "clauses")
    (call,) = run.calls
    assert call.text.endswith("[1] é ruim,\n[2] é ruim,\n[3] sim")
    assert '"maxItems": 2' in json.dumps(call.body.get("format") or call.body["response_format"])
    assert columns(export("predictions"), "start", "end") == [("8", "15")]


def test_components_are_not_asked_for_without_an_argument(run):
    export = run((TEXT, {"claim": ["muito útil"]}), '{"argument": []}', "four-prompts")
    assert len(run.calls) == 1
    assert columns(export("cases"), "status", "fn") == [("ok", "1")]


def test_an_unknown_strategy_lists_the_known_ones(workspace, cli):
    store(workspace, make_debate(("Ana", TEXT)))
    result = cli("run", workspace.project.path, "--model", "ollama:tiny", "--strategy", "best")
    assert result.status == 1
    assert ", ".join(strategy_names(workspace)) in result.err
