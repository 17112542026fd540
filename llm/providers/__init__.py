"""The servers and services that answer prompts. Their libraries load on first use."""

from llm.providers.base import Endpoint, Provider
from llm.providers.services import OLLAMA


def connect(endpoint: Endpoint) -> Provider:
    """Return the endpoint's provider, to be used in `async with` on one event loop."""
    if endpoint.service.name == OLLAMA:
        from llm.providers.ollama_api import Ollama

        return Ollama(endpoint)
    from llm.providers.compatible import Compatible
    from llm.providers.openai_api import OpenAI

    return OpenAI(endpoint) if endpoint.is_official else Compatible(endpoint)
