"""Seeded, deliberately faulty copies of a debate's gold, to stand in for a model's answers."""

import random

from argumentation.prediction import Status


def perturbed(debate, seed, noise=0.6, statuses=True):
    """{utterance: {label: quotes or a Status}}, as `store_run` takes it."""
    dice = random.Random(f"{seed} {debate.name}")
    answers = {}
    for turn in debate.utterances:
        own = {label: [] for label in debate.scheme.names}
        for span in debate.gold.spans_in(turn.number):
            if dice.random() < noise:
                label, quotes = _faulty(debate, span, turn.text, dice)
            else:
                label, quotes = span.label, [debate.text_of(span)]
            own[label] += quotes
        if dice.random() < noise / 4:
            own[dice.choice(debate.scheme.names)].append(" ".join(turn.text.split(" ")[:9]))
        if statuses and dice.random() < 0.08:
            status = dice.choice([Status.UNREADABLE, Status.FAILED, Status.PENDING])
            own[dice.choice(debate.scheme.names)] = status
        answers[turn.number] = own
    return answers


def _faulty(debate, span, text, dice):
    words = debate.text_of(span).split(" ")
    half = len(words) // 2
    after = text[span.end :].split(" ")
    if dice.random() < 0.12:
        return dice.choice(debate.scheme.components).name, [" ".join(words)]
    return span.label, dice.choice(
        [
            [],
            [" ".join(words[: len(words) // 3 + 1])],
            [" ".join(words) + " ".join(after[: len(words)])],
            [" ".join(words[half:]) + " ".join(after[:half])],
            [" ".join(words[:half]), " ".join(words[half:])],
            [" ".join(word for at, word in enumerate(words) if at % 3 != 1)],
            [" ".join(word for word in words if word != "não")],
            ["A tecnologia transforma a educação de forma profunda."],
        ]
    )
