"""Joins the runner to the project: its cache, and the commit of a reply with what it says."""

import hashlib
import json
from collections.abc import Callable, Sequence

from app.runs.models import Destination
from app.runs.plans import options_of
from argumentation.prediction import Run
from argumentation.request import Prompt, Reply
from base.errors import TribunaError
from base.i18n import tr
from llm.providers.services import OLLAMA
from llm.runner import Arrival
from storage.db import predictions, replies
from storage.db.project import Project


class ProjectStore:
    def __init__(
        self, project: Project, run: Run, destination: Destination, on_saved: Callable[[], object]
    ) -> None:
        self._project, self._run, self._on_saved = project, run, on_saved
        options, digest = options_of(run), destination.model.digest
        # Ollama's digest names the model at any address.
        address = "" if digest and run.provider == OLLAMA else destination.endpoint.url
        asking = (options.temperature, options.seed, options.max_tokens, options.context)
        # The repeat is part of it, since some services take no seed and vary all the same.
        self._setup = [run.provider, address, run.model, digest, run.repeat, options.think, *asking]

    def cache_key(self, prompt: Prompt) -> bytes:
        messages = [(message.role, message.content) for message in prompt.messages]
        whole = json.dumps([self._setup, messages, prompt.schema])
        return hashlib.blake2b(whole.encode(), digest_size=16).digest()

    def cached(self, key: bytes) -> Reply | None:
        return replies.cached_reply(self._project, key)

    def save(self, arrivals: Sequence[Arrival]) -> None:
        project, run_id = self._project, self._run.id
        with project.write():
            for arrival in arrivals:
                if predictions.stamp(project, run_id, arrival.item.debate_id) is None:
                    raise TribunaError(tr("The run or one of its debates was deleted meanwhile."))
                if arrival.round_trip:
                    replies.save_round_trip(project, run_id, arrival.round_trip, arrival.cache_key)
                arrival.item.record(arrival.replies)
        self._on_saved()
