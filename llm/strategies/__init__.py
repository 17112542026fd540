"""Ways of asking a model for spans: templates, examples, and the steps that join them."""

from collections.abc import Mapping
from typing import Any

from llm.strategies.frozen import Frozen
from llm.strategies.prompted import PromptedStrategy
from llm.strategy import Strategy


def thaw(data: Mapping[str, Any]) -> Strategy:
    """The strategy that a run kept, from `Frozen.to_data`."""
    return PromptedStrategy(Frozen.from_data(data))
