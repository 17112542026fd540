"""Accuracy and speed of placing quotes, beside LangExtract's WordAligner on the same sample.

    python -m benchmarks.placing DEBISS_FOLDER [--seed N] [--sample N]

The comparison needs the `langextract` package, which Tribuna itself does not use.
"""

import argparse
import re
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from random import Random

from argumentation import placing, word_search
from argumentation.debate import Range
from benchmarks.misquotes import Case, bare, inventions, misquotations
from storage.formats import read_debates

Placer = Callable[[str, str], Range | None]


def ours(text: str, quote: str) -> Range | None:
    # Cold for each quote, as LangExtract is.
    placing._search.cache_clear()
    word_search._folded.cache_clear()
    (placed,) = placing.place_quotes(text, [quote])
    return None if placed.start is None or placed.end is None else (placed.start, placed.end)


def langextract() -> Placer:
    from langextract.core.data import Extraction
    from langextract.resolver import WordAligner

    def place(text: str, quote: str) -> Range | None:
        groups = [[Extraction("span", quote)]]
        aligned = WordAligner().align_extractions(groups, text, accept_match_lesser=False)
        found = aligned[0][0].char_interval
        return (found.start_pos, found.end_pos) if found else None

    return place


def is_right(case: Case, place: Range | None, slack: int) -> bool:
    """Each edge within `slack` words of the true one, or the same words at another place."""
    if place is None or case.place is None:
        return place == case.place
    if bare(case.text[slice(*place)]) == bare(case.text[slice(*case.place)]):
        return True
    between = (case.text[min(edges) : max(edges)] for edges in zip(place, case.place, strict=True))
    return all(len(re.findall(r"\S*\w\S*", words)) <= slack for words in between)


def report(name: str, placer: Placer, cases: Sequence[Case]) -> float:
    """Print the share that is right, and return the processor time."""
    started = time.process_time()
    places = [placer(case.text, case.quote) for case in cases]
    seconds = time.process_time() - started
    near, exact = (
        sum(is_right(case, place, slack) for case, place in zip(cases, places, strict=True))
        / len(cases)
        for slack in (1, 0)
    )
    milliseconds = 1000 * seconds / len(cases)
    print(f"{name:32}{len(cases):7}{near:15.2%}{exact:13.2%}{milliseconds:11.2f}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=int, default=600, help="quotes given to LangExtract")
    options = parser.parse_args()
    debates, random = read_debates(options.folder), Random(options.seed)
    real, invented = list(misquotations(debates, random)), list(inventions(debates, random))
    kinds = defaultdict(list)
    for case in real + invented:
        kinds[case.kind].append(case)
    print(f"{'':32}{'quotes':>7}{'within a word':>15}{'to the word':>13}{'ms each':>11}")
    for kind, cases in {**kinds, "ALL MISQUOTED": real, "ALL INVENTED, refused": invented}.items():
        report(kind, ours, cases)
    if not find_spec("langextract"):
        print("\nInstall langextract to compare with it.")
        return
    sample = random.sample(real, options.sample)
    print()
    own, other = report("Tribuna", ours, sample), report("LangExtract", langextract(), sample)
    print(f"Tribuna is {other / own:.0f} times as fast (target: 100).")


if __name__ == "__main__":
    main()
