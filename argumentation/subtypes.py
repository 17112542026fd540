"""The subtypes that known corpora give their spans, in words that a reader understands."""

from base.i18n import later, tr

_TITLES = {
    "example": later("example"),
    "expert": later("expert's view"),
    "deb_cite": later("cites a debater"),
    "hist": later("historical fact"),
    "data": later("figures"),
    "counter": later("counterclaim"),
    "counter_claim": later("counterclaim"),
}


def subtype_title(subtype: str) -> str:
    """Return a span's subtype for the screen; one that the user made up stays as typed."""
    return tr(_TITLES[subtype]) if subtype in _TITLES else subtype
