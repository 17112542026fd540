"""Times as transcripts write them, in seconds."""

import re

CLOCK = r"(?:\d{1,3}:\d\d?:\d\d?|\d{1,3}:[0-5]\d)(?:[.,]\d{1,6})?(?!\d)"
_RANGE = rf"{CLOCK}(?:[ \t]*(?:--?>|[-–—,\t])[ \t]*{CLOCK})?"
STAMP = rf"(?:\[ ?{_RANGE} ?\]|\({_RANGE}\)|<{_RANGE}>|#{CLOCK}(?:-\d)?#|{_RANGE})"
"""A time or a range of times, bare or in any of the usual brackets."""

_CLOCK = re.compile(CLOCK)
_NUMBER = re.compile(r"\d{1,9}(?:[.,]\d{1,20})?")
_LONG_CLOCK = r"\d{1,2}:\d\d:\d\d(?:[.,]\d{1,3})?"
# Among words, "10:30" and "(10:30)" may be what was said; these forms are not.
_AMONG_WORDS = re.compile(
    rf"[ \t]?(?:\[ ?{_RANGE} ?\]|<{_RANGE}>|#{CLOCK}(?:-\d)?#|\({_LONG_CLOCK}\)"
    rf"|(?<= ){_LONG_CLOCK}(?=[\])]|\s*+$)|(?<= )(?=0\d:){_LONG_CLOCK})"
)
_UNPADDED = re.compile(r"(?m)^\d:\d:\d\d?\.\d{1,3} --> ")
_FRACTION = re.compile(r"(?<![\d:])(\d:\d\d?:\d\d?\.)(\d\d?)(?!\d)")


def seconds(written: object, unit: float = 1) -> float | None:
    """Read `1:02:03.5`, `2:03` or a number of `unit` seconds; None for anything else."""
    if isinstance(written, int | float) and not isinstance(written, bool):
        return round(float(written) * unit, 3) if 0 <= written < 1e9 else None
    text = str(written).strip(" \t[]()").replace(",", ".")
    if _NUMBER.fullmatch(text):
        return round(float(text) * unit, 3)
    if not _CLOCK.fullmatch(text):
        return None
    parts = [float(part) for part in reversed(text.split(":"))]
    if max(parts[:-1]) >= 60:
        return None
    return round(sum(part * pow(60.0, place) for place, part in enumerate(parts)), 3)


def times_in(text: str) -> tuple[float | None, float | None]:
    """Return the first and the second time that the text writes as a clock does."""
    first, second, *_ = *map(seconds, _CLOCK.findall(text)[:2]), None, None
    return first, second


def without_stamps(words: str) -> tuple[str, float | None]:
    """Return the words without time stamps, and the time of a stamp that closes them."""
    closing = [found for found in _AMONG_WORDS.finditer(words) if not words[found.end() :].strip()]
    return _AMONG_WORDS.sub("", words).strip(), times_in(closing[0][0])[0] if closing else None


def padded(text: str) -> str:
    """Write out the times of Teams, in whose `0:0:2.90` the 90 counts milliseconds."""
    if not _UNPADDED.search(text):
        return text
    return _FRACTION.sub(lambda time: time[1] + time[2].zfill(3), text)
