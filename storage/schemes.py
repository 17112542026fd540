"""The label schemes that ship with Tribuna."""

import json
from functools import cache

import resources
from argumentation.scheme import LabelScheme
from base.i18n import later

DEFAULT = "debiss"
OFFERED = (DEFAULT, "toulmin", "claim-premise", "aaec", "microtexts", "cdcp", "elecdeb", "sciarg")
later("Claim and premise")  # The names that are no proper names, for the catalogue.
later("Persuasive essays")
later("Microtexts")


@cache
def bundled_scheme(name: str = DEFAULT) -> LabelScheme:
    return LabelScheme.from_data(json.loads(resources.text("schemes", f"{name}.json")))
