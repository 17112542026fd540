"""Keys reach their own service alone, and text leaves only by the user's choice."""

import json

import keyring
import pytest

from app.runs import endpoints, keys
from app.runs.models import download_model, list_models
from app.shell import preferences
from base.errors import TribunaError
from base.progress import Progress
from llm.providers.services import SERVICES, clean_address
from storage.db import runs
from tests.support.asking import KEY, TURNS, right_answer, scripted, turn_of
from tests.support.fake_server import Error, FakeServer, Raw

CLOUD = "cloud.invalid"
"""Only ever named: the requests go to the fake Ollama."""


@pytest.mark.parametrize("name", [name for name, own in SERVICES.items() if own.url])
def test_each_service_gets_its_own_key_and_no_other(run, server, monkeypatch, name):
    for service in SERVICES.values():
        if service.key_variable:
            monkeypatch.setenv(service.key_variable, f"key-of-{service.name}\n")
    monkeypatch.setenv("OPENAI_ORG_ID", "our-organisation")
    result = run(model=f"{name}:tiny")
    assert result.status == 0
    assert f"To 127.0.0.1: up to {TURNS} requests" in result.err
    headers, body = server.calls[0].headers, server.calls[0].body
    assert headers["authorization"] == f"Bearer key-of-{name}"
    assert ("our-organisation" in str(headers)) == (name == "openai")
    assert ("store" in body, "seed" in body) == (name == "openai", name != "gemini")


@pytest.mark.parametrize("provider", ["ollama", "compatible", "openai"])
def test_no_service_key_goes_to_another_address(run, monkeypatch, provider):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OLLAMA_API_KEY", KEY)
    with FakeServer(right_answer) as other:
        assert run("--base-url", other.v1, model=f"{provider}:tiny").status == 0
    assert not any("authorization" in call.headers for call in other.seen)


def test_an_address_from_a_colleagues_project_gets_no_key(run, cli, project, monkeypatch):
    monkeypatch.setenv("COMPATIBLE_API_KEY", KEY)
    with FakeServer(scripted({2: [Error(401)]})) as other:
        run("--base-url", other.v1, model="compatible:tiny")
        assert other.calls[-1].headers["authorization"] == f"Bearer {KEY}"
        preferences.put("addresses", [])
        other.seen.clear()
        assert cli("resume", project, "r").status == 0
    assert KEY not in str(other.seen)


def test_a_key_is_in_no_file_and_no_message(run, cli, project, server, tmp_path, caplog):
    keys.keep_key("openai", KEY, remember=True)
    echo = {1: Error(400, f"bad request with {KEY}"), 5: Error(401, f"Incorrect API key: {KEY}")}
    server.answer = lambda call: echo.get(turn_of(call)) or right_answer(call)
    result = run("--concurrency", 1, model="openai:tiny")
    assert "did not accept the key" in result.err
    for table in ("predictions", "cases", "scores"):
        assert cli("export", project, table, "-o", tmp_path / f"{table}.csv").status == 0
    assert KEY not in result.err + caplog.text
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert not [path for path in files if KEY.encode() in path.read_bytes()]


def test_where_a_key_is_looked_for(server, monkeypatch):
    ring = {}
    monkeypatch.setattr(keyring, "set_password", lambda _, name, key: ring.update({name: key}))
    monkeypatch.setattr(keyring, "get_password", lambda _, name: ring.get(name))
    monkeypatch.setattr(keyring, "delete_password", lambda _, name: ring.pop(name))
    assert keys.keep_key("groq", " ring ", remember=True) is keys.KeySource.KEYRING
    assert endpoints.open_endpoint("groq").key == "ring"
    monkeypatch.setenv("GROQ_API_KEY", "variable")
    assert endpoints.open_endpoint("groq").key == "variable"
    keys.keep_key("groq", "typed", remember=False)
    assert (endpoints.open_endpoint("groq").key, ring) == ("typed", {"groq": "ring"})
    keys.forget_key("groq")
    assert (endpoints.open_endpoint("groq").key, ring) == ("variable", {})


def test_offline_mode_allows_only_this_computer(run, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.models["far"] = {"remote_host": CLOUD}
    endpoints.set_offline(True)
    assert "Offline mode is on" in run(model="openai:tiny").err
    with pytest.raises(TribunaError, match="Offline mode"):
        list_models("openai", Progress())
    with pytest.raises(TribunaError, match="Offline mode"):
        download_model("tiny", Progress())
    assert not server.seen
    assert "Offline mode is on" in run("--allow-remote", model="ollama:far").err
    assert "Offline mode is on" in run(model="ollama:big:120b-cloud").err
    assert not server.calls
    assert run().status == 0


def test_the_offline_switch_pauses_a_run_under_way(run, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.answer = lambda call: endpoints.set_offline(True) or right_answer(call)
    assert "Offline mode is on" in run("--concurrency", 1, model="openai:tiny").err
    assert len(server.calls) == 1


def test_a_cloud_model_under_a_plain_name_needs_agreement(run_either, server, workspace):
    server.models["tiny"]["remote_host"] = f"https://{CLOUD}:443"
    assert f"send text to {CLOUD}" in run_either().err
    assert (server.calls, workspace.runs()) == ([], [])
    assert run_either("--allow-remote").status == 0


def test_a_proxy_does_not_capture_this_computer(run_either, monkeypatch):
    with FakeServer() as proxy:
        for variable in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(variable, raising=False)
        for variable in ("HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(variable, proxy.url)
        assert run_either().status == 0
    assert not proxy.seen


def test_an_address_with_a_password_is_neither_stored_nor_repeated(run, server, workspace):
    result = run("--base-url", server.v1.replace("//", f"//me:{KEY}@"), model="compatible:tiny")
    assert (result.status, runs.list_runs(workspace.project)) == (1, [])
    assert KEY not in result.err


@pytest.mark.parametrize(
    ("provider", "typed", "url"),
    [
        ("ollama", "localhost", "http://localhost:11434"),
        ("ollama", "http://localhost/v1/", "http://localhost:11434"),
        ("ollama", "0.0.0.0:99", "http://127.0.0.1:99"),
        ("ollama", "[::1]:99", "http://[::1]:99"),
        ("compatible", " localhost:8000/v1/chat/completions ", "http://localhost:8000/v1"),
    ],
)
def test_typed_addresses(provider, typed, url):
    assert clean_address(provider, typed) == url


def test_a_download_reports_progress_and_sends_no_key(server, monkeypatch):
    monkeypatch.setenv("OLLAMA_API_KEY", KEY)
    layer = {"status": "pulling", "digest": "a", "total": 5 * 10**9}
    lines = [layer, {**layer, "completed": 5 * 10**9}, {"status": "success"}]
    server.pages["/api/pull"] = Raw("\n".join(map(json.dumps, lines)))
    notes = []
    download_model("tiny", Progress(lambda done, total, note: notes.append(note)))
    assert notes == ["0 of 5000 MB", "5000 of 5000 MB"]
    assert KEY not in str(server.seen)
    server.pages["/api/pull"] = Raw(json.dumps(layer))
    with pytest.raises(TribunaError, match="could not download"):
        download_model("tiny", Progress())
