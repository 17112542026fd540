"""The scoring method written out as plainly as possible. It shares no code with the product."""

from fractions import Fraction
from unicodedata import normalize


def tidy(text):
    return " ".join(normalize("NFC", text).split())


def similarity(a, b):
    above = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (x != y)))
        above = row
    return 1 - Fraction(above[-1], max(len(a), len(b)))


def score(gold, quotes, threshold, counting):
    """(case, tp, fp, fn, tn) of one utterance and label."""
    gold, quotes = [tidy(text) for text in gold], sorted(filter(None, map(tidy, quotes)))
    if not gold and not quotes:
        return 1, 0, 0, 0, 1
    case = 4 if len(gold) == len(quotes) else 2 if len(quotes) > len(gold) else 3
    spans, said, pairs = len(gold), len(quotes), []
    while gold and quotes:
        best = None
        for text in gold:
            for quote in quotes:
                if best is None or similarity(text, quote) > similarity(*best):
                    best = text, quote
        pairs.append(similarity(*best))
        gold.remove(best[0])
        quotes.remove(best[1])
    tp = sum(value > threshold for value in pairs)
    return case, tp, said - tp, spans - (tp if counting == "strict" else len(pairs)), 0


def figures(tp, fp, fn, tn):
    def ratio(part, whole):
        return part / whole if whole else None

    return {
        "accuracy": ratio(tp + tn, tp + fp + fn + tn),
        "precision": ratio(tp, tp + fp),
        "recall": ratio(tp, tp + fn),
        "f1": ratio(2 * tp, 2 * tp + fp + fn),
    }
