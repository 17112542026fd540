"""A server at the user's own address. It may be an Ollama, whose `/v1` hides two hazards."""

import asyncio
from contextlib import suppress

from argumentation.request import Prompt, Reply
from base.i18n import tr
from llm.providers.base import Endpoint, ModelInfo, Options, estimate_tokens
from llm.providers.faults import Fault, FaultKind
from llm.providers.ollama_api import CLOUD_HOST, Ollama, is_named
from llm.providers.openai_api import OpenAI
from llm.providers.services import OLLAMA, SERVICES, is_cloud_name


class Compatible(OpenAI):
    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint)
        self._ollama = Ollama(Endpoint(SERVICES[OLLAMA], endpoint.url.removesuffix("/v1")))
        self._served_by_ollama: bool | None = None
        self._finding_out = asyncio.Lock()

    async def close(self) -> None:
        await self._ollama.close()
        await super().close()

    async def describe(self, model: str) -> ModelInfo:
        """Ask Ollama's own API if it is there, since only that tells of a cloud model."""
        if self.endpoint.url.endswith("/v1"):
            with suppress(Fault):
                for info in await self._ollama.models():
                    if is_named(info.name, model):
                        return info
        return ModelInfo(model, cloud_host=CLOUD_HOST if is_cloud_name(model) else "")

    async def complete(self, model: str, prompt: Prompt, options: Options) -> Reply:
        reply = await super().complete(model, prompt, options)
        async with self._finding_out:  # Once, not by each of the first requests.
            if self._served_by_ollama is None:
                info = await self.describe(model)
                self._served_by_ollama = bool(info.digest) and not info.cloud_host
        if self._served_by_ollama:
            await self._check_fit(model, prompt, reply)
        return reply

    async def _check_fit(self, model: str, prompt: Prompt, reply: Reply) -> None:
        """Raise if the prompt may have been cut.

        Here Ollama cannot be told to refuse a long prompt, and counts it only after cutting.
        """
        context = None
        with suppress(Fault):
            context = await self._ollama.loaded_context(model)
        asked = max(reply.prompt_tokens or 0, estimate_tokens(prompt))
        if context and asked + (reply.answer_tokens or 0) >= context:
            message = tr(
                "The prompt and its answer may not fit the model's context of {n} tokens, and at "
                "this address Ollama would cut them in silence. Use the Ollama provider, which "
                "sets the context size.",
                n=context,
            )
            raise Fault(FaultKind.TOO_LONG, message)
