"""The label schemes that ship with Tribuna."""

import json
from functools import cache

import resources
from argumentation.scheme import LabelScheme

DEFAULT = "debiss"


@cache
def bundled_scheme(name: str = DEFAULT) -> LabelScheme:
    return LabelScheme.from_data(json.loads(resources.text("schemes", f"{name}.json")))
