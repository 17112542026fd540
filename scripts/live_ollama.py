"""Runs a command beside a real Ollama server that holds a tiny model, then stops the server.

    python scripts/live_ollama.py --ollama PATH -- COMMAND...

The command finds the server's address in TRIBUNA_LIVE_OLLAMA. The model, named `smol`, answers
badly: it proves that Tribuna and Ollama work together, and nothing about arguments.
"""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODEL = "smol"
_FILES = [
    "config.json",
    "generation_config.json",
    "merges.txt",
    "model.safetensors",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "vocab.json",
]
_MODELFILE = '''FROM .
TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
'''
_START_SECONDS = 60


def fetch_weights(folder: Path, source: Path | None, threads: int) -> None:
    """Copied, since Ollama follows no link out of a model's folder."""
    if source is None:
        from huggingface_hub import snapshot_download

        source = Path(snapshot_download(REPOSITORY, allow_patterns=_FILES))
    folder.mkdir()
    for name in _FILES:
        shutil.copyfile(source / name, folder / name)
    recipe = _MODELFILE + (f"PARAMETER num_thread {threads}\n" if threads else "")
    (folder / "Modelfile").write_text(recipe, encoding="utf-8")


@contextmanager
def serving(ollama: str, folder: Path) -> Iterator[dict[str, str]]:
    """Yields the environment in which programs find the server."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{probe.getsockname()[1]}"
    environment = {**os.environ, "OLLAMA_HOST": url, "TRIBUNA_LIVE_OLLAMA": url}
    # Ollama writes a key pair into the home folder.
    own = {"OLLAMA_MODELS": str(folder / "models"), "OLLAMA_NO_CLOUD": "1", "HOME": str(folder)}
    log = folder / "server.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(
            [ollama, "serve"], env=environment | own, stdout=output, stderr=output
        ) as server,
    ):
        try:
            if not _answers(url, server):
                sys.exit(f"Ollama did not start:\n{log.read_text('utf-8', 'replace')}")
            yield environment
        finally:
            server.terminate()
            try:
                server.wait(15)
            except subprocess.TimeoutExpired:
                server.kill()


def _answers(url: str, server: "subprocess.Popen[bytes]") -> bool:
    deadline = time.monotonic() + _START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.HTTPError):
            return httpx.get(f"{url}/api/version", trust_env=False).is_success
        time.sleep(0.2)
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description="Run a command beside a real Ollama server.")
    parser.add_argument("--ollama", default="ollama", help="the Ollama program")
    parser.add_argument("--weights", type=Path, help=f"a folder that holds {REPOSITORY} already")
    parser.add_argument("--threads", type=int, default=0, help="1 is faster on a busy computer")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    if not (found := shutil.which(arguments.ollama)):
        parser.error(f"there is no program at {arguments.ollama}")
    ollama = str(Path(found).absolute())
    with tempfile.TemporaryDirectory(prefix="tribuna-ollama-") as temporary:
        weights = Path(temporary) / "weights"
        fetch_weights(weights, arguments.weights, arguments.threads)
        with serving(ollama, Path(temporary)) as environment:
            built = subprocess.run(
                [ollama, "create", MODEL], cwd=weights, env=environment, capture_output=True
            )
            if built.returncode:
                sys.exit(f"Ollama could not build the model:\n{built.stderr[-2000:]!r}")
            return subprocess.call(arguments.command, env=environment)


if __name__ == "__main__":
    sys.exit(main())
