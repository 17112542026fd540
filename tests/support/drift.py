"""A small DEBISS-Arg file whose transcript was tidied after its spans were counted."""

import csv

EARLIER = "é é a IA ajuda porque poupa muito tempo"
PRESENT = "A IA ajuda, porque poupa muito tempo."


def write_debate(path, text, claim=(2, 4), premise=(5, 8)):
    path.parent.mkdir(parents=True, exist_ok=True)
    header = "uterrance_order transcription debater argument premise evidence claim"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [
                header.split(),
                [0, text, "DEBATER1", [], [("premise_1", *premise)], [], [("claim_1", *claim)]],
                [1, "Obrigado.", "MODERATOR", [], [], [], []],
            ]
        )
    return path


def write_versions(folder):
    """The present file and the earlier one."""
    name = "debate1_argument_data.csv"
    return write_debate(folder / name, PRESENT), write_debate(folder / "earlier" / name, EARLIER)
