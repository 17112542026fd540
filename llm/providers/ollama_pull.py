"""Has Ollama download a model, with progress over all of its layers."""

from contextlib import aclosing
from typing import Any

import httpx

from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from llm.providers import faults
from llm.providers.base import CONNECT_SECONDS, Endpoint

_SILENCE_SECONDS = 600
_MEGABYTE = 1_000_000


async def pull(endpoint: Endpoint, model: str, progress: Progress) -> None:
    try:
        # The package reads OLLAMA_HOST and the proxy variables as it loads, and may fail on them.
        import ollama
    except (ImportError, ValueError) as error:
        raise _failure(model, error) from error
    client = ollama.AsyncClient(
        endpoint.url,
        timeout=httpx.Timeout(_SILENCE_SECONDS, connect=CONNECT_SECONDS),
        follow_redirects=False,
        trust_env=False,
        event_hooks={"request": [_drop_key]},
    )
    try:
        async with client:
            finished = await _follow(await client.pull(model, stream=True), progress)
    except (ConnectionError, httpx.ConnectError, httpx.ConnectTimeout) as error:
        raise faults.unreachable(endpoint) from error
    except (ollama.ResponseError, httpx.HTTPError, ValueError) as error:
        raise _failure(model, getattr(error, "error", error)) from error
    if not finished:
        raise _failure(model, faults.broken(endpoint))


async def _follow(updates: Any, progress: Progress) -> bool:
    layers: dict[str, tuple[int, int]] = {}
    status = None
    async with aclosing(updates):
        async for update in updates:
            status = update.status
            if update.digest and update.total:
                layers[update.digest] = (update.completed or 0, update.total)
                done, total = map(sum, zip(*layers.values(), strict=True))
                note = tr("{done} of {total} MB", done=done // _MEGABYTE, total=total // _MEGABYTE)
                progress.report(done, total, note)
    return status == "success"


async def _drop_key(request: httpx.Request) -> None:
    """The package sends OLLAMA_API_KEY, a key for Ollama's cloud, to whatever host it is given."""
    request.headers.pop("authorization", None)


def _failure(model: str, cause: object) -> TribunaError:
    message = tr(
        "Ollama could not download “{model}”. Check the name at ollama.com/library, the network "
        "connection and the free disk space. [{cause}]",
        model=model,
        cause=cause,
    )
    return TribunaError(message)
