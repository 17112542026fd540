"""Requests a second of a whole run, against a loopback server that takes 200 ms for each.

    python -m benchmarks.remote_throughput [--utterances N] [--concurrency N]

The run is a real one: the openai package, reading, placing, and a commit for every reply. Beside
it stand the ideal, and bare threads that send the same requests and keep nothing.
"""

import argparse
import json
import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from app.runs.execution import RunObserver, execute_run
from app.runs.experiments import Experiment, plan_experiment
from app.runs.models import ModelChoice
from app.runs.plans import store_plans
from app.workspace import Workspace
from argumentation.prediction import RunState
from llm.providers.base import Options, messages_of
from storage.db.replies import round_trips
from tests.support.asking import add_debate, right_answer
from tests.support.fake_server import Error, FakeServer

DELAY = 0.2


def serve(pipe) -> None:
    """In a process of its own, so that it takes no time from the client's interpreter."""
    with FakeServer(right_answer, delay=DELAY) as server:
        # A remote service has none of Ollama's own API.
        server.pages["/api/tags"] = Error(404)
        pipe.send(server.v1)
        pipe.recv()


def whole_run(workspace: Workspace, url: str, turns: int, concurrency: int):
    debate = add_debate(workspace, turns, f"debate of {turns}")
    experiment = Experiment(
        [ModelChoice("compatible", "tiny", url)],
        ["four-prompts"],
        {debate.id: None},
        Options(concurrency=concurrency, cache=False),
    )
    (run,) = store_plans(workspace, plan_experiment(workspace, experiment))
    started = time.perf_counter()
    run = execute_run(workspace, run, RunObserver())
    seconds = time.perf_counter() - started
    assert run.state is RunState.DONE, run.message
    stored = [e for n in range(turns) for e in round_trips(workspace.project, run.id, debate.id, n)]
    return seconds, [own.request.prompt for own in stored]


def bare_threads(url: str, prompts, concurrency: int) -> float:
    bodies = [json.dumps({"model": "tiny", "messages": messages_of(p)}).encode() for p in prompts]

    def send_share(first: int) -> None:
        connection = HTTPConnection(urlsplit(url).netloc)
        for body in bodies[first::concurrency]:
            connection.request("POST", "/v1/chat/completions", body)
            connection.getresponse().read()
        connection.close()

    started = time.perf_counter()
    with ThreadPoolExecutor(concurrency) as pool:
        list(pool.map(send_share, range(concurrency)))
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--utterances", type=int, default=480, choices=range(5, 1000), metavar="N")
    parser.add_argument("--concurrency", type=int, default=16)
    arguments = parser.parse_args()
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.Process(target=serve, args=(theirs,), daemon=True)
    server.start()
    url, concurrency = ours.recv(), arguments.concurrency
    with (
        tempfile.TemporaryDirectory() as folder,
        Workspace.open(Path(folder) / "benchmark.tribuna", create=True) as workspace,
    ):
        whole_run(workspace, url, 4, concurrency)  # Loads the libraries.
        seconds, prompts = whole_run(workspace, url, arguments.utterances, concurrency)
    bare = bare_threads(url, prompts, concurrency)
    ours.send(None)
    server.join()
    ideal = len(prompts) * DELAY / concurrency
    print(f"{len(prompts)} requests, {concurrency} at a time; the target is 85% of the ideal")
    for name, taken in (("ideal", ideal), ("bare threads", bare), ("Tribuna", seconds)):
        print(f"{name:14}{taken:7.1f} s{len(prompts) / taken:7.1f} a second{ideal / taken:7.0%}")


if __name__ == "__main__":
    main()
