"""A small debate, a model that answers it, and a paid service that is really our fake server."""

import json
from dataclasses import replace

import pytest

from app.runs import keys
from llm import retry
from llm.providers.services import SERVICES
from tests.support.builders import make_debate, store
from tests.support.fake_server import FakeServer

KEY = "sk-made-up-for-this-test"
TURNS = 6


def claim(number):
    return f"a proposta {number:03d} ajuda"


def add_debate(workspace, turns=TURNS, name="debate"):
    """The even turns hold an argument with a claim."""
    made = [
        ("Ana", f"Eu acho que {claim(n)}.", {"argument": [claim(n)], "claim": [claim(n)]})
        if n % 2 == 0
        else ("Rui", f"Passo a proposta {n:03d} adiante.")
        for n in range(turns)
    ]
    return store(workspace, make_debate(*made, name=name))


def turn_of(call):
    return int(call.body["messages"][-1]["content"].split("a proposta ")[-1][:3])


def right_answer(call):
    found = [] if turn_of(call) % 2 else [claim(turn_of(call))]
    return json.dumps({"argument": found, "claim": found, "premise": [], "evidence": []})


def scripted(by_turn):
    """Each turn's listed answers are given in order; after them, the right one."""
    left = {turn: list(answers) for turn, answers in by_turn.items()}
    return lambda call: own.pop(0) if (own := left.get(turn_of(call))) else right_answer(call)


@pytest.fixture
def server(monkeypatch):
    """It stands for Ollama and for OpenAI, and no other service has an address."""
    with FakeServer(right_answer) as fake:
        monkeypatch.setenv("OLLAMA_HOST", fake.url)
        monkeypatch.delenv("TRIBUNA_OFFLINE", raising=False)
        for name, service in SERVICES.items():
            monkeypatch.delenv(service.key_variable or "OLLAMA_API_KEY", raising=False)
            if service.url:
                monkeypatch.setitem(SERVICES, name, replace(service, url=fake.v1))
        monkeypatch.setattr(keys, "_until_exit", {})
        monkeypatch.setattr(retry, "POLICY", retry.RetryPolicy(first_wait=0.005))
        yield fake
