"""Transcripts without gold: running text, subtitles and tables."""

from collections.abc import Sequence
from pathlib import Path

from argumentation.debate import Debate, Utterance
from storage.formats.language import guess_language
from storage.formats.table import NUMBER, SPEAKER, TEXT, Table, whole_number
from storage.formats.text import LINE_END, few_lines, read_text, tidy
from storage.formats.turns import paragraphs, speaker_turns
from storage.schemes import bundled_scheme

CORPUS = "Transcripts"


def transcript(path: Path, turns: Sequence[tuple[str, str]], numbers: Sequence[int] = ()) -> Debate:
    pairs = zip(numbers or range(len(turns)), turns, strict=True)
    utterances = sorted((Utterance(n, *turn) for n, turn in pairs), key=lambda own: own.number)
    language = guess_language(" ".join(text for _, text in turns[:200]))
    return Debate(tidy(path.stem), CORPUS, "", language, bundled_scheme(), tuple(utterances))


def read_running_text(path: Path) -> Debate:
    """`Speaker: words` turns, or else paragraphs."""
    text = LINE_END.sub("\n", few_lines(path, read_text(path)))
    turns = speaker_turns(text) or paragraphs(text)
    return transcript(path, [(turn.speaker, text[turn.start : turn.end]) for turn in turns])


def read_table_transcript(table: Table) -> Debate:
    """The table's own numbers are kept, if each row has one of its own."""
    numbers = [n for row in table.rows if (n := whole_number(row[NUMBER])) is not None and n >= 0]
    turns = [(tidy(row[SPEAKER]), row[TEXT]) for row in table.rows]
    return transcript(table.path, turns, numbers if len(set(numbers)) == len(turns) else ())
