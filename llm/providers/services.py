"""The services that Tribuna knows, and their addresses. Model names are always listed live."""

import ipaddress
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from base.errors import TribunaError
from base.i18n import later, tr

OLLAMA = "ollama"
COMPATIBLE = "compatible"
OLLAMA_PORT = 11434


@dataclass(frozen=True, slots=True)
class Service:
    name: str
    title: str
    url: str = ""
    """Empty where the user gives the address."""
    key_variable: str = ""
    length_parameter: str = "max_tokens"
    takes_seed: bool = True
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Parameters that only this service takes."""


SERVICES = {
    service.name: service
    for service in (
        Service(OLLAMA, "Ollama"),
        Service(
            "openai",
            "OpenAI",
            "https://api.openai.com/v1",
            "OPENAI_API_KEY",
            length_parameter="max_completion_tokens",
            extra={"store": False},
        ),
        Service(
            "gemini",
            "Gemini",
            "https://generativelanguage.googleapis.com/v1beta/openai",
            "GEMINI_API_KEY",
            takes_seed=False,
        ),
        Service("maritaca", "Maritaca (Sabiá)", "https://chat.maritaca.ai/api", "MARITACA_API_KEY"),
        Service("groq", "Groq", "https://api.groq.com/openai/v1", "GROQ_API_KEY"),
        Service("together", "Together", "https://api.together.ai/v1", "TOGETHER_API_KEY"),
        Service(
            "openrouter",
            "OpenRouter",
            "https://openrouter.ai/api/v1",
            "OPENROUTER_API_KEY",
            extra={
                # Otherwise it may drop the middle of a long prompt,
                "plugins": [{"id": "context-compression", "enabled": False}],
                # or choose a host that ignores the temperature or the seed.
                "provider": {"require_parameters": True},
            },
        ),
        Service(COMPATIBLE, later("OpenAI-compatible server"), key_variable="COMPATIBLE_API_KEY"),
    )
}


def clean_address(provider: str, typed: str) -> str:
    """Return the URL that a typed address stands for.

    Ollama's may be a bare host, as in OLLAMA_HOST.
    """
    typed = typed.strip().strip("\"'")
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        host, port = parts.hostname, parts.port
    except ValueError:
        raise _no_address(typed) from None
    if parts.username or parts.password or parts.query:
        # The address is stored in the project, so it is not repeated here either.
        raise TribunaError(tr("An address may not hold a password or a key. Give the key apart."))
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    if provider == OLLAMA:
        host = host or "127.0.0.1"
        port = port or (OLLAMA_PORT if parts.scheme == "http" else None)
        path = path.removesuffix("/v1").removesuffix("/api")
    if parts.scheme not in ("http", "https") or not host or any(map(str.isspace, typed)):
        raise _no_address(typed)
    # A server listens on these to mean every interface; Windows cannot connect to them.
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}{f':{port}' if port else ''}{path}"


def host_of(url: str) -> str:
    return urlsplit(url if "://" in url else f"//{url}").hostname or url


def is_loopback(url: str) -> bool:
    host = host_of(url)
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def is_cloud_name(model: str) -> bool:
    """Tell whether Ollama passes this model on to its cloud, even if it was never pulled."""
    _, colon, tag = model.lower().rpartition(":")
    return bool(colon) and (tag == "cloud" or tag.endswith("-cloud"))


def _no_address(typed: str) -> TribunaError:
    message = tr(
        "“{address}” is not a server's address. One looks like http://localhost:8000/v1.",
        address=typed,
    )
    return TribunaError(message)


def always_thinks(model: str) -> bool:
    """Tell whether a model is known to think even when it is told not to."""
    return "gpt-oss" in model.lower()
