"""Transcripts in running text."""

from collections.abc import Sequence
from pathlib import Path

from argumentation.debate import Debate, Utterance
from storage.formats.format import FileFormat, InputFile
from storage.formats.text import LINE_END, few_lines, guess_language, tidy
from storage.formats.turns import paragraphs, speaker_turns
from storage.schemes import bundled_scheme

CORPUS = "Transcripts"


def transcript(path: Path, turns: Sequence[tuple[str, str]], numbers: Sequence[int] = ()) -> Debate:
    """Return a debate without gold, made of (speaker, text) pairs."""
    pairs = zip(numbers or range(len(turns)), turns, strict=True)
    utterances = sorted((Utterance(n, *turn) for n, turn in pairs), key=lambda turn: turn.number)
    language = guess_language(" ".join(text for _, text in turns[:200]))
    return Debate(tidy(path.stem), CORPUS, "", language, bundled_scheme(), tuple(utterances))


def _read(file: InputFile) -> Debate:
    """Read `Speaker: words` turns, or else paragraphs."""
    text = LINE_END.sub("\n", few_lines(file.path, file.text))
    turns = speaker_turns(text) or paragraphs(text)
    return transcript(file.path, [(turn.speaker, text[turn.start : turn.end]) for turn in turns])


FORMAT = FileFormat("text", (".txt",), _read, is_transcript=True)
