"""Each kind against a real Ollama, which scripts/live_ollama.py starts. Its model answers badly."""

import os

import pytest

from app.runs.summary import Summaries
from tests.support.builders import store
from tests.support.structure import linked_debate

URL = os.environ.get("TRIBUNA_LIVE_OLLAMA", "")
pytestmark = [
    pytest.mark.live,
    pytest.mark.timeout(900),
    pytest.mark.skipif(not URL, reason="needs a real Ollama: see scripts/live_ollama.py"),
]


@pytest.mark.parametrize(
    ("kind", "requests"), [("labels", 5), ("relations", 2), ("exchanges", 3), ("framing", 3)]
)
def test_the_server_holds_every_finished_reply_to_its_schema(cli, workspace, kind, requests):
    store(workspace, linked_debate())
    model = ("--model", "ollama:tiny:latest", "--base-url", URL, "--max-tokens", 200)
    result = cli("run", workspace.project.path, "--kind", kind, *model)
    assert result.status == 0, result.err
    summary = Summaries(workspace).of(workspace.runs(None)[0])
    assert (summary.usage.replies, summary.answered) == (requests, summary.items)
    # A wording is free text, and the tiny model may fill it with the prompt's dots.
    assert kind == "framing" or summary.unreadable == summary.usage.cut
